package digest

import (
	"encoding/base64"
	"strings"
	"unicode"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/outside"
	"msum.example/msum/stages"
)

// A fingerprint stands for a sentence. With six bytes, one new sentence in 280
// million is taken for one of a million that were read.
type fingerprint [6]byte

// fingerprintOf folds the FNV-1a hash of a text's letters, marks and digits in
// lower case, a code point at a time. Stored digests hold it, so it must not change.
func fingerprintOf(text string) (f fingerprint) {
	hash := uint64(14695981039346656037)
	for _, r := range text {
		if r != ' ' && (unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r)) {
			hash = (hash ^ uint64(unicode.ToLower(r))) * 1099511628211
		}
	}
	hash ^= hash >> 32
	for i := range f {
		f[i] = byte(hash >> (8 * i))
	}
	return f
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
	rules := lang.Get(outside.LanguageOf(known, "en"))
	for line := range strings.Lines(known.Text) {
		if known.Presplit {
			prints = append(prints, fingerprintOf(line))
			continue
		}
		for _, sentence := range rules.AppendSentences(nil, line) {
			prints = append(prints, fingerprintOf(line[sentence.Start:sentence.End]))
		}
	}
	return prints, nil
}

func (h *Heap) fingerprint(sentence int) fingerprint {
	return fingerprintOf(h.set.Text(h.set.Sentences[sentence].Span))
}

// sentences returns all the sentences of an article.
func (h *Heap) sentences(d int) []int {
	all := make([]int, h.articles.First[d+1]-h.articles.First[d])
	for i := range all {
		all[i] = h.articles.First[d] + i
	}
	return all
}
