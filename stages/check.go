package stages

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
)

// Each check here may rely on the layers that come before its own in layerKinds.

var errMissing = errors.New("it is missing")

func checkDocuments(s *Set) error {
	return checkEach("document", s.Documents, func(i int, d Document) error {
		if _, ok := d.Instant(); !ok && d.Date != "" {
			return fmt.Errorf("its date %q is neither a day nor an RFC 3339 time", d.Date)
		}
		if d.Origin != "" && d.Origin != English && d.Origin != MT && d.Origin != Foreign {
			return fmt.Errorf("its origin %q is not english, mt or foreign", d.Origin)
		}
		if d.Translates == nil {
			return nil
		}
		if err := checkPositions("earlier document", i, *d.Translates); err != nil {
			return err
		}
		return checkEach("alignment", d.Aligned, func(k int, a Alignment) error {
			if !isRange(s.Documents[*d.Translates].Text, a.Start, a.End) || k > 0 && (a.At < d.Aligned[k-1].At || a.Start < d.Aligned[k-1].Start) {
				return errors.New("it is out of order, or not whole characters of the original")
			}
			return nil
		})
	})
}

func checkSentences(s *Set) error {
	var last Span
	return checkEach("sentence", s.Sentences, func(_ int, sentence Sentence) error {
		if sentence.Document < last.Document || sentence.Document == last.Document && sentence.Start < last.End {
			return errors.New("it starts before the end of the one before it")
		}
		last = sentence.Span
		return checkSpan(s, sentence.Span)
	})
}

func checkEligible(s *Set) error {
	return checkCount("entries", len(s.Eligible), "sentences", len(s.Sentences))
}

func checkWords(s *Set) error {
	w := s.Words
	if w == nil {
		return errMissing
	}
	if len(w.First) != len(s.Sentences)+1 || w.First[0] != 0 || int(w.First[len(s.Sentences)]) != len(w.Start) || len(w.Start) != len(w.End) {
		return errors.New("first must hold 0, then the number of words up to the end of each sentence")
	}
	return checkEach("sentence", s.Sentences, func(i int, sentence Sentence) error {
		if w.First[i] > w.First[i+1] || int(w.First[i+1]) > len(w.Start) {
			return errors.New("first does not rise")
		}
		text, at := s.Documents[sentence.Document].Text[:sentence.End], int32(sentence.Start)
		for word := w.First[i]; word < w.First[i+1]; word++ {
			if w.Start[word] < at || !isRange(text, int(w.Start[word]), int(w.End[word])) {
				return fmt.Errorf("word %d is out of order or outside it", word)
			}
			at = w.Start[word] // Character bigrams overlap.
		}
		return nil
	})
}

func checkTerms(s *Set) error {
	t := s.Terms
	if t == nil {
		return errMissing
	}
	if !slices.Equal(t.First, s.Words.First) {
		return errors.New("first differs from that of words")
	}
	return cmp.Or(
		checkCount("ids", len(t.IDs), "words", len(s.Words.Start)),
		checkCount("stop marks", len(t.Stop), "stems", len(t.Stems)),
		checkCount("rarities", len(t.Rarity), "stems", len(t.Stems)),
		checkPositions("term", len(t.Stems), t.IDs...),
		checkFinite(t.Rarity, 0, 1))
}

func checkTags(s *Set) error {
	if s.Tags == nil {
		return errMissing
	}
	return cmp.Or(
		checkCount("ids", len(s.Tags.IDs), "words", len(s.Words.Start)),
		checkPositions("tag", len(s.Tags.Names), s.Tags.IDs...))
}

func checkNames(s *Set) error {
	return checkEach("name", s.Names, func(_ int, n Name) error { return checkWithin(s, n.Sentence, n.Start, n.End) })
}

func checkForms(s *Set) error {
	if err := checkCount("lists", len(s.Forms), "sentences", len(s.Sentences)); err != nil {
		return err
	}
	return checkEach("sentence", s.Forms, func(i int, forms []Form) error {
		return checkEach("form", forms, func(_ int, form Form) error {
			if len(form) == 0 {
				return errors.New("it is empty")
			}
			at := 0
			return checkEach("span", form, func(_ int, span Span) error {
				if span.Document != s.Sentences[i].Document || span.Start < at {
					return errors.New("it is out of order or in another document")
				}
				at = span.End
				return checkWithin(s, i, span.Start, span.End)
			})
		})
	})
}

func checkDates(s *Set) error {
	return checkEach("date", s.Dates, func(i int, d Date) error {
		if d.From > d.To || i > 0 && d.Sentence < s.Dates[i-1].Sentence {
			return errors.New("it ends before it starts, or is out of sentence order")
		}
		return cmp.Or(checkWithin(s, d.Sentence, d.Start, d.End), checkDays(d.From, d.To))
	})
}

func checkVectors(s *Set) error {
	v := s.Vectors
	if v == nil {
		return errMissing
	}
	if v.Dimensions < 1 || len(v.Values)%v.Dimensions != 0 {
		return fmt.Errorf("its %d values are not vectors of %d dimensions", len(v.Values), v.Dimensions)
	}
	if err := checkCount("vectors", len(v.Values)/v.Dimensions, "sentences", len(s.Sentences)); err != nil {
		return err
	}
	return checkEach("sentence", s.Sentences, func(i int, _ Sentence) error {
		const slack = 0.02 // Enough for an encoder that works in 16 bits.
		var squares float64
		for _, x := range v.Of(i) {
			squares += float64(x) * float64(x)
		}
		if length := math.Sqrt(squares); length != 0 && math.Abs(length-1) > slack || math.IsNaN(length) {
			return fmt.Errorf("its vector has length %.3g; scale it to 1", length)
		}
		return nil
	})
}

func checkSources(s *Set) error {
	return cmp.Or(
		checkCount("entries", len(s.Sources), "documents", len(s.Documents)),
		checkPositions("document", len(s.Documents), s.Sources...))
}

func checkGroups(s *Set) error {
	return checkEach("group", s.Groups, func(_ int, g Group) error {
		if len(g.Documents) == 0 {
			return errors.New("it has no documents")
		}
		if g.From != "" || g.To != "" {
			if err := checkDays(g.From, g.To); err != nil {
				return err
			}
		}
		return cmp.Or(
			checkPositions("document", len(s.Documents), g.Documents...),
			checkPositions("sentence", len(s.Sentences), g.Sentences...))
	})
}

func checkGraph(s *Set, g *Graph) error {
	if g == nil {
		return errMissing
	}
	if len(g.A) != len(g.B) || len(g.A) != len(g.Weight) {
		return errors.New("a, b and weight differ in length")
	}
	for e := range g.A {
		if g.A[e] < 0 || g.A[e] >= g.B[e] || int(g.B[e]) >= len(s.Sentences) {
			return fmt.Errorf("edge %d joins %d to %d, and must join a sentence to a later one", e, g.A[e], g.B[e])
		}
	}
	return checkSimilarities(g.Weight...)
}

func checkConcepts(s *Set) error {
	c, terms := s.Concepts, len(s.Terms.Stems)
	if c == nil {
		return errMissing
	}
	if len(c.Left) != len(c.Right) || len(c.Left) != len(c.Weight) {
		return errors.New("left, right and weight differ in length")
	}
	return cmp.Or(
		checkCount("weights", len(c.Terms), "terms", terms),
		checkPositions("term", terms, c.Left...), checkPositions("term", terms, c.Right...),
		checkFinite(c.Terms, 0, math.MaxFloat32), checkFinite(c.Weight, 0, math.MaxFloat32))
}

func checkKeywords(s *Set) error { return checkPositions("term", len(s.Terms.Stems), s.Keywords...) }

func checkGrades(s *Set) error {
	if s.Grades == nil {
		return errMissing
	}
	seen := make([]bool, len(s.Sentences))
	return cmp.Or(checkGraph(s, &s.Grades.Repeats), checkEach("line", s.Grades.Lines, func(_ int, g Grade) error {
		return cmp.Or(checkOnce("sentence", seen, g.Sentence), checkFinite([]float32{g.Lead, g.Worth, g.Following}, 0, 1))
	}))
}

func checkClusters(s *Set) error {
	seen := make([]bool, len(s.Sentences))
	return checkEach("cluster", s.Clusters, func(_ int, c Cluster) error {
		n := len(c.Sentences)
		if n == 0 {
			return errors.New("it is empty")
		}
		return cmp.Or(checkOnce("sentence", seen, c.Sentences...),
			checkCount("scores", len(c.Scores), "pairs", n*(n-1)/2), checkSimilarities(c.Scores...), checkSimilarities(c.Threshold))
	})
}

func checkRanks(s *Set) error {
	return cmp.Or(
		checkCount("scores", len(s.Ranks), "sentences", len(s.Sentences)),
		checkFinite(s.Ranks, -math.MaxFloat64, math.MaxFloat64))
}

func checkOrder(s *Set) error {
	return checkOnce("cluster", make([]bool, len(s.Clusters)), s.Order...)
}

func checkLines(s *Set, lines []Line) error {
	seen := make([]bool, len(s.Sentences))
	return checkEach("line", lines, func(_ int, line Line) error {
		if p := line.Partition; p != "" && p != OnlyEnglish && p != OnlyOther && p != Both {
			return fmt.Errorf("its partition %q is not english, mt or both", p)
		}
		if line.Date != "" {
			if err := checkDays(line.Date); err != nil {
				return err
			}
		}
		return cmp.Or(
			checkOnce("sentence", seen, line.Sentence),
			checkPositions("sentence", len(s.Sentences), line.Agree...),
			checkEach("span", line.Spans, func(_ int, span Span) error { return checkSpan(s, span) }),
			checkEach("figure", line.Differ, func(_ int, f Figure) error {
				if err := checkWithin(s, f.Sentence, f.Start, f.End); err != nil || f.Disputes == (Span{}) {
					return err
				}
				return checkSpan(s, f.Disputes)
			}))
	})
}

func checkSummary(s *Set) error {
	if err := checkLines(s, s.Summary); err != nil {
		return err
	}
	limit := s.Request.Limit
	length := -limit.Gap()
	for _, line := range s.Summary {
		length += limit.Gap() + limit.Measure(s.Spell(line))
	}
	if length > limit.Size {
		return fmt.Errorf("it has %d %s, and the limit is %d", length, limit.Unit, limit.Size)
	}
	return nil
}

func checkReasons(s *Set) error {
	if len(s.Reasons) == 0 {
		return nil
	}
	return checkCount("entries", len(s.Reasons), "sentences", len(s.Sentences))
}
