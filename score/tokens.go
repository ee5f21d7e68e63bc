package score

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"msum.example/msum/stages"
)

// cut returns the part of a text that is scored.
func (o Options) cut(text string) string {
	text = strings.ReplaceAll(strings.TrimSpace(text), "\r\n", "\n")
	if !o.RougeScore {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	if o.Words > 0 {
		text = text[:stages.Limit{Unit: stages.UnitWords}.Prefix(text, o.Words)]
	}
	if o.Bytes <= 0 {
		return text
	}
	room := o.Bytes
	for at, r := range text {
		if r != '\n' {
			room -= utf8.RuneLen(r)
		}
		if room < 0 {
			return text[:at]
		}
	}
	return text
}

// tokens is a text as the numbers of its words.
type tokens struct {
	all []int32
	// sentences are slices of all, one for each line.
	sentences [][]int32
}

// bytesPerWord sizes buffers.
const bytesPerWord = 5

// tokenize splits a text into lower-case words, and numbers each with id.
func tokenize(text string, o Options, id func(word []byte) int32) tokens {
	ascii := o.ASCII || o.RougeScore
	if !ascii {
		text = norm.NFC.String(text)
	}
	t := tokenizer{id: id, ids: make([]int32, 0, len(text)/bytesPerWord)}
	var sentences [][]int32
	for line := range strings.Lines(text) {
		start := len(t.ids)
		for _, r := range line {
			switch {
			case 'a' <= r && r <= 'z' || '0' <= r && r <= '9':
				t.extend(r, spaced)
			case 'A' <= r && r <= 'Z':
				t.extend(r+'a'-'A', spaced)
			case o.RougeScore && r == '\u212a': // Python's lower case of the kelvin sign, and below of İ, is in a-z.
				t.extend('k', spaced)
			case o.RougeScore && r == 'İ':
				t.extend('i', spaced)
				t.flush()
			case r < utf8.RuneSelf || ascii:
				t.flush()
			default:
				t.read(r)
			}
		}
		if t.flush(); len(t.ids) > start {
			sentences = append(sentences, t.ids[start:])
		}
	}
	return tokens{t.ids, sentences}
}

// A script is a way in which a run of letters becomes words.
type script int

const (
	// spaced letters make one word.
	spaced script = iota
	// ideographic letters are a word each, as is usual for Chinese ROUGE.
	ideographic
	// unspaced letters give each overlapping pair of clusters. These alphabets
	// are so small that any two texts share most single letters.
	unspaced
)

// Thai and Lao vowels that are written as letters before or after their consonant.
const (
	leadingVowels   = "เแโใไເແໂໃໄ"
	followingVowels = "ะาำๅະາຳ"
)

type tokenizer struct {
	id  func([]byte) int32
	ids []int32

	// run holds the letters since the last break, all of one script.
	run    []byte
	script script
	// clusters holds the offset in run of each cluster of an unspaced script.
	clusters []int
}

// read takes a character outside ASCII.
func (t *tokenizer) read(r rune) {
	const firstUnspaced, kanaLengthMark = 0x0E00, 'ー'
	switch {
	case unicode.IsLetter(r) && r >= firstUnspaced && unicode.Is(unicode.Han, r):
		t.flush()
		t.extend(r, ideographic)
	case unicode.IsLetter(r) && r >= firstUnspaced && (r == kanaLengthMark ||
		unicode.In(r, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar, unicode.Hiragana, unicode.Katakana)):
		last, _ := utf8.DecodeLastRune(t.run)
		t.extend(r, unspaced)
		if len(t.clusters) == 0 || !strings.ContainsRune(leadingVowels, last) && !strings.ContainsRune(followingVowels, r) {
			t.clusters = append(t.clusters, len(t.run)-utf8.RuneLen(r))
		}
	case unicode.IsLetter(r) || unicode.IsNumber(r):
		// Through upper case, so that a final sigma meets its capital.
		t.extend(unicode.ToLower(unicode.ToUpper(r)), spaced)
	case unicode.IsMark(r):
		if len(t.run) > 0 {
			t.extend(r, t.script)
		}
	case !unicode.Is(unicode.Cf, r): // Joiners and soft hyphens break no word.
		t.flush()
	}
}

func (t *tokenizer) extend(r rune, s script) {
	if s != t.script {
		t.flush()
		t.script = s
	}
	t.run = utf8.AppendRune(t.run, r)
}

func (t *tokenizer) flush() {
	if len(t.run) == 0 {
		return
	}
	last := 0
	for i := 2; i < len(t.clusters); i++ {
		t.ids = append(t.ids, t.id(t.run[last:t.clusters[i]]))
		last = t.clusters[i-1]
	}
	t.ids = append(t.ids, t.id(t.run[last:]))
	t.run, t.clusters = t.run[:0], t.clusters[:0]
}
