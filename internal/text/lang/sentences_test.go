package lang_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/text/lang"
)

func textsOf(text string, ranges []lang.Range) []string {
	var texts []string
	for _, r := range ranges {
		texts = append(texts, text[r.Start:r.End])
	}
	return texts
}

func sentencesOf(code, text string) []string {
	return textsOf(text, lang.Get(code).AppendSentences(nil, text))
}

// In each paragraph, | marks where a sentence ends.
var paragraphs = []struct{ name, code, text string }{
	{"plain", "en", "The ferry sank.| Was anyone hurt?| Nobody was!"},
	{"titles and initials", "en", "Lt. Gen. R. J. Okafor met Dr. Li and Mrs. De Witt in St. Paul.| They spoke."},
	{"company", "en", "Harrow Mills Co. Chairman Ida Voss quit Brel Corp. on Friday.| She joins Talon Inc.| The board agreed."},
	{"subject after a name", "en", "She quit Talon Inc.| Shares fell at Voss & Co.| Ruiz met Rep. Li, R-Va.| Aides left."},
	{"name that describes", "en", "Brel Corp. Comet sales fell as a Talon Inc. Falcon jet hit Brel Co. Chairman and founder Ida Voss."},
	{"day or noun after a name", "en", "They sued Brel Corp. Friday over Pa. Lottery prizes from Talon Co. Ltd. and others."},
	{"dotted", "en", "A U.N. Security Council team left the U.S.| It lands at 9 a.m. Tuesday."},
	{"initials that are also abbreviations", "en", "John B. Reyes of the D.C. Circuit cited p. 4."},
	{"title or acronym", "en", "She has MS.| The clinic is shut."},
	{"interview", "en", "Q. What failed?| A. The pump."},
	{"sign-off", "en", "More rain is due, he said.| ab-cd"},
	{"acronym without capitals", "hi", "यू.एन.डी.पी. की टीम पहुँची.|लोग लौटे थे."},
	{"times", "en", "The yard was shut at 6 p.m.| Crews return at 7 a.m. New York time, or 8 a.m. Friday.| At 9 a.m. Ruiz speaks."},
	{"lost space before an acronym", "en", "Nobody knew.|NATO put report.PDF on WWW.Example.Com today."},
	{"long attribution", "en", `"Why now?" Ruiz asked reporters at noon.`},
	{"title of a work", "zh", "《你好！河流》是一本书。|雨停了。"},
	{"Italian", "it", "Il sig. Neri è partito.| Piove."},
	{"initial A", "en", "The U.S. envoy T. A. Moreno spoke."},
	{"word or abbreviation", "en", "He is No. 2 in Jackson, Miss.| Courts are shut.| They will miss.| Voters said no.| Ten left."},
	{"numbers", "en", "Shares fell to 3.5.| Trade ended in 2019.| 40 firms closed."},
	{"list marker", "en", "1. Boil the water."},
	{"possessive", "en", "They ate at Nando's.| Rain fell."},
	{"straight quotes", "en", `"We will stay.| We will build."| Crews arrived.| "Go," she said.`},
	{"newswire quotes", "en", "``It is over.''| ``Is it?'' he asked.| Nobody knew."},
	{"nested quotes", "en", "“He said ‘never.’ ”| Talks ended."},
	{"attribution", "en", `"Who will pay?" Mayor Ruiz asked.| "Why not us?"| The council said it would.`},
	{"name with a mark", "en", "He ran Yahoo! Finance for a year."},
	{"brackets", "en", "The vote (set for Oct. 3. Or so) slipped.| (It may slip again.)| Few care."},
	{"footnote", "en", "The bridge fell.[2][14]| It was rebuilt."},
	{"ellipses", "en", "We waited ... and waited . . . in vain...| Then it came…| Well... I left."},
	{"lost space", "en", `The levee broke.|Crews came at 5.|They asked why?|"We tried."|A pump failed.`},
	{"addresses", "en", "See alerts.example.org/Now.Html or Shop.Com or ASP.NET, or write to jo.Smith@example.org today."},
	{"lost space after a title", "en", "Mr.Okafor and J.K.Voss met U.S.Army staff."},
	{"tokenized", "en", "Mr . Ali said , `` we won . ''| the talks ended .| Is it so ?| Yes ."},
	{"no capitals", "en", "the army withdrew.| talks with mr. ali and gen. voss resumed."},
	{"all capitals", "en", "GOV. RUIZ LEFT.| THE U.S. ARMY STAYED."},
	{"name with a small letter", "en", "Sales fell.| eBay rose.| al-Amin denied it.| They chose Rui da Costa.| da Costa won."},
	{"French", "fr", "M. Le Gall a dit : « Nous restons. »| « Pourquoi ? » a demandé J.-P. Roux.| Il pleut !"},
	{"Spanish", "es", "El Sr. Gil viajó a EE. UU. el lunes.| ¿Volverá?| ¡Claro!"},
	{"German", "de", "Am 3. Oktober kamen ca. 40 Gäste, z. B. Dr. Weiß.| „Warum?“, fragte er.| »Darum.«| Das war 2019.| Regen fiel."},
	{"Czech", "cs", "Dne 5. 3. 2021 přijel např. Ing. Novák.| „Dobře.“| Odjel."},
	{"Romanian", "ro", "Dl. Popa locuiește pe str. Morii nr. 4.| Plouă."},
	{"Russian", "ru", "А. С. Иванов живёт на ул. Мира.| Идёт дождь."},
	{"Greek", "el", "Ποιος θα πληρώσει;| Ο κ. Νικολάου δεν απάντησε.| Γιατί\u037e| Έφυγε."},
	{"semicolon", "en", "Rain fell; Oslo flooded."},
	{"Arabic", "ar", "وصل د. سمير إلى المدينة.| هل عاد؟| نعم عاد.|وغادر الوفد."},
	{"Hebrew", "he", `ד"ר י. כהן הגיע לעיר.| "מי ישלם?" שאל.| ירד גשם.`},
	{"Hindi", "hi", "डॉ. वर्मा शहर पहुँचे।| बारिश हुई।|लोग लौटे।"},
	{"Chinese", "zh", "河水上涨了2.5米。|“谁来付钱？”他问。|她说：“我们会留下。”|“好！”|雨停了"},
	{"Japanese", "ja", "「水が来た。」と市長は言った。|雨は３．５ミリだった。"},
	{"Thai", "th", "พายุพัดถล่มหมู่บ้านชายฝั่งเมื่อคืนที่ผ่านมาจนบ้านเรือนเสียหายกว่า 40 หลัง| เจ้าหน้าที่เร่งซ่อมสายไฟฟ้าตลอดทั้งวัน และคาดว่าจะเสร็จภายในวันศุกร์"},
	{"no data file", "sw", "Mvua ilinyesha.| J. Mwangi alifika."},
}

func TestSentences(t *testing.T) {
	for _, p := range paragraphs {
		want := strings.Split(strings.ReplaceAll(p.text, "| ", "|"), "|")
		if got := sentencesOf(p.code, strings.ReplaceAll(p.text, "|", "")); !slices.Equal(got, want) {
			t.Errorf("%s:\n got %q\nwant %q", p.name, got, want)
		}
	}
}

// longestSentence is the limit that docs/languages.md states.
const longestSentence = 1200

// runOns are repeated to make text in which a rule could look far back or ahead.
var runOns = []string{"word ", "w", "字", ".", ". ", "a.", "A. ", "(", `."`, "?” ", "1,", "l'", " ", "ก ", "เ", "e\u0301", ".[1", "! «", "٣"}

func TestTextWithNoFullStopIsCut(t *testing.T) {
	for _, unit := range runOns {
		checkRanges(t, "fr", "Il "+strings.Repeat(unit, 20_000))
	}
	got := sentencesOf("en", strings.Repeat("rain fell on the town, ", 100))
	if len(got) != 2 || !strings.HasSuffix(got[0], "town,") {
		t.Errorf("want two parts, cut at a comma; got %q", got)
	}
}

// checkRanges checks what holds for any text: sentences are trimmed, bounded,
// in order and lose nothing; words are in order, and each has a term.
func checkRanges(t *testing.T, code, text string) {
	t.Helper()
	l, at := lang.Get(code), 0
	for _, r := range l.AppendSentences(nil, text) {
		sentence := text[r.Start:r.End]
		if strings.TrimSpace(text[at:r.Start]) != "" || sentence == "" || sentence != strings.TrimSpace(sentence) ||
			!utf8.ValidString(sentence) || utf8.RuneCountInString(sentence) > longestSentence {
			t.Fatalf("bad sentence %v in %.60q", r, text)
		}
		at = r.End
	}
	if strings.TrimSpace(text[at:]) != "" {
		t.Fatalf("lost the end of %.60q", text)
	}
	at = -1
	for _, r := range l.AppendWords(nil, text) {
		word := text[r.Start:r.End]
		stem, _ := l.Term(word)
		if rarity := l.Rarity(stem); r.Start <= at || stem == "" || !utf8.ValidString(word) || !utf8.ValidString(stem) ||
			strings.ContainsFunc(word, unicode.IsSpace) || rarity < 0 || rarity > 1 {
			t.Fatalf("bad word %.60q with the stem %.60q", word, stem)
		}
		at = r.Start
	}
}

func FuzzSentences(f *testing.F) {
	for _, p := range paragraphs {
		f.Add(p.code, strings.ReplaceAll(p.text, "|", ""))
	}
	f.Fuzz(func(t *testing.T, code, text string) {
		lang.Get(code).AppendSentences(nil, text) // Broken UTF-8 must not panic either.
		text = strings.ToValidUTF8(text, "\uFFFD")
		checkRanges(t, code, text)
		identified, _ := lang.Identify(text)
		checkRanges(t, identified, text)
	})
}

// The time per byte should be the same at both sizes.
func BenchmarkRunOn(b *testing.B) {
	l := lang.Get("fr")
	for _, unit := range runOns {
		for _, size := range []struct {
			name  string
			bytes int
		}{{"100kB", 100_000}, {"1MB", 1_000_000}} {
			text := "Il " + strings.Repeat(unit, size.bytes/len(unit))
			b.Run(unit+"/"+size.name, func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				var found []lang.Range
				for b.Loop() {
					found = l.AppendSentences(found[:0], text)
					found = l.AppendWords(found[:0], text)
					for _, word := range found {
						l.Term(text[word.Start:word.End])
					}
				}
			})
		}
	}
}

func TestAmountsAndAttributionsStayWhole(t *testing.T) {
	for _, c := range []struct {
		code, text string
		want       int
	}{
		{"en", "The fare is Ksh. 300 now. It was less.", 2},
		{"zh", "“渡轮很安全。”港务局局长周宁告诉记者。渡轮周三复航。", 2},
		{"zh", "“渡轮很安全。”周宁说：“周三复航。”", 2},
	} {
		if got := lang.Get(c.code).AppendSentences(nil, c.text); len(got) != c.want {
			t.Errorf("%s: %v", c.text, got)
		}
	}
}

// Letters are tested eight at a time, so each neighbour of the alphabet is tried at each place.
func TestAWordEndsAtASignWhereverItStands(t *testing.T) {
	const letters = "azAZazAZazAZ"
	for _, sign := range []string{"@", "[", "`", "{", "\x01", "\u00a0", "…"} {
		for at := 1; at < len(letters); at++ {
			text := letters[:at] + sign + letters[at:] + " and so on"
			if got := textsOf(text, lang.Get("en").AppendWords(nil, text)); got[0] != letters[:at] || got[1] != letters[at:] {
				t.Errorf("%q has the words %q", text, got)
			}
		}
	}
}
