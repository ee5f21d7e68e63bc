package dates

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/go-playground/locales"
	"github.com/go-playground/locales/af"
	"github.com/go-playground/locales/ar"
	"github.com/go-playground/locales/az"
	"github.com/go-playground/locales/bg"
	"github.com/go-playground/locales/bn"
	"github.com/go-playground/locales/ca"
	"github.com/go-playground/locales/cs"
	"github.com/go-playground/locales/da"
	"github.com/go-playground/locales/de"
	"github.com/go-playground/locales/el"
	"github.com/go-playground/locales/es"
	"github.com/go-playground/locales/et"
	"github.com/go-playground/locales/fa"
	"github.com/go-playground/locales/fi"
	"github.com/go-playground/locales/fr"
	"github.com/go-playground/locales/gl"
	"github.com/go-playground/locales/he"
	"github.com/go-playground/locales/hi"
	"github.com/go-playground/locales/hr"
	"github.com/go-playground/locales/hu"
	"github.com/go-playground/locales/id"
	"github.com/go-playground/locales/is"
	"github.com/go-playground/locales/it"
	"github.com/go-playground/locales/ja"
	"github.com/go-playground/locales/ka"
	"github.com/go-playground/locales/ko"
	"github.com/go-playground/locales/lt"
	"github.com/go-playground/locales/lv"
	"github.com/go-playground/locales/mk"
	"github.com/go-playground/locales/ms"
	"github.com/go-playground/locales/nb"
	"github.com/go-playground/locales/nl"
	"github.com/go-playground/locales/pl"
	"github.com/go-playground/locales/pt"
	"github.com/go-playground/locales/ro"
	"github.com/go-playground/locales/ru"
	"github.com/go-playground/locales/sk"
	"github.com/go-playground/locales/sl"
	"github.com/go-playground/locales/sq"
	"github.com/go-playground/locales/sr"
	"github.com/go-playground/locales/sr_Latn"
	"github.com/go-playground/locales/sv"
	"github.com/go-playground/locales/sw"
	"github.com/go-playground/locales/ta"
	"github.com/go-playground/locales/th"
	"github.com/go-playground/locales/tr"
	"github.com/go-playground/locales/uk"
	"github.com/go-playground/locales/ur"
	"github.com/go-playground/locales/vi"
	"github.com/go-playground/locales/zh"

	"msum.example/msum/internal/text/lang"
)

var update = flag.Bool("update", false, "write cldr.tsv anew")

// translators lists the locale of each language, by our code for it.
func translators() map[string]locales.Translator {
	return map[string]locales.Translator{
		"af": af.New(), "ar": ar.New(), "az": az.New(), "bg": bg.New(), "bn": bn.New(), "ca": ca.New(),
		"cs": cs.New(), "da": da.New(), "de": de.New(), "el": el.New(), "es": es.New(), "et": et.New(),
		"fa": fa.New(), "fi": fi.New(), "fr": fr.New(), "gl": gl.New(), "he": he.New(),
		"hi": hi.New(), "hr": hr.New(), "hu": hu.New(), "id": id.New(), "is": is.New(), "it": it.New(),
		"ja": ja.New(), "ka": ka.New(), "ko": ko.New(), "lt": lt.New(), "lv": lv.New(), "mk": mk.New(),
		"ms": ms.New(), "nb": nb.New(), "no": nb.New(), "nl": nl.New(), "pl": pl.New(), "pt": pt.New(), "ro": ro.New(),
		"ru": ru.New(), "sk": sk.New(), "sl": sl.New(), "sq": sq.New(), "sr": sr.New(), "sh": sr_Latn.New(), "sv": sv.New(),
		"sw": sw.New(), "ta": ta.New(), "th": th.New(), "tr": tr.New(), "uk": uk.New(), "ur": ur.New(),
		"vi": vi.New(), "zh": zh.New(),
	}
}

// sample is a Thursday whose numbers cannot be mistaken for each other.
var sample = dayOf(2023, 11, 23)

func names(count int, of func(i int) []string) string {
	var all []string
	for i := 1; i <= count; i++ {
		spellings := of(i)
		for k, name := range spellings {
			spellings[k] = strings.TrimSuffix(lang.Plain(name), ".")
		}
		// Names such as "3月" are read as a number and a mark.
		spellings = slices.DeleteFunc(spellings, func(name string) bool { return name == "" || unicode.IsDigit(lang.FirstRune(name)) })
		all = append(all, ","+strings.Join(slices.Compact(spellings), ",")+",")
	}
	return strings.Join(all, ";")
}

// fillersOf returns the words of a full date that are neither names nor numbers.
func fillersOf(l locales.Translator) string {
	text := lang.Plain(l.FmtDateFull(sample))
	text = strings.Replace(text, lang.Plain(l.WeekdayWide(sample.Weekday())), " ", 1)
	if name := lang.Plain(l.MonthWide(sample.Month())); !unicode.IsDigit(lang.FirstRune(name)) {
		text = strings.Replace(text, name, " ", 1)
	}
	var marks [3]string
	for i, number := range []string{"2023", "11", "23"} {
		before, after, _ := strings.Cut(text, number)
		end := strings.IndexFunc(after+" ", func(r rune) bool { return !unicode.IsLetter(r) })
		marks[i], text = after[:end], before+" "+after[end:]
	}
	rest := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
	return strings.Join(marks[:], ";") + ";" + strings.Join(slices.Compact(rest), ",")
}

func calendarLine(code string, l locales.Translator) string {
	script := "Latin"
	letters := strings.TrimLeft(l.MonthWide(time.March), "0123456789")
	for name, table := range unicode.Scripts {
		if unicode.Is(table, lang.FirstRune(letters)) {
			script = name
		}
	}
	customs := "year-first"
	if strings.HasPrefix(l.FmtDateShort(dayOf(2011, 12, 23)), "23") {
		customs = "day-first"
	}
	fillers := fillersOf(l)
	if code == "th" { // CLDR's Gregorian pattern lacks the Buddhist era, which Thai news uses.
		customs, fillers = customs+",era 543", fillers+",พ,ค,ศ"
	}
	months := names(12, func(i int) []string { return []string{l.MonthWide(time.Month(i)), l.MonthAbbreviated(time.Month(i))} })
	weekdays := names(7, func(i int) []string {
		return []string{l.WeekdayWide(time.Weekday(i % 7)), l.WeekdayAbbreviated(time.Weekday(i % 7))}
	})
	return strings.Join([]string{code, script, customs, months, weekdays, fillers}, "\t")
}

func TestCalendarsAreCurrent(t *testing.T) {
	lines := []string{"# From the Unicode CLDR (Unicode licence), through go-playground/locales. Rebuild with go generate."}
	for code, l := range translators() {
		lines = append(lines, calendarLine(code, l))
	}
	slices.Sort(lines)
	want := strings.Join(lines, "\n") + "\n"
	if *update {
		if err := os.WriteFile("cldr.tsv", []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if calendars != want {
		t.Error("cldr.tsv is out of date; run go generate")
	}
}

// CLDR's own formatter is the independent source of these date lines.
func TestReadsWhatCLDRWrites(t *testing.T) {
	for code, l := range translators() {
		for month := 1; month <= 12; month++ {
			day := dayOf(2024, month, month+7)
			for _, line := range []string{l.FmtDateFull(day), l.FmtDateLong(day), l.FmtDateMedium(day)} {
				if got, err := ParseLine(line, code, Unknown); got != day.Format(time.DateOnly) {
					t.Errorf("%s: %q gives %q, %v", code, line, got, err)
				}
			}
			// Without the language, a line may be refused but never misread.
			line := l.FmtDateLong(day)
			if got, err := ParseLine(line, "", Unknown); got != day.Format(time.DateOnly) && (err == nil || !strings.Contains(line, "listopada")) {
				t.Errorf("%s, not named: %q gives %q, %v", code, line, got, err)
			}
		}
	}
}
