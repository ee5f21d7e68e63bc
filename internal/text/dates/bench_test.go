package dates

import (
	"strconv"
	"strings"
	"testing"

	"msum.example/msum/internal/text/lang"
)

var fullLanguages = strings.Fields("ar cs el en es fr he hi ro zh")

type parallelArticle struct{ Sentences []string }

// BenchmarkTenArticles reads the same news in each language: as many articles as make 4,800 words of English.
func BenchmarkTenArticles(b *testing.B) {
	count := 0
	for words, english := 0, readRecords[parallelArticle](b, "stages", "parallel", "en.jsonl"); words < 4800; count++ {
		words += len(strings.Fields(strings.Join(english[count].Sentences, " ")))
	}
	for _, code := range fullLanguages {
		b.Run(code, func(b *testing.B) {
			articles, finder := readRecords[parallelArticle](b, "stages", "parallel", code+".jsonl")[:count], For(code)
			var found []Expression
			for b.Loop() {
				for _, article := range articles {
					for _, sentence := range article.Sentences {
						found = finder.Append(found[:0], sentence, wednesday)
					}
				}
			}
		})
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, code := range []string{"en", "el", "zh"} {
		b.Run(code, func(b *testing.B) {
			for b.Loop() {
				newVocabulary(lang.Get(code))
			}
		})
	}
}

func BenchmarkParseLine(b *testing.B) {
	for name, line := range map[string]string{
		"iso": "2024-03-05T10:15:00Z", "french": "mardi 5 mars 2024", "headline": "Dam of 1998 breaks after 3 days of rain",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = ParseLine(line, "", Unknown)
			}
		})
	}
}

// BenchmarkLongSentence shows that time is linear in a sentence that is all cues and no verb.
func BenchmarkLongSentence(b *testing.B) {
	for _, repeats := range []int{1000, 10000} {
		sentence := strings.Repeat("Monday or March 4 to 12 in last 三十 ", repeats)
		b.Run(strconv.Itoa(repeats), func(b *testing.B) {
			b.SetBytes(int64(len(sentence)))
			for b.Loop() {
				For("en").Append(nil, sentence, wednesday)
			}
		})
	}
}
