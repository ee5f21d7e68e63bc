package report

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"msum.example/msum"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/stages"
)

// An article is a document as a report names it.
type article struct {
	*stages.Document
	Position int
	// Original is what msum translated into this one, if it did.
	Original *stages.Document
}

func articleOf(documents []stages.Document, position int) article {
	a := article{Document: &documents[position], Position: position}
	for d := a.Document; d.Translates != nil; d = a.Original {
		a.Original = &documents[*d.Translates]
	}
	return a
}

// Title is the headline, or else the name.
func (a article) Title() string { return cmp.Or(a.Headline, a.Name) }

// Outlet is the outlet's name, or else the site, or else the name of the file.
func (a article) Outlet() string {
	d := cmp.Or(a.Original, a.Document)
	return cmp.Or(d.Source, d.Outlet(), d.Name)
}

// Link is the article's address if that is an http(s) one, and otherwise empty.
func (a article) Link() string {
	address, err := url.Parse(a.URL)
	if err != nil || address.Scheme != "http" && address.Scheme != "https" || address.Host == "" {
		return ""
	}
	address.User = nil // A report is passed on, and a password must not go with it.
	return address.String()
}

// Details lists what is known of the article besides its title.
func (a article) Details() []string { return a.details(a.when()) }

func (a article) details(when string) []string {
	details := []string{a.Outlet(), when, a.Translation()}
	if a.Outlet() == cmp.Or(a.Original, a.Document).Name && a.Headline == "" {
		details[0] = ""
	}
	if a.Origin != stages.MT && a.Language != "en" && a.Language != "" {
		details = append(details, languageName(a.Language))
	}
	if a.Link() == "" && a.URL != a.Title() {
		details = append(details, a.URL)
	}
	return slices.DeleteFunc(details, func(detail string) bool { return detail == "" })
}

// Translation says that the article is one, and from what if that is known.
func (a article) Translation() string {
	switch {
	case a.Origin != stages.MT:
		return ""
	case a.Original != nil:
		return "machine-translated from " + languageName(a.Original.Language)
	}
	return "machine-translated"
}

func (a article) translatedHeadline() []string {
	if a.Translation() == "" {
		return nil
	}
	return []string{"headline " + a.Translation()}
}

// when is the day, with the time in the article's own zone if it has one.
func (a article) when() string {
	if instant, err := time.Parse(time.RFC3339, a.Date); err == nil {
		return instant.Format("2006-01-02 15:04")
	}
	return a.Date
}

func languageName(code string) string {
	if code == msum.UnknownLanguage {
		return "translation"
	}
	return lang.Name(code)
}

// counted gives a number with its noun, as in "1 report" and "2 stories".
func counted(n int, noun string) string {
	if stem, ok := strings.CutSuffix(noun, "y"); ok && n != 1 {
		noun = stem + "ie"
	}
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// andMore ends a list of which n items are not named.
func andMore(n int) string {
	if n <= 0 {
		return ""
	}
	return fmt.Sprintf(" and %d more", n)
}

// period gives the days from one to another, or "" if there are none.
func period(from, to string) string {
	if from == to {
		return from
	}
	return from + " to " + to
}
