package meaning

import (
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// The expected values are from cmd/learn/meaning/reference.py, which reads the table in floats.
func TestVectorsAreThoseOfPython(t *testing.T) {
	data, err := os.ReadFile("testdata/vectors.tsv")
	if err != nil {
		t.Fatal(err)
	}
	const stride = 5
	for line := range strings.Lines(string(data)) {
		text, values, _ := strings.Cut(line, "\t")
		got, fields := Of(text), strings.Fields(values)
		for i := 0; i < Dimensions; i += stride {
			if want, err := strconv.ParseFloat(fields[i/stride], 64); err != nil || math.Abs(float64(got[i])-want) > 1e-5 {
				t.Errorf("%s: dimension %d is %v, want %v", text, i, got[i], want)
				break
			}
		}
	}
}

func TestTableHasTheDeclaredShape(t *testing.T) {
	if want := rowsAt + rows*rowBytes; len(table) != want || len(table) > 20e6 {
		t.Errorf("the table has %d bytes, want %d and at most 20 MB", len(table), want)
	}
}

func TestSpellingsOfOneText(t *testing.T) {
	for _, same := range [][2]string{
		{"Ferry sinks", "FERRY, SINKS!"},
		{"procès fixé", "proce\u0300s ﬁxe\u0301"},
		{"Straße", "STRASSE"},
		{"σεισμός", "ΣΕΙΣΜΟΣ"},
		{"ședință", "şedinţă"},
		{"أحمد 34", "اَحـمد ٣٤"},
		{"经济", "經濟"},
		{"flood", strings.Repeat("flood ", 1<<12)}, // A power of two scales exactly.
	} {
		if !slices.Equal(Of(same[0]), Of(same[1])) {
			t.Errorf("%q and %.40q have different vectors", same[0], same[1])
		}
	}
}

func TestNearerThanAStranger(t *testing.T) {
	for _, c := range [][3]string{
		{"jobs", "employment", "weather"},
		{"detained", "placed under arrest", "placed under the table"},
		{"earthquake", "地震", "选举"},
		{"government", "וכשהממשלה", "וכשהילדים"},
		{"Dalmose", "Dalmose said", "Korvala said"},
	} {
		if near, far := Dot(Of(c[0]), Of(c[1])), Dot(Of(c[0]), Of(c[2])); near < far+0.2 {
			t.Errorf("%s: %.2f to %s, and %.2f to %s", c[0], near, c[1], far, c[2])
		}
	}
}

func TestEveryLanguageOfExB(t *testing.T) {
	for english, translations := range map[string]string{
		"government": `af:regering ar:الحكومة bg:правителство ca:govern cs:vláda de:Regierung el:κυβέρνηση en:governments
			eo:registaro es:gobierno eu:gobernua fa:دولت fi:hallitus fr:gouvernement he:הממשלה hr:vlada hu:kormány
			id:pemerintah it:governo ja:政権 ka:მთავრობა ko:정부가 ms:kerajaan nl:overheid no:regjeringen pl:rząd pt:governo
			ro:guvernul ru:правительство sh:vlade sk:vlády sl:vlado sr:влада sv:regeringen tr:hükümet zh:政府`,
		// The table has Thai and Vietnamese mostly by the syllable.
		"rain": "th:ฝน vi:mưa",
		// The teacher cannot read these in capitals.
		"today": "eo:hodiaŭ ka:დღეს",
	} {
		for entry := range strings.FieldsSeq(translations) {
			code, word, _ := strings.Cut(entry, ":")
			if cosine := Dot(Of(english), Of(word)); cosine < 0.5 {
				t.Errorf("%s: %s has a cosine of %.2f with %s", code, word, cosine, english)
			}
		}
	}
}

func TestWeights(t *testing.T) {
	vector := make([]float32, Dimensions)
	if common, rare, none := Embed(vector, "the"), Embed(vector, "earthquake"), Embed(vector, "?"); common > 0.1 || rare < 0.85 || rare > 1.1 || none != 0 {
		t.Errorf("got %v, %v and %v", common, rare, none)
	}
}

func FuzzLengthIsOneOrZero(f *testing.F) {
	f.Add("Un ferry a coulé \xff 洪水 \u0301ß")
	f.Fuzz(func(t *testing.T, text string) {
		if v := Of(text); Dot(v, v) != 0 && !(math.Abs(float64(Dot(v, v))-1) < 1e-5) {
			t.Errorf("the squared length is %v", Dot(v, v))
		}
	})
}

func BenchmarkEmbed(b *testing.B) {
	vector := make([]float32, Dimensions)
	for name, text := range map[string]string{
		"word":     "earthquake",
		"sentence": "The captain of the ferry that sank near the island on Monday was arrested by police, who said that 14 passengers had died.",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Embed(vector, text)
			}
		})
	}
}

func BenchmarkDot(b *testing.B) {
	x, y := Of("flood"), Of("inondation")
	for b.Loop() {
		Dot(x, y)
	}
}
