package evaluate

import (
	"fmt"
	"slices"

	"msum.example/msum/cmd/internal/corpus"
	"msum.example/msum/internal/read"
	"msum.example/msum/score"
)

// ListCorpora lists the sets in each folder or data set, and refuses one with no
// references at all. With updates, the first set of a topic is only read as known.
func ListCorpora(paths []string, reading read.Options, updates bool) (corpora []*corpus.Corpus, err error) {
	for _, path := range paths {
		c, err := corpus.Open(path, reading, updates)
		if err != nil {
			return nil, err
		}
		c.LeaveOut(func(set corpus.Set) bool { return updates && !set.IsUpdate() })
		if err := c.CheckReferences(reading); err != nil {
			return nil, err
		}
		if slices.ContainsFunc(corpora, func(other *corpus.Corpus) bool { return other.Name == c.Name }) {
			return nil, fmt.Errorf("two corpora are named %s; give each once, or rename one", c.Name)
		}
		corpora = append(corpora, c)
	}
	return corpora, nil
}

// A Set is a member of a corpus, with its references.
type Set struct {
	corpus.Set
	Corpus     string
	Texts      []string
	References *score.References
}

func (s *Set) String() string { return s.Corpus + "/" + s.Name }

// Open reads and prepares the references of a set.
func Open(corpus string, member corpus.Set, settings Settings) (set *Set, err error) {
	set = &Set{Set: member, Corpus: corpus}
	set.Texts, err = member.References(settings.Reading)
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
