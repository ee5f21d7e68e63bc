package text

import (
	"context"
	"slices"

	"msum.example/msum/internal/base/parallel"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/stages"
)

// identify fills in each empty language and origin.
func identify(ctx context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
	documents := slices.Clone(set.Documents)
	unsure := make([]bool, len(documents))
	err := parallel.Ranges(ctx, len(documents), documentsPerShare, func(from, to int) {
		for i := from; i < to && ctx.Err() == nil; i++ {
			if d := &documents[i]; d.Language == "" {
				code, sure := lang.Identify(d.Text)
				d.Language, unsure[i] = code, !sure
			}
		}
	})
	if err != nil {
		return stages.Layers{}, err
	}
	if slices.Contains(unsure, true) {
		followTheSet(documents, unsure)
	}
	for i := range documents {
		switch d := &documents[i]; {
		case d.Origin != "":
		case d.Language == "en":
			d.Origin = stages.English
		default:
			d.Origin = stages.Foreign
		}
	}
	return stages.Layers{Documents: documents}, nil
}

// followTheSet settles each unsure document with the help of the commonest
// sure language in its script.
func followTheSet(documents []stages.Document, unsure []bool) {
	type key struct{ script, code string }
	counts, commonest := map[key]int{}, map[string]string{}
	for i := range documents {
		if unsure[i] {
			continue
		}
		k := key{lang.Script(documents[i].Text), documents[i].Language}
		counts[k]++
		if counts[k] > counts[key{k.script, commonest[k.script]}] {
			commonest[k.script] = k.code
		}
	}
	for i := range documents {
		if d := &documents[i]; unsure[i] {
			if code, ok := commonest[lang.Script(d.Text)]; ok && lang.Could(code, d.Text) {
				d.Language = code
			}
		}
	}
}
