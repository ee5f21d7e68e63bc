package simplify_test

import (
	"slices"
	"strings"
	"testing"

	"msum.example/msum/simplify"
)

// A row is a sentence and what is to be left of it. No second string means that it stays whole.
type row [2]string

func check(t *testing.T, language string, find func(simplify.Sentence) []simplify.Cut, rows []row) {
	t.Helper()
	for _, r := range rows {
		text, want := r[0], r[1]
		if want == "" {
			want = text
		}
		cuts := find(simplify.Sentence{Text: text, Language: language})
		if got := simplify.Spell(text, simplify.Keep(text, cuts)); got != want {
			t.Errorf("from %s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestParentheticalsGo(t *testing.T) {
	rows := []row{
		{"Norair, which lost 1.4 million crowns in May, was grounded by fog and by a strike, which closed the airport and cost jobs.", "Norair was grounded by fog and by a strike."},
		{"Ada Renn, the mayor of Tolvik, closed the bridge.", "Ada Renn closed the bridge."},
		{"The mayor of Tolvik, Ada Renn, closed the bridge.", "Ada Renn closed the bridge."},
		{"Ada Renn, 61, a doctor, closed the bridge.", "Ada Renn closed the bridge."},
		{"In May, the bridge, which opened in 1931, was closed.", "In May, the bridge was closed."},
		{"In Tolvik, a fishing town, the bridge was closed.", "In Tolvik, the bridge was closed."},
		{"The crews, most of whom are volunteers, went home.", "The crews went home."},
		{"The storm hit Tolvik, where 900 people live, police said.", "The storm hit Tolvik, police said."},
		{"Police questioned Ada Renn, a doctor, and Ivo Brandt, a nurse.", "Police questioned Ada Renn and Ivo Brandt."},
		{"The council urged Ada Renn, the mayor, to resign.", "The council urged Ada Renn to resign."},
		{"Ahmed Renn, a pilot from Tolvik, Ostmark, was honoured.", "Ahmed Renn was honoured."},
		{"The mill was sold to Brandt Inc., which makes paper.", "The mill was sold to Brandt Inc."},
		{`"We are ready," said Ada Renn, who leads the crews.`, `"We are ready," said Ada Renn.`},
		{`"We are ready," Ada Renn, a doctor, said.`, `"We are ready," Ada Renn said.`},
	}
	check(t, "en", simplify.Parentheticals, rows)
	check(t, "en", simplify.Cuts, rows)
}

func TestOtherCommasOpenNothing(t *testing.T) {
	rows := []row{
		{"The town's deficit is rising, and its debt, which includes loans for the dyke, constitutes more than half of its budget."},
		{"The flood reached the mill, the school, and the church on June 9, 2021, in Tolvik, Ostmark."},
		{"The flood reached the mill, the school and the church."},
		{"The army, the navy, and the coast guard were called out."},
		{"The crews who arrived first went home."},
		{"The bridge is closed, the council said."},
		{"When the river rose, the council closed the bridge."},
		{"Even as the river falls, a new survey shows that people are leaving."},
		{"The council passed, by two votes, a new flood tax."},
		{"The council rejected, 7-2, the request for a new bridge."},
		{"It was Ada Renn who closed the bridge."},
		{"The town's paper, the Tolvik Post, has closed."},
		{"The longer the rain lasts, the more people will leave."},
		{`She called it "a bridge, which we need, to nowhere" in court.`},
		{"He is accused of taking the money, which he denies."},
		{"He took the money, a claim that nobody has tested."},
	}
	check(t, "en", simplify.Parentheticals, rows)
	check(t, "en", simplify.Cuts, rows)
}

func TestCuts(t *testing.T) {
	check(t, "en", simplify.Cuts, []row{
		{"Meanwhile, the river rose two metres (seven feet) late on Monday night.", "The river rose two metres."},
		{"But the council, however, also closed the bridge yesterday.", "The council closed the bridge."},
		{"On Friday, the council closed the bridge.", "The council closed the bridge."},
		{"Friday, however, the council closed the bridge.", "The council closed the bridge."},
		{"The mayor said here Tuesday in a statement that the bridge is safe.", "The mayor said the bridge is safe."},
		{"A wall fell in Tolvik, injuring two people, police said.", "A wall fell in Tolvik, police said."},
		{"A wall fell in Tolvik, and the river flooded two streets.", "A wall fell in Tolvik."},
		{"The council closed the old bridge after engineers found a crack.", "The council closed the old bridge."},
		{"The council closed the old bridge and ordered a new survey.", "The council closed the old bridge."},
		{"After weeks of rain, the river broke the dyke.", "The river broke the dyke."},
		{"Nine people, including two children, were rescued.", "Nine people were rescued."},
		{"The bridge — the oldest in Ostmark — was closed.", "The bridge was closed."},
		{"Ada Renn, 61, of Tolvik saw the flood from her roof.", "Ada Renn of Tolvik saw the flood from her roof."},
		{"The man, named only as Ivo B., 47, was rescued.", "The man, named only as Ivo B., was rescued."},
		{"The bridge, built in 1931, was closed.", "The bridge was closed."},
	})
}

func TestCutsKeepTheClaim(t *testing.T) {
	check(t, "en", simplify.Cuts, []row{
		// Who claims it.
		{"The clerk forged the permits for years, prosecutors alleged."},
		{"The clerk forged the permits, according to a former colleague."},
		{"The clerk forged the permits, a former colleague said."},
		{"The clerk forged the permits, court records attest."},
		{"The clerk forged the permits, the inquiry determined in May."},
		{"The clerk forged the permits, as police allege."},
		{"The clerk forged the permits, as the prosecutors put it."},
		{"The clerk forged the permits, or so his rivals say."},
		{"The clerk forged the permits, in the view of his rivals."},
		{"The clerk forged the permits (his rivals say)."},
		{"The clerk forged the permits (by his own account)."},
		{"The clerk forged the permits — a rival's story."},
		{"The clerk, police say, forged the permits."},
		{"The clerk, in the opinion of police, forged the permits."},
		{"Thefts fell last year, based on a survey of traders."},
		{"More exactly, believing that the dyke will hold puts lives at risk, said Ada Renn."},
		{"Citing a rival, the paper named the clerk."},
		{"The bridge should be replaced, the safety board recommended."},
		// Denial and doubt.
		{"The clerk forged the permits, which his lawyer disputes."},
		{"The clerk forged the permits, a charge he rejects."},
		{"The clerk forged the permits, something he calls nonsense."},
		{"The clerk forged the permits, an account that could not be checked."},
		{"The clerk was jailed for fraud, a verdict later reversed on appeal."},
		{"The clerk was arrested in May, and a judge later cleared him."},
		{"The clerk was arrested in May, but a judge freed him."},
		{"The clerk, who denies it, was charged with fraud."},
		{"The clerk (allegedly) forged the permits."},
		{"The deputy (not the mayor) signed the permits."},
		{"Forty people died, a figure that may be too high."},
		// Conditions, exceptions and scope.
		{"The bridge will reopen, if the river falls."},
		{"The bridge will reopen, weather permitting."},
		{"The bridge will reopen, assuming the river falls."},
		{"The bridge will reopen, provided the river falls."},
		{"The bridge will reopen, with the consent of the council."},
		{"The bridge will reopen when the river falls."},
		{"The bridge will reopen (unless the river rises)."},
		{"All roads are open, except the coast road."},
		{"All roads are open, with the exception of the coast road."},
		{"All roads (other than the coast road) are open."},
		{"The council did not close the bridge after the storm."},
		{"The council closed the old bridge only after the storm."},
		{"The council met for the first time after the storm."},
		{"It is an offence to drive a lorry after drinking."},
		{"No ferries sailed on Monday."},
		{"The ferry did not sail Monday."},
		{"The river rose on Monday but fell on Tuesday."},
		// Quotations.
		{`"The bridge, which is old, closed on Monday," she said.`},
		{"``The bridge, which is old, closed on Monday,'' she said."},
		{"‘The bridge, which is old, closed on Monday,’ she said."},
		{`The bridge, which is old, closed on Monday," she said.`},
		{`"But the bridge (the old one) is closed.`},
	})
}

func TestCutsKeepTheGrammar(t *testing.T) {
	check(t, "en", simplify.Cuts, []row{
		{"The bridge has been closed since Monday."},
		{"Tolvik is one of a number of towns, including Elden, Ostmark and Varnholm, where councils have closed their bridges."},
		{"Monday's storm closed the bridge."},
		{"Renn will lead the team on Saturday."},
		{"The report, out Tuesday, blames the council."},
		{"The bridge must reopen by Friday."},
		{"The bridge was closed on Good Friday."},
		{"The bridge was closed on Monday, June 9."},
		{"The council held a rare Sunday session."},
		{"The vote is on Monday."},
		{"The mayor will meet voters Monday evening in which she may resign."},
		{"The mayor gave an interview, to be shown on Tuesday."},
		{"Late Tuesday night, the guards closed the bridge."},
		{"The trial begins Monday."},
		{"Today is the last day of the inquiry."},
		{"The figures are in a report released Monday."},
		{"A report released Monday shows a rise."},
		{"Most voters oppose the toll, according to a poll, completed Monday."},
		{"The story ran in Ostmark Today."},
		{"She flew here to see the damage."},
		{"The storm not only closed the bridge but also flooded the mill."},
		{"Police charged Renn, of Tolvik, with theft."},
		{"The council gave Renn, who asked, a new map."},
		{"The guard ran outside, locked the main gate and called the police."},
		{"Two men arrested in Tolvik after a chase were freed."},
		{"Officials said that after the storm hit, killing two, the town was emptied."},
		{"The clerk, who named Ivo Brandt, was sued by Brandt."},
		{"After meeting Ivo Brandt, the judge said he was free to go."},
		{"The pumps (see the map were moved."},
		{"The form(s) must be signed."},
		{"The town, which asked for 9 million, got half that amount."},
		{"The survey, published this month in a journal, looked at ninety dykes."},
		{"The winners were Ada Renn, who came first, and Ivo Brandt."},
		{"The council defended its order — since lifted — to close the bridge."},
		{"The council built the dyke near older, existing homes."},
		{"While Tolvik, Ostmark and Brenna spend more on dykes, the figure drops for other towns, Renn found."},
		{"The law binds the Swedes, the Danes, the Finns."},
		{"They made the bridge of their rival, Ivo Brandt, a campaign issue."},
	})
}

func TestOtherLanguages(t *testing.T) {
	for language, rows := range map[string][]row{
		"fr": {
			{"Toutefois, le pont, qui date de 1931, a été fermé lundi soir.", "Le pont a été fermé."},
			{"Le maire de Tolvik, Ada Renn, a fermé le pont, estimant le risque élevé.", "Ada Renn a fermé le pont."},
			{"Ada Renn, 61 ans, a annoncé que le pont est fermé.", "Ada Renn a annoncé que le pont est fermé."},
			{"Le pont est fermé depuis lundi."},
			{"Le pont a été fermé lundi 9 juin."},
			{"Le greffier a falsifié les permis, selon la police."},
			{"Le greffier, qui nie les faits, a été arrêté."},
			{"C'est le maire, Ada Renn, qui a fermé le pont."},
			{"« Le pont, qui est vieux, a fermé hier », a dit le maire."},
		},
		"es": {
			{"Sin embargo, el puente, que data de 1931, fue cerrado el lunes.", "El puente fue cerrado."},
			{"El puente está cerrado desde el lunes."},
		},
		"ro": {{"Podul, care datează din 1931, a fost închis ieri.", "Podul a fost închis."}},
		"el": {{"Ωστόσο, η γέφυρα, που χτίστηκε το 1931, έχει κλείσει.", "Η γέφυρα έχει κλείσει."}},
		"de": {
			{"Aber die Brücke (Baujahr 1931) ist gesperrt.", "Die Brücke ist gesperrt."},
			{"Die Brücke (nicht der Tunnel) ist gesperrt."},
			{"Allerdings ist die Brücke gesperrt."},
		},
		"fi": {{"Silta (1931) on suljettu.", "Silta on suljettu."}, {"Silta (ei tunneli) on suljettu."}},
	} {
		check(t, language, simplify.Cuts, rows)
	}
}

func TestAQuotationMayStartInAnEarlierSentence(t *testing.T) {
	const text = "The bridge, which is old, was closed on Monday."
	for before, want := range map[string]int{
		`She said: "We were warned. `:   0,
		`She said: "We were warned." `:  2,
		"She said: ``We were warned. ":  0,
		"She said: \"We were warned.\n": 2,
	} {
		if got := simplify.Cuts(simplify.Sentence{Text: text, Language: "en", Before: before}); len(got) != want {
			t.Errorf("after %q there are %d cuts, want %d", before, len(got), want)
		}
	}
}

func TestTagsFindAnUnlistedVerb(t *testing.T) {
	s := simplify.Sentence{Text: "Ada Renn, a doctor, cycles to work.", Language: "en"}
	if cuts := simplify.Parentheticals(s); len(cuts) != 0 || !simplify.NeedsTags(s) {
		t.Fatalf("without tags: %v", cuts)
	}
	s.Tags = []simplify.Tag{{Start: strings.Index(s.Text, "cycles"), Name: "VBZ"}}
	if got := simplify.Spell(s.Text, simplify.Keep(s.Text, simplify.Parentheticals(s))); got != "Ada Renn cycles to work." {
		t.Errorf("with tags: %s", got)
	}
}

func TestNeighboursShareTheirCommas(t *testing.T) {
	const text = "Ada Renn, 61, a doctor, closed the bridge."
	cuts := simplify.Cuts(simplify.Sentence{Text: text, Language: "en"})
	var got []string
	for i := range cuts {
		got = append(got, simplify.Spell(text, simplify.Keep(text, cuts[i:i+1])))
	}
	if want := []string{"Ada Renn, a doctor, closed the bridge.", "Ada Renn, 61, closed the bridge."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
