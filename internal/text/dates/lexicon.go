package dates

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"msum.example/msum/internal/text/lang"
)

// A lexicon holds the time words and the customs of one language.
type lexicon struct {
	// keys and slots are an open-addressed table from a token's key to its
	// sense. Every word of every sentence is looked up, and a map would take
	// most of the time. The first sense is that of an unknown word.
	keys   []uint64
	slots  []uint16
	shift  uint8
	senses []sense

	affixes  []affix
	prefixes []rune // letters that attach to the next word, as in Hebrew

	order     Order
	weekStart time.Weekday
	weekend   time.Weekday // its first day
	capitals  bool         // months and weekdays take a capital
	verbFinal bool
	byWeek    bool // "next Friday" is the Friday of next week
	era       int  // what years that are too large for ours are ahead by
}

// An affix gives a class to each word that starts or ends with it.
type affix struct {
	text   string
	suffix bool
	is     class
}

var lexicons sync.Map // by language code

// lexiconOf returns the lexicon of a language. That of an unknown one is empty.
func lexiconOf(language string) *lexicon {
	code, _, _ := strings.Cut(strings.ToLower(language), "-")
	if l, ok := lexicons.Load(code); ok {
		return l.(*lexicon)
	}
	own := lang.Get(code).Section
	sections := own
	if own("time.months") == nil {
		c, ok := calendarOf(code)
		if !ok && code != "" {
			return lexiconOf("")
		}
		sections = func(name string) []string { return slices.Concat(c.section(name), own(name)) }
	}
	l, _ := lexicons.LoadOrStore(code, newLexicon(sections))
	return l.(*lexicon)
}

func newLexicon(section func(name string) []string) *lexicon {
	var lists [len(wordLists)][]string
	entries := 1
	for i, list := range wordLists {
		lists[i] = section(list.section)
		for _, line := range lists[i] {
			entries += strings.Count(line, ",") + 1
		}
	}
	l := &lexicon{senses: make([]sense, 1, entries*3/2), weekStart: time.Monday, weekend: time.Saturday}
	l.resize(entries * sparseness)
	var atoms []token
	for i, list := range wordLists {
		for _, line := range lists[i] {
			value, u, words := cutValues(line)
			for phrase := range strings.SplitSeq(words, ",") {
				if a, ok := affixOf(strings.TrimSpace(phrase), list.is); ok {
					l.affixes = append(l.affixes, a)
				} else if atoms = appendAtoms(atoms[:0], phrase); len(atoms) > 0 {
					l.enterPhrase(atoms).add(list.is, value, u)
				}
			}
		}
	}
	for _, line := range section("time.customs") {
		l.setCustom(line)
	}
	return l
}

// cutValues splits a line such as "-1 year: letos, loni".
func cutValues(line string) (value int, u unit, words string) {
	values, words, ok := strings.Cut(line, ":")
	if !ok {
		return 0, noUnit, line
	}
	for field := range strings.FieldsSeq(values) {
		if at := slices.Index(unitNames[:], field); at >= 0 {
			u = unit(at)
		} else {
			value, _ = strconv.Atoi(field) // The tests check the files.
		}
	}
	return value, u, words
}

// affixOf reads "*ed" as a suffix and "سي*" as a prefix.
func affixOf(entry string, is class) (affix, bool) {
	if text, ok := strings.CutPrefix(entry, "*"); ok {
		return affix{text, true, is}, true
	}
	text, ok := strings.CutSuffix(entry, "*")
	return affix{text, false, is}, ok
}

func (l *lexicon) setCustom(line string) {
	name, value, _ := strings.Cut(line, " ")
	number, _ := strconv.Atoi(value)
	switch name {
	case "day-first":
		l.order = DayFirst
	case "year-first":
		l.order = yearFirst
	case "week-start":
		l.weekStart = time.Weekday(number % 7)
	case "weekend":
		l.weekend = time.Weekday(number % 7)
	case "capitals":
		l.capitals = true
	case "verb-final":
		l.verbFinal = true
	case "shift-by-week":
		l.byWeek = true
	case "prefixes":
		l.prefixes = []rune(value)
	case "era":
		l.era = number
	}
}

// sparseness is the least number of slots for a key: more makes a miss quicker and loading slower.
const sparseness = 6

func (l *lexicon) resize(least int) {
	keys, slots := l.keys, l.slots
	width := bits.Len(uint(least))
	l.keys, l.slots, l.shift = make([]uint64, 1<<width), make([]uint16, 1<<width), uint8(64-width)
	for i, sense := range slots {
		if sense != 0 {
			slot := l.slot(keys[i])
			l.keys[slot], l.slots[slot] = keys[i], sense
		}
	}
}

// slot returns where key is, or would go.
func (l *lexicon) slot(key uint64) int {
	at := int(extend(key, 0) >> l.shift)
	for l.slots[at] != 0 && l.keys[at] != key {
		at = (at + 1) & (len(l.slots) - 1)
	}
	return at
}

func (l *lexicon) enter(key uint64) *sense {
	if len(l.senses)*2 > len(l.slots) {
		l.resize(len(l.slots))
	}
	slot := l.slot(key)
	if l.slots[slot] == 0 {
		l.keys[slot], l.slots[slot] = key, uint16(len(l.senses))
		l.senses = append(l.senses, sense{})
	}
	return &l.senses[l.slots[slot]]
}

func (l *lexicon) enterPhrase(atoms []token) *sense {
	key := atoms[0].key
	for _, next := range atoms[1:] {
		l.enter(key).opens = true
		key = join(key, next.key)
	}
	return l.enter(key)
}

// longest returns the sense of the longest phrase that starts with key and
// goes on in rest, and the number of its atoms.
func (l *lexicon) longest(key uint64, rest []token) (found uint16, length int) {
	found, length = l.slots[l.slot(key)], 1
	for i, at := 0, found; l.senses[at].opens && i < len(rest); i++ {
		key = join(key, rest[i].key)
		if at = l.slots[l.slot(key)]; l.senses[at].is != 0 {
			found, length = at, i+2
		}
	}
	return found, length
}

// maxPrefixes allows for "and", a preposition and the article.
const maxPrefixes = 3

// longestAfterPrefix improves on what longest found, by taking attached
// prefixes off the first word.
func (l *lexicon) longestAfterPrefix(text string, rest []token, found uint16, length int) (uint16, int) {
	for range maxPrefixes {
		prefix, size := utf8.DecodeRuneInString(text)
		if text = text[size:]; !slices.Contains(l.prefixes, prefix) || text == "" {
			break
		}
		key, _ := scanWord(pageOf(0), text, 0, 0)
		if at, n := l.longest(key, rest); l.senses[at].is != 0 && (n > length || l.senses[found].is == 0) {
			found, length = at, n
		}
	}
	return found, length
}

// leastStem is the bytes that must be left beside an affix, so that "red" is no past tense.
const leastStem = 3

// has reports whether token i is of the class, as a listed word or by an affix.
func (s *scan) has(i int, c class) bool {
	if s.is(i, c) || !s.is(i, word) {
		return s.is(i, c)
	}
	if s.at(i).is != word { // A listed word has just the classes that it is listed with.
		return false
	}
	text := s.spelling(i)
	for _, a := range s.affixes {
		if a.is&c != 0 && len(text) >= len(a.text)+leastStem &&
			(a.suffix && strings.HasSuffix(text, a.text) || !a.suffix && strings.HasPrefix(text, a.text)) {
			return true
		}
	}
	return false
}
