package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"msum.example/msum"
)

const foreignTitle = "Only in the foreign press"

// A briefing is what a digest says to a reader, in any format.
type briefing struct {
	*msum.Digest
	Title, Contents string
	Sections        []section
	Foreign         []mention
	ForeignNote     string
	// LeftOut counts what is not shown, by reason.
	LeftOut string
}

// A section is the stories of one watchlist, or all the others. If there is no watchlist, it has no title.
type section struct {
	Title, Note string
	Entries     []*entry
}

// A mention is a story that is listed by its headline.
type mention struct {
	Headline string
	// Titled is the article that gave the headline.
	Titled article
	Facts  []string
}

func briefingOf(d *msum.Digest) briefing {
	b := briefing{Digest: d, Title: "Briefing", LeftOut: leftOut(d)}
	var from, to string
	entries, threads := make([]*entry, len(d.Stories)), map[string]int{}
	for i, story := range d.Stories {
		if story.From != "" {
			from, to = min(cmp.Or(from, story.From), story.From), max(to, story.To)
		}
		entries[i] = entryOf(story, i+1, threads[story.Thread])
		if story.Thread != "" {
			threads[story.Thread] = cmp.Or(threads[story.Thread], i+1)
		}
	}
	if b.Contents = contents(d, period(from, to)); to != "" {
		b.Title += ", " + to
	}
	b.Sections = sectionsOf(d, entries)
	for _, m := range d.Foreign {
		titled := article{Document: &m.Document}
		facts := append([]string{sourcesByLanguage(m.Coverage)}, titled.translatedHeadline()...)
		if m.Story != nil {
			facts = append(facts, fmt.Sprint("story ", *m.Story+1))
		}
		b.Foreign = append(b.Foreign, mention{m.Headline, titled, facts})
	}
	b.ForeignNote = fmt.Sprintf("No article in %s was matched with these.", languageName(d.Language))
	if d.MoreForeign > 0 {
		b.ForeignNote = fmt.Sprintf("No article in %s was matched with these, nor with %d more.", languageName(d.Language), d.MoreForeign)
	}
	return b
}

// contents says what a digest holds: "3 stories from 9 articles, 2024-03-04 to 2024-03-06: 1 new, 2 developing".
func contents(d *msum.Digest, days string) string {
	articles, statuses := 0, map[msum.Status]int{}
	for _, story := range d.Stories {
		articles += story.Articles
		statuses[story.Status]++
	}
	text := counted(len(d.Stories), "story") + " from "
	if articles < d.Articles {
		text += fmt.Sprint(articles, " of ")
	}
	if text += counted(d.Articles, "article"); days != "" {
		text += ", " + days
	}
	separator := ": "
	for _, status := range []msum.Status{msum.StatusNew, msum.StatusDeveloping, msum.StatusUnchanged} {
		if statuses[status] > 0 {
			text, separator = fmt.Sprintf("%s%s%d %s", text, separator, statuses[status], status), ", "
		}
	}
	return text
}

// sectionsOf tells each story under the first watchlist that it matches. Later ones refer to it.
func sectionsOf(d *msum.Digest, entries []*entry) (sections []section) {
	for _, name := range d.Watchlists {
		s := section{Title: name}
		var above, notes []string
		for _, e := range entries {
			if at := slices.Index(e.Watchlists, name); at == 0 {
				s.Entries = append(s.Entries, e)
			} else if at > 0 {
				above = append(above, strconv.Itoa(e.Number))
			}
		}
		if above != nil {
			notes = append(notes, "See also "+strings.Join(above, ", ")+".")
		}
		more := 0
		for _, o := range d.Omitted {
			if slices.Contains(o.Watchlists, name) {
				more++
			}
		}
		if more > 0 {
			notes = append(notes, fmt.Sprintf("Left out: %s.", counted(more, "more story")))
		}
		if s.Note = strings.Join(notes, " "); s.Note == "" && s.Entries == nil {
			s.Note = "No story."
		}
		sections = append(sections, s)
	}
	rest := section{Entries: slices.DeleteFunc(entries, func(e *entry) bool { return len(e.Watchlists) > 0 })}
	if sections != nil && len(rest.Entries) > 0 {
		rest.Title = "Other stories"
	}
	return append(sections, rest)
}

// leftOut counts the omissions of a digest: stories if they were grouped, and otherwise articles.
func leftOut(d *msum.Digest) string {
	var counts []string
	for _, reason := range [...]struct{ name, noun, why string }{
		{msum.OmittedTop, "more story", ""},
		{msum.OmittedQuery, "story", " on other subjects"},
		{msum.OmittedSince, "older article", ""},
		{msum.OmittedMuted, "article", " from muted outlets"},
	} {
		n := 0
		for _, o := range d.Omitted {
			if o.Reason == reason.name && o.Headline == "" {
				n += len(o.Documents)
			} else if o.Reason == reason.name {
				n++
			}
		}
		if n > 0 {
			counts = append(counts, counted(n, reason.noun)+reason.why)
		}
	}
	if lost := len(skips(d.Skipped, true)); lost > 0 {
		counts = append(counts, counted(lost, "input")+" that could not be read")
	}
	if counts == nil {
		return ""
	}
	return "Left out: " + strings.Join(counts, ", ") + "."
}
