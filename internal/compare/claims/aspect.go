package claims

import (
	"slices"

	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/text/lexicon"
)

// An aspect says how far a claim tells of what is over, and how far of what is
// still open. Credits such as "police said" have no part in it.
type aspect struct {
	cues cue
	// progressive knows "is burning".
	progressive bool
	turn
}

func (c *Claim) aspectOf() *aspect {
	if c.aspect == nil {
		c.aspect = &aspect{}
		for i := range c.words {
			if w := &c.words[i]; !w.credit {
				c.aspect.take(w)
			}
		}
	}
	return c.aspect
}

func (a *aspect) take(w *word) {
	a.cues |= w.cues | w.linkCues | w.clauseMood
	a.progressive = a.progressive || w.cues&gerund != 0 && w.linkCues&present != 0
	if w.kind == plain {
		t := w.turnOf()
		if w.isPending() {
			t.closes = 0
		}
		a.add(t)
	}
}

// isPending knows the verb of "will vote", "has not voted", "is to vote" and "is voting".
func (w *word) isPending() bool {
	return w.mood != 0 || w.linkCues&infinitive != 0 || w.cues&gerund != 0 && w.linkCues&finite != 0
}

// isDone knows the verb of "voted" and "has been found", but not of "is closed".
func (w *word) isDone() bool {
	return w.kind == plain && w.cues&past != 0 && w.linkCues&present == 0 && !w.isPending()
}

// isPast reports whether the main verb tells of what is over.
func (c *Claim) isPast() bool { return c.words[c.verb].isDone() }

// isOpen reports whether a claim tells of anything that time can change.
// A word such as "trial" shows that only in a language whose past tenses are listed.
func (c *Claim) isOpen() bool {
	if len(c.words) == 0 {
		return false
	}
	a, hasTense := c.aspectOf(), c.words[0].at.Lexicon().Has(lexicon.PastEnding|lexicon.Verb)
	return a.cues&(planned|hedged|ongoing|present) != 0 || a.cues&(denied|perfect) == denied|perfect || a.opens != 0 && hasTense && !c.isPast()
}

// TellsPresent reports whether a claim's main point is how things stand or what is planned, as of its report.
func (c *Claim) TellsPresent() bool {
	if len(c.words) == 0 {
		return false
	}
	a := c.aspectOf()
	return a.cues&(denied|perfect) == denied|perfect || a.cues&(planned|ongoing|present) != 0 && !c.isPast()
}

// TellsOutcome reports whether a claim settles, denies or corrects something. A mere toll does not.
func (c *Claim) TellsOutcome() bool {
	a := c.aspectOf()
	hasToll := slices.ContainsFunc(c.figures, func(f figure) bool { return f.toll&growing != 0 })
	return a.closes != 0 && !hasToll || a.cues&denied != 0 || c.index.has(c.sentence, lexicon.Revision|lexicon.Falsehood)
}

func (c *Claim) appendAspect(features []float32) []float32 {
	const usualWords = 20
	a, verb := c.aspectOf(), &c.words[c.verb]
	for _, found := range [...]cue{planned, hedged, ongoing, present} {
		features = append(features, num.Flag(a.cues&found != 0))
	}
	return append(features,
		num.Flag(verb.clauseMood&planned != 0), num.Flag(a.progressive), num.Flag(c.isPast()), num.Flag(a.opens != 0), num.Flag(a.closes != 0),
		num.Flag(verb.at.Is(lexicon.Quoted)), num.Flag(c.cues&deictic != 0 || c.index.has(c.sentence, lexicon.Day)), float32(len(c.words))/usualWords)
}
