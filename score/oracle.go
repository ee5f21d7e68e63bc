package score

import (
	"cmp"
	"slices"
)

// oracleWork bounds the sentences that Oracle weighs. More would prove more
// answers for long summaries, but rarely improve them.
const oracleWork = 2_000_000

// Oracle returns the positions, in order, of the sentences that together have
// the highest recall on a metric and whose lengths sum to at most room: the
// ceiling for a summarizer that picks whole sentences. Grams that would span
// two sentences are not counted. ROUGE-2 stands in for a metric that counts no
// word grams. If a work bound ends the search, the best answer so far is
// returned and proved is false.
func (r *References) Oracle(metric Metric, sentences []string, lengths []int, room int) (chosen []int, proved bool) {
	table := r.table(metric)
	if table == nil {
		table = r.table(Rouge2)
	}
	search := oracleSearch{table: table, used: make([]int32, len(table.ids)), work: oracleWork}
	candidates := make([]candidate, len(sentences))
	for i, sentence := range sentences {
		grams, _ := table.find(r.tokenize(sentence))
		candidates[i] = candidate{position: i, length: max(1, lengths[i]), grams: grams}
	}
	search.extend(nil, 0, room, candidates)
	slices.Sort(search.best)
	return search.best, search.work > 0
}

type candidate struct {
	position, length int
	grams            []int32
	// gain is the hits that the sentence adds to those already chosen.
	gain int
}

// An oracleSearch is a branch and bound whose first descent is the greedy answer.
type oracleSearch struct {
	table    *gramTable
	used     []int32
	best     []int
	bestHits int
	work     int
}

func (s *oracleSearch) extend(chosen []int, hits, room int, candidates []candidate) {
	if hits > s.bestHits {
		s.best, s.bestHits = slices.Clone(chosen), hits
	}
	candidates = s.weigh(candidates, room)
	for i, next := range candidates {
		if hits+bound(candidates[i:], room) <= s.bestHits || i > 0 && s.work <= 0 {
			return
		}
		s.table.use(s.used, next.grams)
		s.extend(append(chosen, next.position), hits+next.gain, room-next.length, candidates[i+1:])
		s.release(next.grams)
	}
}

// weigh returns the candidates that fit and gain something, the densest first.
func (s *oracleSearch) weigh(candidates []candidate, room int) []candidate {
	s.work -= len(candidates)
	var useful []candidate
	for _, c := range candidates {
		if c.length > room {
			continue
		}
		c.gain = s.table.use(s.used, c.grams)
		if s.release(c.grams); c.gain > 0 {
			useful = append(useful, c)
		}
	}
	slices.SortFunc(useful, func(a, b candidate) int {
		return cmp.Or(b.gain*a.length-a.gain*b.length, a.position-b.position)
	})
	return useful
}

func (s *oracleSearch) release(grams []int32) {
	for _, id := range grams {
		s.used[id]--
	}
}

// bound is the fractional knapsack over candidates in order of density. No
// choice gains more, since a gain can only fall as sentences are added.
func bound(candidates []candidate, room int) (gain int) {
	for _, c := range candidates {
		if c.length > room {
			return gain + c.gain*room/c.length
		}
		gain, room = gain+c.gain, room-c.length
	}
	return gain
}
