package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// jsonEnd returns the length, at least 1, and the depth of the value that s
// starts with. It checks nothing; a value that never ends takes all of s.
func jsonEnd(s string) (end, deepest int) {
	if !strings.ContainsAny(s[:1], `{["`) {
		if end := strings.IndexAny(s[1:], ",]} \t\r\n"); end >= 0 {
			return 1 + end, 0
		}
		return len(s), 0
	}
	depth := 0
	for i := 0; i < len(s); i++ {
		switch s[i] {
		case '"':
			for escaped := true; escaped; {
				n := strings.IndexByte(s[i+1:], '"')
				if n < 0 {
					return len(s), deepest
				}
				i += n + 1
				escaped = (i-len(strings.TrimRight(s[:i], `\`)))%2 == 1
			}
		case '{', '[':
			depth++
			deepest = max(deepest, depth)
		case '}', ']':
			depth--
		}
		if depth == 0 {
			return i + 1, deepest
		}
	}
	return len(s), deepest
}

type jsonMember struct {
	name, value string
	at          int
}

// jsonMembers yields the members of an object, or the items of an array, as far as they can be read.
func jsonMembers(s string) iter.Seq[jsonMember] {
	return func(yield func(jsonMember) bool) {
		for at := skip(s, 1, jsonSpace); at < len(s) && s[at] != '}' && s[at] != ']'; {
			var name string
			if s[0] == '{' {
				n, _ := jsonEnd(s[at:])
				name = jsonString(s[at : at+n])
				if at = skip(s, at+n, jsonSpace+":"); at == len(s) {
					return
				}
			}
			n, _ := jsonEnd(s[at:])
			if !yield(jsonMember{name, s[at : at+n], at}) {
				return
			}
			at = skip(s, at+n, jsonSpace+",")
		}
	}
}

// CheckJSON accepts what encoding/json does, several times as fast, and has it name a fault.
func CheckJSON(value string) error {
	data := jsontext.Value(value)
	if data.IsValid(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)) {
		return nil
	}
	return fmt.Errorf("broken JSON (%w)", json.Unmarshal(data, new(struct{})))
}

// JSONValues returns the values of a record, which is an object or a bare text.
func JSONValues(record string, nesting int) ([]Value, error) {
	if _, depth := jsonEnd(record); depth > nesting {
		return nil, TooDeep(nesting)
	}
	if err := CheckJSON(record); err != nil {
		return nil, fmt.Errorf("%w; mend or remove that record", err)
	}
	if record[0] == '"' {
		return []Value{{"text", jsonString(record)}}, nil
	}
	if record[0] != '{' {
		return nil, errors.New(`a record is a JSON object such as {"text": "..."}; mend or remove this one`)
	}
	var values []Value
	for m := range jsonMembers(record) {
		if m.name == "content_text" { // JSON Feed's
			values = append(values, Value{m.name, plainAsHTML(jsonText(m.value, "text", 0))})
			continue
		}
		if m.value[0] != '{' || !strings.EqualFold(m.name, "fields") {
			values = append(values, Value{m.name, jsonText(m.value, roles()[FoldName(m.name)].field, 0)})
			continue
		}
		for inner := range jsonMembers(m.value) {
			values = append(values, Value{inner.name, jsonText(inner.value, "", 0)})
		}
	}
	return values, nil
}

// jsonText spells a value as the text of a field. A list of paragraphs is a
// text, and {"name": "x"} or {"rendered": "x"} stands for x.
func jsonText(value, field string, level int) string {
	if level > wrapping {
		return ""
	}
	switch value[0] {
	case '"':
		return jsonString(value)
	case 'n':
		return ""
	case '[':
		var items []string
		for m := range jsonMembers(value) {
			items = append(items, jsonText(m.value, field, level+1))
		}
		if field == "text" || field == teaser {
			return strings.Join(items, "\n\n")
		}
		return strings.Join(items, ", ")
	case '{':
		for m := range jsonMembers(value) {
			switch FoldName(m.name) {
			case "name", "rendered", "text", "body", "content", "value", "title", "main", "$date", "$oid":
				if field != "text" || m.name != "name" && m.name != "title" {
					return jsonText(m.value, field, level+1)
				}
			}
		}
		if field != "" {
			return ""
		}
	}
	return value
}

func jsonString(literal string) string {
	if len(literal) >= 2 && !strings.Contains(literal, `\`) {
		return literal[1 : len(literal)-1]
	}
	text, _ := jsontext.AppendUnquote(nil, literal) // JSONValues reports a broken one
	return string(text)
}
