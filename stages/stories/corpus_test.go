package stories_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"msum.example/msum/internal/read"
	"msum.example/msum/internal/testkit/corpora"
	"msum.example/msum/stages"
)

// setsOf returns the sets of a corpus, each article named after its set.
func setsOf(t *testing.T, corpus string) (sets [][]stages.Document) {
	members, err := read.Corpus(corpora.Path(t, "news", corpus))
	if err != nil {
		t.Fatal(err)
	}
	for _, member := range members {
		set, err := read.Paths(t.Context(), []string{member.Path}, read.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for i := range set.Documents {
			set.Documents[i].Name = member.Name
		}
		sets = append(sets, set.Documents)
	}
	return sets
}

// daysNews returns NTREX's articles of one weekend, most of them on different
// events. Those on the same event are model-labelled.
func daysNews(t *testing.T, language string) (documents []stages.Document) {
	data, err := os.ReadFile(corpora.Path(t, "stages", "parallel", language+".jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	sameAs := map[int]int{12: 7, 27: 7, 32: 7, 59: 7, 61: 7, 51: 13, 35: 20, 62: 20, 54: 8, 50: 29}
	for line := range strings.Lines(string(data)) {
		var article struct{ Sentences []string }
		if err := json.Unmarshal([]byte(line), &article); err != nil {
			t.Fatal(err)
		}
		event, ok := sameAs[len(documents)]
		if !ok {
			event = len(documents)
		}
		documents = append(documents, stages.Document{
			Name: fmt.Sprint(event), Language: language, Headline: article.Sentences[0], Text: strings.Join(article.Sentences[1:], "\n"),
		})
	}
	return documents
}

// bCubed returns the B-cubed precision and recall (Bagga and Baldwin 1998) of
// the groups of some heaps, where articles on one event have one name.
func bCubed(t *testing.T, heaps [][]stages.Document) (precision, recall float64) {
	var articles float64
	for _, heap := range heaps {
		events := map[string]float64{}
		for _, d := range heap {
			events[d.Name]++
			articles++
		}
		for _, group := range groupsOf(t, heap) {
			shared := map[string]float64{}
			for _, name := range group {
				shared[name]++
			}
			for name, n := range shared {
				precision, recall = precision+n*n/float64(len(group)), recall+n*n/events[name]
			}
		}
	}
	return 100 * precision / articles, 100 * recall / articles
}

// TestCorpora logs the figures of docs/digest.md.
func TestCorpora(t *testing.T) {
	corpora.Path(t)
	check := func(name string, least float64, heaps ...[]stages.Document) {
		p, r := bCubed(t, heaps)
		f := 2 * p * r / (p + r)
		if t.Logf("%-34s precision %5.1f  recall %5.1f  F1 %5.1f", name, p, r, f); f < least {
			t.Errorf("%s: F1 is %.1f, want %v", name, f, least)
		}
	}
	poured := func(corpus string) []stages.Document { return slices.Concat(setsOf(t, corpus)...) }
	for _, corpus := range []string{"duc2003", "duc2003-viewpoint", "duc2006-query"} {
		check(corpus, 92, poured(corpus))
	}
	for _, c := range []struct{ corpus, separator string }{{"duc2007-update", "-"}, {"rpm2-fr", "_"}} {
		heap := poured(c.corpus)
		check(c.corpus+" by set", 0, heap) // A topic's sets follow each other, and are one story.
		for i := range heap {
			heap[i].Name, _, _ = strings.Cut(heap[i].Name, c.separator)
		}
		check(c.corpus+" by topic", 92, heap)
	}
	for _, language := range strings.Fields("ar cs el en fr he hi") {
		heap := poured("multiling-" + language)
		check("multiling-"+language, 95, heap)
	}

	var days, pairs, strangers [][]stages.Document
	for _, language := range strings.Fields("ar cs el en es fr he hi ro zh") {
		days = append(days, daysNews(t, language))
	}
	check("mostly single articles", 90, days...)
	var babel []stages.Document
	for i := range days[0] {
		babel = append(babel, days[i%len(days)][i])
	}
	check("the same, in ten languages by turns", 90, babel)
	check("the same, in English and Arabic", 75, slices.Concat(days[0], days[3]))
	sets := setsOf(t, "duc2003")
	var firsts []stages.Document
	for i, set := range sets {
		firsts, pairs = append(firsts, set[0]), append(pairs, set[:2], set[2:5])
		for _, other := range sets[:i] {
			strangers = append(strangers, []stages.Document{set[0], other[0]})
		}
	}
	check("one article of each set", 90, firsts)
	check("each set alone", 90, sets...)
	check("two or three of one set", 90, pairs...)
	check("two strangers", 99, strangers...)
}
