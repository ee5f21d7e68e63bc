package read

import (
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"msum.example/msum/internal/base/panics"
	"msum.example/msum/internal/read/format"
)

// An input is an open file.
type input struct {
	io.ReadCloser
	size int64 // -1 if unknown
	// encoding is the one that a server states.
	encoding string
}

const gzipMagic, zipMagic = "\x1f\x8b", "PK\x03\x04"

// split loads a file and finds its parts. Call release when they are parsed.
func (r *reader) split(ctx context.Context, s *source, o *format.Options) (parts []format.Part, release func(), err error) {
	l := &loader{reader: r, source: s, options: o}
	release = l.release
	defer panics.Catch(&err)
	data, err := l.load(ctx)
	if err != nil {
		return nil, release, err
	}
	if strings.HasPrefix(data, zipMagic) {
		return format.SplitWord(data, o), release, nil
	}
	if page, encoding, ok := archivedPage(data); ok {
		data, l.served = page, encoding
	}
	text, err := decode(data, l.encoding(data))
	if err != nil {
		return nil, release, err
	}
	if strings.TrimSpace(text) == "" {
		return nil, release, passedOver("an empty file")
	}
	text = format.UnixLines(text)
	f := format.Detect(s.baseName(), text, o)
	if !f.Many && int64(len(text)) > r.Limits.DocumentBytes {
		return nil, release, format.TooLarge(r.Limits.DocumentBytes)
	}
	return f.Split(text, o), release, nil
}

// A loader brings one file into memory, if it is within the limits.
type loader struct {
	*reader
	source  *source
	options *format.Options
	served  string // the encoding stated outside the file
	locked  bool
}

func (l *loader) release() {
	if l.locked {
		l.large.Unlock()
	}
}

// encoding returns the name of the file's encoding; a byte order mark overrides it.
func (l *loader) encoding(data string) string {
	if name := cmp.Or(l.statedEncoding(l.source), l.served); name != "" {
		return name
	}
	// A declaration that can be read as ASCII is not in UTF-16, whatever it says.
	if name := format.DeclaredEncoding(data[:min(len(data), format.HeadBytes)]); !strings.HasPrefix(name, "utf-16") {
		return name
	}
	return ""
}

func (l *loader) load(ctx context.Context) (string, error) {
	in, err := l.source.open(ctx)
	if err != nil {
		return "", err
	}
	defer in.Close()
	l.served = in.encoding
	data, err := l.readAll(ctx, in, in.size)
	if err != nil || !strings.HasPrefix(data, gzipMagic) {
		return data, err
	}
	if data, err = l.gunzip(ctx, data); err != nil && !isRefusal(err) {
		return "", fmt.Errorf("a damaged gzip file (%w); copy or compress it again", err)
	}
	return data, err
}

// gunzip measures a large result before it keeps any, so that a small file that
// unpacks without end costs no memory.
func (l *loader) gunzip(ctx context.Context, packed string) (string, error) {
	z, err := gzip.NewReader(strings.NewReader(packed))
	if err != nil {
		return "", err
	}
	small := min(l.Limits.DocumentBytes, l.Limits.FileBytes)
	head, err := io.ReadAll(io.LimitReader(z, small+1))
	if err != nil || int64(len(head)) <= small {
		return string(head), err
	}
	if err := l.admit(string(head[:min(len(head), format.HeadBytes)]), int64(len(head))); err != nil {
		return "", err
	}
	rest, err := io.Copy(io.Discard, io.LimitReader(contextReader{ctx, z}, l.Limits.FileBytes))
	if err != nil {
		return "", err
	}
	if err := z.Reset(strings.NewReader(packed)); err != nil {
		return "", err
	}
	return l.readAll(ctx, z, int64(len(head))+rest)
}

// admit decides from its start whether a file of at least that size may be read.
func (l *loader) admit(head string, size int64) error {
	if err := notText(head); err != nil {
		return err
	}
	if size > l.Limits.FileBytes {
		return &format.LimitError{Key: "file_bytes", Excess: fmt.Sprintf("too large: a file may have %d bytes", l.Limits.FileBytes)}
	}
	if size <= l.Limits.DocumentBytes {
		return nil
	}
	if !strings.HasPrefix(head, gzipMagic) && !strings.HasPrefix(head, zipMagic) && !isArchivedPage(head) {
		text, err := convert(head, l.encoding(head))
		if err != nil {
			return err
		}
		if !format.Detect(l.source.baseName(), format.UnixLines(text), l.options).Many {
			return format.TooLarge(l.Limits.DocumentBytes)
		}
	}
	if !l.locked {
		l.large.Lock()
		l.locked = true
	}
	return nil
}

// readAll reads a file of the given size, or -1. It asks to go on at each limit that the file passes.
func (l *loader) readAll(ctx context.Context, in io.Reader, size int64) (string, error) {
	var all strings.Builder
	in = contextReader{ctx, in}
	first := int64(format.HeadBytes)
	if size > 0 {
		first = min(first, size+1)
	}
	for _, until := range [...]int64{first, min(l.Limits.DocumentBytes, l.Limits.FileBytes) + 1, l.Limits.FileBytes + 1} {
		_, err := io.CopyN(&all, in, until-int64(all.Len()))
		ended := errors.Is(err, io.EOF)
		if err == nil || ended {
			err = l.admit(all.String()[:min(all.Len(), format.HeadBytes)], max(size, int64(all.Len())))
		}
		if err != nil || ended {
			return all.String(), err
		}
		all.Grow(max(int(size)-all.Len(), 0))
	}
	return all.String(), nil
}

type contextReader struct {
	ctx context.Context
	in  io.Reader
}

func (r contextReader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.in.Read(p)
}

func isRefusal(err error) bool {
	_, limit := errors.AsType[*format.LimitError](err)
	_, binary := errors.AsType[notTextError](err)
	return limit || binary
}
