package body

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestClean(t *testing.T) {
	for in, want := range map[string]string{
		"  two \t\u00a0 words\r\n":            "two words",
		"\x1b[1;31mred\x1b[0m alert":          "red alert",
		"\x1b]0;title\aafter":                 "after",
		"\x1b]8;;http://x\x1b\\link":          "link",
		"bell\arings\u009bon":                 "bell rings on",
		"\u202eevil\u202c \u2066name\u2069":   "evil name",
		"co\u00adoperate \ufeffnow":           "cooperate now",
		"می\u200cرود":                         "می\u200cرود",
		"bad \xff byte":                       "bad \ufffd byte",
		"\x1b]an unfinished command is words": "]an unfinished command is words",
	} {
		if got := Clean(in); got != want {
			t.Errorf("Clean(%q) = %q, want %q", in, got, want)
		}
	}
}

func unwrapped(text string) string {
	var paragraphs []string
	for _, p := range Unwrap(Lines(text)) {
		paragraphs = append(paragraphs, p.Text)
	}
	return strings.Join(paragraphs, "¶")
}

func TestUnwrap(t *testing.T) {
	for name, c := range map[string]struct{ in, want string }{
		"before a capital": {
			"The ferry line said that its new ship from\nNorvale would carry more cars than the old\none.\n\nFares stay.",
			"The ferry line said that its new ship from Norvale would carry more cars than the old one.¶Fares stay."},
		"headline above wrapped text": {
			"Ferry line buys a ship\nThe ferry line said that its new ship would\ncarry more cars.",
			"Ferry line buys a ship¶The ferry line said that its new ship would carry more cars."},
		"a paragraph a line": {
			"The line bought a ship.\nFares\nThey will not rise this year, the director told the council on Monday.\nThe council agreed.",
			"The line bought a ship.¶Fares¶They will not rise this year, the director told the council on Monday.¶The council agreed."},
		"indents": {
			"   The ferry line said that its new ship\nwould carry far more cars than before.\n   Fares stay.",
			"The ferry line said that its new ship would carry far more cars than before.¶Fares stay."},
		"abbreviation":  {"It sold its U.S.\nfleet.", "It sold its U.S. fleet."},
		"hyphen":        {"It hired a well-\nknown captain.", "It hired a well-known captain."},
		"list":          {"The line will buy:\n- two ships\n- a crane", "The line will buy:¶- two ships¶- a crane"},
		"double spaced": {"The ferry line said that its new ship would\n\ncarry more cars.", "The ferry line said that its new ship would carry more cars."},
		"Chinese": {
			"渡轮公司星期一宣布将从六月起增加\n一班夜间航班以满足日益增长的客运\n需求。",
			"渡轮公司星期一宣布将从六月起增加一班夜间航班以满足日益增长的客运需求。"},
	} {
		if got := unwrapped(c.in); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestUnwrapUndoesAnyWidth(t *testing.T) {
	const paragraph = "Captain Ida Marsh of the Norvale Ferry Company told the Elden Harbour Board on Monday that Dr. Osk had " +
		"inspected the U.S. built ship, which will sail from June. It can carry 420 passengers and 60 cars, far more than the " +
		"one that it replaces, and it will leave the old quay every night at ten."
	for width := 30; width <= 140; width++ {
		var lines []string
		for word := range strings.FieldsSeq(paragraph) {
			if last := len(lines) - 1; last >= 0 && len(lines[last])+1+len(word) <= width {
				lines[last] += " " + word
			} else {
				lines = append(lines, word)
			}
		}
		if got := unwrapped(strings.Join(lines, "\n")); got != paragraph {
			t.Errorf("width %d: %q", width, got)
		}
	}
}

func TestDatelines(t *testing.T) {
	const story = "The quay closed."
	for kind, datelines := range map[Kind][]string{
		Field: {"ELDEN (AP) _ ", "PORT ELDEN (Coast Wire) - ", "ELDEN, March 4 (Xinhua) -- ", "Elden 3-4 (AFP) - ", "(Reuters) - ", "Elden (CNN)",
			"Elden (dpa) – ", "Puerto de Elden, 4 mar (EFE).- ", "NORVALE—", "إلدن (رويترز) - ", "新华社北河3月4日电（记者王一）", "【北河共同】"},
		Page: {"Elden, Norvale – ", "Elden - ", "Elden (npa) - ", "OSLO — ", "إلدن، نورفال -- "},
		Wire: {"ELDEN, N.J. _ ", "Elden 3 4 ) - ", "Elden 3-4 AFP ) ", "Elden ) Norvale ( 3-4 ( AFP ) - ", "Elden 3-4 (A P B), ", "Elden 3 4 ) ( AFP ) "},
	} {
		for _, dateline := range datelines {
			if got := Build([]Block{{Text: dateline + story}}, kind, true).Text; got != story {
				t.Errorf("%q: got %q", dateline, got)
			}
		}
	}
}

func TestADatelineIsToldByWhatStandsAroundIt(t *testing.T) {
	for text, want := range map[string]string{
		"Ada Renn\nCOAST WIRE\nELDEN – The quay closed.":                   "Ada Renn\nCOAST WIRE\nThe quay closed.",
		"Ada Renn\nFerries – The quay closed.":                             "",
		"A storm hit the coast.\nFERRIES – The quay closed.":               "",
		"Flood tales\nRUMOUR – The dam broke.\nFACT – The dam is sound.":   "",
		"RUMOUR – The dam broke.\nIt did not.\nRUMOUR – The quay is gone.": "",
	} {
		var paragraphs []Block
		for line := range strings.SplitSeq(text, "\n") {
			paragraphs = append(paragraphs, Block{Text: line})
		}
		for _, kind := range []Kind{Field, Page} {
			if got := Build(paragraphs, kind, false).Text; got != cmp.Or(want, text) {
				t.Errorf("%q: got %q", text, got)
			}
		}
	}
}

func TestSentencesAreNotDatelines(t *testing.T) {
	for _, s := range []string{
		"NATO - the alliance - met on Monday.",
		"UNESCO - Europe's partner in the plan - met on Monday.",
		"Ida Marsh (Labour) - who won the seat - resigned.",
		"Ida Marsh - Elden's mayor since May - resigned.",
		"The Associated Press (AP) reported the closure.",
		"Elden won 3-1 (after extra time) on Monday.",
		"COVID-19 closed the port.",
		"POLICE: The driver was drunk.",
		"Inspectors _ some of them engineers _ left on Monday.",
		"3月4日电力供应恢复。",
	} {
		for _, kind := range []Kind{Field, Page, Wire} {
			if got := Build([]Block{{Text: s}}, kind, true).Text; got != s {
				t.Errorf("kind %d: %q became %q", kind, s, got)
			}
		}
	}
}

func TestNotesAndHeadings(t *testing.T) {
	got := Build(Lines(`BC-Norvale-Quay, 2nd Ld
Eds: ADDS the mayor
The quay closed.
(STORY CAN END HERE. OPTIONAL MATERIAL FOLLOWS)
-----
What comes next
_ Repairs start in May.
(The quay was built in 1901.)
(Ida Marsh is a columnist for the Elden Post.)
(im/os)
On the Net:
Harbour board: http://example.org`), Wire, true)
	want := "The quay closed.\nWhat comes next\nRepairs start in May.\n(The quay was built in 1901.)"
	if got.Text != want || !slices.Equal(got.Headings, []int{len("The quay closed.\n")}) {
		t.Errorf("got %q with headings %v", got.Text, got.Headings)
	}
}

func TestProseKeepsItsWords(t *testing.T) {
	pieces := []string{"the", "Ferry", "sank.", "Elden,", "U.S.", "420", "said:", "“no”", "\n", "\n\n", "\n   ", "\t"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var text string
		for range random.IntN(60) {
			text += pieces[random.IntN(len(pieces))] + " "
		}
		got := Build(Unwrap(Lines(text)), Field, true).Text
		if !slices.Equal(strings.Fields(got), strings.Fields(text)) {
			t.Fatalf("%q became %q", text, got)
		}
	}
}

func TestHoverCardsAreCut(t *testing.T) {
	for in, want := range map[string]string{
		"Mayor Renn Ada Marie RennCouncil delays vote Renn wins again MORE said so.":                        "Mayor Renn said so.",
		"Ada Renn Ada (Addie) Renn5 things to know MORE met Tam Venn Tam VennDam opens MORE's aides.":       "Ada Renn met Tam Venn's aides.",
		"Sam Venn Samuel (Sam) Tam Venn Dam opens at last MORE spoke.":                                      "Sam Venn spoke.",
		"Ada RennAda Marie RennDam opens MORE spoke.":                                                       "Ada Renn spoke.",
		"Ada Renn Ada Marie RennetDam opens MORE spoke.":                                                    "Ada Renn spoke.",
		"Rui da Costa Rui da CostaDam opens MORE spoke.":                                                    "Rui da Costa spoke.",
		"Tam Venn Jr. Tam Oli VennDam opens MORE spoke.":                                                    "Tam Venn Jr. spoke.",
		"Ada McGee, Tam McVenn and Oli Renn want MORE money.":                                               "",
		"Ada Renn thanked Tam RennMcGee and asked for MORE money.":                                          "",
		"Renn Ada RennCouncil delays vote. READ MOREOVER":                                                   "",
		"Crowds in Elden chanted that they wanted MORE, and Elden Harbour Board and Elden's mayor gave in.": "",
	} {
		if got := cutHoverCards(in); got != cmp.Or(want, in) {
			t.Errorf("%q becomes %q", in, got)
		}
	}
}
