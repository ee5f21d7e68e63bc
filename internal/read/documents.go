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
	document version
	// posts take the place of the document, if it is a live blog.
	posts []version
	err   error
	// dateErr and originErr concern a field of a document that is kept.
	dateErr, originErr error
}

// readParts parses the parts of one file, and makes documents of them.
func (r *reader) readParts(ctx context.Context, s *source, parts []format.Part) result {
	if len(parts) == 0 {
		return result{skipped: []Skip{skip(s.name, 0, errNoArticle)}}
	}
	if r.parts.Add(int64(len(parts))); r.tooMany() {
		return result{}
	}
	outcomes := make([]outcome, len(parts))
	workers := workersFor(len(parts))
	each(ctx, len(parts), workers, func(i int) {
		o := &outcomes[i]
		defer panics.Catch(&o.err)
		if o.article, o.err = parts[i].Parse(); o.err == nil && o.article.Text.Text == "" && o.article.Posts == nil {
			o.err = format.PassedOver("empty: it has no text")
		}
	})
	if ctx.Err() != nil {
		return result{}
	}
	order := r.dateOrder(outcomes)
	each(ctx, len(parts), workers, func(i int) {
		if o := &outcomes[i]; o.err == nil {
			defer panics.Catch(&o.err)
			r.finish(o, s, i, len(parts))
			o.document.Date, o.dateErr = resolveDate(o.article, s, order)
			o.document.setTimes(o.article, s, order)
			o.posts = postsOf(o.document, o.article)
		}
	})

	out := result{documents: make([]version, 0, len(parts))}
	for i, o := range outcomes {
		switch {
		case o.err != nil:
			out.skipped = append(out.skipped, skip(cmp.Or(parts[i].Name, s.name), parts[i].Line, o.err))
		case o.posts != nil:
			r.parts.Add(int64(len(o.posts) - 1))
			out.documents = append(out.documents, o.posts...)
		default:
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
func (r *reader) finish(o *outcome, s *source, position, parts int) {
	a := o.article
	if r.Language != "" {
		a.Language = r.Language
	} else if a.SiteLanguage && contradicts(a.Text.Text, languageCode(a.Language)) {
		a.Language = ""
	}
	if languageCode(a.Language) == "" {
		a.Language = ""
	}
	if a.Origin != "" {
		origin, err := parseOrigin(a.Origin)
		if err != nil {
			a.SetField("origin", a.Origin)
			o.originErr = format.PassedOver(err.Error())
		}
		a.Origin = string(origin)
	}
	r.applyRules(a, s)
	if !a.Record {
		a.URL = cmp.Or(a.URL, s.address)
	}
	a.ID, a.URL, a.Source = withoutKeys(a.ID, s.keys), withoutKeys(a.URL, s.keys), withoutKeys(a.Source, s.keys)
	for name, value := range a.Fields {
		if isAddress(value) {
			a.Fields[name] = withoutKeys(value, s.keys)
		}
	}
	o.document = version{id: strings.Clone(a.ID), Document: stages.Document{
		Name: documentName(a, s, position, parts), Language: languageCode(a.Language), Origin: stages.Origin(a.Origin),
		Headline: body.Clean(a.Title), Source: body.Clean(a.Source), URL: body.Clean(a.URL), Fields: a.Fields,
		Text: a.Text.Text, Headings: a.Headings, Presplit: a.Presplit,
	}}
}

// contradicts reports whether a text is plainly not in the language that its site's template names.
func contradicts(text, code string) bool {
	if code == "" {
		return false
	}
	found, sure := lang.Identify(text)
	return sure && found != code && (code == "en" || !lang.Could(code, text))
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
