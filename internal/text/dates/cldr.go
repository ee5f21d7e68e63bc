package dates

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"msum.example/msum/internal/text/lang"
)

//go:generate go test -run TestCalendarsAreCurrent -update

// calendars has a line for each language: the fields of a [calendar] with tabs
// between them, folded. It is searched as text, so that it costs nothing to load.
//
//go:embed cldr.tsv
var calendars string

// A calendar is what CLDR knows of a language's dates. Names have commas
// around them, and a semicolon ends each month or weekday.
type calendar struct {
	code, script, customs, months, weekdays, fillers string
}

func parseCalendar(line string) calendar {
	f := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
	return calendar{f[0], f[1], f[2], f[3], f[4], f[5]}
}

// calendarOf returns a language's calendar, which is empty if CLDR has none.
func calendarOf(code string) calendar {
	for line := range strings.Lines(calendars) {
		if own, _, _ := strings.Cut(line, "\t"); own == code {
			return parseCalendar(line)
		}
	}
	return calendar{}
}

// section gives the calendar as a language's file would. The names count as
// short ones, which need a number beside them, since their other meanings are not known.
func (c calendar) section(name string) []string {
	if c.code == "" {
		return nil
	}
	entries := func(names string) string { return strings.ReplaceAll(strings.ReplaceAll(names, " ", "_"), ",", " ") }
	numbered := func(names string) (lines []string) {
		for i, line := range strings.Split(names, ";") {
			lines = append(lines, strconv.Itoa(i+1)+":"+entries(line))
		}
		return lines
	}
	marks := strings.Split(entries(c.fillers)+";;;", ";") // after a year, a month and a day, then the rest
	switch name {
	case "time.months.short":
		return numbered(c.months)
	case "time.weekdays.short":
		return numbered(c.weekdays)
	case "time.customs":
		return strings.Split(c.customs, ",")
	case "time.year.after":
		return marks[:1]
	case "time.month.after":
		return marks[1:2]
	case "time.day.after":
		return marks[2:3]
	case "time.links":
		return marks[3:4]
	}
	return nil
}

// mostStampWords bounds the words of a date line that English cannot explain.
// A higher bound loads more languages for headlines that hold a year.
const mostStampWords = 7

// languagesFor returns the languages in which a text might be a date: those
// that have one of its words as a month, or else those of its script.
func languagesFor(s *scan) []string {
	var words []string
	var hasYear, isNumeric bool
	numbers := 0
	for i, t := range s.tokens {
		_, numeric := s.numericAt(i)
		isNumeric, hasYear = isNumeric || numeric, hasYear || t.length == 4 || s.mark(i, '年')
		if t.is&digits != 0 {
			numbers++
		} else if t.is == word && (!s.touches(i) || !s.is(i-1, word)) {
			words = append(words, lang.Plain(s.spelling(i)))
		}
	}
	if len(words) == 0 || len(words) > mostStampWords || !hasYear && numbers < 2 {
		return nil
	}
	var codes []string
	initial := lang.FirstRune(words[0])
	for line := range strings.Lines(calendars) {
		if line[0] == '#' {
			continue
		}
		c := parseCalendar(line)
		if unicode.Is(unicode.Scripts[c.script], initial) &&
			(c.script != "Latin" || isNumeric || slices.ContainsFunc(words, c.hasMonthWord)) {
			codes = append(codes, c.code)
		}
	}
	return codes
}

// hasMonthWord reports whether a month's name ends with the word, as "de gener" does, or starts with it.
func (c calendar) hasMonthWord(word string) bool {
	return len(word) >= 3 && (strings.Contains(c.months, word+",") || strings.Contains(c.months, ","+word+" "))
}
