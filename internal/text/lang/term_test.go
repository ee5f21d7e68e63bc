package lang_test

import (
	"strings"
	"testing"

	"msum.example/msum/internal/text/lang"
)

func TestWords(t *testing.T) {
	for _, c := range []struct{ code, text, want string }{
		{"en", `"The U.S.-led force's 1,200 men (3.5%) left at 5 p.m., O'Neil said."`, "The U.S. led force's 1,200 men 3.5 left at 5 p.m. O'Neil said"},
		{"en", "The miners’ union didn’t sign in 2019, 40 say—so far.", "The miners union didn’t sign in 2019 40 say so far"},
		{"en", "a plan.B was co\u00adsigned", "a plan B was co\u00adsigned"},
		{"fr", "L’eau qu'il boit aujourd'hui", "L eau qu il boit aujourd'hui"},
		{"tr", "Ankara'da", "Ankara da"},
		{"ca", "l'escola col·labora", "l escola col·labora"},
		{"he", `צה"ל אמר ל"שלום"`, `צה"ל אמר ל שלום`},
		{"hi", "बारिश हुई।", "बारिश हुई"},
		{"zh", "河水上涨2米，GDP下降", "河水 水上 上涨 2 米 GDP 下降"},
		{"ja", "ニュース", "ニュ ュー ース"},
		{"th", "น้ำเข้าบ้าน", "น้ำเข้า เข้าบ้า บ้าน"},
		{"en", "… -- ★", ""},
	} {
		if got := strings.Join(textsOf(c.text, lang.Get(c.code).AppendWords(nil, c.text)), " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.code, got, c.want)
		}
	}
}

// The forms of a word share a stem, which no other word of the row has.
func TestFormsShareAStem(t *testing.T) {
	for code, row := range map[string]string{
		"en": "flood Floods FLOODED flooding ﬂood | mayor mayor's Mayor’s | U.S. US U.S | 1,200 1200 １２００ | 1.2 1,2 | 12 | May",
		"fr": "inondation inondations | cœur coeur | région re\u0301gions",
		"es": "inundación inundaciones | puente puentes",
		"ro": "oraș oraş orașul orașului | guvern guvernul",
		"de": "Straße Strasse Straßen | Haus Häuser",
		"ru": "город города городе | ёлка елка",
		"tr": "IŞIK ışık | İzmir izmir",
		"cs": "vláda vlády vládě vládou vládami | Praha Praze Prahy | voják vojáci vojáků | útok útoku útocích | ministr ministři | člen členové",
		"el": "σεισμός σεισμού σεισμοί ΣΕΙΣΜΟΣ σεισμούς | κυβέρνηση κυβέρνησης κυβερνήσεις | κύμα κύματα κυμάτων | παιδί παιδιά",
		"he": "ממשלה הממשלה לממשלה ממשלות ובממשלה | חייל חיילים החיילים | שלום שָׁלוֹם",
		"hi": "लड़का लड़के लड़कों लडका | सरकार सरकारें सरकारों | नदी नदियाँ नदियों | 25 २५",
		"ar": "حكومة الحكومة والحكومة للحكومة الحكومات الحُكومـــة حكومتها | إعلان اعلان الإعلان | وزير الوزير والوزير | 25 ٢٥",
		"ko": "정부 정부는 정부가 | 서울 서울에서",
	} {
		owners := map[string]string{}
		for group := range strings.SplitSeq(row, "|") {
			forms := strings.Fields(group)
			want, _ := lang.Get(code).Term(forms[0])
			if other, taken := owners[want]; taken {
				t.Errorf("%s: %q and %q share the stem %q", code, other, forms[0], want)
			}
			owners[want] = forms[0]
			for _, form := range forms {
				if got, stop := lang.Get(code).Term(form); got != want || stop {
					t.Errorf("%s: %q gives %q (stop: %v), want %q", code, form, got, stop, want)
				}
			}
		}
	}
}

func TestStopWords(t *testing.T) {
	for code, words := range map[string]string{
		"en": "The us who may didn’t", "fr": "L qu Été", "es": "Según", "ro": "și şi", "cs": "Který", "el": "ΤΗΣ είναι",
		"he": "של עם", "hi": "के", "ar": "إلى الي", "zh": "的人 因为", "ja": "のは", "fi": "että", "eu": "eta",
	} {
		for word := range strings.FieldsSeq(words) {
			if _, stop := lang.Get(code).Term(word); !stop {
				t.Errorf("%s: %q is no stop word", code, word)
			}
		}
	}
}

// This also fails if stemming has changed so much that the tables need rebuilding.
func TestRarityRises(t *testing.T) {
	for code, words := range map[string]string{
		"en": "the government hospital drought zorblat", "fr": "de président hôpital zorblat", "es": "de gobierno zorblat",
		"ar": "في الحكومة زربلاط", "cs": "a vláda zorblat", "el": "και κυβέρνηση ζορμπλάτ", "he": "של הממשלה זורבלט",
		"hi": "के सरकार ज़ोरब्लाट", "ro": "de guvernul zorblat", "zh": "政府 鼹鼯", "de": "und Amt Hochwasser", "sw": "na mafuriko",
	} {
		l, last := lang.Get(code), float32(-1)
		for stem := range l.Terms(words) {
			rarity := l.Rarity(stem)
			if rarity <= last {
				t.Errorf("%s: %q has %v, and the word before it %v", code, stem, rarity, last)
			}
			last = rarity
		}
		if last != 1 {
			t.Errorf("%s: the last word has %v, want 1", code, last)
		}
	}
}
