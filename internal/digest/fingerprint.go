package digest

import (
	"encoding/base64"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/stages"
)

// A fingerprint stands for a sentence. With six bytes, one new sentence in 280
// million is taken for one of a million that were read.
type fingerprint [6]byte

// fingerprintOf stands for a text's letters, marks and digits in lower case.
// Where it has digits, the signs that change a figure count too, so that "1.5"
// is not "15" nor "$5" "€5". Stored digests hold it, so it must not change.
func fingerprintOf(text string) fingerprint {
	if !hasDigit(text) {
		return hashLetters(text)
	}
	var signs strings.Builder
	for at, r := range text {
		if r == ' ' || 'A' <= r && r < utf8.RuneSelf {
			continue
		}
		previous, _ := utf8.DecodeLastRuneInString(text[:at])
		next, _ := utf8.DecodeRuneInString(text[min(at+utf8.RuneLen(r), len(text)):])
		if unicode.Is(unicode.Sc, r) || r == '%' || unicode.IsDigit(next) && (r == '-' || r == '−' || unicode.IsDigit(previous) && (r == '.' || r == ',')) {
			signs.WriteString(strconv.Itoa(int(r)))
		} else if unicode.IsDigit(r) {
			signs.WriteByte('d')
		}
	}
	return hashLetters(text + signs.String())
}

// hashLetters folds the FNV-1a hash of a text's letters, marks and digits in
// lower case, a code point at a time. Digests of msum 0.1 hold it for every sentence.
func hashLetters(text string) (f fingerprint) {
	const offset, prime = 14695981039346656037, 1099511628211
	hash, ascii := uint64(offset), asciiHashedAs()
	for _, r := range text {
		if r < utf8.RuneSelf {
			r = rune(ascii[r])
		} else {
			r = hashedAs(r)
		}
		if next := (hash ^ uint64(r)) * prime; r != 0 {
			hash = next
		}
	}
	hash ^= hash >> 32
	for i := range f {
		f[i] = byte(hash >> (8 * i))
	}
	return f
}

// hashedAs returns a letter, mark or digit in lower case, and 0 for any other character.
func hashedAs(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r) {
		return unicode.ToLower(r)
	}
	return 0
}

var asciiHashedAs = sync.OnceValue(func() *[utf8.RuneSelf]byte {
	var table [utf8.RuneSelf]byte
	for r := range table {
		table[r] = byte(hashedAs(rune(r)))
	}
	return &table
})

func hasDigit(text string) bool {
	for _, r := range text {
		if '0' <= r && r <= '9' || r >= utf8.RuneSelf && unicode.IsDigit(r) {
			return true
		}
	}
	return false
}

func encodeFingerprints(prints []fingerprint) string {
	data := make([]byte, 0, len(prints)*len(fingerprint{}))
	for _, f := range prints {
		data = append(data, f[:]...)
	}
	return base64.StdEncoding.EncodeToString(data)
}

// fingerprintsOf returns the sentences that a known document says were read:
// those of its memory, or else its own.
func fingerprintsOf(known *stages.Document) (prints []fingerprint, err error) {
	if isMemory(known) {
		data, err := base64.StdEncoding.DecodeString(known.Fields[readField])
		for size := len(fingerprint{}); len(data) >= size; data = data[size:] {
			prints = append(prints, fingerprint(data))
		}
		return prints, err
	}
	for i, sentence := range lang.Split(nil, known, 0) {
		prints = appendFingerprints(prints, known, known.Text[sentence.Start:sentence.End], i == 0)
	}
	return prints, nil
}

// appendFingerprints appends that of a sentence and, if it opens its article, those of the edition.
func appendFingerprints(prints []fingerprint, article *stages.Document, sentence string, opens bool) []fingerprint {
	if prints = append(prints, fingerprintOf(sentence)); opens {
		issued, titled := editionOf(article, sentence)
		prints = append(prints, issued, titled)
	}
	return prints
}

// editionOf stands for an outlet's use of an opening sentence, and for that under its headline.
func editionOf(article *stages.Document, opening string) (issued, titled fingerprint) {
	return fingerprintOf("issued " + article.Source + opening), fingerprintOf("titled " + article.Source + article.Headline + opening)
}

func (h *Heap) text(sentence int) string { return h.set.Text(h.set.Sentences[sentence].Span) }

// fingerprints returns those that show an article to have been read.
func (h *Heap) fingerprints(d int) (prints []fingerprint) {
	for i, sentence := range h.sentences(d) {
		prints = appendFingerprints(prints, &h.set.Documents[d], h.text(sentence), i == 0)
	}
	return prints
}

// readIn returns the known document that a sentence was read in, if any.
func (h *Heap) readIn(sentence int) (known int, ok bool) {
	if known, ok = h.read[fingerprintOf(h.text(sentence))]; !ok {
		known, ok = h.read[hashLetters(h.text(sentence))]
	}
	return known, ok
}

// reissue returns the day on which an article's outlet last ran its opening, if
// that was an earlier day, and whether it had another headline then.
func (h *Heap) reissue(d int) (earlier string, retitled bool) {
	article := &h.set.Documents[d]
	issued, titled := editionOf(article, h.text(h.articles.First[d]))
	k, ok := h.read[issued]
	if !ok {
		return "", false
	}
	if day := h.set.Request.Known[k].DayText(); day < article.DayText() {
		earlier = day
	}
	_, sameTitle := h.read[titled]
	return earlier, !sameTitle && article.Headline != ""
}

// sentences returns all the sentences of an article.
func (h *Heap) sentences(d int) []int {
	all := make([]int, h.articles.First[d+1]-h.articles.First[d])
	for i := range all {
		all[i] = h.articles.First[d] + i
	}
	return all
}
