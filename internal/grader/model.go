package grader

import (
	_ "embed"
	"encoding/json"
	"sync"

	"msum.example/msum/stages"
)

// A Model holds logistic regressions, each a weight for every feature in order.
type Model struct {
	// Key is for a line's telling a key or a good secondary fact, and Lead for its being a good first line.
	Key, Lead []float32
	// Clear is for its being clear after any lead, and Follows after the sentence before it too.
	Clear, Follows []float32
	// Current is for no later report's having overtaken it.
	Current []float32
	// Repeats is for two lines' telling one fact.
	Repeats []float32
	// Passes is for an editor's finding no fault with a [Step].
	Passes []float32
}

//go:generate go run ../../cmd/learn/grade

//go:embed model.json
var shipped []byte

// Shipped returns the model that msum ships.
var Shipped = sync.OnceValue(func() *Model {
	var file File
	if err := json.Unmarshal(shipped, &file); err != nil {
		panic(err)
	}
	return file.Model()
})

// Model returns the model that a file holds.
func (file *File) Model() *Model {
	var m Model
	for _, feature := range file.Lines {
		m.Key, m.Lead, m.Current = append(m.Key, feature.Key), append(m.Lead, feature.Lead), append(m.Current, feature.Current)
		m.Clear, m.Follows = append(m.Clear, feature.Clear), append(m.Follows, feature.Follows)
	}
	for _, feature := range file.Pairs {
		m.Repeats = append(m.Repeats, feature.Repeats)
	}
	for _, feature := range file.Steps {
		m.Passes = append(m.Passes, feature.Passes)
	}
	return &m
}

// A File is a model as it is stored, with a row for each feature.
type File struct{ Lines, Pairs, Steps []Row }

// A Row holds the weights of one feature.
type Row struct {
	Feature                                             string
	Key, Lead, Clear, Follows, Current, Repeats, Passes float32 `json:",omitempty"`
}

// Features holds what a model is fitted to.
type Features struct {
	LineNames []string
	// Lines has a row for each sentence.
	Lines [][]float32
	lines []*line
}

// Describe returns the features of some sentences of a set.
func Describe(set *stages.Set, sentences []int) *Features {
	f, e := &Features{}, gather(set, sentences)
	for i, sentence := range sentences {
		l, v := e.read(sentence), vector{}
		if i == 0 {
			v.names = &f.LineNames
		}
		l.describe(&v)
		f.lines, f.Lines = append(f.lines, l), append(f.Lines, v.values)
	}
	return f
}

// Pairs visits the features of each pair of the sentences, which depend on
// their chances as leads, and returns the features' names.
func (f *Features) Pairs(leads []float32, visit func(i, j int, features []float32)) (names []string) {
	if len(f.lines) > 1 {
		c := newCompany(f.lines, leads)
		c.describe(&vector{names: &names}, 0, 1)
		c.eachPair(visit)
	}
	return names
}
