package digest_test

import (
	"slices"
	"strings"
	"testing"

	"msum.example/msum"
)

func stormWeek() (storm, toll, aid msum.Article) {
	return msum.Article{
			ID: "storm", Date: "2024-03-04", Title: "Cyclone Idris hits the Velmar coast",
			Text: "Cyclone Idris struck the coast of Velmar on Monday, flooding villages and tearing roofs from homes. The storm cut power to the port of Anselm.",
		}, msum.Article{
			ID: "toll", Date: "2024-03-08", Title: "Cyclone Idris death toll reaches 80 in Velmar",
			Text: "The death toll from Cyclone Idris has reached 80, as rescuers search flooded villages on the coast of Velmar. Many homes in Anselm were destroyed by the storm.",
		}, msum.Article{
			ID: "aid", Date: "2024-03-20", Title: "Donors pledge aid to Velmar after Cyclone Idris",
			Text: "Donors pledged aid on Wednesday to rebuild the homes and villages that Cyclone Idris flooded in Velmar. The money will also repair the port of Anselm after the storm.",
		}
}

func TestEventsOfAThreadStandTogether(t *testing.T) {
	s := summarizer(t, nil)
	storm, _, aid := stormWeek()
	d := digest(t, s, input(t, s, storm, aid, msum.Article{ID: "chess", Date: "2024-03-19", Text: chess}), msum.DigestOptions{})
	expect(t, d, "aid, storm, chess")
	if d.Stories[0].Thread != d.Stories[1].Thread || d.Stories[0].Thread == d.Stories[2].Thread {
		t.Errorf("the threads are %s, %s and %s", d.Stories[0].Thread, d.Stories[1].Thread, d.Stories[2].Thread)
	}
}

func TestAThreadLastsFromDayToDay(t *testing.T) {
	s := summarizer(t, nil)
	storm, toll, aid := stormWeek()
	first := digest(t, s, input(t, s, storm), msum.DigestOptions{})
	quiet := next(t, s, next(t, s, first, 0, toll), 0, article("vines", vines))
	last := next(t, s, quiet, 0, aid)
	expect(t, last, "aid developing")
	story, want := last.Stories[0], []msum.Headline{{Day: storm.Date, Text: storm.Title}, {Day: toll.Date, Text: toll.Title}}
	if story.Thread != first.Stories[0].Thread || !slices.Equal(story.Earlier, want) || !slices.Contains(want, *story.Follows) {
		t.Errorf("thread %s, once %s, follows %v after %v", story.Thread, first.Stories[0].Thread, story.Follows, story.Earlier)
	}
}

func TestAFamousNameIsNoThread(t *testing.T) {
	s := summarizer(t, nil)
	d := digest(t, s, input(t, s, msum.Article{
		Title: "Valdorine opens bridge", Date: "2024-03-04",
		Text: "Queen Ottilie Valdorine opened a railway bridge on Monday. Valdorine said that trains would now cross the gorge in minutes.",
	}), msum.DigestOptions{})
	expect(t, next(t, s, d, 0, msum.Article{
		ID: "dog", Title: "Valdorine adopts greyhound", Date: "2024-03-05",
		Text: "Queen Ottilie Valdorine has adopted a retired greyhound from a shelter. Valdorine said on Tuesday that the dog sleeps all afternoon.",
	}), "dog new")
}

func TestAnEpithetIsPartOfAName(t *testing.T) {
	s := summarizer(t, nil)
	d := digest(t, s, input(t, s, msum.Article{
		Title: "Maelstrand premieres third symphony", Date: "2024-03-04",
		Text: "Veteran conductor Osk Maelstrand led the premiere of his third symphony on Monday. Maelstrand took six bows.",
	}), msum.DigestOptions{})
	expect(t, next(t, s, d, 0, msum.Article{
		ID: "fine", Title: "Maelstrand fined for speeding", Date: "2024-03-05",
		Text: "A court has fined veteran conductor Osk Maelstrand for speeding. Maelstrand drove past a school at twice the limit.",
	}), "fine new")
}

func TestTheHeadlineHasNoOutdatedFigure(t *testing.T) {
	s := summarizer(t, nil)
	const rest = " Rescuers searched the wreck of the ferry Marisol off Cape Tolland."
	d := digest(t, s, input(t, s,
		msum.Article{ID: "a", Date: "2024-03-04T08:00:00Z", Title: "Ferry Marisol sinks off Cape Tolland, killing 9", Text: "The ferry Marisol sank off Cape Tolland, killing 9 people." + rest},
		msum.Article{ID: "b", Date: "2024-03-04T20:00:00Z", Title: "Marisol toll rises to 31", Text: "The ferry Marisol sank off Cape Tolland, killing 31 people." + rest},
	), msum.DigestOptions{})
	if expect(t, d, "a+b"); strings.Contains(d.Stories[0].Headline+d.Stories[0].Summary, "9") {
		t.Errorf("the story is %q: %q", d.Stories[0].Headline, d.Stories[0].Summary)
	}
}

func TestFreshNewsOutranksAnOlderStoryOfLikeSize(t *testing.T) {
	s := summarizer(t, nil)
	for day, want := range map[string]string{"2024-03-20": "f1+f2, c, v", "2024-03-01": "c, v, f1+f2"} {
		expect(t, digest(t, s, input(t, s,
			msum.Article{ID: "f1", Text: ferry1, Date: day}, msum.Article{ID: "f2", Text: ferry2, Date: day},
			msum.Article{ID: "c", Text: chess, Date: "2024-03-20"}, msum.Article{ID: "v", Text: vines, Date: "2024-03-20"},
		), msum.DigestOptions{}), want)
	}
}

func TestAWrongDateWipesNoMemory(t *testing.T) {
	s := summarizer(t, nil)
	d := digest(t, s, input(t, s, msum.Article{Text: chess, Date: "2024-03-04"}), msum.DigestOptions{})
	for range 8 {
		d = next(t, s, d, 0, msum.Article{Text: vines, Date: "2024-03-05"})
	}
	wrong := msum.Article{Text: ferry1, Date: "2029-03-05"}
	for _, articles := range [][]msum.Article{{wrong}, {wrong, {Text: vines, Date: "2024-03-05"}}} {
		if after := next(t, s, d, 0, articles...); !slices.ContainsFunc(after.Remembered, func(m msum.Memory) bool { return m.Last == "2024-03-04" }) {
			t.Errorf("a heap of %d left %v", len(articles), after.Remembered)
		}
	}
}

func TestAPageWithNoNewsIsNamedAndNoStory(t *testing.T) {
	s := summarizer(t, nil)
	d, err := s.Digest(t.Context(), input(t, s, article("notice", "© 2024 Coast Wire Ltd."), article("v", vines)), msum.DigestOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if expect(t, d, "v"); d.Articles != 1 || len(d.Skipped) != 1 || d.Skipped[0].Name != "notice" {
		t.Errorf("%d articles, and skipped %v", d.Articles, d.Skipped)
	}
}

func TestHeadlineTellsRatherThanTeases(t *testing.T) {
	const tells = "Ferry hits rocks in fog"
	s := summarizer(t, nil)
	for other, teases := range map[string]bool{
		"Why did the ferry Marisol run aground?": true, "Ferry Marisol runs aground!": true, "Ferry Marisol runs aground off…": true,
		"We saw the ferry Marisol run aground": true, "US ferry Marisol runs aground": false,
	} {
		d := digest(t, s, input(t, s, msum.Article{ID: "a", Title: other, Text: ferry1}, msum.Article{ID: "b", Title: tells, Text: ferry1}), msum.DigestOptions{})
		if expect(t, d, "a+b"); (d.Stories[0].Headline == tells) != teases {
			t.Errorf("beside %q, the headline is %q", other, d.Stories[0].Headline)
		}
	}
}

func TestHeadlineIsInTheOutputLanguage(t *testing.T) {
	articles := []msum.Article{{ID: "en", Text: ferry1}, {
		ID: "fr", Title: "Le ferry Marisol échoué au cap Tolland",
		Text: "Le ferry Marisol s'est échoué au large du cap Tolland avec 212 passagers à bord. Les garde-côtes ont conduit les passagers au port de Brevik.",
	}}
	for language, want := range map[string]string{"en": "The ferry Marisol ran", "fr": "Le ferry Marisol échoué"} {
		s := summarizer(t, []string{"output_lang=" + language})
		d := digest(t, s, input(t, s, articles...), msum.DigestOptions{})
		if expect(t, d, "en+fr"); !strings.HasPrefix(d.Stories[0].Headline, want) {
			t.Errorf("in %s the headline is %q", language, d.Stories[0].Headline)
		}
	}
}
