package brief

import (
	"slices"

	"msum.example/msum/stages"
	"msum.example/msum/stages/internal/standalone"
)

const (
	// sameStory is the share of a line's content words that another report must
	// have, for "the study" in that report to be the line's study.
	sameStory = 0.5
	// Less is enough for a noun whose chance reaches central: the set has only one such thing.
	sameStoryIfCentral, central = 0.33, 0.65
)

// A reader is what someone knows who has read some lines of the summary.
type reader struct {
	*pool
	lines  []*candidate
	people []int32
}

func (r *reader) read(c *candidate) {
	r.lines = append(r.lines, c)
	for _, mention := range c.mentions {
		r.people = append(r.people, mention.Person)
	}
}

// follows reports whether the reader knows everything that a line refers to.
func (r *reader) follows(c *candidate) bool {
	for _, person := range c.unnamed {
		if !slices.ContainsFunc(r.lines, func(line *candidate) bool { return slices.Contains(line.gist.terms, person) }) {
			return false
		}
	}
	for _, phrase := range c.verdict.Needs {
		if !slices.ContainsFunc(r.lines, func(line *candidate) bool { return r.introduces(line, phrase, c) }) {
			return false
		}
	}
	return true
}

// introduces reports whether a line has a word of a noun phrase, in the sense that the phrase has in c.
func (r *reader) introduces(line *candidate, phrase []int32, c *candidate) bool {
	terms := r.set.Terms
	if !slices.ContainsFunc(phrase, func(term int32) bool {
		return slices.Contains(line.gist.terms, term) || terms.Stop[term] && slices.Contains(terms.Of(line.sentence), term)
	}) {
		return false
	}
	if !r.choosy {
		return true
	}
	least := float32(sameStory)
	if slices.ContainsFunc(phrase, func(term int32) bool {
		return !terms.Stop[term] && r.set.Concepts.Terms[term] >= central && slices.Contains(line.gist.terms, term)
	}) {
		least = sameStoryIfCentral
	}
	has, shared := r.vocabulary(c.sentence), 0
	for _, term := range line.gist.terms {
		shared += int(has[term/64] >> (term % 64) & 1)
	}
	return float32(shared) >= least*float32(len(line.gist.terms))
}

// lacks reports whether a mention must be completed for this reader.
func (r *reader) lacks(mention standalone.Mention) bool {
	return mention.Missing != stages.Span{} && !slices.Contains(r.people, mention.Person)
}

// cost returns the length of a line with the names that the reader lacks.
func (r *reader) cost(c *candidate) int {
	set := r.set
	cost := c.cost
	for _, mention := range c.mentions {
		if r.lacks(mention) {
			cost += set.Request.Limit.Measure(set.Text(mention.Missing)) + set.Request.Limit.Gap()
		}
	}
	return cost
}

// line returns a candidate as it is printed for this reader.
func (r *reader) line(c *candidate) stages.Line {
	set := r.set
	line := stages.Line{Sentence: c.sentence, Spans: c.spans, Date: c.day, Differ: c.differ}
	for _, mention := range c.mentions {
		if r.lacks(mention) {
			line.Spans = insert(set, set.SpansOf(line), set.Sentences[c.sentence], mention)
		}
	}
	return line
}

// insert splits the span that holds a mention, and puts the rest of the name in between.
func insert(set *stages.Set, spans []stages.Span, sentence stages.Sentence, mention standalone.Mention) []stages.Span {
	at := slices.IndexFunc(spans, func(span stages.Span) bool {
		return span.Document == sentence.Document && span.Start <= mention.At && mention.At <= span.End
	})
	text := set.Documents[sentence.Document].Text
	before, after := spans[at], spans[at]
	before.End, after.Start = mention.At, mention.At
	for before.End > before.Start && text[before.End-1] == ' ' {
		before.End--
	}
	for after.Start < after.End && text[after.Start] == ' ' {
		after.Start++
	}
	pieces := slices.DeleteFunc([]stages.Span{before, mention.Missing, after}, func(span stages.Span) bool { return span.Start == span.End })
	return slices.Concat(spans[:at], pieces, spans[at+1:])
}
