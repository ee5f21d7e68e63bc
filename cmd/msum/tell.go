package main

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"msum.example/msum"
	"msum.example/msum/config"
	"msum.example/msum/stages"
)

// tell writes one line for the user. Names and plugin output may be part of
// it, so control codes are replaced.
func tell(w io.Writer, format string, arguments ...any) {
	fmt.Fprintln(w, "msum:", strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, fmt.Sprintf(format, arguments...)))
}

// tellSkipped names what was not read, and returns errReported if anything was lost.
func tellSkipped(w io.Writer, prefix string, skipped []msum.Skip) (err error) {
	for _, skip := range skipped {
		tell(w, "%sskipped %s: %s", prefix, skip.Name, skip.Reason)
		if skip.Failed {
			err = errReported
		}
	}
	return err
}

// tellTranslated marks the translations among a summary's sentences, which text output cannot.
func tellTranslated(w io.Writer, result *msum.Result) {
	var numbers []string
	for i, sentence := range result.Sentences {
		if sentence.Translated != nil {
			numbers = append(numbers, strconv.Itoa(i+1))
		}
	}
	if len(numbers) > 0 {
		tell(w, "machine-translated sentences: %s; --format json gives their originals", strings.Join(numbers, ", "))
	}
}

// offerTranslation names the flag that would let a summary quote its foreign articles.
func offerTranslation(w io.Writer, c *config.Config, result *msum.Result) {
	output := result.Set.OutputLanguage()
	if slices.ContainsFunc(result.Documents, func(d stages.Document) bool { return d.Language != output }) &&
		!slices.ContainsFunc(c.Prepare, func(step config.Step) bool { return step.ID == "translate" && !step.Skip }) {
		tell(w, "to have articles in other languages translated, add --translate apertium (see docs/translation.md)")
	}
}
