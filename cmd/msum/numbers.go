package main

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"msum.example/msum/internal/base/decimal"
)

// readFlagsAsDecimal keeps every whole-number flag of a command, and of those
// below it, from taking 010 for 8.
func readFlagsAsDecimal(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		// A list of them, an intSlice, is decimal as it is.
		if kind := strings.TrimRight(flag.Value.Type(), "0123456789"); kind == "int" || kind == "uint" {
			flag.Value = decimalValue{flag.Value}
		}
	})
	for _, below := range cmd.Commands() {
		readFlagsAsDecimal(below)
	}
}

type decimalValue struct{ pflag.Value }

func (v decimalValue) Set(text string) error { return v.Value.Set(decimal.TrimZeros(text)) }
