package digest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"msum.example/msum/internal/text/dates"
	"msum.example/msum/stages"
)

// longestSpan is well within what a [time.Duration] holds.
const longestSpan = 200 * 365 * 24 * time.Hour

// ParseSince reads a date, a time, "today", "yesterday" or a span before now.
func ParseSince(value string, now time.Time) (time.Time, error) {
	text := strings.ToLower(strings.TrimSpace(value))
	if back := slices.Index([]string{"today", "yesterday"}, text); back >= 0 {
		return time.Date(now.Year(), now.Month(), now.Day()-back, 0, 0, 0, 0, now.Location()), nil
	}
	if span, ok := parseSpan(strings.TrimSuffix(text, " ago")); ok {
		return now.Add(-span), nil
	}
	date, err := dates.ParseField(value, "", dates.Unknown)
	switch {
	case errors.Is(err, dates.ErrAmbiguous):
		return time.Time{}, fmt.Errorf("%q could be either of two days; write the year first, as in 2024-03-05", value)
	case err != nil:
		return time.Time{}, fmt.Errorf("%q is neither a date nor a span; write one such as 2024-03-05, 24h or 3d", value)
	case len(date) == len(time.DateOnly):
		return time.ParseInLocation(time.DateOnly, date, now.Location())
	}
	return time.Parse(time.RFC3339, date)
}

func parseSpan(text string) (time.Duration, bool) {
	if span, err := time.ParseDuration(text); err == nil {
		return span, span > 0
	}
	const day = 24 * time.Hour
	unit := strings.TrimLeft(text, "0123456789. ")
	count, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(text, unit)), 64)
	length := map[string]time.Duration{
		"m": time.Minute, "min": time.Minute, "minute": time.Minute, "h": time.Hour, "hr": time.Hour, "hour": time.Hour,
		"d": day, "day": day, "w": 7 * day, "week": 7 * day,
	}[strings.TrimSuffix(unit, "s")]
	span := time.Duration(min(count*float64(length), float64(longestSpan)))
	return span, err == nil && span > 0
}

// SplitAt parts the documents that surely appeared before since from the
// others. One with no time, or no zone, is recent if that day is not over by then.
func SplitAt(since time.Time, documents []stages.Document) (old, recent []stages.Document, notes []string) {
	if since.IsZero() {
		return nil, documents, nil
	}
	undated := 0
	for _, document := range documents {
		instant, dated := document.Instant()
		isOld := dated && instant.Before(since)
		if date := cmp.Or(document.Updated, document.Date); len(date) == len(time.DateOnly) || strings.HasSuffix(date, "-00:00") {
			isOld = date[:len(time.DateOnly)] < since.Format(time.DateOnly)
		}
		if !dated {
			undated++
		}
		if isOld {
			old = append(old, document)
		} else {
			recent = append(recent, document)
		}
	}
	slices.SortStableFunc(old, func(a, b stages.Document) int { return strings.Compare(a.Name, b.Name) })
	if undated > 0 {
		notes = append(notes, fmt.Sprintf("articles with no date were kept, though they may be older than asked: %d of %d", undated, len(documents)))
	}
	return old, recent, notes
}
