package format

import (
	"slices"
	"strings"
	"unicode"

	"msum.example/msum/internal/read/body"
)

// isAccessionLine recognizes the last line of an article, "Document LBA0000020240514ek5e00123".
func isAccessionLine(line string) bool {
	const length, yearAt = 25, 8
	word, number, _ := strings.Cut(strings.TrimSpace(strings.TrimPrefix(line, "AN")), " ")
	return len(number) == length && (word == "Document" || word == "Dokument" || word == "Documento") &&
		strings.Trim(number[yearAt:yearAt+len("20240514")], "0123456789") == "" && !strings.Contains(number, " ")
}

// parseFactiva reads an article with the codes of its fields, or as it is laid out for reading.
func parseFactiva(lines []body.Block, mark string, o *Options) *Article {
	a := &Article{Record: true, ID: mark[strings.LastIndexByte(mark, ' ')+1:]}
	if fields := factivaFields(lines); fields["HD"] != nil && fields["PD"] != nil {
		value := func(code string) string { return body.Join(fields[code]) }
		a.Title, a.Source, a.Language = value("HD"), value("SN"), value("LA")
		a.Date = strings.TrimSpace(value("PD") + " " + value("ET"))
		a.SetField("author", value("BY"))
		a.SetField("section", value("SE"))
		a.setExported(slices.Concat(fields["LP"], []body.Block{{}}, fields["TD"]), o)
		return a
	}
	a.readFactivaLayout(lines, o)
	return a
}

// factivaFields returns the lines under each code, such as HD for the headline.
func factivaFields(lines []body.Block) map[string][]body.Block {
	const codes = " SE CLM HD BY CR WC PD ET SN SC NGC GC ED PG VOL LA CY LP TD CT RF ART CO IN NS RE IPC IPD PUB AN "
	fields, code := map[string][]body.Block{}, ""
	for _, line := range lines {
		word, rest := line.Text, ""
		if at := strings.IndexFunc(word, unicode.IsSpace); at >= 0 {
			word, rest = word[:at], strings.TrimSpace(word[at:])
		}
		// In the text, two letters such as "IN" are a word, unless they stand alone or before a list of codes.
		inText := (code == "LP" || code == "TD") && word != "TD" && rest != "" && !strings.Contains(rest, " : ") && len(word) == 2
		if word != "" && strings.Contains(codes, " "+word+" ") && fields[word] == nil && !inText {
			code, line.Text = word, rest
			fields[code] = []body.Block{}
		}
		if line.Text != "" || len(fields[code]) > 0 && (code == "LP" || code == "TD") {
			fields[code] = append(fields[code], line)
		}
	}
	return fields
}

// readFactivaLayout reads any section, the headline and any byline, then the
// count of words, the date, any time, the outlet, its code, the language and a copyright.
func (a *Article) readFactivaLayout(lines []body.Block, o *Options) {
	const mostHeaderLines = 12
	at := written(lines)
	text := func(i int) string { return lines[at[i]].Text }
	count := -1
	for i := 1; i+3 < len(at) && count < 0; i++ {
		if figure, _, _ := strings.Cut(text(i), " "); strings.Trim(figure, "0123456789,.") == "" && strings.Count(text(i), " ") == 1 && isDay(text(i+1)) {
			count = i
		}
	}
	if count < 0 {
		a.setLines(lines, o)
		return
	}
	title := count - 1
	if title > 0 && (byline(text(title)) != "" || byline("By "+text(title)) != "" && strings.Count(text(title), " ") < strings.Count(text(title-1), " ")) {
		a.SetField("author", strings.TrimPrefix(text(title), "By "))
		title--
	}
	a.Title, a.Date = text(title), text(count+1)
	outlet := count + 2
	if _, length := body.Clock(text(outlet)); length == len(text(outlet)) {
		a.Date += " " + text(outlet)
		outlet++
	}
	a.Source = text(outlet)
	start := outlet + 1
	for i := start; i < min(len(at), count+mostHeaderLines) && body.Within(text(i), headlineWidth); i++ {
		if isCopyright(text(i)) {
			a.Language, start = text(i-1), i+1
			break
		}
		if body.Open(text(i)) && body.Within(text(i), sectionWidth) && start == i {
			start++
		}
	}
	a.setExported(lines[at[start-1]+1:], o)
}
