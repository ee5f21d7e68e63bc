package query

import (
	"slices"
	"testing"

	"msum.example/msum/internal/testkit/samples"
)

func TestWhichReportsAQueryFinds(t *testing.T) {
	set := samples.Set(t,
		"The new plant will raise employment in the region, said the minister of Slovenia on Monday.",
		"Le séisme a détruit des centaines de maisons dans le nord de l'Allemagne.",
		"地震发生后，特朗普表示将提供援助。",
		"Der Krieg hat die Preise in der ganzen Region steigen lassen, und das war nicht alles.",
		"An explosion went beyond the fence of a depot in Nigeria, where the WHO has a store of 1,400 tents.")
	for query, want := range map[string][]int{
		"jobs":             {0},
		"emploi":           {0},
		"earthquake":       {1, 2},
		"the Earthquake":   {1, 2},
		"Germany":          {1},
		"Trump":            {2},
		"战争":               {3},
		"尼日利亚":             {4},
		"war":              {3},
		"WHO":              {4},
		"Slovakia":         nil,
		"slovakia":         nil,
		"Tuesday":          nil,
		"Niger":            nil,
		"Beyonce":          nil,
		"volcano eruption": nil,
		"1,500":            nil,
		"?":                nil,
	} {
		var got []int
		for i, sentence := range set.Sentences {
			for _, word := range Read(set, query) {
				if slices.ContainsFunc(word.Finds, func(f Find) bool { return slices.Contains(set.Terms.Of(i), f.Term) }) {
					got = append(got, sentence.Document)
				}
			}
		}
		if got = slices.Compact(got); !slices.Equal(got, want) {
			t.Errorf("%q finds the reports %v, want %v", query, got, want)
		}
	}
}

func TestOwnStemComesFirst(t *testing.T) {
	set := samples.Set(t, "Two men were detained at the border, and a third was arrested at home.")
	words := Read(set, "who was arrested")
	if len(words) != 1 || words[0].Share != 1 || len(words[0].Finds) != 2 {
		t.Fatalf("got %+v, want one word with two finds", words)
	}
	if own, other := words[0].Finds[0], words[0].Finds[1]; set.Terms.Stems[own.Term] != "arrest" || own.Strength != 1 || other.Strength >= 1 {
		t.Errorf("got %+v", words[0].Finds)
	}
}
