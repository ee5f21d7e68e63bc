package salience

import (
	"math"
	"slices"

	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

// A witness is a sentence that counts as evidence.
type witness struct {
	sentence, document int32
	// place is 1 for a document's first sentence, 1/2 for its second, and so on.
	place float32
	setting
}

// A setting is what a sentence says of each word in it.
type setting struct {
	central  float32 // How much its words recur in other documents; 1 is the set's mean.
	relevant float32 // How well it matches the query, from 0 to 1.
	short    float32 // 1 for a sentence of twenty words.
	density  float32 // What one word is of its document; 1 for a usual one.
	// Each of these is 1 if it has a quotation, "he" or "we", or a reporting verb.
	quoting, personal, reporting float32
}

// A report is what is known of a document as a whole.
type report struct {
	typical  float32 // How like the others it is; 1 is the set's mean.
	recent   float32 // From -1 for the earliest to 1 for the latest.
	original float32 // 1 unless it is a machine translation.
	length   float32
}

// evidence is a set, seen as witnesses to what matters in it.
type evidence struct {
	set      *stages.Set
	language string
	outside  outsideText

	witnesses []witness
	reports   []report
	sources   float32 // The number of documents that have a witness.
	length    float32 // The number of their words.
	words     *lexicon.Words
	classes   []lexicon.Class
}

func gather(set *stages.Set) *evidence {
	e := &evidence{set: set, words: lexicon.NewWords(set), language: set.OutputLanguage(), reports: make([]report, len(set.Documents))}
	e.outside = readOutside(set, e.language)
	e.callWitnesses()
	e.judgeWitnesses(e.termWorths())
	e.dateReports()
	return e
}

// callWitnesses takes the eligible sentences in the summary's language, from one copy of each report.
func (e *evidence) callWitnesses() {
	set := e.set
	e.witnesses = make([]witness, 0, len(set.Sentences))
	var position float32
	for i, sentence := range set.Sentences {
		d := sentence.Document
		if !set.IsEligible(i) || set.Documents[d].Language != e.language || set.SourceOf(d) != d {
			continue
		}
		if position++; len(e.witnesses) == 0 || e.witnesses[len(e.witnesses)-1].document != int32(d) {
			position = 1
			e.sources++
			e.reports[d].original = num.Flag(set.Documents[d].Origin != stages.MT)
		}
		e.witnesses = append(e.witnesses, witness{sentence: int32(i), document: int32(d), place: 1 / position})
		e.reports[d].length += float32(len(set.Terms.Of(i)))
		e.length += float32(len(set.Terms.Of(i)))
	}
}

// A worth is what a term does for a sentence's centrality and relevance.
type worth struct{ topical, asked float32 }

// termWorths also finds the class of each term, from its first use.
func (e *evidence) termWorths() []worth {
	terms := e.set.Terms
	spread := make([]struct{ last, documents, count int32 }, len(terms.Stems))
	e.classes = make([]lexicon.Class, len(spread))
	for i := range e.witnesses {
		w := &e.witnesses[i]
		for at, term := range terms.Of(int(w.sentence)) {
			s := &spread[term]
			if s.count++; s.last != w.document+1 {
				s.last, s.documents = w.document+1, s.documents+1
			}
			if word := terms.First[w.sentence] + int32(at); s.count == 1 && terms.Rarity[term] < 1 {
				e.classes[term] = e.words.At(int(w.sentence), word).Class()
			}
		}
	}
	worths := make([]worth, len(spread))
	for term, s := range spread {
		if !terms.Stop[term] && s.count > 0 {
			worths[term].topical = terms.Rarity[term] * (float32(s.documents-1) + log(float32(s.count)))
			if e.outside.asked != nil && e.outside.asked[term] > 0 {
				const floor = 0.05 // Even the commonest word matches a query for it.
				worths[term].asked = e.outside.asked[term] * max(floor, terms.Rarity[term]) * log(1+float32(len(e.witnesses))/float32(s.count))
			}
		}
	}
	return worths
}

// judgeWitnesses finds the setting of each witness, and how typical its document is.
func (e *evidence) judgeWitnesses(worths []worth) {
	terms := e.set.Terms
	var allCentral, allTopical, mostRelevant float32
	for i := range e.witnesses {
		w := &e.witnesses[i]
		var topical float32
		words := terms.Of(int(w.sentence))
		for at, term := range words {
			topical += worths[term].topical
			if worths[term].asked > 0 && !slices.Contains(words[:at], term) {
				w.relevant += worths[term].asked
			}
		}
		// The paddings keep a few lucky words from making a sentence central, or a document dense.
		length, r := float32(len(words)), &e.reports[w.document]
		w.central, w.short, w.density = topical/(length+8), 30/(length+10), 500/(r.length+100)
		class := e.words.Of(int(w.sentence))
		w.quoting = num.Flag(class&lexicon.Quoted != 0)
		w.personal, w.reporting = num.Flag(class&(lexicon.PersonPronoun|lexicon.Speaker) != 0), num.Flag(class&lexicon.Reporting != 0)
		r.typical += topical
		allCentral, allTopical, mostRelevant = allCentral+w.central, allTopical+topical, max(mostRelevant, w.relevant)
	}
	for i := range e.witnesses {
		w := &e.witnesses[i]
		w.central, w.relevant = num.Ratio(w.central*float32(len(e.witnesses)), allCentral), num.Ratio(w.relevant, mostRelevant)
	}
	for d := range e.reports {
		r := &e.reports[d]
		r.typical = num.Ratio(r.typical*e.length, r.length*allTopical)
	}
}

// dateReports places each dated document by how many others came before and after it.
func (e *evidence) dateReports() {
	instants := make([]int64, len(e.reports))
	var sorted []int64
	for d := range instants {
		instants[d] = math.MinInt64
		if instant, ok := e.set.Documents[d].Instant(); ok && e.reports[d].length > 0 {
			instants[d], sorted = instant.Unix(), append(sorted, instant.Unix())
		}
	}
	slices.Sort(sorted)
	for d, instant := range instants {
		if instant != math.MinInt64 {
			before, _ := slices.BinarySearch(sorted, instant)
			upTo, _ := slices.BinarySearch(sorted, instant+1)
			e.reports[d].recent = float32(before-(len(sorted)-upTo)) / float32(len(sorted))
		}
	}
}
