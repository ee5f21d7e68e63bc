package body

import (
	_ "embed"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/text/lang"
)

//go:embed agencies.txt
var agencies string

func isAgency(name string) bool {
	for agency := range strings.Lines(agencies) {
		if strings.EqualFold(strings.TrimSuffix(agency, "\n"), name) {
			return true
		}
	}
	return false
}

// A dateline is at most this many bytes and words long, and a bare place name placeWords.
const datelineBytes, datelineWords, placeWords = 140, 12, 4

// mayHaveDateline is a quick look for the marks that end one.
func mayHaveDateline(s string) bool {
	for _, c := range []byte(s[:min(len(s), datelineBytes)]) {
		if c == ')' || c == '-' || c == '_' || c > 0xe1 { // the last starts dashes and Han characters
			return true
		}
	}
	return false
}

// A position says what stands before a paragraph.
type position int

const (
	top position = iota
	// underByline follows only lines that are no sentences. A dateline there needs capitals or an agency.
	underByline
	// inStory follows a sentence. A dateline there needs an agency.
	inStory
)

// cutDateline splits a clean paragraph into its dateline, if any, and the story.
func cutDateline(s string, kind Kind, at position) (dateline, story string) {
	head := s[:min(len(s), datelineBytes)]
	end := eastAsianDateline(head)
	if end == 0 {
		end = dashedDateline(s, head, kind, at)
	}
	if end == 0 {
		end = agencyDateline(head, kind == Wire && at == top)
	}
	if end == 0 {
		return "", s
	}
	return s[:end], strings.TrimLeft(s[end:], " _-–—―:=.,")
}

// dashedDateline finds the end of "OSLO, Norway (AP) -" and of "Oslo -".
func dashedDateline(s, head string, kind Kind, at position) int {
	first := at == top
	start, end := nextDash(head)
	if start <= 0 {
		return 0
	}
	prefix, story := strings.TrimRight(s[:start], " "), strings.TrimLeft(s[end:], " ")
	place, agency := cutBrackets(prefix)
	// Translation may turn a place into common words: "Port wine, Portugal (AP)".
	if !isPlace(place) && (kind != Wire || !first || !isAgency(agency) || strings.Count(place, " ") >= placeWords) {
		return 0
	}
	word := firstWord(place)
	capitals := utf8.RuneCountInString(word) > 1 && strings.ContainsFunc(word, unicode.IsUpper) && !strings.ContainsFunc(word, unicode.IsLower)
	cased := strings.ToLower(place) != strings.ToUpper(place)
	dated := strings.ContainsFunc(place, unicode.IsDigit) && cased
	// "NATO - the alliance - said" has a subject where a dateline would be.
	opens := !unicode.IsLower(lang.FirstRune(story)) && !pairedDash(story)

	var found bool
	switch {
	case isAgency(agency):
		found = true
	case agency != "" && (capitals || dated || !cased):
		found = opens && (first || kind != Field)
	case !first && (at == inStory || !capitals && agency == "" || kind == Wire):
	case agency != "":
		found = opens && kind != Field && Closed(story) && (unicode.IsUpper(lang.FirstRune(agency)) || len(agency) == len("dpa"))
	case capitals && kind == Wire:
		found = opens || s[end-1] == '_' || s[start:end] == "--"
	case kind == Field:
		found = opens && capitals && Closed(story) && !dated && len(word) > len("NATO")
	case capitals:
		found = opens
	default:
		found = opens && Closed(story) && strings.Count(place, " ") < placeWords+strings.Count(place, ",") &&
			(strings.ContainsAny(place, ",،") || cased && (!strings.Contains(place, " ") || s[start] == '.'))
	}
	if !found {
		return 0
	}
	return len(prefix)
}

// isRunInHeading tells "MYTH —" from a bare place, since later paragraphs open as it does.
func isRunInHeading(dateline string, later []Block) bool {
	isShouted := func(s string) bool { return len(s) > 1 && s == strings.ToUpper(s) && s != strings.ToLower(s) }
	if !isShouted(dateline) || strings.ContainsAny(dateline, "(,") {
		return false
	}
	return slices.ContainsFunc(later, func(p Block) bool {
		start, end := nextDash(p.Text[:min(len(p.Text), datelineBytes)])
		return start > 0 && isShouted(p.Text[:start]) && Closed(p.Text[end:])
	})
}

// nextDash finds the first dash that is not a hyphen within a word.
func nextDash(s string) (start, end int) {
	for i, r := range s {
		if r != '-' && r != '_' && (r < '–' || r > '―') {
			continue
		}
		end := len(s) - len(strings.TrimLeft(s[i:], "-_–—―"))
		before, _ := utf8.DecodeLastRuneInString(s[:i])
		spaced := end == len(s) || s[end] == ' '
		switch {
		case before == '.' && spaced: // as Spanish agencies write it
			return i - 1, end
		case before == ')', before == ' ' && spaced, end-i > 1 && r != '–':
			return i, end
		}
	}
	return -1, -1
}

// pairedDash reports whether the first sentence of s closes a dash opened before it.
func pairedDash(s string) bool {
	if end := strings.Index(s, ". "); end >= 0 {
		s = s[:end]
	}
	paired := false
	for _, end := nextDash(s); end > 0; _, end = nextDash(s) {
		paired, s = !paired, s[end:]
	}
	return paired
}

// cutBrackets splits "Oslo (AP)" into "Oslo" and "AP".
func cutBrackets(s string) (before, inside string) {
	if open := strings.LastIndexByte(s, '('); open >= 0 && strings.HasSuffix(s, ")") {
		return strings.TrimSpace(s[:open]), strings.TrimSpace(s[open+1 : len(s)-1])
	}
	return s, ""
}

// isPlace reports whether s can be a place, with or without a day: names and
// figures, and in lower case only a short link ("Rio de Janeiro") or a month.
func isPlace(s string) bool {
	const longestLink = len("upon")
	words := strings.Fields(s)
	if len(words) > datelineWords || strings.ContainsAny(s, "\"“”«»?!:;") {
		return false
	}
	for i, word := range words {
		if !Continues(word) {
			continue
		}
		month := i > 0 && unicode.IsDigit(lang.FirstRune(words[i-1])) || i > 1 && words[i-1] == "de"
		link := i > 0 && i+1 < len(words) && len(word) <= longestLink && (!Continues(words[i+1]) || len(words[i+1]) <= 2 || word == "de")
		if !month && !link {
			return false
		}
	}
	return true
}

// agencyDateline finds the end of a dateline that has no dash, such as
// "Oslo (CNN)The storm". Garbled also takes what machine translation leaves of
// one, such as "Oslo ) Norway ( 11-8 ) AFP ) a storm".
func agencyDateline(head string, garbled bool) int {
	found := 0
	for i := range len(head) {
		if head[i] != ')' {
			continue
		}
		place, agency := cutBrackets(head[:i+1])
		next := lang.FirstRune(strings.TrimLeft(head[i+1:], " :"))
		if isAgency(agency) && unicode.IsUpper(next) && (place == "" || strings.Count(place, " ") < placeWords && isPlace(place)) {
			return i + 1
		}
		if garbled && (endsWithWireDay(head[:i]) || isAgency(agency) && strings.HasPrefix(place, ")")) {
			found = i + 1
		}
	}
	return found
}

// endsWithWireDay reports whether s is a few words and then "11-8" or "11 8",
// with nothing more after it than brackets and an agency.
func endsWithWireDay(s string) bool {
	last := strings.LastIndexFunc(s, unicode.IsDigit)
	if last < 0 {
		return false
	}
	agency := strings.NewReplacer("(", "", ")", "", " ", "").Replace(s[last+1:])
	place := strings.TrimRight(s[:last+1], "0123456789- ")
	day := strings.FieldsFunc(s[len(place):last+1], func(r rune) bool { return r == ' ' || r == '-' })
	named := isAgency(agency)
	return len(day) == 2 && len(day[0]) <= 2 && len(day[1]) <= 2 && strings.Count(place, " ") < datelineWords &&
		(named || agency == "" && !strings.Contains(place, "(") && isPlace(place))
}

// eastAsianDateline finds the end of "新华社北京3月4日电（记者…）" and of "【ロンドン共同】".
func eastAsianDateline(head string) int {
	if strings.HasPrefix(head, "【") {
		if before, _, ok := strings.Cut(head, "】"); ok && strings.ContainsAny(before, "共時电電讯訊=＝") {
			return len(before) + len("】")
		}
	}
	for _, mark := range [...]string{"日电", "日電", "日讯", "日訊"} {
		before, after, ok := strings.Cut(head, mark)
		if !ok || !strings.Contains(before, "月") || strings.ContainsAny(before, "，。") || unicode.IsLetter(lang.FirstRune(after)) {
			continue
		}
		rest := strings.TrimLeft(after, " ，：)）")
		if r := lang.FirstRune(rest); r == '（' || r == '(' {
			if end := strings.IndexAny(rest, ")）"); end >= 0 {
				rest = strings.TrimLeft(rest[end:], ")）")
			}
		}
		return len(head) - len(rest)
	}
	return 0
}

// IsDateline reports whether s opens with a dateline that names an agency.
func IsDateline(s string) bool {
	dateline, _ := cutDateline(s, Field, inStory)
	return dateline != ""
}
