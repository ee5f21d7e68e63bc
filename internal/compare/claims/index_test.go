package claims_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"msum.example/msum/internal/compare/claims"
	"msum.example/msum/internal/testkit/samples"
	"msum.example/msum/stages"
)

func TestSupportIsForThePrintedFormAndCountsEachSourceOnce(t *testing.T) {
	const closed, cut = "The port authority closed the harbour of Penhallow to cargo ships", ", and 40 fishing boats sank at their moorings in the worst storm for a decade."
	set := samples.Set(t, closed+cut, closed+". "+closed+" on Monday.", closed+".", "These rumours are untrue:\n"+closed+".")
	printed := stages.Line{Spans: []stages.Span{{End: len(closed)}}}
	index := claims.New(set)
	if whole, short := index.Support(index.Sentence(0)), index.Support(index.Line(printed)); whole != nil || !slices.Equal(short, []int{1, 3}) {
		t.Errorf("the whole sentence has %v, and its short form %v", whole, short)
	}
	set.Sources = []int{0, 1, 0, 3}
	if index = claims.New(set); !slices.Equal(index.Support(index.Line(printed)), []int{1}) {
		t.Error("a copy of the line's own report counts")
	}
}

func TestALineKeepsTheDayThatItDoesNotPrint(t *testing.T) {
	const bomb = "A bomb exploded at the fish market in the old town of Keldara"
	index := claims.New(samples.Set(t, bomb+" on Monday.", bomb+" on Thursday.", "On Monday, a"+bomb[1:]+"."))
	if got := index.Support(index.Line(stages.Line{Spans: []stages.Span{{End: len(bomb)}}})); !slices.Equal(got, []int{2}) {
		t.Errorf("got %v", got)
	}
}

// rivals spells those of the first sentence as "own/other".
func rivals(t *testing.T, articles ...string) string {
	t.Helper()
	set := samples.Set(t, articles...)
	index := claims.New(set)
	text := func(f stages.Figure) string {
		return set.Text(stages.Span{Document: set.Sentences[f.Sentence].Document, Start: f.Start, End: f.End})
	}
	var spelled []string
	for _, r := range index.Rivals(index.Sentence(0)) {
		spelled = append(spelled, index.Set().Text(r.Disputes)+"/"+text(r.Figure))
	}
	return strings.Join(spelled, " ")
}

func TestRivals(t *testing.T) {
	for text, want := range map[string]string{
		"After three weeks of cold, the number of people who have frozen to death in Ostmark stands at [83|85].":                                       "83/85",
		"The flood [killed 14 people and injured 30|injured 14 people and killed 30] in Elden.":                                                        "14/30 30/14",
		"[Norvale Bank will lend the airline $2.1 billion|The airline is to get a loan of 2.2 billion dollars from Norvale Bank].":                     "2.1 billion/2.2 billion",
		"[About 5,000 people marched through Tarvos against the pension law|Some 20,000 demonstrators marched in Tarvos against the new pension law].": "5,000/20,000",
		"[The earthquake in Marovia killed 120 people, officials said|Le séisme en Marovie a fait 150 morts, selon les autorités].":                    "120/150",
		"A quake of magnitude [6.4|6.1] struck the coast of Marovia[| on Monday, officials said].":                                                     "6.4/6.1",
		"[عدد القتلى من جراء الزلزال وموجات تسونامي يرتفع إلى 8000|بعد أسبوع من موجات تسونامي بلغ عدد القتلى 12000].":                                  "8000/12000",
		"[The ferry sank 25 miles off Brannock|The ferry sank 40 kilometres off Brannock].":                                                            "",
		"[The flood killed 14 people in Elden|The flood injured 30 people in Elden].":                                                                  "",
		"The trial of the mayor of Kelby opens on March [12|14].":                                                                                      "",
		"[Norvik|Halden] Steel will cut [400|900] jobs by the end of the year.":                                                                        "",
		"A [bomb in Keldara killed 47|second bomb in Keldara killed 4] people, police said.":                                                           "",
		"[The bank earned 30 million euros last year|A ticket for the final costs 45 euros].":                                                          "",
	} {
		if a, b := variants(text); rivals(t, a, b) != want {
			t.Errorf("%s: got %q, want %q", text, rivals(t, a, b), want)
		}
	}
}

func TestCopiesOfOneRivalDoNotHideAnother(t *testing.T) {
	report := func(dead int) string {
		return fmt.Sprintf("The landslide in Elden killed %d people, police said.", dead)
	}
	articles := slices.Concat([]string{report(14)}, slices.Repeat([]string{report(17)}, 60), []string{report(21)})
	if got := rivals(t, articles...); got != "14/17 14/21" {
		t.Errorf("got %q", got)
	}
}

func TestOvertaken(t *testing.T) {
	for text, want := range map[string]bool{
		"[Typhoon Mirel slammed into Elden, killing at least nine people and tearing roofs from homes|The death toll from Typhoon Mirel rose to 31 as rescuers reached villages cut off by landslides].": true,
		"[A quake struck northern Tervia, killing four people|The death toll from the quake in eastern Norvale rose to 19].":                                                                             false,
		"[A bus fell into a ravine near Elden, killing 14 people|Police revised the death toll from the Elden bus crash down to 11].":                                                                    true,
		"[A bus fell into a ravine near Elden, killing 14 people|A crane came down in Elden, killing 11 people].":                                                                                        false,
		"[The airport is shut|The airport has reopened].":                                                                                                     true,
		"[Five schools remain closed|All schools reopened on Friday].":                                                                                        true,
		"[The airport is shut|The road to the airport is open to buses].":                                                                                     false,
		"[Four|Nine] people died in the Elden landslide on Monday, police said.":                                                                              true,
		"[Two people died when the ferry Solvei capsized off Brannock on Tuesday|The death toll from the capsizing of the ferry Solvei has risen to eleven].": true,
		"The ferry Solvei capsized off Brannock, and [forty passengers are missing|nobody is missing now].":                                                   true,
		"The toll from the Elden landslide [is 14 dead|was revised down to 9 dead].":                                                                          true,
		"The council of Kelby [is expected to approve|approved] the new container terminal at Skerry Point.":                                                  true,
		"[The search for the missing singer Marit Oskarven continues on Lake Ferrin|The body of the singer Marit Oskarven was found in Lake Ferrin].":         true,
		"[The cyclist Nora Vell is in a critical condition after a crash in Kelby|Nora Vell has lost her life, two days after the Kelby crash].":              true,
		"[Parliament will vote on the fishing bill on Tuesday|Parliament passed the fishing bill on Tuesday after a long debate].":                            true,
		"[The Greywater tunnel remains closed to all traffic|The Greywater tunnel reopened on Tuesday morning].":                                              true,
		"[Police are hunting Aldous Prewitt over the killing|Aldous Prewitt was arrested at a bus station on Tuesday].":                                       true,
		"[Le tunnel de Valmère reste fermé à la circulation|Le tunnel de Valmère a rouvert mardi matin].":                                                     true,
		"[The cyclist Nora Vell was hurt in a crash in Kelby|Nora Vell has lost her life, two days after the Kelby crash].":                                   false,
		"The Greywater tunnel [remains|is still] closed to all traffic.":                                                                                      false,
		"[The Greywater tunnel remains closed to all traffic|The Hollin bridge reopened on Tuesday morning].":                                                 false,
		"A bomb in Keldara killed [47 people at the fish market|4 people at a tram stop], police said.":                                                       false,
		"A [bomb in Keldara killed 4|second bomb in Keldara killed 47] people, police said.":                                                                  false,
		"A bomb in [Keldara killed 4|Tarvos killed 47] people, police said.":                                                                                  false,
		"De politie heeft [wethouder Joris Veldkamer|aannemer Maaike Drentelaar] in Oosterdam aangehouden op verdenking van fraude.":                          false,
		"The council of Kelby [is expected to|will] approve the new container terminal at Skerry Point.":                                                      false,
	} {
		a, b := variants(text)
		index := claims.New(samples.Set(t, "2024-03-04|"+a, "2024-03-05|"+b))
		if by, got := index.Overtaken(index.Sentence(0), claims.MaybeOutdated); got != want || got && by != 1 {
			t.Errorf("%s: want %v", text, want)
		}
		if _, got := index.Overtaken(index.Sentence(1), claims.MaybeOutdated); got {
			t.Errorf("%s: the earlier report overtakes the later", text)
		}
	}
}

func TestTheTollsInAnOpeningAreOvertakenInOtherWords(t *testing.T) {
	index := claims.New(samples.Set(t,
		"2024-05-14T09:05:00Z|Two people died when the ferry Solvei capsized off Brannock on Tuesday, the coastguard said. Forty passengers are missing.",
		"2024-05-14T16:40:00Z|The death toll from the capsizing of the ferry Solvei has risen to eleven, the coastguard said. Nobody is missing now."))
	for sentence := range 2 {
		if by, ok := index.Overtaken(index.Sentence(sentence), claims.MaybeOutdated); !ok || by != sentence+2 {
			t.Errorf("sentence %d: %d, %v", sentence, by, ok)
		}
	}
}

func TestAFigureThatIsStillGivenStands(t *testing.T) {
	report := func(day, dead int) string {
		return fmt.Sprintf("2024-03-0%d|The landslide in Elden killed %d people, police said.", day, dead)
	}
	index := claims.New(samples.Set(t, report(4, 14), report(5, 17), report(6, 14)))
	if by, ok := index.Overtaken(index.Sentence(0), claims.MaybeOutdated); ok {
		t.Errorf("overtaken by %d", by)
	}
}

func TestTheLatestOutcomeEndsOnlyItsOwnSearch(t *testing.T) {
	index := claims.New(samples.Set(t,
		"2024-07-08|Divers are searching Lake Ferrin for the singer Marit Oskarven, who went missing on Monday.",
		"2024-07-09|Divers are still searching Lake Ferrin for Torben Askeland.",
		"2024-07-10|Oskarven's kayak was found on the north shore.",
		"2024-07-11|Marit Oskarven has been found alive in an abandoned hut deep in the Hollin forest."))
	for sentence, want := range []bool{true, false} {
		if by, ok := index.Overtaken(index.Sentence(sentence), claims.MaybeOutdated); ok != want || ok && by != 3 {
			t.Errorf("sentence %d: %d, %v", sentence, by, ok)
		}
	}
}
