package screen

import (
	"strings"
	"unicode/utf8"

	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/internal/text/notice"
	"msum.example/msum/stages"
)

const (
	// likelyNotice is the chance that is enough beside a sure notice in the same paragraph.
	likelyNotice = 0.3
	// beyondDoubt is the chance that holds in spite of a verb such as "writes".
	beyondDoubt = 0.85
	// shortPage is the most sentences of a page that is all notice if most of it is.
	shortPage = 8
)

// rateNotices finds the chance that each of a range of sentences is a site's own line.
// English has a learned model, and other languages their stock phrases.
func rateNotices(chances []float64, words *lexicon.Words, eligible []bool, from, to int) {
	set, phrases := words.Set, newPhraseFinder(words)
	var english *notice.Scorer
	for i := from; i < to; i++ {
		sentence := set.Sentences[i]
		if !eligible[i] {
			continue
		}
		isEnglish := set.Documents[sentence.Document].Language == "en"
		if isEnglish {
			if english == nil {
				english = notice.NewScorer(words)
			}
			chances[i] = english.Chance(i)
		}
		if hasAddressOrMark(set.Text(sentence.Span)) || !isEnglish && phrases.has(i) {
			chances[i] = max(chances[i], notice.Sure)
		}
		if likelyNotice/10 <= chances[i] && chances[i] < beyondDoubt && reports(words, i) {
			chances[i] = 0
		}
	}
}

// isNotice decides by a sentence's own chance, and by those of the sentences around it.
func isNotice(set *stages.Set, chances []float64, i int) bool {
	if chances[i] >= notice.Sure {
		return true
	}
	first, last := i, i
	for !set.OpensDocument(first) && i-first < shortPage {
		first--
	}
	for last+1 < len(chances) && !set.OpensDocument(last+1) && last-i < shortPage {
		last++
	}
	sure, beside := 0, false
	for j := first; j <= last; j++ {
		if chances[j] >= notice.Sure {
			sure, beside = sure+1, beside || (j == i-1 || j == i+1) && !set.OpensParagraph(max(i, j))
		}
	}
	// A teaser above an offer is news, so a page is a robot check only if it opens as one.
	blocked := last-first < shortPage && chances[first] >= notice.Sure && 3*sure >= 2*(last-first+1) && chances[i] >= likelyNotice/10
	return blocked || beside && chances[i] >= likelyNotice
}

// reports tells news of a notice from the notice itself, by a verb such as "said".
func reports(words *lexicon.Words, sentence int) bool {
	for word := words.First(sentence); word.Exists(); word = word.Next() {
		if word.Is(lexicon.Reporting) && !word.Previous().Is(lexicon.Pointer) {
			return true
		}
	}
	return false
}

// hasAddressOrMark reports a mail address, a closing link or a copyright sign in a
// short sentence, which marks a notice in any language.
func hasAddressOrMark(text string) bool {
	const longestNotice = 160
	if len(text) > utf8.UTFMax*longestNotice {
		return false
	}
	at := strings.IndexByte(text, '@')
	mail := at > 0 && text[at-1] != ' ' && text[at-1] != '(' && strings.Contains(text[at:len(text)-1], ".")
	endsInLink := strings.Contains(text[strings.LastIndexByte(text, ' ')+1:], "://")
	return (mail || endsInLink || strings.Contains(text, "©")) && utf8.RuneCountInString(text) <= longestNotice
}
