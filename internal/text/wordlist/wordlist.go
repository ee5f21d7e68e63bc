// Package wordlist reads the word classes of a language file, and looks words
// and phrases up in them.
//
// A line of a section is "entries" or "value: entries", with spaces between the
// entries. "_" joins the words of a phrase, "*ed" is a suffix and "un*" a prefix.
package wordlist

import (
	"slices"
	"strings"
)

const goldenRatio = 0x9E3779B97F4A7C15 // Knuth's multiplier

// Extend adds a character to a word's key. The key of one character is the character.
func Extend(key uint64, r rune) uint64 { return key*goldenRatio + uint64(r) }

// join is the key of a phrase. It differs from that of the same letters in one word.
func join(key, next uint64) uint64 { return (key^key>>29^0x5bd1e995)*goldenRatio + next }

// A Source is a language as a list sees it.
type Source interface {
	// Section returns the lines of a section.
	Section(name string) []string
	// AppendKeys appends the key of each token of a word.
	AppendKeys(dst []uint64, word string) []uint64
}

// An Entry is what a list says of a word or a phrase. C is a set of classes.
type Entry[C ~uint64, V any] struct {
	Is    C
	Value V
	// Opens means that a longer phrase starts so.
	Opens bool
}

// A List holds some classes of one language. Goroutines may share it.
type List[C ~uint64, V any] struct {
	// Listed joins the classes that have any entry.
	Listed C

	index   Index
	entries []Entry[C, V] // The first is that of an unknown word.
	affixes []affix[C]
	// A word can have an affix only if its first byte opens one, or its last byte closes one.
	opens, closes [256]bool
}

type affix[C any] struct {
	text   string
	suffix bool
	is     C
}

// Load reads a list. The class 1<<i has the words of sections[i], where "+"
// joins several sections. If a line has a value, read stores it.
func Load[C ~uint64, V any](source Source, sections []string, read func(into *V, is C, value string)) *List[C, V] {
	lines, size := make([][]string, len(sections)), 1
	for i, names := range sections {
		for name := range strings.SplitSeq(names, "+") {
			lines[i] = append(lines[i], source.Section(name)...)
		}
		for _, line := range lines[i] {
			size += strings.Count(line, " ") + 1
		}
	}
	// Most words are not listed, and a sparse index shows that sooner.
	l := &List[C, V]{index: NewIndex(2 * size), entries: make([]Entry[C, V], 1, size)}
	var keys []uint64
	for i := range lines {
		is := C(1) << i
		for _, line := range lines[i] {
			value, entries, hasValue := strings.Cut(line, ":")
			if !hasValue {
				entries = line
			}
			l.Listed |= is
			for text := range strings.FieldsSeq(entries) {
				if bare := strings.Trim(text, "*"); bare != text {
					l.addAffix(affix[C]{bare, text[0] == '*', is})
					continue
				}
				keys = keys[:0]
				for word := range strings.SplitSeq(text, "_") {
					keys = source.AppendKeys(keys, word)
				}
				entry := l.enterPhrase(keys)
				if entry.Is |= is; hasValue && read != nil {
					read(&entry.Value, is, value)
				}
			}
		}
	}
	return l
}

func (l *List[C, V]) addAffix(a affix[C]) {
	switch l.affixes = append(l.affixes, a); {
	case a.text == "":
		l.opens = [256]bool(slices.Repeat([]bool{true}, len(l.opens)))
	case a.suffix:
		l.closes[a.text[len(a.text)-1]] = true
	default:
		l.opens[a.text[0]] = true
	}
}

func (l *List[C, V]) enterPhrase(keys []uint64) *Entry[C, V] {
	key := keys[0]
	for _, next := range keys[1:] {
		l.enter(key).Opens = true
		key = join(key, next)
	}
	return l.enter(key)
}

func (l *List[C, V]) enter(key uint64) *Entry[C, V] {
	at := l.index.Add(key, len(l.entries))
	if at == len(l.entries) {
		l.entries = append(l.entries, Entry[C, V]{})
	}
	return &l.entries[at]
}

// Get returns the entry of a key, which is empty if the word is not listed.
func (l *List[C, V]) Get(key uint64) *Entry[C, V] { return &l.entries[l.index.Get(key)] }

// Longest returns the longest phrase that starts with a key, and its number of
// tokens. keyAt gives the key of its token i, or 0 if the text has none.
func (l *List[C, V]) Longest(key uint64, keyAt func(i int) uint64) (found *Entry[C, V], length int) {
	found, length = l.Get(key), 1
	for i, entry := 1, found; entry.Opens; i++ {
		key = join(key, keyAt(i))
		if entry = l.Get(key); entry.Is != 0 {
			found, length = entry, i+1
		}
	}
	return found, length
}

// ByAffix returns the classes of the affixes that a word has beside a stem of
// at least so many bytes, which keeps "red" from being a past tense.
func (l *List[C, V]) ByAffix(word string, stem int) (is C) {
	if word == "" || !l.opens[word[0]] && !l.closes[word[len(word)-1]] {
		return 0
	}
	for _, a := range l.affixes {
		if len(word) >= len(a.text)+stem && (a.suffix && strings.HasSuffix(word, a.text) || !a.suffix && strings.HasPrefix(word, a.text)) {
			is |= a.is
		}
	}
	return is
}

// TrimSuffix returns a word without its suffix of a class.
func (l *List[C, V]) TrimSuffix(word string, is C) string {
	for _, a := range l.affixes {
		if a.is&is != 0 && strings.HasSuffix(word, a.text) {
			return word[:len(word)-len(a.text)]
		}
	}
	return word
}
