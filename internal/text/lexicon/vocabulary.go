package lexicon

import (
	"hash/maphash"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/wordlist"
)

// A Vocabulary numbers the terms of one set of documents from 0, in the order
// that they are first met. Words of different languages with one stem, such
// as names and figures, share a term; a stop word never shares with another word.
//
// Each spelling is stemmed once, and the result is kept for later sets. What
// is kept changes the speed and never the outcome.
type Vocabulary struct {
	stemmed bool

	// known leads from a spelling to its analysis, and from a stem to its entry.
	// Its keys are hashes with a random seed, so no input can be made to collide.
	// The first analysis and the first entry are unused.
	known wordlist.Index
	seed  maphash.Seed
	// salt sets the spellings of one language apart.
	lexicon  *Lexicon
	salt     uint64
	analyses []analysis
	entries  []entry
	text     []byte // the stems, end to end

	// terms holds the term of each entry in this set, or unmet.
	terms []int32
	keys  []uint64
	// met holds the analysis of the first word of each term of this set.
	met []analysis
}

type analysis struct {
	entry  int32
	rarity float32
	class  Class
}

type entry struct {
	start, end uint32 // the stem, in text
	stop       bool
}

const unmet = -1

// mostKept bounds the spellings that a Vocabulary keeps for later sets: about 16 MB in all.
const mostKept, mostKeptBytes = 130_000, 2 << 20

// idle holds closed vocabularies, at most two for each processor, as the server
// has workers. A sync.Pool would lose them to the collector every few sets.
var idle struct {
	sync.Mutex
	vocabularies []*Vocabulary
}

// NewVocabulary returns an empty vocabulary. Its terms are stems, or if
// stemmed is false, folded words.
func NewVocabulary(stemmed bool) *Vocabulary {
	idle.Lock()
	defer idle.Unlock()
	if last := len(idle.vocabularies) - 1; last >= 0 {
		v := idle.vocabularies[last]
		idle.vocabularies, v.stemmed, v.lexicon = slices.Delete(idle.vocabularies, last, last+1), stemmed, nil
		return v
	}
	const room = 2000 // the spellings, or the stems, of ten articles
	return &Vocabulary{
		stemmed: stemmed,
		known:   wordlist.NewIndex(2 * room), seed: maphash.MakeSeed(),
		analyses: make([]analysis, 1, room), entries: make([]entry, 1, room), terms: make([]int32, 1, room),
		met: make([]analysis, 0, room), text: make([]byte, 0, room*len("typical")),
	}
}

// Append appends the term of each word of a text, and the classes that it has wherever it stands.
func (v *Vocabulary) Append(terms []int32, classes []uint64, l *Lexicon, text string, words []lang.Range) ([]int32, []uint64) {
	if l != v.lexicon {
		v.lexicon, v.salt = l, maphash.String(v.seed, l.Language.Code()+" "+strconv.FormatBool(v.stemmed))
	}
	// Each loop is short, so that the processor waits for many words' memory at once.
	v.keys = v.keys[:0]
	for _, word := range words {
		v.keys = append(v.keys, maphash.String(v.seed, text[word.Start:word.End])^v.salt)
	}
	from := len(terms)
	for i, key := range v.keys {
		spelling := v.known.Add(key, len(v.analyses))
		if spelling == len(v.analyses) {
			v.analyses = append(v.analyses, v.analyze(l, text[words[i].Start:words[i].End]))
		}
		terms = append(terms, int32(spelling))
	}
	for _, spelling := range terms[from:] {
		classes = append(classes, uint64(v.analyses[spelling].class))
	}
	for i, spelling := range terms[from:] {
		a := &v.analyses[spelling]
		term := &v.terms[a.entry]
		if *term == unmet {
			*term, v.met = int32(len(v.met)), append(v.met, *a)
		}
		terms[from+i] = *term
	}
	return terms, classes
}

func (v *Vocabulary) analyze(l *Lexicon, word string) analysis {
	stem, stop := l.Language.Term(word)
	rarity := l.Language.Rarity(stem)
	if !v.stemmed {
		stem = l.Language.Fold(word)
	}
	key := maphash.String(v.seed, stem)
	if stop {
		key = ^key
	}
	number := v.known.Add(key, len(v.entries))
	if number == len(v.entries) {
		v.entries = append(v.entries, entry{uint32(len(v.text)), uint32(len(v.text) + len(stem)), stop})
		v.text, v.terms = append(v.text, stem...), append(v.terms, unmet)
	}
	return analysis{int32(number), rarity, l.Of(word)}
}

// Close returns the stem, stop mark and rarity of each term. The vocabulary
// must not be used afterwards.
func (v *Vocabulary) Close() (stems []string, stop []bool, rarity []float32) {
	size := 0
	for _, a := range v.met {
		size += int(v.entries[a.entry].end - v.entries[a.entry].start)
	}
	var text strings.Builder
	text.Grow(size)
	stems, stop, rarity = make([]string, len(v.met)), make([]bool, len(v.met)), make([]float32, len(v.met))
	for term, a := range v.met {
		e, start := &v.entries[a.entry], text.Len()
		text.Write(v.text[e.start:e.end])
		stems[term], stop[term], rarity[term] = text.String()[start:], e.stop, a.rarity
		v.terms[a.entry] = unmet
	}
	v.met = v.met[:0]
	idle.Lock()
	defer idle.Unlock()
	if len(v.analyses) <= mostKept && len(v.text) <= mostKeptBytes && len(idle.vocabularies) < 2*runtime.GOMAXPROCS(0) {
		idle.vocabularies = append(idle.vocabularies, v)
	}
	return stems, stop, rarity
}
