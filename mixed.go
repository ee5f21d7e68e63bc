package msum

import (
	"fmt"
	"slices"

	"msum.example/msum/config"
	"msum.example/msum/internal/perspectives"
	"msum.example/msum/stages"
)

// languageNotes tells of the articles that a summary could not quote, because
// they are in another language than any of its lines.
func (s *Summarizer) languageNotes(set *stages.Set, pipeline stages.Pipeline) (notes []string) {
	output := set.OutputLanguage()
	if wanted := set.Request.Language; wanted != "" && wanted != output {
		notes = append(notes, fmt.Sprintf("no document is in %s, so the summary is in %s", wanted, output))
	}
	quotable := []string{output}
	for _, line := range set.Summary {
		quotable = append(quotable, set.Documents[set.Sentences[line.Sentence].Document].Language)
	}
	var languages []string
	for i, replaced := range stages.Replaced(set.Documents) {
		if language := set.Documents[i].Language; !replaced && !slices.Contains(quotable, language) {
			languages = append(languages, language)
		}
	}
	if len(languages) == 0 {
		return notes
	}
	count, fate, them := fmt.Sprintf("%d articles", len(languages)), "could not be used", "them"
	if len(languages) == 1 {
		count, them = "1 article", "it"
	}
	if pipeline.Has(stages.LayerMatches) {
		fate = "could only serve as evidence"
	}
	slices.Sort(languages)
	note := fmt.Sprintf("%s in %s %s, since the summary is in %s", count, perspectives.List(slices.Compact(languages), "and"), fate, output)
	if !slices.ContainsFunc(set.Documents, func(d stages.Document) bool { return d.Translates != nil }) &&
		!slices.ContainsFunc(s.config.Prepare, func(step config.Step) bool { return step.ID == "translate" && !step.Skip }) {
		note += fmt.Sprintf("; to have %s translated, add --translate apertium (see docs/translation.md)", them)
	}
	return append(notes, note)
}
