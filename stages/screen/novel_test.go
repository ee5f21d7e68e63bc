package screen

import (
	"slices"
	"testing"

	"msum.example/msum/internal/compare/claims"
	"msum.example/msum/internal/testkit/samples"
	"msum.example/msum/stages"
)

func TestOnlyWhatIsKnownIsMasked(t *testing.T) {
	set := samples.Set(t, "Hundreds of trees were felled by a storm in Elden. The storm injured 12 people in Elden. Schools will not stay shut for a week. Ferries resumed.")
	set.Request.Known = []stages.Document{{Language: "en", Text: report + "The storm injured 7 people in Elden."}}
	if got := masked(t, novelStage(), set); !slices.Equal(got, []string{"Hundreds of trees were felled by a storm in Elden."}) {
		t.Errorf("masked %q", got)
	}
}

func TestTheSameWordsOnAnotherEventAreNews(t *testing.T) {
	const toll = "Two people were killed."
	for town, want := range map[string][]string{"Ashby": {toll}, "Colton": nil} {
		set := samples.Set(t, "Firemen say that a blaze in "+town+" began in a kitchen. "+toll)
		set.Request.Known = []stages.Document{{Language: "en", Text: "A fire destroyed a warehouse in Ashby. " + toll}}
		if got := masked(t, novelStage(), set); !slices.Equal(got, want) {
			t.Errorf("%s: masked %q", town, got)
		}
	}
}

func TestWhatIsNews(t *testing.T) {
	const (
		verdict = "A jury in Eskerby convicted the former minister Aldous Prewitt of taking bribes"
		trial   = ", ending a trial that lasted 14 months."
		notice  = "The harbour of Penhallow is closed to all ships"
	)
	type article = stages.Document
	monday := func(text string) article { return article{Date: "2024-06-10", Text: text} }
	tuesday := func(text string) article { return article{Date: "2024-06-11", Text: text} }
	for name, c := range map[string]struct {
		known, given article
		news         bool
	}{
		"the same article":         {monday(notice + " today."), monday(notice + " today."), false},
		"other punctuation":        {monday(`"Go," Renn said.`), monday("“Go”, RENN said"), false},
		"a changed pronoun":        {monday("She has resigned from the harbour board of Kelby."), monday("He has resigned from the harbour board of Kelby."), true},
		"an added deed":            {monday(verdict + "."), tuesday(verdict + ", and a judge jailed him."), true},
		"an added figure":          {monday(verdict + "."), tuesday(verdict + " of $2 million."), true},
		"an added credit":          {monday(verdict + " on Monday."), tuesday(verdict + " on Monday, the court said."), false},
		"its printed form":         {article{Text: verdict + "."}, monday(verdict + trial), false},
		"a summary's own source":   {article{Date: "2024-06-10", Text: verdict + ".", Presplit: true, Fields: map[string]string{claims.OriginalsField: verdict + trial}}, monday(verdict + trial), false},
		"a clause that it lacked":  {article{Date: "2024-06-10", Text: verdict + ".", Presplit: true}, monday(verdict + trial), true},
		"today, a day later":       {monday(notice + " today."), tuesday(notice + " today."), true},
		"a notice, a day later":    {monday(notice + "."), tuesday(notice + "."), true},
		"Monday, a day later":      {monday(verdict + " on Monday."), tuesday(verdict + " on Monday."), false},
		"Monday, a week later":     {monday(notice + " on Monday."), article{Date: "2024-06-17", Text: notice + " on Monday."}, true},
		"another outlet's copy":    {article{Source: "Coast Wire", Headline: "Port shut", Date: "2024-06-10", Text: notice + "."}, article{Source: "Hill Post", Headline: "No ships", Date: "2024-06-11", Text: notice + "."}, false},
		"a new headline":           {article{Headline: "Prewitt is guilty", Text: verdict + "."}, article{Headline: "Prewitt will appeal", Text: verdict + "."}, true},
		"the headline in capitals": {article{Headline: "Prewitt is guilty", Text: verdict + "."}, article{Headline: "PREWITT IS GUILTY", Text: verdict + "."}, false},
	} {
		set := samples.Set(t, c.given.Text)
		c.known.Language, c.given.Language = "en", "en"
		set.Documents[0], set.Request.Known = c.given, []article{c.known}
		if news := masked(t, novelStage(), set) == nil; news != c.news {
			t.Errorf("%s: want news to be %v", name, c.news)
		}
	}
}
