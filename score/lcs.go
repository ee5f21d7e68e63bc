package score

import (
	"math"
	"math/bits"
	"slices"
)

// subsequences measures ROUGE-L (Lin 2004, section 3) against each reference,
// on the whole texts or at the level of summaries. There, a reference's word is
// a hit if it lies on the longest common subsequence of its sentence with any
// sentence of the summary, and a word of the summary hits once a reference.
func (r *References) subsequences(peer tokens, whole bool) []overlap {
	size := r.vocabulary.size()
	finder, left := lcsFinder{rowOf: make([]int32, size)}, make([]int32, size)
	overlaps := make([]overlap, len(r.texts))
	for k, reference := range r.texts {
		o := &overlaps[k]
		if o.inReference, o.inSummary = len(reference.all), len(peer.all); whole {
			o.hits = finder.length(reference.all, peer.all)
			continue
		}
		clear(left)
		for _, word := range peer.all {
			left[word]++
		}
		for _, sentence := range reference.sentences {
			marks := finder.union(sentence, peer.sentences)
			for i, word := range sentence {
				if marks[i/blockBits]>>(i%blockBits)&1 == 1 && left[word] > 0 {
					left[word]--
					o.hits++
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

// union sets a bit for each word of sentence that lies on its subsequence with any of the others.
func (f *lcsFinder) union(sentence []int32, others [][]int32) []uint64 {
	f.hold(sentence)
	f.marks = append(f.marks[:0], make([]uint64, f.blocks)...)
	for _, other := range others {
		if f.blocks == 1 {
			f.markShort(other)
		} else {
			f.mark(other)
		}
	}
	return f.marks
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
