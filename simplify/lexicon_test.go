package simplify

import (
	"math/bits"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestEachListedClassHasASection(t *testing.T) {
	names := strings.Fields(sectionNames)
	for name, c := range map[string]class{"determiner": determiner, "hedge": hedge, "day": day, "setting": setting, "plain": plain} {
		if got, want := slices.Index(names, name), bits.TrailingZeros64(uint64(c)); got != want {
			t.Errorf("%s is section %d and class %d", name, got, want)
		}
	}
}

func TestFilesNameKnownSections(t *testing.T) {
	files, err := filepath.Glob("../internal/text/lang/data/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("%d files, error %v", len(files), err)
	}
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(content)) {
			if name, ok := strings.CutPrefix(strings.TrimSpace(line), "[cut."); ok && !slices.Contains(strings.Fields(sectionNames), strings.TrimSuffix(name, "]")) {
				t.Errorf("%s has the unknown section %s", file, line)
			}
		}
	}
}
