package body

import (
	"strings"
	"unicode"
)

// cutPostCredit finds the end of a social post as a scraper saves it:
// "— Name (@handle) May 13, 2024". It returns what stands before that.
func cutPostCredit(s string) (post string, found bool) {
	const longestDay, longestName = 32, 80
	tail := s[max(0, len(s)-longestDay-longestName):]
	name, handle, found := strings.Cut(tail, " (@")
	if !found {
		return s, false
	}
	_, day, _ := strings.Cut(handle, ") ")
	dash := max(strings.LastIndex(name, "—"), strings.LastIndex(name, "– "), strings.LastIndex(name, "- "))
	if dash < 0 || day == "" || len(day) > longestDay || !strings.Contains(day, "20") || !unicode.IsDigit(rune(day[len(day)-1])) {
		return s, false
	}
	return strings.TrimSpace(s[:len(s)-len(tail)+dash]), true
}

// isEmbeddedPost reports whether a paragraph is a social post or its credit, and so not the article's own words.
func isEmbeddedPost(paragraphs []Block, i int) bool {
	if _, credited := cutPostCredit(paragraphs[i].Text); credited || i+1 == len(paragraphs) {
		return credited
	}
	post, credited := cutPostCredit(paragraphs[i+1].Text)
	return credited && post == ""
}
