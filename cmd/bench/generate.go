package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"unicode"
)

// How a generated article departs from its model. Less would leave copies,
// which msum drops early, and more would leave no two sentences alike.
const (
	swappedSentences = 0.3  // for another of the same set
	swappedWords     = 0.3  // of the long ones, for any in the corpus
	coinedWords      = 0.02 // so that the vocabulary keeps growing
	longWord         = 5    // letters; shorter words carry the grammar
)

// A writer makes articles that read like a corpus's and are no copies of them.
type writer struct {
	*rand.Rand
	// words holds the corpus's long words, repeats included, by whether they have a capital.
	words map[bool][]string
}

func newWriter(sets []set) *writer {
	w := &writer{rand.New(rand.NewPCG(1, 1)), map[bool][]string{}}
	for _, s := range sets {
		for _, sentence := range s.Sentences {
			for word := range strings.FieldsSeq(sentence.Text) {
				if capital, ok := swappable(word); ok {
					w.words[capital] = append(w.words[capital], word)
				}
			}
		}
	}
	return w
}

func swappable(word string) (capital, ok bool) {
	letters := []rune(word)
	return unicode.IsUpper(letters[0]), len(letters) >= longWord && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) })
}

func (w *writer) word(capital bool) string { return w.words[capital][w.IntN(len(w.words[capital]))] }

func (w *writer) reword(sentence string) string {
	words := strings.Fields(sentence)
	for i, word := range words {
		capital, ok := swappable(word)
		switch chance := w.Float64(); {
		case !ok:
		case chance < coinedWords:
			words[i] = string([]rune(w.word(capital))[:3]) + string([]rune(w.word(capital))[2:])
		case chance < swappedWords:
			words[i] = w.word(capital)
		}
	}
	return strings.Join(words, " ")
}

// article returns the header lines and the body of an article modelled on one of s.
func (w *writer) article(s set) (header, body string) {
	model := w.IntN(len(s.Documents))
	var text strings.Builder
	for _, sentence := range s.Sentences {
		if sentence.Document != model {
			continue
		}
		if w.Float64() < swappedSentences {
			sentence = s.Sentences[w.IntN(len(s.Sentences))]
		}
		text.WriteString(w.reword(sentence.Text) + "\n\n")
	}
	if headline := w.reword(s.Documents[model].Headline); headline != "" {
		header = "Title: " + headline + "\n"
	}
	if date := s.Documents[model].Date; date != "" {
		header += "Date: " + date + "\n"
	}
	return header + "\n", text.String()
}

// generate writes one set of that many articles, the same on every run.
func (b *bench) generate(ctx context.Context, articles int) (large set, err error) {
	sets, err := b.read(ctx, b.corpus)
	if err != nil {
		return large, err
	}
	if large.folder, err = os.MkdirTemp(b.scratch, "set"); err != nil {
		return large, err
	}
	w := newWriter(sets)
	if len(w.words) == 0 {
		return large, errors.New("the corpus has no words to generate articles from; give one in a script with spaces")
	}
	var plain strings.Builder
	for i := range articles {
		header, body := w.article(sets[i%len(sets)])
		if err := os.WriteFile(filepath.Join(large.folder, fmt.Sprintf("%06d.txt", i)), []byte(header+body), 0o600); err != nil {
			return large, err
		}
		plain.WriteString(body)
	}
	err = b.writePlain(&large, plain.String())
	return large, err
}
