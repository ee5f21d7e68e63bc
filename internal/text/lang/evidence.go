package lang

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// letterWeight is the log odds of a special letter, and nameShare the
	// part of it, or of a word's, that counts with a capital, since names travel.
	letterWeight = 3
	nameShare    = 0.4
	// A language fits a text in which this share of words are its common
	// ones or, since some have few such words, this many different ones are.
	// Otherwise the text may be in a language with no data file.
	leastCommonShare = 0.2
	fewestDistinct   = 9
	// A word or letter counts this often at most, so that one shared with
	// another language cannot outvote the rest.
	mostRepeats = 2
)

// evidence is what a text shows for each of the rivals.
type evidence struct {
	// scores leaves out the priors, which choose between languages but make nothing sure.
	scores, priors []float32
	// common counts the words that are a language's common ones, and distinct the different ones.
	common, distinct []int
	words            int
}

func (r *rivals) weigh(text string) evidence {
	e := evidence{scores: make([]float32, len(r.codes)), priors: r.priors}
	e.common, e.distinct = make([]int, len(r.codes)), make([]int, len(r.codes))
	wordRepeats, letterRepeats := make([]uint8, len(r.votes)), map[rune]int{}
	shouted := !strings.ContainsFunc(text, func(r rune) bool { return classOf(r)&lower != 0 })
	for at := 0; at < len(text); {
		c, size := classAt(text, at)
		if c&letter == 0 {
			at += size
			continue
		}
		start := at
		at = skip(text, at, inWord)
		share, single := float32(1), at == start+size
		if c&upper != 0 && !shouted && start > 0 {
			share = nameShare
		} else {
			e.words++
		}
		// A letter with a full stop is an initial, and one after an apostrophe an ending.
		if single && (strings.HasPrefix(text[at:], ".") || start > 0 && !isBefore(text, start, space)) {
			continue
		}
		word := strings.ToLower(text[start:at])
		if first, ok := r.words[word]; ok {
			repeats := wordRepeats[first]
			wordRepeats[first] = min(repeats+1, mostRepeats)
			for i := first; i != noVote; i = r.votes[i].next {
				v := r.votes[i]
				e.common[v.language]++
				if repeats == 0 {
					e.distinct[v.language]++
				}
				if repeats < mostRepeats {
					e.scores[v.language] += share * v.weight
				}
			}
		}
		for _, special := range word {
			if special < utf8.RuneSelf {
				continue
			}
			if users := r.letters[special]; users != nil && letterRepeats[special] < mostRepeats {
				letterRepeats[special]++
				for _, language := range users {
					e.scores[language] += share * letterWeight
				}
			}
		}
	}
	return e
}

// Headlines leave out common words, but the English background knows their
// others. Each adds knownWordWeight, if leastKnownShare of the words are known.
const (
	knownWordWeight = 1.5
	leastKnownShare = 0.75
)

// weighClosely adds to weigh the slower evidence of the English vocabulary.
func (r *rivals) weighClosely(text string) evidence {
	e := r.weigh(text)
	position := slices.Index(r.codes, "en")
	if position < 0 {
		return e
	}
	english, known, words := Get("en"), 0, 0
	for stem, stop := range english.Terms(text) {
		if len(stem) > len("an") && isAt(stem, 0, letter) {
			words++
			if stop || english.Rarity(stem) < 1 {
				known++
			}
		}
	}
	if float64(known) >= leastKnownShare*float64(words) {
		e.scores[position] += knownWordWeight * float32(known)
	}
	return e
}

// best returns the likeliest language, and the lead of its score over any other.
func (e *evidence) best() (language int, lead float32) {
	for i, score := range e.scores {
		if score+e.priors[i] > e.scores[language]+e.priors[language] {
			language = i
		}
	}
	lead = math.MaxFloat32
	for i, score := range e.scores {
		if i != language {
			lead = min(lead, e.scores[language]-score)
		}
	}
	return language, lead
}

func (e *evidence) fits() bool {
	best, _ := e.best()
	return e.distinct[best] >= fewestDistinct || float64(e.common[best]) >= leastCommonShare*float64(e.words)
}

func (e *evidence) sure() bool {
	_, lead := e.best()
	return lead >= sureLead && e.fits()
}
