package config

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"msum.example/msum/internal/base/suggest"
)

// conformValue checks a decoded YAML value against the Go type that it will
// fill, where viper would pass over unknown keys and turn true into 1. It
// returns the value with its shorthands written out: a bare name for a step,
// and one item for a list.
func conformValue(value any, shape reflect.Type, path string) (any, error) {
	wrong := func(want string) (any, error) {
		return nil, fmt.Errorf("%s cannot be %v; write %s", path, value, want)
	}
	if n, ok := value.(numeral); ok && (shape.Kind() == reflect.Int || shape.Kind() == reflect.Float64) {
		value = n.number
	}
	switch shape.Kind() {
	case reflect.Pointer:
		return conformValue(value, shape.Elem(), path)
	case reflect.Bool:
		if _, ok := value.(bool); !ok {
			return wrong("true or false")
		}
	case reflect.Int:
		if number, ok := value.(int); !ok || number < 0 {
			return wrong("a whole number, 0 or more")
		}
	case reflect.Float64:
		if number, ok := value.(int); ok {
			value = float64(number)
		}
		if number, ok := value.(float64); !ok || !(number >= 0) {
			return wrong("a number, 0 or more")
		}
	case reflect.String:
		switch value.(type) {
		case string, int, uint64, float64, numeral:
			return fmt.Sprint(value), nil
		}
		return wrong("text, in quotes if need be")
	case reflect.Slice:
		return conformList(value, shape.Elem(), path)
	case reflect.Map, reflect.Struct:
		if name, ok := value.(string); ok && shape == reflect.TypeFor[Step]() {
			return map[string]any{"use": name}, nil
		}
		entries, ok := value.(map[string]any)
		if !ok {
			return wrong("keys with values")
		}
		return entries, conformEntries(entries, shape, path)
	}
	return value, nil
}

func conformList(value any, item reflect.Type, path string) (_ any, err error) {
	items, ok := value.([]any)
	if !ok {
		items = []any{value}
	}
	for i := range items {
		if items[i], err = conformValue(items[i], item, fmt.Sprintf("%s[%d]", path, i+1)); err != nil {
			return nil, err
		}
	}
	return items, nil
}

func conformEntries(entries map[string]any, shape reflect.Type, path string) (err error) {
	if path != "" {
		path += "."
	}
	fields := fieldsOf(shape)
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		field, known := fields[key]
		if shape.Kind() == reflect.Map {
			field = shape.Elem()
		} else if !known {
			return fmt.Errorf("unknown key %q; %s", path+key, suggest.Remedy(key, slices.Collect(maps.Keys(fields))))
		}
		if entries[key] == nil {
			delete(entries, key)
		} else if entries[key], err = conformValue(entries[key], field, path+key); err != nil {
			return err
		}
	}
	return nil
}

// fieldsOf returns the types of a struct's fields by their keys.
func fieldsOf(shape reflect.Type) map[string]reflect.Type {
	if shape.Kind() != reflect.Struct {
		return nil
	}
	fields := map[string]reflect.Type{}
	for field := range shape.Fields() {
		switch key, _, _ := strings.Cut(field.Tag.Get("yaml"), ","); key {
		case "":
			maps.Copy(fields, fieldsOf(field.Type))
		case "-":
		default:
			fields[key] = field.Type
		}
	}
	return fields
}

// shapeAt returns the type that a key's value fills, or nil if there is none.
func shapeAt(key []string) reflect.Type {
	shape := reflect.TypeFor[fileShape]()
	for _, part := range key {
		if shape.Kind() == reflect.Map {
			shape = shape.Elem()
		} else if shape = fieldsOf(shape)[part]; shape == nil {
			return nil
		}
	}
	return shape
}
