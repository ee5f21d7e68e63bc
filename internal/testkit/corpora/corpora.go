// Package corpora gives tests the research corpora, which are not part of the project.
package corpora

import (
	"os"
	"path/filepath"
	"testing"
)

// Path returns a path below the folder that MSUM_DATA names, and skips the
// test if that variable is not set.
func Path(tb testing.TB, elements ...string) string {
	tb.Helper()
	root := os.Getenv("MSUM_DATA")
	if root == "" {
		tb.Skip("set MSUM_DATA to the folder of the research corpora to run this test")
	}
	return filepath.Join(append([]string{root}, elements...)...)
}
