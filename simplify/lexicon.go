package simplify

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/wordbits"
)

// A class is a set of things that a word can be. docs/simplification.md says
// what belongs in each section of a language's file.
type class uint64

const (
	determiner class = 1 << iota
	article
	indefinite
	preposition
	conjunction
	subordinator
	complementizer
	temporal // a preposition that can also open a clause
	relative
	pronoun // as a subject
	personal
	neuter
	collective
	auxiliary
	modal
	copula
	infinitive // what follows is not finite
	tensed     // finite wherever it stands
	past       // a past tense or a participle
	participle
	gerund
	present
	intransitive
	twoObjects
	speech
	saying // a speech verb that takes a clause with no "that"
	source
	witness // a noun that is often the subject of a speech verb
	negation
	denial
	hedge // every denial is one too
	contrast
	scoped // true only with the rest of its clause: "first", "most"
	role
	shell // a noun that waits for its content: "one thing"
	month
	day
	dayLead
	dayPart
	dayBinder
	needsMore // a verb that is empty without its time or place: "begins", "came"
	adverb
	unit
	ageWord
	number
	opener
	connective
	filler
	here
	hereHost
	setting
	venue
	adjunct
	example // an adjunct that only gives instances
	trailer
	fronted
	possessive
	plural
	plain // listed only to escape the suffixes

	// The rest are not listed, but worked out.
	capital
	quoted
	finite
	startsPhrase
	doubtAfter // a bracket after the word holds a negation or a hedge

	verbal   = auxiliary | tensed | past | participle | gerund | present
	function = determiner | preposition | conjunction | subordinator | complementizer | relative | pronoun | auxiliary | infinitive
)

// sectionNames follows the order of the classes.
const sectionNames = `determiner article indefinite preposition conjunction subordinator complementizer temporal relative
	pronoun personal neuter collective auxiliary modal copula infinitive tensed past participle gerund present
	intransitive two-objects speech saying source witness negation denial hedge contrast scoped role shell month day day-lead day-part
	day-binder needs-more adverb unit age number opener connective filler here here-host setting venue adjunct example
	trailer fronted possessive plural plain`

// minStem keeps a suffix from matching short words such as "red" and "king".
const minStem = 2

type entry struct {
	text  string
	class class
}

// A lexicon holds the word lists of one language.
type lexicon struct {
	words wordbits.Table
	// phrases lists the entries of several words under their first.
	phrases  map[string][]entry
	suffixes []entry
	// knowsVerbs means that a stretch with no verb found probably has none.
	knowsVerbs bool
	// empty means that the language lists no words.
	empty bool
}

var lexicons sync.Map

func lexiconOf(language string) *lexicon {
	load, ok := lexicons.Load(language)
	if !ok {
		load, _ = lexicons.LoadOrStore(language, sync.OnceValue(func() *lexicon { return newLexicon(lang.Get(language).Section) }))
	}
	return load.(func() *lexicon)()
}

func newLexicon(section func(name string) []string) *lexicon {
	var lists [][]string
	entries := 0
	for name := range strings.FieldsSeq(sectionNames) {
		lines := section("cut." + name)
		for _, line := range lines {
			entries += strings.Count(line, " ") + 1
		}
		lists = append(lists, lines)
	}
	l := &lexicon{empty: entries == 0, words: wordbits.New(entries), phrases: map[string][]entry{}, knowsVerbs: section("cut.present") != nil}
	for bit, lines := range lists {
		for _, line := range lines {
			for word := range strings.FieldsSeq(line) {
				l.add(word, class(1<<bit).implied())
			}
		}
	}
	return l
}

// implied adds the classes that go without saying.
func (c class) implied() class {
	if c&denial != 0 {
		c |= hedge
	}
	return c
}

func (l *lexicon) add(word string, c class) {
	if suffix, ok := strings.CutPrefix(word, "-"); ok {
		l.suffixes = append(l.suffixes, entry{suffix, c})
		return
	}
	first, _, isPhrase := strings.Cut(word, "_")
	if !isPhrase {
		l.words.Add(word, uint64(c))
		return
	}
	l.words.Add(first, uint64(startsPhrase))
	word = strings.ReplaceAll(word, "_", " ")
	for i := range l.phrases[first] {
		if l.phrases[first][i].text == word {
			l.phrases[first][i].class |= c
			return
		}
	}
	l.phrases[first] = append(l.phrases[first], entry{word, c})
}

func (l *lexicon) listed(word []byte) class { return class(l.words.Get(wordbits.Hash(word))) }

// classify returns the class of the word text[:end], or of the longest listed
// phrase that starts with it, and where that ends.
func (l *lexicon) classify(text string, end int) (class, int) {
	var buffer [48]byte
	word := appendFolded(buffer[:0], text[:end])
	c := l.listed(word)
	if c&startsPhrase != 0 {
		single := end
		for _, phrase := range l.phrases[string(word)] {
			if n := len(phrase.text); n > end && n <= len(text) && strings.EqualFold(text[single:n], phrase.text[min(single, n):]) && wordLength(text[n-1:]) <= 1 {
				c, end = phrase.class, n
			}
		}
		if end > single {
			return c, end
		}
	}
	if c&^(startsPhrase|witness|role|shell|denial|hedge|speech|saying|intransitive|twoObjects|needsMore|hereHost|adjunct|fronted) == 0 {
		c |= l.guess(word)
	}
	return c, end
}

// guess gives the class of a word by its parts: an elided word before an apostrophe, or a suffix.
func (l *lexicon) guess(word []byte) class {
	for i, b := range word {
		if b == '\'' {
			if elided := l.listed(word[:i+1]); elided != 0 {
				rest, _ := l.classify(string(word[i+1:]), len(word)-i-1)
				return elided | rest
			}
		}
	}
	var c class
	for _, suffix := range l.suffixes {
		if stem := len(word) - len(suffix.text); stem >= minStem && word[len(word)-1] == suffix.text[len(suffix.text)-1] && string(word[stem:]) == suffix.text {
			c |= suffix.class
		}
	}
	return c
}

func appendFolded(folded []byte, word string) []byte {
	for _, r := range word {
		switch {
		case 'A' <= r && r <= 'Z':
			folded = append(folded, byte(r)+'a'-'A')
		case r < utf8.RuneSelf:
			folded = append(folded, byte(r))
		case r == '’':
			folded = append(folded, '\'')
		default:
			folded = utf8.AppendRune(folded, unicode.ToLower(r))
		}
	}
	return folded
}
