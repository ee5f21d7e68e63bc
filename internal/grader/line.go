package grader

import (
	"msum.example/msum/internal/base/num"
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
	// weekday holds if its whole sentence names one.
	weekday bool
	// cues joins their cues, those that tell of the subject only if they come early.
	cues cue
	// An early word is in the past tense, or is a noun such as "the move" that nothing explains.
	earlyPast, referent bool
	quoted, numbers     float32
	content             []content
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

// A cue is a word class that only the grader asks for.
type cue uint64

const (
	modal     cue = 1 << iota // will
	auxiliary                 // has
	plan                      // expected
	hedge                     // whether
	placing                   // comes, as in "The move comes a week after"
)

var cues = lexicon.NewScheme[cue]("word.modals", "word.modals+word.auxiliaries", "claim.plans", "claim.hedges", "word.placings")

const (
	// No cue is rarer than commonWord.
	commonWord = 0.5
	// A sentence's subject is within its first subjectWords, and its verb within verbWords.
	subjectWords, verbWords = 4, 8
)

func (e *evidence) read(sentence int) *line {
	set, form := e.set, stages.Line{Sentence: sentence, Spans: e.judge.Forms(sentence)[0]}
	kept := set.AppendWords(make([]int32, 0, len(set.Terms.Of(sentence))), sentence, set.SpansOf(form))
	l := &line{
		evidence: e, sentence: sentence, text: set.Spell(form), report: e.reportOf(sentence), place: float32(e.places[sentence]),
		vector: e.meaningOf(sentence), first: e.lexicon.First(sentence), words: float32(len(kept)), content: make([]content, 0, len(kept)),
		Verdict: e.judge.Judge(sentence, kept), mentions: e.judge.Mentions(sentence, kept), weekday: e.lexicon.Of(sentence)&lexicon.Day != 0,
	}
	for at, number := range kept {
		word := e.lexicon.At(sentence, number)
		if at == 0 {
			l.first = word
		}
		l.count(word, at)
	}
	l.markGiven()
	l.echo = l.listen()
	return l
}

func (l *line) count(word lexicon.Word, at int) {
	if word.Is(lexicon.Quoted) {
		l.quoted++
	} else {
		l.classes |= word.Class()
		l.listenTo(word, at)
	}
	l.numbers += num.Flag(word.Is(lexicon.Digits | lexicon.Numeral))
	l.stops += num.Flag(word.IsStop())
	if word.IsStop() || word.Is(lexicon.Reporting|lexicon.Day) || l.find(word.Term()) != nil {
		return
	}
	const leastWeight = 0.2 // Even the commonest content word says something.
	c := content{term: word.Term(), weight: leastWeight + word.Rarity(), chance: l.chanceOf(word.Term()), name: word.IsCapital()}
	c.lone = c.name && !word.Previous().IsCapital() && !word.Next().IsCapital()
	l.content, l.weight, l.chance = append(l.content, c), l.weight+c.weight, l.chance+c.chance
}

// listenTo notes what a word outside quotations says of the line's subject, verb and mood.
func (l *line) listenTo(word lexicon.Word, at int) {
	if word.IsCapital() {
		return
	}
	if word.Rarity() < commonWord {
		found := cues.Of(word.Lexicon().Language, word.Text())
		if at >= verbWords {
			found &^= placing
		}
		l.cues |= found
	}
	const owned = lexicon.Definite | lexicon.Possessive
	l.earlyPast = l.earlyPast || at < verbWords && word.Is(lexicon.PastEnding|lexicon.Verb)
	l.referent = l.referent || at < subjectWords && word.Is(lexicon.Referent) &&
		(word.Previous().Is(owned) || word.Previous().Previous().Is(owned)) && !word.Next().Is(lexicon.Restrictor)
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
	return num.Ratio(sum, float32(len(l.content)))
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
