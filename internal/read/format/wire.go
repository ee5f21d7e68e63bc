package format

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"msum.example/msum/internal/read/body"
)

// appendWireCopy appends the paragraphs in the character data of an SGML
// story. Where there are no P elements, an indented line starts one.
func appendWireCopy(dst []body.Block, data string, sentence bool, o *Options) []body.Block {
	if sentence {
		return append(dst, body.Block{Text: withoutPlaceholders(wireText(data))})
	}
	lines := body.Lines(withoutCodes(data))
	if o.Lines {
		return append(dst, lines...)
	}
	margin := len(data)
	for _, line := range lines {
		if line.Text != "" {
			margin = min(margin, line.Indent)
		}
	}
	const wireWidth = 84 // no wire sends a wider line
	indented := slices.ContainsFunc(lines, func(line body.Block) bool { return line.Indent > margin })
	if !indented && slices.ContainsFunc(lines, func(line body.Block) bool { return !body.Within(line.Text, wireWidth) }) {
		return append(dst, body.Unwrap(lines)...)
	}
	start := 0
	for i := 1; i <= len(lines); i++ {
		if i == len(lines) || lines[i].Text == "" || lines[i].Indent > margin && !body.Continues(lines[i].Text) {
			dst = append(dst, body.Block{Text: body.Join(lines[start:i])})
			start = i
		}
	}
	return dst
}

func wireText(data string) string { return body.Clean(withoutCodes(data)) }

// withoutCodes resolves entities, and removes the typesetter's codes that the
// LDC keeps as entities. The "quad" codes end a line; a change of rail (bold
// type) after a sentence starts a sign-off or a note.
func withoutCodes(data string) string {
	const fullLine = 40 // a quad code after this much of a sentence is a slip
	return replaceEntities(data, func(before, entity string) string {
		switch name := entity[1 : len(entity)-1]; {
		case name == "QL" || name == "QC" || name == "QR":
			if line := before[strings.LastIndexByte(before, '\n')+1:]; line != before && len(line) > fullLine && body.Open(line) {
				return ""
			}
			return "\n\n"
		case name == "UR" && strings.HasSuffix(strings.TrimRight(before, " \n'\""), "."):
			return "\n\n"
		case name == "UR" || name == "LR" || name == "HT" || name == "TL" || strings.HasPrefix(name, "Cx"):
			return ""
		case name == "MD":
			return " -- "
		}
		return html.UnescapeString(entity)
	})
}

// unescape resolves the entities that end in a semicolon; "AT&T" and "?a=1&copy=2" stay.
func unescape(s string) string {
	return replaceEntities(s, func(_, entity string) string { return html.UnescapeString(entity) })
}

func replaceEntities(s string, replace func(before, entity string) string) string {
	const longestEntity = len("&thetasym;") + 2
	if !strings.Contains(s, "&") {
		return s
	}
	var b strings.Builder
	b.Grow(len(s))
	for {
		i := strings.IndexByte(s, '&')
		if i < 0 {
			b.WriteString(s)
			return b.String()
		}
		b.WriteString(s[:i])
		end := i + 1 + strings.IndexAny(s[i+1:min(len(s), i+longestEntity)], "; &=\n")
		if end > i+1 && s[end] == ';' {
			b.WriteString(replace(s[:i], s[i:end+1]))
		} else {
			b.WriteByte('&')
			end = i
		}
		s = s[end+1:]
	}
}

// withoutPlaceholders removes what a translation system left for the words
// that it could not translate. A missing word leaves a visible gap, since the
// sentence without it may say something else.
func withoutPlaceholders(sentence string) string {
	sentence = strings.ReplaceAll(sentence, "UNKNOWN_", "[unknown]")
	if !strings.Contains(sentence, "$") {
		return sentence
	}
	var words []string
	for word := range strings.FieldsSeq(sentence) {
		if len(word) < len("$YEAR") || word[0] != '$' || strings.Trim(word[1:], "ABCDEFGHIJKLMNOPQRSTUVWXYZ") != "" {
			words = append(words, word)
		}
	}
	return strings.Join(words, " ")
}
