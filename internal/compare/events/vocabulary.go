package events

import (
	"context"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/base/parallel"
	"msum.example/msum/internal/compare/meaning"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/internal/text/outside"
	"msum.example/msum/stages"
)

const (
	// strangers is how many unrelated articles are imagined beside those of a
	// heap. More keep a heap on one event whole, and fewer discount the day's
	// common words sooner.
	strangers = 1000
	// rareLog is minus the logarithm of the share of articles that have a term of rarity 1.
	rareLog = 7
	// rareWeight is the weight, in the table of meanings, from which a word counts as rare.
	rareWeight = 0.6
	// rareName is the least rarity of a name that only ever opens a sentence.
	rareName = 0.8
)

// A term is what a heap shows of a stem.
type term struct {
	spelling string
	// rarity is 0 for a stop word.
	rarity float32
	// users counts the articles that have it, of which lastUser, from 1, is the latest.
	users, lastUser int32
	// capitals and smalls count its first letters where writing leaves a choice.
	capitals, smalls int32
	opens            bool
	kind             kind
	// vector is its meaning, once that was asked for.
	vector atomic.Pointer[[meaning.Dimensions]float32]
}

// A kind is that of a term.
type kind uint8

const (
	common kind = iota
	name
	figure
	weekday
	// stock is titles and verbs of saying, which any report has, and words that
	// only ever open a sentence, which may be names.
	stock
	kinds
)

// byKind holds a sum for each kind.
type byKind [kinds]float32

func (b *byKind) all() float32 { return b[common] + b[name] + b[figure] + b[stock] + b[weekday] }

// A vocabulary holds a set's terms, and then those that only headlines and known documents have.
type vocabulary struct {
	terms  []term
	reader *outside.Reader
	words  []lang.Range
}

func newVocabulary(set *stages.Set) *vocabulary {
	v := &vocabulary{terms: make([]term, len(set.Terms.Stems)), reader: outside.NewReader(set.Terms)}
	for t, stop := range set.Terms.Stop {
		if !stop {
			v.terms[t].rarity = set.Terms.Rarity[t]
		}
	}
	return v
}

// A place says what a capital shows there.
type place int

const (
	inTitleCase   place = iota // nothing
	opensSentence              // a name, if the word is rare and never small
	inSentence                 // a name
)

func placeOf(inside bool) place {
	if inside {
		return inSentence
	}
	return opensSentence
}

// meet notes a word of an article.
func (v *vocabulary) meet(id int32, spelling string, article int, where place) {
	t := &v.terms[id]
	if t.rarity == 0 {
		return
	}
	if t.lastUser != int32(article)+1 {
		if t.users++; t.spelling == "" {
			t.spelling = spelling
		}
		t.lastUser = int32(article) + 1
	}
	switch first, _ := utf8.DecodeRuneInString(spelling); {
	case unicode.IsLower(first):
		t.smalls++
	case !unicode.IsUpper(first):
	case where == inSentence:
		t.capitals++
	case where == opensSentence:
		t.opens = true
	}
}

// read meets the words of a text that is not among the set's sentences, and returns their terms.
func (v *vocabulary) read(language, text string, article int) []int32 {
	rules := lang.Get(language)
	v.words = rules.AppendWords(v.words[:0], text)
	ids, end := make([]int32, len(v.words)), 0
	small := 0
	for _, word := range v.words {
		if first, _ := utf8.DecodeRuneInString(text[word.Start:]); unicode.IsLower(first) {
			small++
		}
	}
	for i, word := range v.words {
		spelling := text[word.Start:word.End]
		if ids[i] = v.reader.Number(rules, spelling); int(ids[i]) == len(v.terms) {
			v.terms = append(v.terms, term{})
			if stem, stop := rules.Term(spelling); !stop {
				v.terms[ids[i]].rarity = rules.Rarity(stem)
			}
		}
		where := placeOf(i > 0 && !strings.ContainsAny(text[min(end, word.Start):word.Start], ".!?:\n"))
		if 2*small < len(v.words) {
			where = inTitleCase
		}
		v.meet(ids[i], spelling, article, where)
		end = word.End
	}
	return ids
}

// settle tells names and figures from other terms. A term is as rare as the
// least of three estimates says: its language's background table, the table of
// meanings, which knows the common words of languages that have no background,
// and the heap, which knows those of its day.
func (v *vocabulary) settle(ctx context.Context, texts []text) error {
	const batch = 1024
	return parallel.For(ctx, (len(v.terms)+batch-1)/batch, func() func(int) {
		return func(i int) {
			for id := i * batch; id < min(len(v.terms), (i+1)*batch); id++ {
				if t := &v.terms[id]; t.users > 0 {
					t.settle(texts[t.lastUser-1].document.Language, len(texts))
				}
			}
		}
	})
}

func (t *term) settle(language string, articles int) {
	t.rarity = min(t.rarity, num.Log(float32(articles+strangers)/float32(t.users))/rareLog)
	if first, _ := utf8.DecodeRuneInString(t.spelling); unicode.IsDigit(first) {
		t.kind = figure
		return
	}
	var scratch [meaning.Dimensions]float32
	if weight := meaning.Embed(scratch[:], t.spelling); weight > 0 {
		t.rarity = min(t.rarity, weight/rareWeight)
	}
	onlyOpens := t.opens && t.smalls == 0
	switch classes := lexicon.For(language).Of(t.spelling); {
	case classes&lexicon.Day != 0:
		t.kind = weekday
	case classes&(lexicon.Title|lexicon.Honorific|lexicon.Reporting) != 0:
		t.kind = stock
	case t.capitals > 2*t.smalls || onlyOpens && t.rarity >= rareName:
		t.kind = name
	case onlyOpens:
		t.kind = stock
	}
}

// meaning may be called by many goroutines at once.
func (t *term) meaning() []float32 {
	if t.vector.Load() == nil {
		t.vector.Store((*[meaning.Dimensions]float32)(meaning.Of(t.spelling)))
	}
	return t.vector.Load()[:]
}
