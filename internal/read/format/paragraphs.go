package format

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html/atom"

	"msum.example/msum/internal/read/body"
)

// storyRuns returns the runs of the main box from first on, after the
// sentences that stand between a headline and that box: a standfirst or a lead.
func (p *outline) storyRuns(main, first int) []run {
	inMain, onPage := p.shown(main), p.shown(0)
	p.keepMarked(main, inMain)
	var runs []run
	for i := first; i < p.boxes[main].last; i++ {
		r := p.runs[i]
		lead := i < p.boxes[main].first && onPage[r.box] && r.heading == 0 && body.Closed(r.text) && p.boxes[main].first-first <= 3*frontRuns
		cell := (p.boxes[r.box].tag == atom.Td || p.boxes[r.box].tag == atom.Th) && r.worth() < 0
		if inMain[r.box] && !cell && !p.isPointer(r) || lead && !r.isLink() || inMain[r.box] && i == first && r.heading != 0 {
			runs = append(runs, r)
		}
	}
	// Labels and headings whose lists were left out trail behind the story.
	end := len(runs)
	for end > 0 && p.trails(runs[:end]) {
		end--
	}
	if end == 0 {
		return runs
	}
	return runs[:end]
}

// trails reports whether the last of some runs is no paragraph of the story.
func (p *outline) trails(runs []run) bool {
	last := runs[len(runs)-1]
	beside := len(runs) > 1 && p.boxes[runs[len(runs)-2].box].parent == p.boxes[last.box].parent
	return p.boxes[last.box].tag != atom.Li && (strings.HasSuffix(last.text, ":") || last.worth() <= 0 && (!beside || !p.isSentence(last)))
}

// isSentence reports whether a run is a paragraph that may state something, with a full stop or without.
func (p *outline) isSentence(r run) bool {
	const fewestWords, fewestColumns = 5, 24
	spaces := strings.Count(r.text, " ")
	return p.boxes[r.box].tag == atom.P && r.heading == 0 && !r.bold && !body.Within(r.text, fewestColumns) &&
		(spaces+1 >= fewestWords || body.Width(r.text, len(r.text)) < len(r.text)-spaces-fewestColumns/2) && !isTitleCase(r.text)
}

func isTitleCase(s string) bool {
	const shortWord = len("with")
	for word := range strings.FieldsSeq(s) {
		if len(word) > shortWord && !unicode.IsUpper([]rune(word)[0]) {
			return false
		}
	}
	return true
}

// isPointer reports whether a run leads to another page. A paragraph of the
// report may be a link from end to end too, but is a sentence with a full stop.
func (p *outline) isPointer(r run) bool {
	stated := strings.TrimRight(r.text, `"'”’»)`)
	return r.isLink() && (!p.isSentence(r) || !isWhole(stated) || strings.HasSuffix(stated, "?") ||
		strings.Contains(r.text[:min(len(r.text), len("Related coverage:"))], ":"))
}

// isWhole reports whether a text ends as a sentence does, and does not trail off in dots.
func isWhole(s string) bool {
	return body.Closed(s) && !strings.HasSuffix(s, "…") && !strings.HasSuffix(s, "..")
}

// paragraphs returns the paragraphs of some runs, which line breaks may divide.
func (p *outline) paragraphs(runs []run, o *Options) (blocks []body.Block) {
	for _, r := range withQuotes(runs) {
		if r.heading != 0 || !strings.Contains(r.text, "\n") {
			blocks = append(blocks, body.Block{Text: r.text, Heading: r.heading != 0, Sentence: body.Open(r.text) && p.isSentence(r)})
		} else {
			blocks = append(blocks, o.unwrap(body.Lines(r.text))...)
		}
	}
	return blocks
}

// withQuotes gives block quotations the marks that their layout stands for.
// Where no sentence stands outside them, they only indent.
func withQuotes(runs []run) []run {
	if !slices.ContainsFunc(runs, func(r run) bool { return r.quoted }) ||
		!slices.ContainsFunc(runs, func(r run) bool { return !r.quoted && r.heading == 0 && !body.Open(r.text) }) {
		return runs
	}
	runs = slices.Clone(runs)
	inner := strings.NewReplacer("“", "‘", "”", "’", `"`, "'")
	for i, r := range runs {
		if first, _ := utf8.DecodeRuneInString(r.text); r.quoted && r.heading == 0 && !strings.ContainsRune("\"'“”„‘«»「—–", first) {
			runs[i].text = "“" + inner.Replace(strings.ReplaceAll(r.text, "\n", " ")) + "”"
		}
	}
	return runs
}
