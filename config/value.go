package config

import (
	"encoding/json"
	"fmt"

	"go.yaml.in/yaml/v3"

	"msum.example/msum/internal/base/decimal"
)

// ParseValue reads YAML as configs are read. It departs from YAML where that
// would change what the user wrote: a leading zero does not mean octal, dates
// and keys stay text, and a number such as 4.10 keeps its spelling, since only
// its setting knows whether it is a number or a name.
func ParseValue(text string) (any, error) {
	node, err := parseNode(text)
	if err != nil {
		return nil, err
	}
	return valueOf(node), nil
}

func parseNode(text string) (*yaml.Node, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil || len(document.Content) == 0 {
		return &document, err
	}
	// Decoding finds repeated keys, and aliases that hold themselves or multiply.
	return document.Content[0], document.Decode(new(any))
}

// valueOf takes a node that is known to decode.
func valueOf(node *yaml.Node) any {
	switch node.Kind {
	case yaml.AliasNode:
		return valueOf(node.Alias)
	case yaml.SequenceNode:
		items := make([]any, len(node.Content))
		for i, item := range node.Content {
			items[i] = valueOf(item)
		}
		return items
	case yaml.MappingNode:
		var nodes map[string]yaml.Node
		_ = node.Decode(&nodes)
		entries := make(map[string]any, len(nodes))
		for key, entry := range nodes {
			entries[key] = valueOf(&entry)
		}
		return entries
	}
	switch node.ShortTag() {
	case "!!int", "!!float":
		return numberOf(node.Value)
	case "!!str", "!!timestamp":
		return node.Value
	}
	var value any
	_ = node.Decode(&value)
	return value
}

// numberOf returns an int or a float64 if that prints as text, and else a numeral.
func numberOf(text string) any {
	var number any
	_ = (&yaml.Node{Kind: yaml.ScalarNode, Value: decimal.TrimZeros(text)}).Decode(&number)
	// YAML writes a large fraction with an exponent sooner than fmt does.
	if fraction, _ := number.(float64); fmt.Sprint(number) == text && max(fraction, -fraction) < 1e6 {
		return number
	}
	return numeral{text, number}
}

// A numeral is a number and its spelling. It is a [stages.Numeral].
type numeral struct {
	text   string
	number any
}

func (n numeral) String() string { return n.text }
func (n numeral) Number() any    { return n.number }

func (n numeral) MarshalYAML() (any, error) {
	return &yaml.Node{Kind: yaml.ScalarNode, Value: n.text}, nil
}

func (n numeral) MarshalJSON() ([]byte, error) {
	if json.Valid([]byte(n.text)) {
		return []byte(n.text), nil
	}
	return json.Marshal(n.number)
}

// overrideValue returns the value of KEY=text. What YAML cannot read, or would
// cut short as it does "a #1", is the text itself.
func overrideValue(text string) any {
	node, err := parseNode(text)
	if err != nil {
		return text
	}
	value := valueOf(node)
	_, isText := value.(string)
	if quoted := node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0; value == nil || isText && !quoted {
		return text
	}
	return value
}
