package main

import (
	"context"
	_ "embed"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"msum.example/msum/internal/read"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/internal/text/notice"
	"msum.example/msum/stages"
	"msum.example/msum/stages/text"
)

// Scraped articles have few robot checks and offers, and little news about
// such things, so these sentences were written to go with them.
var (
	//go:embed notices.txt
	writtenNotices string
	//go:embed news.txt
	writtenNews string
)

// labels has a model's verdict on sentences that are hard to call, each by its hash.
//
//go:embed labels.txt
var labels string

func readLabels() map[uint64]string {
	verdicts := map[uint64]string{}
	for line := range strings.Lines(labels) {
		key, verdict, _ := strings.Cut(strings.TrimSpace(line), " ")
		h, _ := strconv.ParseUint(key, 16, 64) // A broken line labels nothing.
		verdicts[h] = verdict
	}
	return verdicts
}

// A corpus is the scraped articles, and then the written notices and the written news.
type corpus struct {
	*stages.Set
	words *lexicon.Words
}

func load(ctx context.Context, folders ...string) (*corpus, error) {
	found, err := read.Paths(ctx, folders, read.Options{})
	if err != nil {
		return nil, err
	}
	set := stages.Set{}
	set.Documents = found.Documents
	for _, written := range [...]string{writtenNotices, writtenNews} {
		set.Documents = append(set.Documents, stages.Document{Language: "en", Text: strings.TrimSpace(written), Presplit: true})
	}
	var steps []stages.Step
	for _, stage := range text.Stages() {
		if name := stage.Spec().Name; name == "language" || name == "segment" {
			steps = append(steps, stages.Step{Stage: stage})
		}
	}
	pipeline, err := stages.Pipeline{}.Then(steps...)
	if err == nil {
		set, err = pipeline.Run(ctx, set)
	}
	return &corpus{&set, lexicon.NewWords(&set)}, err
}

// An example is a sentence. A written one has no outlet.
type example struct {
	features []notice.Feature
	label    int
	outlet   string
	labelled bool
}

const (
	// A run of so many words is stock if one outlet has most of its uses, in so many months.
	runWords, fewestMonths, ownShare = 4, 3, 0.75
	// mostAlike keeps one outlet's thousand captions from outweighing all else.
	mostAlike = 3
	// A longer sentence with stock in it is news with a hover card run in.
	longestStock = 25
	// edge is how many sentences at either end of an article may be unrepeated notices.
	edge = 4
)

// examples takes a sentence without a label for a notice if most of it is an outlet's stock,
// and for news if none of it is and it stands well within its article.
func (c *corpus) examples() (examples []example) {
	tokens := make([]notice.Token, len(c.Terms.Stems))
	for term := range tokens {
		tokens[term] = notice.FirstStem + notice.Token(term)
	}
	stock, alike := c.stockRuns(), map[uint64]int{}
	verdicts, used := readLabels(), map[uint64]bool{}
	for i, sentence := range c.Sentences {
		e := example{outlet: c.Documents[sentence.Document].Source}
		runs, stocked, first := c.runs(i), 0, uint64(0)
		for _, run := range runs {
			if stock[run] {
				stocked, first = stocked+1, max(first, run)
			}
		}
		within := i >= edge/2 && i+edge < len(c.Sentences) && c.Sentences[i-edge/2].Document == c.Sentences[i+edge].Document
		key := hash(c.Text(sentence.Span))
		switch written := sentence.Document - (len(c.Documents) - 2); {
		case written >= 0:
			e.label = 1 - written
		case !c.Eligible[i] || used[key] || verdicts[key] == "unsure" || c.Documents[sentence.Document].Source == "":
			continue
		case verdicts[key] != "":
			if e.labelled, used[key] = true, true; verdicts[key] == "notice" {
				e.label = 1
			}
		case 2*stocked > len(runs) && len(runs) < longestStock && c.words.Of(i)&(lexicon.Quoted|lexicon.Reporting) == 0:
			if e.label, alike[first] = 1, alike[first]+1; alike[first] > mostAlike {
				continue
			}
		case stocked > 0 || !within || len(runs) == 0:
			continue
		}
		if e.outlet == "" {
			e.features = notice.AppendFeatures(nil, c.words, i, c.withoutNames(i, tokens))
		} else {
			e.features = notice.AppendFeatures(nil, c.words, i, tokens)
		}
		examples = append(examples, e)
	}
	return examples
}

// withoutNames returns the tokens without those of a sentence's names, which in a written one are made up.
func (c *corpus) withoutNames(sentence int, tokens []notice.Token) []notice.Token {
	tokens = slices.Clone(tokens)
	for word := c.words.First(sentence).Next(); word.Exists(); word = word.Next() {
		if rest := word.Text()[1:]; word.IsCapital() && rest == strings.ToLower(rest) && !word.IsStop() {
			tokens[word.Term()] = 0
		}
	}
	return tokens
}

// stockRuns returns the runs of words that an outlet repeats month after month, and others seldom use.
func (c *corpus) stockRuns() map[uint64]bool {
	counts := map[uint64]int32{}
	for i := range c.Sentences {
		for _, run := range c.runs(i) {
			counts[run]++
		}
	}
	type use struct {
		run    uint64
		outlet string
	}
	uses, months := map[use]int32{}, map[use]map[string]bool{}
	stock := map[uint64]bool{}
	for i, sentence := range c.Sentences {
		d := &c.Documents[sentence.Document]
		for _, run := range c.runs(i) {
			if counts[run] < fewestMonths || d.Date == "" {
				continue
			}
			u := use{run, d.Source}
			if uses[u]++; months[u] == nil {
				months[u] = map[string]bool{}
			}
			if months[u][d.Date[:len("2006-01")]] = true; len(months[u]) >= fewestMonths && float64(uses[u]) >= ownShare*float64(counts[run]) {
				stock[run] = true
			}
		}
	}
	return stock
}

// runs returns a hash of each run of words in a sentence.
func (c *corpus) runs(sentence int) (runs []uint64) {
	terms := c.Terms.Of(sentence)
	for at := 0; at+runWords <= len(terms); at++ {
		var h uint64
		for _, term := range terms[at : at+runWords] {
			h = (h + uint64(term) + 1) * 0x9e3779b97f4a7c15
		}
		runs = append(runs, h)
	}
	return runs
}

func hash(s string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(s))
	return h.Sum64() >> 16
}
