package report

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"msum.example/msum/stages"
)

// An article is a document as a report names it.
type article struct {
	*stages.Document
	Position int
}

func articleOf(documents []stages.Document, position int) article {
	return article{&documents[position], position}
}

// Title is the headline, or else the name.
func (a article) Title() string { return cmp.Or(a.Headline, a.Name) }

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
	details := []string{a.Source, when}
	if a.Origin == stages.MT {
		details = append(details, "machine-translated")
	}
	if a.Headline != "" && a.Name != a.URL {
		details = append(details, a.Name)
	}
	if a.Link() == "" && a.URL != a.Title() {
		details = append(details, a.URL)
	}
	return slices.DeleteFunc(details, func(detail string) bool { return detail == "" })
}

// when is the day, with the time in the article's own zone if it has one.
func (a article) when() string {
	if instant, err := time.Parse(time.RFC3339, a.Date); err == nil {
		return instant.Format("2006-01-02 15:04")
	}
	return a.Date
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

// period gives the days from one to another, or "" if there are none.
func period(from, to string) string {
	if from == to {
		return from
	}
	return from + " to " + to
}
