// Package archive lists what a container holds: the files of a zip or tar
// archive, the pages of a web crawl, and the messages of mail with their
// attachments. It unpacks nothing until a member is opened.
package archive

import (
	"archive/tar"
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"iter"
	"path"
	"strings"
)

// A Member is one file in a container.
type Member struct {
	// Name is its path within the container. The text of a lone message has none.
	Name string
	// Size is -1 if it is unknown.
	Size int64
	Open func() (io.ReadCloser, error)
	// ContentType is set where a server or a mail program stated one.
	ContentType string
	// URL and Saved say where and when a page was fetched.
	URL, Saved string
	// Message is set for the text of a mail.
	Message *Message
}

// A Lister yields the members of a container. One that cannot be read says why when it is opened.
type Lister func(data string) iter.Seq[Member]

// Detect returns the lister for a file that starts with head, or nil if it is no container.
func Detect(head string) Lister {
	const tarMagicAt = 257
	switch {
	case IsZip(head):
		return zipMembers
	case len(head) > tarMagicAt && strings.HasPrefix(head[tarMagicAt:], "ustar") && head[tarMagicAt-1] == 0:
		return tarMembers
	case strings.HasPrefix(head, "WARC/"):
		return warcMembers
	case isMailbox(head):
		return mailboxMembers
	case isMail(head):
		return mailMembers
	}
	return nil
}

// IsZip reports whether a file is a zip archive, as office documents are too.
func IsZip(head string) bool {
	return strings.HasPrefix(head, "PK\x03\x04") || strings.HasPrefix(head, "PK\x05\x06")
}

// ZipEntries returns at least the number of entries, without the memory that listing them takes.
func ZipEntries(data string) int { return strings.Count(data, "PK\x01\x02") }

func reading(r io.Reader) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) { return io.NopCloser(r), nil }
}

func unreadable(err error) Member {
	return Member{Open: func() (io.ReadCloser, error) { return nil, err }}
}

func damaged(kind string, err error) error {
	return fmt.Errorf("a damaged %s (%w); copy or save it again", kind, err)
}

// An explained reader names the container in its errors.
type explained struct {
	io.Reader
	kind string
}

func (e explained) Read(p []byte) (int, error) {
	n, err := e.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = damaged(e.kind, err)
	}
	return n, err
}

// innerPath keeps a member's name within its container.
func innerPath(name string) string {
	return path.Clean("/" + strings.ReplaceAll(name, `\`, "/"))[1:]
}

func zipMembers(data string) iter.Seq[Member] {
	const kind, encrypted = ".docx or zip file", 1
	return func(yield func(Member) bool) {
		z, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
		if err != nil {
			yield(unreadable(damaged(kind, err)))
			return
		}
		for _, f := range z.File {
			m := Member{Name: innerPath(f.Name), Size: f.FileInfo().Size(), Open: func() (io.ReadCloser, error) {
				if f.Flags&encrypted != 0 {
					return nil, errors.New("it has a password; unpack the archive first")
				}
				in, err := f.Open()
				if err != nil {
					return nil, damaged(kind, err)
				}
				return io.NopCloser(explained{in, kind}), nil
			}}
			if f.Mode().IsRegular() && !yield(m) {
				return
			}
		}
	}
}

func tarMembers(data string) iter.Seq[Member] {
	return func(yield func(Member) bool) {
		in := strings.NewReader(data)
		for t := tar.NewReader(in); ; {
			h, err := t.Next()
			if errors.Is(err, io.EOF) {
				return
			}
			if err == nil && h.Size > int64(in.Len()) {
				err = io.ErrUnexpectedEOF
			}
			if err != nil {
				yield(unreadable(damaged("tar archive", err)))
				return
			}
			if h.Typeflag != tar.TypeReg {
				continue // a link leads to a file of the archive, or out of it
			}
			content := data[len(data)-in.Len():][:h.Size]
			if !yield(Member{Name: innerPath(h.Name), Size: h.Size, Open: reading(strings.NewReader(content))}) {
				return
			}
		}
	}
}
