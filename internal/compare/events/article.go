package events

import (
	"hash/crc32"
	"slices"
	"strings"

	"msum.example/msum/internal/base/num"
	"msum.example/msum/internal/compare/meaning"
	"msum.example/msum/internal/text/lang"
)

const (
	// The opening has the first openingWords of the body, which is read up to
	// mostWords. Later words add background that like events share.
	openingWords, mostWords = 50, 600
	// So many characters of the body give the meaning of the opening, and of the body.
	senseLength, gistLength = 300, 1500
	// In the body, a word of the headline counts headlineWeight times. The
	// body's first counts leadWeight times extra, and that halves by word leadWords.
	headlineWeight, leadWeight, leadWords = 4, 2, 40
)

// A counter tallies the content terms of one article after another.
type counter struct {
	terms []term
	// places holds by term one more than its position in entries, and is all 0 between articles.
	places  []int32
	entries []entry
}

func newCounter(terms []term) *counter {
	return &counter{terms: terms, places: make([]int32, len(terms))}
}

func (c *counter) add(ids []int32, view int, weight float32) {
	for _, id := range ids {
		if c.places[id] == 0 {
			if c.terms[id].rarity == 0 {
				continue
			}
			c.entries = append(c.entries, entry{term: id})
			c.places[id] = int32(len(c.entries))
		}
		c.entries[c.places[id]-1].weights[view] += weight
	}
}

// take weighs each term by the root of its tally times its rarity to the power
// 1.5, at length 1 in each view, and starts afresh. The entries last until the next is added.
func (c *counter) take() []entry {
	var squares [views]float32
	for i := range c.entries {
		e := &c.entries[i]
		rarity := c.terms[e.term].rarity
		for view, tally := range e.weights {
			e.weights[view] = float32(tally*rarity) * float32(rarity*rarity)
			squares[view] += e.weights[view]
		}
		c.places[e.term] = 0
	}
	for i := range c.entries {
		for view, square := range c.entries[i].weights {
			c.entries[i].weights[view] = num.Root(num.Ratio(square, squares[view]))
		}
	}
	entries := c.entries
	c.entries = c.entries[:0]
	return entries
}

func (c *counter) describe(article int, t *text) Profile {
	p := Profile{Articles: []int{article}, languages: t.language, outlets: t.outlet}
	if instant, dated := t.document.Instant(); dated {
		p.day, p.dated = float64(instant.Unix())/(24*60*60), 1
	}
	lead := make([]int32, 0, openingWords)
	for _, ids := range t.sentences {
		lead = append(lead, ids[:min(len(ids), openingWords-len(lead))]...)
	}
	if c.add(t.headline, headline, 1); len(c.entries) == 0 {
		c.add(lead[:min(len(lead), openingWords/2)], headline, 1)
	}
	c.add(t.headline, opening, 2)
	c.add(lead, opening, 1)
	c.add(t.headline, body, headlineWeight)
	words := 0
	for _, ids := range t.sentences {
		for part := range slices.Chunk(ids, leadWords) {
			c.add(part, body, 1+leadWeight*leadWords/float32(leadWords+words))
			words += len(part)
		}
	}
	p.keep(c.terms, c.take())
	p.logWords = logLength(min(words, mostWords) + len(t.headline))

	p.slots = appendSlots(make([]slot, 0, mostSlots/2), c.terms, t.headline)
	if len(t.sentences) > 0 {
		p.slots = appendSlots(p.slots, c.terms, lead[:min(len(t.sentences[0]), len(lead))])
	}
	p.embed(t.document.Headline, strings.Join(t.start, " "))
	return p
}

// logLength is that of an article's words, against the usual. All teasers are alike to it.
func logLength(words int) float32 {
	const fewWords, usualWords = 60, 150
	return num.Log(float32(max(fewWords, words)) / usualWords)
}

// embed reads each part of the text once, since each view holds the one before it.
func (p *Profile) embed(title, text string) {
	if title == "" {
		title, text = cut(text, senseLength/2)
	}
	lead, _ := cut(text, senseLength)
	gist, _ := cut(text, gistLength)
	script := crc32.ChecksumIEEE([]byte(lang.Script(title + " " + lead))) // It numbers a script with no shared table.
	p.scripts = mix{{Term: int32(script), Weight: 1}}
	var sum, part [meaning.Dimensions]float32
	for view, added := range [views]string{headline: title, opening: lead, body: gist[len(lead):]} {
		addScaled(&sum, meaning.Embed(part[:], added), &part)
		p.meanings[view], p.accord[view] = sum, 1
		meaning.Unit(p.meanings[view][:])
	}
}

// cut divides a text after some characters, or a few more that finish a word.
func cut(text string, characters int) (before, after string) {
	const longestWord = 20
	for at, r := range text {
		if characters--; characters < 0 && r == ' ' || characters < -longestWord {
			return text[:at], text[at:]
		}
	}
	return text, ""
}
