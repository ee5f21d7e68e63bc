package perspectives

import (
	"fmt"
	"slices"
	"strings"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/stages"
)

// The partitions of a split by a document field, beside [stages.Both].
const (
	OnlyFirst  stages.Partition = "first"
	OnlySecond stages.Partition = "second"
)

// A Heading says what a part is.
type Heading struct {
	Partition   stages.Partition
	Title, Note string
	// Compared is false if the other side may report the same unnoticed.
	Compared bool
}

// Describe gives a part its title, and says what that title cannot claim.
func Describe(set *stages.Set, split *Split, part Part) Heading {
	p := Heading{Partition: stages.Both, Title: "In both", Compared: true}
	var quoted []string
	for _, line := range part.Lines {
		quoted = append(quoted, set.Documents[set.Sentences[line.Sentence].Document].Language)
	}
	own, others := part.Languages, slices.Concat(split.Languages(set, First), split.Languages(set, Second))
	if part.Side != Neither {
		others = split.Languages(set, Second-part.Side)
	}
	sameLanguage := len(slices.Compact(slices.Concat(own, others))) == 1
	var notes []string
	switch {
	case part.Side == Neither && sameLanguage:
	case part.Side == Neither:
		notes = append(notes, "Across languages only sure matches count, so more may be shared.")
	case len(others) == 1 && (sameLanguage || len(quoted) > 0 && !slices.ContainsFunc(quoted, func(l string) bool { return l != others[0] })):
		p.Title = "Only in " + split.Names[part.Side]
		if len(quoted) > 0 && slices.ContainsFunc(set.Documents, func(d stages.Document) bool { return d.Origin == stages.MT }) {
			notes = append(notes, "Compared through machine translation, whose wording can hide a match.")
		}
	default:
		p.Title, p.Compared = "In "+split.Names[part.Side]+" (not compared)", false
		notes = append(notes, "The texts are in different languages and were not compared, so the other side may report this too.")
	}
	if part.Side != Neither {
		p.Partition = [...]stages.Partition{OnlyFirst, OnlySecond}[part.Side]
		if split.ByOrigin {
			p.Partition = [...]stages.Partition{stages.OnlyEnglish, stages.OnlyOther}[part.Side]
		}
	}
	switch unquoted := slices.DeleteFunc(slices.Clone(own), func(l string) bool { return slices.Contains(quoted, l) }); {
	case len(part.Lines) == 0 && part.Found:
		notes = append(notes, "Nothing fitted; raise the limit.")
	case len(part.Lines) == 0 && part.Side == Neither:
		notes = []string{"No two sentences were close enough to be sure. The sides may share facts in other words."}
	case len(part.Lines) == 0:
		notes = append(notes, "Every sentence has something like it on the other side, or is too short to tell.")
	case len(unquoted) > 0:
		for i, code := range unquoted {
			unquoted[i] = lang.Name(code)
		}
		notes = append(notes, fmt.Sprintf("Nothing is quoted from the articles in %s.", List(unquoted, "and")))
	}
	p.Note = strings.Join(notes, " ")
	return p
}
