package stages

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"
)

// These are the tests of counts, positions and ranges from which each layer's check is made.

func checkCount(what string, got int, of string, want int) error {
	if got != want {
		return fmt.Errorf("it has %d %s for %d %s", got, what, want, of)
	}
	return nil
}

func checkPositions[T int | int32](what string, count int, positions ...T) error {
	for _, p := range positions {
		if p < 0 || int(p) >= count {
			return fmt.Errorf("it names %s %d, and there are %d", what, p, count)
		}
	}
	return nil
}

func checkFinite[T float32 | float64](numbers []T, least, most float64) error {
	for i, n := range numbers {
		if !(float64(n) >= least && float64(n) <= most) {
			return fmt.Errorf("number %d is %v, which is out of range", i, n)
		}
	}
	return nil
}

// checkSimilarities allows for the rounding that takes a cosine a little past 0 or 1.
func checkSimilarities(numbers ...float32) error {
	const rounding = 1e-5
	if err := checkFinite(numbers, -rounding, 1+rounding); err != nil {
		return fmt.Errorf("%w; a similarity runs from 0 to 1", err)
	}
	return nil
}

func checkDays(days ...string) error {
	for _, day := range days {
		if _, err := time.Parse(time.DateOnly, day); err != nil {
			return fmt.Errorf("%q is not a day such as 2024-03-05", day)
		}
	}
	return nil
}

// isRange reports whether start and end bound whole characters of text.
func isRange(text string, start, end int) bool {
	return 0 <= start && start < end && end <= len(text) &&
		utf8.RuneStart(text[start]) && (end == len(text) || utf8.RuneStart(text[end]))
}

func checkSpan(s *Set, span Span) error {
	if err := checkPositions("document", len(s.Documents), span.Document); err != nil {
		return err
	}
	if !isRange(s.Documents[span.Document].Text, span.Start, span.End) {
		return fmt.Errorf("bytes %d to %d are not whole characters of document %d", span.Start, span.End, span.Document)
	}
	if strings.Contains(s.Text(span), "\n") {
		return fmt.Errorf("bytes %d to %d of document %d cross a paragraph's end", span.Start, span.End, span.Document)
	}
	return nil
}

func checkWithin(s *Set, sentence, start, end int) error {
	if err := checkPositions("sentence", len(s.Sentences), sentence); err != nil {
		return err
	}
	if whole := s.Sentences[sentence]; !isRange(s.Text(whole.Span), start-whole.Start, end-whole.Start) {
		return fmt.Errorf("bytes %d to %d are not whole characters of sentence %d", start, end, sentence)
	}
	return nil
}

// checkEach returns the first fault among items, with its position.
func checkEach[T any](what string, items []T, check func(int, T) error) error {
	for i, item := range items {
		if err := check(i, item); err != nil {
			return fmt.Errorf("%s %d: %w", what, i, err)
		}
	}
	return nil
}

// checkOnce marks positions in seen, and refuses one that is marked already.
func checkOnce(what string, seen []bool, positions ...int) error {
	if err := checkPositions(what, len(seen), positions...); err != nil {
		return err
	}
	for _, p := range positions {
		if seen[p] {
			return fmt.Errorf("%s %d is listed twice", what, p)
		}
		seen[p] = true
	}
	return nil
}
