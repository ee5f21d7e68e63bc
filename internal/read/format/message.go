package format

import (
	"cmp"
	"slices"
	"strings"

	"msum.example/msum/internal/read/body"
)

// Mail returns the format of a message's text, whose title, date and source are in header.
func Mail(header Article, isHTML bool) Format {
	return Format{Split: func(text string, o *Options) []Part {
		return whole(func() (*Article, error) {
			var lines []body.Block
			if isHTML {
				paragraphs, err := fieldParagraphs(text, o)
				if err != nil {
					return nil, err
				}
				for _, p := range paragraphs {
					lines = append(lines, p, body.Block{})
				}
			} else {
				lines = messageLines(text)
			}
			a := &Article{Title: header.Title, Source: header.Source}
			a.setLines(withoutForwarding(lines), o)
			if a.DateLine == "" {
				a.Date = cmp.Or(a.Date, header.Date)
			}
			return a, nil
		})
	}}
}

// messageLines returns a plain message without its signature, the marks of
// quoted lines, and the addresses that stand for links.
func messageLines(text string) []body.Block {
	text, _, _ = strings.Cut(text, "\n-- \n")
	var b strings.Builder
	for line := range strings.Lines(text) {
		line = strings.TrimLeft(line, "> ")
		for {
			before, link, _ := strings.Cut(line, "<http")
			_, after, closed := strings.Cut(link, ">")
			if !closed {
				break
			}
			b.WriteString(strings.TrimSuffix(before, " "))
			line = after
		}
		b.WriteString(line)
	}
	return body.Lines(b.String())
}

// withoutForwarding removes the header that a mail program puts above a message that it passes on.
func withoutForwarding(lines []body.Block) []body.Block {
	inHeader := false
	return slices.DeleteFunc(lines, func(line body.Block) bool {
		name, value, _ := strings.Cut(line.Text, ":")
		switch strings.ToLower(name) {
		case "from":
			inHeader = strings.Contains(value, "@")
		case "to", "cc", "date", "sent", "subject", "reply-to", "":
		default:
			inHeader = strings.HasPrefix(name, "---") && strings.HasSuffix(name, "---") || name == "Begin forwarded message"
		}
		return inHeader && line.Text != ""
	})
}
