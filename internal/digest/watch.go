package digest

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/outside"
	"msum.example/msum/stages"
)

// A phrase is the terms of a watchlist's entry in one language.
type phrase struct {
	terms []int32
	// capitals holds its stop words that are written in capitals, such as "WHO", which a text must have so too.
	capitals []string
}

func phraseOf(reader *outside.Reader, language, text string) (p phrase) {
	rules := lang.Get(language)
	for _, at := range rules.AppendWords(nil, text) {
		word := text[at.Start:at.End]
		p.terms = append(p.terms, reader.Number(rules, word))
		if _, stop := rules.Term(word); stop && len(word) > 1 && word == strings.ToUpper(word) && word != strings.ToLower(word) {
			p.capitals = append(p.capitals, word)
		}
	}
	return p
}

func (p phrase) isIn(text string, terms []int32) bool {
	for at := 0; len(p.terms) > 0 && at+len(p.terms) <= len(terms); at++ {
		if slices.Equal(terms[at:at+len(p.terms)], p.terms) {
			return !slices.ContainsFunc(p.capitals, func(word string) bool { return !strings.Contains(text, word) })
		}
	}
	return false
}

// Watch adds a name to the Watchlists of each story that has one of some
// phrases, stem for stem, in a headline or a sentence of a report.
func (h *Heap) Watch(name string, texts []string) {
	reader, byLanguage := outside.NewReader(h.set.Terms), map[string][]phrase{}
	matches := func(d int) bool {
		document := &h.set.Documents[d]
		if byLanguage[document.Language] == nil {
			for _, text := range texts {
				byLanguage[document.Language] = append(byLanguage[document.Language], phraseOf(reader, document.Language, text))
			}
		}
		headline := phraseOf(reader, document.Language, document.Headline).terms
		return slices.ContainsFunc(byLanguage[document.Language], func(p phrase) bool {
			return p.isIn(document.Headline, headline) || slices.ContainsFunc(h.articles.Reports[d], func(sentence int) bool {
				return p.isIn(h.text(sentence), h.set.Terms.Of(sentence))
			})
		})
	}
	for _, g := range h.groups {
		if slices.ContainsFunc(g.Articles, matches) {
			g.Watchlists = append(g.Watchlists, name)
		}
	}
}

// Mute parts the documents of some outlets from the others. An outlet is given
// by its name, or by its site, which covers the sites under it.
func Mute(outlets []string, documents []stages.Document) (muted, others []stages.Document) {
	if len(outlets) == 0 {
		return nil, documents
	}
	isMuted := map[string]bool{}
	for _, outlet := range outlets {
		isMuted[bareName(cmp.Or(siteOf(outlet), outlet))] = true
	}
	delete(isMuted, "")
	for _, d := range documents {
		found := isMuted[bareName(d.Source)]
		for site := siteOf(d.URL); strings.Contains(site, "."); _, site, _ = strings.Cut(site, ".") {
			found = found || isMuted[site]
		}
		if found {
			muted = append(muted, d)
		} else {
			others = append(others, d)
		}
	}
	return muted, others
}

func siteOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return strings.ToLower(parsed.Hostname())
}

func bareName(outlet string) string {
	return strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(strings.Join(strings.Fields(outlet), " ")), "the "), "www.")
}
