package text

import (
	"context"
	"slices"

	"msum.example/msum/internal/base/parallel"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

func segment(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	sentences, err := split(ctx, set.Documents)
	if err != nil {
		return stages.Layers{}, err
	}
	layers, err := lexicon.Analyze(ctx, set, sentences, options.Bool("stem"))
	if err != nil {
		return stages.Layers{}, err
	}
	layers.Sentences, layers.Eligible = sentences, make([]bool, len(sentences))
	keep, language := options.String("foreign") == "keep", set.OutputLanguage()
	for i, sentence := range sentences {
		layers.Eligible[i] = !sentence.Heading && len(layers.Terms.Of(i)) > 0 && (keep || set.Documents[sentence.Document].Language == language)
	}
	return layers, nil
}

func terms(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	return lexicon.Analyze(ctx, set, set.Sentences, options.Bool("stem"))
}

// bytesPerSentence is a little under the mean in English news, so that the
// list of sentences seldom has to grow.
const bytesPerSentence = 110

// documentsPerShare repay a core of their own.
const documentsPerShare = 500

// split finds the sentences of the documents that no translation stands in for.
func split(ctx context.Context, documents []stages.Document) ([]stages.Sentence, error) {
	replaced := stages.Replaced(documents)
	shares, err := parallel.Shares(ctx, len(documents), documentsPerShare, func(from, to int) []stages.Sentence {
		size := 0
		for i := from; i < to; i++ {
			size += len(documents[i].Text)
		}
		sentences := make([]stages.Sentence, 0, size/bytesPerSentence+to-from)
		for i := from; i < to && ctx.Err() == nil; i++ {
			if !replaced[i] {
				sentences = lang.Split(sentences, &documents[i], i)
			}
		}
		return sentences
	})
	return append(shares[0], slices.Concat(shares[1:]...)...), err
}
