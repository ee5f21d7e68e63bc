package read

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"msum.example/msum/internal/read/format"
)

// A Rule gives documents the fields that they lack.
type Rule struct {
	// Match is a doublestar glob on the path within the set, or on the id.
	Match string
	// IfLanguage narrows the rule to text in that language.
	IfLanguage string

	Origin, Language, Encoding, Source string
	Fields                             map[string]string
}

func (rule *Rule) check() error {
	if !doublestar.ValidatePattern(rule.Match) {
		return fmt.Errorf("match %q is not a pattern; close its brackets and braces", rule.Match)
	}
	if _, err := parseOrigin(rule.Origin); err != nil && rule.Origin != "" {
		return err
	}
	return cmp.Or(checkEncoding(rule.Encoding), checkLanguage(rule.Language), checkLanguage(rule.IfLanguage))
}

// matches reports whether the rule's pattern fits a file, or an id in it. No pattern fits all.
func (rule *Rule) matches(s *source, id string) bool {
	fits := func(name string) bool { return doublestar.MatchUnvalidated(rule.Match, name) }
	// The path of an address says nothing about how its text was made, unless the rule is about addresses.
	fitsName := func(name string) bool {
		return name != "" && (!strings.Contains(name, "://") || strings.Contains(rule.Match, "://")) && fits(name)
	}
	return rule.Match == "" || slices.ContainsFunc(s.paths, fits) || fitsName(id) || len(s.paths) == 0 && fitsName(s.name)
}

// statedEncoding returns the encoding that a rule or the options give a file, if any.
func (o *Options) statedEncoding(s *source) string {
	for i := range o.Rules {
		if rule := &o.Rules[i]; rule.Encoding != "" && rule.matches(s, "") {
			return rule.Encoding
		}
	}
	return o.Encoding
}

func (r *reader) applyRules(a *format.Article, s *source) {
	for i := range r.Rules {
		rule := &r.Rules[i]
		if !rule.matches(s, a.ID) || rule.IfLanguage != "" && languageCode(rule.IfLanguage) != languageOf(a) {
			continue
		}
		a.Origin = cmp.Or(a.Origin, strings.ToLower(rule.Origin))
		a.Language, a.Source = cmp.Or(a.Language, rule.Language), cmp.Or(a.Source, rule.Source)
		for _, name := range slices.Sorted(maps.Keys(rule.Fields)) {
			a.SetField(name, rule.Fields[name])
		}
	}
}
