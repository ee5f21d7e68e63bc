package grader

import (
	"strings"
	"unicode"

	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/internal/text/standalone"
	"msum.example/msum/stages"
)

// lookBack is how many sentences before a line may have introduced what it mentions.
const lookBack = 12

// A line is a sentence as it would be printed, and what was measured of it.
type line struct {
	*evidence
	sentence int
	text     string
	report   *report
	place    float32
	vector   []float32

	first        lexicon.Word
	words, stops float32
	// classes joins those of the words outside quotations.
	classes lexicon.Class
	// shouts holds if it has a common word in capitals, as a page's buttons have, and strays if that is no acronym.
	shouts, strays   bool
	modal, auxiliary bool
	quoted, numbers  float32
	content          []content
	// weight is that of all its content, and chance the sum of their chances.
	weight, chance float32

	standalone.Verdict
	mentions []standalone.Mention
	echo
}

// A content is a distinct content word of a line.
type content struct {
	term int32
	// weight rises with its rarity, and chance is that of a summary's using it.
	weight, chance float32
	// A name has a capital, and a lone one no other beside it.
	name, lone bool
	// given holds if its report has just used it, and previous if the very sentence before has.
	given, previous bool
}

// helpers are verbs such as "will" and "has". They are among the words below the rarity commonWord.
var helpers = lexicon.NewScheme[uint64]("word.modals", "word.auxiliaries")

const modal, commonWord = 1, 0.5

func (e *evidence) read(sentence int) *line {
	set, form := e.set, stages.Line{Sentence: sentence, Spans: e.judge.Forms(sentence)[0]}
	kept := set.AppendWords(make([]int32, 0, len(set.Terms.Of(sentence))), sentence, set.SpansOf(form))
	l := &line{
		evidence: e, sentence: sentence, text: set.Spell(form), report: e.reportOf(sentence), place: float32(e.places[sentence]),
		vector: e.meaningOf(sentence), first: e.lexicon.First(sentence), words: float32(len(kept)), content: make([]content, 0, len(kept)),
		Verdict: e.judge.Judge(sentence, kept), mentions: e.judge.Mentions(sentence, kept),
	}
	for at, number := range kept {
		word := e.lexicon.At(sentence, number)
		if at == 0 {
			l.first = word
		}
		l.count(word)
	}
	l.markGiven()
	l.echo = l.listen()
	return l
}

func (l *line) count(word lexicon.Word) {
	if word.Is(lexicon.Quoted) {
		l.quoted++
	} else {
		l.classes |= word.Class()
		if word.IsCapital() && isShouted(word) {
			const unlikely = 0.1
			l.shouts, l.strays = true, l.strays || word.IsStop() || word == l.first && l.chanceOf(word.Term()) < unlikely
		}
		if word.Rarity() < commonWord {
			helper := helpers.Of(word.Lexicon().Language, word.Text())
			l.modal, l.auxiliary = l.modal || helper&modal != 0, l.auxiliary || helper != 0
		}
	}
	l.numbers += flag(word.Is(lexicon.Digits | lexicon.Numeral))
	l.stops += flag(word.IsStop())
	if word.IsStop() || word.Is(lexicon.Reporting|lexicon.Day) || l.find(word.Term()) != nil {
		return
	}
	const leastWeight = 0.2 // Even the commonest content word says something.
	c := content{term: word.Term(), weight: leastWeight + word.Rarity(), chance: l.chanceOf(word.Term()), name: word.IsCapital()}
	c.lone = c.name && !word.Previous().IsCapital() && !word.Next().IsCapital()
	l.content, l.weight, l.chance = append(l.content, c), l.weight+c.weight, l.chance+c.chance
}

func isShouted(word lexicon.Word) bool {
	const longestAcronym = 3
	text := word.Text()
	return len(text) > longestAcronym && (word.IsStop() || word.Rarity() < commonWord) && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsUpper(r) })
}

func (l *line) find(term int32) *content {
	for i := range l.content {
		if l.content[i].term == term {
			return &l.content[i]
		}
	}
	return nil
}

// earlier returns the last few sentences before the line in its report.
func (l *line) earlier() []int {
	place := min(int(l.place), len(l.report.news))
	return l.report.news[max(0, place-lookBack):place]
}

func (l *line) markGiven() {
	earlier := l.earlier()
	for at, sentence := range earlier {
		for _, term := range l.set.Terms.Of(sentence) {
			l.lastUse[term] = use{int32(l.sentence) + 1, at == len(earlier)-1}
		}
	}
	for i := range l.content {
		c := &l.content[i]
		c.given = l.lastUse[c.term].by == int32(l.sentence)+1
		c.previous = c.given && l.lastUse[c.term].previous
	}
}

// mean averages something over the content words.
func (l *line) mean(of func(content) float32) float32 {
	var sum float32
	for _, c := range l.content {
		sum += of(c)
	}
	return ratio(sum, float32(len(l.content)))
}

// most returns the greatest of something over the content words.
func (l *line) most(of func(content) float32) (greatest float32) {
	for _, c := range l.content {
		greatest = max(greatest, of(c))
	}
	return greatest
}

// obscureNeeds sums how unlikely a lead is to supply each phrase such as "the
// deal", or each of those that the report has introduced.
func (l *line) obscureNeeds(onlyGiven bool) (sum float32) {
	for _, need := range l.Needs {
		var likeliest float32
		for _, term := range need.Terms {
			likeliest = max(likeliest, l.chanceOf(term))
		}
		if need.Given || !onlyGiven {
			sum += 1 - likeliest
		}
	}
	return sum
}

// surname reports whether the line names someone by surname alone, among
// those whose name can or cannot be completed, and how obscure the least known is.
func (l *line) surname(completed bool) (has, obscure float32) {
	for _, m := range l.mentions {
		if !m.Full && completed == (m.Missing.End > 0) {
			has, obscure = 1, max(obscure, 1-l.chanceOf(m.Person))
		}
	}
	return has, obscure
}

// dated reports whether the line names a later time than its report's day, and a period before it.
func (l *line) dated() (future, bygone bool) {
	today := l.first.Document().DayText()
	for _, date := range l.set.DatesOf(l.sentence) {
		future, bygone = future || today != "" && date.From > today, bygone || date.From != date.To && date.To < today
	}
	return future, bygone
}
