package read

import (
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"

	"msum.example/msum/internal/read/archive"
	"msum.example/msum/internal/read/format"
)

// An input is an open file.
type input struct {
	io.ReadCloser
	size int64 // -1 if unknown
	// contentType is what a server or a mail program says of it.
	contentType string
}

const gzipMagic = "\x1f\x8b"

// A job is the reading of one file that the user gave, with all that it holds.
type job struct {
	*reader
	ctx context.Context
	// unpacked counts the bytes taken out of the file, which the limit on files bounds too.
	unpacked atomic.Int64
	lock     sync.Once
	locked   bool
}

func (j *job) release() {
	if j.locked {
		j.large.Unlock()
	}
}

func (j *job) tooLarge() error {
	return &format.LimitError{Key: "file_bytes", Excess: fmt.Sprintf("too large: a file may have %d bytes, packed or unpacked", j.Limits.FileBytes)}
}

// A loader brings one file into memory, if it is within the limits.
type loader struct {
	*job
	source      *source
	contentType string
}

func (l *loader) load() (string, error) {
	in, err := l.source.open(l.ctx)
	if err != nil {
		return "", err
	}
	defer in.Close()
	l.contentType = in.contentType
	data, err := l.readAll(in, in.size)
	if err != nil || !strings.HasPrefix(data, gzipMagic) {
		return data, err
	}
	if data, err = l.gunzip(data); err != nil && !isRefusal(err) {
		return "", fmt.Errorf("a damaged gzip file (%w); copy or compress it again", err)
	}
	return data, err
}

// gunzip measures a large result before it keeps any, so that a small file that
// unpacks without end costs no memory.
func (l *loader) gunzip(packed string) (string, error) {
	z, err := gzip.NewReader(strings.NewReader(packed))
	if err != nil {
		return "", err
	}
	small := min(l.Limits.DocumentBytes, l.Limits.FileBytes)
	head, err := io.ReadAll(io.LimitReader(l.metered(z), small+1))
	if err == nil {
		err = l.admit(string(head[:min(len(head), format.HeadBytes)]), int64(len(head)))
	}
	if err != nil || int64(len(head)) <= small {
		return string(head), err
	}
	rest, err := io.Copy(io.Discard, io.LimitReader(l.metered(z), l.Limits.FileBytes))
	if err != nil {
		return "", err
	}
	if err := z.Reset(strings.NewReader(packed)); err != nil {
		return "", err
	}
	// These bytes have been metered once, so they are read again as if at depth 0.
	counted := &loader{l.job, &source{name: l.source.name, paths: l.source.paths}, l.contentType}
	return counted.readAll(z, int64(len(head))+rest)
}

// admit decides from its start whether a file of at least that size may be read.
func (l *loader) admit(head string, size int64) error {
	if err := refusal(head); err != nil {
		return err
	}
	if size > l.Limits.FileBytes {
		return l.tooLarge()
	}
	if size <= l.Limits.DocumentBytes {
		return nil
	}
	if !strings.HasPrefix(head, gzipMagic) && !strings.HasPrefix(head, pdfMagic) && archive.Detect(head) == nil {
		if !format.Detect(l.source.baseName(), format.UnixLines(convert(head, l.encoding(head))), l.formats).Many {
			return format.TooLarge(l.Limits.DocumentBytes)
		}
	}
	l.lock.Do(func() {
		l.large.Lock()
		l.locked = true
	})
	return nil
}

// readAll reads a file of the given size, or -1. It asks to go on at each limit that the file passes.
func (l *loader) readAll(in io.Reader, size int64) (string, error) {
	var all strings.Builder
	first := int64(format.HeadBytes)
	if size > 0 && size < first {
		first = size + 1
	}
	for _, until := range [...]int64{first, min(l.Limits.DocumentBytes, l.Limits.FileBytes) + 1, l.Limits.FileBytes + 1} {
		_, err := io.CopyN(&all, l.metered(in), until-int64(all.Len()))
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

func (l *loader) metered(in io.Reader) io.Reader { return meter{l.job, in, l.source.depth > 0} }

// A meter stops reading when the job is cancelled, or has unpacked too much.
type meter struct {
	*job
	in     io.Reader
	packed bool
}

func (m meter) Read(p []byte) (int, error) {
	if err := m.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := m.in.Read(p)
	if m.packed && m.unpacked.Add(int64(n)) > m.Limits.FileBytes {
		return n, m.tooLarge()
	}
	return n, err
}

func isRefusal(err error) bool {
	_, limit := errors.AsType[*format.LimitError](err)
	_, binary := errors.AsType[notTextError](err)
	return limit || binary
}
