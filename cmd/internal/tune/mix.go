package tune

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/evaluate"
	"msum.example/msum/internal/base/atomicfile"
	"msum.example/msum/stages"
)

// A Mixer builds the training sets of Siddharthan and Evans (2005, section
// 3.1) from a set that has each report in English and as a machine translation.
type Mixer struct {
	// Counts gives the number of translations in each mix. With none, sets stay as they are.
	Counts []int
	// Folder, if set, gets each mix as a corpus named <corpus>-mt<count>.
	Folder string
}

// A report is one article in its two forms.
type report struct{ english, translated []stages.Document }

// mix returns a set for each count. The reports are shuffled once, so a mix
// has all the translations of the smaller ones.
func (m Mixer) mix(set *evaluate.Set, in *msum.Input, seed uint64) (mixes []*msum.Input, err error) {
	if len(m.Counts) == 0 {
		return []*msum.Input{in}, nil
	}
	reports, err := pair(in.Documents)
	if err != nil {
		return nil, err
	}
	if most := slices.Max(m.Counts); most > len(reports) {
		return nil, fmt.Errorf("it has %d reports, too few for a mix of %d; lower --mix", len(reports), most)
	}
	name := fnv.New64a()
	fmt.Fprint(name, set.Name)
	rand.New(rand.NewPCG(seed, name.Sum64())).Shuffle(len(reports), func(i, j int) { reports[i], reports[j] = reports[j], reports[i] })
	for _, count := range m.Counts {
		mix := &msum.Input{Query: in.Query, Known: in.Known}
		for _, r := range reports[:count] {
			mix.Documents = append(mix.Documents, r.translated...)
		}
		for _, r := range reports[count:] {
			mix.Documents = append(mix.Documents, r.english...)
		}
		if m.Folder != "" {
			if err := save(filepath.Join(m.Folder, fmt.Sprint(set.Corpus, "-mt", count), set.Name), mix, set.Texts); err != nil {
				return nil, err
			}
		}
		mixes = append(mixes, mix)
	}
	return mixes, nil
}

// pair matches the two forms by file name, without folders and without ".mt".
func pair(documents []stages.Document) (reports []report, err error) {
	byName := map[string]report{}
	for _, d := range documents {
		name := strings.TrimSuffix(strings.Replace(strings.ToLower(path.Base(d.Name)), ".mt.", ".", 1), ".mt")
		r := byName[name]
		if d.Origin == stages.MT {
			r.translated = append(r.translated, d)
		} else {
			r.english = append(r.english, d)
		}
		byName[name] = r
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		r := byName[name]
		if len(r.english) != 1 || len(r.translated) != 1 {
			return nil, fmt.Errorf("%s has %d English and %d machine-translated forms; --mix needs one of each, such as x.txt and mt/x.txt",
				name, len(r.english), len(r.translated))
		}
		reports = append(reports, r)
	}
	return reports, nil
}

// save writes a mix as a set: its documents in JSON Lines, its query and its references.
func save(folder string, mix *msum.Input, references []string) error {
	var lines bytes.Buffer
	for _, d := range mix.Documents {
		if err := json.NewEncoder(&lines).Encode(msum.Article{
			ID: d.Name, Text: d.Text, Title: d.Headline, Date: d.Date, Language: d.Language, Origin: string(d.Origin),
			Source: d.Source, URL: d.URL, Fields: d.Fields,
		}); err != nil {
			return err
		}
	}
	files := map[string]string{"docs/documents.jsonl": lines.String()}
	if mix.Query != "" {
		files["query.txt"] = mix.Query
	}
	for i, text := range references {
		files[fmt.Sprintf("refs/%03d.txt", i+1)] = text
	}
	for name, text := range files {
		file := filepath.Join(folder, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(file), 0o777), atomicfile.Write(file, []byte(text), 0o666)); err != nil {
			return err
		}
	}
	return nil
}
