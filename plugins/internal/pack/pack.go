// Package pack passes Go values between two processes of one build. A value
// with no pointer in it, or a list of such, is sent as it lies in memory, and
// such lists and all texts are read where they lie in the message.
//
// It takes numbers, texts, slices, maps, pointers and structs whose fields are
// all exported, without cycles. Nil and empty stay apart.
package pack

import (
	"encoding/binary"
	"errors"
	"fmt"
	"reflect"
	"sync"
	"unsafe"
)

// alignment suits any number. Lists start at multiples of it.
const alignment = 8

// Append appends what a pointer points to. The message starts where data does.
func Append(data []byte, pointer any) []byte {
	w := writer{data}
	w.value(reflect.ValueOf(pointer).Elem())
	return w.data
}

// Read fills what a pointer points to, which must be zero. The value shares
// memory with data, which must not change afterwards.
func Read(data []byte, pointer any) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the message is damaged: %v", cause)
		}
	}()
	if uintptr(unsafe.Pointer(unsafe.SliceData(data)))%alignment != 0 {
		data = append(make([]byte, 0, len(data)+padding(len(data))), data...)
	}
	r := reader{data: data[:len(data):len(data)]}
	if r.value(reflect.ValueOf(pointer).Elem()); r.at != len(data) {
		return errors.New("the message is longer than its value")
	}
	return nil
}

// Layout describes a type. Two builds for one processor pack it alike if they describe it alike.
func Layout(t reflect.Type) string {
	text := t.Kind().String()
	switch t.Kind() {
	case reflect.Struct:
		for field := range t.Fields() {
			text += "(" + field.Name + " " + Layout(field.Type) + ")"
		}
	case reflect.Map:
		text += " " + Layout(t.Key()) + " " + Layout(t.Elem())
	case reflect.Pointer, reflect.Slice:
		text += " " + Layout(t.Elem())
	}
	return text
}

func padding(size int) int { return -size & (alignment - 1) }

var flatStructs sync.Map

// isFlat reports whether a type holds no pointer.
func isFlat(t reflect.Type) bool {
	if t.Kind() != reflect.Struct {
		return t.Kind() <= reflect.Complex128
	}
	if flat, ok := flatStructs.Load(t); ok {
		return flat.(bool)
	}
	flat := true
	for field := range t.Fields() {
		flat = flat && isFlat(field.Type)
	}
	flatStructs.Store(t, flat)
	return flat
}

func memory(start unsafe.Pointer, t reflect.Type, count int) []byte {
	return unsafe.Slice((*byte)(start), count*int(t.Size()))
}

type writer struct{ data []byte }

func (w *writer) count(n int) { w.data = binary.AppendUvarint(w.data, uint64(n)) }

// value writes an addressable value. What can be nil starts with 0 if it is,
// and else with one more than its length.
func (w *writer) value(v reflect.Value) {
	switch t := v.Type(); {
	case t.Kind() == reflect.String:
		w.count(v.Len())
		w.data = append(w.data, v.String()...)
	case isFlat(t):
		w.data = append(w.data, memory(v.Addr().UnsafePointer(), t, 1)...)
	case t.Kind() == reflect.Struct:
		for i := range v.NumField() {
			w.value(v.Field(i))
		}
	case v.IsNil():
		w.count(0)
	case t.Kind() == reflect.Pointer:
		w.count(1)
		w.value(v.Elem())
	case t.Kind() == reflect.Map:
		w.count(1 + v.Len())
		key, item := reflect.New(t.Key()).Elem(), reflect.New(t.Elem()).Elem()
		for entries := v.MapRange(); entries.Next(); {
			key.SetIterKey(entries)
			item.SetIterValue(entries)
			w.value(key)
			w.value(item)
		}
	case isFlat(t.Elem()) && v.Len() > 0:
		w.count(1 + v.Len())
		w.data = append(w.data, make([]byte, padding(len(w.data)))...)
		w.data = append(w.data, memory(v.UnsafePointer(), t.Elem(), v.Len())...)
	default:
		w.count(1 + v.Len())
		for i := range v.Len() {
			w.value(v.Index(i))
		}
	}
}

// A reader panics where the message ends too soon.
type reader struct {
	data []byte
	at   int
}

func (r *reader) take(size int) []byte {
	r.at += size
	return r.data[r.at-size : r.at]
}

// count is never more than the message's length, so a damaged one allocates little.
func (r *reader) count() int {
	n, size := binary.Uvarint(r.data[r.at:])
	if size <= 0 || n > uint64(len(r.data)) {
		panic("a count is missing or too large")
	}
	r.at += size
	return int(n)
}

func (r *reader) value(v reflect.Value) {
	switch t := v.Type(); {
	case t.Kind() == reflect.String:
		text := r.take(r.count())
		v.SetString(unsafe.String(unsafe.SliceData(text), len(text)))
	case isFlat(t):
		copy(memory(v.Addr().UnsafePointer(), t, 1), r.take(int(t.Size())))
	case t.Kind() == reflect.Struct:
		for i := range v.NumField() {
			r.value(v.Field(i))
		}
	default:
		if count := r.count(); count > 0 {
			r.contents(v, count-1)
		}
	}
}

// contents reads a pointer, map or slice that is not nil.
func (r *reader) contents(v reflect.Value, length int) {
	switch t := v.Type(); {
	case t.Kind() == reflect.Pointer:
		v.Set(reflect.New(t.Elem()))
		r.value(v.Elem())
	case t.Kind() == reflect.Map:
		v.Set(reflect.MakeMapWithSize(t, length))
		for range length {
			key, item := reflect.New(t.Key()).Elem(), reflect.New(t.Elem()).Elem()
			r.value(key)
			r.value(item)
			v.SetMapIndex(key, item)
		}
	case isFlat(t.Elem()) && length > 0:
		r.take(padding(r.at))
		v.Set(reflect.SliceAt(t.Elem(), unsafe.Pointer(unsafe.SliceData(r.take(length*int(t.Elem().Size())))), length))
	default:
		v.Set(reflect.MakeSlice(t, length, length))
		for i := range length {
			r.value(v.Index(i))
		}
	}
}
