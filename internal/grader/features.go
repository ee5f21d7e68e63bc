package grader

import (
	"math"
	"strings"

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
	span, first := log(1+l.days), flag(l.place == 0)
	v.add("log days of set", span)
	v.add("log words of set", log(min(max(float32(len(l.set.Terms.IDs)), shortestSet), longestSet)/usualSet))
	v.add("first", first)
	v.add("second", flag(l.place == 1))
	v.add("third", flag(l.place == 2))
	v.add("log place", log(1+l.place))
	v.add("first × log days", first*span)
	v.add("log place × log days", log(1+l.place)*span)
	v.add("first × later reports × log days", first*l.report.later*span)
	v.add("opens paragraph", flag(l.set.OpensParagraph(l.sentence)))
	v.add("log sentences of report", log(1+float32(len(l.report.news))))
	v.add("report cites", l.report.citing)
	v.add("report opines", l.report.opining)
	v.add("report is typical", l.report.typical)
	v.add("translation among originals", flag(l.set.OriginOf(l.sentence) == stages.MT)*sqrt(l.originals))
}

// Beyond the sizes in words that the model was fitted on, a set's size says nothing more.
const shortestSet, usualSet, longestSet = 200, 4000, 15000

func (l *line) describeContent(v *vector) {
	const floor = 0.2 // Keeps the logarithm of no content finite.
	v.add("log chance", log(floor+l.chance))
	v.add("mean chance", ratio(l.chance, float32(len(l.content))))
	v.add("share of theme", sqrt(ratio(l.mean(func(c content) float32 { return c.chance * c.chance })*float32(len(l.content)), l.theme)))
	v.add("rank", ratio(l.rank(l.sentence), l.bestRank))
	v.add("rarity", l.mean(func(c content) float32 { return c.weight }))
	v.add("names", l.mean(func(c content) float32 { return flag(c.name) }))
	v.add("log numbers", log(1+l.numbers))
	v.add("toll", l.has(lexicon.Dead|lexicon.Hurt))
}

func (l *line) describeEcho(v *vector) {
	v.add("has a headline", flag(l.report.headline != nil))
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
	v.add("stop words", ratio(l.stops, l.words))
	v.add("quoted", ratio(l.quoted, l.words))
	v.add("quotes", flag(l.quoted > 0))
	v.add("opens quoted", flag(l.first.Is(lexicon.Quoted)))
	v.add("cites", l.has(lexicon.Reporting))
	v.add("past tense", l.has(lexicon.PastEnding|lexicon.Verb))
	v.add("early past tense", flag(l.earlyPast))
	v.add("no listed verb", flag(l.cues&auxiliary == 0 && l.classes&(lexicon.Reporting|lexicon.PastEnding|lexicon.Verb) == 0 && l.first.Lexicon().Has(lexicon.Unique|lexicon.Role)))
	v.add("colon", flag(strings.Contains(l.text, ":")))
	v.add("bracket", flag(strings.ContainsAny(l.text, "([")))
	v.add("odd mark", flag(strings.ContainsAny(l.text, "/|@#?!") || strings.Contains(l.text, "…") || strings.Contains(l.text, "؟")))
}

func (l *line) describeReferences(v *vector) {
	for _, fault := range []standalone.Fault{standalone.Pronoun, standalone.Quotation, standalone.Fragment} {
		v.add(string(fault), flag(l.Fault == fault))
	}
	for bit, name := range []string{"connective", "pointer", "residue", "loose pronoun", "said it", "bare role", "definite subject"} {
		v.add(name, flag(l.Signs>>bit&1 != 0))
	}
	v.add("opens with pointer", flag(l.first.Is(lexicon.Pointer)))
	v.add("referent subject", flag(l.referent))
	v.add("places its subject", flag(l.cues&placing != 0))
	v.add("opens with pronoun", flag(l.first.Is(lexicon.Pronoun)))
	v.add("log obscure needs", log(1+l.obscureNeeds(false)))
	v.add("log obscure needs given", log(1+l.obscureNeeds(true)))
	has, obscure := l.surname(true)
	v.add("completed surname", has)
	v.add("obscure completed surname", obscure)
	has, obscure = l.surname(false)
	v.add("bare surname", has)
	v.add("obscure bare surname", obscure)
	v.add("lone name given", l.most(func(c content) float32 { return flag(c.lone && c.given) * c.weight }))
	v.add("obscure lone name given", l.most(func(c content) float32 { return flag(c.lone && c.given) * c.weight * (1 - c.chance) }))
	v.add("given words", l.mean(func(c content) float32 { return flag(c.given) }))
	v.add("obscure given words", l.mean(func(c content) float32 { return flag(c.given) * (1 - c.chance) }))
	v.add("previous sentence's words", l.mean(func(c content) float32 { return flag(c.previous) }))
}

func (l *line) describeTime(v *vector) {
	future, bygone := l.dated()
	day := flag(l.weekday)
	v.add("weekday", day)
	v.add("weekday × first", day*flag(l.place == 0))
	v.add("future date", flag(future))
	v.add("bygone period", flag(bygone))
	v.add("later reports", l.report.later)
	v.add("log days since first report", log(1+l.report.day))
	v.add("log days to last report", log(1+l.days-l.report.day))
	followed := flag(l.report.later > 0)
	v.add("any later report", followed)
	v.add("prospect × later reports", flag(future || l.cues&modal != 0)*l.report.later)
	v.add("plan × any later report", flag(l.cues&plan != 0)*followed)
	v.add("hedge × any later report", flag(l.cues&hedge != 0)*followed)
	v.add("past tense × later reports", l.has(lexicon.PastEnding|lexicon.Verb)*l.report.later)
	v.add("weekday × later reports", day*l.report.later)
	v.add("toll × later reports", l.has(lexicon.Dead|lexicon.Hurt|lexicon.Missing)*min(1, l.numbers)*l.report.later)
}

func (l *line) has(classes lexicon.Class) float32 { return flag(l.classes&classes != 0) }

func flag(holds bool) float32 {
	if holds {
		return 1
	}
	return 0
}

func ratio(part, whole float32) float32 {
	if whole == 0 {
		return 0
	}
	return part / whole
}

func log(x float32) float32  { return float32(math.Log(float64(x))) }
func sqrt(x float32) float32 { return float32(math.Sqrt(float64(max(0, x)))) }
