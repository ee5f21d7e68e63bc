package report

import (
	"slices"
	"strings"
	"testing"

	"msum.example/msum"
	"msum.example/msum/stages"
)

func TestBriefingAsText(t *testing.T) {
	const want = `3 stories from 13 of 16 articles, 2024-05-02 to 2024-05-04: 2 new, 1 developing

== Shipping ==

1. [developing] Ferry runs aground
   2 sources (1 in English, 1 in French), 6 articles, 2024-05-02 to 2024-05-04
   - The ferry ran aground with 212 people. (Herald)
     Other figures: 230 (wire.txt)
   - Harbour master Ines Okafor ordered an inquiry. (Herald)
   - Tickets will be refunded. (fr.txt, machine-translated from French)
   Earlier:
     2024-04-30  Fog closes the sound
     2024-05-01  Pilots warn of shoals
   From: Herald, fr.txt, post.txt, wire.txt, uncited.txt
   https://herald.example/ferry?a=1&b=2

== Ports ==

See also 1.

== Mining ==

No story.

== Other stories ==

2. [new] Dam holds
   1 source in English
   - The dam held.
   Note: the articles are opinion pieces.
   From: lantern.example
   https://www.lantern.example/dam

3. [new] Port stays closed
   2 sources (1 in English, 1 in French), 6 articles, 2024-05-02 to 2024-05-04, headline machine-translated from French
   In both:
   - The ferry ran aground with 212 people. (Herald)
     Other figures: 230 (wire.txt)
   Only in English:
   - Harbour master Ines Okafor ordered an inquiry. (Herald)
   In other languages:
   - Tickets will be refunded. (Le Phare, machine-translated from French)
   Same thread as 1.
   From: Le Phare, Herald, post.txt, wire.txt, uncited.txt

== Only in the foreign press ==

- Vendanges précoces — La Vigne, 3 sources in French

No article in English was matched with these, nor with 4 more.

Left out: 1 more story, 2 older articles.
`
	if got := written(t, "text", morning()); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestBriefingAsMarkdown(t *testing.T) {
	got := written(t, "markdown", morning())
	for _, want := range []string{
		"# Briefing, 2024-05-04\n",
		"## Shipping\n\n### 1. Ferry runs aground\n\n**developing**: 2 sources (1 in English, 1 in French)",
		"- The ferry ran aground with 212 people. ([Herald](<https://herald.example/ferry?a=1&amp;b=2>))\n  - Other figures: 230 (wire.txt)\n",
		"Earlier:\n\n- 2024-04-30: Fog closes the sound\n- 2024-05-01: Pilots warn of shoals\n",
		"- The dam held.\n\nNote: the articles are opinion pieces.\n\nFrom: [lantern.example](<https://www.lantern.example/dam>)\n",
		"Only in English:\n\n- Harbour master",
		"## Only in the foreign press\n\n- Vendanges précoces — La Vigne, 3 sources in French\n",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in\n%s", want, got)
		}
	}
}

func TestBriefingDoesNotGrowWithTheHeap(t *testing.T) {
	big := crowd(500)
	for i := range big.Documents {
		big.Documents[i].Source = strings.Repeat("i", i+1)
	}
	d := digestOf(big)
	d.Omitted = slices.Repeat([]msum.Omission{{Reason: msum.OmittedTop, Headline: "Other", Documents: []stages.Document{{Name: "other.txt"}}}}, 2000)
	d.Skipped = append(slices.Repeat([]msum.Skip{{Name: "empty.txt"}}, 300), msum.Skip{Name: "dead feed", Failed: true})
	got := written(t, "markdown", d)
	for _, want := range []string{"From: i, ii, iii, iiii, iiiii and 495 more\n", "Left out: 2000 more stories, 1 input that could not be read.", "Skipped dead feed"} {
		if !strings.Contains(got, want) || len(got) > 1000 {
			t.Errorf("%q is not in these %d bytes:\n%.1000s", want, len(got), got)
		}
	}
}

func TestBriefingLabelsARunOfOneDayOnce(t *testing.T) {
	r := ferry()
	r.Sentences[0].Date, r.Sentences[1].Date, r.Sentences[2].Date = "2024-05-03", "2024-05-03", "2024-05-04"
	got := written(t, "text", digestOf(r))
	for _, want := range []string{"- 2024-05-03: The ferry", "- Harbour master", "- 2024-05-04: Tickets"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in\n%s", want, got)
		}
	}
}
