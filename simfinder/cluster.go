package simfinder

import (
	"cmp"
	"context"
	"slices"
)

// MaxClusterSize bounds a cluster, whose scores grow with the square of its size.
const MaxClusterSize = 64

const (
	// founders is how many of a cluster's first members stand for it when a
	// sentence looks for one to join. More follow a drifting cluster further.
	founders = 8
	// maxCandidates is how many earlier sentences may lead a sentence to
	// their clusters. More cost time, and seldom change the choice.
	maxCandidates = 8
)

// A Cluster is a group of sentences that say much the same.
type Cluster struct {
	Sentences []int
	// Scores holds the similarity of each pair of members: that of members
	// i and j, with j < i, is at i*(i-1)/2 + j.
	Scores []float32
}

// Score returns the similarity of two different members, given by their
// positions in Sentences.
func (c Cluster) Score(i, j int) float32 {
	i, j = max(i, j), min(i, j)
	return c.Scores[i*(i-1)/2+j]
}

// Central returns the positions in Sentences, ordered by their summed
// similarity to all other members, the highest first.
func (c Cluster) Central() []int {
	positions, sums := make([]int, len(c.Sentences)), make([]float64, len(c.Sentences))
	for i := range positions {
		positions[i] = i
		for j := range i {
			sums[i] += float64(c.Score(i, j))
			sums[j] += float64(c.Score(i, j))
		}
	}
	slices.SortStableFunc(positions, func(i, j int) int { return cmp.Compare(sums[j], sums[i]) })
	return positions
}

// Cluster takes the sentences in order, and adds each to the cluster that it
// is most similar to on average, if that reaches threshold. Otherwise the
// sentence starts a cluster. There is no backtracking (Siddharthan and Evans
// 2005, section 2.3), which [Prune] makes up for.
//
// The average is over a cluster's first eight members, and a sentence whose
// cluster already has [MaxClusterSize] members is left out. No sentence may
// be listed twice.
func (f *Finder) Cluster(ctx context.Context, sentences []int, threshold float64) ([]Cluster, error) {
	earlier := newIndex(f, threshold)
	return clustering{f.Similarity, earlier.add, func(sentence int, visit func(int)) {
		for _, c := range earlier.search(sentence, maxCandidates) {
			visit(int(c.sentence))
		}
	}}.run(ctx, sentences, threshold)
}

// ClusterPairs clusters as [Finder.Cluster] does, under any measure. Two
// sentences that are not among pairs have a similarity of 0.
func ClusterPairs(ctx context.Context, pairs []Pair, sentences []int, threshold float64) ([]Cluster, error) {
	similarities, neighbours := make(map[[2]int]float64, len(pairs)), map[int][]int{}
	for _, p := range pairs {
		// Rounded as in Scores, a pair at the very threshold must still reach it.
		if similarities[[2]int{p.A, p.B}] = p.Similarity; float32(p.Similarity) >= float32(threshold) {
			neighbours[p.A], neighbours[p.B] = append(neighbours[p.A], p.B), append(neighbours[p.B], p.A)
		}
	}
	return clustering{
		similarity: func(a, b int) float64 { return similarities[[2]int{min(a, b), max(a, b)}] },
		found:      func(int) {},
		near: func(sentence int, visit func(int)) {
			for _, other := range neighbours[sentence] {
				visit(other)
			}
		},
	}.run(ctx, sentences, min(threshold, float64(float32(threshold))))
}

// A clustering is the incremental method, apart from its measure.
type clustering struct {
	similarity func(a, b int) float64
	// found is told of each founder, and near visits at least the founders that a sentence may be like.
	found func(sentence int)
	near  func(sentence int, visit func(other int))
}

func (m clustering) run(ctx context.Context, sentences []int, threshold float64) ([]Cluster, error) {
	var clusters []Cluster
	var tried []int
	clusterOf := make(map[int]int, len(sentences)) // of each founder
	try := func(other int) {
		if cluster, ok := clusterOf[other]; ok {
			tried = append(tried, cluster)
		}
	}
	for _, sentence := range sentences {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		tried = tried[:0]
		m.near(sentence, try)
		slices.Sort(tried)
		best, highest := len(clusters), 0.0
		for _, cluster := range slices.Compact(tried) {
			if mean := m.meanSimilarity(sentence, clusters[cluster].Sentences); mean >= threshold && mean > highest {
				best, highest = cluster, mean
			}
		}
		if best == len(clusters) {
			clusters = append(clusters, Cluster{})
		}
		if len(clusters[best].Sentences) < founders {
			clusterOf[sentence] = best
			m.found(sentence)
		}
		m.join(&clusters[best], sentence)
	}
	return clusters, nil
}

func (m clustering) meanSimilarity(sentence int, members []int) float64 {
	members = members[:min(len(members), founders)]
	sum := 0.0
	for _, member := range members {
		sum += m.similarity(member, sentence)
	}
	return sum / float64(len(members))
}

func (m clustering) join(c *Cluster, sentence int) {
	if len(c.Sentences) == MaxClusterSize {
		return
	}
	for _, member := range c.Sentences {
		c.Scores = append(c.Scores, float32(m.similarity(member, sentence)))
	}
	c.Sentences = append(c.Sentences, sentence)
}
