package simplify

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/stages"
)

// Keep returns what is left of a sentence's text after some of its cuts, in
// order, with the commas that it still needs. [Spell] prints it.
func Keep(text string, cuts []Cut) []Range {
	cuts = slices.SortedFunc(slices.Values(cuts), byPosition)
	const usual = 16
	gone := make([]Range, 0, usual)
	for i := 0; i < len(cuts); {
		run := cuts[i]
		for i++; i < len(cuts); i++ {
			next := cuts[i]
			if next.End <= run.End {
				continue
			}
			if !run.setOff || !next.setOff || strings.Trim(text[run.End:max(run.End, next.Start)], ", ") != "" {
				break
			}
			run.End, run.opensLater, run.second = next.End, next.opensLater, next.second
		}
		if run.setOff {
			gone = appendWithCommas(gone, text, run)
		} else {
			gone = append(gone, run.Range, run.second)
		}
	}
	slices.SortFunc(gone, func(a, b Range) int { return a.Start - b.Start })
	return complementOf(text, gone)
}

// appendWithCommas adds a run of cuts with the comma before it, and the one
// after it unless a neighbour needs that.
func appendWithCommas(gone []Range, text string, run Cut) []Range {
	before := strings.TrimRightFunc(text[:run.Start], unicode.IsSpace)
	_, size := utf8.DecodeLastRuneInString(before)
	run.Start = len(before) - size
	after := strings.TrimLeftFunc(text[run.End:], unicode.IsSpace)
	if r, size := utf8.DecodeRuneInString(after); (r == ',' || r == '،') && !run.closesEarlier && !run.opensLater {
		run.End = len(text) - len(after) + size
	}
	return append(gone, run.Range, run.second)
}

func complementOf(text string, gone []Range) []Range {
	kept := make([]Range, 0, len(gone)/2+1)
	keep := func(r Range) {
		if len(kept) == 0 { // The comma that followed an opening.
			r.Start = r.End - len(strings.TrimLeft(text[r.Start:r.End], ", "))
		}
		r = Range(lang.Range(r).Trimmed(text))
		// "Acme Inc." needs no second full stop.
		if len(kept) > 0 && text[r.Start:r.End] == "." && text[kept[len(kept)-1].End-1] == '.' {
			return
		}
		if r.Start < r.End {
			kept = append(kept, r)
		}
	}
	at := 0
	for _, r := range gone {
		if r.Start < r.End {
			keep(Range{at, max(at, r.Start)})
			at = max(at, r.End)
		}
	}
	keep(Range{at, len(text)})
	return kept
}

// Spell returns the kept ranges of a sentence's text as a summary prints them:
// spaced as the source is, and with a capital if the opening is gone.
func Spell(text string, kept []Range) string {
	layers := stages.Layers{Documents: []stages.Document{{Text: text}}, Sentences: []stages.Sentence{{Span: stages.Span{End: len(text)}}}}
	spans := make([]stages.Span, len(kept))
	for i, r := range kept {
		spans[i] = stages.Span{Start: r.Start, End: r.End}
	}
	return layers.Spell(stages.Line{Spans: spans})
}
