package grader

import (
	"strings"

	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/compare/meaning"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/internal/text/standalone"
	"msum.example/msum/stages"
)

// A vector collects features. Their names are kept only for reading and writing a model.
type vector struct {
	values []float32
	names  *[]string
}

func (v *vector) add(name string, value float32) {
	if v.values = append(v.values, value); v.names != nil {
		*v.names = append(*v.names, name)
	}
}

// describe gives a line's features. None names a word, so one model serves every language and topic.
func (l *line) describe(v *vector) {
	v.add("bias", 1)
	l.describePlace(v)
	l.describeContent(v)
	l.describeEcho(v)
	l.describeStyle(v)
	l.describeReferences(v)
	l.describeTime(v)
}

func (l *line) describePlace(v *vector) {
	span, first := num.Log(1+l.days), num.Flag(l.place == 0)
	v.add("log days of set", span)
	v.add("log words of set", num.Log(min(max(float32(len(l.set.Terms.IDs)), shortestSet), longestSet)/usualSet))
	v.add("first", first)
	v.add("second", num.Flag(l.place == 1))
	v.add("third", num.Flag(l.place == 2))
	v.add("log place", num.Log(1+l.place))
	v.add("first × log days", first*span)
	v.add("log place × log days", num.Log(1+l.place)*span)
	v.add("first × later reports × log days", first*l.report.later*span)
	v.add("opens paragraph", num.Flag(l.set.OpensParagraph(l.sentence)))
	v.add("log sentences of report", num.Log(1+float32(len(l.report.news))))
	v.add("report cites", l.report.citing)
	v.add("report opines", l.report.opining)
	v.add("report is typical", l.report.typical)
	v.add("translation among originals", num.Flag(l.set.OriginOf(l.sentence) == stages.MT)*num.Root(l.originals))
}

// Beyond the sizes in words that the model was fitted on, a set's size says nothing more.
const shortestSet, usualSet, longestSet = 200, 4000, 15000

func (l *line) describeContent(v *vector) {
	const floor = 0.2 // Keeps the logarithm of no content finite.
	v.add("log chance", num.Log(floor+l.chance))
	v.add("mean chance", num.Ratio(l.chance, float32(len(l.content))))
	v.add("share of theme", num.Root(num.Ratio(l.mean(func(c content) float32 { return c.chance * c.chance })*float32(len(l.content)), l.theme)))
	v.add("rank", num.Ratio(l.rank(l.sentence), l.bestRank))
	v.add("rarity", l.mean(func(c content) float32 { return c.weight }))
	v.add("names", l.mean(func(c content) float32 { return num.Flag(c.name) }))
	v.add("log numbers", num.Log(1+l.numbers))
	v.add("toll", l.has(lexicon.Dead|lexicon.Hurt))
}

func (l *line) describeEcho(v *vector) {
	v.add("has a headline", num.Flag(l.report.headline != nil))
	v.add("own headline's meaning", l.ownHeadline)
	v.add("openings' words", l.openings)
	v.add("closest opening's meaning", l.closest.meaning)
	v.add("closest opening's words", l.closest.words)
	v.add("centre's meaning", meaning.Dot(l.vector, l.centre))
	v.add("words anywhere", l.anywhere)
	v.add("words in later reports", l.later)
	v.add("unshared words", l.unshared)
}

func (l *line) describeStyle(v *vector) {
	const short, long = 14, 35
	v.add("short", max(0, 1-l.words/short))
	v.add("long", max(0, l.words/long-1))
	v.add("stop words", num.Ratio(l.stops, l.words))
	v.add("quoted", num.Ratio(l.quoted, l.words))
	v.add("quotes", num.Flag(l.quoted > 0))
	v.add("opens quoted", num.Flag(l.first.Is(lexicon.Quoted)))
	v.add("cites", l.has(lexicon.Reporting))
	v.add("past tense", l.has(lexicon.PastEnding|lexicon.Verb))
	v.add("early past tense", num.Flag(l.earlyPast))
	v.add("no listed verb", num.Flag(l.cues&auxiliary == 0 && l.classes&(lexicon.Reporting|lexicon.PastEnding|lexicon.Verb) == 0 && l.first.Lexicon().Has(lexicon.Unique|lexicon.Role)))
	v.add("colon", num.Flag(strings.Contains(l.text, ":")))
	v.add("bracket", num.Flag(strings.ContainsAny(l.text, "([")))
	v.add("odd mark", num.Flag(strings.ContainsAny(l.text, "/|@#?!") || strings.Contains(l.text, "…") || strings.Contains(l.text, "؟")))
}

func (l *line) describeReferences(v *vector) {
	for _, fault := range []standalone.Fault{standalone.Pronoun, standalone.Quotation, standalone.Fragment} {
		v.add(string(fault), num.Flag(l.Fault == fault))
	}
	for bit, name := range []string{"connective", "pointer", "residue", "loose pronoun", "said it", "bare role", "definite subject"} {
		v.add(name, num.Flag(l.Signs>>bit&1 != 0))
	}
	v.add("opens with pointer", num.Flag(l.first.Is(lexicon.Pointer)))
	v.add("referent subject", num.Flag(l.referent))
	v.add("places its subject", num.Flag(l.cues&placing != 0))
	v.add("opens with pronoun", num.Flag(l.first.Is(lexicon.Pronoun)))
	v.add("log obscure needs", num.Log(1+l.obscureNeeds(false)))
	v.add("log obscure needs given", num.Log(1+l.obscureNeeds(true)))
	has, obscure := l.surname(true)
	v.add("completed surname", has)
	v.add("obscure completed surname", obscure)
	has, obscure = l.surname(false)
	v.add("bare surname", has)
	v.add("obscure bare surname", obscure)
	v.add("lone name given", l.most(func(c content) float32 { return num.Flag(c.lone && c.given) * c.weight }))
	v.add("obscure lone name given", l.most(func(c content) float32 { return num.Flag(c.lone && c.given) * c.weight * (1 - c.chance) }))
	v.add("given words", l.mean(func(c content) float32 { return num.Flag(c.given) }))
	v.add("obscure given words", l.mean(func(c content) float32 { return num.Flag(c.given) * (1 - c.chance) }))
	v.add("previous sentence's words", l.mean(func(c content) float32 { return num.Flag(c.previous) }))
}

func (l *line) describeTime(v *vector) {
	future, bygone := l.dated()
	day := num.Flag(l.weekday)
	v.add("weekday", day)
	v.add("weekday × first", day*num.Flag(l.place == 0))
	v.add("future date", num.Flag(future))
	v.add("bygone period", num.Flag(bygone))
	v.add("later reports", l.report.later)
	v.add("log days since first report", num.Log(1+l.report.day))
	v.add("log days to last report", num.Log(1+l.days-l.report.day))
	followed := num.Flag(l.report.later > 0)
	v.add("any later report", followed)
	v.add("prospect × later reports", num.Flag(future || l.cues&modal != 0)*l.report.later)
	v.add("plan × any later report", num.Flag(l.cues&plan != 0)*followed)
	v.add("hedge × any later report", num.Flag(l.cues&hedge != 0)*followed)
	v.add("past tense × later reports", l.has(lexicon.PastEnding|lexicon.Verb)*l.report.later)
	v.add("weekday × later reports", day*l.report.later)
	v.add("toll × later reports", l.has(lexicon.Dead|lexicon.Hurt|lexicon.Missing)*min(1, l.numbers)*l.report.later)
}

func (l *line) has(classes lexicon.Class) float32 { return num.Flag(l.classes&classes != 0) }
