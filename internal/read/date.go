package read

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"msum.example/msum/internal/read/format"
	"msum.example/msum/internal/text/dates"
	"msum.example/msum/stages"
)

// dateOrder returns the order of day and month that the user gives, or else
// the one that all the telling dates of a file show.
func (r *reader) dateOrder(outcomes []outcome) dates.Order {
	if r.order != dates.Unknown {
		return r.order
	}
	var shown orders
	for _, o := range outcomes {
		if o.article != nil {
			shown.see(cmp.Or(o.article.Date, o.article.DateLine))
		}
	}
	return shown.only()
}

// orders records which orders some dates show.
type orders [dates.MonthFirst + 1]bool

func (s *orders) see(value string) {
	if value != "" {
		s[dates.OrderOf(value)] = true
	}
}

func (s *orders) only() dates.Order {
	switch {
	case s[dates.DayFirst] == s[dates.MonthFirst]:
		return dates.Unknown
	case s[dates.DayFirst]:
		return dates.DayFirst
	}
	return dates.MonthFirst
}

// resolveDate returns the date from the article's field, date line, id or file
// name. The error tells why a stated date was not used, where no other is known.
func resolveDate(a *format.Article, s *source, order dates.Order) (string, error) {
	var trouble error
	for _, stated := range [...]struct {
		value string
		parse parser
	}{{a.Date, dates.ParseField}, {a.DateLine, dates.ParseLine}, {datelineDay(a.Dateline), dates.ParseLine}} {
		if stated.value == "" {
			continue
		}
		date, err := parseDate(stated.parse, stated.value, a, s, order)
		switch {
		case err == nil:
			return strings.Clone(date), nil
		case errors.Is(err, dates.ErrAmbiguous):
			trouble = fmt.Errorf("in %.60q, day and month could be swapped, so the article has no date; give --date-order dmy or --date-order mdy", stated.value)
		case trouble == nil && stated.value == a.Date:
			trouble = format.PassedOver(fmt.Sprintf("%.60q is not a date, so the article has none; write it like 2024-03-25", stated.value))
		}
	}
	if day := namedDay(a, s); day != "" {
		return day, nil
	}
	return "", trouble
}

type parser func(value, language string, order dates.Order) (string, error)

// parseDate tries the cheapest reading first. Where day and month could be
// swapped, it asks the id or the file name, the dates in the text, and the language.
func parseDate(parse parser, value string, a *format.Article, s *source, order dates.Order) (string, error) {
	date, err := parse(value, lettersLanguage(value, a), order)
	if errors.Is(err, dates.ErrAmbiguous) {
		day := namedDay(a, s)
		for _, order := range [...]dates.Order{dates.DayFirst, dates.MonthFirst} {
			if date, err := parse(value, "", order); err == nil && day != "" && nearDay(date, day) {
				return date, nil
			}
		}
		order = cmp.Or(orderInText(a.Text.Text), regionOrder(a.Language))
	}
	if err != nil {
		date, err = parse(value, languageOf(a), order)
	}
	return date, err
}

// lettersLanguage returns the article's stated language if the date has words, which depend on it.
func lettersLanguage(value string, a *format.Article) string {
	if strings.Trim(value, "0123456789 ./-:") == "" {
		return ""
	}
	return languageCode(a.Language)
}

// nearDay allows for a wire that dates its ids in another time zone.
func nearDay(date, day string) bool {
	a, _ := time.Parse(time.DateOnly, date[:min(len(date), len(time.DateOnly))])
	b, _ := time.Parse(time.DateOnly, day[:min(len(day), len(time.DateOnly))])
	return a.Sub(b).Abs() <= 24*time.Hour
}

func namedDay(a *format.Article, s *source) string {
	for _, name := range [...]string{a.ID, s.baseName()} {
		if day, ok := dates.FromName(name); ok {
			return day
		}
	}
	return ""
}

func orderInText(text string) dates.Order {
	var shown orders
	for word := range strings.FieldsSeq(text) {
		if word = strings.Trim(word, ".,;()"); len(word) >= len("1/13/24") && '0' <= word[0] && word[0] <= '9' {
			shown.see(word)
		}
	}
	return shown.only()
}

// regionOrder settles English, whose order depends on the country in its tag.
func regionOrder(tag string) dates.Order {
	switch strings.ToLower(strings.ReplaceAll(tag, "_", "-")) {
	case "en-us":
		return dates.MonthFirst
	case "en-gb", "en-ie", "en-au", "en-nz", "en-in":
		return dates.DayFirst
	}
	return dates.Unknown
}

// datelineDay returns the day in a dateline such as "OSLO, May 2, 2024 (AFP)", if it has a year.
func datelineDay(dateline string) string {
	dateline, _, _ = strings.Cut(dateline, " (")
	const figures = "0123456789"
	if dateline = strings.TrimSpace(dateline); len(dateline)-len(strings.TrimRight(dateline, figures)) != len("2024") {
		return ""
	}
	for {
		place, rest, found := strings.Cut(dateline, ", ")
		if !found || strings.ContainsAny(place, figures) {
			return dateline
		}
		dateline = rest
	}
}

// longestRevision is how long after an article appears a change still makes it
// recent. Sites stamp old articles anew whenever they rebuild them.
const longestRevision = 7 * 24 * time.Hour

// setTimes records when a dated article was changed, and when its file was saved.
func (v *version) setTimes(a *format.Article, s *source, order dates.Order) {
	when := func(value string) (date string, instant time.Time) {
		if value != "" {
			date, _ = parseDate(dates.ParseField, value, a, s, order)
		}
		if date != "" {
			instant, _ = (&stages.Document{Date: date}).Instant()
		}
		return strings.Clone(date), instant
	}
	_, v.saved = when(cmp.Or(a.Saved, s.saved))
	published, dated := v.Instant()
	if !dated {
		return
	}
	v.changed = published
	if date, changed := when(a.Updated()); changed.After(published) && date != v.DayText() {
		if v.changed = changed; changed.Sub(published) <= longestRevision {
			v.Updated = date
		}
	}
}
