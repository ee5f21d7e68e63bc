// Package tagger runs prose's part-of-speech tagger and entity recognizer on
// English sentences. Each model is loaded on first use, and goroutines share it.
package tagger

import (
	"fmt"
	"sync"

	"github.com/jdkato/prose/v3/ner"
	"github.com/jdkato/prose/v3/tag"
	"github.com/jdkato/prose/v3/token"
	"github.com/jdkato/prose/v3/tokenize"
)

// maxSentenceBytes bounds what prose is given. Anything longer is a table or
// text without stops, and gets no labels.
const maxSentenceBytes = 2000

// A Label is a tag or an entity's kind, for the bytes from Start up to End of a sentence.
type Label struct {
	Start, End int
	Name       string
}

var (
	tokenizer  = sync.OnceValue(func() *tokenize.Tokenizer { return tokenize.New() })
	perceptron = sync.OnceValues(func() (*tag.Tagger, error) { return tag.New() })
)

// Tags returns the Penn Treebank tags of the tokens of one sentence, in order.
func Tags(sentence string) ([]Label, error) {
	tokens, err := tagged(sentence)
	labels := make([]Label, len(tokens))
	for i, t := range tokens {
		labels[i] = Label{t.Start, t.End(), t.Tag}
	}
	return labels, err
}

// Entities returns the names in one sentence, in order, with prose's kinds: PERSON, GPE and others.
func Entities(sentence string) ([]Label, error) {
	tokens, err := tagged(sentence)
	if err != nil {
		return nil, err
	}
	recognizer, err := ner.New()
	if err != nil {
		return nil, fmt.Errorf("loading prose's entity model: %w", err)
	}
	recognizer.Label(tokens)
	var names []Label
	for _, entity := range recognizer.Chunk(sentence, tokens) {
		names = append(names, Label{entity.Start, entity.End(), entity.Label})
	}
	return names, nil
}

func tagged(sentence string) ([]token.Token, error) {
	model, err := perceptron()
	if err != nil {
		return nil, fmt.Errorf("loading prose's tagger: %w", err)
	}
	if len(sentence) > maxSentenceBytes {
		return nil, nil
	}
	tokens := tokenizer().Tokenize(sentence)
	model.TagTokens(tokens)
	return tokens, nil
}
