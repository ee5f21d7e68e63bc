package report

import (
	"bytes"
	"strings"
	"testing"
)

func TestLinesThatSpanDaysAreLabelled(t *testing.T) {
	r := ferry()
	outputs := func() map[string]string {
		var text, page bytes.Buffer
		if err := writeDigestText(&text, digestOf(r)); err != nil {
			t.Fatal(err)
		}
		if err := writeDigestHTML(&page, digestOf(r)); err != nil {
			t.Fatal(err)
		}
		return map[string]string{
			"- **2024-05-04:** Tickets":                         written(t, "markdown", r),
			`<time class="day" dir="ltr">2024-05-04</time>`:     written(t, "html", r),
			"- 2024-05-04: Tickets":                             text.String(),
			`<li><time class="day" dir="ltr">2024-05-04</time>`: page.String(),
		}
	}
	for _, first := range []string{"2024-05-04", "2024-05-03"} {
		r.Sentences[0].Date, r.Sentences[1].Date, r.Sentences[2].Date = first, "", "2024-05-04"
		for label, output := range outputs() {
			if want := first != "2024-05-04"; strings.Contains(output, label) != want {
				t.Errorf("after a line of %s, %s is there: %v", first, label, !want)
			}
		}
	}
	if text := written(t, "text", r); strings.Contains(text, "2024") {
		t.Errorf("plain text has a day: %s", text)
	}
}
