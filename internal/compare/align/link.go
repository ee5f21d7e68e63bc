package align

import (
	"slices"

	"msum.example/msum/internal/compare/bridge"
)

// A Link leads from a foreign word to a term of the pivot language.
type Link struct {
	Term int32
	// Trust is how likely the two are to mean the same, from 0 to 1.
	Trust float32
}

const (
	sure, likely, possible float32 = 1, 0.8, 0.5

	// mostLinks bounds the readings of one foreign word.
	mostLinks = 6
	// mostSharers bounds the pivot words that are tried for one key.
	mostSharers = 32
	// A key of fullKey letters is seldom shared by chance, and one of shortKey often is.
	fullKey, shortKey = 5, 3
)

// Links returns the pivot terms that a foreign word may stand for, given its
// position in the words layer.
func (a *Alignment) Links(word int32) []Link { return a.words[a.at[word]].links }

func (a *Alignment) link() {
	isPivot := make([]bool, len(a.words))
	for sentence := range a.set.Sentences {
		if a.IsPivot(sentence) {
			for _, at := range a.wordsOf(sentence) {
				isPivot[at] = true
			}
		}
	}
	// The pivot words with one key form a chain. Entries are one more than a position.
	type sharer struct{ word, next int32 }
	heads, sharers := make(map[bridge.Key]int32, len(a.words)), []sharer{}
	for at := range a.words {
		for _, key := range a.words[at].keys {
			if isPivot[at] {
				sharers = append(sharers, sharer{int32(at), heads[key]})
				heads[key] = int32(len(sharers))
			}
		}
	}
	var links []Link
	for at := range a.words {
		if isPivot[at] {
			continue
		}
		w, from := &a.words[at], len(links)
		for _, key := range w.keys {
			for s, tried := heads[key], 0; s > 0 && tried < mostSharers; s, tried = sharers[s-1].next, tried+1 {
				other := &a.words[sharers[s-1].word]
				link := Link{other.term, trust(key, w, other)}
				if link.Trust > 0 && len(links)-from < mostLinks && !slices.ContainsFunc(links[from:], func(l Link) bool { return l.Term == link.Term }) {
					links = append(links, link)
				}
			}
		}
		w.links = links[from:]
	}
}

// trust says what it is worth that two words share a key.
func trust(key bridge.Key, a, b *word) float32 {
	names := (a.capital || a.caseless) && (b.capital || b.caseless)
	switch kind := key.Kind(); {
	case kind == bridge.Number, kind == bridge.Meaning:
		return sure
	case kind == bridge.Spelling && (names || key.Len() >= fullKey):
		return sure
	case kind == bridge.Spelling && key.Len() > shortKey:
		return possible
	case kind == bridge.Spelling, a.class == listed && b.class == listed:
		return 0
	case key.Len() >= fullKey, key.Len() > shortKey && names:
		return likely
	case key.Len() > shortKey, names && a.latin != b.latin && (a.class == name || b.class == name) && a.class != listed && b.class != listed:
		return possible
	}
	return 0
}
