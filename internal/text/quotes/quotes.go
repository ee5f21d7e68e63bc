// Package quotes follows the quotation marks along a text.
package quotes

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Tracker knows which quotations are open. Start one with each paragraph,
// since a quotation that goes on is opened again.
type Tracker struct{ Double, Single bool }

// Inside reports whether any quotation is open.
func (t *Tracker) Inside() bool { return t.Double || t.Single }

// IsMark reports whether a character can be a quotation mark.
func IsMark(r rune) bool {
	switch r {
	case '"', '\'', '`', '“', '”', '„', '‘', '’', '«', '»', '「', '」':
		return true
	}
	return false
}

// Pass reads every mark of text[from:to].
func (t *Tracker) Pass(text string, from, to int) {
	for from < to {
		r, size := utf8.DecodeRuneInString(text[from:])
		if IsMark(r) {
			size, _ = t.Read(text, from)
		}
		from += size
	}
}

// Read takes in the mark at an offset. It returns its size, and whether it
// closes a quotation that was not seen to open. Languages disagree on which
// shape opens, so the spacing decides where it can.
func (t *Tracker) Read(text string, at int) (size int, unopened bool) {
	r, size := utf8.DecodeRuneInString(text[at:])
	single := strings.ContainsRune("'`‘’", r)
	if single && strings.HasPrefix(text[at+size:], text[at:at+size]) {
		single, size = false, 2*size // The ``newswire'' spelling.
	}
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at+size:])
	freeBefore := at == 0 || unicode.IsSpace(before) || strings.ContainsRune("([—", before)
	freeAfter := at+size == len(text) || unicode.IsSpace(after) || strings.ContainsRune(",.;:)", after) && !freeBefore
	opens := freeBefore
	if freeBefore == freeAfter {
		opens = strings.ContainsRune("`“„‘«「", r) || r == '"' && !t.Double
	}
	switch {
	case !single:
		unopened = !opens && !t.Double
		t.Double, t.Single = opens, false
	case isSpaced(before) && isSpaced(after): // "l'eau"
	case opens:
		t.Single = t.Single || !unicode.IsDigit(after) // Not "the '90s".
	case before == 's' && closesLater(text[at+size:]): // "the miners' pay"
	default:
		unopened = !t.Inside() && strings.ContainsRune(",.!?", before)
		t.Single = false
	}
	return size, unopened
}

// isSpaced reports whether r is a letter of a script that puts spaces around its quotations.
func isSpaced(r rune) bool { return r < 'ก' && unicode.IsLetter(r) }

// closesLater reports whether the next single mark at the edge of a word is a closing one.
func closesLater(rest string) bool {
	const reach = 400 // bytes, which keeps the work linear
	for field := range strings.FieldsSeq(rest[:min(len(rest), reach)]) {
		if first, _ := utf8.DecodeRuneInString(field); IsMark(first) {
			return false
		}
		if field = strings.TrimRight(field, ",.;:"); strings.HasSuffix(field, "'") || strings.HasSuffix(field, "’") {
			return true
		}
	}
	return false
}
