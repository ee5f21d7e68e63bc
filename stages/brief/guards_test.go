package brief_test

import (
	"strings"
	"testing"
)

// Under coverage alone, nothing but a guard keeps out a line that fits.
func TestGuardsHoldWithTheDemandsOff(t *testing.T) {
	for name, test := range map[string]struct {
		articles []string
		has      []string // Never all of these, in this order.
	}{
		"a day that has passed is not announced": {
			[]string{"2024-05-06|A concert in Elden park takes place tomorrow.", "2024-05-14|Elden council voted to charge for its park."},
			[]string{"tomorrow"},
		},
		"an outdated figure": {
			[]string{"2024-03-04|A ferry sank off Elden, killing six people.", "2024-03-06|A ferry sank off Elden, killing eleven people."},
			[]string{"six"},
		},
		"a pronoun after another report": {
			[]string{"Mayor Orlo Venn opened a new port in Elden.", "Is the port of Elden safe, asks Tam Birchwold?\nHe took bribes from the port of Elden."},
			[]string{"bribes"},
		},
		"an unquoted we": {
			[]string{"Elden opened a new port. We should never have paid for a port in Elden."},
			[]string{"never"},
		},
		"it, after a line on another event": {
			[]string{"2024-03-04|A quake shook Elden and Norvale.", "2024-03-05|Was there a quake in Tervia?\nSeismologists at an institute said it had a magnitude of 5.6."},
			[]string{"Elden", "5.6"},
		},
		"the quake, after a line on another": {
			[]string{"2024-03-04|A quake shook Elden and Norvale.", "2024-03-05|Was there a quake in Tervia?\nThe quake had a magnitude of 5.6."},
			[]string{"Elden", "5.6"},
		},
	} {
		rest, found := summarize(t, "steps.cover.with.editor=0", test.articles...).Summary, true
		for _, part := range test.has {
			if found {
				_, rest, found = strings.Cut(rest, part)
			}
		}
		if found {
			t.Errorf("%s: got %q", name, summarize(t, "steps.cover.with.editor=0", test.articles...).Summary)
		}
	}
}
