package msum_test

import (
	"strings"
	"testing"

	"msum.example/msum"
)

func TestAStoryLacksWhatItsOutletPutsUnderEveryStory(t *testing.T) {
	const footer = "The Elden Courier was founded by a printer in 1921 and belongs to a family trust."
	s, err := msum.New(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	articles := []msum.Article{
		{Title: "Ferry runs aground", Text: "A ferry ran aground near Tarn with 212 people aboard, the coast guard said.\n" + footer},
		{Title: "Teachers call a strike", Text: "Teachers in Norvale will strike over pay for three days, their union said.\n" + footer},
	}
	digestOf := func(articles ...msum.Article) (told string) {
		in, err := msum.FromArticles(s.Config(), articles...)
		if err != nil {
			t.Fatal(err)
		}
		d, err := s.Digest(t.Context(), in, msum.DigestOptions{})
		if err != nil || len(d.Stories) != len(articles) {
			t.Fatalf("%d articles give %+v, %v", len(articles), d, err)
		}
		for _, story := range d.Stories {
			told += story.Summary + "\n"
		}
		return told
	}
	if told := digestOf(articles[0]); !strings.Contains(told, footer) {
		t.Fatalf("one article cannot show that its last line is a footer, but it gives %q", told)
	}
	if told := digestOf(articles...); strings.Contains(told, footer) || !strings.Contains(told, "aground") || !strings.Contains(told, "strike") {
		t.Errorf("the stories tell %q", told)
	}
}
