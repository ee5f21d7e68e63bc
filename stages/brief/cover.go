package brief

import (
	"context"

	"msum.example/msum/internal/compare/claims"
	"msum.example/msum/internal/grader"
	"msum.example/msum/stages"
)

func coverStage() stages.Stage {
	return stages.New(stages.Spec{
		Name:  "cover",
		Doc:   "Picks a lead, then the lines that are worth the room after it, in event order.",
		Needs: wordsAnd(stages.LayerConcepts),
		Uses: []stages.Layer{
			stages.LayerGrades, stages.LayerRanks, stages.LayerSources, stages.LayerEligible, stages.LayerKeywords,
			stages.LayerForms, stages.LayerDates, stages.LayerKnown, stages.LayerReasons,
		},
		Gives:   []stages.Layer{stages.LayerPicks, stages.LayerReasons},
		Options: objectiveOptions(),
	}, cover)
}

func cover(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	grades := set.Grades
	if grades == nil {
		grades = grader.Shipped().Grade(ctx, set, grader.UsualDemands())
	}
	p := newPool(set, grades)
	if err := p.discountKnown(ctx); err != nil {
		return stages.Layers{}, err
	}
	s := &search{pool: p, objective: newObjective(options, p)}
	if s.editor == 0 { // Only coverage counts, so a mere doubt drops no line.
		p.leastOutdated = claims.LikelyOutdated
	}
	given := stages.NewFilter(set)
	if best := s.best(ctx); best != nil {
		if given.Picks = best.picks(); set.Request.Explain {
			s.explain(best, given)
		}
	}
	return given.Layers, ctx.Err()
}
