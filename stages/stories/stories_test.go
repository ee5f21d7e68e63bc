package stories_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"msum.example/msum/stages"
	"msum.example/msum/stages/catalog"
	"msum.example/msum/stages/stories"
	"msum.example/msum/stages/text"
)

func stage(name string) stages.Stage {
	all := catalog.Stages()
	return all[slices.IndexFunc(all, func(s stages.Stage) bool { return s.Spec().Name == name })]
}

// groupsOf returns the names in each group of a heap.
func groupsOf(t *testing.T, heap []stages.Document) [][]string { return groupsAt(t, heap, 0.5) }

func groupsAt(t *testing.T, heap []stages.Document, threshold float64) (groups [][]string) {
	t.Helper()
	pipeline, err := stages.Pipeline{}.Then(
		stages.Step{Stage: stage("language")}, stages.Step{Stage: stage("segment"), With: map[string]any{"foreign": "keep"}},
		stages.Step{Stage: stage("notices")}, stages.Step{Stage: stage("stories"), With: map[string]any{"threshold": threshold}})
	if err != nil {
		t.Fatal(err)
	}
	set, err := pipeline.Run(t.Context(), stages.Set{Layers: stages.Layers{Documents: heap}})
	if err != nil {
		t.Fatal(err)
	}
	for _, group := range set.Groups {
		var names []string
		for _, d := range group.Documents {
			names = append(names, heap[d].Name)
		}
		groups = append(groups, names)
	}
	slices.SortFunc(groups, slices.Compare)
	return groups
}

const (
	ferry1 = "The ferry Marisol ran aground off Cape Tolland on Monday with 212 passengers aboard. Coastguard boats took everyone to the harbour of Brevik, and nobody was hurt."
	ferry2 = "Tugs failed to free the Marisol, the ferry that is aground near Cape Tolland. Its 212 passengers spent the night in Brevik, the coastguard said."
	ferry3 = "The captain of the ferry Marisol has been questioned in Brevik. Investigators want to know why the ship left its course before Cape Tolland."
	chess  = "Ilse Navratil, a pupil of fourteen, won the national chess title on Sunday. She beat the holder with a rook sacrifice in the last round."
	vines  = "A late frost has ruined a third of the vines in the Orsa valley. Growers expect the smallest harvest of grapes in decades."
	// footer is longer than any of the reports, and no list of notices has it.
	footer = "The Lantern is owned by a cooperative of eleven thousand households in the northern counties. Its charter obliges the trustees to publish their accounts every quarter. " +
		"Members elect an ombudsman, who hears grievances on alternate Fridays at the Guildhall. Back numbers are bound in linen and shelved at the municipal archive."
	banner = "Welcome aboard the Beacon, the lighthouse keeper's companion since 1871, printed on seaweed paper."

	ferryFrench  = "Le ferry Marisol s'est échoué lundi au large du cap Tolland avec 212 passagers à bord. Les garde-côtes ont conduit tout le monde au port de Brevik, et personne n'a été blessé."
	ferryRussian = "Паром «Марисоль» с 212 пассажирами на борту сел на мель у мыса Толланд в понедельник. Катера береговой охраны доставили всех в гавань Бревика, никто не пострадал."
	breadFrench  = "Une grève des boulangers a privé de pain la ville de Montclar lundi. Le syndicat réclame 212 euros de plus par mois pour le travail de nuit."
)

func TestGroups(t *testing.T) {
	for _, c := range []struct {
		name  string
		texts []string
		want  string
	}{
		{"one article", []string{chess}, "a"},
		{"two on one story", []string{ferry1, ferry2}, "ab"},
		{"two strangers", []string{ferry1, chess}, "a b"},
		{"all one story", []string{ferry1, ferry2, ferry3}, "abc"},
		{"a story among strangers", []string{chess, ferry1, vines, ferry3, ferry2}, "a bde c"},
		{"copies do not shut out a rewrite", append(slices.Repeat([]string{ferry1}, 9), ferry3, chess), "abcdefghij k"},
		{"a shared footer", []string{ferry1 + "\n" + footer, chess + "\n" + footer, vines + "\n" + footer, ferry2}, "ad b c"},
		{"a shared banner", []string{banner + "\n" + ferry1, banner + "\n" + chess, ferry2}, "ac b"},
		{"copies at two outlets", []string{chess + "\n" + footer, vines + "\n" + footer, banner + "\n" + chess, banner + "\n" + vines, ferry1 + "\n" + footer, banner + "\n" + ferry2}, "ac bd ef"},
		{"no words", []string{"...", "???", chess}, "a b c"},
		{"a language with no background table", []string{
			"Die Fähre Marisol ist am Montag vor Kap Tolland auf Grund gelaufen. Die Küstenwache brachte die Passagiere nach Brevik.",
			"Ein später Frost hat am Montag ein Drittel der Reben im Orsatal zerstört. Die Winzer erwarten eine kleine Ernte.",
			"Vor Kap Tolland lief die Fähre Marisol auf Grund. Boote der Küstenwache holten alle Passagiere von Bord.",
		}, "ac b"},
		{"two scripts", []string{ferry1, chess, ferryRussian, vines}, "ac b d"},
		{"two languages", []string{ferry1, ferry2, ferryFrench, breadFrench, chess}, "abc d e"},
	} {
		t.Run(c.name, func(t *testing.T) {
			var heap []stages.Document
			for i, text := range c.texts {
				heap = append(heap, stages.Document{Name: string(rune('a' + i)), Text: text})
			}
			var got []string
			for _, group := range groupsOf(t, heap) {
				got = append(got, strings.Join(group, ""))
			}
			if strings.Join(got, " ") != c.want {
				t.Errorf("groups are %q, want %q", got, c.want)
			}
		})
	}
}

func TestOneWordingWithOtherNamesIsTwoEvents(t *testing.T) {
	fire := func(town, day string) stages.Document {
		return stages.Document{Name: town, Language: "en", Date: day, Headline: "Warehouse fire in " + town + " forces evacuation", Text: "A fire tore through a warehouse in " + town +
			" on Friday and forced the evacuation of nearby homes. Firefighters brought the blaze under control by dawn. Its cause is being investigated."}
	}
	for name, c := range map[string]struct {
		other stages.Document
		want  int
	}{
		"another town":  {fire("Quenby", "2024-07-05"), 2},
		"the same town": {fire("Aldmoor", "2024-07-05"), 1},
		"years before":  {fire("Aldmoor", "2019-07-05"), 2},
	} {
		if got := groupsOf(t, []stages.Document{fire("Aldmoor", "2024-07-05"), c.other}); len(got) != c.want {
			t.Errorf("%s: the groups are %v, want %d", name, got, c.want)
		}
	}
}

func TestShortReportsMustShareAName(t *testing.T) {
	report := func(language, text string) stages.Document {
		return stages.Document{Name: text, Language: language, Date: "2024-07-05", Text: text}
	}
	for _, pair := range [][2]stages.Document{
		{report("en", "A magnitude 6.1 earthquake struck northern Tervia on Friday, killing four people. About 200 homes were destroyed."),
			report("en", "The death toll from the earthquake in eastern Norvale rose to 19 on Friday. Hundreds of homes were destroyed.")},
		{report("en", "The former banker Orlo Venn was convicted of fraud on Friday and sentenced to eight years in prison."),
			report("fr", "L'ancien maire Aurel Dorvan a été condamné vendredi à trois ans de prison pour corruption.")},
	} {
		if got := groupsOf(t, pair[:]); len(got) != 2 {
			t.Errorf("%s: the groups are %v", pair[1].Text, got)
		}
	}
}

func TestTheThresholdTightensAndLoosens(t *testing.T) {
	heap := []stages.Document{{Text: ferry1}, {Text: ferry2}, {Text: ferry3}}
	if loose, tight := groupsAt(t, heap, 0.05), groupsAt(t, heap, 0.99); len(loose) != 1 || len(tight) == 1 {
		t.Errorf("there are %d groups when loose, and %d when tight", len(loose), len(tight))
	}
}

func Example() {
	pipeline, _ := stages.Pipeline{}.Then(stages.Step{Stage: text.Stages()[1]}, stages.Step{Stage: stories.Stages()[0]})
	var heap stages.Set
	for _, text := range []string{ferry1, chess, ferry2} {
		heap.Documents = append(heap.Documents, stages.Document{Language: "en", Text: text})
	}
	heap, _ = pipeline.Run(context.Background(), heap)
	for _, story := range heap.Groups {
		fmt.Println(story.Documents)
	}
	// Output:
	// [0 2]
	// [1]
}
