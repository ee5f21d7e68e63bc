package read

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"msum.example/msum/internal/base/suggest"
	"msum.example/msum/internal/read/format"
	"msum.example/msum/internal/text/dates"
)

// Options holds what the input cannot say itself. The zero value reads
// ordinary input.
type Options struct {
	// Language is that of every document, whatever its fields say.
	Language string
	// Encoding is that of the files that have no byte order mark and are not UTF-8.
	Encoding string
	// Rules apply in order; for each field, the first that gives it wins.
	Rules []Rule
	// Lines takes each line as one sentence.
	Lines bool
	// DateOrder settles dates such as 03/04/2024: "dmy", "mdy" or "".
	DateOrder string
	// Columns maps a field (text, title, date, ...) to the column or key that holds it.
	Columns map[string]string
	Limits  Limits
	// Feeds names lists of feeds, which [Paths] fetches besides its paths.
	Feeds []string
	// Stdin is what the path "-" reads; nil means os.Stdin.
	Stdin io.Reader
}

// Limits bound the input. A zero field means its default.
type Limits struct {
	// DocumentBytes and FileBytes count bytes after decompression.
	DocumentBytes, FileBytes int64
	// Documents is the most that one set may hold.
	Documents int
	// Nesting is the greatest depth of folders, markup and JSON.
	Nesting int
	// Fetch is the time allowed for one address.
	Fetch time.Duration
}

// DefaultLimits returns limits well above what news comes to.
func DefaultLimits() Limits {
	return Limits{DocumentBytes: 16 << 20, FileBytes: 600 << 20, Documents: 250_000, Nesting: 500, Fetch: 30 * time.Second}
}

func (l Limits) orDefaults() Limits {
	d := DefaultLimits()
	return Limits{
		DocumentBytes: cmp.Or(l.DocumentBytes, d.DocumentBytes),
		FileBytes:     cmp.Or(l.FileBytes, d.FileBytes),
		Documents:     cmp.Or(l.Documents, d.Documents),
		Nesting:       cmp.Or(l.Nesting, d.Nesting),
		Fetch:         cmp.Or(l.Fetch, d.Fetch),
	}
}

// Check reports the first option that is not valid.
func (o Options) Check() error {
	_, err := newReader(o)
	return err
}

func newReader(o Options) (*reader, error) {
	r := &reader{Options: o}
	r.Limits = o.Limits.orDefaults()
	if min(r.Limits.DocumentBytes, r.Limits.FileBytes, int64(r.Limits.Documents), int64(r.Limits.Nesting), int64(r.Limits.Fetch)) < 0 {
		return nil, errors.New("a limit is negative; give a number above zero")
	}
	switch strings.ToLower(o.DateOrder) {
	case "":
	case "dmy":
		r.order = dates.DayFirst
	case "mdy":
		r.order = dates.MonthFirst
	default:
		return nil, fmt.Errorf("unknown date order %q; give --date-order dmy or mdy", o.DateOrder)
	}
	for _, field := range slices.Sorted(maps.Keys(o.Columns)) {
		if known := append(format.FieldNames(), format.RowFields()...); !slices.Contains(known, field) {
			return nil, fmt.Errorf("--column: unknown field %q; %s", field, suggest.Remedy(field, known))
		}
	}
	for i, rule := range o.Rules {
		if err := rule.check(); err != nil {
			return nil, fmt.Errorf("documents rule %d: %w", i+1, err)
		}
	}
	r.formats = &format.Options{
		Lines: r.Lines, Columns: r.Columns,
		DocumentBytes: r.Limits.DocumentBytes, Documents: r.Limits.Documents, Nesting: r.Limits.Nesting,
	}
	return r, cmp.Or(checkEncoding(o.Encoding), checkLanguage(o.Language))
}

func checkLanguage(name string) error {
	if name != "" && languageCode(name) == "" {
		return fmt.Errorf("unknown language %q; give an ISO 639 code such as en or fr", name)
	}
	return nil
}
