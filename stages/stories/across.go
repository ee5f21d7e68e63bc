package stories

import (
	"cmp"
	"context"
	"slices"

	"msum.example/msum/internal/compare/topic"
)

const (
	// sureAcross is the least similarity at which stories in two languages are one.
	// At half of it, strangers begin to join.
	sureAcross = 0.2
	// clearMargin is how many times as similar they must be as either is to any
	// other story in those languages. More leaves like events apart, and some true pairs.
	clearMargin = 1.5
	// candidates is how many stories of another language are compared with each.
	candidates = 4
)

// A foreignLink joins stories in two languages, by their positions among all.
type foreignLink struct {
	a, b       int
	similarity float64
}

// joinLanguages merges the stories that are sure to be the same, given those
// of each language. No two stories of one language end up together.
func joinLanguages(ctx context.Context, s *sketcher, told [][]*story) error {
	all := slices.Concat(told...)
	sketches, languages := make([]sketch, 0, len(all)), make([][]int, 0, len(all))
	indexes, first := make([]topic.Index, len(told)), make([]int, len(told)+1)
	for l, stories := range told {
		for _, story := range stories {
			sketches, languages = append(sketches, s.sketch(story)), append(languages, []int{l})
			indexes[l].Add(sketches[len(sketches)-1].keys)
		}
		first[l+1] = len(sketches)
	}
	// nearest returns the story of a language that clearly matches, or else -1.
	nearest := func(a, l int) foreignLink {
		best, second := foreignLink{a: a, b: -1}, 0.0
		for _, b := range indexes[l].Near(sketches[a].keys, candidates) {
			b += first[l]
			similarity := sketches[a].similarity(&sketches[b]) * all[a].days.nearness(all[b].days)
			if second = max(second, min(similarity, best.similarity)); similarity > best.similarity {
				best.b, best.similarity = b, similarity
			}
		}
		if best.similarity < max(sureAcross, clearMargin*second) {
			best.b = -1
		}
		return best
	}
	var links []foreignLink
	for a := range all {
		if err := ctx.Err(); err != nil {
			return err
		}
		for l := range languages[a][0] {
			if link := nearest(a, l); link.b >= 0 && nearest(link.b, languages[a][0]).b == a {
				links = append(links, link)
			}
		}
	}
	mergeForeign(all, languages, links)
	return nil
}

// mergeForeign follows links from the surest down, unless both ends have a story in one language.
func mergeForeign(all []*story, languages [][]int, links []foreignLink) {
	slices.SortStableFunc(links, func(x, y foreignLink) int { return cmp.Compare(y.similarity, x.similarity) })
	into := map[int]int{}
	root := func(a int) int {
		for len(all[a].documents) == 0 {
			a = into[a]
		}
		return a
	}
	for _, link := range links {
		a, b := root(link.a), root(link.b)
		if !slices.ContainsFunc(languages[a], func(l int) bool { return slices.Contains(languages[b], l) }) {
			all[a].documents, all[b].documents = append(all[a].documents, all[b].documents...), nil
			languages[a], into[b] = append(languages[a], languages[b]...), a
		}
	}
}
