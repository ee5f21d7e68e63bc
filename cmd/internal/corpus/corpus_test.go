package corpus

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"msum.example/msum/internal/read"
)

func writeGzip(t *testing.T, text string, lost int) string {
	t.Helper()
	var packed bytes.Buffer
	z, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	fmt.Fprint(z, text)
	z.Close()
	path := filepath.Join(t.TempDir(), "rows.jsonl.gz")
	if err := os.WriteFile(path, packed.Bytes()[:packed.Len()-lost], 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestALargeDataSetIsReadAgain(t *testing.T) {
	text := "\ufeff"
	for i := range 3 {
		text += fmt.Sprintf(`{"Summary": "number %d", "document": %q}`+"\r\n\r\n", i, strings.Repeat("x", keptBytes/2))
	}
	c, err := Open(writeGzip(t, text, 0), read.Options{}, false)
	if err != nil || c.Name != "rows" || c.rows == nil {
		t.Fatal(c.Name, err)
	}
	c.LeaveOut(func(set Set) bool { return set.Position == 1 })
	var got []string
	for set := range c.Sets() {
		texts, err := set.References(read.Options{})
		got = append(got, fmt.Sprint(set.Name, texts, err))
	}
	if want := "[row-1[number 0] <nil> row-3[number 2] <nil>]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestAFileCutShortIsNoSmallerDataSet(t *testing.T) {
	c, err := Open(writeGzip(t, strings.Repeat(`{"summary": "a"}`+"\n", 3), 4), read.Options{}, false)
	if err != nil {
		t.Fatal(err)
	}
	for set := range c.Sets() {
		_, err = set.References(read.Options{})
	}
	if err == nil || !strings.Contains(err.Error(), "breaks off") {
		t.Errorf("the last set gave %v", err)
	}
}
