package exb

import (
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

// features are what section 5 tried to "include into the sentence similarity
// score". It gives no formula. Here each is a count for every sentence.
var features = []struct {
	name, doc string
	needs     []stages.Layer
	count     func(*stages.Set) []int
}{
	{"length", "their numbers of words", nil, lengths},
	{"position", "their places in their documents", nil, positions},
	{"names", "their numbers of names", []stages.Layer{stages.LayerNames}, nameCounts},
	{"times", "their numbers of time expressions", []stages.Layer{stages.LayerDates}, timeCounts},
	{"measurements", "their numbers of physical measurements", []stages.Layer{stages.LayerText, stages.LayerWords}, measurementCounts},
}

func featureOptions() (options []stages.Option) {
	for _, f := range features {
		option := stages.Option{Name: f.name, Doc: "also compare sentences by " + f.doc, Default: false}
		if f.needs != nil {
			option.Needs = map[string][]stages.Layer{"true": f.needs}
		}
		options = append(options, option)
	}
	return append(options, stages.Option{
		Name: "feature_weight", Doc: "the weight of each of those five, where the measure has 1", Default: 0.1, Range: []float64{0, 100},
	})
}

// A blend is the weighted mean of two sentences' measure and, for each chosen
// feature, the lesser of their counts over the greater.
type blend struct {
	counts            [][]int
	weight, threshold float32
}

func newBlend(set *stages.Set, options stages.Options) blend {
	b := blend{weight: float32(options.Float("feature_weight")), threshold: float32(options.Float("threshold"))}
	for _, f := range features {
		if options.Bool(f.name) {
			b.counts = append(b.counts, f.count(set))
		}
	}
	return b
}

// leastMeasure returns the measure that reaches the threshold if all counts are equal.
func (b blend) leastMeasure() float32 {
	return max(0, b.threshold-b.weight*float32(len(b.counts))*(1-b.threshold))
}

// of returns the similarity of two sentences, and whether it makes an edge.
func (b blend) of(x, y int32, measure float32) (similarity float32, ok bool) {
	if b.counts == nil {
		return measure, true
	}
	for _, counts := range b.counts {
		measure += b.weight * float32(min(counts[x], counts[y])) / float32(max(counts[x], counts[y], 1))
	}
	similarity = min(1, measure/(1+b.weight*float32(len(b.counts))))
	return similarity, similarity >= b.threshold
}

func lengths(set *stages.Set) []int {
	counts := make([]int, len(set.Sentences))
	for s := range counts {
		counts[s] = len(set.Terms.Of(s))
	}
	return counts
}

func positions(set *stages.Set) []int {
	places := placesInDocuments(set)
	for s := range places {
		places[s]++
	}
	return places
}

func nameCounts(set *stages.Set) []int {
	counts := make([]int, len(set.Sentences))
	for _, name := range set.Names {
		counts[name.Sentence]++
	}
	return counts
}

func timeCounts(set *stages.Set) []int {
	counts := make([]int, len(set.Sentences))
	for _, date := range set.Dates {
		counts[date.Sentence]++
	}
	return counts
}

const unit uint64 = 1

var units = lexicon.NewScheme[uint64]("word.measurements")

// measurementCounts counts the units that follow a number.
func measurementCounts(set *stages.Set) []int {
	counts, words := make([]int, len(set.Sentences)), lexicon.NewWords(set)
	for s := range counts {
		for word := words.First(s).Next(); word.Exists(); word = word.Next() {
			if _, isNumber := word.Previous().Value(); isNumber && units.Is(word, unit) {
				counts[s]++
			}
		}
	}
	return counts
}
