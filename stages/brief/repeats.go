package brief

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

const (
	// Lines are related from this share of the shorter one's content words, and repeat each other from the next.
	relatedShare  = 0.5
	repeatedShare = 0.75
	// Sharing leastPlain plain words also relates lines, if they are plainShare of the shorter one's.
	leastPlain = 3
	plainShare = 0.4
	// A link is two shared words in a row in both lines, and leastLinks are a shared phrase.
	leastLinks = 3
	// topical is the chance from which a word is one that the whole set is about.
	topical = 0.5
)

// A role is what a content word does in a line. Two lines on one event share
// its names, and share its plain words only if they tell the same of it.
type role uint8

const (
	name role = iota
	plain
	// deed is a topical verb in the past tense, such as the "arrested" of a set on an arrest.
	deed
)

// A gist is the content words of a line, in order.
type gist struct {
	terms  []int32
	roles  []role
	plains int
	// dated is the day that the line names with a figure, if any.
	dated string
}

func (b *poolBuilder) newGist(sentence int) gist {
	g := gist{terms: b.terms.take(len(b.kept)), roles: make([]role, 0, len(b.kept))}
	b.line++
	for _, number := range b.kept {
		word := b.words.At(sentence, number)
		if word.IsStop() || b.lastLine[word.Term()] == b.line || word.Is(lexicon.Reporting|lexicon.Day) {
			continue
		}
		b.lastLine[word.Term()] = b.line
		r := roleOf(word, b.set.Concepts.Terms[word.Term()] >= topical)
		if g.terms, g.roles = append(g.terms, word.Term()), append(g.roles, r); r != name {
			g.plains++
		}
	}
	for _, date := range b.set.DatesOf(sentence) {
		if date.From == date.To && strings.ContainsFunc(b.dateText(date), unicode.IsDigit) {
			g.dated = date.From
		}
	}
	return g
}

func roleOf(word lexicon.Word, isTopical bool) role {
	switch first, _ := utf8.DecodeRuneInString(word.Text()); {
	case unicode.IsUpper(first), word.Is(lexicon.Title), isTopical && unicode.Is(unicode.Lo, first): // A script may have no capitals.
		return name
	case isTopical && unicode.IsDigit(first) && !word.Next().Is(lexicon.Numeral): // The "2007" of a set, but not its "3 billion".
		return name
	case isTopical && word.Is(lexicon.PastEnding) && !word.Is(lexicon.Dead|lexicon.Hurt):
		return deed
	}
	return plain
}

// An overlap is how much of one line another repeats.
type overlap int

const (
	distinct overlap = iota
	// related lines have much in common. Both are printed only if there is little else to print.
	related
	// repeated lines tell one fact.
	repeated
)

// A comparer measures candidates against one.
type comparer struct {
	line  *candidate
	place []int32 // One more than each term's position in line, or 0.
}

func (c *comparer) against(line *candidate) {
	if c.line != nil {
		for _, term := range c.line.gist.terms {
			c.place[term] = 0
		}
	}
	c.line = line
	for at, term := range line.gist.terms {
		c.place[term] = int32(at) + 1
	}
}

func (c *comparer) overlap(other *candidate) overlap {
	if other.sentence == c.line.sentence {
		return repeated
	}
	a, b := &c.line.gist, &other.gist
	var shared, plains, deeds, links int
	previous := int32(0)
	for at, term := range b.terms {
		place := c.place[term]
		if place > 0 {
			shared++
			if b.roles[at] != name {
				plains++
			}
			if b.roles[at] == deed && a.roles[place-1] == deed {
				deeds++
			}
			if previous > 0 && place == previous+1 && (b.roles[at] != name || b.roles[at-1] != name) {
				links++
			}
		}
		previous = place
	}
	share, fewestPlain := float32(shared)/float32(max(1, min(len(a.terms), len(b.terms)))), min(a.plains, b.plains)
	switch {
	case share >= repeatedShare && (plains > 0 || fewestPlain == 0) && (deeds > 0 || links > 1 || 2*shared > max(len(a.terms), len(b.terms))):
		return repeated // Unless the longer line only refers to the event of the shorter.
	case share >= plainShare && links >= leastLinks:
		return repeated
	case share >= relatedShare && plains >= leastPlain-1, links >= leastLinks, plains >= leastPlain && float32(plains) >= plainShare*float32(fewestPlain):
		return related
	case shared > 1 && deeds > 0, a.dated != "" && a.dated == b.dated && plains > 0:
		return related
	}
	return distinct
}

// outdateRewordings stands in for the comparison of figures in a language whose
// number words are not listed: of two lines that differ only in a word or two,
// the one from the earlier report is taken to be out of date.
func (b *poolBuilder) outdateRewordings() {
	const mostCandidates, leastDice = 400, 0.55
	if len(b.candidates) == 0 || len(b.candidates) > mostCandidates || b.words.Lexicon(b.candidates[0].sentence).Has(lexicon.Numeral) {
		return
	}
	compare := comparer{place: make([]int32, len(b.set.Terms.Stems))}
	report := func(c *candidate) *stages.Document { return &b.set.Documents[b.set.Sentences[c.sentence].Document] }
	for i := range b.candidates {
		c := &b.candidates[i]
		compare.against(c)
		for j := range b.candidates {
			later, shared := &b.candidates[j], 0
			for _, term := range later.gist.terms {
				shared += int(min(1, compare.place[term]))
			}
			if later.usable && shared < len(later.gist.terms) && 2*float32(shared) >= leastDice*float32(len(c.gist.terms)+len(later.gist.terms)) &&
				report(later).Date != "" && report(c).CompareDate(report(later)) < 0 {
				c.outdated, c.usable = true, false
			}
		}
	}
}

// besides counts the terms that another line lacks.
func (g *gist) besides(other *gist) (count int) {
	for _, term := range g.terms {
		if !slices.Contains(other.terms, term) {
			count++
		}
	}
	return count
}
