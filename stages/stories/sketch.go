package stories

import (
	"cmp"
	"slices"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/base/sparse"
	"msum.example/msum/internal/compare/bridge"
	"msum.example/msum/internal/compare/topic"
	"msum.example/msum/stages"
)

const (
	// sketchTerms is how many of a story's terms are compared across languages.
	sketchTerms = 100
	// longSound is the fewest consonants by which a word that is no name is matched.
	longSound = 4
	// leastShared terms must match, since one or two may do so by chance.
	leastShared = 4
)

// A sketch describes a story by keys that do not depend on its language.
type sketch struct {
	// terms are its heaviest, scaled to length 1.
	terms sparse.Vector
	// marks are in the order of their keys.
	marks []mark
	keys  topic.Keys
}

// A mark leads from the number of a key to the position of a term that has it.
type mark struct{ key, term int32 }

// A sketcher numbers the keys of a set's words.
type sketcher struct {
	set *stages.Set
	// spellings holds a word for each term of each language.
	spellings map[string][]string
	keys      map[languageTerm][]int32
	numbers   map[bridge.Key]int32
}

type languageTerm struct {
	language string
	term     int32
}

// newSketcher spells each term as it first occurs inside a sentence, where a capital marks a name.
func newSketcher(set *stages.Set) *sketcher {
	s := &sketcher{set, map[string][]string{}, map[languageTerm][]int32{}, map[bridge.Key]int32{}}
	for _, inside := range []bool{true, false} {
		for i, sentence := range set.Sentences {
			document := &set.Documents[sentence.Document]
			spellings := s.spellings[document.Language]
			if spellings == nil {
				spellings = make([]string, len(set.Terms.Stems))
				s.spellings[document.Language] = spellings
			}
			from, to := set.Words.First[i], set.Words.First[i+1]
			if inside {
				from++
			} else {
				to = min(to, from+1)
			}
			for w := from; w < to; w++ {
				if term := set.Terms.IDs[w]; spellings[term] == "" {
					spellings[term] = document.Text[set.Words.Start[w]:set.Words.End[w]]
				}
			}
		}
	}
	return s
}

// keysOf returns the numbers of a term's keys. A short sound counts only if the word may be a name.
func (s *sketcher) keysOf(language string, term int32) []int32 {
	numbers, ok := s.keys[languageTerm{language, term}]
	if ok || s.spellings[language] == nil || s.spellings[language][term] == "" {
		return numbers
	}
	word := s.spellings[language][term]
	initial, _ := utf8.DecodeRuneInString(word)
	for _, key := range bridge.For(language).AppendKeys(nil, word, s.set.Terms.Stems[term]) {
		if key.Kind() == bridge.Sound && unicode.IsLower(initial) && key.Len() < longSound {
			continue
		}
		if _, ok := s.numbers[key]; !ok {
			s.numbers[key] = int32(len(s.numbers))
		}
		numbers = append(numbers, s.numbers[key])
	}
	s.keys[languageTerm{language, term}] = numbers
	return numbers
}

func (s *sketcher) sketch(story *story) sketch {
	k := sketch{terms: story.sum.Top(sketchTerms).Unit()}
	var entries []sparse.Entry
	for i, entry := range k.terms {
		for _, key := range s.keysOf(s.set.Documents[story.documents[0]].Language, entry.Term) {
			k.marks, entries = append(k.marks, mark{key, int32(i)}), append(entries, sparse.Entry{Term: key, Weight: entry.Weight})
		}
	}
	slices.SortFunc(k.marks, func(a, b mark) int {
		return cmp.Or(cmp.Compare(a.key, b.key), sparse.ByWeight(k.terms[a.term], k.terms[b.term]))
	})
	k.keys = topic.KeysOf(sparse.New(entries))
	return k
}

// similarity is the cosine, if terms that share a key are the same. Each term
// is paired once, and a few pairs alone count for nothing.
func (k *sketch) similarity(other *sketch) (sum float64) {
	var mine, theirs [sketchTerms]bool
	shared := 0
	for a, b := k.marks, other.marks; len(a) > 0 && len(b) > 0; {
		switch x, y := a[0], b[0]; {
		case x.key < y.key || mine[x.term]:
			a = a[1:]
		case x.key > y.key || theirs[y.term]:
			b = b[1:]
		default:
			mine[x.term], theirs[y.term] = true, true
			sum, shared = sum+float64(k.terms[x.term].Weight*other.terms[y.term].Weight), shared+1
		}
	}
	if shared < leastShared {
		return 0
	}
	return sum
}
