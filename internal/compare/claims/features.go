package claims

import "msum.example/msum/internal/base/num"

// features returns the evidence on what b does with a.
func (p pair) features() []float32 {
	const room = 96
	a, b := p.a.report, p.b.report
	size := p.a.index.searcher().language(a.Language).size()
	earlyA, earlyB := 1/float32(1+p.a.sentence-a.from), 1/float32(1+p.b.sentence-b.from)
	onlyA, onlyB := p.a.cues&^p.b.cues, p.b.cues&^p.a.cues
	features := append(make([]float32, 0, room),
		1, p.a.cosine(p.b.Claim), size, size*earlyA, size*earlyB, a.distance(b), num.Flag(a.Date == "" || b.Date == ""),
		num.Flag(p.a.lacks(amount)), num.Flag(p.a.lacks(date)), num.Flag(onlyA&planned != 0), num.Flag(onlyB&planned != 0), num.Flag((onlyA|onlyB)&denied != 0))
	return p.appendOrder(p.b.coverage().appendTo(p.a.coverage().appendTo(features)))
}

// appendOrder appends how far the shared words keep their order and their stop words.
func (p pair) appendOrder(features []float32) []float32 {
	// chain holds the length of the longest subsequence in b's order that ends at each word.
	var chain [mostWords]int
	longest, links := 0, float32(0)
	for i := range p.a.words {
		if !p.a.found(i) {
			continue
		}
		j := int(p.a.partner[i])
		for before := range i {
			if p.a.found(before) && int(p.a.partner[before]) < j {
				chain[i] = max(chain[i], chain[before])
			}
		}
		chain[i]++
		links += num.Flag(p.a.words[i].link != "" && p.a.words[i].link == p.b.words[j].link)
		longest = max(longest, chain[i])
	}
	words := float32(max(len(p.a.words), 1))
	return append(features, float32(longest)/words, links/words)
}
