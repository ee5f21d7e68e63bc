package perspectives_test

import (
	"fmt"
	"strings"
	"testing"

	"msum.example/msum/internal/perspectives"
	"msum.example/msum/stages"
)

func TestSplit(t *testing.T) {
	country := func(name string) map[string]string { return map[string]string{"country": name} }
	documents := []stages.Document{
		{Name: "a/1", Origin: stages.English, Source: "Courier", Fields: country("Peru")},
		{Name: "a/2", Origin: stages.English, Source: "Courier", Fields: country("Chile")},
		{Name: "b/3", Origin: stages.Foreign, Fields: country(" chile ")},
		{Name: "b/4", Origin: stages.Foreign, Fields: country("Cuba")},
		{Name: "5", Origin: stages.English},
		{Name: "translation of 4", Origin: stages.MT, Translates: new(3)},
	}
	for by, want := range map[string]string{
		"origin":        "[0 0 1 1 0 1] [English the other languages]",
		"Country":       "[1 0 0 1 2 1] [Chile Cuba or Peru] country has 3 values",
		"country=cuba":  "[1 1 1 0 2 0] [Cuba Chile or Peru] articles with no country are on neither side (1)",
		"folder":        "[0 0 1 1 2 1] [a b]",
		"source":        "there are no two sides to compare: the only source is Courier",
		"contry":        `no document has the field "contry"; did you mean "country"`,
		"country=Chili": `no document has the country "Chili"; did you mean "Chile"`,
	} {
		split, err := perspectives.New(documents, by)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(split.Of, split.Names) + " " + split.Note
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s\nwant %s", by, got, want)
		}
	}
}
