package body

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/text/lang"
)

const (
	// cardEnd is the link that closes a hover card.
	cardEnd = " MORE"
	// A card has at most longestCard bytes, and its full name longestName words.
	longestCard, longestName = 600, 6
	// shortestName keeps "Mc" and "Mac" from passing for a surname, and an initial for a given name.
	shortestName = 3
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
		if start := cardStart(before); start >= 0 && !unicode.IsLetter(lang.FirstRune(after)) {
			kept.WriteString(before[:start])
		} else {
			kept.WriteString(before + cardEnd)
		}
		s = after
	}
}

// cardStart returns the end of the first name in s that a card follows, or -1.
func cardStart(s string) int {
	start := max(0, len(s)-longestCard)
	words := strings.Split(s[start:], " ")
	for i, word := range words {
		before, after := "", words[i+1:min(len(words), i+1+longestName)]
		if i > 0 {
			before = words[i-1]
		}
		if opensCard(before, word, after) {
			if slices.Contains([]string{"Jr.", "Sr.", "II", "III"}, after[0]) {
				return start + len(word) + 1 + len(after[0])
			}
			return start + len(word)
		}
		if seam := seamOf(word); seam >= 0 && opensCard(before, word[:seam], append([]string{word[seam:]}, after...)) {
			return start + seam
		}
		start += len(word) + 1
	}
	return -1
}

// opensCard reports whether the words after a surname are a full name and a headline.
// Either the surname comes again with the headline stuck to it, or the given name
// comes again first, and then the surname or another word with a headline stuck to it.
func opensCard(before, surname string, after []string) bool {
	if !isCapitalized(surname) || utf8.RuneCountInString(surname) < 2 || len(after) == 0 {
		return false
	}
	doubled := isCapitalized(before) && len(before) >= shortestName && strings.HasPrefix(after[0], before)
	for n, word := range after {
		headline, repeats := strings.CutPrefix(word, surname)
		first := lang.FirstRune(headline)
		stuck := repeats && (unicode.IsUpper(first) || unicode.IsDigit(first) || strings.ContainsRune("'‘“\"#", first))
		if n > 0 && (stuck || doubled && (word == surname || seamOf(word) >= 0)) {
			return true
		}
		if unicode.IsLower(lang.FirstRune(word)) && word != before { // "de" may belong to the surname.
			break
		}
	}
	return false
}

// seamOf returns where a second capitalized word is stuck to a name, or -1.
func seamOf(word string) int {
	previous := ' '
	for at, r := range word {
		if at > shortestName && unicode.IsLower(previous) && unicode.IsUpper(r) {
			return at
		}
		previous = r
	}
	return -1
}

func isCapitalized(word string) bool { return unicode.IsUpper(lang.FirstRune(word)) }
