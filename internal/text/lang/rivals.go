package lang

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// rivals holds what tells apart the languages of one script.
type rivals struct {
	codes []string
	// words leads to the first of a word's votes.
	words map[string]int32
	votes []vote
	// letters holds the positions in codes of the languages that use a letter.
	letters map[rune][]int32
	// priors holds the log odds that each language has before any evidence.
	priors []float32
}

// A vote is the log odds that a common word gives to one language.
type vote struct {
	language int32
	weight   float32
	next     int32 // the same word's next vote, or noVote
}

const noVote = -1

// By Zipf's law the word of rank r makes up about 0.06/r of a text. It is
// taken to stray into another language's text once in 10,000 words.
const topWordOdds = 0.06 / 0.0001

var allRivals [len(scripts)]struct {
	sync.Once
	*rivals
}

func rivalsOf(script int) *rivals {
	r := &allRivals[script]
	r.Do(func() { r.rivals = readRivals(scripts[script], dataCodes()) })
	return r.rivals
}

// englishAlone lets a run that meets only plain English read no other data file.
var englishAlone = sync.OnceValue(func() *rivals { return readRivals(scripts[latin], []string{"en"}) })

// readRivals returns those of the languages that are written in a script.
func readRivals(script string, codes []string) *rivals {
	var lists [][]string
	total := 0
	r := &rivals{letters: map[rune][]int32{}}
	for _, code := range codes {
		data := readData(code)
		written := data.words("script")
		if !slices.Contains(written, script) {
			continue
		}
		for _, special := range strings.Join(data.words("letters"), "") {
			r.letters[special] = append(r.letters[special], int32(len(r.codes)))
		}
		prior, _ := strconv.ParseFloat(strings.Join(data.words("prior"), ""), 32) // None is 0.
		r.codes, r.priors = append(r.codes, code), append(r.priors, float32(prior))
		words := data.words("common")
		if len(written) > 1 { // Ranks count within a script.
			words = slices.DeleteFunc(words, func(word string) bool { return Script(word) != script })
		}
		lists, total = append(lists, words), total+len(words)
	}
	r.words, r.votes = make(map[string]int32, total), make([]vote, 0, total)
	for language, words := range lists {
		for rank, word := range words {
			next, ok := r.words[word]
			if !ok {
				next = noVote
			}
			r.words[word] = int32(len(r.votes))
			r.votes = append(r.votes, vote{int32(language), float32(math.Log(topWordOdds / float64(rank+1))), next})
		}
	}
	return r
}
