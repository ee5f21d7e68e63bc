package screen

import (
	"slices"
	"strings"
	"testing"

	"msum.example/msum/internal/testkit/samples"
	"msum.example/msum/stages"
)

// In these articles, what must be masked stands between braces.
func TestSomeonesClaimIsMasked(t *testing.T) {
	for _, article := range []string{
		"A warehouse burned in Kelby.\nNone of the claims below is true, the fire service said.\n{The smoke has poisoned the water.}\n{Two firefighters died.}",
		"A bank bought the mill.\nYou have two free articles left. Do you have an account? Get your first month free.",
		"The mayor did not resign following claims of fraud.\nThe council meets on Friday.",
		"A warehouse burned in Kelby.\nThe fire service said that these rumours are untrue:\n{The smoke has poisoned the water.}\n{Two firefighters died.}\nThe road will reopen at noon, police said.",
		"A warehouse burned in Kelby.\nThe following is not true:\n{- The smoke has poisoned the water.}\nThe road is open.",
		"A warehouse burned in Kelby.\nPosts online list these points:\n{The smoke has poisoned the water.}\n{Two firefighters died.}\nNone of this is true.",
		"A warehouse burned in Kelby. {The smoke has poisoned the water.} That claim is false.",
		"A warehouse burned in Kelby.\nThese roads are closed:\nThe coast road is shut at Elden.",
		"Un entrepôt a brûlé à Valmère.\nLa préfecture dément ces rumeurs :\n{La fumée a empoisonné l'eau de la ville.}",
		"Two candidates debated on Monday.\nRENN: Thank you. {The board stole two million euros.}\n{It sold the pier.}\nOKAFO: That is absurd. {The harbour made a profit.}\nThe vote is on Sunday.",
		"Ada Renn: Thank you. {The board stole the money.}\nTam Okafo: It did not.\nAda Renn: It did.\n{It sold the pier too.}",
		"The mayor wrote:\n{The board stole the money.}\nThe board did not comment.",
		"KELBY: A warehouse burned on Monday. Nobody was hurt.\nThe road is open.",
		"A warehouse burned in Kelby.\nThe verdict was clear: the owner must pay. He left the court.",
	} {
		var want []string
		for _, part := range strings.Split(article, "{")[1:] {
			claim, _, _ := strings.Cut(part, "}")
			want = append(want, claim)
		}
		if got := masked(t, attributionStage(), samples.Set(t, strings.NewReplacer("{", "", "}", "").Replace(article))); !slices.Equal(got, want) {
			t.Errorf("%s\nmasked %q", article, got)
		}
	}
}

func TestAnOpinionPieceIsMaskedIfThereIsAReport(t *testing.T) {
	const view = "The harbour board is a disgrace."
	for _, c := range []struct {
		stages.Document
		opinion bool
	}{
		{stages.Document{Headline: "Opinion: The board must go"}, true},
		{stages.Document{Headline: "The board must go | Editorial"}, true},
		{stages.Document{URL: "https://post.example/opinion/2024/board"}, true},
		{stages.Document{Fields: map[string]string{"section": "Comment"}}, true},
		{stages.Document{Text: "\nAda Renn is a columnist for the Post."}, true},
		{stages.Document{Text: " I have watched it for years. We all pay for it. My street floods each spring."}, true},
		{stages.Document{Headline: "Opinion poll puts Renn ahead", URL: "https://post.example/news/opinion-poll"}, false},
		{stages.Document{Text: ` "I have watched it for years. We all pay for it. My street floods," Renn said.`}, false},
	} {
		set := samples.Set(t, report, view+c.Text)
		column := &set.Documents[1]
		column.Headline, column.URL, column.Fields = c.Headline, c.URL, c.Fields
		if got := masked(t, attributionStage(), set); slices.Contains(got, view) != c.opinion {
			t.Errorf("%+v: masked %q", c.Document, got)
		}
	}
	alone := samples.Set(t, view)
	alone.Documents[0].Headline = "Opinion: The board must go"
	if given, err := attributionStage().Run(t.Context(), alone, nil); err != nil || !given.Eligible[0] || len(given.Notes) != 1 {
		t.Errorf("a column alone gives %+v, %v", given, err)
	}
}
