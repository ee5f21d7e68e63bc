package standalone_test

import (
	"strings"
	"testing"

	"msum.example/msum/internal/testkit/samples"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
	"msum.example/msum/stages/internal/standalone"
)

// last returns the judge of a set, its last sentence, and the words of that.
func last(set *stages.Set) (*standalone.Judge, int, []int32) {
	sentence := len(set.Sentences) - 1
	return standalone.NewJudge(lexicon.NewWords(set)), sentence, set.AppendWords(nil, sentence, set.Simplified(sentence))
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]standalone.Fault{
		"Ferries to Norvale stopped running in March.":       standalone.NoFault,
		"Mayor Orlo Venn said he would resign in May.":       standalone.NoFault,
		"In his ruling, Judge Ilse Marrow found no fraud.":   standalone.NoFault,
		"Farmers said they had lost a third of their wheat.": standalone.NoFault,
		"Aid came too late for dozens of farms.":             standalone.NoFault,
		"Norvale, also known as Norrland, exports timber.":   standalone.NoFault,
		"Most voters oppose a new toll.":                     standalone.NoFault,
		`"Nobody need leave," Mayor Orlo Venn said.`:         standalone.NoFault,
		"He called for a vote.":                              standalone.Pronoun,
		"Police said he was held overnight.":                 standalone.Pronoun,
		"Tolls on Elden Bridge will double, she said.":       standalone.Pronoun,
		"Hauliers cheered his attack on a new toll.":         standalone.Pronoun,
		"Organizers saw it as a victory.":                    standalone.Pronoun,
		"Mayor Orlo Venn said it was unfair.":                standalone.Pronoun,
		"Nobody was hurt, the official said.":                standalone.Refers,
		"In response, Norvale closed its border.":            standalone.Refers,
		"Two other boats sank near Elden.":                   standalone.Refers,
		"Wheat prices doubled that year.":                    standalone.Refers,
		"Such storms are rare in Norvale.":                   standalone.Refers,
		"Fishermen here have lost a whole season.":           standalone.Here,
		"Bakers also raised prices.":                         standalone.Here,
		"Few people in this city own a car.":                 standalone.Here,
		`"Nobody need leave town."`:                          standalone.Quotation,
		"Surely we can do better.":                           standalone.Quotation,
		"Who will pay for a new dike?":                       standalone.Fragment,
		"NORTH ISLES _ Storms damaged hundreds of homes.":    standalone.Fragment,
		"Police arrested [unknown] near Elden.":              standalone.Fragment,
		"More stories from Elden":                            standalone.Fragment,
	} {
		judge, sentence, words := last(samples.Set(t, "The council of the town met on the first day of the month.\n"+text))
		if got := judge.Judge(sentence, words).Fault; got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestARefutedClaimNeverStandsAlone(t *testing.T) {
	set := samples.Set(t, "Tap water made dozens of children ill in Elden. That rumour is false, doctors said.")
	if got := standalone.NewJudge(lexicon.NewWords(set)).Hopeless(0); got != standalone.Refuted {
		t.Errorf("got %q", got)
	}
}

func TestDefiniteNounsNeedAnEarlierLine(t *testing.T) {
	for text, want := range map[string]string{
		"Unions rejected the deal.":                      "deal",
		"Unions rejected the deal that Norvale offered.": "",
		"A deal was signed, but unions oppose the deal.": "",
		"Bill Venn opposed the bill.":                    "bill",
		"Unions blamed the government.":                  "",
		"The two banks fear that rates will rise.":       "two bank",
		"A storm hit the island province.":               "provinc",
		"The offer came from the union of drivers.":      "offer",
		"Unions sued the two banks.":                     "two bank",
	} {
		set := samples.Set(t, "The council of the town met on the first day of the month.\n"+text)
		judge, sentence, words := last(set)
		var needs []string
		for _, phrase := range judge.Judge(sentence, words).Needs {
			needs = append(needs, set.Terms.Stems[phrase[0]])
		}
		if got := strings.Join(needs, " "); got != want {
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
