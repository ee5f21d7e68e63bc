package lang

import (
	"strings"
	"unicode/utf8"

	"msum.example/msum/internal/text/quotes"
)

// AppendSentences appends the sentences of one paragraph, without the white
// space between them. It takes time in proportion to the paragraph's length.
func (l *Language) AppendSentences(dst []Range, paragraph string) []Range {
	s := splitter{Language: l, rules: l.sentences(), text: paragraph, found: dst}
	s.split()
	return s.found
}

// A splitter reads a paragraph from left to right. Each decision looks only a
// bounded way back and ahead.
type splitter struct {
	*Language
	rules *sentenceRules
	text  string
	found []Range

	// start is where the current sentence begins.
	start int
	// seen joins the classes of the characters from start up to seenEnd.
	seen    class
	seenEnd int
	// quotes follows the straight double quotes, whose shape does not say whether they close.
	quotes quotes.Tracker
	// asideEnd is where the last short remark in brackets closes.
	asideEnd int
}

// longestAside is the bytes of a remark in brackets within which no sentence
// ends. A longer one is prose in its own right.
const longestAside = 120

// notable marks the first bytes of quotes, brackets, Thai letters and all that
// can end a sentence. The rest of a paragraph is passed over undecoded.
var notable = [256]bool{
	'.': true, '!': true, '?': true, ';': true, '"': true, '(': true,
	0xCD: true, 0xD6: true, 0xD8: true, 0xDB: true, 0xDC: true, 0xDF: true,
	0xE0: true, 0xE1: true, 0xE2: true, 0xE3: true, 0xEA: true, 0xEF: true, 0xF0: true,
}

func (s *splitter) split() {
	text := s.text
	for at := 0; at < len(text); {
		if !notable[text[at]] {
			at++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		c := classOf(r)
		switch {
		case c&(inWord|unspaced) != 0:
			if isThai(r) && at > 0 && text[at-1] == ' ' && s.endsAtSpace(at) {
				s.cut(at)
			}
		case c&terminal != 0, r == ';' && s.rules.semicolonAsks:
			e := s.readEnding(at)
			if e.end > s.asideEnd && s.holds(anyLetter, at) && s.ends(e) {
				s.cut(e.end)
			}
			size = e.end - at
		case r == '"':
			s.quotes.Read(text, at)
		case r == '(', r == '（', r == '《': // Each one's mate is the next character of Unicode.
			if i := strings.IndexRune(text[at:min(len(text), at+longestAside)], r+1); i >= 0 {
				s.asideEnd = at + i
			}
		}
		at += size
	}
	s.cut(len(text))
}

// holds reports whether the current sentence has a character of one of the
// classes before end. No character is read twice.
func (s *splitter) holds(classes class, end int) bool {
	for s.seen&classes == 0 && s.seenEnd < end {
		c, size := classAt(s.text, s.seenEnd)
		s.seen, s.seenEnd = s.seen|c, s.seenEnd+size
	}
	return s.seen&classes != 0
}

// longestSentence is, in characters, about four times a long sentence of
// news. Text that runs on beyond it is cut, so that no later stage meets a
// sentence of unbounded length.
const longestSentence = 1200

// cut ends the current sentence at end.
func (s *splitter) cut(end int) {
	for end-s.start > longestSentence {
		pause := s.start + pauseWithin(s.text[s.start:end])
		s.found, s.start = appendTrimmed(s.found, s.text, Range{s.start, pause}), pause
	}
	s.found = appendTrimmed(s.found, s.text, Range{s.start, end})
	s.start, s.seenEnd, s.seen = end, end, 0
}

// pauseWithin returns the length of text if that is at most longestSentence
// characters, and else the best place to cut it before then.
func pauseWithin(text string) int {
	count, half := 0, 0
	for at := range text {
		if count++; count == longestSentence/2 {
			half = at
		}
		if count <= longestSentence {
			continue
		}
		for _, pause := range [...]string{". ", "; ", "；", "؛", ", ", "，", "、", "،", " "} {
			if i := strings.LastIndex(text[half:at], pause); i >= 0 {
				return half + i + len(pause)
			}
		}
		return at
	}
	return len(text)
}
