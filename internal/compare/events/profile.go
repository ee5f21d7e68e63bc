package events

import (
	"math"
	"slices"

	"msum.example/msum/internal/base/sparse"
	"msum.example/msum/internal/compare/meaning"
	"msum.example/msum/internal/text/lang"
)

const (
	// The opening is the headline and the first openingWords of the body, which
	// is read up to mostWords. Later words add background that like events share.
	openingWords, mostWords = 50, 600
	// So many characters of the body give its sense, and its gist.
	senseLength, gistLength = 300, 1500
	// In the body's vector, a word of the headline counts headlineWeight times.
	// The body's first counts leadWeight times extra, and that halves by word leadWords.
	headlineWeight, leadWeight, leadWords = 4, 2, 40
	// bodyTerms describe a body, and keywords are aligned across languages. More cost time.
	bodyTerms, keywords = 120, 14
)

// A profile describes an article. Its vectors are empty or have length 1.
type profile struct {
	body, opening, headline sparse.Vector
	// names are those of the body. subjects and figures are the names and figures of the opening.
	names, subjects, figures sparse.Vector
	// The wordings are what is left of the body, the opening and the headline without those.
	bodyWording, wording, headlineWording sparse.Vector
	// keys and keywords are the body's heaviest terms.
	keys, keywords sparse.Vector
	// slots are those of the headline and the first sentence.
	slots []slot
	// sense is the meaning of the opening, and gist that of the body.
	sense, gist []float32

	language, script, outlet string
	words                    int
	// day counts from 1970, and is NaN for an undated article.
	day float64
}

// A counter tallies the content terms of one text after another.
type counter struct {
	terms []term
	// tally is by term, and all 0 between texts.
	tally []float32
	used  []int32
}

func (c *counter) add(ids []int32, weight float32) {
	for _, id := range ids {
		if c.terms[id].rarity == 0 {
			continue
		}
		if c.tally[id] == 0 {
			c.used = append(c.used, id)
		}
		c.tally[id] += weight
	}
}

// take returns the square root of each tally times its rarity to the power 1.5, and starts afresh.
func (c *counter) take() sparse.Vector {
	slices.Sort(c.used)
	v := make(sparse.Vector, len(c.used))
	for i, id := range c.used {
		rarity := c.terms[id].rarity
		v[i], c.tally[id] = sparse.Entry{Term: id, Weight: root(c.tally[id]*rarity) * rarity}, 0
	}
	c.used = c.used[:0]
	return v.Top(bodyTerms).Unit()
}

func (c *counter) profileOf(t *text) profile {
	p := profile{language: t.document.Language, outlet: t.document.Outlet(), day: math.NaN()}
	if instant, dated := t.document.Instant(); dated {
		p.day = float64(instant.Unix()) / (24 * 60 * 60)
	}
	c.add(t.headline, headlineWeight)
	var lead []int32
	for _, ids := range t.sentences {
		for part := range slices.Chunk(ids, leadWords) {
			c.add(part, 1+leadWeight*leadWords/float32(leadWords+p.words))
			p.words += len(part)
		}
		lead = append(lead, ids[:min(len(ids), openingWords-len(lead))]...)
	}
	p.body, p.words = c.take(), min(p.words, mostWords)+len(t.headline)
	c.add(t.headline, 2)
	c.add(lead, 1)
	p.opening = c.take()
	if c.add(t.headline, 1); len(c.used) == 0 {
		c.add(lead[:min(len(lead), openingWords/2)], 1)
	}
	p.headline = c.take()

	only := func(v sparse.Vector, keep func(*term) bool) sparse.Vector {
		return slices.DeleteFunc(slices.Clone(v), func(e sparse.Entry) bool { return !keep(&c.terms[e.Term]) }).Unit()
	}
	isName := func(t *term) bool { return t.isName }
	p.names, p.subjects = only(p.body, isName), only(p.opening, isName)
	p.figures = only(p.opening, func(t *term) bool { return t.isFigure })
	isCommon := func(t *term) bool { return !t.isName && !t.isFigure && !t.isStock && (t.smalls > 0 || !t.opens) }
	p.bodyWording, p.wording, p.headlineWording = only(p.body, isCommon), only(p.opening, isCommon), only(p.headline, isCommon)
	p.keys = p.body.Top(keyTerms).Unit()
	p.keywords = p.keys.Top(keywords).Unit()
	p.slots = appendSlots(nil, c.terms, t.headline)
	if len(t.sentences) > 0 {
		p.slots = appendSlots(p.slots, c.terms, t.sentences[0][:min(len(t.sentences[0]), openingWords)])
	}
	opening := t.document.Headline + " " + prefix(t.start, senseLength)
	p.sense, p.gist, p.script = meaning.Of(opening), meaning.Of(t.document.Headline+" "+prefix(t.start, gistLength)), lang.Script(opening)
	return p
}

func prefix(text string, characters int) string {
	for at := range text {
		if characters--; characters < 0 {
			return text[:at]
		}
	}
	return text
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }
