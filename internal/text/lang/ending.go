package lang

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// An ending is punctuation that may end a sentence, as offsets of the paragraph.
type ending struct {
	// The full stops, question marks and the like lie from start to marksEnd,
	// and the quotes and brackets that close after them from there to end.
	start, marksEnd, end int
	// next is the first character after that, past spaces and opening marks.
	next int
}

const (
	closingMarks = ")]}）】》〉」』〕］”’»›＂"
	// Of these, each opens a quotation in one convention and closes it in another.
	twoWayMarks  = "\"'“‘«‹"
	openingMarks = twoWayMarks + "`„‚»›”’([{（【《「『¿¡-–—*_•#@$£€"
	// No sentence begins with one of these.
	pauseMarks = ",;:،؛，、；：%"
	// longestGap bounds, in characters, the search for the next word.
	longestGap = 12
)

// readEnding reads the ending whose first mark is at text[start].
func (s *splitter) readEnding(start int) ending {
	text := s.text
	_, size := classAt(text, start)
	at := skip(text, start+size, terminal)
	for strings.HasPrefix(text[at:], " .") && !isAt(text, at+len(" ."), letter|digit) { // ". . ."
		at = skip(text, at+1, terminal)
	}
	e := ending{start: start, marksEnd: at}
	for end := s.closerEnd(at); end > at; end = s.closerEnd(at) {
		at = end
	}
	e.end = at
	at = skip(text, at, space)
	for range longestGap {
		r, size := utf8.DecodeRuneInString(text[at:])
		if c := classOf(r); c&(anyLetter|digit) != 0 || c&(space|mark) == 0 && !strings.ContainsRune(openingMarks, r) {
			break
		}
		at += size
	}
	e.next = at
	return e
}

// closerEnd returns the end of the closing quote, bracket or footnote number
// at text[at] or after one space there, or at if there is none.
func (s *splitter) closerEnd(at int) int {
	text, from := s.text, at
	c, size := classAt(text, at)
	spaced := c&space != 0
	if spaced {
		from += size
	}
	r, size := utf8.DecodeRuneInString(text[from:])
	end := from + size
	if r == '\'' && strings.HasPrefix(text[end:], "'") { // Newswire closes with two.
		r, end = '”', end+1
	}
	c, closes := classOf(r), false
	free := !isAt(text, end, anyLetter|digit)
	switch {
	case c&(anyLetter|digit) != 0:
	case c&mark != 0:
		closes = !spaced
	case r == '"':
		closes = s.quotes.Double && (free || !spaced) || free && (!spaced || end == len(text))
		s.quotes.Double = s.quotes.Double && !closes
	case r == '[':
		digits := skip(text, end, digit)
		closes = digits > end && strings.HasPrefix(text[digits:], "]")
		end = digits + 1
	case strings.ContainsRune(closingMarks, r):
		closes = free || !spaced
	case strings.ContainsRune(twoWayMarks, r):
		closes = free && (!spaced || end == len(text))
	}
	if closes {
		return end
	}
	return at
}

// ends reports whether a sentence ends with e.
func (s *splitter) ends(e ending) bool {
	text := s.text
	marks := text[e.start:e.marksEnd]
	first, _ := utf8.DecodeRuneInString(marks)
	r, _ := utf8.DecodeRuneInString(text[e.next:])
	next, closed := classOf(r), e.end > e.marksEnd
	trailsOff := first == '…' || strings.HasPrefix(marks, "...") || strings.HasPrefix(marks, ". .")
	switch {
	case e.next == len(text), next&terminal != 0 && closed, next == 0 && strings.ContainsRune(pauseMarks, r):
		return false
	case closed && (s.rules.continues(text[e.next:]) || marks != "." && first != '。' && s.attributes(e.next) || s.attributesLast(e.end)):
		return false
	case trailsOff:
		return next&upper != 0 && e.next > e.end && !s.is(text[e.next:skip(text, e.next, inWord)], capitalized)
	case first == '．' && next&digit != 0:
		return false
	case first >= utf8.RuneSelf: // These marks have no other use.
		return true
	case !isAt(text, e.end, space) && !s.lostSpace(e):
		return false
	case next&lower != 0 && !s.opensInLowerCase(e):
		return false
	case marks == ".":
		return s.fullStopEnds(e)
	}
	return first != '!' || s.listed(s.wordBefore(e.start)+"!") == plainWord
}

// longestSignOff is the bytes of the editors' initials that end a wire story: "ab-cd/ef".
const longestSignOff = 12

// opensInLowerCase reports whether the small letter after an ending begins a
// sentence: in tokenized text, in text that has no capitals, in a name such
// as "eBay", "al-Shabab" or "da Silva", or after a word too long to be an abbreviation.
func (s *splitter) opensInLowerCase(e ending) bool {
	text := s.text
	if text[e.start] != '.' && e.end > e.marksEnd {
		return false
	}
	if text[e.start] == '.' && isBefore(text, e.start, space) {
		return true
	}
	end := skip(text, e.next, lower)
	if strings.HasPrefix(text[end:], "-") && end-e.next <= len("al") || strings.HasPrefix(text[end:], " ") && s.is(text[e.next:end], particle) {
		end++
	}
	// The shorter the word, the likelier it is an abbreviation that is not listed.
	const seldomShortened, hardlyShortened = 4, 6 // letters
	word := s.wordBefore(e.start)
	length := utf8.RuneCountInString(word)
	signsOff := len(text)-e.next <= longestSignOff && !strings.ContainsAny(text[e.next:], " .")
	if isAt(text, end, upper) || signsOff || !s.holds(upper, e.start) {
		return length >= seldomShortened
	}
	return length >= hardlyShortened && text[e.start] == '.' && e.end == e.marksEnd && skip(word, 0, letter) == len(word)
}

// attributes reports whether the words from text[at] say who spoke the
// quotation before them, as in `"Who pays?" Mayor Ruiz asked.` There "the" or
// "he" would have no capital.
func (s *splitter) attributes(at int) bool {
	if s.opensSentence(at) {
		return false
	}
	const mostWords, reach = 4, 80
	var buffer [reach]Range
	text := s.text[at:min(len(s.text), at+reach)]
	words := s.AppendWords(buffer[:0], text)
	for _, word := range words[:min(len(words), mostWords)] {
		if s.is(text[word.Start:word.End], reporting) {
			return true
		}
		if isAt(text, word.End, terminal) && !isAt(text, word.Start, upper) {
			break
		}
	}
	return false
}

// attributesLast reports whether the short sentence from text[at] ends in a verb
// of saying, and so belongs to the quotation before it: “大桥是安全的。”县长林远说。
func (s *splitter) attributesLast(at int) bool {
	if s.rules.attributionEndings == nil {
		return false
	}
	const reach = 150 // bytes, for a long title and a name
	clause, _, ended := strings.Cut(s.text[at:min(len(s.text), at+reach)], "。")
	return (ended || at+len(clause) == len(s.text)) && !strings.ContainsAny(clause, "“「：！？") &&
		slices.ContainsFunc(s.rules.attributionEndings, func(verb string) bool { return strings.HasSuffix(clause, verb) })
}
