package claims

import (
	"context"
	"iter"
	"slices"
	"strings"
	"time"

	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/simplify"
	"msum.example/msum/stages"
)

const (
	// mostTellers of the known sentences nearest to one are compared with it.
	mostTellers = 3
	// toldShare is the least share of a sentence that a known one must have.
	toldShare = 0.3
	// A notice has at most longestNotice sentences.
	longestNotice = 6
)

// OriginalsField is that of a known summary which lists the sentences that
// its lines were cut from. Only those very sentences are known by it.
const OriginalsField = "msum.originals"

// Known compares the sentences of a set with what its request names as known.
type Known struct {
	own, known *Index
	// byText leads from a wording to the known sentences that have it.
	byText map[string][]int
}

// NewKnown needs what [New] does, and the known documents.
func NewKnown(ctx context.Context, set *stages.Set) (*Known, error) {
	known, err := OfDocuments(ctx, set.Request.Known)
	if err != nil {
		return nil, err
	}
	k := &Known{New(set), known, make(map[string][]int, len(known.set.Sentences))}
	for i := range known.set.Sentences {
		k.byText[known.text(i)] = append(k.byText[known.text(i)], i)
		if known.set.OpensDocument(i) {
			for original := range strings.Lines(known.documentOf(i).Fields[OriginalsField]) {
				original = strings.TrimSpace(original)
				k.byText[original] = append(k.byText[original], i)
			}
		}
	}
	return k, nil
}

func (x *Index) text(sentence int) string { return x.set.Text(x.set.Sentences[sentence].Span) }

// Tells reports whether a reader of the known documents would learn nothing from a sentence.
func (k *Known) Tells(sentence int) bool {
	if copies := k.byText[k.own.text(sentence)]; len(copies) > 0 {
		return slices.ContainsFunc(copies, func(other int) bool { return !k.isReissued(sentence, other, true) && !k.isOfAnother(sentence, other) })
	}
	return k.TellsLine(stages.Line{Sentence: sentence})
}

// TellsLine does the same for a line as it is printed.
func (k *Known) TellsLine(line stages.Line) bool {
	isCut := len(line.Spans) > 0
	for p := range k.tellers(k.own.Line(line)) {
		if p.isVerbatim() || p.verdict().Tells() || isCut && p.isWithin() || !isCut && p.b.isCopy() && k.isCutOf(p) {
			return true
		}
	}
	return false
}

// Staleness is the chance that the reader knows the main claim of a sentence
// that is not surely told. It is 0 for one that changes a known fact.
func (k *Known) Staleness(sentence int) (chance float32) {
	if k.byText[k.own.text(sentence)] != nil { // It was let through for its headline or its day.
		return 0
	}
	for p := range k.tellers(k.own.Sentence(sentence)) {
		if states := p.verdict().States; states > chance && !p.b.isCopy() && p.clashes() == 0 {
			chance = states
		}
	}
	return chance
}

// tellers yields a claim aligned with each of the known sentences that may tell it.
func (k *Known) tellers(a *Claim) iter.Seq[pair] {
	return func(yield func(pair) bool) {
		near := k.known.inLanguage(a, toldShare, k.known.asserts)
		for _, c := range near[:min(len(near), mostTellers)] {
			p := align(a, k.known.Sentence(c.sentence))
			if !k.isReissued(a.sentence, c.sentence, p.a.isCopy() && p.b.isCopy()) && !k.isOfAnother(a.sentence, c.sentence) && !yield(p) {
				return
			}
		}
	}
}

// isWithin reports whether b has all of a's words, days aside, and no guard parts them.
func (p pair) isWithin() bool {
	for i := range p.a.words {
		if p.a.likeness[i] < 1 && p.a.words[i].kind != day {
			return false
		}
	}
	return p.clashes() == 0
}

// isVerbatim reports whether two claims differ only in punctuation, capitals and stop words that change nothing.
func (p pair) isVerbatim() bool {
	return p.a.cues == p.b.cues && p.clashes() == 0 && !p.otherPerson() && slices.EqualFunc(p.a.words, p.b.words, func(x, y word) bool {
		return x.stem == y.stem && x.link == y.link && x.value == y.value
	})
}

// isCutOf reports whether b tells what a summary would print of a. Cuts that
// can hold news count only if b may be from a summary that was saved as plain text.
func (k *Known) isCutOf(p pair) bool {
	own, known := p.a.report, p.b.report
	printed := known.Date == "" && own.Date != "" && !known.Presplit && p.clashes()&^missingPart == 0
	whole, told := k.own.set.Sentences[p.a.sentence].Span, k.known.text(p.b.sentence)
	text, rest := k.own.set.Text(whole), whole
	var kept []stages.Span
	for _, cut := range simplify.Cuts(simplify.Sentence{Text: text, Language: own.Language}) {
		holdsNews := cut.Kind == simplify.Relative || cut.Kind == simplify.Aside || cut.Kind == simplify.Adjunct || cut.Kind == simplify.Clause
		if whole.Start+cut.Start >= rest.Start && (printed || !holdsNews) && !strings.Contains(told, text[cut.Start:cut.End]) {
			kept = append(kept, stages.Span{Document: whole.Document, Start: rest.Start, End: whole.Start + cut.Start})
			rest.Start = whole.Start + cut.End
		}
	}
	if len(kept) == 0 {
		return false
	}
	short := align(k.own.read(p.a.sentence, append(kept, rest)), p.b.Claim)
	return short.isWithin() || short.verdict().Tells()
}

// isReissued reports whether a sentence means a later day than a known one
// with its wording: it says "today", or "Monday" a week on, or it opens a
// notice that names no day. Another outlet's copy is no new issue.
func (k *Known) isReissued(sentence, other int, isCopy bool) bool {
	own, known := k.own.documentOf(sentence), k.known.documentOf(other)
	now, dated := own.Day()
	then, knownDated := known.Day()
	if !isCopy || !dated || !knownDated || !now.After(then) || isOtherOutlet(own, known) {
		return false
	}
	const week = 7 * 24 * time.Hour
	a, set := k.own.Sentence(sentence), k.own.set
	names := func(k kind) bool { return slices.ContainsFunc(a.words, func(w word) bool { return w.kind == k }) }
	switch {
	case a.cues&deictic != 0:
		return true
	case names(date):
		return false
	case names(day):
		return now.Sub(then) >= week
	}
	last := sentence + longestNotice
	return set.OpensDocument(sentence) && (last >= len(set.Sentences) || k.own.documentOf(last) != own)
}

// isOfAnother reports whether a sentence with no name, such as "Two people were killed", is
// on another event than a known one, since the known document has no name of its opening.
func (k *Known) isOfAnother(sentence, other int) bool {
	isName := func(w word) bool { return w.kind == name }
	hasName := func(x *Index, sentence int) bool { return slices.ContainsFunc(x.Sentence(sentence).words, isName) }
	opening := k.own.reportOf(sentence).from
	if hasName(k.own, sentence) || !hasName(k.own, opening) || !hasName(k.known, k.known.reportOf(other).from) {
		return false
	}
	known := k.known.documentOf(other)
	return !slices.ContainsFunc(k.own.Sentence(opening).words, func(w word) bool { return isName(w) && strings.Contains(known.Text, w.at.Text()) })
}

func isOtherOutlet(a, b *stages.Document) bool {
	return a.Source != "" && b.Source != "" && !strings.EqualFold(a.Source, b.Source)
}

// IsRetitled reports whether a sentence is known from articles of its own
// outlet, and only under other headlines.
func (k *Known) IsRetitled(sentence int) (retitled bool) {
	own := k.own.documentOf(sentence)
	for _, other := range k.byText[k.own.text(sentence)] {
		known := k.known.documentOf(other)
		if strings.EqualFold(known.Headline, own.Headline) {
			return false
		}
		retitled = retitled || own.Headline != "" && known.Headline != "" && !isOtherOutlet(own, known)
	}
	return retitled
}

// addsNews reports whether a has something that a reader of b would miss: a
// figure, a subject, a verb, a stretch of words, or in a near copy any word at all.
func (p pair) addsNews() bool {
	const longestGap, subject = 3, 2
	isCopy, gap, told := p.a.isCopy() && p.b.isCopy(), 0, 0
	for i := range p.a.words {
		w := &p.a.words[i]
		if !w.credit {
			told++
		}
		if gap++; w.credit || w.kind == day || p.a.named(i) {
			gap = 0
		}
		if gap > longestGap || gap > 0 && (w.isVerb() || told <= subject) || isCopy && !w.credit && w.kind != day && p.a.likeness[i] < synonym && (w.kind != name || gap > 0) {
			return true
		}
	}
	return p.a.lacks(amount) || p.otherPerson()
}

// otherPerson knows "She resigned" against "He resigned".
func (p pair) otherPerson() bool {
	x, y := p.a.index.words.First(p.a.sentence), p.b.index.words.First(p.b.sentence)
	return x.Is(lexicon.PersonPronoun) && y.Is(lexicon.PersonPronoun) && !strings.EqualFold(x.Text(), y.Text())
}
