package simfinder

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"msum.example/msum/internal/text/lang"
)

// fromLetters makes each letter a word of rarity 1, and "_" a stop word.
func fromLetters(sentences ...string) *Finder {
	return New(len(sentences), func(dst []Word, sentence int) []Word {
		for _, r := range sentences[sentence] {
			dst = append(dst, Word{Text: string(r), Term: r | ' ', Rarity: 1, Stop: r == '_'})
		}
		return dst
	})
}

// invented returns sentences like those of a news set: a third restate one of
// a few facts, and words follow Zipf's law.
func invented(count int) *Finder {
	random := rand.New(rand.NewPCG(3, 4))
	zipf := rand.NewZipf(random, 1.1, 8, 20_000)
	sentences := make([][]Word, count)
	for i := range sentences {
		if i > 0 && random.IntN(3) == 0 {
			sentences[i] = slices.DeleteFunc(slices.Clone(sentences[random.IntN(i)]), func(Word) bool { return random.IntN(4) == 0 })
		}
		for len(sentences[i]) < 22 {
			term := int32(zipf.Uint64())
			word := Word{Text: "a", Term: term, Rarity: min(1, float32(math.Log(float64(term+1))/9)), Stop: term < 30}
			if term%5 == 0 {
				word.Text = "A"
			}
			sentences[i] = append(sentences[i], word)
		}
	}
	return New(count, func(dst []Word, sentence int) []Word { return append(dst, sentences[sentence]...) })
}

func TestFeaturesByHand(t *testing.T) {
	// Both weigh 4. They share a, b and c. B is a name, and b and c end a run
	// in both. All three pairs are close, and only a-b keeps its order.
	got := fromLetters("aB_c_d", "c_ab_e").Features(0, 1)
	want := Features{Stems: 3.0 / 4, ProperNouns: 1.0 / 4, Heads: 2.0 / 4, Close: 1.5 / 4, Ordered: 0.5 / 4, Amount: math.Log(4)}
	for i := range want {
		if math.Abs(got[i]-want[i]) > 1e-9 {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}

func TestSynonyms(t *testing.T) {
	sentences := []string{"Troops detained the rebels.", "Soldiers arrested the insurgents."}
	if x := FromStrings(sentences, "en").Features(0, 1); x[Synonyms] != x[Stems] || x.similarity() < Threshold {
		t.Errorf("got %v, want a match through synonyms alone", x)
	}
	if got := FromStrings(sentences, "fi").Features(0, 1)[Synonyms]; got != 0 {
		t.Errorf("English synonyms give %v in another language", got)
	}
}

func TestNoStemHasTwoGroupsOfSynonyms(t *testing.T) {
	content, err := synonymFiles.ReadFile("synonyms/en.txt")
	if err != nil {
		t.Fatal(err)
	}
	for group, line := range strings.Split(string(content), "\n") {
		for stem := range lang.Get("en").Terms(line) {
			if !strings.HasPrefix(line, "#") && thesaurusOf("en")[stem] != int32(group) {
				t.Errorf("line %d: a later line also has %q", group+1, stem)
			}
		}
	}
}

func TestNothingInCommon(t *testing.T) {
	f := fromLetters("ab_", "cd_", "", "___")
	for a := range 4 {
		for b := range a {
			if got := f.Similarity(a, b); got != 0 {
				t.Errorf("sentences %d and %d have similarity %v", a, b, got)
			}
		}
	}
}

func TestOtherLanguages(t *testing.T) {
	for language, sentences := range map[string][]string{
		"French": {"La rivière a inondé la vieille ville de Varnholm mardi.", "Mardi, la vieille ville de Varnholm a été inondée.", "Le maire de la ville demande des bateaux et des hélicoptères."},
		"ar":     {"غمر النهر المدينة القديمة في فارنهولم يوم الثلاثاء.", "يوم الثلاثاء غمر الفيضان المدينة القديمة في فارنهولم.", "طلب رئيس المدينة قوارب ومروحيات من الجيش."},
		"zh":     {"河水星期二淹没了瓦恩霍姆老城。", "瓦恩霍姆老城星期二被洪水淹没。", "老城的市长请求军队派出船只和直升机。"},
	} {
		f := FromStrings(sentences, language)
		if same, other := f.Similarity(0, 1), f.Similarity(0, 2); same < Threshold || other >= Threshold {
			t.Errorf("%s: the same report has %.2f, and another %.2f", language, same, other)
		}
	}
}

func TestPairsAreThoseOfComparingAll(t *testing.T) {
	f := invented(300)
	for _, threshold := range []float64{0.3, Threshold, 0.99} {
		var want []Pair
		for a := range 300 {
			for b := a + 1; b < 300; b++ {
				if similarity := f.Similarity(b, a); similarity >= threshold {
					want = append(want, Pair{a, b, similarity})
				}
			}
		}
		got, err := f.Pairs(t.Context(), f.All(), threshold)
		slices.SortFunc(got, func(p, q Pair) int { return (p.A-q.A)*300 + p.B - q.B })
		if err != nil || len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("at %v: got %d pairs and %v, want %d", threshold, len(got), err, len(want))
		}
	}
}

func TestClusterDoesNotBacktrack(t *testing.T) {
	// The last sentence joins both others, which were already kept apart.
	f := fromLetters("abcdef", "ghijkl", "abcdefghijk")
	if f.Similarity(0, 2) < Threshold || f.Similarity(1, 2) < Threshold {
		t.Fatal("the last sentence must be similar to both")
	}
	clusters, err := f.Cluster(t.Context(), f.All(), Threshold)
	if got := fmt.Sprint(clusters); err != nil || got != fmt.Sprintf("[{[0 2] [%v]} {[1] []}]", float32(f.Similarity(0, 2))) {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestCopiesCostLinearSpace(t *testing.T) {
	f := fromLetters(append(slices.Repeat([]string{"abcdefgh"}, 1000), "stuvwxyz")...)
	clusters, err := f.Cluster(t.Context(), f.All(), Threshold)
	if err != nil || len(clusters) != 2 || len(clusters[0].Sentences) != MaxClusterSize {
		t.Errorf("got %d clusters and %v, want a full one and a single sentence", len(clusters), err)
	}
	pairs, err := f.Pairs(t.Context(), f.All(), Threshold)
	if want := 1000*maxNeighbours - maxNeighbours*(maxNeighbours+1)/2; err != nil || len(pairs) != want {
		t.Errorf("got %d pairs and %v, want %d", len(pairs), err, want)
	}
}

func TestEndlessSentence(t *testing.T) {
	var text strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&text, "word%d ", i)
	}
	if got := FromStrings([]string{text.String(), text.String()}, "en").Similarity(0, 1); got < 0.99 {
		t.Errorf("a sentence has similarity %v to its copy", got)
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	f := invented(3)
	_, clusterErr := f.Cluster(ctx, f.All(), Threshold)
	_, pairsErr := f.Pairs(ctx, f.All(), Threshold)
	if !errors.Is(clusterErr, context.Canceled) || !errors.Is(pairsErr, context.Canceled) {
		t.Errorf("got %v and %v", clusterErr, pairsErr)
	}
}

// An article has about 22 sentences.
func BenchmarkCluster(b *testing.B) {
	for _, articles := range []int{10, 500, 5000} {
		source := invented(22 * articles).source
		b.Run(fmt.Sprint(articles, "articles"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				f := New(22*articles, source)
				if _, err := f.Cluster(b.Context(), f.All(), Threshold); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkSimilarity(b *testing.B) {
	f := invented(220)
	for i := 0; b.Loop(); i++ {
		f.Similarity(i%220, i%219)
	}
}
