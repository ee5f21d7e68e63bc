package format

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/read/body"
	"msum.example/msum/internal/text/dates"
)

const (
	// frontTitles is how many lines (headline, subhead, caption) may stand among bylines and dates.
	frontTitles = 3
	// frontLines bounds the header block, and the bylines and dates.
	frontLines = 60
	// dateWidth and bylineWidth bound those lines.
	dateWidth, bylineWidth = 72, 140
)

// cutFront reads the bylines, date lines and header lines above the body, and
// the headline above those. It returns the other lines.
func (a *Article) cutFront(lines []body.Block, o *Options) []body.Block {
	var titles []body.Block
	end, above, afterByline := 0, 0, false
	for i, line := range lines[:min(len(lines), frontLines)] {
		if line.Text == "" {
			continue
		}
		// The start or the end of a wrapped sentence may look like a byline or a date.
		wrapped := i+1 < len(lines) && body.Continues(lines[i+1].Text) && !body.Within(lines[i+1].Text, sectionWidth) ||
			i > end && endsSentence(lines[i-1], line)
		// "De Gaulle Returns" is the headline if nothing stands above it.
		opening := a.Title == "" && len(titles) == 0 && byline(line.Text) != "" && !strings.Contains(strings.ToLower(line.Text), "by ")
		switch {
		case !wrapped && !opening && a.takeFrontLine(line.Text, o):
			afterByline = byline(line.Text) != ""
		case afterByline && lines[i-1].Text != "" && isJobTitle(line.Text):
			afterByline = false
		default:
			afterByline = false
			if len(titles) == frontTitles || !body.Within(line.Text, headlineWidth) || len(titles) > 0 && body.Closed(titles[len(titles)-1].Text) && body.Closed(line.Text) {
				return a.takeTitle(titles[:above], lines[end:])
			}
			titles = append(titles, line)
			continue
		}
		end, above = i+1, len(titles)
	}
	return a.takeTitle(titles[:above], lines[end:])
}

// endsSentence reports whether a line such as "March 4, 2024." closes the one above it.
func endsSentence(above, line body.Block) bool {
	rest, stop := strings.CutSuffix(line.Text, ".")
	last, _ := utf8.DecodeLastRuneInString(rest)
	return stop && unicode.IsDigit(last) && above.Text != "" && !above.Heading && body.Open(above.Text)
}

// takeTitle takes the headline from the lines that stood above a byline or a
// date, and puts the others back before the rest.
func (a *Article) takeTitle(titles, rest []body.Block) []body.Block {
	for len(rest) > 0 && rest[0].Text == "" {
		rest = rest[1:]
	}
	if len(titles) == 0 {
		return rest
	}
	sentences := body.Closed(titles[0].Text) && (!body.Within(titles[0].Text, shortHeadline) || a.Date+a.DateLine+a.Fields["author"] == "")
	if a.Title == "" && len(rest) > 0 && !sentences || body.Clean(titles[0].Text) == body.Clean(a.Title) {
		n := 1
		for n < len(titles) && body.Continues(titles[n].Text) {
			n++
		}
		a.Title, titles = body.Join(titles[:n]), titles[n:]
	}
	return slices.Concat(titles, []body.Block{{}}[:min(len(titles), 1)], rest)
}

// takeFrontLine reads a header line, a date line, a byline, or several on one
// line, and reports whether s was one.
func (a *Article) takeFrontLine(s string, o *Options) bool {
	if !body.Within(s, bylineWidth) && !strings.Contains(s, "://") {
		return false
	}
	if v, known := header(s, o); known {
		a.assignHeaders([]Value{v}, o)
		return true
	}
	if (strings.HasPrefix(s, "http://") || strings.HasPrefix(s, "https://")) && !strings.Contains(s, " ") {
		keep(&a.URL, s)
		return true
	}
	if a.takeDateLine(s) {
		return true
	}
	author := byline(s)
	a.SetField("author", author)
	// "By Ann Lee | 4 March 2024" and "By Ann Lee, 4 March 2024"
	dated := false
	if strings.ContainsAny(s, "|•·") {
		for piece := range strings.FieldsFuncSeq(s, func(r rune) bool { return strings.ContainsRune("|•·", r) }) {
			dated = dated || a.takeDateLine(piece)
		}
	}
	for i := 0; author != "" && !dated && i < len(s); i++ {
		dated = s[i] == ' ' && a.takeDateLine(s[i+1:])
	}
	return author != "" || dated && body.Open(s) && (a.Title != "" || strings.Count(s, " ") < 10)
}

// takeDateLine reports whether s is only a date, and keeps the first such line.
func (a *Article) takeDateLine(s string) bool {
	s = strings.TrimSpace(s)
	if !body.Within(s, dateWidth) || !hasYear(s) {
		return false
	}
	_, err := dates.ParseLine(s, "", dates.DayFirst)
	if err == nil {
		keep(&a.DateLine, s)
	}
	return err == nil
}

// hasYear reports whether s has figures enough for a day and a year.
func hasYear(s string) bool {
	const fewest = 4
	n := 0
	for _, r := range s {
		if unicode.IsDigit(r) {
			n++
		}
	}
	return n >= fewest || strings.Contains(s, "年")
}

// cutLeadingDate reads a date line with a weekday that has run into the first
// paragraph under a headline. Only a capital after it shows that it is no part
// of the sentence, so in other scripts it stays in the text.
func (a *Article) cutLeadingDate(paragraphs []body.Block) {
	const dateWords = 4
	for i := range paragraphs[:min(len(paragraphs), 2)] {
		s := paragraphs[i].Text
		end := yearEnd(s[:min(len(s), dateWidth)])
		rest := strings.TrimLeft(s[end:], " .،-–—")
		next, _ := utf8.DecodeRuneInString(rest)
		if !unicode.IsLetter(next) || unicode.IsLower(next) || len(strings.Fields(s[:end])) != dateWords || hasPrefixFold(s, "on ") {
			continue
		}
		if a.takeDateLine(s[:end]) && unicode.IsUpper(next) {
			paragraphs[i].Text = rest
		}
	}
}

// yearEnd returns where the first four figures in a row end, or 0.
func yearEnd(s string) int {
	run := 0
	for i := range len(s) {
		if run++; s[i] < '0' || s[i] > '9' {
			run = 0
		}
		if run == len("2024") {
			return i + 1
		}
	}
	return 0
}

var bylineWords = [...]string{"by ", "written by ", "story by ", "par ", "por ", "von ", "door ", "di ", "de ", "od ", "του ", "της ", "بقلم", "מאת", "记者 ", "作者"}

// byline returns the name in a line such as "By Ann Lee, health reporter".
func byline(s string) string {
	const mostNames, mostLowerCase = 9, 3
	i := slices.IndexFunc(bylineWords[:], func(word string) bool { return hasPrefixFold(s, word) })
	if i < 0 || !body.Within(s, bylineWidth) || strings.HasSuffix(s, ",") {
		return ""
	}
	if body.Closed(s) && !strings.HasSuffix(s, ".m.") && (i > 0 || strings.Contains(s, ",") || strings.Count(s, " ") < 2) {
		return "" // a sentence, unless it is only "By Ann Lee."
	}
	name, title := strings.TrimLeft(s[len(bylineWords[i]):], " :："), ""
	if end := strings.IndexAny(name, ",|•·(–—0123456789"); end >= 0 {
		name, title = name[:end], name[end:]
	}
	name, _, _ = strings.Cut(name, " - ")
	words := strings.Fields(name)
	if len(words) == 0 || len(words) > mostNames || body.Continues(words[0]) || len(words) == 1 && title != "" && body.Continues(strings.TrimLeft(title, ", ")) {
		return ""
	}
	for _, word := range words {
		if body.Continues(word) && !slices.Contains(strings.Fields("and et y e und en a de del da van von der la le al bin in for on"), word) {
			return ""
		}
	}
	lower := 0
	for word := range strings.FieldsSeq(title) {
		if body.Continues(word) {
			lower++
		}
	}
	if lower > mostLowerCase {
		return ""
	}
	return strings.TrimSpace(name)
}

// isJobTitle recognizes the second line of a byline, such as "Associated Press Writer".
func isJobTitle(s string) bool {
	s = strings.ToLower(s)
	return body.Within(s, sectionWidth+sectionWidth/2) && slices.ContainsFunc(strings.Fields("writer writers reporter correspondent editor press news service"),
		func(word string) bool { return strings.HasSuffix(s, word) })
}
