package screen

import (
	"slices"
	"strings"
	"testing"

	"msum.example/msum/internal/testkit/samples"
	"msum.example/msum/stages"
)

func masked(t *testing.T, stage stages.Stage, set *stages.Set) (texts []string) {
	t.Helper()
	given, err := stage.Run(t.Context(), set, nil)
	if err != nil {
		t.Fatal(err)
	}
	for i, eligible := range given.Eligible {
		if !eligible {
			texts = append(texts, set.Text(set.Sentences[i].Span))
		}
	}
	return texts
}

func TestNoticesByTheirWords(t *testing.T) {
	for line, want := range map[string]bool{
		"Sign up for our newsletter to get the news first.": true,
		"Image credit: A ferry leaves Elden in the fog.":    true,
		"Foto: Kustbyrån.":                                                  true,
		"© 2024 Coast Wire Ltd.":                                            true,
		"Write to desk@coast.example with your tips.":                       true,
		"Ada Renn contributed to this report.":                              true,
		"By Ada Renn and Tam Birchwold.":                                    true,
		"A ferry leaves Elden in the fog. (Photo: Coast Wire)":              true,
		"A court fined the firm for its use of tracking tools.":             false,
		"Crews clear a road near Elden. COAST WIRE/Ada Renn":                true,
		"A court fined Norvale Bank for using cookies without consent.":     false,
		"Thieves sent savers to https://bank.example/in with fake letters.": false,
		"CLOSE A ferry leaves Elden in the fog.":                            true,
		"CLOSE TO 200 people waited on the quay.":                           false,
		"Close friends of Venn waited on the quay.":                         false,
		"Bakers sold more cookies than bread.":                              false,
		"The verdict was clear: Venn must go.":                              false,
		"Venn said: \"Nobody need leave.\"":                                 false,
		"By March the ferry was running again.":                             false,
	} {
		got := masked(t, noticesStage(), samples.Set(t, "The ferry to the island was cancelled because of the fog.\n"+line))
		if want && strings.Join(got, " ") != line || !want && got != nil {
			t.Errorf("%s: masked %q", line, got)
		}
	}
}

func TestBareNamesAboveAStoryAreItsByline(t *testing.T) {
	set := samples.Set(t, "Ada Renn and Tam Birchwold\nCOAST WIRE\nThe ferry was cancelled because of the fog.", "Fog Halts Elden Ferry")
	if got := masked(t, noticesStage(), set); !slices.Equal(got, []string{"Ada Renn and Tam Birchwold", "COAST WIRE"}) {
		t.Errorf("masked %q", got)
	}
}

func TestARepeatedStrayIsANoticeInAnyLanguage(t *testing.T) {
	const notice = "Tilaa lehtemme verkossa, niin saat kuukauden ilmaiseksi."
	set := samples.Set(t,
		"Myrsky kaatoi maanantaina satoja puita Eldenin rannikolla ja katkaisi sähköt.\n"+notice,
		notice+"\nSähköt palautuivat tiistaina useimpiin Eldenin koteihin myrskyn jälkeen, kertoi yhtiö.")
	if got := masked(t, noticesStage(), set); !slices.Equal(got, []string{notice, notice}) {
		t.Errorf("masked %q", got)
	}
}

const report = "A storm felled hundreds of trees along the coast of Elden. Crews worked all night to clear the roads. Schools will stay shut for a week.\n"

func TestASyndicatedReportIsNoNotice(t *testing.T) {
	set := samples.Set(t, report+"Readers in the north sent in pictures of their gardens.", report+"Local shops ran out of candles and of batteries too.")
	if got := masked(t, noticesStage(), set); got != nil {
		t.Errorf("masked %q", got)
	}
}

func TestASharedLeadIsNoNoticeButABannerIs(t *testing.T) {
	const lead, banner = "The river authority closed the old stone bridge. ", "Our puzzles are free all week. "
	set := samples.Set(t, lead+"Shops in the square stayed open.", lead+"A ferry will run every hour.")
	if got := masked(t, noticesStage(), set); got != nil {
		t.Errorf("masked %q", got)
	}
	set = samples.Set(t, banner+report, banner+"A storm hit Elden, and hundreds of trees fell. Roads were cleared overnight.")
	if got := masked(t, noticesStage(), set); len(got) != 2 || got[0] != got[1] || got[0]+" " != banner {
		t.Errorf("masked %q", got)
	}
}

func TestCopiesShareTheLongestAsTheirSource(t *testing.T) {
	set := samples.Set(t, report, "A storm hit Elden, and hundreds of trees fell. Roads were cleared overnight.", report+"Ferries are running.", strings.ToUpper(report))
	if got, want := findSources(set), []int{2, 1, 2, 2}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASitesOwnLinesAreLearned(t *testing.T) {
	const news = "The ferry to the island was cancelled because of the fog.\n"
	for text, want := range map[string]int{
		"Please confirm you are not a robot to view this page.\nYour browser must accept cookies.\nOne more step.": 3,
		news + "This report is reserved for our subscribers. Log in or subscribe for $2 a week.":                   2,
		news + "The post Fog halts ferry appeared first on Island Voice.":                                          1,
		news + "Ada Renn is a transport reporter for Island Voice. Follow her on Bluesky.":                         2,
		news + "The line will add a night crossing in…":                                                            1,
		"The line will add a night crossing in…":                                                                   0,
		news + "The line has 9,000 subscribers. Its website crashed, and travellers could not log in.":             0,
	} {
		if got := masked(t, noticesStage(), samples.Set(t, text)); len(got) != want || slices.Contains(got, strings.TrimSpace(news)) {
			t.Errorf("%s: masked %q", text, got)
		}
	}
}
