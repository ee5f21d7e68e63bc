package format

import (
	"errors"
	"strings"
	"time"

	"msum.example/msum/internal/read/body"
)

// isSGML recognizes newswire as the LDC and NIST publish it. In lower case it
// must have their elements too, since "doc" is a usual root in XML.
func isSGML(head string) bool {
	start := nextDoc(head, 0)
	if start < 0 {
		return false
	}
	if head[start+1] == 'D' && head[start+2] == 'O' {
		return true
	}
	head = strings.ToLower(head)
	return !strings.Contains(head, "<section") && (strings.Contains(head, "<docno") || strings.Contains(head, "<seg") || strings.Contains(head, "<text"))
}

// nextDoc returns the position of the first DOC tag from an offset on, or -1.
func nextDoc(text string, from int) int {
	for {
		i := strings.IndexByte(text[from:], '<')
		if i < 0 {
			return -1
		}
		from += i + 1
		if rest := text[from:]; len(rest) > 3 && rest[0]|0x20 == 'd' && hasPrefixFold(rest, "doc") && (rest[3] == '>' || rest[3] <= ' ') {
			return from - 1
		}
	}
}

func splitSGML(text string, o *Options) []Part {
	list := partList{text: text, o: o}
	for start := nextDoc(text, 0); start >= 0; {
		next := nextDoc(text, start+1)
		end := next
		if next < 0 {
			end = len(text)
		}
		doc := text[start:end]
		if !list.add(start, end, func() (*Article, error) { return parseSGML(doc, o) }) {
			break
		}
		start = next
	}
	return list.parts
}

// An sgmlParser reads one DOC. Newswire is not well-formed (bare "&" and "<",
// unclosed elements), so it is scanned, and only the elements with a meaning are tracked.
type sgmlParser struct {
	Article
	inside          []body.Block // the paragraphs within TEXT
	outside         []string     // the data in no field, before any TEXT
	pending         []string     // the character data since the last break
	field           string       // the open element that is not body
	inText, sawText bool
	heading         bool
	closed          bool
}

func parseSGML(doc string, o *Options) (*Article, error) {
	p := &sgmlParser{inside: make([]body.Block, 0, len(doc)/160)}
	for doc != "" {
		data, tag, rest := nextTag(doc)
		p.pending = append(p.pending, data)
		if tag != "" {
			p.tag(tag, o)
		}
		doc = rest
	}
	if !p.closed {
		return nil, errors.New("the document is cut off before its </TEXT> or </DOC>; copy the file again, or remove that document")
	}
	// Some files have the story before a TEXT that holds only a credit.
	const longestCredit = 200
	if !p.sawText || textBytes(p.inside) < longestCredit && len(strings.Join(p.outside, "")) > 5*longestCredit {
		p.inside = nil
		for _, data := range p.outside {
			p.inside = appendWireCopy(p.inside, data, p.Presplit, o)
		}
	}
	p.setBody(p.inside, body.Wire, o)
	return &p.Article, nil
}

// nextTag splits s at its first tag, which it returns without the angle brackets.
func nextTag(s string) (data, tag, rest string) {
	for from := 0; ; {
		i := strings.IndexByte(s[from:], '<')
		if i < 0 {
			return s, "", ""
		}
		from += i + 1
		after := s[from:]
		if comment, ok := strings.CutPrefix(after, "!--"); ok {
			_, rest, _ = strings.Cut(comment, "-->")
			return s[:from-1], "", rest
		}
		if data, ok := strings.CutPrefix(after, "![CDATA["); ok {
			data, rest, _ = strings.Cut(data, "]]>")
			return s[:from-1] + data, "", rest
		}
		name := strings.TrimPrefix(after, "/")
		if name == "" || name[0]|0x20 < 'a' || name[0]|0x20 > 'z' {
			continue
		}
		if end := strings.IndexAny(after, "<>"); end > 0 && after[end] == '>' && isTag(after[:end]) {
			return s[:from-1], after[:end], after[end+1:]
		}
	}
}

// isTag tells a tag from prose such as "x <y and z> w".
func isTag(s string) bool {
	s = strings.TrimRight(s, " /\n")
	return !strings.ContainsAny(s, " @") || strings.Contains(s, "=")
}

func (p *sgmlParser) tag(tag string, o *Options) {
	name, closing := strings.CutPrefix(tag, "/")
	if end := strings.IndexAny(name, " \t\n/"); end >= 0 {
		name = name[:end]
	}
	switch name = strings.ToUpper(name); name {
	case "DOC":
		p.flush(o)
		p.closed = p.closed || closing
		keep(&p.ID, attribute(tag, "id"))
		keep(&p.ID, attribute(tag, "docid"))
		keep(&p.Date, attribute(tag, "date"))
		keep(&p.Language, attribute(tag, "lang"))
		keep(&p.Language, attribute(tag, "language"))
	case "TEXT", "LP", "LEADPARA":
		p.flush(o)
		p.field, p.inText, p.sawText, p.closed = "", !closing, true, closing
	case "S", "SEG":
		if p.field == "" {
			p.flush(o)
			p.Presplit = true
		}
	case "P", "BODY", "BR", "LI", "TURN", "SECTION", "SUBHEAD", "H1", "H2", "H3":
		if p.field == "" {
			p.flush(o)
			p.heading = !closing && (name[0] == 'H' || name == "SUBHEAD")
		}
	default:
		switch {
		case closing && name == p.field:
			p.flush(o)
			p.field = ""
		case !closing && p.field == "" && (isWireField(name) || !p.inText && p.sawText):
			p.flush(o)
			p.field = name
		}
	}
}

// isWireField reports whether an element holds something other than the story.
func isWireField(name string) bool {
	switch name {
	case "DOCNO", "DOCID", "DOCTYPE", "TXTTYPE", "DATE_TIME", "DATETIME", "DATE", "HEADLINE", "HEAD", "HL", "TITLE", "HEADER", "SLUG", "TRAILER",
		"ANNOTATION", "CATEGORY", "BYLINE", "DATELINE", "NOTE", "GRAPHIC", "TABLE", "SOURCE", "LANGUAGE", "ORIGIN", "URL", "KEYWORD", "PREAMBLE":
		return true
	}
	return false
}

// flush ends the current field or paragraph.
func (p *sgmlParser) flush(o *Options) {
	data := strings.Join(p.pending, "")
	p.pending = p.pending[:0]
	if strings.TrimSpace(data) == "" {
		return
	}
	switch p.field {
	case "":
		switch {
		case p.heading:
			p.inside = append(p.inside, body.Block{Text: wireText(data), Heading: true})
		case p.inText:
			p.inside = appendWireCopy(p.inside, data, p.Presplit, o)
		case !p.sawText:
			p.outside = append(p.outside, data)
		}
	case "HEADLINE", "HEAD", "HL", "TITLE":
		keep(&p.Title, wireText(data))
	case "DOCNO", "DOCID":
		keep(&p.ID, data)
	case "DATE_TIME", "DATETIME", "DATE":
		if day, err := time.Parse("060102", strings.TrimSpace(data)); err == nil {
			data = day.Format(time.DateOnly)
		}
		keep(&p.Date, data)
	case "SOURCE", "LANGUAGE", "ORIGIN", "URL":
		keep(p.slot(strings.ToLower(p.field)), unescape(data))
	}
}

// attribute returns the value of an attribute in a tag.
func attribute(tag, name string) string {
	for i := 1; i+len(name) < len(tag); i++ {
		if tag[i-1] > ' ' || !hasPrefixFold(tag[i:], name+"=") {
			continue
		}
		value, end := tag[i+len(name)+1:], " "
		if strings.HasPrefix(value, `"`) || strings.HasPrefix(value, "'") {
			value, end = value[1:], value[:1]
		}
		value, _, _ = strings.Cut(value, end)
		return value
	}
	return ""
}
