package digest_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"msum.example/msum"
	"msum.example/msum/config"
	"msum.example/msum/stages"
)

const (
	ferry1 = "The ferry Marisol ran aground off Cape Tolland with 212 passengers aboard. Coastguard boats took the passengers to the harbour of Brevik."
	ferry2 = "Tugs failed to free the ferry Marisol from the rocks near Cape Tolland. The coastguard in Brevik said that no fuel had leaked."
	ferry3 = "Police in Brevik arrested the captain of the ferry Marisol. Investigators found that the ferry had left its course before Cape Tolland."
	chess  = "Ilse Navratil won the national chess title in Dorn at the age of fourteen. Navratil beat the champion with a rook sacrifice in the last round."
	vines  = "A late frost has ruined a third of the vines in the Orsa valley. Growers expect the smallest harvest of grapes in decades."
)

func summarizer(tb testing.TB, settings []string, added ...stages.Stage) *msum.Summarizer {
	tb.Helper()
	c, err := config.Load("", settings...)
	if err != nil {
		tb.Fatal(err)
	}
	s, err := msum.New(tb.Context(), c, msum.WithStages(added...))
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = s.Close() })
	return s
}

func input(tb testing.TB, s *msum.Summarizer, articles ...msum.Article) *msum.Input {
	tb.Helper()
	in, err := msum.FromArticles(s.Config(), articles...)
	if err != nil {
		tb.Fatal(err)
	}
	return in
}

// digest also checks that every article is accounted for once.
func digest(tb testing.TB, s *msum.Summarizer, in *msum.Input, o msum.DigestOptions) *msum.Digest {
	tb.Helper()
	d, err := s.Digest(tb.Context(), in, o)
	if err != nil {
		tb.Fatal(err)
	}
	var listed []string
	for _, story := range d.Stories {
		listed = append(listed, names(story.Documents)...)
	}
	for _, omission := range d.Omitted {
		listed = append(listed, names(omission.Documents)...)
	}
	if slices.Sort(listed); !slices.Equal(listed, names(in.Documents)) {
		tb.Fatalf("the digest lists %v of %v", listed, names(in.Documents))
	}
	return d
}

func names(documents []stages.Document) (names []string) {
	for _, d := range documents {
		if d.Translates == nil {
			names = append(names, d.Name)
		}
	}
	slices.Sort(names)
	return names
}

// outline gives each story's articles and status, and then what was omitted.
func outline(d *msum.Digest) string {
	var parts []string
	for _, story := range d.Stories {
		parts = append(parts, strings.TrimSpace(strings.Join(names(story.Documents), "+")+" "+string(story.Status)))
	}
	for _, omission := range d.Omitted {
		parts = append(parts, omission.Reason+": "+strings.Join(names(omission.Documents), "+"))
	}
	return strings.Join(parts, ", ")
}

func expect(t *testing.T, d *msum.Digest, want string) {
	t.Helper()
	if got := outline(d); got != want {
		t.Fatalf("the digest is %q, want %q", got, want)
	}
}

func encode(tb testing.TB, d *msum.Digest) []byte {
	data, err := json.Marshal(d)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func TestIndependentSources(t *testing.T) {
	s := summarizer(t, nil)
	for name, c := range map[string]struct {
		articles []msum.Article
		want     int
	}{
		"unnamed outlets":   {[]msum.Article{{Text: ferry1}, {Text: ferry2}, {Text: ferry3}}, 3},
		"syndicated copies": {[]msum.Article{{Text: ferry1, Source: "A"}, {Text: ferry1, Source: "B"}, {Text: ferry1}}, 1},
		"one outlet":        {[]msum.Article{{Text: ferry1, Source: "Lantern"}, {Text: ferry2, Source: "LANTERN"}, {Text: ferry3}}, 2},
		"one site":          {[]msum.Article{{Text: ferry1, URL: "https://www.a.example/1"}, {Text: ferry2, URL: "https://a.example/2"}}, 1},
		"a copy beside an outlet's own": {
			[]msum.Article{{Text: ferry1, Source: "A"}, {Text: ferry1, Source: "B"}, {Text: ferry2, Source: "A"}}, 2,
		},
	} {
		if d := digest(t, s, input(t, s, c.articles...), msum.DigestOptions{}); len(d.Stories) != 1 || d.Stories[0].Sources != c.want {
			t.Errorf("%s: %s has %d sources, want %d", name, outline(d), d.Stories[0].Sources, c.want)
		}
	}
}

func heap() []msum.Article {
	return []msum.Article{
		{ID: "c1", Text: chess, Date: "2024-03-04"}, {ID: "c2", Text: chess, Date: "2024-03-04"}, {ID: "c3", Text: chess, Date: "2024-03-04"},
		{ID: "f1", Text: ferry1, Date: "2024-03-05", Title: "A night to forget"},
		{ID: "f2", Text: ferry2, Date: "2024-03-06T08:00:00Z", Title: "Ferry Marisol aground off Cape Tolland"},
		{ID: "v", Text: vines},
	}
}

func TestRankHeadlineAndDates(t *testing.T) {
	s := summarizer(t, nil)
	d := digest(t, s, input(t, s, heap()...), msum.DigestOptions{})
	expect(t, d, "f1+f2, c1+c2+c3, v")
	ferry := d.Stories[0]
	if ferry.Headline != "Ferry Marisol aground off Cape Tolland" || ferry.Documents[ferry.HeadlineDocument].Name != "f2" {
		t.Errorf("the headline is %q, of document %d", ferry.Headline, ferry.HeadlineDocument)
	}
	if ferry.From != "2024-03-05" || ferry.To != "2024-03-06" {
		t.Errorf("it runs from %s to %s", ferry.From, ferry.To)
	}
	if got := d.Stories[2].Headline; got != "A late frost has ruined a third of the vines in the Orsa valley." {
		t.Errorf("the headline of an article with none is %q", got)
	}
}

func TestNarrowing(t *testing.T) {
	s := summarizer(t, nil)
	at := func(day, hour int) time.Time { return time.Date(2024, 3, day, hour, 0, 0, 0, time.UTC) }
	for _, c := range []struct {
		query   string
		options msum.DigestOptions
		want    string
	}{
		{"", msum.DigestOptions{Top: 1}, "f1+f2, top: c1+c2+c3, top: v"},
		{"", msum.DigestOptions{Since: at(5, 23)}, "f1+f2, v, since: c1+c2+c3"},
		{"", msum.DigestOptions{Since: at(6, 9)}, "v, since: c1+c2+c3+f1+f2"},
		{"FERRIES", msum.DigestOptions{}, "f1+f2, query: c1+c2+c3, query: v"},
		{"Who won the chess title?", msum.DigestOptions{}, "c1+c2+c3, query: f1+f2, query: v"},
		{"chess frost", msum.DigestOptions{Top: 1}, "c1+c2+c3, top: v, query: f1+f2"},
		{"volcano", msum.DigestOptions{}, "query: f1+f2, query: c1+c2+c3, query: v"},
	} {
		in := input(t, s, heap()...)
		in.Query = c.query
		d := digest(t, s, in, c.options)
		if expect(t, d, c.want); !c.options.Since.IsZero() && !strings.Contains(strings.Join(d.Notes, ""), "no date") {
			t.Errorf("the notes %q do not mention the undated article", d.Notes)
		}
	}
}

func TestParseSince(t *testing.T) {
	now := time.Date(2024, 3, 10, 9, 30, 0, 0, time.FixedZone("", 2*60*60))
	for value, want := range map[string]string{
		"24h": "2024-03-09T09:30:00+02:00", "3D": "2024-03-07T09:30:00+02:00", "1h30m": "2024-03-10T08:00:00+02:00",
		"1 week ago": "2024-03-03T09:30:00+02:00", "1.5 days": "2024-03-08T21:30:00+02:00", "Yesterday": "2024-03-09T00:00:00+02:00",
		"2024-03-05": "2024-03-05T00:00:00+02:00", "5 March 2024": "2024-03-05T00:00:00+02:00", "2024-03-05T06:00:00Z": "2024-03-05T06:00:00Z",
		"03/04/2024": "", "-3h": "", "3": "", "soon": "", "": "",
	} {
		since, err := msum.ParseSince(value, now)
		if got := since.Format(time.RFC3339); (err != nil) != (want == "") || err == nil && got != want {
			t.Errorf("%q gives %s, %v; want %q", value, got, err, want)
		}
	}
}

func TestAnotherGrouper(t *testing.T) {
	mine := stages.New(stages.Spec{Name: "mine", Gives: []stages.Layer{stages.LayerGroups}},
		func(context.Context, *stages.Set, stages.Options) (stages.Layers, error) {
			return stages.Layers{Groups: []stages.Group{{Documents: []int{5, 0, 0}}, {Documents: []int{0, 1}}}}, nil
		})
	s := summarizer(t, []string{"steps.stories.use=mine"}, mine)
	expect(t, digest(t, s, input(t, s, heap()...), msum.DigestOptions{}), "c1+v, f2, f1, c2, c3")
}

func TestTranslationsStayWithTheirOriginals(t *testing.T) {
	calls := 0
	translate := stages.New(stages.Spec{Name: "translate", Needs: []stages.Layer{stages.LayerText}, Gives: []stages.Layer{stages.LayerDocuments}},
		func(_ context.Context, set *stages.Set, _ stages.Options) (stages.Layers, error) {
			calls++
			english := stages.Document{Name: "fr [en]", Language: "en", Origin: stages.MT, Text: ferry1, Translates: new(2)}
			return stages.Layers{Documents: append(slices.Clip(set.Documents), english)}, nil
		})
	s := summarizer(t, []string{"steps.translate.skip=false"}, translate)
	in := input(t, s, msum.Article{ID: "c", Text: chess}, msum.Article{ID: "en", Text: ferry2}, msum.Article{ID: "fr", Language: "fr", Text: "Un navire s'est échoué."})
	d := digest(t, s, in, msum.DigestOptions{})
	expect(t, d, "en+fr, c")
	if story := d.Stories[0]; calls != 1 || story.Articles != 2 || story.Sources != 2 || story.Documents[*story.Documents[2].Translates].Name != "fr" {
		t.Errorf("%d calls gave %+v", calls, story)
	}
}

func TestAStoryWithNoSummaryIsStillListed(t *testing.T) {
	broken := stages.New(stages.Spec{Name: "broken", Needs: []stages.Layer{stages.LayerSentences}, Gives: []stages.Layer{stages.LayerSummary}},
		func(context.Context, *stages.Set, stages.Options) (stages.Layers, error) {
			return stages.Layers{}, errors.New("out of ink")
		})
	for setting, problem := range map[string]string{"words=1": "no sentence fits", "steps.assemble.use=broken": "out of ink"} {
		s := summarizer(t, []string{setting}, broken)
		d := digest(t, s, input(t, s, heap()...), msum.DigestOptions{})
		if expect(t, d, "f1+f2, c1+c2+c3, v"); !strings.Contains(d.Stories[0].Problem, problem) || d.Incomplete() != (problem == "out of ink") {
			t.Errorf("with %s the problem is %q, and incomplete is %v", setting, d.Stories[0].Problem, d.Incomplete())
		}
		// What was not told is still news tomorrow.
		s = summarizer(t, nil)
		expect(t, next(t, s, d, 0, heap()...), "f1+f2 developing, c1+c2+c3 developing, v developing")
	}
}

func TestSameBytesInAnyOrderOnAnyCores(t *testing.T) {
	s := summarizer(t, nil)
	in := input(t, s, generate(t, 120)...)
	want := encode(t, digest(t, s, in, msum.DigestOptions{}))
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(7))
	reversed := msum.Input{Documents: slices.Clone(in.Documents)}
	slices.Reverse(reversed.Documents)
	if got := encode(t, digest(t, s, &reversed, msum.DigestOptions{})); !slices.Equal(got, want) {
		t.Error("the digests differ")
	}
}

func TestCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	stop := stages.New(stages.Spec{Name: "stop", Needs: []stages.Layer{stages.LayerSentences}, Gives: []stages.Layer{stages.LayerSummary}},
		func(context.Context, *stages.Set, stages.Options) (stages.Layers, error) {
			cancel()
			return stages.Layers{}, nil
		})
	s := summarizer(t, []string{"steps.assemble.use=stop"}, stop)
	if _, err := s.Digest(ctx, input(t, s, heap()...), msum.DigestOptions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}

func Example() {
	ctx := context.Background()
	s, _ := msum.New(ctx, nil)
	defer s.Close()
	in, _ := msum.FromArticles(s.Config(), heap()...)
	d, _ := s.Digest(ctx, in, msum.DigestOptions{Top: 1})
	fmt.Println(d.Stories[0].Headline, d.Stories[0].Sources, len(d.Omitted))
	// Output: Ferry Marisol aground off Cape Tolland 2 2
}
