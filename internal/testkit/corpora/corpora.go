// Package corpora gives tests the research corpora, which are not part of the project.
package corpora

import (
	"os"
	"path/filepath"
	"testing"
)

// Path returns a path below the folder that MSUM_DATA names, and skips the
// test if that variable is not set. It fails the test instead where
// MSUM_NEED_DATA is set, or the folder is the wrong one.
func Path(tb testing.TB, elements ...string) string {
	tb.Helper()
	root := os.Getenv("MSUM_DATA")
	if root == "" && os.Getenv("MSUM_NEED_DATA") == "" {
		tb.Skip("set MSUM_DATA to the folder of the research corpora to run this test")
	}
	if _, err := os.Stat(filepath.Join(root, "news")); err != nil {
		tb.Fatalf("MSUM_DATA is %q, which does not hold the research corpora: %v", root, err)
	}
	return filepath.Join(append([]string{root}, elements...)...)
}
