package claims

import (
	"strings"

	"gonum.org/v1/gonum/blas/gonum"

	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/compare/meaning"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

// A Claim is a sentence, or the printed form of one, ready to be compared.
type Claim struct {
	index    *Index
	sentence int
	report   *report
	// words are the content words and the numbers, in order.
	words []word
	// keys stand for their stems. All numbers have the key 0.
	keys    []uint64
	figures []figure
	mainClause
	// cues holds those of all its words, stop words too.
	cues   cue
	vector []float32
	aspect *aspect
}

// A kind says how a word is matched: a plain one by meaning, and the others more strictly.
type kind uint8

const (
	plain kind = iota
	name
	// day is a weekday, or a word such as "yesterday".
	day
	// date is a year, or the day of a month.
	date
	amount
)

type word struct {
	*lexeme
	at     lexicon.Word
	kind   kind
	value  float64
	weight float32
	clause int
	// link is the stop word before it, articles aside, as "by" or "from" is.
	link     string
	linkCues cue
	cues     cue
	// mood holds the cues that govern it, and clauseMood those anywhere in its clause.
	mood, clauseMood cue
	// credit marks the "police said" of a sentence, and aside what is in brackets.
	credit, aside bool
	// firstGoverned marks the word just after a cue, and subordinate those of a clause such as "who ...".
	firstGoverned, subordinate bool
}

// isTitle knows the "President" of "President Renn".
func (w *word) isTitle() bool { return w.at.Is(lexicon.Title) && w.at.Next().IsCapital() }

func (w *word) isVerb() bool {
	return w.kind == plain && (w.cues&finite != 0 || w.linkCues&finite != 0 || w.firstGoverned && w.mood != 0)
}

const (
	// mostWords of a sentence are compared, which bounds the work on run-on text.
	mostWords = 64
	// scope is how many content words a cue such as "not" governs.
	scope = 3
	// A credit or an aside weighs sideWeight of what the same words do elsewhere.
	sideWeight = 0.3
	// nameRarity is that from which a capital that opens a sentence is taken for a name's.
	nameRarity = 0.9
)

// A reading is the state of the pass over a sentence's words.
type reading struct {
	*Claim
	clause, clauseStart    int
	last, mood, clauseMood cue
	governed               int
	link                   string
	linkCues               cue
	aside                  bool
	// reporting is the position of the word after the clause's "said", or -1.
	reporting int
}

// read analyses the words of a sentence that lie within spans.
func (x *Index) read(sentence int, spans []stages.Span) *Claim {
	x.numbers = x.set.AppendWords(x.numbers[:0], sentence, spans)
	r := reading{Claim: &Claim{index: x, sentence: sentence, report: x.reportOf(sentence), words: make([]word, 0, min(2*len(x.numbers)/3+1, mostWords))}, reporting: -1}
	done := x.set.Words.First[sentence] - 1
	for _, number := range x.numbers {
		if number > done && len(r.words) < mostWords {
			r.restoreDay(done+1, number)
			done = r.take(x.words.At(sentence, number)).Number
		}
	}
	r.restoreDay(done+1, x.set.Words.First[sentence+1])
	r.endClause()
	r.keys = make([]uint64, len(r.words))
	for i := range r.words {
		if r.words[i].kind != amount {
			r.keys[i] = r.words[i].hash
		}
	}
	r.findFigures()
	r.findMainClause()
	return r.Claim
}

// restoreDay reads the day in a cut such as "on Monday", which runs from one
// word up to another. A line that does not print its day is still about that day.
func (r *reading) restoreDay(from, to int32) {
	const longestCut = 3
	for number := from; number < to && to-from <= longestCut && len(r.words) < mostWords; number++ {
		if at := r.index.words.At(r.sentence, number); at.Is(lexicon.Day) {
			r.take(at)
		}
	}
}

// take reads a word, or the several words of a number, and returns the last.
func (r *reading) take(at lexicon.Word) (last lexicon.Word) {
	gap, found := at.Before(), cuesOf(at)
	if found&joiner != 0 || gap != " " && strings.ContainsAny(gap, ",;:()—–_،，、；：") {
		r.endClause()
		r.aside = strings.Contains(gap, "(") || r.aside && !strings.Contains(gap, ")")
	}
	r.cues, r.last = r.cues|found, found
	if found&moods != 0 {
		r.mood, r.clauseMood, r.governed = r.mood|found&moods, r.clauseMood|found&moods, 0
	}
	value, last, isNumber := at.Amount()
	switch {
	case isNumber && !isArticle(at, last, value):
		if strings.HasSuffix(gap, " -") || strings.HasSuffix(gap, "−") {
			value = -value
		}
		r.add(at, amount).value = value
		r.figures = append(r.figures, figure{word: len(r.words) - 1, last: last})
		return last
	case at.Is(lexicon.Reporting):
		r.reporting = len(r.words)
	case at.Is(lexicon.Definite | lexicon.Indefinite), found&(denied|rough) != 0:
		r.linkCues |= found & (pro | contra)
	case at.IsStop(), found&(pro|contra) != 0:
		r.link, r.linkCues = r.index.set.Terms.Stems[at.Term()], found|r.linkCues&(joiner|pro|contra|present|perfect)
	default:
		r.add(at, kindOf(at))
	}
	return at
}

// isArticle knows a spelled-out "one" that counts no casualty.
func isArticle(first, last lexicon.Word, value float64) bool {
	return value == 1 && first == last && !first.Is(lexicon.Digits) && (first.Next().Is(lexicon.Restrictor) || tollNear(first, last) == 0)
}

func kindOf(at lexicon.Word) kind {
	switch {
	case at.Is(lexicon.Day):
		return day
	case at.Is(lexicon.Digits): // "13th", "737-MAX"
		return name
	case !at.IsCapital(), at.Is(lexicon.Title):
		return plain
	case !startsAnew(at), at.Rarity() >= nameRarity, at.Next().IsCapital():
		return name
	}
	return plain
}

func (r *reading) add(at lexicon.Word, k kind) *word {
	w := word{
		lexeme: r.index.lexemeOf(at), at: at, kind: k, weight: at.Rarity(), cues: r.last,
		clause: r.clause, link: r.link, linkCues: r.linkCues, mood: r.mood, firstGoverned: r.governed == 0, aside: r.aside,
	}
	if r.last&moods == 0 { // "expected" governs what follows, and uses none of its own scope.
		r.governed++
	}
	if r.governed >= scope {
		r.mood = 0
	}
	r.words, r.link, r.linkCues = append(r.words, w), "", 0
	return &r.words[len(r.words)-1]
}

func (r *reading) endClause() {
	words := r.words[r.clauseStart:]
	if len(words) == 0 {
		return
	}
	// A cue that closes its clause, as a German "nicht" can, governs what is before it.
	if r.mood != 0 && r.governed == 0 {
		last := &words[len(words)-1]
		last.mood, last.firstGoverned = last.mood|r.mood, true
	}
	words[len(words)-1].linkCues |= r.linkCues & (pro | contra) // "Prices went up."
	credited := r.credited()
	for i := range words {
		w := &words[i]
		w.subordinate = r.clause > 0 && words[0].linkCues&joiner != 0
		if w.clauseMood, w.credit = r.clauseMood, i < credited; w.credit || w.aside || w.kind == day {
			w.weight *= sideWeight
		}
	}
	r.clause, r.clauseStart, r.reporting, r.mood, r.clauseMood = r.clause+1, len(r.words), -1, 0, 0
}

// credited returns how many of the clause's first words only say who reported the rest.
func (r *reading) credited() int {
	const longestCredit = 7
	before, all := r.reporting-r.clauseStart, len(r.words)-r.clauseStart
	switch {
	case r.reporting < 0 || before > longestCredit:
		return 0
	case r.clause > 0 && all <= longestCredit && (before == 0 || before == all || r.words[r.reporting].link != "" || r.words[r.reporting].kind == day):
		return all // ", said the mayor" and ", the mayor said in a statement"
	}
	return max(before, 0)
}

// Len returns the number of its content words.
func (c *Claim) Len() int { return len(c.words) }

// meaning returns the unit vector of the claim's words.
func (c *Claim) meaning() []float32 {
	if c.vector == nil {
		c.vector = make([]float32, meaning.Dimensions)
		for i := range c.words {
			w := &c.words[i]
			vector := w.embedded()
			gonum.Implementation{}.Saxpy(len(vector), w.lexeme.weight*(1-(1-sideWeight)*num.Flag(w.credit)), vector, 1, c.vector, 1)
		}
		meaning.Unit(c.vector)
	}
	return c.vector
}

func (c *Claim) cosine(other *Claim) float32 { return meaning.Dot(c.meaning(), other.meaning()) }
