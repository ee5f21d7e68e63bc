package read

import (
	"encoding/json"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"msum.example/msum/stages"
)

func TestEveryFormatGivesTheSameArticle(t *testing.T) {
	wide := func(s string) string {
		s, _ = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(s)
		return s
	}
	check := func(variant, name, data string) {
		t.Run(variant+"/"+name, func(t *testing.T) {
			set := upload(t, Options{}, name, data)
			if len(set.Documents) != 1 || len(set.Skipped) != 0 {
				t.Fatalf("got %+v", set)
			}
			d := set.Documents[0]
			expect(t, "name", d.Name, name)
			expect(t, "headline", d.Headline, headline)
			expect(t, "text", d.Text, story)
			expect(t, "day", d.Date[:min(len(d.Date), len(day))], day)
		})
	}
	for name, data := range samples() {
		check("plain", name, data)
		check("gzip", name+".gz", gzipped(data))
		if name == "page.mhtml" {
			continue
		}
		check("unnamed", strings.Split(name, ".")[0], data)
		check("Windows", name, "\ufeff"+strings.ReplaceAll(data, "\n", "\r\n"))
		check("old Mac", name, strings.ReplaceAll(data, "\n", "\r"))
		check("UTF-16", name, wide(data))
	}
	check("plain", "a.docx", wordSample())
	check("gzip", "a", gzipped(wordSample()))
}

func TestSectionHeadings(t *testing.T) {
	for name, data := range map[string]string{
		"a.txt":  headline + "\n\n" + first + "\nThe price\n" + second,
		"a.md":   headline + "\n===\n" + first + "\n\n## The price ##\n" + second,
		"a.html": "<h1>" + headline + "</h1><p>" + first + "<h2>The price</h2><p>" + escaped,
		"a.xml":  "<doc><title>" + headline + "</title><section><p>" + first + "</p></section><section><title>The price</title>" + escaped + "</section></doc>",
		"b.xml":  "<page><body><p>" + first + `</p><section header="The price"><p>` + escaped + "</p></section></body></page>",
		"a.docx": wordFile(wordParagraph("", first) + wordParagraph("Titre1", "The price") + wordParagraph("", escaped)),
	} {
		d := upload(t, Options{}, name, data).Documents[0]
		expect(t, name, d.Text, first+"\nThe price\n"+second)
		if len(d.Headings) != 1 || d.Headings[0] != len(first)+1 {
			t.Errorf("%s: headings %v", name, d.Headings)
		}
	}
}

func TestMarkdownKeepsMarksThatAreText(t *testing.T) {
	const want = "He said d*** and d**n of file_name, 5 * 3 and [sic] it."
	expect(t, "text", upload(t, Options{}, "a.md", "He ***said*** d*** and d**n of `file_name`, 5 * 3 *and\n[sic]* it.").Documents[0].Text, want)
}

func TestMarkdownProse(t *testing.T) {
	d := upload(t, Options{}, "a.md", "#\u00a0Kai\n\n25. März 2024\n\nIt costs ~~90~~ 19 euros.[^1]\n\n    x := 1\n\nRoute | Fare\n--- | ---\nElden | 4\n\n"+
		"* North Quay\n* South Quay\n\nBoth are open.\n\n    An indented paragraph is prose.\n\n[^1]: A footnote.\n").Documents[0]
	expect(t, "headline and date", d.Headline+d.Date, "Kai"+day)
	expect(t, "text", d.Text, "It costs 19 euros.\nNorth Quay\nSouth Quay\nBoth are open.\nAn indented paragraph is prose.")
	expect(t, "headings", len(d.Headings), 0)
}

func TestHeadlines(t *testing.T) {
	const long = "Harbour board shuts the east quay for six weeks as inspectors warn of collapse"
	for top, want := range map[string]string{
		"De Gaulle Returns\n\n": "De Gaulle Returns",
		"Euro 2024\n\n":         "Euro 2024",
		"Who pays?\n":           "Who pays?",
		long + "\n":             long,
		"Date: 2024-03-04\nPolice: quay is unsafe\n\n":         "Police: quay is unsafe",
		"Quay shuts\nBy Jo Lee.\n\nPort Elden (Coast Wire) – ": "Quay shuts",
	} {
		const text = "The quay closed.\nFerries use the west one."
		d := upload(t, Options{}, "a.txt", top+text).Documents[0]
		expect(t, top, [2]string{d.Headline, d.Text}, [2]string{want, text})
	}
}

func TestProseIsNotTakenForFrontMatter(t *testing.T) {
	for _, text := range []string{
		"The quay closed.\nFerries use the west one.",
		"Source: The talks have failed again.\nThey resume in May.",
		"Police: two people were hurt.",
		"By Monday, the river had reached the old town and\nthe bridge.",
		"The harbour board will meet again in the town hall on\nMarch 25, 2024.",
		"[Updated] The quay closed.",
		"{sic} The quay closed.",
		"<jo@example.org> wrote that x < y.",
		"Text, title and date were all wrong.",
		"A quay with no full stop",
	} {
		d := upload(t, Options{}, "a.txt", text).Documents[0]
		expect(t, "words", strings.Join(strings.Fields(d.Text), " "), strings.Join(strings.Fields(text), " "))
		expect(t, "headline and date", d.Headline+d.Date, "")
	}
}

func TestDateLinesInOtherLanguages(t *testing.T) {
	for _, c := range [][3]string{
		{"Un bac de nuit", "lundi 25 mars 2024", "La compagnie ajoutera une traversée de nuit à partir de juin, a déclaré sa directrice aux élus de la ville."},
		{"Noční trajekt", "Pondělí, 25. března 2024", "Společnost přidá od června noční spoj, řekla její ředitelka městským zastupitelům, kteří o něj dvakrát žádali."},
		{"عبارة ليلية", "الاثنين 25 مارس 2024", "قالت مديرة الشركة إنها ستضيف رحلة ليلية اعتبارا من شهر يونيو المقبل."},
		{"渡轮增加夜航", "2024年3月25日", "渡轮公司宣布将从六月起增加一班夜间航班。"},
	} {
		d := upload(t, Options{}, "a.txt", strings.Join(c[:], "\n")).Documents[0]
		expect(t, c[1], [3]string{d.Headline, d.Date, d.Text}, [3]string{c[0], day, c[2]})
	}
}

func TestLinesAreSentences(t *testing.T) {
	d := upload(t, Options{Lines: true}, "a.txt", "the quay closed on monday\nferries use the west quay\nRepairs start in May\n").Documents[0]
	expect(t, "text", d.Text, "the quay closed on monday\nferries use the west quay\nRepairs start in May")
	expect(t, "presplit without headings", d.Presplit && d.Headings == nil, true)
}

func TestTranslatedNewswire(t *testing.T) {
	d := upload(t, Options{}, "x.txt", `<DOC><DOCNO> AFA20240325.0900.0001 </DOCNO><TEXT>
<s num="1" score="9.5"> Elden 3 $DATEMD 25 ( AFP ) - closed the quay built in $YEAR today . </s>
<s num="2" score="7.1"> said Ida UNKNOWN_ that costs $5 million . </s></TEXT></DOC>`).Documents[0]
	expect(t, "text", d.Text, "closed the quay built in today .\nsaid Ida [unknown] that costs $5 million .")
	expect(t, "name and date", d.Name+" "+d.Date, "x.txt "+day)
	expect(t, "presplit", d.Presplit, true)
}

func TestPageFields(t *testing.T) {
	d := upload(t, Options{}, "a.html", `<html lang="fr-CA"><link rel="canonical" href="https://example.org/a"><title>Un bac - Le Quai</title>
		<script type="application/ld+json">{"@graph": [{"headline": "Un bac", "datePublished": "2024-03-25T08:00:00-04:00", "publisher": {"name": "Le Quai"}}]}</script>
		<p>Le bac partira de nuit.`).Documents[0]
	expect(t, "fields", [5]string{d.Headline, d.Date, d.Language, d.Source, d.URL},
		[5]string{"Un bac", "2024-03-25T08:00:00-04:00", "fr", "Le Quai", "https://example.org/a"})
}

func TestPageOfSeveralParts(t *testing.T) {
	part := strings.Repeat("<p>"+first, 12)
	for next, want := range map[string]int{"<h2>More on the ferry</h2>": 25, `<h1>Another story</h1>`: 12} {
		d := upload(t, Options{}, "a.html", "<div><h1>"+headline+"</h1>"+part+"</div><div>"+next+part+"</div>").Documents[0]
		expect(t, next, strings.Count(d.Text, "\n")+1, want)
	}
}

func TestManyDocumentsInAFile(t *testing.T) {
	for name, c := range map[string][2]string{
		"a.sgml":  {`<DOC id="x1"><TEXT>One.</TEXT></DOC><DOC><TEXT>Two.</TEXT></DOC>`, "a.sgml#2 x1"},
		"a.jsonl": {`{"id": 7, "text": "One."}` + "\n\n" + `{"id": "7", "text": "Two."}`, "7 7~2"},
		"a.json":  {`["One.", "Two."]`, "a.json#1 a.json#2"},
		"a.xml":   {`<news><article id="p"><text>One.</text></article><article><body>Two.</body></article></news>`, "a.xml#2 p"},
		"a.tsv":   {"id\ttext\nq\t\"One,\" he said.\nr\tTwo \"2\"\n", "q r"},
	} {
		expect(t, name, names(upload(t, Options{}, name, c[0])), c[1])
	}
}

func TestColumns(t *testing.T) {
	o := Options{Columns: map[string]string{"text": "Meldung", "title": "Zeile 1"}}
	for name, data := range map[string]string{
		"a.csv":   "zeile 1;MELDUNG;Land;text\nKai zu;Der Kai ist zu.;Norvale;x\n",
		"a.jsonl": `{"Zeile 1": "Kai zu", "Meldung": "Der Kai ist zu.", "fields": {"Land": "Norvale"}}`,
	} {
		d := upload(t, o, name, data).Documents[0]
		expect(t, name, [3]string{d.Headline, d.Text, d.Fields["land"]}, [3]string{"Kai zu", "Der Kai ist zu.", "Norvale"})
	}
}

func TestRecords(t *testing.T) {
	var records []Record
	if err := json.Unmarshal([]byte(`[{"ID": 12, "Body": "No headline here\nThe quay closed.", "lang": "English", "origin": "MT", "desk": 4}, "Bare text."]`), &records); err != nil {
		t.Fatal(err)
	}
	set, err := Records(records, Options{})
	if err != nil {
		t.Fatal(err)
	}
	d := set.Documents[0]
	expect(t, "names", names(set), "12 documents#2")
	expect(t, "record", [4]string{d.Text, d.Language, string(d.Origin), d.Fields["desk"]}, [4]string{"No headline here\nThe quay closed.", "en", "mt", "4"})
	expect(t, "headings", len(d.Headings), 0)
}

func TestDayAndMonth(t *testing.T) {
	dates := func(set *Set) string { return list(set, func(d stages.Document) string { return d.Date }) }
	const table = "date,text\n03/04/2024,The quay closed on that day.\n"
	for name, c := range map[string]struct {
		o                Options
		name, data, want string
	}{
		"option":       {Options{DateOrder: "mdy"}, "a.csv", table, "2024-03-04"},
		"another row":  {Options{}, "a.csv", table + "25/04/2024,It opened.\n", "2024-04-03 2024-04-25"},
		"the text":     {Options{}, "a.txt", "Date: 03/04/2024\n\nIt opens on 04/25/2024.", "2024-03-04"},
		"the name":     {Options{}, "2024-04-03.txt", "Date: 03/04/2024\n\nIt opened.", "2024-04-03"},
		"the language": {Options{}, "a.txt", "Date: 03/04/2024\n\nLe quai est fermé depuis ce matin, et les bateaux partent de la plage.", "2024-04-03"},
		"the country":  {Options{Language: "en-US"}, "a.csv", table, "2024-03-04"},
		"field first":  {Options{}, "2020-01-01.txt", "Date: 2024-03-25\n\n1 May 2023\n\nIt opened.", day},
		"dateline":     {Options{}, "a.txt", "ELDEN, Norvale, March 25, 2024 (AFP) - It opened.", day},
	} {
		set := upload(t, c.o, c.name, c.data)
		expect(t, name, dates(set), c.want)
		expect(t, name+": skipped", len(set.Skipped), 0)
	}
	set := upload(t, Options{Language: "en"}, "a.csv", table+"05/06/2024,It opened.\n")
	expect(t, "undecided", dates(set), " ")
	expectSkip(t, set, true, "a.csv", "line 2", "03/04/2024", "--date-order", "1 more")
}
