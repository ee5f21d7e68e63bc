package read

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"msum.example/msum/internal/testkit/corpora"
	"msum.example/msum/stages"
)

// exportSamples hold the sample article twice, a paragraph a line.
func exportSamples() map[string]string {
	twice := func(cover, article string) string {
		return cover + strings.ReplaceAll(article, "#", "1") + strings.ReplaceAll(article, "#", "2")
	}
	return map[string]string{
		"Nexis": twice("Download Request: 1-2\n", "# of 2 DOCUMENTS\nCoast Wire\nMarch 25, 2024 Monday\n"+headline+"\nBYLINE: Mira Tolland\nLENGTH: 30 words\n"+
			story+"\nLOAD-DATE: April 2, 2024\nLANGUAGE: ENGLISH\nCopyright 2024 Coast Wire\n"),
		"German Nexis": twice("", "Dokument # von 2\nCoast Wire\nMontag 25. März 2024\n"+headline+"\nLÄNGE: 30 Wörter\n"+story+"\nUPDATE: 2. April 2024\n"),
		"Nexis Uni": twice("Date and Time: 5 July 2025 09:31:00\nDocuments (2)\n1. A cover\n", headline+"\nCoast Wire\nMarch 25, 2024 Monday\nCopyright 2024 Coast Wire\n"+
			"Length: 30 words\nBody\n"+story+"\nClassification\nLanguage: ENGLISH\nLoad-Date: April 2, 2024\nEnd of Document\n"),
		"Factiva": twice("", "Transport\n"+headline+"\nMira Tolland\n30 words\n25 March 2024\nCoast Wire\nCOAWIR\nEnglish\n(c) 2024 Coast Wire\n"+story+
			"\nDocument COAWIR0020240325ek3p0000#\n") + "Search Summary\n",
		"Factiva codes": twice("", "HD "+headline+"\nWC 30 words\nPD 25 March 2024\nSN Coast Wire\nLA English\nLP\n"+first+"\nTD\n"+second+
			"\nNS gcat : General News\nAN Document COAWIR0020240325ek3p0000#\n"),
	}
}

func TestExportsInEveryForm(t *testing.T) {
	for vendor, lines := range exportSamples() {
		var word string
		for line := range strings.Lines(lines) {
			word += wordParagraph("", strings.ReplaceAll(line, "&", "&amp;"))
		}
		for name, data := range map[string]string{
			"a.txt": strings.ReplaceAll(lines, "\n", "\r\n\r\n"), "a.html": "<html><p>" + strings.ReplaceAll(lines, "\n", "<p>"), "a.docx": wordFile(word),
		} {
			got := list(upload(t, Options{}, name, data), func(d stages.Document) string { return fmt.Sprintln(d.Headline, d.Date, d.Source, d.Text) })
			want := fmt.Sprintln(headline, day, "Coast Wire", story)
			expect(t, vendor+" in "+name, got, want+" "+want)
		}
	}
}

func TestRealExports(t *testing.T) {
	for name, count := range map[string]int{"nexis.html": 74, "nexis.txt": 10, "nexis-uni.docx": 10, "factiva.html": 2, "factiva.xml": 3} {
		set := readPaths(t, Options{}, filepath.Join(corpora.Path(t, "raw"), "exports", name))
		expect(t, name, [2]int{len(set.Documents), len(set.Skipped)}, [2]int{count, 0})
		for _, d := range set.Documents {
			if d.Headline == "" || d.Date == "" || d.Source == "" || strings.Contains(strings.ToUpper(d.Text), "LOAD-DATE") {
				t.Errorf("%s: %q, %q, %q", d.Name, d.Headline, d.Date, d.Source)
			}
		}
	}
}

func TestServicesFields(t *testing.T) {
	const want = "Quay shuts|2024-03-25|Coast Wire|" + good
	for service, data := range map[string]string{
		"news-please": `{"date_download": "2025-01-01", "date_modify": "2024-03-27", "date_publish": "2024-03-25 09:00:00", "description": "A teaser.", "maintext": "G", "source_domain": "Coast Wire", "text": null, "title": "T"}`,
		"Media Cloud": "id,indexed_date,media_name,publish_date,title,text\n1,2025-01-01,Coast Wire,2024-03-25,T,G\n",
		"Miniflux":    `{"total": 1, "entries": [{"title": "T", "created_at": "2025-01-01", "published_at": "2024-03-25", "content": "<p>G</p>", "feed": {"id": 4, "title": "Coast Wire"}}]}`,
		"JSON Feed":   `{"version": "https://jsonfeed.org/version/1.1", "title": "Coast Wire", "description": "News.", "items": [{"title": "T", "date_published": "2024-03-25", "content_text": "G"}]}`,
		"Guardian":    `{"response": {"results": [{"webTitle": "T", "webPublicationDate": "2024-03-25", "tags": [{"webTitle": "Sea"}], "fields": {"trailText": "A teaser.", "publication": "Coast Wire", "bodyText": "G"}}]}}`,
		"NewsAPI":     `{"articles": [{"source": {"id": null, "name": "Coast Wire"}, "title": "T - Coast Wire", "description": "G", "publishedAt": "2024-03-25", "content": "The quay cl… [+90 chars]"}]}`,
		"Media RSS": `<feed xmlns:media="http://search.yahoo.com/mrss/"><title>Coast Wire</title><entry><title>T</title><published>2024-03-25</published>` +
			`<media:content medium="image"><media:description>A boat.</media:description></media:content><media:group><media:description>G</media:description></media:group></entry></feed>`,
		"nested XML": `<reply><results><article><headline>T</headline><date>2024-03-25</date><source>Coast Wire</source><text>G</text></article></results></reply>`,
	} {
		data = strings.NewReplacer(`"T`+`"`, `"Quay shuts"`, `"T -`, `"Quay shuts -`, ">T<", ">Quay shuts<", ",T,G", ",Quay shuts,"+good, `"G"`, `"`+good+`"`, ">G<", ">"+good+"<").Replace(data)
		expect(t, service, list(upload(t, Options{}, "a", data), func(d stages.Document) string {
			return strings.Join([]string{d.Headline, d.DayText(), d.Source, d.Text}, "|")
		}), want)
	}
}

func TestTeasers(t *testing.T) {
	for record, want := range map[string]string{
		`"description": "Boats wait.", "content": "The quay closed. It will cost 36,5… [+90 chars]"`:   "Boats wait.\nThe quay closed. It will cost…",
		`"title": "Причал закрыт", "description": "Причал закрыли.", "content": "« » , 31 . Opta , ."`: "Причал закрыли.",
		`"title": "Quay shuts", "seendate": "20240325T090000Z", "domain": "a.example"`:                 "Quay shuts",
		`"title": "Quay shuts", "description": null, "content": null`:                                  "Quay shuts",
	} {
		expect(t, record, texts(upload(t, Options{}, "a.json", "{"+record+"}")), want)
	}
	const suffixed = `{"title": "Quay shuts - Bay News", "source": "bn.example"}`
	expect(t, "every title", texts(upload(t, Options{}, "a.json", `{"articles": [`+strings.Repeat(suffixed+",", 4)+suffixed+"]}")), strings.TrimSpace(strings.Repeat("Quay shuts ", 5)))
	twice := `{"title": "Quay shuts for repairs | Local news - Bay News", "source": "bn.example"}`
	d := upload(t, Options{}, "a.json", `{"articles": [`+twice+strings.Repeat(","+suffixed, 4)+"]}").Documents[0]
	expect(t, "a section", d.Headline+"/"+d.Source, "Quay shuts for repairs/Bay News")
	expect(t, "one title", texts(upload(t, Options{}, "a.json", `{"articles": [`+suffixed+"]}")), "Quay shuts - Bay News")
	expect(t, "titles", texts(upload(t, Options{}, "a.csv", "URL,Date,Title\nhttp://a.example/1,2024-03-25,Quay shuts\n")), "Quay shuts")
	expectSkip(t, upload(t, Options{}, "good.txt", good, "a.json", `{"title": "[Removed]", "content": "[Removed]"}`), false, "removed")
}

func TestAFeedsFooter(t *testing.T) {
	expect(t, "text", texts(upload(t, Options{}, "a.xml", "<rss><channel><title>Kustnytt</title><item><title>Kajen stängd</title><description>Kajen stängde.\n\n"+
		"Inlägget Kajen stängd dök först upp på Kustnytt.</description></item></channel></rss>")), "Kajen stängde.")
}

func TestEveryListOfAFileIsRead(t *testing.T) {
	for _, data := range []string{
		`{"title": "Front page", "top": [{"title": "A", "text": "One."}], "local": [{"title": "B", "text": "Two."}]}`,
		`{"data": {"north": {"items": [{"text": "One."}]}, "south": [{"text": "Two."}]}}`,
		"```json\n{\n" + `"articles": [{"text": "One."}, {"text": "Two."}]` + "\n}\n```",
		`{"a1": {"text": "One."}, "a2": {"text": "Two."}}`,
		`[{"articles": [{"text": "One."}], "title": "A", "summary": "The reference."}, {"articles": [{"text": "Two."}]}]`,
		`{"text": "One.", "articles": [{"text": "Two."}], "comments": [{"text": "First!"}]}`,
	} {
		expect(t, data, texts(upload(t, Options{}, "a.json", data)), "One. Two.")
	}
}

func TestAReferenceIsNeverTheArticle(t *testing.T) {
	expect(t, "known name", texts(upload(t, Options{}, "a.jsonl", `{"summary": "Quay shut.", "document": "`+first+`"}`)), first)
	for _, name := range []string{"passage", "source"} {
		expectSkip(t, upload(t, Options{}, "good.txt", good, "a.csv", "summary,"+name+"\nQuay shut.,\""+first+"\"\n"), true, name, "--column text=")
	}
	expectSkip(t, upload(t, Options{}, "good.txt", good, "a.jsonl", `{"article": "", "summary": "Quay shut."}`), false, "empty")
}

func TestVersions(t *testing.T) {
	record := func(id, address, date, text string) string {
		return fmt.Sprintf(`{"id": %q, "url": %q, "date": %q, "text": %q}`+"\n", id, address, date, text)
	}
	const page, early, late = "https://a.example/1", "2024-03-25T09:00:00Z", "2024-03-25T12:00:00Z"
	revised := strings.Replace(first, "June", "July", 1)
	for name, c := range map[string][2]string{
		"id and address":    {record("7", page, late, "Two.") + record("7", page, early, "One."), "Two."},
		"address and words": {record("", page, early, first) + record("", page, late, revised), revised},
		"only an address":   {record("", page, early, first) + record("", page, late, second), first + " " + second},
		"only an id":        {record("7", "", early, "One.") + record("7", "", late, "Two."), "One. Two."},
	} {
		expect(t, name, texts(upload(t, Options{}, "a.jsonl", c[0])), c[1])
	}
	feed := func(built, text string) string {
		return "<rss><channel><lastBuildDate>" + built + "</lastBuildDate><item><guid>7</guid><link>" + page + "</link><pubDate>" + early + "</pubDate><description>" + text + "</description></item></channel></rss>"
	}
	set := upload(t, Options{}, "a.xml", feed(late, "Two."), "b.xml", feed(early, "One."))
	expect(t, "the later file", texts(set), "Two.")
	expectSkip(t, set, false, "earlier version")

	for updated, want := range map[string]string{late: late, "2025-01-01T00:00:00Z": "", "2024-03-25": ""} {
		d := upload(t, Options{}, "a.json", `{"text": "One.", "date": "`+early+`", "updated_at": "`+updated+`"}`).Documents[0]
		expect(t, updated, [2]string{d.Date, d.Updated}, [2]string{early, want})
	}
}
