package figures_test

import (
	"testing"

	"msum.example/msum/internal/compare/figures"
	"msum.example/msum/internal/testkit/samples"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

func TestALaterFigureForTheSameFact(t *testing.T) {
	for _, test := range []struct{ earlier, later, want string }{
		{"Six people died in the Elden fire, police said.", "Eleven people died in the Elden fire, police said.", "Eleven"},
		{"A fire killed six people in Elden.", "The death toll in Elden rose to 11 after a search.", "11"},
		{"The Elden dam will cost 40 million crowns to mend.", "The Elden dam will cost 35 million crowns to mend.", "35 million"},
		{"L'incendie d'Elden a fait six morts.", "L'incendie d'Elden a fait onze morts.", "onze"},
		{"One person died in the Elden fire.", "Three people died in the Elden fire.", "Three"},
		{"No one was killed in the Elden fire, police said.", "Two workers were killed in the Elden fire, police said.", "Two"},
		{"A fire killed 30 people in Elden.", "The death toll in Elden rose from 30 to 41.", "41"},
		{"A fire killed 30 people in Elden.", "Officials revised the death toll in Elden down to 22.", "22"},
		{"Turnout in Elden was 54 percent.", "Final figures put turnout in Elden at 61.5%.", "61.5"},
		{"A raid killed six soldiers in Elden.", "A raid killed nine civilians in Elden.", ""},
		{"About 12,000 homes in Elden lost power.", "About 12 000 homes in Elden lost power.", ""},
		{"A fire killed six people in Elden.", "A fire injured 20 people in Elden.", ""},
		{"Floods killed six people in Elden.", "Floods killed 20 people in Norvale.", ""},
		{"A fire killed six people in Elden in 1998.", "A fire killed 20 people in Elden.", ""},
		{"Elden closed its port on March 4 for repairs.", "Elden closed its port on March 5 for repairs.", ""},
		{"Venn won 51 percent and Marrow took 34 percent.", "Venn won 51 percent and Marrow took 34 percent, with turnout at 60 percent.", ""},
	} {
		set := samples.Set(t, "2024-03-04|"+test.earlier, "2024-03-06|"+test.later)
		index := figures.New(lexicon.NewWords(set))
		got := ""
		for _, rival := range index.Rivals(0) {
			if rival.Later {
				got += set.Text(stages.Span{Document: 1, Start: rival.Start, End: rival.End})
			}
		}
		back := index.Rivals(1)
		if got != test.want || (len(back) > 0) != (got != "") || len(back) > 0 && back[0].Later {
			t.Errorf("%s / %s: got %q and %+v, want %q", test.earlier, test.later, got, back, test.want)
		}
	}
}

func TestReportsOfOneDayDifferButNeitherIsLater(t *testing.T) {
	set := samples.Set(t, "2024-03-04|Six people died in the Elden fire.", "2024-03-04T22:00:00Z|Eight people died in the Elden fire.")
	if rivals := figures.New(lexicon.NewWords(set)).Rivals(0); len(rivals) != 1 || rivals[0].Later {
		t.Errorf("got %+v", rivals)
	}
}
