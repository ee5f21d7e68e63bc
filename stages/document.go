package stages

import (
	"cmp"
	"net/url"
	"strings"
	"time"
)

// Origin says how a document relates to English.
type Origin string

// The origins. A human translation into English counts as English.
const (
	English Origin = "english"
	MT      Origin = "mt"      // machine-translated
	Foreign Origin = "foreign" // not English, and not translated
)

// A Document is one article. Stages identify it by its position in the set.
type Document struct {
	// Name is the path within the set, or the record's id.
	Name string `json:"name"`
	// Language is an ISO 639 code in lower case, such as "en".
	Language string `json:"language"`
	Origin   Origin `json:"origin"`
	// Date is a day (2006-01-02), an RFC 3339 time in its own zone, or empty.
	Date string `json:"date,omitempty"`
	// Updated is when it was last revised, in the form of Date, if that is later.
	Updated  string `json:"updated,omitempty"`
	Headline string `json:"headline,omitempty"`
	// Source names the outlet.
	Source string `json:"source,omitempty"`
	URL    string `json:"url,omitempty"`
	// Fields holds the document's other fields, by lower-case name.
	Fields map[string]string `json:"fields,omitempty"`
	// Translates is the position of the document that this one was translated
	// from and stands in for.
	Translates *int `json:"translates,omitempty"`
	// Fault says what a step failed to do with the document, and why.
	Fault string `json:"fault,omitempty"`

	// Text is the body as valid UTF-8, one paragraph a line. Every offset in
	// a set counts bytes of it. Only a stage that needs LayerText gets it.
	Text string `json:"text,omitempty"`
	// Headings holds the offsets of the lines of Text that are section headings.
	Headings []int `json:"headings,omitempty"`
	// Presplit means that each line of Text is exactly one sentence.
	Presplit bool `json:"presplit,omitempty"`
	// Aligned leads from a translation's Text to its original's, in the order
	// of both. It is passed with Text.
	Aligned []Alignment `json:"aligned,omitempty"`
}

// An Alignment says that a translation's text from At, up to the At of the
// next, renders the bytes from Start up to End of its original.
type Alignment struct {
	At    int `json:"at"`
	Start int `json:"start"`
	End   int `json:"end"`
}

// DayText returns the day of the document as 2006-01-02, or "".
func (d *Document) DayText() string { return d.Date[:min(len(d.Date), len(time.DateOnly))] }

// Day returns the calendar day of the document in its own time zone, as
// midnight UTC, and whether it has one.
func (d *Document) Day() (time.Time, bool) {
	day, err := time.Parse(time.DateOnly, d.DayText())
	return day, err == nil
}

// Instant returns when the document appeared as it now reads, and whether that
// is known. A day without a time stands for its noon in UTC.
func (d *Document) Instant() (time.Time, bool) {
	date := cmp.Or(d.Updated, d.Date)
	if len(date) > len(time.DateOnly) {
		instant, err := time.Parse(time.RFC3339, date)
		return instant, err == nil
	}
	day, err := time.Parse(time.DateOnly, date)
	return day.Add(12 * time.Hour), err == nil
}

// Outlet returns, in lower case, the outlet that the document names, or else its site.
func (d *Document) Outlet() string {
	name := d.Source
	if name == "" {
		if address, err := url.Parse(d.URL); err == nil {
			name = address.Hostname()
		}
	}
	return strings.TrimPrefix(strings.ToLower(name), "www.")
}

// Replaced reports, for each document, whether a translation stands in for it.
func Replaced(documents []Document) []bool {
	replaced := make([]bool, len(documents))
	for i := range documents {
		if original := documents[i].Translates; original != nil {
			replaced[*original] = true
		}
	}
	return replaced
}

// CompareDate orders documents from the earliest to the latest, and undated ones last.
func (d *Document) CompareDate(other *Document) int {
	mine, dated := d.Instant()
	theirs, otherDated := other.Instant()
	switch {
	case dated && otherDated:
		return mine.Compare(theirs)
	case dated:
		return -1
	case otherDated:
		return 1
	}
	return 0
}

// OutputLanguage returns the language of the summary: the requested one if a
// document is in it, or else English if one is, or else the commonest.
func (s *Set) OutputLanguage() string {
	counts := map[string]int{}
	commonest := ""
	for i, replaced := range Replaced(s.Documents) {
		if language := s.Documents[i].Language; !replaced {
			counts[language]++
			if more := counts[language] - counts[commonest]; more > 0 || more == 0 && language < commonest {
				commonest = language
			}
		}
	}
	for _, wanted := range []string{s.Request.Language, "en"} {
		if wanted != "" && counts[wanted] > 0 {
			return wanted
		}
	}
	return commonest
}
