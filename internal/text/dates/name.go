package dates

import (
	"slices"
	"strings"
	"time"
)

// The years that a name is searched for. Ids are full of digits, and a wider span finds dates in more of them.
const (
	firstNameYear = 1900
	lastNameYear  = 2068
)

// FromName returns the day in a newswire id or a path: "APW19981017.0151",
// "AP880912-0001", "2024/03/05/flood.html", "flood_5-March-2024.txt". The
// file's own name comes before its folders. A day that could be swapped with
// its month is not returned.
func FromName(name string) (string, bool) {
	base := name[strings.LastIndexAny(name, `/\`)+1:]
	d, ok := fromWireID(base)
	if !ok && !isDigest(base) {
		d, ok = searchName(base)
	}
	if !ok && base != name {
		// A number that opens a longer name, as in "2024/03/12-dead.html", is no day.
		if stem, _, _ := strings.Cut(base, "."); len(stem) > 2 {
			name = strings.TrimSuffix(name, base)
		}
		d, ok = searchName(name)
	}
	if !ok {
		return "", false
	}
	return dayOf(d.year, d.month, d.day).Format(time.DateOnly), true
}

// isDigest knows a name that is a hash or a UUID, whose digits spell a date only by chance.
func isDigest(base string) bool {
	const shortestDigest, uuidLength = 16, 36
	stem, _, _ := strings.Cut(strings.ToLower(base), ".")
	if len(stem) == uuidLength && stem[8] == '-' && stem[13] == '-' {
		stem = strings.ReplaceAll(stem, "-", "")
	}
	return len(stem) >= shortestDigest && strings.Trim(stem, "0123456789abcdef") == "" && strings.ContainsAny(stem, "abcdef")
}

// fromWireID reads the six-digit dates of the TREC collections.
func fromWireID(id string) (date, bool) {
	for _, source := range [...]struct{ prefix, layout string }{{"AP", "060102-"}, {"WSJ", "060102-"}, {"LA", "010206-"}} {
		if rest, ok := strings.CutPrefix(id, source.prefix); ok && len(rest) > len(source.layout) {
			t, err := time.Parse(source.layout, rest[:len(source.layout)])
			return date{year: t.Year(), month: int(t.Month()), day: t.Day()}, err == nil
		}
	}
	return date{}, false
}

func searchName(name string) (date, bool) {
	s := scan{text: name, tokens: appendTokens(nil, name)}
	if !slices.ContainsFunc(s.tokens, func(t token) bool { return t.length >= 4 && t.number >= firstNameYear }) {
		return date{}, false
	}
	s.tokens = slices.DeleteFunc(s.tokens, func(t token) bool { return t.is == 0 })
	for i := range s.tokens {
		if d := s.dateInName(i); d.exists() && firstNameYear <= d.year && d.year <= lastNameYear {
			return d, true
		}
	}
	return date{}, false
}

// dateInName reads a date from token i on, in a scan without punctuation.
func (s *scan) dateInName(i int) date {
	if text := s.spelling(i); s.is(i, digits) && (len(text) == 8 || len(text) == 12 || len(text) == 14) {
		if t, err := time.Parse("20060102150405"[:len(text)], text); err == nil && !s.insideHash(i) {
			return date{year: t.Year(), month: int(t.Month()), day: t.Day()}
		}
		return date{}
	}
	var n numeric
	monthAt, at, english := -1, i, vocabularyOf("en").words
	for part := range n.value {
		n.value[part], n.length[part] = int(s.at(at).number), int(s.at(at).length)
		if s.is(at, word) {
			found := english.Get(s.at(at).key)
			if monthAt >= 0 || found.Is&month == 0 {
				return date{}
			}
			monthAt, n.value[part], n.length[part] = part, int(found.Value.month), 2
		}
		if at++; s.is(at-1, digits) && s.touches(at) && english.Get(s.at(at).key).Is&ordinalEnding != 0 {
			at++
		}
	}
	if n.length[0] != 4 && n.length[2] != 4 || n.length[1] > 2 || monthAt == 2 {
		return date{}
	}
	d, _ := n.date([...]Order{Unknown, MonthFirst, DayFirst}[monthAt+1]) // A failure is the zero date.
	if monthAt >= 0 && d.month != n.value[monthAt] {
		return date{}
	}
	return d
}

// insideHash reports whether the digits at token i have lower-case hexadecimal letters on both sides.
func (s *scan) insideHash(i int) bool {
	isHex := func(i int) bool { return strings.Trim(s.spelling(i), "abcdef") == "" }
	return s.touches(i) && s.touches(i+1) && isHex(i-1) && isHex(i+1)
}
