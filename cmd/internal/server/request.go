package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"mime"
	"mime/multipart"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/articles"
	"msum.example/msum/internal/base/suggest"
	"msum.example/msum/stages"
)

// A request is all that a client can ask. Nothing in it is opened, fetched or run.
type request struct {
	Pipeline     string `json:"pipeline"`
	Format       string `json:"format"`
	Words        *int   `json:"words"`
	Chars        *int   `json:"chars"`
	Bytes        *int   `json:"bytes"`
	Query        string `json:"query"`
	Perspectives string `json:"perspectives"`
	Since        string `json:"since"`
	Top          *int   `json:"top"`

	// A JSON body has these two.
	Documents []msum.Article    `json:"documents"`
	Known     []json.RawMessage `json:"known"`

	// A form has these. The items of Known become known too.
	files, known []msum.File
}

// mostFields bounds the parts of a form. An empty one costs more to hold than to send.
const mostFields = 100_000

func parse(body []byte, contentType string, mostDocuments int) (*request, error) {
	r := &request{}
	switch mediaType, parameters, _ := mime.ParseMediaType(contentType); mediaType {
	case "application/json":
		return r, r.fromJSON(bytes.TrimPrefix(body, []byte("\ufeff")), mostDocuments)
	case "multipart/form-data":
		return r, r.fromForm(body, parameters["boundary"])
	}
	return nil, refuse(http.StatusUnsupportedMediaType, "wrong_type", "send application/json, or files as multipart/form-data, and say which in Content-Type")
}

func (r *request) fromJSON(body []byte, mostDocuments int) error {
	if !utf8.Valid(body) {
		return badRequest("the body is not UTF-8; convert it, as JSON requires")
	}
	if err := articles.CheckCount(body, mostDocuments); err != nil {
		if _, broken := errors.AsType[*json.SyntaxError](err); broken {
			return badRequest("%v; send one whole JSON object", err)
		}
		return refuse(http.StatusUnprocessableEntity, "unreadable", "%v", err)
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(r)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return badRequest("%s cannot be a JSON %s; see /v1/openapi.json", cmp.Or(wrong.Field, "the body"), wrong.Value)
	}
	if err != nil {
		if name, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
			return r.unknownField(strings.Trim(name, `"`), "documents")
		}
		return badRequest(`%v; send {"documents": [{"text": "..."}]}`, err)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return badRequest("something follows the JSON object; send one object a request")
	}
	for i, known := range r.Known {
		r.known = append(r.known, msum.File{Name: fmt.Sprintf("known-%d.json", i+1), Data: known})
	}
	return nil
}

func (r *request) fromForm(body []byte, boundary string) error {
	// Package multipart takes a form that ends within a part's header for a whole one.
	if bytes.LastIndex(body, []byte("--"+boundary+"--")) < 0 {
		return badRequest("the form is broken (it has no last boundary); send it again")
	}
	form := multipart.NewReader(bytes.NewReader(body), boundary)
	texts, numbers := r.texts(), r.numbers()
	for range mostFields {
		part, err := form.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		}
		var data []byte
		if err == nil {
			data, err = io.ReadAll(part)
		}
		if err != nil {
			return badRequest("the form is broken (%v); send it again", err)
		}
		switch name := part.FormName(); {
		case name == "files":
			r.files = append(r.files, msum.File{Name: fileName(part), Data: data})
		case name == "known":
			r.known = append(r.known, msum.File{Name: fileName(part), Data: data})
		case texts[name] != nil:
			*texts[name] = string(data)
		case numbers[name] == nil:
			return r.unknownField(name, "files")
		case len(data) > 0:
			number, err := strconv.Atoi(strings.TrimSpace(string(data)))
			if err != nil {
				return badRequest("%s must be a whole number", name).about(name)
			}
			*numbers[name] = &number
		}
	}
	return tooManyParts()
}

func tooManyParts() error {
	return refuse(http.StatusRequestEntityTooLarge, "too_large", "a form must have fewer than %d parts; put the articles in one JSON Lines file", mostFields).about("files")
}

// fileName keeps the folders that [multipart.Part.FileName] drops. The name is
// never opened, but the rule for folders and a config's rules look at it.
func fileName(part *multipart.Part) string {
	_, parameters, _ := mime.ParseMediaType(part.Header.Get("Content-Disposition"))
	return parameters["filename"]
}

func (r *request) texts() map[string]*string {
	return map[string]*string{"pipeline": &r.Pipeline, "format": &r.Format, "query": &r.Query, "perspectives": &r.Perspectives, "since": &r.Since}
}

func (r *request) numbers() map[string]**int {
	return map[string]**int{"words": &r.Words, "chars": &r.Chars, "bytes": &r.Bytes, "top": &r.Top}
}

func (r *request) unknownField(name, field string) error {
	names := slices.AppendSeq(slices.AppendSeq([]string{field, "known"}, maps.Keys(r.texts())), maps.Keys(r.numbers()))
	name = name[:min(len(name), longestValue)]
	return badRequest("there is no field %q; %s", name, suggest.Remedy(name, names))
}

// These bound the small fields, well above any use.
const (
	longestValue  = 4 << 10
	highestNumber = 1_000_000
)

// check refuses values that no endpoint takes.
func (r *request) check() error {
	for name, text := range r.texts() {
		if len(*text) > longestValue || !utf8.ValidString(*text) {
			return badRequest("%s must be UTF-8 of at most %d bytes", name, longestValue).about(name)
		}
	}
	for name, number := range r.numbers() {
		if *number != nil && (**number < 1 || **number > highestNumber) {
			return badRequest("%s must be from 1 to %d", name, highestNumber).about(name)
		}
	}
	if len(r.Documents)+len(r.files) == 0 {
		return badRequest(`there are no articles; send them as "documents" in JSON, or as "files" in a form`)
	}
	return nil
}

// limit returns the length that was asked for, or zero for the pipeline's own.
func (r *request) limit() (limit stages.Limit, err error) {
	for unit, size := range map[stages.Unit]*int{stages.UnitWords: r.Words, stages.UnitChars: r.Chars, stages.UnitBytes: r.Bytes} {
		if size != nil && limit.Size > 0 {
			return limit, badRequest("give only one of words, chars and bytes")
		} else if size != nil {
			limit = stages.Limit{Unit: unit, Size: *size}
		}
	}
	return limit, nil
}
