package lang

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestSection(t *testing.T) {
	data := dataFile("# See [b].\n[a]\r\none two\r\n\n# a remark\n[x] three\n[b]\nfour\n[empty]\n")
	for section, want := range map[string][]string{"a": {"one two", "[x] three"}, "b": {"four"}, "empty": nil, "absent": nil} {
		if got := data.lines(section); !slices.Equal(got, want) {
			t.Errorf("[%s]: got %q, want %q", section, got, want)
		}
	}
}

func TestUnknownCodesAreNotKept(t *testing.T) {
	if l := Get("../data/en"); l.Code() != "../data/en" || l.Section("stop") != nil || l == Get("../data/en") {
		t.Errorf("an unknown code got data or was kept")
	}
}

// Loading ignores what it cannot use, so faults in the data files show here.
func TestDataFiles(t *testing.T) {
	for _, code := range dataCodes() {
		l := Get(code)
		for _, script := range l.data.words("script") {
			if !slices.Contains(scripts[:], script) {
				t.Errorf("%s: unknown script %q", code, script)
			}
		}
		for _, line := range l.Section("affixes") {
			fields := strings.Fields(line)
			if keep, _ := strconv.Atoi(fields[1]); keep < 1 || fields[0] != "prefix" && fields[0] != "suffix" {
				t.Errorf("%s: %q must begin with prefix or suffix, and a length", code, line)
			}
		}
		for _, line := range l.Section("prior") {
			if _, err := strconv.ParseFloat(line, 32); err != nil {
				t.Errorf("%s: %v", code, err)
			}
		}
		for _, line := range l.Section("conventions") {
			if line != "dotted ordinals" && line != "semicolon asks" && line != "decimal comma" && line != "capital nouns" {
				t.Errorf("%s: unknown convention %q", code, line)
			}
		}
		common := l.data.words("common")
		for i, word := range common {
			if word != strings.ToLower(word) || slices.Index(common, word) < i {
				t.Errorf("%s: the common word %q has a capital or is listed twice", code, word)
			}
		}
		for _, word := range l.data.words("pronouns") {
			if word != l.Fold(word) {
				t.Errorf("%s: write the pronoun %q as %q", code, word, l.Fold(word))
			}
		}
		if l.Section("snowball") != nil && l.terms().snowball == nil {
			t.Errorf("%s: unknown Snowball algorithm", code)
		}
	}
}

func TestEveryMultiLingLanguageHasStopWords(t *testing.T) {
	const codes = "af ar bg ca cs de el en eo es eu fa fi fr he hr hu id it ja ka ko ms nl no pl pt ro ru sh sk sl sr sv th tr vi zh"
	for code := range strings.FieldsSeq(codes) {
		if Get(code).terms().stop.Listed == 0 {
			t.Errorf("%s has none", code)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, code := range []string{"en", "fr", "ar", "el"} {
		b.Run(code, func(b *testing.B) {
			for b.Loop() {
				l := newLanguage(code, readData(code))
				l.terms()
				l.sentences()
			}
		})
	}
	b.Run("identification", func(b *testing.B) {
		for b.Loop() {
			readRivals("Latin", dataCodes())
		}
	})
}
