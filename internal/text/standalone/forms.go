package standalone

import (
	"slices"
	"strings"

	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

// Forms returns the ways to print a sentence, of which none has a list's number.
// The first is the fullest: it lacks at most a connective or a bare weekday.
func (j *Judge) Forms(sentence int) []stages.Form {
	set := j.words.Set
	var forms []stages.Form
	if set.Forms != nil {
		forms = slices.Clone(set.Forms[sentence])
	}
	if len(forms) == 0 || !j.dropsPointer(sentence, forms[0]) {
		forms = slices.Insert(forms, 0, stages.Form{set.Sentences[sentence].Span})
	}
	if first := j.words.First(sentence); j.isListNumber(first) {
		for i, form := range forms {
			if start := first.Next().Span().Start - len(first.Next().Before()) + len(". "); start < form[0].End {
				forms[i] = slices.Clone(form)
				forms[i][0].Start = max(form[0].Start, start)
			}
		}
	}
	return forms
}

func (j *Judge) dropsPointer(sentence int, form stages.Form) bool {
	for word := j.words.First(sentence); word.Exists(); word = word.Next() {
		if word.Is(lexicon.Day|lexicon.Residue|lexicon.Opener) && !slices.ContainsFunc(form, func(kept stages.Span) bool {
			return kept.Start <= word.Span().Start && word.Span().Start < kept.End
		}) {
			return true
		}
	}
	return false
}

// isListNumber knows the "16" of "16. All prizes are taxed", but not of "16. Mai".
func (j *Judge) isListNumber(first lexicon.Word) bool {
	const mostDigits = 3
	next := first.Next()
	return first.Is(lexicon.Digits) && len(first.Text()) <= mostDigits && next.Exists() && strings.HasPrefix(next.Before(), ". ") &&
		(next.IsStop() || !j.inDate(next) && !first.Lexicon().Language.HasOrdinalStops())
}
