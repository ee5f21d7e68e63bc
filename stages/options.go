package stages

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"msum.example/msum/internal/base/suggest"
)

// An Option is a setting of a stage.
type Option struct {
	// Name is in lower case.
	Name string `json:"name"`
	Doc  string `json:"doc"`
	// Default is a bool, a number or a string, and fixes the option's type.
	Default any `json:"default"`
	// Choices lists the values of a string option. They match in any letter case.
	Choices []string `json:"choices,omitempty"`
	// Range, if set, holds the least and the greatest value of a number.
	Range []float64 `json:"range,omitempty"`
	// Integer refuses a number with a fraction.
	Integer bool `json:"integer,omitempty"`
	// File marks a string that names a file. In a config it is relative to
	// the config's folder, and the file's content counts in the signature.
	File bool `json:"file,omitempty"`
	// Needs lists further layers that the stage needs when the option has a
	// certain value, such as "true" or one of Choices.
	Needs map[string][]Layer `json:"needs,omitempty"`
}

// A Numeral is a value such as 4.10, which a text option takes as it is spelt,
// and a number option as its Number: an int or a float64.
type Numeral interface {
	fmt.Stringer
	Number() any
}

// Options holds the value of each option of a step: a bool, a float64 or a string.
type Options map[string]any

// Bool returns the value of a true-or-false option.
func (o Options) Bool(name string) bool { v, _ := o[name].(bool); return v }

// Float returns the value of a number option.
func (o Options) Float(name string) float64 { v, _ := o[name].(float64); return v }

// Int returns the value of a number option that is an integer.
func (o Options) Int(name string) int { return int(o.Float(name)) }

// String returns the value of a string option.
func (o Options) String(name string) string { v, _ := o[name].(string); return v }

// Resolve checks the given values against the stage's options, and returns
// them with the defaults filled in.
func (s Spec) Resolve(given map[string]any) (Options, error) {
	names := make([]string, len(s.Options))
	resolved := make(Options, len(s.Options))
	for i, option := range s.Options {
		value, ok := given[option.Name]
		if !ok {
			value = option.Default
		}
		value, err := option.accept(value)
		if err != nil {
			return nil, fmt.Errorf("option %q of %q %w", option.Name, s.Name, err)
		}
		names[i], resolved[option.Name] = option.Name, value
	}
	var unknown []string
	for name := range given {
		if _, ok := resolved[name]; !ok {
			unknown = append(unknown, name)
		}
	}
	if len(unknown) > 0 {
		name := slices.Min(unknown)
		return nil, fmt.Errorf("%q has no option %q; %s", s.Name, name, suggest.Remedy(name, names))
	}
	return resolved, nil
}

func (o Option) accept(value any) (any, error) {
	switch o.Default.(type) {
	case bool:
		if _, ok := value.(bool); !ok {
			return nil, fmt.Errorf("cannot be %v; write true or false", value)
		}
		return value, nil
	case string:
		return o.acceptString(value)
	default:
		return o.acceptNumber(value)
	}
}

func (o Option) acceptString(value any) (any, error) {
	text := fmt.Sprint(value)
	if len(o.Choices) == 0 {
		switch value.(type) {
		case string, int, float64, Numeral:
			return text, nil
		}
		return nil, fmt.Errorf("takes text, not %v; put it in quotes", value)
	}
	for _, choice := range o.Choices {
		if strings.EqualFold(choice, text) {
			return choice, nil
		}
	}
	return nil, fmt.Errorf("cannot be %q; use one of %s", text, strings.Join(o.Choices, ", "))
}

func (o Option) acceptNumber(value any) (any, error) {
	if numeral, ok := value.(Numeral); ok {
		value = numeral.Number()
	}
	number := math.NaN()
	switch v := value.(type) {
	case int:
		number = float64(v)
	case float64:
		number = v
	}
	switch {
	case math.IsNaN(number) || math.IsInf(number, 0):
		return nil, fmt.Errorf("cannot be %v; write a number", value)
	case o.Integer && number != math.Trunc(number):
		return nil, fmt.Errorf("cannot be %v; write a whole number", value)
	case len(o.Range) == 2 && (number < o.Range[0] || number > o.Range[1]):
		return nil, fmt.Errorf("cannot be %v; write a number from %v to %v", value, o.Range[0], o.Range[1])
	}
	return number, nil
}
