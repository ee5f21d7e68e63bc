package digest

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

const (
	// longestLead is the most characters of a lead sentence that stand as a headline.
	longestLead = 300
	// mostVoters bounds the articles whose openings say what a story is about.
	mostVoters = 50
	// teasingShare is what counts of the agreement of a headline that teases rather than tells.
	teasingShare = 0.25
)

// A candidate is what one article offers as a story's headline.
type candidate struct {
	article int
	text    string
	// tier is lowest for a figure that may be outdated, and highest for a true headline with none.
	tier  int
	score float64
}

// Headline returns the headline of a story, and the article that gave it. Among
// the unread articles in the output language, it is the one that agrees best
// with the summary and the others' openings. A figure that the summary lacks
// may be outdated, unless it is the latest report's. A lead sentence stands in
// for a missing headline.
func (h *Heap) Headline(g *Group, summary string) (headline string, article int) {
	articles := g.Fresh
	if len(articles) == 0 {
		articles = g.Articles
	}
	if len(articles) == 1 {
		return h.offer(articles[0]), articles[0]
	}
	part := stages.Set{Request: h.set.Request, Layers: stages.Layers{Documents: h.AppendDocuments(nil, articles...)}}
	language := part.OutputLanguage()
	articles = slices.DeleteFunc(slices.Clone(articles), func(d int) bool { return h.set.Documents[d].Language != language })
	slices.SortStableFunc(articles, func(a, b int) int {
		return cmp.Compare(h.instantOf(b), h.instantOf(a))
	})
	articles = articles[:min(len(articles), mostVoters)]

	words, votes := lexicon.For(language), h.votes(articles, summary)
	told := figuresOf(words, summary)
	var best candidate
	for i, d := range articles {
		c := candidate{article: d, text: h.offer(d), tier: 1}
		if h.set.Documents[d].Headline != "" {
			c.tier++
		}
		isLatest := i == 0 && (len(articles) == 1 || h.instantOf(d) > h.instantOf(articles[1]))
		if !isLatest && slices.ContainsFunc(figuresOf(words, c.text), func(figure string) bool { return !slices.Contains(told, figure) }) {
			c.tier = 0
		}
		if c.score = agreement(words.Language, c.text, votes); teases(words, c.text) {
			c.score *= teasingShare
		}
		if i == 0 || cmp.Or(c.tier-best.tier, cmp.Compare(c.score, best.score)) > 0 {
			best = c
		}
	}
	return best.text, best.article
}

// teases reports whether a headline asks, exclaims, is cut short, or speaks of
// its writer or its reader.
func teases(words *lexicon.Lexicon, headline string) bool {
	if strings.ContainsAny(headline, "?？؟!！") || strings.HasSuffix(headline, "…") || strings.HasSuffix(headline, "...") {
		return true
	}
	return slices.ContainsFunc(words.Language.AppendWords(nil, headline), func(word lang.Range) bool {
		spelling := headline[word.Start:word.End]
		isAcronym := len(spelling) > 1 && spelling == strings.ToUpper(spelling) // "US" is not "us".
		return !isAcronym && words.Of(spelling)&lexicon.Speaker != 0
	})
}

func (h *Heap) instantOf(d int) int64 {
	instant, _ := h.set.Documents[d].Instant()
	return instant.Unix()
}

// votes gives each stem the share of the articles that open with it, and as
// much again if the summary does.
func (h *Heap) votes(articles []int, summary string) map[string]float64 {
	votes, rules := map[string]float64{}, lang.Get(h.set.Documents[articles[0]].Language)
	vote := func(text string, weight float64) {
		var stems []string
		for stem := range rules.Terms(text) {
			stems = append(stems, stem)
		}
		for _, stem := range distinct(stems) {
			votes[stem] += weight
		}
	}
	for _, d := range articles {
		vote(h.set.Documents[d].Headline+"\n"+h.lead(d), 1/float64(len(articles)))
	}
	lead, _, _ := strings.Cut(summary, "\n")
	vote(lead, 0.7)
	vote(summary, 0.3)
	return votes
}

// agreement is the cosine of a text's content words with the votes, up to a constant.
func agreement(rules *lang.Language, text string, votes map[string]float64) float64 {
	product, squares := 0.0, 1.0
	for stem, stop := range rules.Terms(text) {
		if rarity := float64(rules.Rarity(stem)); !stop {
			product, squares = product+rarity*votes[stem], squares+rarity*rarity
		}
	}
	return product / math.Sqrt(squares)
}

// figuresOf returns the numbers of a text, but not those in names such as "COVID-19".
func figuresOf(words *lexicon.Lexicon, text string) (figures []string) {
	for _, word := range words.Language.AppendWords(nil, text) {
		spelling := words.Language.Fold(text[word.Start:word.End])
		if words.Of(spelling)&(lexicon.Digits|lexicon.Numeral) != 0 && !strings.HasSuffix(text[:word.Start], "-") {
			figures = append(figures, spelling)
		}
	}
	return figures
}

func (h *Heap) offer(d int) string {
	if headline := h.set.Documents[d].Headline; headline != "" {
		return headline
	}
	return h.lead(d)
}

// lead returns the first sentence of an article's report.
func (h *Heap) lead(d int) string {
	return shorten(h.text(h.articles.Reports[d][0]))
}

func shorten(lead string) string {
	characters := 0
	for at := range lead {
		if characters++; characters > longestLead {
			if space := strings.LastIndexFunc(lead[:at], unicode.IsSpace); space > at/2 {
				at = space
			}
			return lead[:at] + "…"
		}
	}
	return lead
}
