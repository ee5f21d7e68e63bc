package digest_test

import (
	"slices"
	"strings"
	"testing"

	"msum.example/msum"
	"msum.example/msum/internal/read"
	"msum.example/msum/internal/testkit/corpora"
	"msum.example/msum/stages"
)

// next returns the digest that follows one that was stored as JSON.
func next(t *testing.T, s *msum.Summarizer, yesterday *msum.Digest, top int, articles ...msum.Article) *msum.Digest {
	t.Helper()
	return knowing(t, s, encode(t, yesterday), top, articles...)
}

func knowing(t *testing.T, s *msum.Summarizer, stored []byte, top int, articles ...msum.Article) *msum.Digest {
	t.Helper()
	in := input(t, s, articles...)
	var err error
	if in.Known, err = msum.KnownFromFiles(t.Context(), s.Config(), msum.File{Name: "known", Data: stored}); err != nil {
		t.Fatal(err)
	}
	return digest(t, s, in, msum.DigestOptions{Top: top})
}

func article(id, text string) msum.Article { return msum.Article{ID: id, Text: text} }

func TestAChainOfDays(t *testing.T) {
	s := summarizer(t, nil)
	d := digest(t, s, input(t, s, article("f1", ferry1), article("c", chess)), msum.DigestOptions{})

	// The chess article is gone from the heap, and so is the first on the ferry.
	d = next(t, s, d, 0, article("f2", ferry2), article("v", vines))
	expect(t, d, "f2 developing, v new")

	d = next(t, s, d, 0, article("renamed", chess), article("f1", ferry1), article("f2", ferry2), article("f3", ferry3))
	expect(t, d, "f1+f2+f3 developing, renamed unchanged")
	if ferry := d.Stories[0]; !strings.Contains(ferry.Summary, "arrested") || strings.Contains(ferry.Summary+ferry.Headline, "aground") || strings.Contains(ferry.Summary, "Tugs") {
		t.Errorf("the developing story is %q: %q", ferry.Headline, ferry.Summary)
	}

	const update = "The Marisol was refloated at high tide and towed to Brevik."
	d = next(t, s, d, 0, article("f1", ferry1+" "+update), article("v", vines))
	if expect(t, d, "f1 developing, v unchanged"); d.Stories[0].Summary != update {
		t.Errorf("of an updated article it tells %q", d.Stories[0].Summary)
	}
}

func TestARewordingIsNoNewsAndYieldsItsPlace(t *testing.T) {
	s := summarizer(t, nil)
	d := digest(t, s, input(t, s, article("f1", ferry1)), msum.DigestOptions{})
	reworded := article("f2", "With 212 passengers aboard, the ferry Marisol ran aground off Cape Tolland.")
	expect(t, next(t, s, d, 0, reworded, article("v", vines)), "v new, f2 unchanged")
	expect(t, next(t, s, d, 1, reworded, article("v", vines)), "v new, top: f2")
}

func TestWhatWasNotShownIsNotKnown(t *testing.T) {
	s := summarizer(t, nil)
	d := digest(t, s, input(t, s, heap()...), msum.DigestOptions{Top: 1})
	expect(t, next(t, s, d, 0, heap()...), "c1+c2+c3 new, v new, f1+f2 unchanged")
}

func TestAnAbsentStoryIsForgotten(t *testing.T) {
	s := summarizer(t, nil)
	for later, remembered := range map[string]int{"2024-03-10": 1, "2024-04-10": 0} {
		d := digest(t, s, input(t, s, msum.Article{Text: chess, Date: "2024-03-04"}), msum.DigestOptions{})
		for range 8 {
			if d = next(t, s, d, 0, msum.Article{Text: vines, Date: later}); len(d.Stories) != 1 {
				t.Fatal(outline(d))
			}
		}
		if len(d.Remembered) != remembered {
			t.Errorf("on %s, %d stories are remembered, want %d", later, len(d.Remembered), remembered)
		}
	}
}

func TestKnownArticles(t *testing.T) {
	s := summarizer(t, nil)
	expect(t, knowing(t, s, []byte(ferry1), 0, article("f1", ferry1), article("v", vines)), "v new, f1 unchanged")
	expect(t, knowing(t, s, []byte(ferry1), 0, article("f2", ferry2)), "f2 developing")
}

// The fingerprint is that of "growersexpectthesmallestharvestofgrapesindecades",
// computed apart from msum as hashLetters describes it.
func TestADigestOfVersion1IsRead(t *testing.T) {
	const stored = "\uFEFF" + `{"version": 1, "signature": "x", "stories": [], "remembered": [{"keywords": "", "told": "", "read": "oVabwNI6"}]}`
	s := summarizer(t, nil)
	expect(t, knowing(t, s, []byte(stored), 0, article("v", "Growers expect the smallest harvest of grapes in decades.")), "v unchanged")
}

// TestRecognition logs how often the later half of a set is found to develop
// the earlier half, when only every other set is known.
func TestRecognition(t *testing.T) {
	s := summarizer(t, nil)
	for _, corpus := range []string{"duc2003", "duc2003-viewpoint", "rpm2-fr", "multiling-ar", "multiling-cs"} {
		members, err := read.Corpus(corpora.Path(t, "news", corpus))
		if err != nil {
			t.Fatal(err)
		}
		members = slices.DeleteFunc(members, func(m read.Member) bool { return strings.HasSuffix(m.Name, "_C2") })
		var earlier, later msum.Input
		known := map[string]bool{}
		for i, member := range members {
			in, err := msum.Read(t.Context(), s.Config(), member.Path)
			if err != nil {
				t.Fatal(err)
			}
			slices.SortStableFunc(in.Documents, func(a, b stages.Document) int { return a.CompareDate(&b) })
			for j, document := range in.Documents {
				if document.Name = member.Name + "/" + document.Name; j >= len(in.Documents)/2 {
					later.Documents, known[document.Name] = append(later.Documents, document), i%2 == 0
				} else if i%2 == 0 {
					earlier.Documents = append(earlier.Documents, document)
				}
			}
		}
		later.Known = digest(t, s, &earlier, msum.DigestOptions{}).AsKnown()
		right := 0
		for _, story := range digest(t, s, &later, msum.DigestOptions{}).Stories {
			for _, document := range story.Documents {
				if known[document.Name] == (story.Status != msum.StatusNew) {
					right++
				}
			}
		}
		if t.Logf("%-18s %d of %d articles are rightly marked", corpus, right, len(known)); 100*right < 70*len(known) {
			t.Errorf("%s: fewer than 70%% are right", corpus)
		}
	}
}

func TestWhatAFingerprintCouldHideIsNews(t *testing.T) {
	s := summarizer(t, nil)
	notice := msum.Article{ID: "n", Source: "Coast Wire", Title: "Harbour shut", Date: "2024-06-10", Text: "The harbour is closed today, with waves of 1.5 metres. Repairs will cost $40 million."}
	yesterday := digest(t, s, input(t, s, notice), msum.DigestOptions{})
	for name, c := range map[string]struct {
		change func(*msum.Article)
		want   string
	}{
		"nothing":        {func(*msum.Article) {}, "n unchanged"},
		"a point":        {func(a *msum.Article) { a.Text = strings.Replace(a.Text, "1.5", "15", 1) }, "n developing"},
		"a currency":     {func(a *msum.Article) { a.Text = strings.Replace(a.Text, "$", "€", 1) }, "n developing"},
		"the headline":   {func(a *msum.Article) { a.Title = "Harbour master resigns" }, "n developing"},
		"the day":        {func(a *msum.Article) { a.Date = "2024-06-11" }, "n developing"},
		"another outlet": {func(a *msum.Article) { a.Source, a.Title, a.Date = "Hill Post", "No ships", "2024-06-11" }, "n unchanged"},
	} {
		t.Run(name, func(t *testing.T) {
			today := notice
			c.change(&today)
			expect(t, next(t, s, yesterday, 0, today), c.want)
		})
	}
}
