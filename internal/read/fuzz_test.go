package read

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"msum.example/msum/internal/read/format"
)

func FuzzSGML(f *testing.F) {
	f.Add(strings.TrimPrefix(samples()["wire.sgml"], "<DOC>"))
	f.Add(`<TEXT><s num="1"> Elden 3 $DATEMD 25 ( AFP ) - UNKNOWN_ closed . </s><P>a < b &QL; <![CDATA[c]]><!-- d --></TEXT></DOC><DOC id='e'>新华社3月4日电（记者）f</DOC>`)
	f.Fuzz(func(t *testing.T, data string) { checkPromises(t, "a", "<DOC>"+data) })
}

func FuzzFile(f *testing.F) {
	for name, data := range samples() {
		f.Add(name, data)
	}
	f.Add("a.docx", wordSample())
	f.Add("a.gz", gzipped(story))
	f.Fuzz(checkPromises)
}

// fuzzFrom varies samples of one kind, which share a name.
func fuzzFrom(f *testing.F, name string, samples ...string) {
	for _, sample := range samples {
		f.Add(sample)
	}
	f.Fuzz(func(t *testing.T, data string) { checkPromises(t, name, data) })
}

func FuzzArchive(f *testing.F) {
	fuzzFrom(f, "a", zipped("a.txt", good), tarred("a.txt", good), warcSample())
}
func FuzzMail(f *testing.F) { fuzzFrom(f, "a", mailSample(), mailboxSample()) }

func FuzzExport(f *testing.F) {
	fuzzFrom(f, "a.txt", slices.Collect(maps.Values(exportSamples()))...)
}

func FuzzMarkdown(f *testing.F) {
	fuzzFrom(f, "a.md", samples()["front.md"], "> 1. a[^1]\n>    * b\n\n-\tc\n\n    d.\n\na|b\n-|-\n\n[^1]: ~~e~~ <b>f</b>")
}

func FuzzPage(f *testing.F) {
	const post = `<div><time datetime="2024-03-25T09:05">9:05</time><p>It is 10<sup>6</sup>.</div>`
	fuzzFrom(f, "a.html", page(`<style>.a .b{display:none}</style>`, post+post), page("", "<blockquote>A.</blockquote></article><article><h1>B</h1><p itemprop=articleBody>C."),
		page(`<script type="application/ld+json">{"articleBody": "A.", "liveBlogUpdate": [{"articleBody": "B.", "datePublished": "2024-03-25"}]}</script>`, ""))
}

func FuzzRecords(f *testing.F) {
	fuzzFrom(f, "a.json", `{"a": {"b": [{"title": "A - B", "source": "B", "url": "http://u:p@a/b;c=d?key=e#f", "description": "C.", "content": "D <b> e… [+9 chars]"}]}}`,
		`{"date": "民國113年5月14日 9:00 Asia/Taipei", "updated": "2024-05-15", "text": "12:00 A.\n\n11:00\n\nB.\n\n9.05am - C. — D (@e) May 1, 2024"}`)
}

func FuzzPrinted(f *testing.F) {
	f.Add("Head 1\n\nA.\n1\fHead 2\nB.\f")
	f.Fuzz(func(_ *testing.T, text string) {
		for _, part := range format.SplitPrinted(text, &format.Options{DocumentBytes: 1 << 20, Documents: 100, Nesting: 100}) {
			_, _ = part.Parse() // It must not panic.
		}
	})
}

// checkPromises reads a file, and checks what the stages rely on.
func checkPromises(t *testing.T, name, data string) {
	set := upload(t, Options{Limits: Limits{DocumentBytes: 1 << 20, FileBytes: 1 << 21}}, "good.txt", good, name, data)
	if len(set.Documents)+len(set.Skipped) < 2 {
		t.Fatal("the file is neither read nor named")
	}
	printable := func(s string) {
		unsafe := func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }
		if !utf8.ValidString(s) || strings.ContainsFunc(s, unsafe) || strings.Contains(s, "  ") || s != strings.TrimSpace(s) {
			t.Fatalf("%q is not clean", s)
		}
	}
	for _, s := range set.Skipped {
		printable(s.Name)
		printable(s.Reason)
		if strings.Contains(s.Reason, "panicked") {
			t.Fatal(s.Reason)
		}
	}
	for i, d := range set.Documents {
		lines := strings.Split(d.Text, "\n")
		if d.Name == "" || slices.Contains(lines, "") || i > 0 && set.Documents[i-1].Name >= d.Name {
			t.Fatalf("empty or out of order: %+v", d)
		}
		for _, s := range append(lines, d.Name, d.Headline, d.Source, d.URL, d.Language) {
			printable(s)
		}
		for name, value := range d.Fields {
			printable(name)
			printable(value)
		}
		if _, ok := d.Instant(); !ok && d.Date != "" {
			t.Fatalf("date %q", d.Date)
		}
		for j, at := range d.Headings {
			if at >= len(d.Text) || at > 0 && d.Text[at-1] != '\n' || j > 0 && d.Headings[j-1] >= at {
				t.Fatalf("headings %v in %q", d.Headings, d.Text)
			}
		}
	}
}
