package report

import (
	"bytes"
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	rendering "github.com/yuin/goldmark/v2/renderer/html"
	"golang.org/x/net/html"
	"pgregory.net/rapid"
)

func TestMarkdown(t *testing.T) {
	const want = `# Summary

- The ferry ran aground with 212 people. \[1, 2\]
  - Other figures: 230 \[3\]
- Harbour master Ines Okafor ordered an inquiry. \[1\]
  - “Harbour master Ines” is from \[2\]
- Tickets will be refunded. \[4\]
  - Machine-translated from \[5\]

## Sources

1. [Ferry runs aground](<https://herald.example/ferry?a=1&amp;b=2>) — Herald, 2024-05-03
2. post.txt — 2024-05-02 21:30
3. wire.txt
4. fr.txt \[en\] — 2024-05-04, machine-translated from French
5. fr.txt — 2024-05-04, French

## Notes

- Skipped scan.pdf: a PDF

Made by msum:test
`
	if got := written(t, "markdown", ferry()); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestMarkdownOfPerspectives(t *testing.T) {
	got := written(t, "markdown", ferryInParts())
	for _, want := range []string{
		"## Only in English\n\n- Harbour master",
		"## In other languages\n\nThey were not compared.\n\n- Tickets will be refunded. \\[4\\]",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in\n%s", want, got)
		}
	}
}

// rendered returns the elements, the links and the text that goldmark, with
// GitHub's extensions and with raw HTML allowed, makes of Markdown.
func rendered(t rapid.TB, source string) (elements, links []string, text string) {
	var out bytes.Buffer
	tree := parser.New(parser.WithExtensions(extension.NewGFMParser(), extension.NewFootnoteParser())).ParseStringSource(source)
	renderer := rendering.New(rendering.WithUnsafe(), rendering.WithExtensions(extension.NewGFMHTMLRenderer(), extension.NewFootnoteHTMLRenderer()))
	if err := renderer.RenderStringSource(&out, source, tree); err != nil {
		t.Fatal(err)
	}
	root, err := html.Parse(&out)
	if err != nil {
		t.Fatal(err)
	}
	for node := range root.Descendants() {
		if node.Type == html.TextNode {
			text += node.Data
		} else if elements = append(elements, node.Data); node.Data == "a" {
			links = append(links, node.Attr[0].Val)
		}
	}
	return elements, links, text
}

func TestMarkdownKeepsTextAsText(t *testing.T) {
	parts := rapid.SampledFrom([]string{
		"a", " ", "1", ".", ")", "(", "-", "+", "=", "!", "#", "*", "_", "`", "~", "|", "\\", "[", "]", "<", ">", ":", "\n", "    ", "é",
		"&amp;", "<b>", "<!--", "[x](javascript:y)", "![x](y)", "[^1]", "[ ] ", "---", "https://a.example", "www.a.example", "me@a.example",
	})
	write := func(text string) string {
		return written(t, "markdown", saying(text, "")) + "\n" + written(t, "markdown", digestOf(saying(text, "")))
	}
	plain, _, _ := rendered(t, write("plain"))
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(parts, 1, 6).Draw(t, "parts"), "")
		if strings.TrimSpace(text) == "" {
			return
		}
		elements, _, shown := rendered(t, write(text))
		if want := strings.ReplaceAll(strings.TrimSpace(text), "\n", " ") + " [1, 2]"; !slices.Equal(elements, plain) || !strings.Contains(shown, want) {
			t.Fatalf("%q became markup, or was changed: %v\n%s", text, elements, shown)
		}
	})
}

func TestOnlyWebAddressesAreLinks(t *testing.T) {
	for address, want := range map[string]string{
		"https://a.example/x_(y)?q=<b>&copy;": "https://a.example/x_(y)?q=%3Cb%3E&copy;",
		"HTTP://me:secret@a.example/":         "http://a.example/",
		"javascript:alert(1)":                 "",
		"JavaScript://a.example/%0Aalert(1)":  "",
		"java\tscript:alert(1)":               "",
		"data:text/html,x":                    "",
		"file:///notes.txt":                   "",
		"//a.example/":                        "",
		"https:page":                          "",
	} {
		_, links, _ := rendered(t, written(t, "markdown", saying("Plain", address)))
		if got := strings.Join(slices.Compact(links), " "); got != want {
			t.Errorf("%q links to %q, want %q", address, got, want)
		}
		if page := written(t, "html", saying("Plain", address)); strings.Contains(page, "href=") != (want != "") {
			t.Errorf("%q: the page has a link: %v", address, want == "")
		}
	}
}
