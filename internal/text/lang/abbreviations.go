package lang

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A shortening says what a full stop after a word means.
type shortening uint8

const (
	plainWord    shortening = iota // it ends the sentence
	title                          // it never does: "Mr."
	abbreviation                   // it does before a word that opens sentences: "Inc. The"
	nameEnding                     // it does before a subject too: "Inc. Shares fell"
	numbered                       // it does unless a number follows: "No. 5"
	timeOfDay                      // it does unless a day or a time zone follows: "p.m. Friday"
)

// The word classes that tell whether a sentence has ended.
const (
	opener      = 1 << iota // besides stop words, what often begins one
	reporting               // "asked", after a quotation
	afterTime               // "Friday", after "p.m."
	capitalized             // "I": its capital shows nothing
	particle                // "da", in a name
	office                  // "Chairman", after the name of a company
	article
)

var sentenceSections = []string{
	"word.sentence-openers", "word.saying+word.reporting+word.quoting",
	"word.after-times+time.months+time.months.short+time.weekdays+time.weekdays.short", "word.capitalized", "word.particles",
	"word.titles+word.roles+word.roles.other", "word.definite+word.indefinite",
}

// sentenceRules is what a language adds to the Unicode rules for sentences.
type sentenceRules struct {
	// Shortenings are listed folded. Those in capitalized apply only to a
	// word with a capital, which tells "Miss." from "miss."
	anyCase, capitalized map[string]shortening
	words                *wordSet
	// continuations begin, and unfinished end, text that is no whole sentence.
	continuations, unfinished []string
	// attributionEndings close the "X said" after a quotation, where the verb comes last.
	attributionEndings []string
	// dottedOrdinals is set where "3." can mean "third".
	dottedOrdinals bool
	semicolonAsks  bool
}

// HasOrdinalStops reports whether "3." can mean "third".
func (l *Language) HasOrdinalStops() bool { return l.follows("dotted ordinals") }

func (l *Language) readSentenceRules() *sentenceRules {
	rules := &sentenceRules{
		anyCase:            map[string]shortening{},
		capitalized:        map[string]shortening{},
		words:              l.wordSet(sentenceSections...),
		continuations:      l.data.words("continuations"),
		unfinished:         l.data.words("unfinished"),
		attributionEndings: l.data.words("attribution endings"),
		dottedOrdinals:     l.HasOrdinalStops(),
		semicolonAsks:      l.follows("semicolon asks"),
	}
	add := func(section string, kind shortening) {
		for _, word := range l.data.words(section) {
			list := rules.anyCase
			if isAt(word, 0, upper) {
				list = rules.capitalized
			}
			list[l.Fold(word)] = kind
		}
	}
	add("before numbers", numbered)
	add("abbreviations", abbreviation)
	add("name endings", nameEnding)
	add("titles", title)
	add("times", timeOfDay)
	return rules
}

func (s *splitter) is(word string, class uint64) bool {
	return s.rules.words.Get(s.Key(word)).Is&class != 0
}

// listed returns how the language lists a word, given without its last full stop.
func (s *splitter) listed(word string) shortening {
	folded := s.Fold(word)
	if c, size := classAt(word, 0); c&upper != 0 {
		// A lone capital is an initial, whatever its small letter stands for.
		if kind := s.rules.capitalized[folded]; kind != plainWord || size == len(word) {
			return kind
		}
	}
	return s.rules.anyCase[folded]
}

func (r *sentenceRules) continues(text string) bool {
	return slices.ContainsFunc(r.continuations, func(word string) bool { return strings.HasPrefix(text, word) })
}

// fullStopEnds reports whether a lone full stop, before something that could
// begin a sentence, ends one.
func (s *splitter) fullStopEnds(e ending) bool {
	at := e.start
	if at > 0 && s.text[at-1] == ' ' { // tokenized text: "Mr . Smith"
		at--
	}
	word := s.wordBefore(at)
	switch kind := s.shorteningOf(word, at); kind {
	case title: // In capitals it may be another word: "She has MS. The"
		return len(word) > 1 && skip(word, 0, upper) == len(word) && isASCII(word) && s.opensSentence(e.next)
	case abbreviation, nameEnding:
		if skip(s.text, s.start, space) == at-len(word) { // "Q. What" is one sentence.
			return false
		}
		return s.opensSentence(e.next) || e.end > e.marksEnd && s.text[e.end-1] != ')' && isAt(s.text, e.next, upper) ||
			kind == nameEnding && s.isSubject(e.next) && s.closesPhrase(at-len(word))
	case numbered:
		return !isAt(s.text, e.next, digit)
	case timeOfDay:
		return s.endsAfterTime(e)
	}
	return true
}

// isSubject reports whether text[at] starts a lone capitalized word that is no
// day or office: "Shares fell", but not "Friday said" or "Chairman and founder".
func (s *splitter) isSubject(at int) bool {
	end := skip(s.text, at, inWord)
	return isAt(s.text, at, upper) && isBefore(s.text, end, lower) && isAt(s.text, end, space) && isAt(s.text, end+1, lower) &&
		!s.is(s.text[at:end], afterTime|office)
}

// closesPhrase reports whether a name stands before text[at], and describes no noun
// after it, as it may after an article or at the start: "a Brel Co. Comet jet".
func (s *splitter) closesPhrase(at int) bool {
	const reach = 120 // bytes
	words := strings.Fields(s.text[max(s.start, at-reach):at])
	for i, word := range slices.Backward(words) {
		if !isAt(word, 0, upper) && word != "&" {
			return i < len(words)-1 && !s.is(word, article)
		}
	}
	return false
}

// endsAfterTime tells "at 5 p.m. Crews left" from "at 5 p.m. Friday", "5 p.m.
// GMT", "5 p.m. Oslo time" and "At 5 p.m. Ruiz left".
func (s *splitter) endsAfterTime(e ending) bool {
	const longestOpening = len("At about 10:30 p.m")
	if s.opensSentence(e.next) {
		return true
	}
	c, size := classAt(s.text, e.next)
	if c&upper == 0 || !isAt(s.text, e.next+size, lower) || e.start-skip(s.text, s.start, space) <= longestOpening {
		return false
	}
	at := e.next
	for range 3 { // "New York time"
		end := skip(s.text, at, inWord)
		if s.is(s.text[at:end], afterTime) {
			return false
		}
		if !isAt(s.text, at, upper) {
			break
		}
		at = skip(s.text, end, space)
	}
	return true
}

// shorteningOf classes the word that ends at text[end], by the lists or else by its shape.
func (s *splitter) shorteningOf(word string, end int) shortening {
	if kind := s.listed(word); kind != plainWord || word == "" {
		return kind
	}
	dot := strings.LastIndexByte(word, '.')
	last := word[dot+1:]
	if dot >= 0 {
		if kind := s.listed(last); kind == title || kind == abbreviation || kind == nameEnding { // "Lt.Gen."
			return kind
		}
	}
	before, _ := utf8.DecodeLastRuneInString(s.text[:end-len(word)])
	if skip(last, 0, digit) == len(last) || strings.Trim(last, "IVX") == "" && len(last) > 1 {
		// A number that ends a sentence is most often a year or an amount.
		if s.rules.dottedOrdinals && dot < 0 && skip(word, 0, digit) < len("2000") && before != ',' && before != ':' {
			return abbreviation
		}
		return plainWord
	}
	length := utf8.RuneCountInString(last)
	switch {
	case !isAt(last, 0, letter):
	case dot >= 0 && length <= 2 && isAt(word, 0, letter) && (length == 1 || utf8.RuneCountInString(word[:dot]) <= 2): // "U.S.", "EE.UU."
		return abbreviation
	case length == 1 && !isAt(last, 0, lower) && !strings.ContainsRune("'’\"״°/&", before): // an initial
		return abbreviation
	}
	return plainWord
}

// longestShortening bounds, in bytes, the look back for an abbreviation.
const longestShortening = 40

// wordBefore returns the letters, digits and inner full stops that end at text[end].
func (s *splitter) wordBefore(end int) string {
	start := end
	for start > s.start && end-start < longestShortening {
		r, size := utf8.DecodeLastRuneInString(s.text[:start])
		if classOf(r)&inWord == 0 && (r != '.' || start == end) {
			break
		}
		start -= size
	}
	return strings.TrimLeft(s.text[start:end], ".")
}

// opensSentence reports whether the word at text[at] has a capital that only
// the start of a sentence explains, as "The" has and "Army" has not.
func (s *splitter) opensSentence(at int) bool {
	c, size := classAt(s.text, at)
	end := skip(s.text, at, inWord)
	if c&upper == 0 || isAt(s.text, at+size, upper) || end == at+size && !isAt(s.text, end, space) && !isApostropheAt(s.text, end) {
		return false
	}
	word := s.text[at:end]
	_, stop := s.Term(word)
	return stop || s.is(word, opener)
}

func isApostropheAt(text string, at int) bool {
	return strings.HasPrefix(text[at:], "'") || strings.HasPrefix(text[at:], "’")
}
