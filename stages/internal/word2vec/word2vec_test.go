package word2vec

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func write(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "words.vec")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestSpellingsOfOneFile(t *testing.T) {
	for _, content := range []string{
		"3 2\nriver 1 -0.5\nBank 0 1\nbank 2 0\n",
		"river 1 -5e-1 \nBank 0 1 \nbank 2 0 \nriver 9 9",
		"\ufeff3 2\r\n\r\nriver\t1\t-0.5\r\nBank\t0\t1\r\nbank\t2\t0\r\n",
	} {
		table, err := Load(t.Context(), write(t, content))
		if err != nil {
			t.Fatal(err)
		}
		for word, want := range map[string][]float32{"River": {1, -0.5}, "Bank": {0, 1}, "BANK": {2, 0}, "sea": nil} {
			if got := table.Vector(word); !slices.Equal(got, want) {
				t.Errorf("%q: %s is %v, want %v", content, word, got, want)
			}
		}
	}
}

func TestFaultsNameTheFileAndCause(t *testing.T) {
	for content, want := range map[string]string{
		"":                           "no vectors",
		"2 2\nriver 1 0\n":           "1 of the 2 words",
		"river 1 0\nbank 1\n":        "line 2 has 1 values after its word, not 2",
		"river 1 0,5\n":              `line 1 has "0,5"`,
		"river 1 NaN\n":              `line 1 has "NaN"`,
		"1 2\nriver \x00\x00\x80?\n": "text format",
	} {
		path := write(t, content)
		if _, err := Load(t.Context(), path); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("%q: got %v, want the path and %q", content, err, want)
		}
	}
	if _, err := Load(t.Context(), filepath.Join(t.TempDir(), "absent")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("an absent file gave %v", err)
	}
}

func TestAFileIsReadOnce(t *testing.T) {
	path := write(t, "river 1 0\n")
	first, err := Load(t.Context(), path)
	if again, _ := Load(t.Context(), path); err != nil || again != first {
		t.Errorf("got two tables, error %v", err)
	}
}
