package claims

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	// Cosines from unlike up to alike count as a growing share of a match.
	unlike, alike = 0.25, 0.9
	// anchored is the likeness from which a word counts as found in the other claim.
	anchored = 0.5
	// synonym is the likeness of two stems that mean the same.
	synonym = 0.99
	// sameName is the least cosine of two spellings of a name,
	// as "China" and "Chinese" are. Other countries come nearly as close.
	sameName = 0.83
)

// A side is one of two aligned claims, with the best partner of each of its words.
type side struct {
	*Claim
	partner  [mostWords]int8
	likeness [mostWords]float32
	covered  *coverage
}

// A pair is two aligned claims.
type pair struct {
	a, b *side
	// across holds if their languages differ.
	across bool
}

// alignStems links only what is identical, which needs no vectors.
func alignStems(a, b *Claim) pair {
	sides := &[2]side{{Claim: a}, {Claim: b}}
	p := pair{&sides[0], &sides[1], a.report.Language != b.report.Language}
	p.linkIdentical()
	return p
}

func align(a, b *Claim) pair {
	p := alignStems(a, b)
	p.linkInitials()
	p.reversed().linkInitials()
	for i := range a.words {
		for j := range b.words {
			if p.a.likeness[i] < 1 || p.b.likeness[j] < 1 {
				p.link(i, j, p.likeness(&a.words[i], &b.words[j]))
			}
		}
	}
	return p
}

func (p pair) reversed() pair { return pair{p.b, p.a, p.across} }

func (p pair) link(i, j int, likeness float32) {
	if likeness > p.a.likeness[i] {
		p.a.partner[i], p.a.likeness[i] = int8(j), likeness
	}
	if likeness > p.b.likeness[j] {
		p.b.partner[j], p.b.likeness[j] = int8(i), likeness
	}
}

// linkIdentical links equal stems and equal figures. A word that comes twice
// goes to the first of its twins that is still free.
func (p pair) linkIdentical() {
	twins := make([][2]int, 0, mostWords)
	for i, key := range p.a.keys {
		for j, other := range p.b.keys {
			if key != other || !p.identical(i, j) {
				continue
			}
			if p.a.likeness[i] == 0 && p.b.likeness[j] == 0 {
				p.link(i, j, 1)
			} else {
				twins = append(twins, [2]int{i, j})
			}
		}
	}
	for _, twin := range twins {
		p.link(twin[0], twin[1], 1)
	}
}

// linkInitials links an abbreviation in a, such as "U.N.", to the words that it stands for in b.
func (p pair) linkInitials() {
	for i := range p.a.words {
		if p.a.words[i].kind != name || p.a.found(i) {
			continue
		}
		letters := strings.ReplaceAll(p.a.words[i].at.Text(), ".", "")
		if len(letters) < 2 || letters != strings.ToUpper(letters) {
			continue
		}
		for from := range p.b.words {
			for j := range p.b.spell(letters, from) {
				p.link(i, from+j, synonym)
			}
		}
	}
}

// spell returns how many words, from one on, have some letters as their initials, or 0.
func (c *Claim) spell(letters string, from int) (count int) {
	for _, letter := range letters {
		if from+count == len(c.words) {
			return 0
		}
		if initial, _ := utf8.DecodeRuneInString(c.words[from+count].at.Text()); initial != letter {
			return 0
		}
		count++
	}
	return count
}

// identical is for two words with one key.
func (p pair) identical(i, j int) bool {
	x, y := &p.a.words[i], &p.b.words[j]
	if x.kind == amount && y.kind == amount {
		return p.a.figureAt(i).equals(p.b.figureAt(j))
	}
	return x.value == y.value
}

func (c *Claim) figureAt(word int) *figure {
	for i := range c.figures {
		if c.figures[i].word == word {
			return &c.figures[i]
		}
	}
	return nil
}

// likeness says how nearly two words of different stems mean the same, from 0 to under 1.
func (p pair) likeness(x, y *word) float32 {
	if x.kind >= date || y.kind >= date || x.value != y.value {
		return 0
	}
	if x.kind == name && y.kind == name && (p.speltAlike(x.text, y.text) || x.senseOf().group == months && x.sense == y.senseOf()) {
		return synonym
	}
	cosine := x.cosine(y.lexeme)
	if p.otherNames(x, y, cosine) || cosine <= unlike {
		return 0
	}
	if s, t := x.senseOf(), y.senseOf(); s != noSense && s.group == t.group {
		if s == t {
			return synonym
		}
		return 0
	}
	return min(synonym, (cosine-unlike)/(alike-unlike))
}

// speltAlike knows the names that the table lacks, as "Marovia" is "Marovian" and in French "Marovie".
func (p pair) speltAlike(x, y string) bool {
	if len(x) != len(y) && x[0] == y[0] && unaccented(x) == unaccented(y) {
		return true
	}
	const shortest = 5
	ending, common := 1, 0
	if p.across {
		ending = 2
	}
	for common < min(len(x), len(y)) && x[common] == y[common] {
		common++
	}
	return common >= shortest && max(len(x), len(y))-common <= ending && (p.across || common == min(len(x), len(y)))
}

func unaccented(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(word))
}

// otherNames reports whether two words are different names. Within a language,
// two forms of one name start alike, and a name that the table lacks takes the
// very vector of one that starts alike.
func (p pair) otherNames(x, y *word, cosine float32) bool {
	const commonStart, sameRow = 3, 0.999
	if x.kind != name || y.kind != name {
		return false
	}
	return cosine < sameName || !p.across && (cosine > sameRow || !strings.HasPrefix(x.stem, y.stem[:min(len(y.stem), commonStart)]))
}

func (p pair) partners(i, j int) bool {
	return i >= 0 && i < len(p.a.words) && p.a.found(i) && int(p.a.partner[i]) == j
}

func (s *side) found(i int) bool { return s.likeness[i] >= anchored }

// phrase returns the bounds of the name that a word is part of, or else of the word alone.
func (s *side) phrase(i int) (from, to int) {
	joined := func(at int) bool {
		if at < 1 || at >= len(s.words) {
			return false
		}
		w, before := &s.words[at], &s.words[at-1]
		return w.kind == name && before.kind == name && w.link == "" && w.clause == before.clause
	}
	from, to = i, i+1
	for joined(from) {
		from--
	}
	for joined(to) {
		to++
	}
	return from, to
}

// named reports whether a word, or another of the same name, is found: "Renn" stands for "Ada Renn".
func (s *side) named(i int) bool {
	for from, to := s.phrase(i); from < to; from++ {
		if s.found(from) {
			return true
		}
	}
	return false
}

// A swap is a place where each claim has its own few words, between words that they share.
type swap struct{ a, b []word }

// longestSwap is the most words that one side of a swap has.
const longestSwap = 4

// swaps returns the places where b has other words in the stead of some of a's.
func (p pair) swaps() (swaps []swap) {
	for from := 0; from < len(p.a.words); from++ {
		to := from
		for to < len(p.a.words) && !p.a.found(to) {
			to++
		}
		if to == from {
			continue
		}
		left, right := -1, len(p.b.words)
		if from > 0 {
			left = int(p.a.partner[from-1])
		}
		if to < len(p.a.words) {
			right = int(p.a.partner[to])
		}
		if to-from <= longestSwap && right-left > 1 && right-left <= longestSwap+1 && p.b.unfound(left+1, right) {
			swaps = append(swaps, swap{p.a.words[from:to], p.b.words[left+1 : right]})
		}
		from = to
	}
	return swaps
}

func (s *side) unfound(from, to int) bool {
	for ; from < to; from++ {
		if s.found(from) {
			return false
		}
	}
	return true
}
