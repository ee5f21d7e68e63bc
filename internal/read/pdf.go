package read

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"

	"msum.example/msum/internal/read/format"
)

const (
	pdfMagic = "%PDF-"
	// pdfTime is far more than pdftotext takes for a book.
	pdfTime = 2 * time.Minute
)

// splitPDF reads a PDF through Poppler's pdftotext.
func (l *loader) splitPDF(data string) ([]format.Part, error) {
	ctx, cancel := context.WithTimeout(l.ctx, pdfTime)
	defer cancel()
	cmd := exec.CommandContext(ctx, "pdftotext", "-enc", "UTF-8", "-", "-")
	cmd.Stdin = strings.NewReader(data)
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return nil, errors.New("a PDF, which msum reads with pdftotext; install Poppler (poppler-utils on Debian), or save it as text")
	}
	text, err := io.ReadAll(io.LimitReader(meter{l.job, out, true}, l.Limits.DocumentBytes+1))
	if int64(len(text)) > l.Limits.DocumentBytes {
		err = format.TooLarge(l.Limits.DocumentBytes)
	}
	if err != nil {
		cancel()
	}
	switch failure := cmd.Wait(); {
	case err != nil:
		return nil, err
	case failure != nil:
		return nil, fmt.Errorf("a PDF that pdftotext could not read (%w), as when it is damaged or has a password; save it again", failure)
	case strings.TrimSpace(string(text)) == "":
		return nil, errors.New("a PDF without text, such as a scan; get its text with OCR")
	}
	return format.SplitPrinted(format.UnixLines(string(text)), l.formats), nil
}
