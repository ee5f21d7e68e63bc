package body

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/text/lang"
)

// A Block is a line of a text file, or a paragraph. One without text is a blank line.
type Block struct {
	Text string
	// Heading is set where markup says so.
	Heading bool
	// Sentence is set where markup says that it is no heading, though it has no full stop.
	Sentence bool
	// Indent counts the white space that stood before Text.
	Indent int
}

// Lines splits text into lines, with at most one blank line in a row.
func Lines(text string) []Block {
	lines := make([]Block, 0, min(strings.Count(text, "\n")+1, len(text)/2+1))
	for line := range strings.Lines(text) {
		rest := strings.TrimLeftFunc(line, blank)
		if rest != "" {
			lines = append(lines, Block{Text: strings.TrimRightFunc(rest, blank), Indent: len(line) - len(rest)})
		} else if len(lines) > 0 && lines[len(lines)-1].Text != "" {
			lines = append(lines, Block{})
		}
	}
	return lines
}

func blank(r rune) bool { return unicode.IsSpace(r) || invisible(r) }

const (
	// Text is wrapped between these widths; longer lines are whole paragraphs.
	narrowestWrap, widestWrap = 28, 160
	// evidentWrap is the width from which a single full line shows wrapping
	// sooner than it shows a headline.
	evidentWrap = 66
	// raggedPercent of the width makes a full line where the wrapping was
	// not greedy. Lower values join more headings to their paragraphs.
	raggedPercent = 78
)

// Unwrap joins the lines that a hard wrap broke, and returns the paragraphs
// in the storage of lines. It leaves text with a paragraph a line as it is.
func Unwrap(lines []Block) []Block {
	margin := wrapMargin(lines)
	paragraphs := lines[:0]
	for i := 0; i < len(lines); i++ {
		start := i
		for joinsNext(lines, i, margin, i > start) {
			i = following(lines, i)
		}
		if p := lines[start]; p.Text != "" {
			p.Text = Join(lines[start : i+1])
			paragraphs = append(paragraphs, p)
		}
	}
	return paragraphs
}

// following returns the position of the next line with text.
func following(lines []Block, i int) int {
	i++
	for i < len(lines) && lines[i].Text == "" {
		i++
	}
	return i
}

// joinsNext reports whether a paragraph goes on after line i. A line that is
// itself joined to the one before cannot be a heading.
func joinsNext(lines []Block, i, margin int, joined bool) bool {
	j := following(lines, i)
	if j == len(lines) || !joinable(lines[i], lines[j]) {
		return false
	}
	line, next := lines[i], lines[j]
	broken := Continues(next.Text) && !Closed(line.Text)
	switch {
	case j > i+1: // a page break, or double spacing
		return broken && !Within(line.Text, narrowestWrap) && Open(line.Text)
	case broken:
		return true
	case Continues(next.Text) && strings.ContainsFunc(line.Text, unicode.IsUpper): // after an abbreviation
		return true
	case margin == 0 || next.Indent > line.Indent && Closed(line.Text):
		return false
	}
	unfinished := Open(line.Text) && (joined || endsInLink(line.Text)) && !Within(line.Text, margin/2)
	return unfinished || reach(line, next) > margin || strings.HasSuffix(line.Text, ",")
}

func joinable(line, next Block) bool {
	_, bullet := cutBullet(next.Text)
	if bullet && (next.Text[0] == '_' || next.Text[0] == '-') && Open(line.Text) {
		// In running text, these are dashes that the wrap put first.
		_, listed := cutBullet(line.Text)
		bullet = listed || Within(line.Text, narrowestWrap)
	}
	return line.Text != "" && next.Text != "" && !line.Heading && !next.Heading && !bullet &&
		(!numbered(next.Text) || Open(line.Text) && !numbered(line.Text))
}

// reach is the column at which line would have ended with one more word.
func reach(line, next Block) int {
	word := 2
	if !unspaced(lang.FirstRune(next.Text)) {
		word = 1 + Width(firstWord(next.Text), widestWrap)
	}
	return Width(line.Text, widestWrap) + word
}

// wrapMargin returns the column at which the text was wrapped, or 0 if it
// was not. Wrapping shows in lines of like width that stop in mid-sentence.
func wrapMargin(lines []Block) int {
	var widths []int // of the lines that stop in mid-sentence
	followed, broken, leastReach := 0, 0, widestWrap
	dangling := false
	for i := 0; i+1 < len(lines); i++ {
		line, next := lines[i], lines[i+1]
		if !joinable(line, next) {
			continue
		}
		followed++
		if Closed(line.Text) {
			continue
		}
		widths = append(widths, Width(line.Text, widestWrap))
		dangling = dangling || endsInLink(line.Text)
		if Continues(next.Text) {
			broken++
			leastReach = min(leastReach, reach(line, next))
		}
	}
	if len(widths) == 0 {
		return 0
	}
	slices.Sort(widths)
	width := widths[len(widths)*9/10] // a long address may overrun the margin
	ragged := width * raggedPercent / 100
	short, _ := slices.BinarySearch(widths, ragged)
	full := len(widths) - short
	written, overlong := 0, 0
	for _, line := range lines {
		if line.Text != "" {
			written++
		}
		if !Within(line.Text, width+width/3) {
			overlong++
		}
	}
	switch {
	case width > widestWrap || overlong*5 > written:
		return 0
	case broken > 0 && leastReach > width: // greedy wrapping, so the margin is exact
		return width
	case broken > 0, 2*full >= followed && (full > 1 || dangling) && width >= narrowestWrap, followed == 1 && width >= evidentWrap:
		return ragged
	}
	return 0
}

// endsInLink reports whether s ends in a short word in lower case, such as
// "of" or "der", which a headline seldom does.
func endsInLink(s string) bool {
	last := s[strings.LastIndexByte(s, ' ')+1:]
	return Continues(last) && (len(last) <= 2 || slices.Contains([]string{"the", "and", "for", "from", "with", "that", "der", "des", "les", "del", "los"}, last))
}

// Join makes one paragraph of wrapped lines.
func Join(lines []Block) string {
	if len(lines) == 1 {
		return lines[0].Text
	}
	size := 0
	for _, line := range lines {
		size += len(line.Text) + 1
	}
	var b strings.Builder
	b.Grow(size)
	for _, line := range lines {
		if b.Len() > 0 && line.Text != "" && spaceBetween(b.String(), line.Text) {
			b.WriteByte(' ')
		}
		b.WriteString(line.Text)
	}
	return b.String()
}

func spaceBetween(before, after string) bool {
	last, n := utf8.DecodeLastRuneInString(before)
	if last == '-' || last == '\u00ad' {
		letter, _ := utf8.DecodeLastRuneInString(before[:len(before)-n])
		return !unicode.IsLetter(letter) && !unicode.IsDigit(letter)
	}
	return !unspaced(last) || !unspaced(lang.FirstRune(after))
}
