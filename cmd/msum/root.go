package main

import (
	"github.com/spf13/cobra"

	"msum.example/msum"
)

func newRootCommand() *cobra.Command {
	root := newSummarizeCommand()
	root.Version = msum.Version
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(explainFlagError)
	root.AddCommand(
		newBatchCommand(),
		newDigestCommand(),
		newServeCommand(),
		newEvalCommand(),
		newTuneCommand(),
		newInspectCommand(),
		newFitCommand(),
		newStagesCommand(),
		newConfigCommand(),
		newPluginCommand(),
	)
	readFlagsAsDecimal(root)
	return root
}
