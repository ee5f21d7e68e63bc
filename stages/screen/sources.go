package screen

import (
	"cmp"
	"context"
	"slices"

	"msum.example/msum/internal/text/wordlist"
	"msum.example/msum/stages"
)

const (
	// shingleWords is long enough that two writers rarely share a run by chance.
	shingleWords = 5
	// sampledAbove is the length past which one run in four stands for a document.
	sampledAbove = 120
	// copiedShare of a document's runs must be in another for it to be a copy.
	// Below that it is a rewrite, which adds facts of its own.
	copiedShare = 0.8
)

func sourcesStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:  "sources",
		Doc:   "Finds syndicated copies, so that they count as one source.",
		Needs: []stages.Layer{stages.LayerSentences, stages.LayerTerms},
		Uses:  []stages.Layer{stages.LayerEligible},
		Gives: []stages.Layer{stages.LayerSources},
	}, func(_ context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
		return stages.Layers{Sources: findSources(set)}, nil
	})
}

// findSources takes documents from the longest down. Each run of words belongs
// to the first source that had it, and a document whose runs nearly all belong
// to sources is a copy of the one that has most of them.
func findSources(set *stages.Set) []int {
	if len(set.Documents) == 1 {
		return []int{0}
	}
	sources, order := make([]int, len(set.Documents)), make([]int, len(set.Documents))
	first, length := set.FirstSentences(), make([]int, len(sources))
	for i, sentence := range set.Sentences {
		if set.IsEligible(i) {
			length[sentence.Document] += len(set.Terms.Of(i))
		}
	}
	for d := range order {
		order[d], sources[d] = d, d
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(length[b], length[a]) })

	owner := wordlist.NewIndex(len(set.Terms.IDs) / 5) // One more than the source.
	votes := make([]int, len(sources))
	var runs []uint64
	var voted []int32
	for _, d := range order {
		runs, voted = runs[:0], voted[:0]
		for i := first[d]; i < first[d+1]; i++ {
			if set.IsEligible(i) {
				runs = appendRuns(runs, set.Terms.Of(i), length[d] > sampledAbove)
			}
		}
		// A short document may be cut from a long one, of which only a sample is on file.
		found, sampled, foundSampled := 0, 0, 0
		for _, run := range runs {
			source := int32(owner.Get(run) - 1)
			if inSample(run) {
				sampled++
			}
			if source < 0 {
				continue
			}
			if found++; inSample(run) {
				foundSampled++
			}
			voted = append(voted, source)
			votes[source]++
		}
		const leastSample = 5
		if found > 0 && (float64(found) >= copiedShare*float64(len(runs)) || sampled >= leastSample && float64(foundSampled) >= copiedShare*float64(sampled)) {
			if best := slices.MaxFunc(voted, func(a, b int32) int { return votes[a] - votes[b] }); 2*votes[best] > found {
				sources[d] = int(best)
			}
		}
		for _, source := range voted {
			votes[source] = 0
		}
		if sources[d] == d {
			for _, run := range runs {
				owner.Add(run, d+1)
			}
		}
	}
	return sources
}

func inSample(run uint64) bool { return run%4 == 0 }

func appendRuns(runs []uint64, terms []int32, sample bool) []uint64 {
	for at := 0; at == 0 || at+shingleWords <= len(terms); at++ {
		if run := hash(terms[at:min(at+shingleWords, len(terms))]); !sample || inSample(run) {
			runs = append(runs, run)
		}
	}
	return runs
}
