package format

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/read/body"
)

// cutCount removes the "[+1605 chars]" with which a news API ends a teaser.
func cutCount(text string) (string, bool) {
	rest, counted := strings.CutSuffix(text, " chars]")
	rest, opened := strings.CutSuffix(strings.TrimRight(rest, "+0123456789"), "[")
	if !counted || !opened {
		return text, false
	}
	return withoutStump(strings.TrimSpace(rest)), true
}

// withoutStump removes what is left of the word or the figure in which a text was cut.
func withoutStump(text string) string {
	rest, cut := strings.CutSuffix(text, "…")
	if !cut {
		if rest, cut = strings.CutSuffix(text, "..."); !cut {
			return text
		}
	}
	const longestWord = 40
	if at := strings.LastIndexFunc(rest, unicode.IsSpace); at >= 0 && len(rest)-at < longestWord {
		rest = rest[:at]
	}
	return strings.TrimSpace(rest) + "…"
}

// mendTeaser returns the most that a news API's content and description say
// together. NewsAPI cuts both, and drops from the content any letters that are not Latin.
func mendTeaser(content, description, title string, newsAPI bool) string {
	content, counted := cutCount(content)
	const opening = 1 << 10
	head := content[:min(len(content), opening)]
	isOther := func(r rune) bool {
		return r > unicode.MaxLatin1 && unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r)
	}
	if strings.ContainsFunc(title+description, isOther) && !strings.ContainsFunc(head, isOther) && (strings.Contains(head, " ,") || strings.Contains(head, " .") || letters(head) == "" || newsAPI && mostly(title, isOther)) {
		return ""
	}
	if !counted && !newsAPI || description == "" || content == "" {
		return content
	}
	description = withoutStump(description)
	mine, theirs := letters(unescape(content)), letters(unescape(description))
	const sameOpening = 40
	switch whole := body.Closed(description) && !strings.HasSuffix(description, "…"); {
	case strings.Contains(theirs, mine):
		return description
	case strings.Contains(mine, theirs) && (!whole || len(mine) > len(theirs)+sameOpening):
		return content
	case !whole && len(theirs) > sameOpening && strings.HasPrefix(mine, theirs[:sameOpening]):
		if len(mine) > len(theirs) {
			return content
		}
		return description
	}
	return description + "\n\n" + content
}

func mostly(s string, is func(rune) bool) bool {
	n := 0
	for _, r := range s {
		if is(r) {
			n++
		}
	}
	return 3*n > utf8.RuneCountInString(s)
}
