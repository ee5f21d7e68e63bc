package claims

import (
	"strings"
	"unicode"

	"msum.example/msum/internal/text/lexicon"
)

// A Voice says whose claim a sentence is, where the sentence alone does not show it.
type Voice uint8

const (
	// Own is a sentence that its report asserts, or that names its speaker.
	Own Voice = iota
	// Disowned is one that its report calls false, or lists as hearsay.
	Disowned
	// Spoken is a later sentence of a speaker's turn in a transcript.
	Spoken
	// Opinion is a sentence of a column or an editorial.
	Opinion
)

// Voice returns that of a sentence.
func (x *Index) Voice(sentence int) Voice {
	if x.voices == nil {
		x.voices = make([]Voice, len(x.set.Sentences))
	}
	if r := x.reportOf(sentence); !r.voiced {
		a := article{x, r.from, r.to}
		a.markTurns()
		a.markOpinion()
		a.markDisowned()
		r.voiced = true
	}
	return x.voices[sentence]
}

// asserts reports whether a sentence is its report's own claim. Only such a one is evidence.
func (x *Index) asserts(sentence int) bool { return x.Voice(sentence) == Own }

// An article is the sentences from one up to another.
type article struct {
	*Index
	from, to int
}

func (a article) mark(from, to int, v Voice) {
	for ; from < to; from++ {
		a.voices[from] = v
	}
}

// paragraphEnd returns the sentence after the last of a sentence's paragraph.
func (a article) paragraphEnd(sentence int) int {
	end := sentence + 1
	for end < a.to && !a.set.OpensParagraph(end) {
		end++
	}
	return end
}

// markTurns knows "RENN: Thank you. The board stole the money." A turn runs
// to the next label, and the last one to the end if a speaker came twice.
func (a article) markTurns() {
	var turns []int
	speakers, recurs := map[string]bool{}, false
	for i := a.from; i < a.to; i = a.paragraphEnd(i) {
		if speaker := a.speakerOf(i); speaker != "" {
			turns, recurs, speakers[speaker] = append(turns, i), recurs || speakers[speaker], true
		}
	}
	if len(turns) > 0 && turns[0] == a.from && len(turns) == 1 {
		return // A dateline.
	}
	const longestTurn = 6 // Paragraphs, unless the article is surely a transcript.
	for n, i := range turns {
		end := a.paragraphEnd(i)
		if end == i+1 && endsInColon(a.text(i)) && end < a.to { // The label has a line to itself.
			end = a.paragraphEnd(end)
		}
		switch {
		case n+1 < len(turns) && (recurs || a.set.Sentences[turns[n+1]].Paragraph-a.set.Sentences[i].Paragraph <= longestTurn && i > a.from):
			end = turns[n+1]
		case recurs:
			end = a.to
		}
		a.mark(i+1, end, Spoken)
	}
}

// speakerOf returns the name before the colon that opens a paragraph, or "".
func (a article) speakerOf(sentence int) string {
	const longestLabel = 9 // "SEN. ADA RENN (D), CANDIDATE FOR MAYOR:"
	text := a.text(sentence)
	colon := strings.IndexByte(text, ':')
	if colon < 0 {
		colon = strings.Index(text, "：")
	}
	if colon <= 0 || a.set.Sentences[sentence].Heading {
		return ""
	}
	first, end := a.words.First(sentence), a.set.Sentences[sentence].Start+colon
	if !first.Exists() || first.Is(lexicon.Quoted) || first.Is(lexicon.Digits) {
		return ""
	}
	const longestName = 3
	w, count, named := first, 0, true
	for ; w.Exists() && w.Span().Start < end; w, count = w.Next(), count+1 {
		named = named && !strings.ContainsAny(w.Before(), ",(") // A role may follow in any case.
		caseless := count < longestName && !strings.ContainsFunc(w.Text(), unicode.IsLower)
		if count == longestLabel || w.Is(lexicon.Label|lexicon.Reporting) || named && !w.IsCapital() && !caseless && !w.Is(lexicon.Particle) {
			return ""
		}
	}
	if w.Exists() && w.Is(lexicon.Digits) && w.Before() == ":" {
		return "" // A time of day.
	}
	return text[:colon]
}

func endsInColon(text string) bool {
	return strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：")
}

// markDisowned knows the items under "These rumours are untrue:" or "Myths",
// and a sentence that is followed by one like "That claim is false."
func (a article) markDisowned() {
	for i := a.from; i < a.to; i++ {
		text := a.text(i)
		introduces := endsInColon(text) || a.set.Sentences[i].Heading || a.paragraphEnd(i) == i+1 && a.pointsAhead(i)
		switch {
		case introduces && a.doubts(i, len(text)):
			a.mark(i+1, a.listEnd(i+1), Disowned)
		case endsInColon(text) && a.words.At(i, a.set.Words.First[i+1]-1).Is(lexicon.Reporting) && i+1 < a.to && !a.words.First(i+1).Is(lexicon.Quoted):
			a.mark(i+1, a.paragraphEnd(i+1), Spoken)
		case strings.Contains(text, ": ") && a.doubts(i, strings.Index(text, ": ")):
			a.mark(i+1, a.paragraphEnd(i), Disowned)
		case i > a.from && a.refutes(i):
			a.mark(a.refutedFrom(i), i, Disowned)
		}
	}
}

// pointsAhead knows "the claims below" and "the following rumours", but not "following rumours of a sale".
func (a article) pointsAhead(sentence int) bool {
	if !a.has(sentence, lexicon.Negation|lexicon.Falsehood) {
		return false
	}
	for w := a.words.First(sentence); w.Exists(); w = w.Next() {
		if cues.Is(w, ahead) && (cues.Is(w.Previous(), hearsay) && !w.Next().Is(lexicon.Definite|lexicon.Indefinite|lexicon.Digits) || w.Previous().Is(lexicon.Definite) && cues.Is(w.Next(), hearsay)) {
			return true
		}
	}
	return false
}

// doubts reports whether the first bytes of a sentence speak of falsehood or hearsay.
func (a article) doubts(sentence, bytes int) bool {
	denies := false
	for w, end := a.words.First(sentence), a.set.Sentences[sentence].Start+bytes; w.Exists() && w.Span().Start < end; w = w.Next() {
		if denies = denies || w.Is(lexicon.Negation); w.Is(lexicon.Falsehood) || cues.Is(w, hearsay) || denies && cues.Is(w, truth) {
			return true
		}
	}
	return false
}

// listEnd returns the sentence after a list. Items with no bullets run up to
// a heading, a long paragraph, or one that has a source of its own.
func (a article) listEnd(first int) int {
	const mostItems, longestItem = 12, 2
	isBullet := func(i int) bool {
		return strings.ContainsAny(a.text(i)[:1], "-*") || strings.HasPrefix(a.text(i), "•")
	}
	i := first
	for items := 0; i < a.to && !a.set.Sentences[i].Heading; items++ {
		end := a.paragraphEnd(i)
		if items > 0 && !isBullet(i) && (isBullet(first) || items >= mostItems || end-i > longestItem || a.has(i, lexicon.Reporting) && !a.has(first, lexicon.Reporting)) {
			break
		}
		i = end
	}
	return i
}

// refutes knows a sentence like "That claim is false" or "None of this is true".
func (a article) refutes(sentence int) bool {
	first := a.words.First(sentence)
	if !first.Is(lexicon.Pointer|lexicon.Opener|lexicon.ThingPronoun) || !a.has(sentence, lexicon.Negation|lexicon.Falsehood) {
		return false
	}
	const reach = 6 // From the denial to the "true".
	until := int32(-1)
	for w := first; w.Exists(); w = w.Next() {
		if w.Is(lexicon.Negation) {
			until = w.Number + reach
		}
		if w.Is(lexicon.Falsehood) || w.Number <= until && cues.Is(w, truth) {
			return true
		}
	}
	return false
}

// refutedFrom returns the first sentence that one refutes: that of a list
// just before it, or else the last, unless that is somebody's claim already.
func (a article) refutedFrom(sentence int) int {
	const longestList = 8
	for i := sentence - 2; i >= max(a.from, sentence-longestList) && a.set.OpensParagraph(sentence); i-- {
		if endsInColon(a.text(i)) && a.listEnd(i+1) >= sentence {
			return i + 1
		}
	}
	if a.has(sentence-1, lexicon.Reporting) {
		return sentence
	}
	return sentence - 1
}
