package score

// A gram is up to four words. The places that it does not use hold unknown,
// which no reference's gram has elsewhere.
type gram [4]int32

// A gramFunc visits those grams of a text whose words are all known, and
// returns the number of all its grams.
type gramFunc func(words []int32, visit func(gram)) int

// ngrams gives the grams of ROUGE-N. They run across sentences, as in ROUGE-1.5.5.
func ngrams(n int) gramFunc {
	return func(words []int32, visit func(gram)) int {
		known := 0
		for i, word := range words {
			if known++; word == unknown {
				known = 0
			}
			if known >= n {
				var g gram
				copy(g[:], words[i+1-n:i+1])
				visit(g)
			}
		}
		return max(0, len(words)-n+1)
	}
}

// skipBigrams gives the grams of ROUGE-SU4: each pair with at most four words
// between, and, as in ROUGE-1.5.5, the unigram of every word but the last.
func skipBigrams(words []int32, visit func(gram)) int {
	const skip = 4
	count := 0
	for i := range len(words) - 1 {
		seconds := words[i+1 : min(len(words), i+skip+2)]
		count += 1 + len(seconds)
		if words[i] == unknown {
			continue
		}
		visit(gram{words[i]})
		for _, second := range seconds {
			if second != unknown {
				visit(gram{words[i], second})
			}
		}
	}
	return count
}

// gramKinds lists the metrics that count grams.
var gramKinds = [...]struct {
	metric Metric
	grams  gramFunc
}{{Rouge1, ngrams(1)}, {Rouge2, ngrams(2)}, {Rouge3, ngrams(3)}, {Rouge4, ngrams(4)}, {RougeSU4, skipBigrams}}

// table returns the references' grams for a metric, or nil if it counts none.
func (r *References) table(metric Metric) *gramTable {
	for i, kind := range gramKinds {
		if kind.metric == metric {
			return r.tables[i].get(func() *gramTable { return newGramTable(r.texts, kind.grams) })
		}
	}
	return nil
}

// A gramTable counts each gram in each reference.
type gramTable struct {
	grams      gramFunc
	references int
	ids        map[gram]int32
	// counts has a row for each gram and a column for each reference.
	counts []int32
	// totals holds the number of grams in each reference.
	totals []int
}

func newGramTable(references []tokens, grams gramFunc) *gramTable {
	t := &gramTable{grams: grams, references: len(references)}
	total := 0
	for _, reference := range references {
		count := grams(reference.all, func(gram) {})
		t.totals, total = append(t.totals, count), total+count
	}
	t.ids, t.counts = make(map[gram]int32, total), make([]int32, 0, total)
	for column, reference := range references {
		grams(reference.all, func(g gram) {
			id, ok := t.ids[g]
			if !ok {
				id = int32(len(t.ids))
				t.ids[g] = id
				t.counts = append(t.counts, make([]int32, t.references)...)
			}
			t.row(id)[column]++
		})
	}
	return t
}

func (t *gramTable) row(id int32) []int32 {
	return t.counts[int(id)*t.references:][:t.references]
}

// find returns the grams of a text that a reference has, and the number of all its grams.
func (t *gramTable) find(peer tokens) (ids []int32, count int) {
	ids = make([]int32, 0, len(peer.all))
	count = t.grams(peer.all, func(g gram) {
		if id, ok := t.ids[g]; ok {
			ids = append(ids, id)
		}
	})
	return ids, count
}

// use counts grams in used, and returns their hits. The k-th use of a gram
// hits each reference that has it k times or more.
func (t *gramTable) use(used, ids []int32) (hits int) {
	for _, id := range ids {
		used[id]++
		for _, count := range t.row(id) {
			if count >= used[id] {
				hits++
			}
		}
	}
	return hits
}

func (t *gramTable) overlaps(peer tokens) []overlap {
	ids, count := t.find(peer)
	overlaps, used := make([]overlap, t.references), make([]int32, len(t.ids))
	for i, total := range t.totals {
		overlaps[i] = overlap{inReference: total, inSummary: count}
	}
	for _, id := range ids {
		used[id]++
		for i, count := range t.row(id) {
			if count >= used[id] {
				overlaps[i].hits++
			}
		}
	}
	return overlaps
}
