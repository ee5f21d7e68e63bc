package dates

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/wordlist"
)

// A vocabulary holds the time words and the customs of one language.
type vocabulary struct {
	words    *wordlist.List[class, sense]
	weekdays []string // the lines of their section
	prefixes []rune   // letters that attach to the next word, as in Hebrew

	order     Order
	weekStart time.Weekday
	weekend   time.Weekday // its first day
	capitals  bool         // months and weekdays take a capital
	verbFinal bool
	byWeek    bool // "next Friday" is the Friday of next week
	era       int  // what years that are too large for ours are ahead by; if negative, those too small
}

type entry = wordlist.Entry[class, sense]

var vocabularies = lang.PerLanguage(newVocabulary)

// vocabularyOf returns the vocabulary of a language. That of an unknown one is empty.
func vocabularyOf(language string) *vocabulary {
	code, _, _ := strings.Cut(strings.ToLower(language), "-")
	return vocabularies(code)
}

func newVocabulary(language *lang.Language) *vocabulary {
	from := source{language: language}
	if language.Section("time.months") == nil {
		from.calendar = calendarOf(language.Code())
	}
	l := &vocabulary{words: wordlist.Load(from, sections, (*sense).read), weekdays: from.Section("time.weekdays"), weekStart: time.Monday, weekend: time.Saturday}
	for _, line := range from.Section("time.customs") {
		l.setCustom(line)
	}
	return l
}

// A source is a language's file, with CLDR's calendar if the file has no months.
type source struct {
	language *lang.Language
	calendar calendar
}

func (s source) Section(name string) []string {
	return append(s.calendar.section(name), s.language.Section(name)...)
}

func (source) AppendKeys(dst []uint64, word string) []uint64 {
	for t := lang.NextToken(word, 0); t.Kind != lang.NoToken; t = lang.NextToken(word, t.End) {
		dst = append(dst, t.Key)
	}
	return dst
}

func (l *vocabulary) setCustom(line string) {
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

// longest returns the longest phrase that starts with key and goes on in rest,
// and its number of tokens.
func (l *vocabulary) longest(key uint64, rest []token) (*entry, int) {
	return l.words.Longest(key, func(i int) uint64 {
		if i > len(rest) {
			return 0
		}
		return rest[i-1].key
	})
}

// maxPrefixes allows for "and", a preposition and the article.
const maxPrefixes = 3

// longestAfterPrefix improves on what longest found, by taking attached
// prefixes off the first word.
func (l *vocabulary) longestAfterPrefix(text string, rest []token, found *entry, length int) (*entry, int) {
	for range maxPrefixes {
		prefix, size := utf8.DecodeRuneInString(text)
		if text = text[size:]; !slices.Contains(l.prefixes, prefix) || text == "" {
			break
		}
		if at, n := l.longest(lang.NextToken(text, 0).Key, rest); at.Is != 0 && (n > length || found.Is == 0) {
			found, length = at, n
		}
	}
	return found, length
}

// leastStem is the bytes that must be left beside an affix, so that "red" is no past tense.
const leastStem = 3

// has reports whether token i is of the class, as a listed word or by an affix.
func (s *scan) has(i int, c class) bool {
	// A listed word has just the classes that it is listed with.
	return s.is(i, c) || s.at(i).is == word && s.words.ByAffix(s.spelling(i), leastStem)&c != 0
}
