package brief

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"time"
	"unicode"

	"msum.example/msum/internal/compare/claims"
	"msum.example/msum/internal/grader"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/internal/text/standalone"
	"msum.example/msum/stages"
)

// sameNews is the most days between two reports of one day's news.
const sameNews, secondsInDay = 1, 24 * 60 * 60

// A pool holds the sentences that a summary may be made of, in the order of their events.
type pool struct {
	set      *stages.Set
	lines    []*line
	judge    *standalone.Judge
	claims   *claims.Index
	known    *claims.Known // nil if nothing is.
	concepts *conceptIndex
	// leastOutdated is the chance from which a line gives way to a later one, if not the usual.
	leastOutdated float32
	// lastDay is that of the latest report.
	lastDay string
	words   *lexicon.Words
	// vocabularies holds the terms of the reports that were asked about.
	vocabularies map[int]bitset
}

// A line is a sentence in a pool.
type line struct {
	stages.Grade
	position int
	// opens holds for the first sentence of a report's news.
	opens bool
	// day is that of the event that it tells, or else of its report.
	day string
	// written is the day of its report, as a number. It is dated if its main clause has a past day or year in figures.
	written int
	dated   bool
	// echoes lists the lines that may tell the same, with the chance that they do.
	echoes []echo
	// repeats lists those whose claims were found to repeat its own.
	repeats []*line
	// forms is filled when first asked for.
	forms []*form
}

// newPool takes the eligible sentences that have grades.
func newPool(set *stages.Set, grades *stages.Grades) *pool {
	words := lexicon.NewWords(set)
	p := &pool{set: set, words: words, vocabularies: map[int]bitset{}, judge: standalone.NewJudge(words), claims: claims.New(set), concepts: newConceptIndex(set)}
	for i := range set.Documents {
		p.lastDay = max(p.lastDay, set.Documents[i].DayText())
	}
	places := grader.Places(set)
	bySentence := make(map[int32]*line, len(grades.Lines))
	for _, grade := range grades.Lines {
		if set.IsEligible(grade.Sentence) {
			l := p.newLine(grade)
			l.opens = places[l.Sentence] == 0
			p.lines, bySentence[int32(grade.Sentence)] = append(p.lines, l), l
		}
	}
	slices.SortFunc(p.lines, p.inEventOrder)
	for position, l := range p.lines {
		l.position = position
	}
	for edge, chance := range grades.Repeats.Weight {
		if a, b := bySentence[grades.Repeats.A[edge]], bySentence[grades.Repeats.B[edge]]; a != nil && b != nil {
			a.echoes, b.echoes = append(a.echoes, echo{position: b.position, chance: chance}), append(b.echoes, echo{position: a.position, chance: chance})
		}
	}
	return p
}

func (p *pool) newLine(grade stages.Grade) *line {
	l := &line{Grade: grade}
	report := p.report(l)
	if day, ok := report.Day(); ok {
		l.written = int(day.Unix() / secondsInDay)
	}
	l.day = report.DayText()
	isPast := func(date stages.Date) bool { return report.Date == "" || date.From <= report.DayText() }
	inFigures := func(date stages.Date) bool {
		return strings.ContainsFunc(report.Text[date.Start:date.End], unicode.IsDigit)
	}
	if date, ok := mainDate(p.words, l.Sentence, func(date stages.Date) bool { return date.From == date.To }); ok && isPast(date) {
		// A weekday that would be five or six days back may as well be one of the next two.
		const surelyBack = 4
		if day, err := time.Parse(time.DateOnly, date.From); err != nil || inFigures(date) || l.written-int(day.Unix()/secondsInDay) <= surelyBack {
			l.day = date.From
		}
	}
	date, ok := mainDate(p.words, l.Sentence, inFigures)
	l.dated = ok && isPast(date)
	return l
}

// vocabulary returns the terms of a report.
func (p *pool) vocabulary(document int) bitset {
	if p.vocabularies[document] == nil {
		terms, all := p.set.Terms, newBitset(len(p.set.Terms.Stems))
		from := sort.Search(len(p.set.Sentences), func(i int) bool { return p.set.Sentences[i].Document >= document })
		to := sort.Search(len(p.set.Sentences), func(i int) bool { return p.set.Sentences[i].Document > document })
		for _, term := range terms.IDs[terms.First[from]:terms.First[to]] {
			all.add(int(term))
		}
		p.vocabularies[document] = all
	}
	return p.vocabularies[document]
}

// clauseOpeners are words such as "after" and "who", beyond which a date is that of another event.
var clauseOpeners = lexicon.NewScheme[uint64]("word.subordinators+word.relatives+word.complementizers+word.temporals")

// mainDate returns the first date of a sentence that fits, if it is that of its main clause.
func mainDate(words *lexicon.Words, sentence int, fits func(stages.Date) bool) (date stages.Date, ok bool) {
	dates := words.Set.DatesOf(sentence)
	at := slices.IndexFunc(dates, fits)
	if at < 0 {
		return date, false
	}
	word := words.First(sentence)
	for ; word.Exists() && word.Span().Start < dates[at].Start; word = word.Next() {
		if clauseOpeners.Is(word, 1) {
			return date, false
		}
	}
	describes := word.Previous().Is(lexicon.Definite|lexicon.Indefinite|lexicon.Possessive) || word.Is(lexicon.Possessive) // "the Sept. 2 crash"
	return dates[at], !describes
}

// inEventOrder compares lines by the day of the event, then of the report, then by their place.
func (p *pool) inEventOrder(a, b *line) int {
	const undated = "9" // After every day.
	byPlace := cmp.Compare(a.Sentence, b.Sentence)
	if len(p.set.Documents) == 1 { // One writer's order is the best one.
		return byPlace
	}
	return cmp.Or(cmp.Compare(cmp.Or(a.day, undated), cmp.Or(b.day, undated)), p.report(a).CompareDate(p.report(b)), byPlace)
}

func (p *pool) report(l *line) *stages.Document {
	return &p.set.Documents[p.set.Sentences[l.Sentence].Document]
}
