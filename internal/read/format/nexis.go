package format

import (
	"slices"
	"strings"

	"msum.example/msum/internal/read/body"
)

const nexisEnd = "End of Document"

func isNexisBody(line body.Block) bool { return line.Text == "Body" }

// isNexisCount recognizes "3 of 74 DOCUMENTS", "Dokument 3 von 74" and "Document 3 de 74".
func isNexisCount(line string) bool {
	if !strings.Contains(line, "DOCUMENT") && !strings.HasPrefix(line, "Do") {
		return false
	}
	words := slices.DeleteFunc(strings.Fields(strings.TrimPrefix(line, "FOCUS - ")), func(word string) bool { return strings.Trim(word, "0123456789") == "" })
	return len(strings.Fields(line)) >= 4 && slices.Contains([]string{"of DOCUMENTS", "of DOCUMENT", "Dokument von", "Document de", "Documento de"}, strings.Join(words, " "))
}

// Nexis names the fields above and below an article in the language of its user.
const (
	nexisAbove = " byline section length dateline highlight headline source anchors guests reporters autor rubrik länge auteur rubrique longueur origine-depeche "
	nexisBelow = " load-date language publication-type document-type type graphic subject journal-code correction correction-date notes url " +
		"update sprache publikationstyp grafik date-chargement langue type-publication graphique "
)

// nexisField splits a line such as "LENGTH: 355 words", if its name is among those given.
func nexisField(line, names string) (Value, bool) {
	name, _, found := strings.Cut(line[:min(len(line), len("PUBLICATION-TYPE:")+2)], ":")
	if !found || strings.Contains(name, " ") || !strings.Contains(names, " "+strings.ToLower(name)+" ") {
		return Value{}, false
	}
	return Value{strings.ToLower(name), strings.TrimSpace(line[len(name)+1:])}, true
}

// takeNexisFields reads the fields among some lines. A value runs on to the next blank line.
func (a *Article) takeNexisFields(lines []body.Block) {
	for i, line := range lines {
		v, found := nexisField(line.Text, nexisAbove+nexisBelow)
		for j := i + 1; found && j < min(len(lines), i+frontLines) && lines[j].Text != "" && !strings.Contains(lines[j].Text, ":"); j++ {
			v.Text += " " + lines[j].Text
		}
		switch v.Name {
		case "language", "sprache", "langue":
			language, _, _ := strings.Cut(v.Text, ";")
			keep(&a.Language, language)
		case "headline":
			keep(&a.Title, v.Text)
		case "url":
			keep(&a.URL, v.Text)
		default:
			a.SetField(v.Name, v.Text)
		}
	}
}

// parseNexis reads the classic layout: the outlet, the date and any edition,
// the headline, fields in capitals, the text, more fields and a copyright.
func parseNexis(lines []body.Block, _ string, o *Options) *Article {
	a := &Article{}
	top := written(lines[:min(len(lines), frontLines)])
	day := slices.IndexFunc(top, func(at int) bool { return at != top[0] && isDay(lines[at].Text) })
	fields := slices.IndexFunc(top, func(at int) bool { return opensField(lines[at], nexisAbove) })
	if day < 0 || fields < day {
		a.setLines(lines, o)
		return a
	}
	a.Date = lines[top[day]].Text
	for _, at := range top[:day] {
		if !isCopyright(lines[at].Text) {
			a.Source = lines[at].Text
		}
	}
	// The headline is the last paragraph before the fields. An edition is centred.
	const centred = 8
	last := top[fields-1]
	first := last
	for first > top[day]+1 && lines[first-1].Text != "" {
		first--
	}
	if last > top[day] && lines[first].Indent < centred {
		a.Title = body.Join(lines[first : last+1])
	}

	start, end := afterNexisFields(lines, top[fields]), len(lines)
	if below := slices.IndexFunc(lines[start:], func(line body.Block) bool { return opensField(line, nexisBelow) }); below >= 0 {
		end = start + below
	}
	for end > start && (lines[end-1].Text == "" || isCopyright(lines[end-1].Text) && body.Within(lines[end-1].Text, headlineWidth)) {
		end--
	}
	a.takeNexisFields(slices.Concat(lines[:start], lines[end:]))
	a.setExported(lines[start:end], o)
	return a
}

// opensField reports whether a line opens with one of the names, in capitals.
func opensField(line body.Block, names string) bool {
	v, found := nexisField(line.Text, names)
	return found && strings.HasPrefix(line.Text, strings.ToUpper(v.Name))
}

// afterNexisFields returns where the text starts, below the fields from a line on. Only a full line runs on.
func afterNexisFields(lines []body.Block, at int) int {
	const fullLine = 55
	for at < len(lines) && (lines[at].Text == "" || opensField(lines[at], nexisAbove) || lines[at-1].Text == "HIGHLIGHT:" || !body.Within(lines[at-1].Text, fullLine)) {
		at++
	}
	return at
}

// parseNexisUni reads the layout of Nexis Uni: the headline, the outlet, the
// date, a copyright and fields, then "Body", the text, and more fields.
func parseNexisUni(lines []body.Block, _ string, o *Options) *Article {
	a := &Article{}
	start := slices.IndexFunc(lines, isNexisBody)
	if start < 0 {
		a.setLines(lines, o)
		return a
	}
	// A cover page may stand above, so the header is read from its end.
	top := written(lines[:start])
	top = top[max(0, len(top)-frontLines/2):]
	header := slices.IndexFunc(top, func(at int) bool {
		_, isField := nexisField(lines[at].Text, nexisAbove)
		return isField || isCopyright(lines[at].Text)
	})
	if header < 0 {
		header = len(top)
	}
	for day := header - 1; day >= 2 && a.Date == ""; day-- {
		if isDay(lines[top[day]].Text) {
			first := top[day-2]
			for first > 0 && lines[first-1].Text != "" && top[day-2]-first < frontTitles-1 {
				first--
			}
			a.Title, a.Source, a.Date = unescape(body.Join(lines[first:top[day-2]+1])), lines[top[day-1]].Text, lines[top[day]].Text
		}
	}
	end := start + 1
	for end < len(lines) && !endsNexisText(lines[end].Text) {
		end++
	}
	a.takeNexisFields(slices.Concat(lines[:start], lines[end:]))
	a.setExported(lines[start+1:end], o)
	return a
}

func endsNexisText(line string) bool {
	return line == "Classification" || line == "Graphic" || line == "Notes" || strings.HasPrefix(line, "Load-Date:")
}
