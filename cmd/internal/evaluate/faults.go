package evaluate

import (
	"hash/maphash"
	"math/bits"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/text/lang"
)

// Faults counts what hinders a reader, and ROUGE does not see.
type Faults struct {
	// Missing counts summaries that are absent, empty or could not be made.
	Missing int `json:"missing"`
	// Repeated counts sentences that repeat an earlier one of their summary.
	Repeated int `json:"repeated_sentences"`
	// Pronoun counts summaries whose first word is a pronoun.
	Pronoun int `json:"pronoun_openings"`
	// CutOff counts sentences that break off.
	CutOff int `json:"cut_off_sentences"`
}

func (f *Faults) add(other Faults) {
	*f = Faults{f.Missing + other.Missing, f.Repeated + other.Repeated, f.Pronoun + other.Pronoun, f.CutOff + other.CutOff}
}

// repeatOverlap is the Jaccard index of words from which a sentence is a
// repeat. It lets a wire rewrite change about one word in ten.
const repeatOverlap = 0.8

// A proofreader counts the faults of summaries in one language.
type proofreader struct {
	language *lang.Language
	pronouns []string
	seed     maphash.Seed
}

var proofreaderOf = lang.PerLanguage(newProofreader)

func newProofreader(language *lang.Language) *proofreader {
	return &proofreader{language, strings.Fields(strings.Join(language.Section("pronouns"), " ")), maphash.MakeSeed()}
}

func (p *proofreader) count(summary string) (faults Faults) {
	var earlier []wordSet
	var words []lang.Range
	for _, sentence := range p.sentences(summary) {
		if words = p.language.AppendWords(words[:0], sentence); len(words) == 0 {
			continue
		}
		if len(earlier) == 0 && p.isPronoun(sentence[words[0].Start:words[0].End]) {
			faults.Pronoun++
		}
		own := p.wordSet(sentence, words)
		if slices.ContainsFunc(earlier, own.repeats) {
			faults.Repeated++
		}
		if breaksOff(sentence) {
			faults.CutOff++
		}
		earlier = append(earlier, own)
	}
	return faults
}

// sentences splits a summary, whether it has a sentence a line, paragraphs, or
// wrapped lines, which show by going on in lower case.
func (p *proofreader) sentences(summary string) (sentences []string) {
	var paragraphs []string
	for line := range strings.Lines(summary) {
		line = strings.TrimSpace(line)
		first, _ := utf8.DecodeRuneInString(line)
		if last := len(paragraphs) - 1; last >= 0 && unicode.IsLower(first) && breaksOff(paragraphs[last]) {
			paragraphs[last] += " " + line
		} else if line != "" {
			paragraphs = append(paragraphs, line)
		}
	}
	for _, paragraph := range paragraphs {
		for _, r := range p.language.AppendSentences(nil, paragraph) {
			sentences = append(sentences, paragraph[r.Start:r.End])
		}
	}
	return sentences
}

// isPronoun passes "He's", and not an acronym such as "IT".
func (p *proofreader) isPronoun(word string) bool {
	word = word[:strings.IndexAny(word+"'", "'’")]
	_, size := utf8.DecodeRuneInString(word)
	return !strings.ContainsFunc(word[size:], unicode.IsUpper) && slices.Contains(p.pronouns, p.language.Fold(word))
}

// A wordSet holds the sorted hashes of a sentence's folded words.
type wordSet struct {
	words []uint64
	// sketch has a bit for each word. Two sets differ in at least as many words as their sketches in bits.
	sketch uint64
}

func (p *proofreader) wordSet(sentence string, words []lang.Range) wordSet {
	set := wordSet{words: make([]uint64, len(words))}
	for i, r := range words {
		set.words[i] = maphash.String(p.seed, p.language.Fold(sentence[r.Start:r.End]))
		set.sketch |= 1 << (set.words[i] % 64)
	}
	slices.Sort(set.words)
	set.words = slices.Compact(set.words)
	return set
}

func (s wordSet) repeats(other wordSet) bool {
	return float64(bits.OnesCount64(s.sketch^other.sketch)) <= (1-repeatOverlap)*float64(len(s.words)+len(other.words)) &&
		jaccard(s.words, other.words) >= repeatOverlap
}

func jaccard(a, b []uint64) float64 {
	shared, total := 0, len(a)+len(b)
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0] < b[0]:
			a = a[1:]
		case a[0] > b[0]:
			b = b[1:]
		default:
			shared, a, b = shared+1, a[1:], b[1:]
		}
	}
	return float64(shared) / float64(total-shared)
}

// breaksOff reports whether a sentence lacks a closing mark, or ends in an
// ellipsis. Thai and Lao have no such mark, so their sentences pass.
func breaksOff(sentence string) bool {
	sentence = strings.TrimRightFunc(sentence, func(r rune) bool {
		return unicode.In(r, unicode.Quotation_Mark, unicode.Pe, unicode.White_Space, unicode.Cf)
	})
	last, _ := utf8.DecodeLastRuneInString(sentence)
	if last == '…' || strings.HasSuffix(sentence, "...") {
		return true
	}
	// The semicolon is Greek's question mark, and Hindi is often typed with a bar for its stop.
	return !unicode.In(last, unicode.Sentence_Terminal, unicode.Thai, unicode.Lao) && !strings.ContainsRune(";\u037e|", last)
}
