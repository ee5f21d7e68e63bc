// Package bridge turns words into keys that do not depend on the language.
// Two words that share a key are probably the same number, date, name or
// cognate, or translate each other.
//
// The tables are data: letters.txt says how letters are compared, and a
// language's [bridge.words] lists its common news words. docs/mixed.md
// describes both.
package bridge

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/text/lexicon"
)

// A Kind says what the words that share a key have in common.
type Kind uint8

// The kinds, the surest first.
const (
	// Number is a number's value, however its language writes it.
	Number Kind = iota
	// Meaning is an entry of the word lists, which hold months and weekdays too.
	Meaning
	// Spelling is the start of a word in Latin letters, without accents or
	// the habits of one language: "Pacific" and "pacífico".
	Spelling
	// Sound is a word's consonants in any script: "Tokyo" and "طوكيو". Unrelated
	// words often share a short one, so it suits names and needs other evidence.
	Sound
)

// A Key is a hash of what words have in common, with its kind and length.
type Key uint64

const (
	kindBits, lengthBits = 2, 4
	// spelledLetters of a word are compared. Fewer join strangers, and more part inflections.
	spelledLetters = 5
	// A skeleton has from leastSounds to mostSounds letters, for the same reasons.
	leastSounds, mostSounds = 3, 5
)

func newKey[T string | []byte](kind Kind, text T) Key {
	hash := uint64(14695981039346656037) // FNV-1a, since hash/fnv would allocate.
	for i := range len(text) {
		hash = (hash ^ uint64(text[i])) * 1099511628211
	}
	return Key((hash<<lengthBits|uint64(min(len(text), 1<<lengthBits-1)))<<kindBits | uint64(kind))
}

// Kind returns what the key stands for.
func (k Key) Kind() Kind { return Kind(k & (1<<kindBits - 1)) }

// Len returns the number of letters or digits behind the key, up to 15.
func (k Key) Len() int { return int(k >> kindBits & (1<<lengthBits - 1)) }

// AppendKeys appends the keys of a word, each once and the surest first. The
// word is as written, and its stem is as [lang.Language.Term] gives it. It
// takes about a microsecond, so call it once for each distinct word.
func (l *Language) AppendKeys(dst []Key, word, stem string) []Key {
	keys := keyList{dst, len(dst)}
	folded := l.rules.Fold(word)
	if key, ok := l.digitsKey(folded); ok {
		return append(dst, key)
	}
	forms := l.appendForms(make([]string, 0, mostForms), folded)
	for _, form := range forms {
		keys.add(l.meanings[form]...)
	}
	for _, key := range l.meanings[stem] {
		if key.Kind() == Meaning { // A number shares its stem with other words, as "sept" does with "septième".
			keys.add(key)
		}
	}
	var buffer [64]byte
	if first, _ := utf8.DecodeRuneInString(folded); first < utf8.RuneSelf || unicode.Is(unicode.Latin, first) {
		keys.addLetters(Spelling, tables().spelling.apply(buffer[:0], folded), 2, spelledLetters)
	}
	if !slices.Contains(forms, stem) {
		forms = append(forms, stem)
	}
	for _, form := range forms {
		letters := tables().sound.apply(buffer[:0], form)
		var skeleton [mostSounds]byte
		first, doubted := settle(skeleton[:0], letters, 0)
		if keys.addLetters(Sound, first, leastSounds, mostSounds); doubted {
			second, _ := settle(skeleton[:0], letters, 1)
			keys.addLetters(Sound, second, leastSounds, mostSounds)
		}
	}
	return keys.all
}

// Number returns the key of a number, in digits or as a listed word.
func (l *Language) Number(word string) (Key, bool) {
	folded := l.rules.Fold(word)
	if key, ok := l.digitsKey(folded); ok {
		return key, true
	}
	for _, form := range l.appendForms(make([]string, 0, mostForms), folded) {
		if keys := l.meanings[form]; len(keys) > 0 {
			return keys[0], keys[0].Kind() == Number
		}
	}
	return 0, false
}

// mostForms is the usual bound on the readings of one word.
const mostForms = 6

// appendForms appends a word without its possessive, and what is left of it
// after each prefix that it may have.
func (l *Language) appendForms(forms []string, folded string) []string {
	folded = l.words.Without(folded, lexicon.Possessive)
	forms = append(forms, folded)
	for _, prefix := range l.prefixes {
		if rest, ok := strings.CutPrefix(folded, prefix); ok && utf8.RuneCountInString(rest) >= leastSounds {
			forms = append(forms, rest)
		}
	}
	return forms
}

// A keyList appends the keys of one word, which start at from.
type keyList struct {
	all  []Key
	from int
}

func (k *keyList) add(keys ...Key) {
	for _, key := range keys {
		if !slices.Contains(k.all[k.from:], key) {
			k.all = append(k.all, key)
		}
	}
}

func (k *keyList) addLetters(kind Kind, letters []byte, least, most int) {
	if len(letters) >= least {
		k.add(newKey(kind, letters[:min(len(letters), most)]))
	}
}

// digitsKey returns the key of the first number in a word, if it has one.
// English "1,500", German "1.500", "1 500" and "1500th" have one key.
func (l *Language) digitsKey(folded string) (Key, bool) {
	digits := strings.TrimLeftFunc(folded, func(r rune) bool { return r < '0' || r > '9' })
	digits = digits[:len(digits)-len(strings.TrimLeft(digits, "0123456789., "))]
	digits = strings.TrimLeft(l.rules.Decimal(strings.ReplaceAll(digits, " ", "")), "0")
	return newKey(Number, digits), digits != ""
}
