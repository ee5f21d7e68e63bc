package lang

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/danish"
	"github.com/blevesearch/snowballstem/dutch"
	"github.com/blevesearch/snowballstem/english"
	"github.com/blevesearch/snowballstem/finnish"
	"github.com/blevesearch/snowballstem/french"
	"github.com/blevesearch/snowballstem/german"
	"github.com/blevesearch/snowballstem/hungarian"
	"github.com/blevesearch/snowballstem/italian"
	"github.com/blevesearch/snowballstem/norwegian"
	"github.com/blevesearch/snowballstem/portuguese"
	"github.com/blevesearch/snowballstem/romanian"
	"github.com/blevesearch/snowballstem/russian"
	"github.com/blevesearch/snowballstem/spanish"
	"github.com/blevesearch/snowballstem/swedish"
	"github.com/blevesearch/snowballstem/turkish"
)

// snowballs names the algorithms that a [snowball] section can ask for.
var snowballs = [...]struct {
	name string
	stem func(*snowballstem.Env) bool
}{
	{"danish", danish.Stem}, {"dutch", dutch.Stem}, {"english", english.Stem},
	{"finnish", finnish.Stem}, {"french", french.Stem}, {"german", german.Stem},
	{"hungarian", hungarian.Stem}, {"italian", italian.Stem}, {"norwegian", norwegian.Stem},
	{"portuguese", portuguese.Stem}, {"romanian", romanian.Stem}, {"russian", russian.Stem},
	{"spanish", spanish.Stem}, {"swedish", swedish.Stem}, {"turkish", turkish.Stem},
}

// A stemmer runs the passes of the [affixes] section, then a Snowball algorithm.
// Either may be missing.
type stemmer struct {
	passes   []affixPass
	snowball func(*snowballstem.Env) bool
	// endings, if any, are all that the algorithm can change. It takes a
	// microsecond a word, so the other words pass it by.
	endings []string
}

// An affixPass is a line such as "suffix 3 ami ou ci=k". It removes or replaces
// the longest affix that leaves the stated number of characters.
type affixPass struct {
	prefix  bool
	keep    int
	affixes []affix // longest first
}

type affix struct{ from, to string }

func (l *Language) readStemmer() stemmer {
	s := stemmer{endings: l.data.words("snowball endings")}
	names := l.data.words("snowball")
	for _, algorithm := range snowballs {
		if slices.Contains(names, algorithm.name) {
			s.snowball = algorithm.stem
		}
	}
	for _, line := range l.Section("affixes") {
		fields := strings.Fields(l.Fold(line))
		pass := affixPass{prefix: fields[0] == "prefix"}
		pass.keep, _ = strconv.Atoi(fields[1]) // A test checks the data files.
		for _, field := range fields[2:] {
			from, to, _ := strings.Cut(field, "=")
			pass.affixes = append(pass.affixes, affix{from, to})
		}
		slices.SortStableFunc(pass.affixes, func(a, b affix) int { return cmp.Compare(len(b.from), len(a.from)) })
		s.passes = append(s.passes, pass)
	}
	return s
}

func (s *stemmer) stem(word string) string {
	for i := range s.passes {
		word = s.passes[i].apply(word)
	}
	if s.snowball == nil || len(s.endings) > 0 && !hasSuffixIn(word, s.endings) {
		return word
	}
	env := snowballstem.NewEnv(word)
	s.snowball(env)
	return cmp.Or(env.Current(), word)
}

func (p *affixPass) apply(word string) string {
	for _, a := range p.affixes {
		if p.prefix {
			if rest, ok := strings.CutPrefix(word, a.from); ok && utf8.RuneCountInString(rest) >= p.keep {
				return a.to + rest
			}
		} else if hasSuffix(word, a.from) {
			if rest := word[:len(word)-len(a.from)]; utf8.RuneCountInString(rest) >= p.keep {
				return rest + a.to
			}
		}
	}
	return word
}

func hasSuffixIn(text string, suffixes []string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return hasSuffix(text, suffix) })
}

// hasSuffix is strings.HasSuffix for a suffix that is not empty, and quicker where most do not match.
func hasSuffix(text, suffix string) bool {
	return len(text) >= len(suffix) && text[len(text)-1] == suffix[len(suffix)-1] && text[len(text)-len(suffix):] == suffix
}
