package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"msum.example/msum"
)

// A story names this many of its outlets, earlier headlines, and other figures a line. JSON has more.
const mostNamed, mostEarlier, mostFigures = 5, 5, 3

// An entry is a story as a briefing tells it.
type entry struct {
	msum.Story
	Number int
	// Titled is the article that gave the headline.
	Titled article
	Facts  []string
	// Gist is the summary, less empty perspectives and a line that the headline has said.
	Gist []part
	// Cites says that there are several outlets, so that each line names its own.
	Cites bool
	// Remark has the notes or why there is no summary, and which story above is of the same thread.
	Remark  string
	Earlier []msum.Headline
	// Named holds an article from each of the first few outlets, and Unnamed counts the other outlets.
	Named   []article
	Unnamed int
}

// entryOf takes the number of the first story of the same thread, or 0 if this is the first.
func entryOf(story msum.Story, number, threadStart int) *entry {
	e := &entry{Story: story, Number: number, Titled: articleOf(story.Documents, story.HeadlineDocument)}
	e.Facts = []string{sourcesByLanguage(story.Coverage)}
	if story.Articles != story.Sources {
		e.Facts = append(e.Facts, counted(story.Articles, "article"))
	}
	if story.From != "" {
		e.Facts = append(e.Facts, period(story.From, story.To))
	}
	e.Facts = append(e.Facts, e.Titled.translatedHeadline()...)
	for _, p := range partsOf(story.Result) {
		p.Lines = slices.DeleteFunc(p.Lines, func(l line) bool {
			return (l.Text == story.Headline || l.Original == story.Headline) && len(l.Differ) == 0 && p.Title == ""
		})
		// A day labels the first of its lines, since one on each would bury them.
		for i := len(p.Lines) - 1; i > 0; i-- {
			if p.Lines[i].Day == p.Lines[i-1].Day {
				p.Lines[i].Day = ""
			}
		}
		if len(p.Lines) > 0 {
			e.Gist = append(e.Gist, p)
		}
	}
	switch {
	case story.Status == msum.StatusUnchanged:
		e.Remark = "Nothing new."
	case story.Problem != "":
		e.Remark = "No summary: " + story.Problem + "."
	case len(story.Notes) > 0:
		e.Remark = "Note: " + strings.Join(story.Notes, "; ") + "."
	}
	if threadStart > 0 {
		e.Remark = strings.TrimSpace(fmt.Sprintf("%s Same thread as %d.", e.Remark, threadStart))
	} else if story.Status == msum.StatusDeveloping {
		e.Earlier = earlierOf(story)
	}
	outlets := outletsOf(story)
	e.Named, e.Cites = outlets[:min(len(outlets), mostNamed)], len(outlets) > 1
	e.Unnamed = len(outlets) - len(e.Named)
	return e
}

// earlierOf returns the last few headlines of a story's thread by day, among them the one that it follows.
func earlierOf(story msum.Story) []msum.Headline {
	earlier := story.Earlier[max(0, len(story.Earlier)-mostEarlier):]
	if follows := story.Follows; follows != nil && !slices.Contains(earlier, *follows) {
		earlier = append([]msum.Headline{*follows}, earlier[max(0, len(earlier)+1-mostEarlier):]...)
		slices.SortStableFunc(earlier, func(a, b msum.Headline) int { return cmp.Compare(a.Day, b.Day) })
	}
	return earlier
}

// outletsOf returns one article from each outlet, first those that gave the headline and the summary.
func outletsOf(story msum.Story) (outlets []article) {
	positions := []int{story.HeadlineDocument}
	for _, sentence := range story.Sentences {
		positions = append(positions, sentence.Document)
	}
	for d := range story.Documents {
		positions = append(positions, d)
	}
	seen := map[string]bool{}
	for _, d := range positions {
		a := articleOf(story.Documents, d)
		if key := strings.ToLower(a.Outlet()); !seen[key] {
			outlets, seen[key] = append(outlets, a), true
		}
	}
	return outlets
}

// sources names a few outlets, and counts the rest.
func (e *entry) sources(name func(article) string) string {
	names := make([]string, len(e.Named))
	for i, a := range e.Named {
		names[i] = name(a)
	}
	return strings.Join(names, ", ") + andMore(e.Unnamed)
}

// sourcesByLanguage gives "2 sources in French" or "7 sources (5 in English, 2 in French)".
func sourcesByLanguage(c msum.Coverage) string {
	languages := slices.SortedFunc(maps.Keys(c.Languages), func(a, b string) int { return cmp.Or(c.Languages[b]-c.Languages[a], cmp.Compare(a, b)) })
	if len(languages) == 1 {
		return counted(c.Sources, "source") + " in " + languageName(languages[0])
	}
	counts := make([]string, len(languages))
	for i, code := range languages {
		counts[i] = fmt.Sprint(c.Languages[code], " in ", languageName(code))
	}
	return counted(c.Sources, "source") + bracketed(strings.Join(counts, ", "))
}
