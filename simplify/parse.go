package simplify

import (
	"slices"
	"strings"
	"sync"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/quotes"
	"msum.example/msum/internal/text/wordlist"
)

// parsed is a sentence as tokens, in segments between its marks, with the cuts found so far.
type parsed struct {
	text     string
	language *lang.Language
	list     *wordlist.List[class, struct{}]
	words    []lang.Range
	read     int     // how many of the words are in tokens
	tokens   []token // without the final stop
	brackets []bracket
	segments []segment
	// end is the final stop, or an empty token where there is none.
	end token
	// strict asks for no cut rather than a probable one.
	strict bool
	cuts   []Cut
}

// A segment is the tokens from one comma, or stronger mark, up to the next.
type segment struct {
	from, to int
	// owed counts the subjects that still wait for their verb at its end.
	owed int
	// intro marks an adverbial before the subject: "In May," or "When it fell,".
	intro bool
	// unfinished marks an intro that has opened a clause and not reached its verb: "While Renn,".
	unfinished bool
	// inserted marks a segment that interrupts a clause and has none of its verbs.
	inserted bool
	// participial marks one like "backed by tanks" or "based in Elden".
	participial bool
	// said means that a main verb has come by its end.
	said bool
}

// spare holds the buffers of sentences that are done.
var spare = sync.Pool{New: func() any { return new(parsed) }}

// findIn parses a sentence and returns the cuts that find records, in order.
func findIn(s Sentence, find func(*parsed)) []Cut {
	p := spare.Get().(*parsed)
	*p = parsed{
		text: s.Text, language: lang.Get(s.Language), list: wordClasses(s.Language),
		words: p.words[:0], tokens: p.tokens[:0], brackets: p.brackets[:0], segments: p.segments[:0],
	}
	if p.parse(s) {
		find(p)
	}
	cuts := p.cuts
	p.text = "" // It would keep the whole document in memory.
	spare.Put(p)
	slices.SortStableFunc(cuts, byPosition)
	return slices.CompactFunc(cuts, func(a, b Cut) bool { return a.Range == b.Range })
}

// parse reports false for a sentence that is to be left whole.
func (p *parsed) parse(s Sentence) bool {
	if len(s.Text) > maxSentenceBytes {
		return false
	}
	if p.words = p.language.AppendWords(p.words, s.Text); !p.tokenize(quotationAfter(s.Before)) {
		return false
	}
	p.end = token{Range: Range{len(s.Text), len(s.Text)}}
	for n := len(p.tokens) - 1; n >= 0 && p.tokens[n].mark != word; n-- {
		p.end, p.tokens = p.tokens[n], p.tokens[:n]
	}
	if len(p.tokens) == 0 || p.tokens[0].mark != word {
		return false
	}
	// "Ahmed Renn" and "Beijing said" open with a name, for all its suffix.
	if p.is(0, gerund|past) && p.is(1, capital|auxiliary|tensed) {
		p.tokens[0].class = p.tokens[0].class&quoted | capital
	}
	p.applyTags(s.Tags)
	p.markFinite()
	p.split()
	return true
}

// quotationAfter returns the quotations that the last paragraph of text leaves open.
func quotationAfter(text string) (open quotes.Tracker) {
	const reach = 2000 // bytes, which keeps the work linear in a text with no paragraphs
	text = text[max(0, len(text)-reach):]
	open.Pass(text, strings.LastIndexByte(text, '\n')+1, len(text))
	return open
}

// is reports whether there is a token i and it has one of some classes.
func (p *parsed) is(i int, c class) bool {
	return uint(i) < uint(len(p.tokens)) && p.tokens[i].class&c != 0
}

// find returns the first token from one up to another that has one of some classes, or to.
func (p *parsed) find(from, to int, c class) int {
	for i := from; i < to; i++ {
		if p.is(i, c) {
			return i
		}
	}
	return to
}

func (p *parsed) has(from, to int, c class) bool { return p.find(from, to, c) < to }

// at returns token i, or the sentence's end.
func (p *parsed) at(i int) token {
	if i < len(p.tokens) {
		return p.tokens[i]
	}
	return p.end
}

// isBreak reports whether i is a mark, or outside the sentence.
func (p *parsed) isBreak(i int) bool {
	return uint(i) >= uint(len(p.tokens)) || p.tokens[i].mark != word
}

func (p *parsed) spelling(i int) string { return p.text[p.at(i).Start:p.at(i).End] }

// followsComma reports whether a segment has words, after a comma that is not in a quotation.
func (p *parsed) followsComma(g segment) bool {
	return g.from > 0 && g.from < g.to && p.tokens[g.from-1].mark == comma && !p.is(g.from-1, quoted)
}

// segmentOf returns the segment that holds token i.
func (p *parsed) segmentOf(i int) int {
	k := 0
	for p.segments[k].to < i {
		k++
	}
	return k
}
