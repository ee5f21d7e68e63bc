package plugins

import (
	"bytes"
	"cmp"
	"fmt"
	"reflect"
	"strings"
	"sync"

	"msum.example/msum/stages"
)

// A shape says where a reply must have numbers. A decoder reads an absent one
// as 0, which is a valid position; an absent list or text is empty, and the
// runner's checks see that.
type shape struct {
	// keys are those of an object, and item is the shape of a list's items.
	keys   []key
	item   *shape
	number bool
}

type key struct {
	name []byte
	// label is the name in quotes, and a colon.
	label    string
	shape    *shape
	required bool
}

var layersShape = sync.OnceValue(func() *shape { return shapeOf(reflect.TypeFor[stages.Layers]()) })

func shapeOf(t reflect.Type) *shape {
	s := &shape{}
	switch t.Kind() {
	case reflect.Pointer:
		return shapeOf(t.Elem())
	case reflect.Slice:
		s.item = shapeOf(t.Elem())
	case reflect.Struct:
		for _, field := range reflect.VisibleFields(t) {
			if name, omit, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
				inner := shapeOf(field.Type)
				s.keys = append(s.keys, key{[]byte(name), `"` + name + `":`, inner, inner.number && omit == ""})
			}
		}
	default:
		zero := reflect.Zero(t)
		s.number = zero.CanInt() || zero.CanUint() || zero.CanFloat()
	}
	return s
}

// checkRequired reports the first number that a reply to Run lacks. The reply
// has been decoded, so it is JSON. It is not decoded again: one pass looks at
// the keys, and leaps over texts and lists of numbers.
func checkRequired(reply []byte) error {
	if lack := (&scanner{reply}).value(layersShape()); lack != nil {
		return fmt.Errorf("in its reply, %s %s", strings.TrimPrefix(lack.path, "."), lack.fault)
	}
	return nil
}

// A lack is a fault, and the path to it, as ".picks[2]".
type lack struct{ path, fault string }

type scanner struct{ rest []byte }

// next returns the first byte of the next value or closing bracket, or 0 at the end.
func (s *scanner) next() byte {
	for i, c := range s.rest {
		if c > ' ' && c != ',' && c != ':' {
			s.rest = s.rest[i:]
			return c
		}
	}
	s.rest = nil
	return 0
}

// within reports whether a list or object goes on, and else passes its end.
func (s *scanner) within() bool {
	c := s.next()
	if c == ']' || c == '}' {
		s.rest = s.rest[1:]
		return false
	}
	return c != 0
}

var anyShape shape

func (s *scanner) value(of *shape) *lack {
	switch s.next() {
	case '{':
		return s.object(of)
	case '[':
		return s.list(of)
	case '"':
		s.text()
	default:
		n := min(1, len(s.rest))
		for n < len(s.rest) && s.rest[n] != ',' && s.rest[n] != '}' && s.rest[n] != ']' {
			n++
		}
		s.rest = s.rest[n:]
	}
	return nil
}

// text passes a string, and returns it with its escapes.
func (s *scanner) text() []byte {
	for end := 1; ; end++ {
		quote := bytes.IndexByte(s.rest[end:], '"')
		if quote < 0 {
			s.rest = nil
			return nil
		}
		end += quote
		escaped := false
		for at := end - 1; at > 0 && s.rest[at] == '\\'; at-- {
			escaped = !escaped
		}
		if !escaped {
			text := s.rest[1:end]
			s.rest = s.rest[end+1:]
			return text
		}
	}
}

func (s *scanner) list(of *shape) *lack {
	item := cmp.Or(of.item, &anyShape)
	if item.number {
		if numbers, rest, _ := bytes.Cut(s.rest, []byte("]")); bytes.IndexByte(numbers, 'n') < 0 {
			s.rest = rest
			return nil
		}
	}
	s.rest = s.rest[1:]
	for i := 0; s.within(); i++ {
		if s.next() == 'n' && (item.number || item.keys != nil) {
			return &lack{fmt.Sprintf("[%d]", i), "is null"}
		}
		if inner := s.value(item); inner != nil {
			return &lack{fmt.Sprintf("[%d]%s", i, inner.path), inner.fault}
		}
	}
	return nil
}

func (s *scanner) object(of *shape) *lack {
	given := s.usualStart(of) // A bit for each of the keys.
	var unknown []byte
	for s.within() {
		name, inner := s.text(), &anyShape
		if at := of.index(name); at < 0 {
			unknown = name
		} else if inner = of.keys[at].shape; s.next() != 'n' {
			given |= 1 << at
		}
		if inner := s.value(inner); inner != nil {
			return &lack{"." + string(name) + inner.path, inner.fault}
		}
	}
	for at := range of.keys {
		if k := &of.keys[at]; k.required && given&(1<<at) == 0 {
			fault := fmt.Sprintf("lacks the number %q", k.name)
			if unknown != nil {
				fault += fmt.Sprintf(", and %.40q is no key of the protocol", unknown)
			}
			return &lack{"", fault}
		}
	}
	return nil
}

// usualStart passes an object's opening, and those of its first keys that have
// whole numbers and stand as encoders write them. That is nearly all of a large
// layer, and takes a fraction of the time.
func (s *scanner) usualStart(of *shape) (given uint64) {
	rest := s.rest[1:]
	for at := range of.keys {
		label := of.keys[at].label
		end := len(label)
		if len(rest) < end || string(rest[:end]) != label {
			break
		}
		for end < len(rest) && rest[end]-'0' < 10 {
			end++
		}
		if end == len(label) || end == len(rest) || rest[end] != ',' && rest[end] != '}' {
			break
		}
		if given |= 1 << at; rest[end] == ',' {
			end++
		}
		rest = rest[end:]
	}
	s.rest = rest
	return given
}

// index finds a key in any letter case, as the decoder does.
func (s *shape) index(name []byte) int {
	for at := range s.keys {
		if bytes.EqualFold(s.keys[at].name, name) {
			return at
		}
	}
	return -1
}
