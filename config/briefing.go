package config

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A Watchlist is a section of a digest: the stories that have any of some words or phrases.
type Watchlist struct {
	Name  string   `yaml:"name"`
	Match []string `yaml:"match,flow"`
}

func (c *Config) checkWatchlists() error {
	hasNoWord := func(phrase string) bool {
		return !strings.ContainsFunc(phrase, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	}
	for i, w := range c.Watchlists {
		switch {
		case strings.TrimSpace(w.Name) == "" || len(w.Match) == 0 || slices.ContainsFunc(w.Match, hasNoWord):
			return fmt.Errorf("watchlists[%d] needs a name, and words to match; write one such as {name: Shipping, match: [ferry, port strike]}", i+1)
		case slices.ContainsFunc(c.Watchlists[:i], func(other Watchlist) bool { return other.Name == w.Name }):
			return fmt.Errorf("two watchlists are named %q; join them, or rename one", w.Name)
		}
	}
	return nil
}
