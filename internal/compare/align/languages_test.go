package align

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"msum.example/msum/internal/testkit/samples"
)

// report returns testdata's article in a language, a sentence a line.
func report(t testing.TB, code string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", code+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// The weights were fitted to none of these languages. In each trial a quarter of
// the lines are missing from the English, and another quarter from the translation.
func TestOtherLanguages(t *testing.T) {
	const thinning = 4
	thin := func(text string, lost int) string {
		lines := strings.Split(text, "\n")
		for i := lost; i < len(lines); i += thinning {
			lines[i] = "…"
		}
		return strings.Join(lines, "\n")
	}
	english := report(t, "en")
	for _, code := range strings.Fields("de id ja ko ru tr") {
		right, given, wanted := 0, 0, 2*strings.Count(english, "\n")
		for lost := range thinning {
			set := samples.Set(t, thin(english, lost), thin(report(t, code), (lost+1)%thinning))
			for _, pair := range matches(t, set) {
				if given++; set.Sentences[pair.Foreign].Paragraph == set.Sentences[pair.Pivot].Paragraph {
					right++
				}
			}
		}
		if t.Logf("%s: %d right of %d given, and %d wanted", code, right, given, wanted); 100*right < 97*given || 4*right < 3*wanted {
			t.Errorf("%s: precision is under 97 or recall under 75", code)
		}
	}
}
