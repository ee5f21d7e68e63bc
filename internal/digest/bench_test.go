package digest_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"msum.example/msum"
	"msum.example/msum/internal/read"
	"msum.example/msum/internal/text/lang"
)

// A newsroom invents articles. Their sentences have the grammar of the sample
// corpus, and content words drawn afresh from their event's own or from all.
type newsroom struct {
	*rand.Rand
	frames [][]string
	common []string
}

func newNewsroom(tb testing.TB) *newsroom {
	sets, _ := filepath.Glob("../../testdata/corpus/*")
	samples, err := read.Paths(tb.Context(), sets, read.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	n, english := &newsroom{Rand: rand.New(rand.NewPCG(1, 2))}, lang.Get("en")
	for _, document := range samples.Documents {
		for line := range strings.Lines(document.Text) {
			for _, sentence := range english.AppendSentences(nil, line) {
				frame := strings.Fields(line[sentence.Start:sentence.End])
				for i, word := range frame {
					if stem, stop := english.Term(word); !stop && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }) {
						if frame[i] = ""; english.Rarity(stem) < 0.7 {
							n.common = append(n.common, strings.ToLower(word))
						}
					}
				}
				frame[0] = "The"
				frame[len(frame)-1] = "" // Or events would share the rare words that end sentences.
				n.frames = append(n.frames, frame)
			}
		}
	}
	return n
}

// word spells a number in syllables.
func word(number int) string {
	const consonants, vowels = "bdfgklmnprstvz", "aeiou"
	var letters []byte
	for number += 5000; number > 0; number /= len(consonants) * len(vowels) {
		letters = append(letters, consonants[number%len(consonants)], vowels[number/len(consonants)%len(vowels)])
	}
	return string(letters)
}

func (n *newsroom) sentence(own []string) string {
	words := slices.Clone(n.frames[n.IntN(len(n.frames))])
	for i := range words {
		switch draw := n.IntN(10); {
		case words[i] != "":
		case draw < 3:
			words[i] = own[n.IntN(1+n.IntN(len(own)))]
		case draw < 4:
			words[i] = word(n.IntN(1 + n.IntN(50_000)))
		default:
			words[i] = n.common[n.IntN(len(n.common))]
		}
	}
	return strings.Join(words, " ") + "."
}

// generate returns articles of about 450 words. Most events have one or two,
// the largest has a twentieth of them all, and one in ten is a syndicated copy.
func generate(tb testing.TB, count int) (articles []msum.Article) {
	n := newNewsroom(tb)
	for event := 0; len(articles) < count; event++ {
		own := make([]string, 40)
		for i := range own {
			own[i] = word(n.IntN(100_000))
		}
		size := max(count/20/(event+1), []int{1, 1, 1, 2, 2, 4, 10}[n.IntN(7)])
		for i := range min(size, count-len(articles)) {
			sentences := make([]string, 15+n.IntN(30))
			for s := range sentences {
				sentences[s] = n.sentence(own)
			}
			article := msum.Article{
				ID: fmt.Sprintf("%08x-%d", n.Uint32(), event), Title: strings.Join(own[i%4:][:4], " "), Text: strings.Join(sentences, "\n"),
				Date: fmt.Sprintf("2024-03-%02d", 1+event%5+n.IntN(2)), Source: fmt.Sprint("outlet ", n.IntN(300)),
			}
			if i > 0 && n.IntN(10) == 0 {
				article.Text = articles[len(articles)-1].Text
			}
			articles = append(articles, article)
		}
	}
	return articles
}

func BenchmarkDigest(b *testing.B) {
	s := summarizer(b, nil)
	for _, count := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			in := input(b, s, generate(b, count)...)
			b.ReportAllocs()
			for b.Loop() {
				b.ReportMetric(float64(len(digest(b, s, in, msum.DigestOptions{}).Stories)), "stories")
			}
		})
	}
}
