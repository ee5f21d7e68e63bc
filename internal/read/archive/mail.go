package archive

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"iter"
	"mime"
	"mime/multipart"
	"mime/quotedprintable"
	"net/mail"
	"net/textproto"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding/htmlindex"
)

// A Message is what the header of a mail says of its text.
type Message struct{ Subject, Date, Sender string }

// isMail tells mail and MHTML (RFC 2557) from an article under lines such as "Date: 4 May".
func isMail(head string) bool {
	head = strings.TrimPrefix(head, "\ufeff")
	if colon := strings.IndexAny(head, ": \n"); colon <= 0 || head[colon] != ':' {
		return false
	}
	head, names := withLineFeeds(head), map[string]bool{}
	for line := range strings.Lines(head) {
		name, value, found := strings.Cut(line, ":")
		if strings.TrimSpace(line) == "" {
			break
		}
		if line[0] > ' ' && (!found || strings.Contains(name, " ")) {
			return false
		}
		if name = strings.ToLower(name); name != "from" || strings.Contains(value, "@") {
			names[name] = true
		}
	}
	return names["mime-version"] || names["message-id"] || names["return-path"] || names["content-transfer-encoding"] ||
		names["from"] && (names["subject"] || names["received"]) || names["content-type"] && strings.Contains(head, "boundary=")
}

// withLineFeeds mends a file whose lines end in returns alone.
func withLineFeeds(data string) string {
	if strings.Contains(data, "\n") {
		return data
	}
	return strings.ReplaceAll(data, "\r", "\n")
}

// isMailbox recognizes the line that opens a message in an mbox file (RFC 4155).
func isMailbox(head string) bool {
	if !strings.HasPrefix(strings.TrimPrefix(head, "\ufeff"), "From ") {
		return false
	}
	_, message, _ := strings.Cut(withLineFeeds(head[:min(len(head), 32<<10)]), "\n")
	return isMail(message)
}

func mailboxMembers(data string) iter.Seq[Member] {
	return func(yield func(Member) bool) {
		data = withLineFeeds(data)
		for n := 1; data != ""; n++ {
			_, data, _ = strings.Cut(data, "\n")
			end := 0
			for line := range strings.Lines(data) {
				if isMailbox(data[end:]) {
					break
				}
				end += len(line)
			}
			for m := range mailMembers(strings.ReplaceAll(data[:end], "\n>From ", "\nFrom ")) {
				if m.Name = strings.TrimSuffix(fmt.Sprintf("#%d/%s", n, m.Name), "/"); !yield(m) {
					return
				}
			}
			data = data[end:]
		}
	}
}

// mailMembers yields the text of a message and its attachments. Of a page that
// a browser saved as MHTML it yields the page, whose header dates only the saving.
func mailMembers(data string) iter.Seq[Member] {
	return func(yield func(Member) bool) {
		header, content, err := cutHeader(withLineFeeds(strings.TrimPrefix(data, "\ufeff")))
		var members []Member
		if err == nil {
			members, err = leaves(header, content, 0)
		}
		if err != nil {
			members = append(members, unreadable(damaged("mail", err)))
		}
		message := messageOf(header)
		if isSavedPage(header) && len(members) > 0 {
			message, members = nil, members[:1]
		}
		for _, m := range members {
			if m.Name == "" {
				m.Message = message
			}
			if !yield(m) {
				return
			}
		}
	}
}

func isSavedPage(h textproto.MIMEHeader) bool {
	return strings.HasPrefix(h.Get("Content-Type"), "multipart/related") && h.Get("To")+h.Get("Message-Id") == "" && !strings.Contains(h.Get("From"), "@")
}

// A message may have so many levels of parts, and so many parts on a level.
const deepestParts, mostParts = 8, 1000

// leaves returns the parts that a reader of the message sees or can open, but for pictures.
func leaves(header textproto.MIMEHeader, content string, depth int) ([]Member, error) {
	kind, parameters, _ := mime.ParseMediaType(cmp.Or(header.Get("Content-Type"), "text/plain"))
	if !strings.HasPrefix(kind, "multipart/") {
		return leaf(header, content, kind, parameters["name"]), nil
	}
	var members []Member
	parts := multipart.NewReader(strings.NewReader(content), parameters["boundary"])
	for n := 0; n < mostParts && depth < deepestParts; n++ {
		part, err := parts.NextRawPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF means that the message is cut off
			return members, nil
		}
		var inner strings.Builder
		if err == nil {
			_, err = io.Copy(&inner, part)
		}
		if err != nil {
			return members, err
		}
		found, err := leaves(part.Header, inner.String(), depth+1)
		if kind == "multipart/alternative" && slices.ContainsFunc(found, func(m Member) bool { return m.Name == "" }) {
			members = nil // the last alternative is the richest
		}
		if members = append(members, found...); err != nil || kind == "multipart/related" || kind == "multipart/signed" {
			return members, err // the other parts serve the first
		}
	}
	return members, errors.New("it has too many parts")
}

func leaf(header textproto.MIMEHeader, content, kind, name string) []Member {
	var in io.Reader = strings.NewReader(content)
	switch strings.ToLower(header.Get("Content-Transfer-Encoding")) {
	case "base64":
		in = base64.NewDecoder(base64.StdEncoding, in)
	case "quoted-printable":
		in = quotedprintable.NewReader(in)
	}
	disposition, parameters, _ := mime.ParseMediaType(header.Get("Content-Disposition"))
	name = innerPath(decodeWords(cmp.Or(parameters["filename"], name)))
	switch {
	case strings.HasPrefix(kind, "image/"), kind == "text/calendar", kind == "text/x-amp-html", strings.HasSuffix(kind, "vcard"):
		return nil
	case disposition == "attachment" || kind != "" && kind != "text/plain" && kind != "text/html":
		name = cmp.Or(name, "attachment")
	}
	return []Member{{Name: name, Size: -1, Open: reading(explained{in, "mail"}), ContentType: header.Get("Content-Type"), URL: header.Get("Content-Location")}}
}

func wordDecoder() *mime.WordDecoder {
	return &mime.WordDecoder{CharsetReader: func(label string, in io.Reader) (io.Reader, error) {
		encoding, err := htmlindex.Get(label)
		if err != nil {
			return nil, err
		}
		return encoding.NewDecoder().Reader(in), nil
	}}
}

func decodeWords(value string) string {
	if decoded, err := wordDecoder().DecodeHeader(value); err == nil {
		return decoded
	}
	return value
}

func messageOf(header textproto.MIMEHeader) *Message {
	m := &Message{Subject: decodeWords(header.Get("Subject")), Date: header.Get("Date")}
	for {
		mark, rest, _ := strings.Cut(m.Subject, ": ")
		if !slices.Contains([]string{"re", "fw", "fwd", "aw", "wg", "tr", "rv"}, strings.ToLower(strings.TrimSpace(mark))) {
			break
		}
		m.Subject = rest
	}
	if sent, err := mail.ParseDate(m.Date); err == nil && !strings.HasSuffix(m.Date, "T") { // it takes "EST" for UTC
		m.Date = sent.Format(time.RFC3339)
	}
	if from, err := (&mail.AddressParser{WordDecoder: wordDecoder()}).Parse(header.Get("From")); err == nil {
		m.Sender = cmp.Or(from.Name, from.Address[strings.LastIndexByte(from.Address, '@')+1:])
	}
	return m
}
