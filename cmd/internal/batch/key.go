package batch

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"msum.example/msum"
	"msum.example/msum/stages"
)

// A key identifies all that a set's output depends on. That of a summary made
// without some of its documents starts with incomplete. If a step failed on
// them, that is the whole key, so that no later run takes the work for done.
const incomplete = "incomplete"

func isWhole(key string) bool { return !strings.HasPrefix(key, incomplete) }

// settingsOf hashes what the keys of a batch's sets share.
func settingsOf(b *Batch) []byte {
	h := sha256.New()
	fmt.Fprintln(h, b.Summarizer.Signature(), build())
	hashDocuments(h, b.Known)
	return h.Sum(nil)
}

func keyOf(settings []byte, in *msum.Input) string {
	h := sha256.New()
	fmt.Fprintf(h, "%x %q %v\n", settings, in.Query, in.Skipped)
	hashDocuments(h, in.Documents)
	key := fmt.Sprintf("%.16x", h.Sum(nil))
	if slices.ContainsFunc(in.Skipped, func(skip msum.Skip) bool { return skip.Failed }) {
		return incomplete + "-" + key
	}
	return key
}

// build tells apart executables of one version, as a researcher's are.
func build() string {
	path, _ := os.Executable()
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
}

func hashDocuments(h io.Writer, documents []stages.Document) {
	for _, d := range documents {
		text := d.Text
		d.Text = ""
		fmt.Fprintln(h, d, len(text), text)
	}
}

func digest(output []byte) string { return fmt.Sprintf("%.16x", sha256.Sum256(output)) }
