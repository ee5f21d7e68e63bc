package server

import (
	"cmp"
	"context"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/report"
)

var description = sync.OnceValue(func() *openapi3.T {
	openapi3filter.RegisterBodyDecoder("text/markdown", openapi3filter.PlainBodyDecoder)
	openapi3filter.RegisterBodyDecoder("text/html", openapi3filter.PlainBodyDecoder)
	return must(openapi3.NewLoader().LoadFromData([]byte(openAPI)))
})

// described returns a request with its operation, or nil if it has none.
func described(request *http.Request) *openapi3filter.RequestValidationInput {
	item := description().Paths.Value(request.URL.Path)
	if item == nil || item.GetOperation(request.Method) == nil {
		return nil
	}
	return &openapi3filter.RequestValidationInput{
		Request: request, Route: &routers.Route{Spec: description(), PathItem: item, Operation: item.GetOperation(request.Method)},
		Options: &openapi3filter.Options{AuthenticationFunc: openapi3filter.NoopAuthenticationFunc},
	}
}

func checkReply(request *http.Request, r reply) error {
	in := described(request)
	if in == nil {
		return nil
	}
	out := &openapi3filter.ResponseValidationInput{
		RequestValidationInput: in, Status: r.status, Header: r.header, Options: &openapi3filter.Options{IncludeResponseStatus: true},
	}
	return openapi3filter.ValidateResponse(context.Background(), out.SetBodyBytes([]byte(r.body)))
}

func TestDescriptionHasEveryRouteAndFormat(t *testing.T) {
	h := start(t, nil)
	if err := description().Validate(t.Context()); err != nil {
		t.Fatal(err)
	}
	if h.do("GET /v1/openapi.json", "").body != openAPI {
		t.Error("another description is served")
	}
	var served, listed []string
	for _, r := range h.server.routes() {
		if r.method != "" {
			served = append(served, r.method+" "+strings.TrimSuffix(r.path, "{$}"))
		}
	}
	for path, item := range description().Paths.Map() {
		for method := range item.Operations() {
			listed = append(listed, method+" "+path)
		}
	}
	sameNames(t, "routes", served, listed)
	var formats []string
	for _, name := range schemaNamed("Options").Properties["format"].Value.Enum {
		formats = append(formats, name.(string))
	}
	sameNames(t, "formats", append(report.Names(), report.All().Name), formats)
}

func TestDescribedRequestsAreTaken(t *testing.T) {
	h := start(t, nil)
	shared := object{"pipeline": "default", "format": "text", "words": 40, "query": "ferry", "known": []object{{"text": bakery}}}
	for route, own := range map[string]object{"POST /v1/summarize": {"perspectives": "origin"}, "POST /v1/digest": {"since": "2024-05-01", "top": 1}} {
		maps.Copy(own, shared)
		request := h.request(route, strings.NewReader(asking(own, ferry, ferry2)))
		if err := openapi3filter.ValidateRequest(t.Context(), described(request)); err != nil {
			t.Error(err)
		}
		h.want(h.send(request), http.StatusOK, "aground")
	}
}

// Real answers show only some of the optional fields, so the types are compared too.
func TestDescriptionHasEveryField(t *testing.T) {
	compare(t, "Result", reflect.TypeFor[msum.Result](), schemaNamed("Result"))
	compare(t, "Digest", reflect.TypeFor[msum.Digest](), schemaNamed("Digest"))
	all := &openapi3.Schema{}
	for _, name := range []string{"Articles", "DigestOptions"} {
		all.AllOf = append(all.AllOf, description().Components.Schemas[name])
	}
	compare(t, "request", reflect.TypeFor[request](), all)
}

func schemaNamed(name string) *openapi3.Schema { return description().Components.Schemas[name].Value }

func compare(t *testing.T, where string, goType reflect.Type, schema *openapi3.Schema) {
	for goType.Kind() == reflect.Pointer || goType.Kind() == reflect.Slice && schema.Items != nil {
		if goType.Kind() == reflect.Slice {
			schema = schema.Items.Value
		}
		goType = goType.Elem()
	}
	if goType.Kind() != reflect.Struct || schema.AdditionalProperties.Has != nil {
		return
	}
	properties := propertiesOf(schema)
	var names []string
	for _, field := range reflect.VisibleFields(goType) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		withheld := goType.Name() == "Document" && slices.Contains([]string{"text", "headings", "aligned"}, name)
		if name == "-" || field.Anonymous || !field.IsExported() || withheld {
			continue
		}
		if names = append(names, cmp.Or(name, field.Name)); properties[name] != nil {
			compare(t, where+"."+name, field.Type, properties[name].Value)
		}
	}
	sameNames(t, where, names, slices.Collect(maps.Keys(properties)))
}

func propertiesOf(schema *openapi3.Schema) openapi3.Schemas {
	properties := openapi3.Schemas{}
	maps.Copy(properties, schema.Properties)
	for _, part := range schema.AllOf {
		maps.Copy(properties, propertiesOf(part.Value))
	}
	return properties
}

func sameNames(t *testing.T, what string, inCode, inDescription []string) {
	t.Helper()
	slices.Sort(inCode)
	if slices.Sort(inDescription); !slices.Equal(inCode, inDescription) {
		t.Errorf("%s: the code has %v\nand openapi.json has %v", what, inCode, inDescription)
	}
}
