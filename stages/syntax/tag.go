package syntax

import (
	"context"

	"msum.example/msum/internal/text/tagger"
	"msum.example/msum/simplify"
	"msum.example/msum/stages"
)

func tagStage() stages.Stage {
	return warmed{stages.New(stages.Spec{
		Name:  "tag",
		Doc:   "Gives English words their parts of speech, with prose.",
		Needs: []stages.Layer{stages.LayerText, stages.LayerSentences, stages.LayerWords},
		Uses:  []stages.Layer{stages.LayerEligible},
		Gives: []stages.Layer{stages.LayerTags},
		Options: []stages.Option{
			{Name: "sparse", Default: true, Doc: "tag only the sentences that simplify might cut"},
		},
	}, tag), tagger.Tags}
}

func tag(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	sparse := options.Bool("sparse")
	labels := make([][]tagger.Label, len(set.Sentences))
	err := eachEnglish(ctx, set, func(i int) (err error) {
		if !sparse || simplify.NeedsTags(sentenceAt(set, i)) {
			labels[i], err = tagger.Tags(set.Text(set.Sentences[i].Span))
		}
		return err
	})
	if err != nil {
		return stages.Layers{}, err
	}
	return stages.Layers{Tags: alignTags(set, labels)}, nil
}

// alignTags gives each word the tag of prose's token in which it starts.
func alignTags(set *stages.Set, labels [][]tagger.Label) *stages.Tags {
	words := set.Words
	tags := &stages.Tags{Names: []string{""}, IDs: make([]int32, len(words.Start))}
	ids := map[string]int32{"": 0}
	for i, tokens := range labels {
		word, offset := words.First[i], set.Sentences[i].Start
		for _, token := range tokens {
			for ; word < words.First[i+1] && int(words.Start[word])-offset < token.End; word++ {
				if int(words.Start[word])-offset < token.Start {
					continue
				}
				id, known := ids[token.Name]
				if !known {
					id = int32(len(tags.Names))
					ids[token.Name], tags.Names = id, append(tags.Names, token.Name)
				}
				tags.IDs[word] = id
			}
		}
	}
	return tags
}
