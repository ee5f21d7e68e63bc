package standalone_test

import (
	"strings"
	"testing"

	"msum.example/msum/internal/testkit/samples"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/internal/text/standalone"
	"msum.example/msum/stages"
)

// last returns the judge of a set, its last sentence, and the words of that.
func last(set *stages.Set) (*standalone.Judge, int, []int32) {
	sentence := len(set.Sentences) - 1
	return standalone.NewJudge(lexicon.NewWords(set)), sentence, set.AppendWords(nil, sentence, set.Simplified(sentence))
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]standalone.Fault{
		"Ferries to Norvale stopped running in March.":         standalone.NoFault,
		"Mayor Orlo Venn said he would resign in May.":         standalone.NoFault,
		"In his ruling, Judge Ilse Marrow found no fraud.":     standalone.NoFault,
		"Farmers said they had lost a third of their wheat.":   standalone.NoFault,
		"Aid came too late for dozens of farms.":               standalone.NoFault,
		"Norvale, also known as Norrland, exports timber.":     standalone.NoFault,
		"Most voters oppose a new toll.":                       standalone.NoFault,
		`"Nobody need leave," Mayor Orlo Venn said.`:           standalone.NoFault,
		"He called for a vote.":                                standalone.Pronoun,
		"Police said he was held overnight.":                   standalone.Pronoun,
		"Tolls on Elden Bridge will double, she said.":         standalone.Pronoun,
		"Hauliers cheered his attack on a new toll.":           standalone.Pronoun,
		`"Nobody need leave town."`:                            standalone.Quotation,
		"Surely we can do better.":                             standalone.Quotation,
		"Who will pay for a new dike?":                         standalone.Fragment,
		"NORTH ISLES _ Storms damaged hundreds of homes.":      standalone.Fragment,
		"WASHINGTON ― Storms damaged hundreds of homes.":       standalone.Fragment,
		"Update 5 pm: Storms damaged hundreds of homes.":       standalone.Fragment,
		"Elden (Coast Wire) Storms damaged hundreds of homes.": standalone.Fragment,
		"Orlo Venn (Elden) won a seat.":                        standalone.NoFault,
		"Twelve men work in the Elden mine.":                   standalone.NoFault,
		"Police arrested [unknown] near Elden.":                standalone.Fragment,
		"More stories from Elden":                              standalone.Fragment,
	} {
		judge, sentence, words := last(samples.Set(t, "The council of the town met on the first day of the month.\n"+text))
		if got := judge.Judge(sentence, words).Fault; got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestSigns(t *testing.T) {
	for text, want := range map[string]standalone.Sign{
		"Most voters oppose a new toll.":              0,
		"Aid came too late for dozens of farms.":      0,
		"In response to a toll, Norvale shut a port.": 0,
		"Crops such as wheat failed.":                 0,
		"In response, Norvale closed a border.":       standalone.Connective,
		"Most were children.":                         standalone.Connective,
		"Wheat prices doubled that year.":             standalone.Pointer,
		"Such storms are rare in Norvale.":            standalone.Pointer,
		"Bakers also raised prices.":                  standalone.Residue,
		"Organizers saw it as a victory.":             standalone.LoosePronoun,
		"Norvale Survey said it had a depth of 5 km.": standalone.SaidIt,
		"Nobody was hurt, the official said.":         standalone.BareRole,
		"The offer came from a union.":                standalone.DefiniteSubject,
	} {
		judge, sentence, words := last(samples.Set(t, "The council of the town met on the first day of the month.\n"+text))
		if got := judge.Judge(sentence, words).Signs; got != want {
			t.Errorf("%s: got %b, want %b", text, got, want)
		}
	}
}

func TestNoFormHasAListsNumber(t *testing.T) {
	for text, want := range map[string]string{
		"16. All prizes of the Elden regatta are taxed.":                    "All prizes of the Elden regatta are taxed.",
		"16 prizes of the Elden regatta are taxed.":                         "16 prizes of the Elden regatta are taxed.",
		"3. Liga und der Verband haben sich auf einen neuen Plan geeinigt.": "3. Liga und der Verband haben sich auf einen neuen Plan geeinigt.",
	} {
		set := samples.Set(t, text)
		judge, sentence, _ := last(set)
		if got := set.Spell(stages.Line{Sentence: sentence, Spans: judge.Forms(sentence)[0]}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNeeds(t *testing.T) {
	// A star marks what the report has given before.
	for text, want := range map[string]string{
		"Unions rejected the deal.":                      "deal",
		"Unions rejected the fee.":                       "fee*",
		"Unions rejected the deal that Norvale offered.": "",
		"A deal was signed, but unions oppose the deal.": "",
		"Unions blamed the government.":                  "",
		"Unions blamed Renn.":                            "renn*",
		"Unions blamed Ada Renn.":                        "",
		"Unions in Norvale blamed Elden.":                "",
	} {
		set := samples.Set(t, "A council led by Ada Renn set a fee in Elden.\n"+text)
		judge, sentence, words := last(set)
		got := ""
		for _, need := range judge.Judge(sentence, words).Needs {
			if got += set.Terms.Stems[need.Terms[0]]; need.Given {
				got += "*"
			}
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestNamesAreCompletedOnlyWhenSure(t *testing.T) {
	// The last sentence of the last article is the one to complete.
	for articles, want := range map[string]string{
		"Mayor Orlo Venn spoke. Venn resigned.":                                       "Orlo",
		"Tam J. Birchwold, the leader of a union, spoke. Birchwold resigned.":         "Tam J.",
		"President Zhou Meilin spoke. Prices will fall, Zhou said.":                   "Meilin",
		"Sen. Ada Renn-Marrow spoke. Ms. Renn-Marrow resigned.":                       "Ada",
		"Mayor Orlo Venn spoke. Crowds met in Venn's street. Venn resigned.":          "Orlo",
		"President Orlo Venn spoke.//President Venn resigned.":                        "Orlo",
		"Senator Ilse Venn spoke.//President Venn resigned.":                          "",
		"Mayor Orlo Venn and Judge Ilse Venn spoke. Venn resigned.":                   "",
		"Mayor Orlo Venn spoke. Renn made three appearances on Venn.":                 "",
		"Mayor Orlo Venn spoke. Mrs. Venn stayed at home.":                            "",
		`Mayor Orlo Venn spoke. "Nobody trusts Venn," a baker said.`:                  "",
		"Ilse Venn, a daughter of the mayor, spoke. Mayor Venn resigned.//Venn left.": "",
		"Spokesman Orlo Norvale spoke. Norvale closed its border.":                    "",
		"Minister Orlo Venn Norvale spoke.//Police hunted rebels in Norvale.":         "",
		"Minister Tam Lenten spoke.//Shops close early in the month of Lenten.":       "",
		"Police beat Young Norvalers, who had marched. Shops barred Norvalers.":       "",
		"Officials of South Norvale met. Norvale said it would act.":                  "",
		"Director Norvale Telecom spoke. Norvale President Ilse Marrow was present.":  "",
	} {
		set := samples.Set(t, strings.Split(articles, "//")...)
		judge, sentence, words := last(set)
		got := ""
		for _, mention := range judge.Mentions(sentence, words) {
			got += set.Text(mention.Missing)
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", articles, got, want)
		}
	}
}
