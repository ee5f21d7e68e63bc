package format

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"msum.example/msum/internal/read/body"
)

// cutFrontMatter reads the YAML (or TOML) between two rules at the top of a
// file. It takes the top-level scalars as they are typed, so that a date keeps
// its zone, and a title may hold the colon that strict YAML forbids.
func (a *Article) cutFrontMatter(text string, o *Options) string {
	fence, rest, _ := strings.Cut(strings.TrimLeft(text, " \n"), "\n")
	if fence = strings.TrimSpace(fence); fence != "---" && fence != "+++" {
		return text
	}
	var values []Value
	var scalar []string // the lines of the last value
	finish := func() {
		if len(values) > 0 {
			values[len(values)-1].Text = unquote(strings.TrimSpace(strings.Join(scalar, " ")))
		}
	}
	for rest != "" {
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		content := strings.TrimSpace(line)
		separator := strings.IndexAny(line, ":=")
		switch {
		case content == fence || content == "...":
			finish()
			a.assignHeaders(values, o)
			return rest
		case content == "" || content[0] == '#' || content[0] == '[':
		case len(values) > 0 && (unicode.IsSpace(rune(line[0])) || line[0] == '-'):
			scalar = append(scalar, content)
		case separator > 0 && isKey(line[:separator]):
			finish()
			values = append(values, Value{Name: unquote(strings.TrimSpace(line[:separator]))})
			scalar = []string{strings.TrimLeft(line[separator+1:], " \t")}
			if strings.Trim(scalar[0], ">|+- ") == "" {
				scalar = nil
			}
		default:
			return text
		}
	}
	return text
}

// unquote returns a YAML scalar without its quotes or comment.
func unquote(s string) string {
	if s != "" && (s[0] == '"' || s[0] == '\'') {
		if end := strings.LastIndexByte(s, s[0]); end > 0 && (end == len(s)-1 || strings.HasPrefix(strings.TrimSpace(s[end+1:]), "#")) {
			return strings.NewReplacer(`\"`, `"`, `''`, `'`).Replace(s[1:end])
		}
	}
	s, _, _ = strings.Cut(s, " # ")
	return strings.TrimSpace(s)
}

func isKey(s string) bool {
	const longest = 30
	return len(s) <= longest && strings.Count(strings.TrimSpace(s), " ") <= 1
}

// assignHeaders is assign for a file whose text is not among its values.
func (a *Article) assignHeaders(values []Value, o *Options) {
	t := a.assign(values, o)
	a.SetField("summary", cmp.Or(t.body.Text, t.teaser.Text))
}

// header splits a line such as "Date: 4 March 2024". Known means that the name
// is one that files use, as against "Police: two hurt".
func header(line string, o *Options) (v Value, known bool) {
	const longestValue = 400
	colon := strings.IndexAny(line[:min(len(line), 40)], ":：")
	if colon <= 0 || !isKey(line[:colon]) || len(line) > longestValue {
		return Value{}, false
	}
	v = Value{line[:colon], strings.TrimSpace(strings.TrimLeft(line[colon:], ":："))}
	switch field := o.roleOf(v.Name).field; field {
	case "title":
		return v, true
	case "date":
		return v, body.Within(v.Text, dateWidth) && (body.Open(v.Text) || strings.ContainsFunc(v.Text, unicode.IsDigit))
	case "", "text", teaser:
		switch FoldName(v.Name) {
		case "author", "authors", "by", "byline", "country", "section", "category", "tags", "keywords", "slug":
		default:
			return v, false
		}
	}
	// "Source: Talks have failed." is a sentence.
	return v, body.Open(v.Text) || strings.Count(v.Text, " ") < 2
}

// cutHeaders reads the header lines at the top. A name that is not known
// counts between known ones, or in a block that a blank line ends.
func (a *Article) cutHeaders(lines []body.Block, o *Options) []body.Block {
	var values []Value
	end, taken := 0, 0
	isTitle := func(v Value) bool { return o.roleOf(v.Name).field == "title" }
	for i, line := range lines[:min(len(lines), frontLines)] {
		if line.Text == "" {
			if taken == 0 || i > end && len(values)-taken == 1 && a.Title == "" && !slices.ContainsFunc(values, isTitle) && strings.Count(values[taken].Text, " ") > 1 {
				break // that last line is a headline with a colon
			}
			end, taken = i+1, len(values)
			continue
		}
		v, known := header(line.Text, o)
		if !known && (v.Name == "" || !body.Open(v.Text) || i > 0 && lines[i-1].Text == "") {
			break
		}
		if values = append(values, v); known {
			end, taken = i+1, len(values)
		}
	}
	if taken > 0 {
		a.assignHeaders(values[:taken], o)
	}
	return lines[end:]
}
