package report

import (
	"fmt"

	"msum.example/msum"
)

// storyFacts lists what stands under a story's headline.
func storyFacts(story msum.Story) []string {
	facts := []string{counted(story.Sources, "source"), counted(story.Articles, "article")}
	if story.From != "" {
		facts = append(facts, period(story.From, story.To))
	}
	return facts
}

// threadNote says how a story relates to the one above it, or else to a known one.
func threadNote(stories []msum.Story, i int) string {
	first := i
	for first > 0 && stories[first-1].Thread == stories[i].Thread && stories[i].Thread != "" {
		first--
	}
	switch follows := stories[i].Follows; {
	case follows != nil && stories[i].Status == msum.StatusDeveloping && follows.Day != "":
		return fmt.Sprintf("Follows: %s (%s)", follows.Text, follows.Day)
	case follows != nil && stories[i].Status == msum.StatusDeveloping:
		return "Follows: " + follows.Text
	case first < i:
		return fmt.Sprintf("Same thread as %d.", first+1)
	}
	return ""
}

// An omitted holds the articles of a digest that one option left out.
type omitted struct {
	Reason   string
	Articles []article
}

func omittedOf(d *msum.Digest) []omitted {
	var groups []omitted
	at := map[string]int{}
	for _, omission := range d.Omitted {
		if _, ok := at[omission.Reason]; !ok {
			at[omission.Reason], groups = len(groups), append(groups, omitted{Reason: omission.Reason})
		}
		group := &groups[at[omission.Reason]]
		for i := range omission.Documents {
			group.Articles = append(group.Articles, articleOf(omission.Documents, i))
		}
	}
	return groups
}
