package format

import (
	"fmt"
	"slices"
	"strings"
)

// rowNames lists the usual keys of each part of a data set's row, the best first.
var rowNames = map[string]string{
	"documents": "documents articles docs document article sources texts text src source input",
	"summary":   "summary summaries references reference refs highlights target tgt abstract",
	"query":     "query",
	"id":        "id",
}

// RowFields returns what Options.Columns may name in a data set, besides [FieldNames].
func RowFields() []string { return []string{"documents", "summary", "query"} }

// A Row is a line of a data set: a set of documents, with its references.
type Row []jsonMember

// SplitRow finds the keys of a JSON object, as far as they can be read. It decodes no value.
func SplitRow(object string) Row {
	if object = strings.Trim(object, jsonSpace); !strings.HasPrefix(object, "{") {
		return nil
	}
	return slices.Collect(jsonMembers(object))
}

// Has reports whether the row has a key, in any letter case.
func (r Row) Has(key string) bool {
	return slices.ContainsFunc(r, func(m jsonMember) bool { return strings.EqualFold(m.name, key) })
}

// Value returns the JSON under a key, in any letter case. It is "" if that is absent or null.
func (r Row) Value(key string) string {
	for _, m := range r {
		if strings.EqualFold(m.name, key) && m.value != "null" {
			return m.value
		}
	}
	return ""
}

// Field returns the JSON of the row's documents, summary, query or id, from the
// key that columns names or else from the usual one.
func (r Row) Field(field string, columns map[string]string) (string, error) {
	if key := columns[field]; key != "" {
		if value := r.Value(key); value != "" {
			return value, nil
		}
		return "", fmt.Errorf("it has nothing under %q; give --column %s= one of its keys: %s", key, field, r.keys())
	}
	for key := range strings.FieldsSeq(rowNames[field]) {
		if value := r.Value(key); value != "" {
			return value, nil
		}
	}
	return "", fmt.Errorf("it has no %s; name the key with --column %[1]s=KEY, from %s", field, r.keys())
}

func (r Row) keys() string {
	const most = 20
	var keys []string
	for _, m := range r[:min(len(r), most)] {
		keys = append(keys, fmt.Sprintf("%.40q", m.name))
	}
	return strings.Join(keys, ", ")
}

// HasDates reports whether the first article in a valid JSON list has a usual key for its date.
func HasDates(list string) bool {
	for first := range jsonMembers(list) {
		return slices.ContainsFunc(SplitRow(first.value), func(m jsonMember) bool { return roles()[FoldName(m.name)].field == "date" })
	}
	return false
}

// JSONText spells a valid JSON value as text. A list gives a line for each item.
func JSONText(value string) string {
	return strings.Join(JSONTexts(value), "\n")
}

// JSONTexts spells each item of a valid JSON list as text, or any other value as one.
func JSONTexts(value string) (texts []string) {
	if value == "" {
		return nil
	}
	if value[0] != '[' {
		return []string{jsonText(value, "text", 0)}
	}
	for m := range jsonMembers(value) {
		texts = append(texts, jsonText(m.value, "text", 0))
	}
	return texts
}
