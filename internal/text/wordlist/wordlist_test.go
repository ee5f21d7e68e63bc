package wordlist_test

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"msum.example/msum/internal/text/wordlist"
)

type file map[string]string

func (f file) Section(name string) []string { return strings.Split(f[name], "\n") }

func (file) AppendKeys(dst []uint64, word string) []uint64 { return append(dst, key(word)) }

func key(word string) (key uint64) {
	for _, r := range word {
		key = wordlist.Extend(key, r)
	}
	return key
}

func TestEntries(t *testing.T) {
	source := file{"a": "as as_well_as *ing un*", "b": "1: one\n2: two both"}
	list := wordlist.Load(source, []string{"a", "a+b"}, func(into *string, _ uint64, value string) { *into = value })
	if got := list.Get(key("both")); got.Is != 0b10 || got.Value != "2" {
		t.Errorf("both: %+v", got)
	}
	for text, want := range map[string]int{"as well as one": 3, "as well": 1, "as one": 1} {
		words := append(strings.Fields(text), "")
		if entry, length := list.Longest(key(words[0]), func(i int) uint64 { return key(words[i]) }); entry.Is != 0b11 || length != want {
			t.Errorf("%s: %+v with %d words", text, entry, length)
		}
	}
	for word, want := range map[string]uint64{"going": 0b11, "undo": 0b11, "king": 0, "ingot": 0} {
		if got := list.ByAffix(word, 2); got != want {
			t.Errorf("%s has the classes %b, want %b", word, got, want)
		}
	}
}

// Loading passes over a section that no class names, so a slip in a name shows here.
func TestCodeAndLanguageFilesNameTheSameSections(t *testing.T) {
	const inCode, inFile = 1, 2
	project, name := os.DirFS("../../.."), regexp.MustCompile(`(?m)(?:["+]|^\[)((?:word|time)\.[a-z][a-z.-]*)`)
	found := map[string]int{}
	err := fs.WalkDir(project, ".", func(path string, _ fs.DirEntry, err error) error {
		place := inCode
		if strings.HasPrefix(path, "internal/text/lang/data/") {
			place = inFile
		} else if !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		content, err := fs.ReadFile(project, path)
		for _, match := range name.FindAllSubmatch(content, -1) {
			found[string(match[1])] |= place
		}
		return err
	})
	if err != nil || len(found) == 0 {
		t.Fatalf("%d sections, error %v", len(found), err)
	}
	for section, places := range found {
		if places != inCode|inFile {
			t.Errorf("[%s] is not both in a language file and in the code", section)
		}
	}
}
