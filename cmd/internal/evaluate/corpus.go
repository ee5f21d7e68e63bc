package evaluate

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"msum.example/msum/internal/read"
	"msum.example/msum/score"
)

// A Corpus is a named list of sets.
type Corpus struct {
	Name string
	Sets []read.Member
}

// ListCorpora lists the sets in each folder. A folder with no references at
// all is refused.
func ListCorpora(folders ...string) ([]Corpus, error) {
	var corpora []Corpus
	for _, folder := range folders {
		sets := []read.Member{{Name: baseName(folder), Path: folder}}
		if !hasReferences(sets[0]) {
			var err error
			if sets, err = read.Corpus(folder); err != nil {
				return nil, err
			}
		}
		if !slices.ContainsFunc(sets, hasReferences) {
			return nil, fmt.Errorf("%s: no set has references; put them in a folder such as %s", folder, filepath.Join(sets[0].Path, "refs"))
		}
		if slices.ContainsFunc(corpora, func(c Corpus) bool { return c.Name == baseName(folder) }) {
			return nil, fmt.Errorf("two corpora are named %s; give each once, or rename one", baseName(folder))
		}
		corpora = append(corpora, Corpus{baseName(folder), sets})
	}
	return corpora, nil
}

func hasReferences(set read.Member) bool {
	_, err := os.Stat(filepath.Join(set.Path, "refs"))
	return err == nil
}

// baseName also names "." and "..".
func baseName(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return filepath.Base(path)
}

// A Set is a member of a corpus, with its references.
type Set struct {
	read.Member
	Corpus     string
	Texts      []string
	References *score.References
}

func (s *Set) String() string { return s.Corpus + "/" + s.Name }

// Open reads and prepares the references of a set.
func Open(corpus Corpus, member read.Member, settings Settings) (*Set, error) {
	set := &Set{Member: member, Corpus: corpus.Name}
	texts, err := read.References(member.Path, settings.Reading)
	set.Texts = slices.DeleteFunc(texts, func(text string) bool { return strings.TrimSpace(text) == "" })
	if err == nil && len(set.Texts) == 0 {
		err = fmt.Errorf("it has no references; put them in %s", filepath.Join(member.Path, "refs"))
	}
	for _, text := range set.Texts {
		if err == nil {
			err = checkLength("a reference", text)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s is left out: %w", set, err)
	}
	set.References = score.NewReferences(set.Texts, settings.Options)
	return set, nil
}

// longestText is some 40,000 words. ROUGE-L takes time in the product of two lengths.
const longestText = 256 << 10

func checkLength(what, text string) error {
	if len(text) > longestText {
		return fmt.Errorf("%s has %d bytes, and the limit is %d; check that it is the right file", what, len(text), longestText)
	}
	return nil
}
