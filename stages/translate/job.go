package translate

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"msum.example/msum/internal/base/oneline"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/stages"
)

// A job is the translation of one document.
type job struct {
	original int
	pair
	// sentences are those of the original's text, in order.
	sentences []lang.Range
	// texts are what the translator gets: the headline and the sentences,
	// where they have a letter.
	texts []string
	// settings are those of the translator that shape the translations.
	settings string

	translations []string
	err          error
}

// jobsOf returns a job for each document that is in another language, is no
// translation of another, and has none.
func jobsOf(documents []stages.Document, language string) []*job {
	var jobs []*job
	for i, replaced := range stages.Replaced(documents) {
		d := &documents[i]
		if replaced || d.Translates != nil || d.Language == language {
			continue
		}
		j := &job{original: i, pair: pair{d.Language, language}}
		j.add(d.Headline)
		for _, sentence := range lang.Split(nil, d, i) {
			j.sentences = append(j.sentences, lang.Range{Start: sentence.Start, End: sentence.End})
			j.add(d.Text[sentence.Start:sentence.End])
		}
		if len(j.texts) > 0 {
			jobs = append(jobs, j)
		}
	}
	return jobs
}

func (j *job) add(text string) {
	if hasLetter(text) {
		j.texts = append(j.texts, oneline.Of(text))
	}
}

// question names the job in the cache.
func (j *job) question() string { return fmt.Sprintf("%q %q %q", j.settings, j.pair, j.texts) }

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// document returns the translation of d, with the same lines and fields.
func (j *job) document(d stages.Document) stages.Document {
	left := j.translations
	next := func(text string) string {
		if hasLetter(text) {
			text, left = left[0], left[1:]
		}
		return text
	}
	t := d
	t.Name, t.Language, t.Origin, t.Translates = d.Name+" ["+j.to+"]", j.to, stages.MT, new(j.original)
	t.Headline, t.Headings, t.Fault = next(d.Headline), nil, ""
	headings := slices.Sorted(slices.Values(d.Headings))
	var text strings.Builder
	at := 0
	for i, sentence := range j.sentences {
		gap := d.Text[at:sentence.Start]
		if breaks := strings.Count(gap, "\n"); breaks > 0 || i == 0 {
			text.WriteString(strings.Repeat("\n", breaks))
			if _, ok := slices.BinarySearch(headings, at+strings.LastIndexByte(gap, '\n')+1); ok {
				t.Headings = append(t.Headings, text.Len())
			}
		} else {
			text.WriteByte(' ')
		}
		t.Aligned = append(t.Aligned, stages.Alignment{At: text.Len(), Start: sentence.Start, End: sentence.End})
		text.WriteString(next(d.Text[sentence.Start:sentence.End]))
		at = sentence.End
	}
	t.Text = text.String()
	return t
}
