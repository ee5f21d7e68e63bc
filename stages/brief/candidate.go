package brief

import (
	"slices"
	"strings"
	"unicode"

	"msum.example/msum/internal/compare/figures"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
	"msum.example/msum/stages/internal/standalone"
)

const (
	// wordWeight is what a word counts for, where a pair counts 1. More raises ROUGE-1 and lowers ROUGE-2.
	wordWeight = 0.25
	// A person's summary that uses a concept with chance p uses it again with
	// about p², of which each further use earns repeatShare.
	repeatShare = 0.4
	// lineCost keeps out a last short line that only fills the room.
	lineCost = 0.3
	// shortLine is the fewest words of a line that says something of its own.
	shortLine = 6
	// A line is on topic if it has a word with onTopic of the greatest chance.
	onTopic = 0.4

	// A line keeps these shares of its worth if it
	translatedShare = 0.9  // is a machine translation;
	datedShare      = 0.97 // has a "Monday" or "last week" that cannot be cut.
)

// A candidate is one form of a sentence.
type candidate struct {
	sentence int
	// tells is the sentence, or the outdated opening of a report that it retells.
	tells int
	spans []stages.Span // None for the whole sentence.
	// fullest marks the form that has lost nothing but connectives and weekdays.
	fullest bool
	words   int
	cost    int // In the limit's unit, with the break after it.

	// concepts are earned by the first line that has them; own is earned anyway.
	concepts []int32
	own      float32
	worth    float32 // What it earns as the only line.

	verdict  standalone.Verdict
	mentions []standalone.Mention
	unnamed  []int32
	gist     gist
	// differ lists what other reports give for its figures, and outdated holds if a later one does.
	differ   []stages.Figure
	outdated bool
	// usable means that the search may take it. Any other is a last resort.
	usable bool
	// day is that of the event that it tells, or else of its report.
	day string
}

// A poolBuilder makes the candidates of a set.
type poolBuilder struct {
	*pool
	words    *lexicon.Words
	judge    *standalone.Judge
	figures  *figures.Index
	concepts *conceptIndex
	// mixed holds if the set has English reports to prefer to translations.
	mixed      bool
	leastTopic float32
	terms      arena

	// Of the sentence and the form in hand.
	rivals   []figures.Rival
	compared bool
	kept     []int32
	line     int32
	lastLine []int32 // The last line that had each term.
}

func (b *poolBuilder) addSentence(sentence int) {
	forms := []stages.Form{nil}
	if b.set.Forms != nil && len(b.set.Forms[sentence]) > 0 {
		if forms = b.set.Forms[sentence]; !b.cutsPointer(sentence, forms[0]) {
			forms = append([]stages.Form{nil}, forms...)
		}
	}
	b.rivals, b.compared = nil, false
	for i, form := range forms {
		b.addForm(stages.Line{Sentence: sentence, Spans: form}, i == 0)
	}
}

// cutsPointer reports whether a form has dropped a connective or a bare
// weekday, and so is to be printed in place of the whole sentence.
func (b *poolBuilder) cutsPointer(sentence int, form stages.Form) bool {
	b.kept = b.set.AppendWords(b.kept[:0], sentence, form)
	for word := b.words.First(sentence); word.Exists(); word = word.Next() {
		if word.Is(lexicon.Day|lexicon.Residue|lexicon.Opener) && !slices.Contains(b.kept, word.Number) {
			return true
		}
	}
	return false
}

func (b *poolBuilder) addForm(line stages.Line, fullest bool) {
	set, sentence, limit := b.set, line.Sentence, b.set.Request.Limit
	spans := set.SpansOf(line)
	if b.kept = set.AppendWords(b.kept[:0], sentence, spans); len(b.kept) == 0 {
		return
	}
	verdict := b.judge.Judge(sentence, b.kept)
	if verdict.Fault != standalone.NoFault && b.choosy {
		b.faults[sentence] = verdict.Fault
		return
	}
	length := limit.Measure(set.Spell(line))
	if length > limit.Size {
		b.tooLong = b.tooLong || verdict.Fault == standalone.NoFault
		return
	}
	c := candidate{
		sentence: sentence, tells: sentence, spans: line.Spans, fullest: fullest, words: len(b.kept), cost: length + limit.Gap(), day: dayOf(set, sentence),
		verdict: verdict, mentions: b.judge.Mentions(sentence, b.kept), gist: b.newGist(sentence),
	}
	for _, mention := range c.mentions {
		if !mention.Full && mention.Missing == (stages.Span{}) { // Only an earlier line can say who this is.
			c.unnamed = append(c.unnamed, mention.Person)
		}
	}
	if !b.compared {
		b.rivals, b.compared = b.figures.Rivals(sentence), true
	}
	for _, rival := range b.rivals {
		if slices.ContainsFunc(spans, func(span stages.Span) bool { return span.Start <= rival.Own.Start && rival.Own.End <= span.End }) {
			if c.outdated = c.outdated || rival.Later; !slices.Contains(c.differ, rival.Figure) {
				c.differ = append(c.differ, rival.Figure)
			}
		}
	}
	var likeliest float32
	for _, term := range c.gist.terms {
		likeliest = max(likeliest, set.Concepts.Terms[term])
	}
	isKeyword := likeliest > 1
	c.usable = verdict.Fault == standalone.NoFault && !c.outdated && likeliest >= b.leastTopic && (c.words >= shortLine || isKeyword || b.opens(sentence) && fullest)
	b.appraise(&c)
	b.candidates = append(b.candidates, c)
}

// appraise finds the concepts of the form in hand, and what it is worth.
func (b *poolBuilder) appraise(c *candidate) {
	ids, x := b.set.Terms.IDs, b.concepts
	c.concepts = b.terms.take(2 * len(b.kept))
	earn := func(concept int32, chance, weight float32) {
		if c.own += repeatShare * min(chance, 1) * weight; x.firstInLine(concept, b.line) {
			c.concepts, c.worth = append(c.concepts, concept), c.worth+weight
		}
	}
	for at, word := range b.kept {
		concept := x.word(ids[word])
		earn(concept, b.set.Concepts.Terms[ids[word]], x.weights[concept])
		if at == 0 {
			continue
		}
		if concept, ok := x.pair(ids[b.kept[at-1]], ids[word]); ok {
			earn(concept, x.weights[concept], x.weights[concept])
		}
	}
	c.own += c.worth*(b.shareKept(c)-1) - lineCost
	c.worth += c.own
}

func (b *poolBuilder) shareKept(c *candidate) float32 {
	share := float32(1)
	if b.mixed && b.set.OriginOf(c.sentence) == stages.MT {
		share *= translatedShare
	}
	isRelative := func(date stages.Date) bool { // "last week" has no figure and no name of a month.
		return !strings.ContainsFunc(b.dateText(date)[1:], func(r rune) bool { return unicode.IsDigit(r) || unicode.IsUpper(r) }) && date.From != date.To &&
			strings.Contains(b.dateText(date), " ")
	}
	if c.verdict.Dated || slices.ContainsFunc(b.set.DatesOf(c.sentence), isRelative) {
		share *= datedShare
	}
	return share
}

func (b *poolBuilder) dateText(date stages.Date) string {
	return b.set.Text(stages.Span{Document: b.set.Sentences[date.Sentence].Document, Start: date.Start, End: date.End})
}

// dayOf returns the first day that a sentence names, or else that of its report.
func dayOf(set *stages.Set, sentence int) string {
	for _, date := range set.DatesOf(sentence) {
		if date.From == date.To {
			return date.From
		}
	}
	return set.Documents[set.Sentences[sentence].Document].DayText()
}

// An arena hands out many short lists from few allocations.
type arena []int32

// take returns an empty list with room for n.
func (a *arena) take(n int) []int32 {
	const block = 4096
	if len(*a) < n {
		*a = make([]int32, max(n, block))
	}
	list := (*a)[:0:n]
	*a = (*a)[n:]
	return list
}
