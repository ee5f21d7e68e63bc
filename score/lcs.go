package score

import (
	"math"
	"math/bits"
	"slices"
	"sync"
)

// subsequences measures ROUGE-L (Lin 2004, section 3) against each reference,
// on the whole texts or at the level of summaries. There, a reference's word is
// a hit if it lies on the longest common subsequence of its sentence with any
// sentence of the summary, and a word of the summary hits once a reference.
func (r *References) subsequences(peer tokens, whole bool) []overlap {
	size := r.vocabulary.size()
	finder, overlaps := lcsFinder{rowOf: make([]int32, size)}, make([]overlap, len(r.texts))
	others := sync.OnceValue(func() *concordance { return newConcordance(peer, size) })
	for k, reference := range r.texts {
		if overlaps[k] = (overlap{inReference: len(reference.all), inSummary: len(peer.all)}); whole {
			overlaps[k].hits = finder.length(reference.all, peer.all)
			continue
		}
		left := make([]int32, size)
		for _, word := range peer.all {
			left[word]++
		}
		for _, sentence := range reference.sentences {
			marks := finder.union(sentence, others())
			for i, word := range sentence {
				if isMarked(marks, i) && left[word] > 0 {
					left[word]--
					overlaps[k].hits++
				}
			}
		}
	}
	return overlaps
}

const blockBits = 64

// An lcsFinder finds longest common subsequences with one bit for each word of
// a reference's sentence (Hyyrö 2004). It reuses its memory between sentences.
type lcsFinder struct {
	sentence []int32
	blocks   int
	// places has a row of blocks for each word, with a bit set where the
	// sentence has it. rowOf maps a word to its row, and row 0 is empty.
	places []uint64
	rowOf  []int32
	// columns holds the table of lengths, a column of blocks for each word of
	// the other sentence. A set bit means that the length equals the one above.
	columns []uint64
	marks   []uint64
}

func (f *lcsFinder) hold(sentence []int32) {
	for _, word := range f.sentence {
		f.rowOf[word] = 0
	}
	f.sentence, f.blocks = sentence, (len(sentence)+blockBits-1)/blockBits
	f.places = append(f.places[:0], make([]uint64, f.blocks)...)
	for i, word := range sentence {
		if f.rowOf[word] == 0 {
			f.rowOf[word] = int32(len(f.places) / f.blocks)
			f.places = append(f.places, make([]uint64, f.blocks)...)
		}
		f.placesOf(word)[i/blockBits] |= 1 << (i % blockBits)
	}
}

func (f *lcsFinder) placesOf(word int32) []uint64 {
	return f.places[int(f.rowOf[word])*f.blocks:][:f.blocks]
}

// firstColumn makes room for some columns, and returns that of no word.
func (f *lcsFinder) firstColumn(columns int) []uint64 {
	f.columns = slices.Grow(f.columns[:0], columns*f.blocks)[:columns*f.blocks]
	for b := range f.blocks {
		f.columns[b] = math.MaxUint64
	}
	return f.columns[:f.blocks]
}

// advance computes the column that follows before, for a word with these places.
func advance(next, before, places []uint64) {
	var carry, sum uint64
	for b, own := range places {
		sum, carry = bits.Add64(before[b], before[b]&own, carry)
		next[b] = sum | before[b]&^own
	}
}

// length returns that of the longest common subsequence of two texts.
func (f *lcsFinder) length(text, other []int32) (length int) {
	f.hold(text)
	column := f.firstColumn(1)
	for _, word := range other {
		if f.rowOf[word] != 0 {
			advance(column, column, f.placesOf(word))
		}
	}
	for _, block := range column {
		length += bits.OnesCount64(^block)
	}
	return length
}

// union sets a bit for each word of sentence that lies on its subsequence with
// any of the others. It tries only those that have a word which is still
// unmarked, so that a long summary costs little more a sentence than a short one.
func (f *lcsFinder) union(sentence []int32, others *concordance) []uint64 {
	f.hold(sentence)
	f.marks = append(f.marks[:0], make([]uint64, f.blocks)...)
	others.round++
	for i, word := range sentence {
		for at := others.last[word]; at > 0 && !isMarked(f.marks, i); at = others.entries[at].previous {
			other := others.entries[at].sentence
			if others.tried[other] == others.round {
				continue
			}
			if others.tried[other] = others.round; f.blocks == 1 {
				f.markShort(others.sentences[other])
			} else {
				f.mark(others.sentences[other])
			}
		}
	}
	return f.marks
}

func isMarked(marks []uint64, i int) bool { return marks[i/blockBits]>>(i%blockBits)&1 == 1 }

// A concordance finds the sentences of a text that have a word.
type concordance struct {
	sentences [][]int32
	// last holds the position in entries of each word's last occurrence, or 0.
	last    []int32
	entries []occurrence
	// tried holds the last round in which each sentence was compared.
	tried []int32
	round int32
}

type occurrence struct{ sentence, previous int32 }

func newConcordance(text tokens, words int) *concordance {
	c := &concordance{
		sentences: text.sentences, last: make([]int32, words),
		entries: make([]occurrence, 1, 1+len(text.all)), tried: make([]int32, len(text.sentences)),
	}
	for s, sentence := range text.sentences {
		for _, word := range sentence {
			c.entries = append(c.entries, occurrence{int32(s), c.last[word]})
			c.last[word] = int32(len(c.entries) - 1)
		}
	}
	return c
}

// mark fills the table, and walks back through it. Among equally long
// subsequences it takes the one that ROUGE-1.5.5 and rouge-score do, by
// dropping the reference's word first.
func (f *lcsFinder) mark(other []int32) {
	f.firstColumn(len(other) + 1)
	for j, word := range other {
		advance(f.columns[(j+1)*f.blocks:], f.columns[j*f.blocks:], f.placesOf(word))
	}
	for i, j := len(f.sentence)-1, len(other)-1; i >= 0 && j >= 0; {
		switch {
		case f.sentence[i] == other[j]:
			f.marks[i/blockBits] |= 1 << (i % blockBits)
			i, j = i-1, j-1
		case f.columns[(j+1)*f.blocks+i/blockBits]>>(i%blockBits)&1 == 1:
			i--
		default:
			j--
		}
	}
}

// markShort is mark for a sentence of one block, as nearly all are. It crosses
// a column in one step, to the last word left that matches or adds to the length.
func (f *lcsFinder) markShort(other []int32) {
	f.columns = slices.Grow(f.columns[:0], len(other))
	stops, places, rowOf := f.columns[:len(other)], f.places, f.rowOf
	column := uint64(math.MaxUint64)
	for j, word := range other {
		own := places[rowOf[word]]
		column = (column + column&own) | column&^own
		stops[j] = own | ^column
	}
	left, marks := uint64(math.MaxUint64), f.marks[0]
	for j := len(other) - 1; j >= 0 && stops[j]&left != 0; j-- {
		stop := uint64(1) << ((bits.Len64(stops[j]&left) - 1) % blockBits)
		matched := places[rowOf[other[j]]] & stop
		marks, left = marks|matched, (stop-1)|(stop^matched)
	}
	f.marks[0] = marks
}
