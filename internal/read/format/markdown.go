package format

import (
	"io"
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	extended "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/renderer"
	"github.com/yuin/goldmark/v2/renderer/html"

	"msum.example/msum/internal/read/body"
)

func isMarkdown(head string) bool {
	return strings.HasPrefix(head, "# ") || strings.HasPrefix(head, "---") && strings.Contains(head, "**") || strings.Contains(head, "\n# ") ||
		strings.Contains(head, "## ") || strings.Contains(head, "](http") || strings.Contains(head, "\n===")
}

// splitMarkdown reads the text that a Markdown file shows as if it were a plain file.
func splitMarkdown(text string, o *Options) []Part {
	return whole(func() (*Article, error) {
		a := &Article{}
		text = withoutControls(a.cutFrontMatter(text, o))
		marks := 0 // each may become a node of goldmark's tree
		for _, mark := range [...]string{"*", "_", "[", "`", "<", ">", "~", "|", "- ", "+ ", ". ", ") ", "\n"} {
			marks += strings.Count(text, mark)
		}
		if err := o.checkElements(marks, 0); err != nil {
			return nil, err
		}
		var shown strings.Builder
		p, r := goldmark()
		if err := r.RenderStringSource(&shown, text, p.ParseStringSource(text)); err != nil {
			return nil, err
		}
		page, err := parseHTML(shown.String(), true, o)
		if err != nil {
			return nil, err
		}
		a.setLines(page.lines(), o)
		return a, nil
	})
}

// withoutControls cleans the lines in which a control code or a fixed space would hide the markup.
func withoutControls(text string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		if strings.ContainsAny(line, "\x00\x1b\u00a0\u200b\ufeff") {
			line = body.Clean(line) + "\n"
		}
		b.WriteString(line)
	}
	return b.String()
}

var goldmark = sync.OnceValues(func() (parser.Parser, html.Renderer) {
	prose := html.NodeRendererFunc(renderProse)
	return parser.New(parser.WithExtensions(extension.NewTableParser(), extension.NewStrikethroughParser(), extension.NewFootnoteParser())),
		html.New(html.WithUnsafe(), html.WithExtensions(extension.NewStrikethroughHTMLRenderer()),
			html.WithIsInTightBlockFunc(func(n ast.Node) bool { return n.Parent().Kind() == ast.KindListItem && n.PreviousSibling() == nil }),
			html.WithNodeRenderers(map[ast.NodeKind]html.NodeRenderer{
				ast.KindListItem: prose, ast.KindCodeBlock: prose, extended.KindTable: prose,
				extended.KindFootnoteDefinition: prose, extended.KindFootnoteReference: prose,
			}))
})

// renderProse leaves out code, tables and footnotes. It keeps an indented
// paragraph, and a list item's mark, which may be the day of "25. März 2024".
func renderProse(w io.Writer, source []byte, node ast.Node, entering bool, _ renderer.Context) (_ ast.WalkStatus, err error) {
	switch n := node.(type) {
	case *ast.ListItem:
		if entering && n.HasChildren() && n.FirstChild().Kind() == ast.KindParagraph {
			_, err = io.WriteString(w, "<p>"+string(source[n.Pos():n.FirstChild().Pos()]))
		}
		return ast.WalkContinue, err
	case *ast.CodeBlock:
		if text := n.Value.Str(source); entering && n.CodeBlockKind == ast.CodeBlockKindIndented && body.Closed(strings.TrimSpace(text)) {
			_, err = io.WriteString(w, "<p>"+strings.ReplaceAll(text, "<", "&lt;")+"</p>")
		}
	}
	return ast.WalkSkipChildren, err
}
