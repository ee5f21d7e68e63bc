package brief_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"msum.example/msum"
	"msum.example/msum/config"
)

// summarize runs the default pipeline. An article may start with a date or
// "mt", and a bar.
func summarize(t *testing.T, settings string, articles ...string) *msum.Result {
	t.Helper()
	var records []msum.Article
	for i, text := range articles {
		record := msum.Article{ID: fmt.Sprint(i), Text: text}
		if mark, body, ok := strings.Cut(text, "|"); ok && mark == "mt" {
			record.Origin, record.Text = mark, body
		} else if ok {
			record.Date, record.Text = mark, body
		}
		records = append(records, record)
	}
	return summarizeArticles(t, settings, records...)
}

func summarizeArticles(t *testing.T, settings string, articles ...msum.Article) *msum.Result {
	t.Helper()
	c, err := config.Load("", strings.Split(settings, ";")...)
	if err != nil {
		t.Fatal(err)
	}
	in, err := msum.FromArticles(c, articles...)
	if err != nil {
		t.Fatal(err)
	}
	s, err := msum.New(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	in.Explain = true
	result, err := s.Summarize(t.Context(), in)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestSummaries(t *testing.T) {
	for name, test := range map[string]struct {
		settings string
		articles []string
		want     string
	}{
		"the main event comes first and the rest in event order": {
			"words=60",
			[]string{
				"2024-03-08|Insurers put losses from the Elden bridge collapse at nine million crowns.",
				"2024-03-04|A bridge collapsed into a river at Elden on Monday.",
				"2024-03-05|Engineers blamed rusted cables for Elden's bridge failure.",
			},
			"A bridge collapsed into a river at Elden.\nEngineers blamed rusted cables for Elden's bridge failure.\nInsurers put losses from the Elden bridge collapse at nine million crowns.",
		},
		"a first mention has the full name": {
			"words=9",
			[]string{"Reporters waited all day in the rain outside the town hall to hear from Mayor Orlo Venn. Venn resigned over a harbour toll scandal."},
			"Orlo Venn resigned over a harbour toll scandal.",
		},
		"a pronoun may follow its own sentence": {
			"words=30",
			[]string{"Prosecutors charged Orlo Venn with taking bribes from shipping firms. He denies it."},
			"Prosecutors charged Orlo Venn with taking bribes from shipping firms.\nHe denies it.",
		},
		"a pronoun never follows another": {
			"words=22",
			[]string{"Mayor Orlo Venn wants a toll on every lorry that enters Elden. A long list of shopkeepers, hauliers, farmers and parents was heard before Ada Renn got her turn. She opposes any toll on lorries."},
			"Mayor Orlo Venn wants a toll on every lorry that enters Elden.",
		},
		"English is preferred to a translation": {
			"words=14",
			[]string{"mt|Closed the storm the port of Elden and cut the power of the town.", "A storm closed the port of Elden and cut the town's power.", "mt|The storm closed the port of Elden and cut the power."},
			"A storm closed the port of Elden and cut the town's power.",
		},
		"a report's own lead may open the summary": {
			"words=30",
			[]string{"Another landslide has closed the coast road at Elden. Buses will run inland until June."},
			"Another landslide has closed the coast road at Elden.\nBuses will run inland until June.",
		},
		"a later figure wins in a language with no listed numbers": {
			"words=30",
			[]string{"2024-03-04|Eldenin sillan romahduksessa kuoli viisi ihmistä, kertoo poliisi.", "2024-03-05|Eldenin sillan romahduksessa kuoli yhdeksän ihmistä, kertoo poliisi."},
			"Eldenin sillan romahduksessa kuoli yhdeksän ihmistä, kertoo poliisi.",
		},
		"a fact in other words is not told again": {
			"words=60",
			[]string{"Norvale Bank agreed to buy its rival Tervia for $3 billion.", "Norvale Bank has struck a $3 billion deal to purchase Tervia."},
			"Norvale Bank agreed to buy its rival Tervia for $3 billion.",
		},
		"a toll in other words is not told again": {
			"words=60",
			[]string{"2024-03-04|Fourteen people died when a river broke through a levee at Elden.", "2024-03-08|The death toll from the Elden flood rose to 14."},
			"Fourteen people died when a river broke through a levee at Elden.",
		},
		"the same deed of another person is another fact": {
			"words=60",
			[]string{"2024-03-04|Police in Elden arrested Orlo Venn on suspicion of building permit fraud.", "2024-03-06|Police in Elden arrested Ada Renn on suspicion of building permit fraud."},
			"Police in Elden arrested Orlo Venn on suspicion of building permit fraud.\nPolice in Elden arrested Ada Renn on suspicion of building permit fraud.",
		},
		"a lone report does not open with junk": {
			"words=12",
			[]string{"That was how it began, or so they said.\nA storm closed the port of Elden on Monday, the harbour master said. The storm closed the Elden road too."},
			"A storm closed the port of Elden, the harbour master said.",
		},
		"here is not printed where a place can be": {
			"words=12",
			[]string{"Police arrested the harbour master here over a toll fraud.", "Police arrested the harbour master in Elden over a toll fraud."},
			"Police arrested the harbour master in Elden over a toll fraud.",
		},
		"a later, lower toll on another day is another event": {
			"words=60",
			[]string{"2024-03-04|Gunmen in Elden shot dead 32 people on Monday, the army said.", "2024-03-06|Gunmen in Elden shot dead 5 people at a checkpoint on Wednesday, the army said."},
			"Gunmen in Elden shot dead 32 people, the army said.\nGunmen in Elden shot dead 5 people at a checkpoint, the army said.",
		},
		"an early state is not told after its end": {
			"words=60",
			[]string{
				"2024-03-04T08:00:00Z|An ice storm left 12,000 homes without power in Elden, the grid operator said. Fourteen roads are closed.",
				"2024-03-04T19:00:00Z|The number of homes without power after the Elden ice storm has climbed to 90,000. All roads have reopened.",
			},
			"The number of homes without power after the Elden ice storm has climbed to 90,000.\nAll roads have reopened.",
		},
		"a plan that was called off is not told as standing": {
			"words=60",
			[]string{
				"2024-03-04|Rail workers in Elden will strike for three days from 21 March. No trains will run on the northern line.",
				"2024-03-07|The union called off its Elden rail strike after a new offer.",
			},
			"The union called off its Elden rail strike after a new offer.",
		},
		"the latest turn gets the room": {
			"words=20",
			[]string{
				"2024-03-04|Police arrested Orlo Venn on Monday for the theft of a painting from the Elden Museum.",
				"2024-03-06|Police released Orlo Venn without charge and said he had no part in the theft.",
			},
			"Police released Orlo Venn without charge and said he had no part in the theft.",
		},
		"a surname that two people share is completed again": {
			"words=25",
			[]string{"Charity boss Orlo Venn was jailed for six years for stealing from donors.", "Is it fair, asks treasurer Ada Venn, who wept in court? Venn said she had acted under pressure."},
			"Charity boss Orlo Venn was jailed for six years for stealing from donors.\nAda Venn said she had acted under pressure.",
		},
		"the next day's deed is no repeat": {
			"words=60",
			[]string{
				"2024-03-04|A young whale became stranded on a sandbank at Elden on Monday.",
				"2024-03-05|Rescuers refloated the young whale stranded at Elden on Tuesday.",
			},
			"A young whale became stranded on a sandbank at Elden.\nRescuers refloated the young whale stranded at Elden.",
		},
		"a keyword steers it": {
			"words=10;query=bakers",
			[]string{"A storm closed the port of Elden for two days. Bakers in Norvale ran out of flour.", "The port of Elden stayed closed after the storm."},
			"Bakers in Norvale ran out of flour.",
		},
		"text with no full stops still works": {
			"words=20",
			[]string{"Storm closes the port of Elden", "Bakers run out of flour"},
			"Storm closes the port of Elden\nBakers run out of flour",
		},
	} {
		if got := summarize(t, test.settings, test.articles...).Summary; got != test.want {
			t.Errorf("%s:\ngot  %q\nwant %q", name, got, test.want)
		}
	}
}

func TestTheLatestFigureIsUsedAndTheOthersListed(t *testing.T) {
	r := summarize(t, "words=50",
		"2024-03-04|A ferry sank off Elden on Monday, killing six people.",
		"2024-03-05|A ferry sank off Elden on Monday, killing six people, police said.",
		"2024-03-06|Eleven people were killed when a ferry sank off Elden on Monday.")
	if len(r.Sentences) != 1 || !strings.Contains(r.Summary, "Eleven") || strings.Contains(r.Summary, "six") {
		t.Fatalf("got %q", r.Summary)
	}
	if s := r.Sentences[0]; len(s.Figures) != 1 || s.Figures[0].Text != "six" {
		t.Errorf("got %+v", s)
	}
}

func TestTheLeadTellsTheEventAsItNowStands(t *testing.T) {
	r := summarize(t, "words=25",
		"2024-03-04|A climber, Ada Renn, is missing on Mount Elden after a storm, police said.",
		"2024-03-05|The search for missing climber Ada Renn continues on Mount Elden.",
		"2024-03-07|Ada Renn has been found alive in a hut on Mount Elden.")
	if r.Summary != "Ada Renn has been found alive in a hut on Mount Elden." {
		t.Errorf("got %q", r.Summary)
	}
}

func TestSupportCountsIndependentReportsThatAgree(t *testing.T) {
	const report = "A storm closed the port of Elden and cut power to the town. Crews worked through the night."
	r := summarize(t, "words=13", report, report, "The port of Elden was closed and power to the town was cut by a storm, police said.",
		"The storm did not close the port of Elden or cut power to the town, its mayor said.")
	if got := r.Sentences[0].Support; !slices.Equal(got, []int{0, 2}) {
		t.Errorf("%q has support %v", r.Summary, got)
	}
}

func TestPartOfAQuotationIsNeverTheSummary(t *testing.T) {
	c, _ := config.Load("", "words=6")
	in, _ := msum.FromArticles(c, msum.Article{Text: `Dockers at Elden walked out over their pensions on Monday. "The board robbed us. We stay out," Ada Renn said.`})
	s, err := msum.New(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	if result, err := s.Summarize(t.Context(), in); !errors.Is(err, msum.ErrNothingFits) {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestALongLimitIsFilled(t *testing.T) {
	var articles []string
	for i := range 150 {
		word := func(salt int) string {
			return fmt.Sprintf("%c%cr%cn", 'b'+i%20, "aeiou"[(i/20+salt)%5], 'a'+(i/100+salt*3)%26)
		}
		articles = append(articles, fmt.Sprintf("Farmers sold %s, %s and %s at a fair in Elden near a %s mill.", word(0), word(1), word(2), word(3)))
	}
	if r := summarize(t, "words=1200;steps.cover.with.editor=0", articles...); r.Words < 1150 {
		t.Errorf("got %d words", r.Words)
	}
}

func TestItStopsWhenOnlyFillerIsLeft(t *testing.T) {
	articles := []string{"A storm closed the port of Elden on Monday, officials said. Let the countdown begin."}
	for i, filler := range []string{"Gulls sat on a van.", "A dog barked twice.", "Tea went cold.", "Nobody had an umbrella.", "One cat hid.", "Lunch was late."} {
		articles = append(articles, fmt.Sprintf("The port of Elden was shut by a storm, Radio %d reported. %s", i, filler))
	}
	if r := summarize(t, "words=100", articles...); len(r.Sentences) != 1 || !strings.Contains(r.Summary, "storm") {
		t.Errorf("got %q", r.Summary)
	}
}

func TestATeasersChaffIsLeftOut(t *testing.T) {
	const news, chaff = "A storm closed the port of Elden for two days.", " Skippers are fond of a day in bed."
	for link, want := range map[string]int{"": 2, "https://coast.example/storm": 1} {
		r := summarizeArticles(t, "words=100", msum.Article{Title: "Storm closes port", URL: link, Text: news + chaff})
		if len(r.Sentences) != want || r.Sentences[0].Text != news {
			t.Errorf("with the link %q: got %q", link, r.Summary)
		}
	}
}

func TestEverySentenceHasAReason(t *testing.T) {
	r := summarize(t, "words=12;query=volcano", "A storm closed the port of Elden for two days. A storm shut the port of Elden for two days. They were long days.\nPhoto: Coast Wire.")
	for i, want := range []string{"chosen as the lead", "it repeats sentence 0", "a pronoun", "a caption"} {
		if !strings.HasPrefix(r.Set.Reasons[i], want) {
			t.Errorf("sentence %d: got %q, want %q", i, r.Set.Reasons[i], want)
		}
	}
	if len(r.Notes) != 1 || !strings.HasPrefix(r.Notes[0], `nothing matches the query "volcano"`) {
		t.Errorf("got %q", r.Notes)
	}
}
