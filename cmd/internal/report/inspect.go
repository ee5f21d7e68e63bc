package report

import (
	"cmp"
	"io"
	"slices"

	"msum.example/msum"
	"msum.example/msum/stages"
)

// An inspection is every layer, arranged by sentence for people to read.
type inspection struct {
	*msum.Result
	Documents []stages.Document `json:"documents"`
	Sentences []sentenceLayers  `json:"sentences"`
	Lines     []msum.Sentence   `json:"summary_sentences"`
	Sources   []int             `json:"sources,omitempty"`
	Groups    []stages.Group    `json:"groups,omitempty"`
	Clusters  []stages.Cluster  `json:"clusters,omitempty"`
	Order     []int             `json:"order,omitempty"`
	Picks     []stages.Line     `json:"picks,omitempty"`
	Weights   []weight          `json:"concepts,omitempty"`
}

type sentenceLayers struct {
	stages.Sentence
	Text       string        `json:"text"`
	Eligible   bool          `json:"eligible"`
	Terms      []string      `json:"terms,omitempty"`
	Tags       []string      `json:"tags,omitempty"`
	Names      []string      `json:"names,omitempty"`
	Simplified string        `json:"simplified,omitempty"`
	Forms      []string      `json:"forms,omitempty"`
	Dates      []date        `json:"dates,omitempty"`
	Similar    []related     `json:"similar,omitempty"`
	Matches    []related     `json:"matches,omitempty"`
	Cluster    *int          `json:"cluster,omitempty"`
	Rank       *float64      `json:"rank,omitempty"`
	Grade      *stages.Grade `json:"grade,omitempty"`
	Repeats    []related     `json:"repeats,omitempty"`
	Chosen     bool          `json:"chosen"`
	Why        string        `json:"why,omitempty"`
}

type date struct {
	Text string `json:"text"`
	From string `json:"from"`
	To   string `json:"to"`
}

type related struct {
	Sentence int32   `json:"sentence"`
	Weight   float32 `json:"weight"`
}

type weight struct {
	Terms  string  `json:"terms"`
	Weight float32 `json:"weight"`
}

// WriteInspection writes every layer behind a result as JSON.
func WriteInspection(w io.Writer, r *msum.Result) error {
	set := r.Set
	return WriteJSON(w, inspection{
		Result: r, Documents: set.Documents, Sentences: bySentence(set), Lines: r.Sentences,
		Sources: set.Sources, Groups: set.Groups, Clusters: set.Clusters, Order: set.Order, Picks: set.Picks, Weights: weights(set),
	})
}

func bySentence(set *stages.Set) []sentenceLayers {
	all := make([]sentenceLayers, len(set.Sentences))
	for i := range all {
		all[i] = ownLayers(set, i)
	}
	within := func(sentence, start, end int) string {
		return set.Text(stages.Span{Document: set.Sentences[sentence].Document, Start: start, End: end})
	}
	for _, d := range set.Dates {
		all[d.Sentence].Dates = append(all[d.Sentence].Dates, date{within(d.Sentence, d.Start, d.End), d.From, d.To})
	}
	for _, n := range set.Names {
		all[n.Sentence].Names = append(all[n.Sentence].Names, within(n.Sentence, n.Start, n.End))
	}
	eachEnd(set.Graph, func(from int32, to related) { all[from].Similar = append(all[from].Similar, to) })
	eachEnd(set.Matches, func(from int32, to related) { all[from].Matches = append(all[from].Matches, to) })
	if grades := set.Grades; grades != nil {
		for i, grade := range grades.Lines {
			all[grade.Sentence].Grade = &grades.Lines[i]
		}
		eachEnd(&grades.Repeats, func(from int32, to related) { all[from].Repeats = append(all[from].Repeats, to) })
	}
	for c, cluster := range set.Clusters {
		for _, sentence := range cluster.Sentences {
			all[sentence].Cluster = &c
		}
	}
	for _, line := range set.Summary {
		all[line.Sentence].Chosen = true
	}
	return all
}

// ownLayers collects the layers that have an entry for every sentence.
func ownLayers(set *stages.Set, i int) sentenceLayers {
	s := sentenceLayers{Sentence: set.Sentences[i], Text: set.Text(set.Sentences[i].Span), Eligible: set.IsEligible(i)}
	if set.Terms != nil {
		for _, term := range set.Terms.Of(i) {
			s.Terms = append(s.Terms, set.Terms.Stems[term])
		}
	}
	if set.Tags != nil {
		tagged := false
		for _, tag := range set.Tags.IDs[set.Words.First[i]:set.Words.First[i+1]] {
			s.Tags, tagged = append(s.Tags, set.Tags.Names[tag]), tagged || set.Tags.Names[tag] != ""
		}
		if !tagged {
			s.Tags = nil
		}
	}
	if set.Forms != nil {
		s.Simplified = set.Spell(stages.Line{Sentence: i, Spans: set.Simplified(i)})
		for _, form := range set.Forms[i] {
			s.Forms = append(s.Forms, set.Spell(stages.Line{Sentence: i, Spans: form}))
		}
	}
	if len(set.Ranks) > 0 {
		s.Rank = &set.Ranks[i]
	}
	if len(set.Reasons) > 0 {
		s.Why = set.Reasons[i]
	}
	return s
}

func eachEnd(graph *stages.Graph, visit func(from int32, to related)) {
	if graph == nil {
		return
	}
	for e, w := range graph.Weight {
		visit(graph.A[e], related{graph.B[e], w})
		visit(graph.B[e], related{graph.A[e], w})
	}
}

func weights(set *stages.Set) []weight {
	c := set.Concepts
	if c == nil {
		return nil
	}
	var all []weight
	for term, w := range c.Terms {
		if w > 0 {
			all = append(all, weight{set.Terms.Stems[term], w})
		}
	}
	for b, w := range c.Weight {
		all = append(all, weight{set.Terms.Stems[c.Left[b]] + " " + set.Terms.Stems[c.Right[b]], w})
	}
	slices.SortStableFunc(all, func(a, b weight) int { return cmp.Compare(b.Weight, a.Weight) })
	return all
}
