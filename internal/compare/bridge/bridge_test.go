package bridge_test

import (
	"slices"
	"strings"
	"testing"

	"msum.example/msum/internal/compare/bridge"
	"msum.example/msum/internal/text/lang"
)

func share(kind bridge.Kind, english, code, word string) bool {
	theirs := keys(code, word)
	return slices.ContainsFunc(keys("en", english), func(key bridge.Key) bool { return key.Kind() == kind && slices.Contains(theirs, key) })
}

func TestSharedKeys(t *testing.T) {
	for kind, pairs := range map[bridge.Kind][]string{
		bridge.Number:   {"1,500 de 1.500", "1990s ar ١٩٩٠", "three fr trois", "3 cs tři", "14th hi १४", "07 es 7"},
		bridge.Meaning:  {"floods fr inondations", "January he בינואר", "police ar والشرطة", "earthquake zh 地震", "killed el νεκρός"},
		bridge.Spelling: {"Pacific es pacífico", "special es especial", "Obama's cs Obama", "photograph ro fotografie"},
		bridge.Sound: {
			"Clinton ar كلينتون", "London ar بلندن", "Clinton he קלינטון", "London he בלונדון", "Boston el Βοστώνη",
			"David el Ντέιβιντ", "Clinton ru Клинтон", "London hi लंदन", "Trump hi ट्रंप",
		},
	} {
		for _, pair := range pairs {
			if p := strings.Fields(pair); !share(kind, p[0], p[1], p[2]) {
				t.Errorf("%s share no key of kind %d", pair, kind)
			}
		}
	}
}

func TestUnsharedKeys(t *testing.T) {
	for _, pair := range []string{"30 fr 300", "1,500 fr 150", "Berlin ar لندن", "flood fr incendie", "Monday es martes"} {
		p := strings.Fields(pair)
		for kind := range bridge.Sound + 1 {
			if share(kind, p[0], p[1], p[2]) {
				t.Errorf("%s share a key of kind %d", pair, kind)
			}
		}
	}
}

func TestListsUseTheEnglishEntries(t *testing.T) {
	entries := func(code string) (all []string) {
		for _, line := range slices.Concat(lang.Get(code).Section("bridge.words"), lang.Get("en").Section("word.numbers")) {
			entry, _, _ := strings.Cut(line, ":")
			all = append(all, entry)
		}
		return all
	}
	english := entries("en")
	for _, code := range strings.Fields("ar cs de el es fr he hi ro ru zh") {
		own := entries(code)
		if strays := slices.DeleteFunc(slices.Clone(own), func(entry string) bool { return slices.Contains(english, entry) }); len(own) == 0 || len(strays) > 0 {
			t.Errorf("%s has %d entries, and English lacks %q", code, len(own), strays)
		}
	}
}

func FuzzAppendKeys(f *testing.F) {
	for _, word := range []string{"", "'s", "\xff", "ﬃ", "وال", strings.Repeat("xb", 200), "é\u0301", "한국"} {
		f.Add(word)
	}
	f.Fuzz(func(t *testing.T, word string) {
		for _, code := range []string{"en", "ar", "xx"} {
			found := keys(code, word)
			if len(slices.Compact(slices.Sorted(slices.Values(found)))) != len(found) {
				t.Errorf("%q has a key twice", word)
			}
		}
	})
}

func BenchmarkAppendKeys(b *testing.B) {
	english, arabic := bridge.For("en"), bridge.For("ar")
	var found []bridge.Key
	for b.Loop() {
		found = english.AppendKeys(found[:0], "Washington", "washington")
		found = arabic.AppendKeys(found[:0], "بواشنطن", "بواشنطن")
	}
}
