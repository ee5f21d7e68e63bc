package body

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// cardEnd is the link that closes a hover card.
	cardEnd = " MORE"
	// A card has at most longestCard bytes, and its full name longestName words.
	longestCard, longestName = 600, 6
)

// cutHoverCards removes the cards that a scraper has run into a paragraph: a
// name is followed by the full name, other headlines and a link, as in "Mayor
// Renn Ada Marie RennCouncil delays vote MORE said".
func cutHoverCards(s string) string {
	var kept strings.Builder
	for {
		before, after, found := strings.Cut(s, cardEnd)
		if !found && kept.Len() == 0 {
			return s
		}
		if !found {
			return kept.String() + s
		}
		if start := cardStart(before); start >= 0 && !unicode.IsLetter(firstRune(after)) {
			kept.WriteString(before[:start])
		} else {
			kept.WriteString(before + cardEnd)
		}
		s = after
	}
}

// cardStart returns the end of the surname that comes again, a few capitalised
// words later, with a headline stuck to it, or -1.
func cardStart(s string) int {
	end := max(0, len(s)-longestCard) - 1
	words := strings.Split(s[end+1:], " ")
	for i, surname := range words {
		if end += 1 + len(surname); !unicode.IsUpper(firstRune(surname)) || utf8.RuneCountInString(surname) < 2 {
			continue
		}
		for n, word := range words[i+1 : min(len(words), i+1+longestName)] {
			headline, repeats := strings.CutPrefix(word, surname)
			if first := firstRune(headline); n > 0 && repeats && (unicode.IsUpper(first) || unicode.IsDigit(first) || strings.ContainsRune("'‘“\"#", first)) {
				return end
			}
			if unicode.IsLower(firstRune(word)) {
				break
			}
		}
	}
	return -1
}
