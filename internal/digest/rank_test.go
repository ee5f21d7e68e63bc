package digest_test

import (
	"slices"
	"strings"
	"testing"

	"msum.example/msum"
)

func TestAThreadLiftsItsMainStory(t *testing.T) {
	s := summarizer(t, nil)
	storm, _, aid := stormWeek()
	// The chess story is a little fresher than the aid, and the storm is too old to outrank either.
	aid.Date = "2024-03-20T08:00:00Z"
	game := msum.Article{ID: "chess", Date: "2024-03-20T12:00:00Z", Text: chess}
	later := msum.Article{ID: "v", Date: "2024-03-20T12:00:00Z", Text: vines}
	expect(t, digest(t, s, input(t, s, aid, game, later), msum.DigestOptions{}), "chess, v, aid")
	expect(t, digest(t, s, input(t, s, storm, aid, game, later), msum.DigestOptions{}), "aid, storm, chess, v")
}

func TestAStoryIsNotShownWithoutItsSequel(t *testing.T) {
	s := summarizer(t, nil)
	report := func(id, day, text string) msum.Article {
		return msum.Article{ID: id, Source: id, Date: day, Text: text}
	}
	d := digest(t, s, input(t, s,
		report("a", "2024-03-03", "Rescuers are searching for the hiker Ada Renn, who vanished on Mount Elden on Sunday."),
		report("b", "2024-03-03", "The hiker Ada Renn vanished on Mount Elden on Sunday, and rescuers are searching the slopes."),
		report("c", "2024-03-03", "A search is under way on Mount Elden for Ada Renn, a hiker who vanished on Sunday."),
		report("found", "2024-03-06", "Ada Renn was found alive in a hut on Mount Elden on Wednesday, and thanked the rescuers."),
	), msum.DigestOptions{Top: 1})
	if !strings.Contains(d.Stories[0].Summary, "found alive") {
		t.Errorf("got %s: %q", outline(d), d.Stories[0].Summary)
	}
}

func TestALargeEventIsOneStory(t *testing.T) {
	s := summarizer(t, nil)
	d := digest(t, s, input(t, s, generate(t, 800)...), msum.DigestOptions{Top: 1})
	first := names(d.Stories[0].Documents)
	if len(first) < 32 || slices.ContainsFunc(first, func(name string) bool { return !strings.HasSuffix(name, "-0") }) {
		t.Errorf("the first story has %v, want four fifths of the 40 articles of event 0, and no other", first)
	}
}

func TestTheForeignListHasAffairsFirstAndAThreadOnce(t *testing.T) {
	s := summarizer(t, nil)
	french := func(day, title, text string) msum.Article {
		return msum.Article{ID: title, Language: "fr", Date: day, Title: title, Text: text}
	}
	d := digest(t, s, input(t, s, msum.Article{Text: vines, Date: "2024-03-20"},
		french("2024-03-20", "Un nouveau jeu vidéo de football", "Le studio Pixelune sort un jeu vidéo de football pour smartphone, avec trente clubs."),
		french("2024-03-19", "Le ministre Dorvan démissionne", "Le ministre de la justice Aurel Dorvan a démissionné après le rejet de sa loi sur les prisons par le parlement de Velmar."),
		french("2024-03-04", "Le ministre Dorvan présente sa loi sur les prisons", "Le ministre de la justice Aurel Dorvan a présenté au parlement de Velmar sa loi sur les prisons."),
	), msum.DigestOptions{})
	var listed []string
	for _, m := range d.Foreign {
		listed = append(listed, m.Headline)
	}
	if !slices.Equal(listed, []string{"Le ministre Dorvan démissionne", "Un nouveau jeu vidéo de football"}) {
		t.Errorf("the foreign list of %s is %q", outline(d), listed)
	}
}
