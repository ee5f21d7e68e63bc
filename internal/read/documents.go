package read

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"msum.example/msum/internal/base/panics"
	"msum.example/msum/internal/read/body"
	"msum.example/msum/internal/read/format"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/stages"
)

// An outcome is what became of one part of a file.
type outcome struct {
	article  *format.Article
	document stages.Document
	err      error
	// dateErr and originErr concern a field of a document that is kept.
	dateErr, originErr error
}

// readParts parses the parts of one file, and makes documents of them.
func (r *reader) readParts(ctx context.Context, s *source, parts []format.Part) result {
	if len(parts) == 0 {
		return result{skipped: []Skip{skip(s.name, 0, passedOver("empty: it holds no article"))}}
	}
	if r.parts.Add(int64(len(parts))); r.tooMany() {
		return result{}
	}
	outcomes := make([]outcome, len(parts))
	workers := workersFor(len(parts))
	each(ctx, len(parts), workers, func(i int) {
		o := &outcomes[i]
		defer panics.Catch(&o.err)
		if o.article, o.err = parts[i].Parse(); o.err == nil && o.article.Text.Text == "" {
			o.err = passedOver("empty: it has no text")
		}
	})
	if ctx.Err() != nil {
		return result{}
	}
	order := r.dateOrder(outcomes)
	each(ctx, len(parts), workers, func(i int) {
		if o := &outcomes[i]; o.err == nil {
			defer panics.Catch(&o.err)
			r.finish(o, s, documentName(o.article, s, i, len(parts)))
			o.document.Date, o.dateErr = resolveDate(o.article, s, order)
		}
	})

	out := result{documents: make([]stages.Document, 0, len(parts))}
	for i, o := range outcomes {
		if o.err != nil {
			out.skipped = append(out.skipped, skip(cmp.Or(parts[i].Name, s.name), parts[i].Line, o.err))
		} else {
			out.documents = append(out.documents, o.document)
		}
	}
	out.skipped = appendFieldSkips(out.skipped, s, parts, outcomes)
	return out
}

// appendFieldSkips reports each kind of unusable field once for the file.
func appendFieldSkips(skipped []Skip, s *source, parts []format.Part, outcomes []outcome) []Skip {
	type kind struct {
		field  string
		failed bool
	}
	var positions map[kind]int
	var more []int
	start := len(skipped)
	for i := range outcomes {
		for _, f := range [...]struct {
			name string
			err  error
		}{{"date", outcomes[i].dateErr}, {"origin", outcomes[i].originErr}} {
			if f.err == nil {
				continue
			}
			found := skip(fmt.Sprintf("the %s in %s", f.name, s.name), parts[i].Line, f.err)
			if at, seen := positions[kind{f.name, found.Failed}]; seen {
				more[at]++
				continue
			}
			if positions == nil {
				positions = map[kind]int{}
			}
			positions[kind{f.name, found.Failed}] = len(more)
			skipped, more = append(skipped, found), append(more, 0)
		}
	}
	for i, n := range more {
		if n > 0 {
			skipped[start+i].Reason += fmt.Sprintf(" (and %d more like it)", n)
		}
	}
	return skipped
}

// finish makes the document of an article, but for its date.
func (r *reader) finish(o *outcome, s *source, name string) {
	a := o.article
	if r.Language != "" {
		a.Language = r.Language
	}
	if languageCode(a.Language) == "" {
		a.Language = ""
	}
	if a.Origin != "" {
		origin, err := parseOrigin(a.Origin)
		if err != nil {
			a.SetField("origin", a.Origin)
			o.originErr = passedOver(err.Error())
		}
		a.Origin = string(origin)
	}
	r.applyRules(a, s)
	if s.remote && !a.Record {
		a.URL = cmp.Or(a.URL, s.name)
	}
	o.document = stages.Document{
		Name: name, Language: languageCode(a.Language), Origin: stages.Origin(a.Origin),
		Headline: body.Clean(a.Title), Source: body.Clean(a.Source), URL: body.Clean(a.URL), Fields: a.Fields,
		Text: a.Text.Text, Headings: a.Headings, Presplit: a.Presplit,
	}
}

func parseOrigin(name string) (stages.Origin, error) {
	for _, origin := range [...]stages.Origin{stages.English, stages.MT, stages.Foreign} {
		if strings.EqualFold(name, string(origin)) {
			return origin, nil
		}
	}
	return "", fmt.Errorf("%.40q is not an origin; use english, mt or foreign", name)
}

// languageOf returns the language that an article states, or else the one that it is written in.
func languageOf(a *format.Article) string {
	if code := languageCode(a.Language); code != "" {
		return code
	}
	code, _ := lang.Identify(a.Text.Text)
	return code
}

// languageCode returns the code for a language's name or tag, or "".
func languageCode(name string) string {
	if name == "" {
		return ""
	}
	if code, ok := lang.Code(name); ok {
		return strings.Clone(code) // not a part of the file, which would stay in memory
	}
	return ""
}
