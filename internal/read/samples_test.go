package read

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"msum.example/msum/stages"
)

// One article, as each format holds it.
const (
	headline = "Ferry line adds a night crossing"
	first    = "The Norvale ferry line will add a night crossing from June, its director said at the café on Monday."
	second   = "Fares will not rise this year, and Marsh & Sons will run the bar."
	story    = first + "\n" + second
	day      = "2024-03-25"
)

var escaped = strings.ReplaceAll(second, "&", "&amp;")

func samples() map[string]string {
	return map[string]string{
		"wrapped.txt": headline + "\nBy Mira Tolland\nStaff Writer\nMonday, March 25, 2024\n\nELDEN (Reuters) - The Norvale ferry line will add a night\n" +
			"crossing from June, its director said at the café on\nMonday.\n\nFares will not rise this year, and Marsh & Sons will run\nthe bar.\n",
		"headers.txt":        "TITLE: " + headline + "\nDesk: transport\ndate: 25 March 2024\n\n" + story,
		"one-line.txt":       headline + "\nBy Mira Tolland | March 25, 2024\n" + story,
		"run-in.txt":         headline + "\n\nMonday, March 25, 2024" + story,
		"ferry-20240325.txt": headline + "\n" + story,
		"front.md": "---\ntitle: >\n  Ferry line adds\n  a night crossing\ndate: '2024-03-25' # local\ntags:\n- sea\n---\n\n![The ship](a.png)\n\n" +
			strings.NewReplacer("night crossing", "**night** _crossing_", "its director", "[its director](https://example.org/a_(b))").Replace(first) +
			"\n\n```\ncode\n```\n\n<!-- check -->\n" + second,
		"title.md": "# " + headline + "\n\n*25 March 2024*\n\n" + first + "\n\n" + second,
		"wire.sgml": "<DOC>\n<DOCNO> CWE20240325.0001 </DOCNO>\n<HEADER>\nw1 &Cx1f; BC-Ferry\n</HEADER>\n<BODY>\n<SLUG> BC-Ferry </SLUG>\n<HEADLINE>\n&HT; " + headline +
			"\n</HEADLINE>\n &UR; By MIRA TOLLAND &QC;\n<TEXT>\n\t   ELDEN (AP) _ The Norvale ferry line will add a night\ncrossing from June, its director said at the café on Monday.\n" +
			"<ANNOTATION>\n(STORY CAN END HERE)\n</ANNOTATION>\n\t   Fares will not rise this year, and Marsh &AMP; Sons will run\nthe bar. &UR; mt/os\n</TEXT>\n</BODY>\n<TRAILER>AP-NY</TRAILER>\n</DOC>\n",
		"sections.xml": `<?xml version="1.0"?><article date="2024-03-25"><title>` + headline + `</title><summary>The reference.</summary><body><p>` + first + `</p><p>` + escaped + `</p></body></article>`,
		"page.html": `<!doctype html><html lang="en-GB"><title>` + headline + ` | Coast Wire</title><script>var s = "<p>Subscribe now.</p>"</script>
			<div class="cookie-banner"><p>We use cookies to give you the best experience of our site, and to sell your attention.</p></div>
			<nav><a href="/">Home</a></nav><div class="page has-sidebar"><h1>` + headline + `</h1><time datetime="2024-03-25">Monday</time>
			<div><figure><img src="a.png"><figcaption>The ship at dusk.</figcaption></figure><p>` + first + `<p><a href="/b">Read about the new quay</a>
			<div class="shareBar">Share this story.</div><p>` + escaped + `<p hidden>You have one article left.</div>
			<div><h3><a href="/c">Toll dropped</a></h3><p>The council has dropped the harbour toll.</p></div>
			<ol id="comments"><li>` + strings.Repeat("I have been saying this for years. ", 30) + `</ol></div><footer>All rights reserved.</footer>`,
		"page.mhtml": "From: <Saved by Blink>\r\nContent-Type: multipart/related; boundary=\"b\"\r\n\r\n--b\r\nContent-Type: text/html\r\n" +
			"Content-Transfer-Encoding: quoted-printable\r\n\r\n<html><meta name=3D\"date\" content=3D\"2024-03-25\"><h1>" + headline + "</h1><p>" + first + "</p>=\r\n<p>" + escaped + "</p>\r\n--b--\r\n",
		"rss.xml": `<rss xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel><title>Coast Wire</title><item><title>` + headline +
			`</title><pubDate>Mon, 25 Mar 2024 23:30:00 -0500</pubDate><description>A teaser.</description><content:encoded><![CDATA[<p>` + first + `</p><p>` + escaped +
			`</p>]]></content:encoded></item></channel></rss>`,
		"atom.xml": `<feed xmlns="http://www.w3.org/2005/Atom"><entry><title>` + headline + `</title><updated>2024-04-01T00:00:00Z</updated><published>2024-03-25T09:00:00Z</published>` +
			`<content type="xhtml"><div><p>` + first + `</p><p>` + escaped + `</p></div></content></entry></feed>`,
		"lines.jsonl": `{"Headline": "` + headline + `", "published_at": "2024-03-25", "body": "` + first + `\n\n` + second + `"}`,
		"api.json": `{"status": "ok", "articles": [` + "\n" + `{"title": {"rendered": "` + headline + `"}, "date": "2024-03-25", "description": "A teaser.", "content": "<p>` +
			first + `<br><br>` + escaped + `"}]}`,
		"commas.csv":     "Export of 1 May\n,,\nTitle,Published,CONTENT\n\n" + headline + ",25/03/2024,\"" + story + "\"\n,,\n",
		"semicolons.csv": "sep=;\nheadline; date; text;\n" + headline + "; 25.03.2024; \"" + story + "\";\n",
		"tabs.tsv":       "title\tdate\ttext\n" + headline + "\t2024-03-25\t<p>" + first + "</p><p>" + escaped + "</p>\n",
	}
}

func gzipped(data string) string {
	var b bytes.Buffer
	z, _ := gzip.NewWriterLevel(&b, gzip.BestSpeed)
	_, _ = z.Write([]byte(data))
	z.Close()
	return b.String()
}

func wordFile(paragraphs string) string {
	return zipped("word/document.xml", `<w:document xmlns:w="w"><w:body>`+paragraphs+`</w:body></w:document>`,
		"word/styles.xml", `<w:styles xmlns:w="w"><w:style w:styleId="Titre"><w:name w:val="Title"/></w:style>`+
			`<w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style></w:styles>`)
}

func wordParagraph(style, text string) string {
	return `<w:p><w:pPr><w:pStyle w:val="` + style + `"/></w:pPr><w:r><w:t>` + text + `</w:t></w:r><w:del><w:r><w:t>struck</w:t></w:r></w:del></w:p>`
}

func wordSample() string {
	return wordFile(wordParagraph("Titre", headline) + wordParagraph("", "25 March 2024") + wordParagraph("", first) +
		wordParagraph("Caption", "The ship at dusk.") + wordParagraph("", escaped))
}

// upload reads files given as name, content, name, content.
func upload(t testing.TB, o Options, files ...string) *Set {
	t.Helper()
	set, err := tryUpload(t, o, files...)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func tryUpload(t testing.TB, o Options, files ...string) (*Set, error) {
	var list []File
	for i := 0; i < len(files); i += 2 {
		list = append(list, File{files[i], []byte(files[i+1])})
	}
	return Bytes(t.Context(), list, o)
}

// writeFolder makes a folder of files given as name, content, name, content.
func writeFolder(t testing.TB, files ...string) string {
	t.Helper()
	dir := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(dir, files[i])
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(files[i+1]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// list joins one property of each document.
func list(set *Set, property func(stages.Document) string) string {
	var values []string
	for _, d := range set.Documents {
		values = append(values, property(d))
	}
	return strings.Join(values, " ")
}

func names(set *Set) string { return list(set, func(d stages.Document) string { return d.Name }) }

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}

// expectSkip checks that one thing was skipped, and that its name and reason have all the parts.
func expectSkip(t *testing.T, set *Set, failed bool, parts ...string) {
	t.Helper()
	if len(set.Skipped) != 1 || set.Skipped[0].Failed != failed {
		t.Errorf("want one skip with %q, failed %v; got %v", parts, failed, set.Skipped)
		return
	}
	for _, part := range parts {
		if message := set.Skipped[0].Name + ": " + set.Skipped[0].Reason; !strings.Contains(message, part) {
			t.Errorf("%q lacks %q", message, part)
		}
	}
}
