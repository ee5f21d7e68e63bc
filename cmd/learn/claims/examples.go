package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"msum.example/msum/internal/compare/claims"
	"msum.example/msum/simplify"
	"msum.example/msum/stages"
)

// An example is the evidence on a pair, and its grade. For two claims that is
// S (b states a), P (a part of it), N (neither), C (conflicts with it) or U
// (updates it), and for two figures Y (one fact) or n.
type example struct {
	claims.Evidence
	grade  byte
	count  float32
	corpus string
	fold   int
}

func (e *example) isFigures() bool { return e.grade == 'Y' || e.grade == 'n' }

// A translated pair counts for less, since it comes in six languages. So do
// the pairs of other tasks, which are easier than those of whole sets.
const translatedCount, sideCount = 0.3, 0.05

// mostForms is as in the default preset.
const mostForms = 4

// labelled is all that a model is fitted to.
type labelled struct {
	examples []example
	lines    []line
}

// A loader gathers examples, and the first error.
type loader struct {
	data  string
	files map[string][]stages.Document
	sets  map[string]*corpusSet
	labelled
	missing int
	err     error
}

func load(ctx context.Context, data string) (*labelled, error) {
	l := &loader{data: data, files: map[string][]stages.Document{}, sets: map[string]*corpusSet{}}
	l.addLabelledPairs(ctx)
	l.addLabelledFigures(ctx)
	l.addSharedPairs(ctx)
	l.addLabelledLines(ctx)
	l.addStories(ctx)
	l.addScored(ctx, "mrpc", "en", "en", 1, 0)
	for _, language := range []string{"es", "fr", "zh"} {
		l.addScored(ctx, "stsb-news."+language+"-en", language, "en", 4, 2.5)
	}
	l.addTranslations(ctx)
	fmt.Printf("%d examples; %d labels name a sentence or a figure that was not found\n", len(l.examples), l.missing)
	return &l.labelled, l.err
}

// add appends a pair in both directions. Pairs with the same key share a fold.
func (l *loader) add(corpus, key string, a, b sentence, grades string, count float32) {
	for _, grade := range []byte(grades) {
		l.examples = append(l.examples, example{claims.Weigh(a.claim(), b.claim()), grade, count, corpus, int(hash(key) % folds)})
		a, b = b, a
	}
}

// addLabelledPairs also adds the translations of those from MultiLing.
func (l *loader) addLabelledPairs(ctx context.Context) {
	for name, row := range labels(pairLabels) {
		set := l.set(ctx, name)
		a, foundA := set.byHash[row[0]]
		b, foundB := set.byHash[row[1]]
		if !foundA || !foundB {
			l.missing++
			continue
		}
		corpus := "sets"
		if a.document().Language != b.document().Language {
			corpus = "sets, across"
		}
		l.add(corpus, name, a, b, row[2], 1)
		l.addShortened(name, a, b, row[2][0])
		l.addShortened(name, b, a, row[2][1])
		if !strings.Contains(name, "multiling-en") {
			continue
		}
		for _, language := range []string{"ar", "cs", "el", "fr", "he", "hi"} {
			other := l.set(ctx, strings.Replace(name, "-en", "-"+language, 1))
			twinA, foundA := other.twin(a)
			twinB, foundB := other.twin(b)
			if foundA && foundB {
				l.add("translated", name+row[0], twinA, twinB, row[2], translatedCount)
				l.add("half translated", name+row[0], a, twinB, row[2], translatedCount)
				l.add("half translated", name+row[0], twinA, b, row[2], translatedCount)
			}
		}
	}
}

// addShortened gives a's grade to its shortest form, which keeps its main claim and is what a summary often prints.
func (l *loader) addShortened(key string, a, b sentence, grade byte) {
	whole := a.span()
	forms := simplify.Forms(simplify.Sentence{Text: a.text(), Language: a.document().Language}, mostForms)
	if len(forms) == 0 {
		return
	}
	line := stages.Line{Sentence: a.number}
	for _, kept := range forms[len(forms)-1] {
		line.Spans = append(line.Spans, stages.Span{Document: whole.Document, Start: whole.Start + kept.Start, End: whole.Start + kept.End})
	}
	l.examples = append(l.examples, example{claims.Weigh(a.index.Line(line), b.claim()), grade, 1, "shortened", int(hash(key) % folds)})
}

func (l *loader) addLabelledFigures(ctx context.Context) {
	for name, row := range labels(figureLabels) {
		set := l.set(ctx, name)
		a, foundA := set.byHash[row[0]]
		b, foundB := set.byHash[row[2]]
		atA, errA := strconv.Atoi(row[1])
		atB, errB := strconv.Atoi(row[3])
		if l.err = errors.Join(l.err, errA, errB); !foundA || !foundB {
			l.missing++
		} else if evidence, ok := claims.WeighFigures(a.claim(), a.span().Start+atA, b.claim(), b.span().Start+atB); ok {
			l.examples = append(l.examples, example{evidence, row[4][0], 1, "sets", int(hash(name) % folds)})
		}
	}
}

// addSharedPairs adds the pairs that come with the corpora.
func (l *loader) addSharedPairs(ctx context.Context) {
	type row struct {
		A, B string
		AByB string `json:"a_by_b"`
		BByA string `json:"b_by_a"`
	}
	for _, r := range records[row](l, "labels/pairs.jsonl") {
		pair := l.loose(ctx, stages.Document{Language: "en", Text: r.A}, stages.Document{Language: "en", Text: r.B})
		l.add("pairs.jsonl", r.A, pair[0], pair[1], r.AByB+r.BByA, 1)
	}
}

// addScored takes the pairs of a similarity corpus from one score up as
// stating each other, and those up to another as not.
func (l *loader) addScored(ctx context.Context, corpus, languageA, languageB string, same, different float64) {
	for line := range strings.Lines(l.file("stages/similarity/" + corpus + ".tsv")) {
		row := strings.Split(strings.TrimSpace(line), "\t")
		score, err := strconv.ParseFloat(row[0], 64)
		if err != nil || different < score && score < same { // The header, or a doubtful pair.
			continue
		}
		grades := "SS"
		if score <= different {
			grades = "NN"
		}
		pair := l.loose(ctx, stages.Document{Language: languageA, Text: row[2]}, stages.Document{Language: languageB, Text: row[3]})
		l.add(strings.Split(corpus, ".")[0], row[3], pair[0], pair[1], grades, sideCount)
	}
}

// addTranslations sets sentences of NTREX against their translations, and
// against those of the sentence after next, which is on the same subject.
func (l *loader) addTranslations(ctx context.Context) {
	type article struct {
		Doc       string
		Sentences []string
	}
	english := map[string][]string{}
	for _, a := range records[article](l, "stages/parallel/en.jsonl") {
		english[a.Doc] = a.Sentences
	}
	for _, language := range []string{"ar", "cs", "el", "es", "fr", "he", "hi", "ro", "zh"} {
		for _, a := range records[article](l, "stages/parallel/"+language+".jsonl") {
			const first, other = 1, 3 // After the headline.
			if source := english[a.Doc]; len(source) > other && len(a.Sentences) == len(source) {
				s := l.loose(ctx, stages.Document{Language: "en", Text: source[first]}, stages.Document{Language: language, Text: a.Sentences[first]}, stages.Document{Language: language, Text: a.Sentences[other]})
				l.add("ntrex", a.Doc, s[0], s[1], "SS", sideCount)
				l.add("ntrex", a.Doc, s[0], s[2], "NN", sideCount)
			}
		}
	}
}
