package brief

import (
	"context"

	"msum.example/msum/internal/grader"
	"msum.example/msum/stages"
)

func gradeStage() stages.Stage {
	demand := func(name string, usual float64, doc string) stages.Option {
		return stages.Option{Name: name, Default: usual, Range: []float64{0, 4}, Doc: "the power of the chance that a line " + doc + "; 0 ignores it"}
	}
	return stages.New(stages.Spec{
		Name:  "grade",
		Doc:   "Rates each eligible sentence as an editor would: as a lead, as a later line, and as a repeat.",
		Needs: wordsAnd(stages.LayerConcepts),
		Uses:  []stages.Layer{stages.LayerRanks, stages.LayerSources, stages.LayerEligible, stages.LayerKeywords, stages.LayerForms, stages.LayerDates},
		Gives: []stages.Layer{stages.LayerGrades},
		Options: []stages.Option{
			demand("key", grader.UsualDemands().Key, "tells a key fact"),
			demand("clear", grader.UsualDemands().Clear, "is clear without its report"),
			demand("current", grader.UsualDemands().Current, "is not outdated"),
			demand("fresh", grader.UsualDemands().Fresh, "does not repeat another"),
		},
	}, func(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
		get := options.Float
		demands := grader.Demands{Key: get("key"), Clear: get("clear"), Current: get("current"), Fresh: get("fresh")}
		return stages.Layers{Grades: grader.Shipped().Grade(ctx, set, demands)}, ctx.Err()
	})
}
