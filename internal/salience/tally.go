package salience

import (
	"slices"
	"sync"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/stages"

	"msum.example/msum/internal/base/fresh"
)

// A tally is what the witnesses say of one word or pair of words.
type tally struct {
	// Sums over its uses. A word is marked by a capital, and a pair by punctuation within it.
	count, marked, bestRelevant float32
	// reordered counts the times that a translation has a pair's words close together in another way.
	reordered float32
	setting
	// Sums over the documents that have it, each at its first use.
	last                               int32 // One more than the last of them.
	documents, leads, place            float32
	typical, recent, extreme, original float32
	// How many headlines, known documents and queries have it.
	headlines, known, asked float32
}

// spareTallies spares each set the largest of its allocations.
var spareTallies = sync.Pool{New: func() any { return new([]tally) }}

func zeroed(scratch *[]tally, n int) []tally {
	if cap(*scratch) < n {
		*scratch = fresh.Table[tally](max(n, usualLimit*poolRatio))
	} else {
		clear((*scratch)[:n])
	}
	return (*scratch)[:n]
}

func (e *evidence) add(t *tally, w *witness) {
	t.count++
	t.central += w.central
	t.relevant += w.relevant
	t.short += w.short
	t.density += w.density
	t.quoting += w.quoting
	t.personal += w.personal
	t.reporting += w.reporting
	if w.relevant > t.bestRelevant {
		t.bestRelevant = w.relevant
	}
	if t.last == w.document+1 {
		return
	}
	r := &e.reports[w.document]
	t.last = w.document + 1
	t.documents++
	t.place += w.place
	t.typical += r.typical
	t.recent += r.recent
	t.extreme += r.recent * r.recent
	t.original += r.original
	if w.place == 1 {
		t.leads++
	}
}

func (e *evidence) tallyWords(scratch *[]tally) []tally {
	set := e.set
	words := zeroed(scratch, len(set.Terms.Stems))
	for i := range e.witnesses {
		w := &e.witnesses[i]
		text, starts := set.Documents[w.document].Text, set.Words.Start[set.Words.First[w.sentence]:]
		for at, term := range set.Terms.Of(int(w.sentence)) {
			e.add(&words[term], w)
			if at > 0 && isCapital(text[starts[at]:]) {
				words[term].marked++
			}
		}
	}
	for term, documents := range e.outside.known {
		words[term].known = documents
	}
	for term, asked := range e.outside.asked {
		words[term].asked = asked
	}
	for _, headline := range e.outside.headlines {
		for at, term := range headline {
			if term != unknownTerm && !slices.Contains(headline[:at], term) {
				words[term].headlines++
			}
		}
	}
	return words
}

func isCapital(text string) bool {
	if c := text[0]; c < utf8.RuneSelf {
		return 'A' <= c && c <= 'Z'
	}
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}

// tallyPairs counts, over all witnesses, the pairs that are in the table.
func (e *evidence) tallyPairs(scratch *[]tally, table *pairTable) []tally {
	set := e.set
	pairs := zeroed(scratch, len(table.left))
	for i := range e.witnesses {
		w := &e.witnesses[i]
		terms, word := set.Terms.Of(int(w.sentence)), set.Words.First[w.sentence]
		for at := 1; at < len(terms); at, word = at+1, word+1 {
			if pair := table.find(terms[at-1], terms[at]); pair >= 0 {
				e.add(&pairs[pair], w)
				if set.Words.Start[word+1]-set.Words.End[word] > 1 {
					pairs[pair].marked++
				}
			}
		}
		if e.reports[w.document].original == 0 {
			eachReordered(set.Terms, terms, table, func(pair int) { pairs[pair].reordered++ })
		}
	}
	mark := int32(0)
	eachOnce := func(terms []int32, visit func(*tally)) {
		mark-- // Below the marks of documents.
		for at := 1; at < len(terms); at++ {
			if pair := table.find(terms[at-1], terms[at]); pair >= 0 && pairs[pair].last != mark {
				pairs[pair].last = mark
				visit(&pairs[pair])
			}
		}
	}
	for _, headline := range e.outside.headlines {
		eachOnce(headline, func(t *tally) { t.headlines++ })
	}
	for _, document := range e.outside.knownText {
		eachOnce(document, func(t *tally) { t.known++ })
	}
	eachOnce(e.outside.query, func(t *tally) { t.asked = 1 })
	return pairs
}

// eachReordered visits the pairs whose words a sentence has within three of
// each other, but not as the pair: a translator writes "toll of death".
func eachReordered(all *stages.Terms, terms []int32, table *pairTable, visit func(pair int)) {
	const reach = 3
	for at, term := range terms {
		for back := 1; back <= min(at, reach) && !all.Stop[term]; back++ {
			other := terms[at-back]
			if all.Stop[other] {
				continue
			}
			if pair := table.find(term, other); pair >= 0 {
				visit(pair)
			}
			if pair := table.find(other, term); pair >= 0 && back > 1 {
				visit(pair)
			}
		}
	}
}
