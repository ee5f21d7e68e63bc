// Package perspectives divides a set's documents in two, and judges which sentences
// both sides report and which only one does.
package perspectives

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"msum.example/msum/internal/base/suggest"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/stages"
)

// A Side is where a document stands.
type Side int

// The sides. A document that lacks the field of a split is on Neither.
const (
	First Side = iota
	Second
	Neither
)

// ByOrigin asks for the split of Siddharthan and Evans (2005): English against the rest.
const ByOrigin = "origin"

// ErrOneSide says that a split leaves nothing to compare.
var ErrOneSide = errors.New("there are no two sides to compare")

// A Split gives each document its side.
type Split struct {
	Of []Side
	// ByOrigin holds for the split of English against the rest.
	ByOrigin bool
	// Names says what each side is, to follow "in".
	Names [2]string
	// Note tells of documents that are on neither side, or of values that share one.
	Note string
}

// New divides documents by origin, by FIELD or by FIELD=VALUE. The first side
// has that value, or else the commonest, and the second has all others.
func New(documents []stages.Document, by string) (*Split, error) {
	field, wanted, _ := strings.Cut(by, "=")
	field, wanted = strings.ToLower(strings.TrimSpace(field)), strings.TrimSpace(wanted)
	if field == ByOrigin && wanted == "" {
		return byOrigin(documents)
	}
	return byField(documents, field, wanted)
}

func byOrigin(documents []stages.Document) (*Split, error) {
	s := &Split{Of: make([]Side, len(documents)), ByOrigin: true, Names: [2]string{"English", "the other languages"}}
	for i := range documents {
		if documents[i].Origin != stages.English {
			s.Of[i] = Second
		}
	}
	switch {
	case !slices.Contains(s.Of, Second):
		return nil, fmt.Errorf("%w: every article is English; compare by a field, as with --perspectives=source", ErrOneSide)
	case !slices.Contains(s.Of, First):
		return nil, fmt.Errorf("%w: no article is English; compare by a field, as with --perspectives=language", ErrOneSide)
	}
	return s, nil
}

func byField(documents []stages.Document, field, wanted string) (*Split, error) {
	values, counts, spellings := make([]string, len(documents)), map[string]int{}, map[string]string{}
	unplaced := 0
	for i, d := range documents {
		if d.Translates != nil {
			values[i] = values[*d.Translates]
			continue
		}
		spelling := strings.Join(strings.Fields(fieldsOf(&d)[field]), " ")
		if values[i] = strings.ToLower(spelling); spelling == "" {
			unplaced++
			continue
		}
		counts[values[i]]++
		spellings[values[i]] = cmp.Or(spellings[values[i]], spelling)
	}
	order := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	if len(order) == 0 {
		return nil, fmt.Errorf("no document has the field %q; %s", field, suggest.Remedy(field, fieldNames(documents)))
	}
	first := cmp.Or(strings.ToLower(wanted), order[0])
	if counts[first] == 0 {
		return nil, fmt.Errorf("no document has the %s %q; %s", field, wanted, suggest.Remedy(wanted, slices.Sorted(maps.Values(spellings))))
	}
	if len(order) == 1 {
		return nil, fmt.Errorf("%w: the only %s is %s", ErrOneSide, field, spellings[first])
	}
	s := &Split{Of: make([]Side, len(documents))}
	for i, value := range values {
		if value == "" {
			s.Of[i] = Neither
		} else if value != first {
			s.Of[i] = Second
		}
	}
	if field == "language" {
		for code := range spellings {
			spellings[code] = lang.Name(code)
		}
	}
	var rest, notes []string
	for _, value := range order {
		if value != first {
			rest = append(rest, spellings[value])
		}
	}
	s.Names = [2]string{spellings[first], List(rest, "or")}
	if len(rest) > 1 && wanted == "" {
		notes = append(notes, fmt.Sprintf("%s has %d values, so the commonest is set against the rest; choose another with --perspectives=%s=VALUE", field, len(order), field))
	}
	if unplaced > 0 {
		notes = append(notes, fmt.Sprintf("articles with no %s are on neither side (%d)", field, unplaced))
	}
	s.Note = strings.Join(notes, "; ")
	return s, nil
}

// List joins names as a sentence would, and counts those past the first few.
func List(names []string, conjunction string) string {
	const mostNamed = 6
	if len(names) > mostNamed {
		names = append(names[:mostNamed-1:mostNamed-1], fmt.Sprintf("%d others", len(names)-mostNamed+1))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
	}
	return strings.Join(names, "")
}

// fieldsOf returns every field of a document that has a value.
func fieldsOf(d *stages.Document) map[string]string {
	day, _, _ := strings.Cut(d.Date, "T")
	fields := map[string]string{"origin": string(d.Origin), "language": d.Language, "source": d.Source, "date": day, "name": d.Name}
	if folder, _, nested := strings.Cut(d.Name, "/"); nested && d.Name != d.URL {
		fields["folder"] = folder
	}
	maps.Copy(fields, d.Fields)
	maps.DeleteFunc(fields, func(_, value string) bool { return value == "" })
	return fields
}

func fieldNames(documents []stages.Document) []string {
	all := map[string]string{}
	for i := range documents {
		maps.Copy(all, fieldsOf(&documents[i]))
	}
	return slices.Sorted(maps.Keys(all))
}
