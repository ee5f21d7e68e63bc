package format

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"msum.example/msum/internal/read/body"
)

// record makes an article of the values of a record.
func record(values []Value, o *Options) (*Article, error) {
	return (&Article{Record: true}).fromValues(values, o)
}

func (a *Article) fromValues(values []Value, o *Options) (*Article, error) {
	text, err := a.TakeRecord(values, o)
	if err != nil {
		return nil, err
	}
	return a, a.SetText(text, o)
}

// TakeRecord assigns the values of a record, and returns its text: the
// article, or failing that its description, or failing that its title.
func (a *Article) TakeRecord(values []Value, o *Options) (string, error) {
	t := a.assign(values, o)
	if a.Title == removed && cmp.Or(t.body.Text, removed) == removed {
		return "", PassedOver("an article that its publisher has removed")
	}
	a.nameOutlet(values)
	if o.Columns["text"] != "" {
		if !t.hasBody {
			return "", noText(o)
		}
		return t.body.Text, nil
	}
	if t.body.Name == "content" {
		t.body.Text = mendTeaser(t.body.Text, t.teaser.Text, a.Title, has(values, "urlToImage"))
	}
	if t.body.Text != "" {
		a.SetField(t.teaser.Name, t.teaser.Text)
		return t.body.Text, nil
	}
	// In a data set, the row of a missing article still has its reference summary.
	if t.hasBody && isSummary(t.teaser.Name) && a.Date == "" {
		t.teaser = Value{}
	}
	text := cmp.Or(t.teaser.Text, a.Title)
	for _, v := range values {
		if r := o.roleOf(v.Name); (r.field == "" || r.field == "source") && len(v.Text) > len(text) && isProse(v.Text) {
			return "", fmt.Errorf("the article may be in %.40q, which msum does not know; name the one that has it, with --column text=NAME", v.Name)
		}
	}
	if text == "" && !t.hasBody && !t.hasTeaser {
		return "", noText(o)
	}
	return text, nil
}

// removed is what NewsAPI leaves of an article that was taken down.
const removed = "[Removed]"

func has(values []Value, name string) bool {
	return slices.ContainsFunc(values, func(v Value) bool { return v.Name == name })
}

func isSummary(name string) bool { return FoldName(name) == "summary" || FoldName(name) == "abstract" }

// isProse tells sentences from names, tags, addresses and data.
func isProse(s string) bool {
	const shortest, longestLabels = 12, 300
	if strings.HasPrefix(s, "{") || strings.HasPrefix(s, "[{") || strings.HasPrefix(s, "http") || body.Within(s, shortest) {
		return false
	}
	spaces := strings.Count(s, " ")
	return body.Closed(s) && (spaces > 2 || body.Width(s, len(s)) < len(s)) || len(s) > longestLabels && spaces > 3*strings.Count(s, ",")
}

// nameOutlet takes the outlet's name off the end of a title, where aggregators
// put it. The Guardian's API names its outlet only in the address.
func (a *Article) nameOutlet(values []Value) {
	site := func() string {
		address, err := url.Parse(a.URL)
		if err != nil {
			return ""
		}
		return strings.TrimPrefix(address.Hostname(), "www.")
	}
	if a.Source == "" && has(values, "webUrl") {
		a.Source = site()
	}
	if at := strings.LastIndex(a.Title, " - "); a.suffixed && at > 0 {
		// That name is the one that readers know, where the source is often a site's address.
		a.Title, a.Source = a.Title[:at], a.Title[at+len(" - "):]
	}
	title, suffix := cutSite(a.Title)
	if suffix == "" || a.Source == "" {
		return
	}
	if a.Source == "Google News" {
		a.Source = suffix
	}
	const shortestName = 3
	named, source := letters(suffix), letters(a.Source)
	isSection := a.suffixed && strings.HasPrefix(a.Title[len(title):], " | ") && len(suffix) < len(title) && strings.Count(suffix, " ") < 3
	if isSection || min(len(named), len(source)) >= shortestName && strings.Count(suffix, " ") < 5 &&
		(strings.HasPrefix(named, source) || strings.Contains(source+" "+letters(site()), named)) {
		a.Title = title
	}
}

// letters returns the letters and figures of s, in lower case.
func letters(s string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, s)
}

func noText(o *Options) error {
	if column := o.Columns["text"]; column != "" {
		return fmt.Errorf("no field or column is named %q; correct --column text=NAME", column)
	}
	return errors.New(`no field or column is named "text", "body" or "content"; name the one with the article, with --column text=NAME`)
}

// SetText makes the body of a record's text, and reduces HTML in that and in the title to text.
func (a *Article) SetText(text string, o *Options) error {
	if int64(len(text)) > o.DocumentBytes {
		return TooLarge(o.DocumentBytes)
	}
	title, err := fieldParagraphs(a.Title, o)
	if err != nil {
		return err
	}
	a.Title = body.Join(title)
	text, _ = cutCount(text)
	paragraphs, err := fieldParagraphs(UnixLines(text), o)
	a.setBody(paragraphs, body.Field, o)
	return err
}
