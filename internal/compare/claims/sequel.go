package claims

import (
	"cmp"
	"slices"

	"msum.example/msum/internal/base/logistic"
	"msum.example/msum/internal/base/num"
)

const (
	// The sequels of a claim are the mostNearSequels later sentences that have
	// sequelShare of it, and the openings of the mostLateReports latest reports.
	mostNearSequels, sequelShare, mostLateReports = 3, 0.15, 3
)

// The chances from which a claim may give way to its sequel.
const (
	// MaybeOutdated is for where a sound line that is lost costs less than a stale one that is printed.
	MaybeOutdated  = 0.3
	LikelyOutdated = 0.6
)

// A Sequel is a later sentence that may tell what came of a plan or a state.
type Sequel struct {
	Sentence int
	Features []float32
	pair     pair
}

// Outdating returns a sequel that has at least some chance of putting a claim out of date: the
// likeliest of the latest report that has one, since a summary may print it instead.
func (m *Model) Outdating(sequels []Sequel, least float32) (sentence int, ok bool) {
	var best float32
	var latest *report
	for _, s := range sequels {
		chance, r := logistic.Chance(m.Outdates, s.Features), s.pair.b.report
		if s.pair.ends() {
			chance = max(chance, LikelyOutdated)
		}
		isBetter := !ok || cmp.Or(r.compare(latest), cmp.Compare(chance, best)) > 0
		if chance >= least && isBetter && m.mayOutdate(align(s.pair.a.Claim, s.pair.b.Claim)) {
			sentence, ok, best, latest = s.Sentence, true, chance, r
		}
	}
	return sentence, ok
}

// ends knows "The airport is shut" and "The airport has reopened": b closes the
// very state that a is in, and has all of a's subject.
func (p pair) ends() (subject bool) {
	a := p.a.aspectOf()
	if a.cues&(present|ongoing) == 0 {
		return false
	}
	for i := range p.a.words {
		switch w := &p.a.words[i]; {
		case w.kind == plain && w.turnOf().opens != 0:
			return subject && w.turnOf().opens&^a.closes&p.b.aspectOf().closes != 0
		case w.kind > name || w.cues&(present|ongoing) != 0:
		case p.a.likeness[i] < 1:
			return false
		default:
			subject = true
		}
	}
	return false
}

// mayOutdate rules out a sequel that is only somebody's claim, is about someone else, or states the claim again.
func (m *Model) mayOutdate(p pair) bool {
	return p.b.index.asserts(p.b.sentence) && p.matterClashes()&(otherName|otherEvent) == 0 && !m.Verdict(p.weigh()).Supports()
}

// Sequels returns those of a claim. One that tells only what is over has none.
func (x *Index) Sequels(a *Claim) (sequels []Sequel) {
	if !a.isOpen() {
		return nil
	}
	for _, sentence := range x.later(a) {
		if p := alignStems(a, x.Sentence(sentence)); p.areTied() {
			sequels = append(sequels, Sequel{sentence, p.sequelFeatures(), p})
		}
	}
	return sequels
}

// areTied reports whether two claims share a word, and a name if both have any.
func (p pair) areTied() (shared bool) {
	for i := range p.a.words {
		if p.a.found(i) && p.a.words[i].kind == name {
			return true
		}
		shared = shared || p.a.found(i) && p.a.words[i].kind != day
	}
	return shared && (!p.a.lacks(name) || !p.b.lacks(name))
}

// later looks beyond the sentences that share a claim's words, since an outcome is often told in new ones.
func (x *Index) later(a *Claim) (sentences []int) {
	near := x.inLanguage(a, sequelShare, x.after(a))
	for _, c := range near[:min(len(near), mostNearSequels)] {
		sentences = append(sentences, c.sentence)
	}
	for _, r := range x.latest() {
		if !a.report.precedes(r) {
			continue
		}
		for i, told := r.from, 0; i < r.to && told < lede; i++ {
			if x.set.Sentences[i].Heading {
				continue
			}
			if told++; !slices.Contains(sentences, i) {
				sentences = append(sentences, i)
			}
		}
	}
	return sentences
}

// latest returns the last few reports.
func (x *Index) latest() []*report {
	if x.late == nil {
		for i := range x.reports {
			x.late = append(x.late, &x.reports[i])
		}
		slices.SortStableFunc(x.late, func(p, q *report) int { return cmp.Compare(q.time, p.time) })
	}
	return x.late[:min(len(x.late), mostLateReports)]
}

// sequelFeatures returns the evidence on whether b puts a out of date.
func (p pair) sequelFeatures() []float32 {
	const soon = 4.0 / 24 // Within a few hours, little has had time to change.
	var whole, deed, names share
	var done, named, sameDay float32
	for i := range p.a.words {
		w, partner, likeness := &p.a.words[i], &p.b.words[p.a.partner[i]], p.a.likeness[i]
		whole.add(w.weight, likeness)
		deed.add(w.weight*num.Flag(p.a.inDeed(i)), likeness)
		switch {
		case w.kind == name:
			names.add(w.weight, num.Flag(p.a.named(i)))
			named = max(named, likeness)
		case w.kind == day:
			sameDay = max(sameDay, num.Flag(likeness == 1))
		case w.kind == plain && !w.credit && w.isPending():
			done = max(done, likeness*num.Flag(partner.isDone()))
		}
	}
	a, b := p.a.aspectOf(), p.b.aspectOf()
	isNow := num.Flag(!p.a.isPast())
	closed := isNow * num.Flag(a.opens&^a.closes&b.closes != 0)
	features := []float32{
		1, num.Root(whole.found), deed.value(), num.Root(names.missed()), named, sameDay * num.Flag(a.cues&planned != 0),
		done, done * isNow * whole.value(), closed, closed * named * names.value(),
		1 / float32(1+p.b.sentence-p.b.report.from), num.Flag(p.b.report.time-p.a.report.time < soon),
	}
	return p.b.appendAspect(p.a.appendAspect(features))
}
