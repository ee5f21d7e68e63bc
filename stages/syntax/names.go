package syntax

import (
	"context"

	"msum.example/msum/internal/text/tagger"
	"msum.example/msum/stages"
)

func namesStage() stages.Stage {
	return warmed{stages.New(stages.Spec{
		Name:  "names",
		Doc:   "Finds the people, places and bodies in English sentences, with prose.",
		Needs: []stages.Layer{stages.LayerText, stages.LayerSentences},
		Uses:  []stages.Layer{stages.LayerEligible},
		Gives: []stages.Layer{stages.LayerNames},
	}, names), tagger.Entities}
}

func names(ctx context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
	entities := make([][]tagger.Label, len(set.Sentences))
	err := eachEnglish(ctx, set, func(i int) (err error) {
		entities[i], err = tagger.Entities(set.Text(set.Sentences[i].Span))
		return err
	})
	if err != nil {
		return stages.Layers{}, err
	}
	found := []stages.Name{}
	for i, labels := range entities {
		offset := set.Sentences[i].Start
		for _, label := range labels {
			found = append(found, stages.Name{Sentence: i, Start: offset + label.Start, End: offset + label.End, Kind: label.Name})
		}
	}
	return stages.Layers{Names: found}, nil
}
