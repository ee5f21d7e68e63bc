package main

import (
	"fmt"
	"io"
)

// A checkedOutput remembers a failed write, so that it fails the command even
// where the writer, such as cobra's help, does not look.
type checkedOutput struct {
	to  io.Writer
	err error
}

func (o *checkedOutput) Write(data []byte) (n int, err error) {
	if o.err == nil {
		if n, err = o.to.Write(data); err != nil {
			o.err = fmt.Errorf("%w; the output is incomplete, so make room or send it elsewhere", err)
		}
	}
	return n, o.err
}
