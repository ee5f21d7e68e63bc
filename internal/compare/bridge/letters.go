package bridge

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A table rewrites a word as ASCII letters, by the longest rule at each place.
// It has the rules for each first character below [tableSize].
type table [][]rule

type rule struct{ from, to string }

const (
	// tableSize reaches past Devanagari, the last script that has rules.
	tableSize = 0x980
	// mostLetters bounds the work on one word, whose end no key looks at.
	mostLetters = 12
)

//go:embed letters.txt
var letterRules string

type letterTables struct{ spelling, sound table }

var tables = sync.OnceValue(func() letterTables {
	spelling, sound, _ := strings.Cut(letterRules, "[sound]")
	return letterTables{readTable(spelling), readTable(sound)}
})

// readTable takes lines such as "f = ph φ", where the left may be empty.
func readTable(data string) table {
	t := make(table, tableSize)
	for line := range strings.Lines(data) {
		to, sources, ok := strings.Cut(line, "=")
		if !ok || strings.HasPrefix(line, "#") {
			continue
		}
		for from := range strings.FieldsSeq(sources) {
			first, _ := utf8.DecodeRuneInString(from)
			t[first] = append(t[first], rule{from, strings.TrimSpace(to)})
			slices.SortStableFunc(t[first], func(a, b rule) int { return cmp.Compare(len(b.from), len(a.from)) })
		}
	}
	return t
}

// apply appends the rewritten word, in which no letter follows itself. A letter
// with no rule is read without its accents, and failing that is passed over.
func (t table) apply(dst []byte, word string) []byte {
	for word != "" && len(dst) < mostLetters {
		found, ok := t.find(word)
		if !ok {
			_, size := utf8.DecodeRuneInString(word)
			base, _ := utf8.DecodeRune(norm.NFD.PropertiesString(word).Decomposition())
			found = rule{from: word[:size]}
			if base < tableSize && len(t[base]) > 0 {
				found.to = t[base][len(t[base])-1].to
			}
		}
		for _, letter := range []byte(found.to) {
			if len(dst) == 0 || dst[len(dst)-1] != letter {
				dst = append(dst, letter)
			}
		}
		word = word[len(found.from):]
	}
	return dst
}

func (t table) find(word string) (rule, bool) {
	if first, _ := utf8.DecodeRuneInString(word); first < tableSize {
		for _, r := range t[first] {
			if strings.HasPrefix(word, r.from) {
				return r, true
			}
		}
	}
	return rule{}, false
}

// settle makes a skeleton of the sound table's letters. A vowel counts only at
// the start, where every script shows it. A capital is a letter with the
// readings 0 and 1, and doubted says whether there was one.
func settle(dst, letters []byte, reading int) (skeleton []byte, doubted bool) {
	for _, letter := range letters {
		switch letter {
		case 'V':
			letter, doubted = "pa"[reading], true
		case 'C', 'J':
			letter, doubted = "sk"[reading], true
		}
		if len(dst) == 0 || letter != 'a' && letter != dst[len(dst)-1] {
			if dst = append(dst, letter); len(dst) == mostSounds {
				break
			}
		}
	}
	return dst, doubted
}
