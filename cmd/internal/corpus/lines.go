package corpus

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"msum.example/msum/internal/read/format"
)

const bufferBytes = 1 << 16

// A Line is one line of JSON Lines, or the reason that it could not be read.
type Line struct {
	Number int
	Data   string
	Err    error
	// keys is nil unless Data starts as an object.
	keys format.Row
}

// Lines yields the lines that are not blank. One longer than limit is cut, and carries an error.
func Lines(in io.Reader, limit int) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		reader := bufio.NewReaderSize(transform.NewReader(in, unicode.BOMOverride(transform.Nop)), bufferBytes)
		for number, ended := 1, false; !ended; number++ {
			l := Line{Number: number}
			var parts []string // Growing one slice would leave four times its size as garbage.
			err := bufio.ErrBufferFull
			for size := 0; errors.Is(err, bufio.ErrBufferFull); {
				var part []byte
				part, err = reader.ReadSlice('\n')
				if size += len(part); size <= limit {
					parts = append(parts, string(part))
				} else {
					l.Err = fmt.Errorf("it is longer than %d bytes; split the set, or raise limits.file_bytes", limit)
				}
			}
			l.Data = strings.Join(parts, "")
			l.keys = format.SplitRow(l.Data)
			if ended = err != nil; ended && !errors.Is(err, io.EOF) {
				l.Err = fmt.Errorf("the input breaks off here (%w); copy it again", err)
			}
			if l.Err == nil && !utf8.ValidString(l.Data) {
				l.Err = errors.New("it is not UTF-8; convert the input, as JSON requires")
			}
			if (l.Err != nil || strings.TrimSpace(l.Data) != "") && !yield(l) {
				return
			}
		}
	}
}
