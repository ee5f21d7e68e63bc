package format

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// An outline is an HTML page reduced to its boxes (block elements) and the
// runs of text in them. It is built from tokens, in linear time and memory;
// a full HTML tree can be hundreds of times the size of a malformed page.
type outline struct {
	boxes []box // in document order; the first is the page
	runs  []run
	meta  pageMeta
}

type box struct {
	parent int
	// first and last bound the runs within it: runs[first:last].
	first, last int
	tag         atom.Atom
	hint        hint
}

type run struct {
	text    string
	box     int
	linked  int // bytes of text within links
	heading atom.Atom
	// bold means that it opens in bold type, and quoted that it is in a block quotation.
	bold, quoted bool
}

// An openElement is one whose end tag is awaited.
type openElement struct {
	name               string
	tag, heading       atom.Atom
	box                int
	block              bool
	hidden, link, keep bool // keep means that line ends in the source count
	raised, quoted     bool
	selectors          []string
}

type outliner struct {
	outline
	open    []openElement
	pending []byte
	linked  int
	bold    bool
	styles  styleSheet
}

// parseHTML outlines a page. With keepLines, the line ends of the source count.
func parseHTML(source string, keepLines bool, o *Options) (*outline, error) {
	p := &outliner{outline: outline{boxes: []box{{parent: -1}}}, open: []openElement{{block: true, keep: keepLines}}}
	z := html.NewTokenizer(strings.NewReader(source))
	var attributes []html.Attribute
	for tags := 0; ; {
		switch kind := z.Next(); kind {
		case html.ErrorToken:
			p.closeTo(0)
			return &p.outline, nil
		case html.TextToken:
			p.text(z)
			continue
		case html.StartTagToken, html.SelfClosingTagToken:
			name, more := z.TagName()
			tag := atom.Lookup(name)
			for attributes = attributes[:0]; more; {
				var key, value []byte
				if key, value, more = z.TagAttr(); !p.top().hidden && matters(key) || tag == atom.Meta || tag == atom.Link || tag == atom.Script || tag == atom.Time {
					attributes = append(attributes, html.Attribute{Key: atom.String(key), Val: string(value)})
				}
			}
			p.start(element{atom.String(name), tag, attributes}, kind == html.SelfClosingTagToken)
		case html.EndTagToken:
			name, _ := z.TagName()
			p.end(atom.String(name))
		case html.CommentToken:
			p.meta.comment(string(z.Raw()))
		}
		tags++
		if err := o.checkElements(tags, len(p.open)-1); err != nil {
			return nil, err
		}
	}
}

func (p *outliner) top() *openElement { return &p.open[len(p.open)-1] }

func (p *outliner) text(z *html.Tokenizer) {
	top := p.top()
	if top.hidden {
		if top.name == jsonLD || top.tag == atom.Title && !p.open[len(p.open)-2].hidden {
			p.meta.text(top.name, string(z.Text()))
		}
		if top.name == "style" && !p.open[len(p.open)-2].hidden {
			p.styles.read(string(z.Text()))
		}
		return
	}
	start, text := len(p.pending), z.Text()
	if top.raised {
		if top.link && !bytes.ContainsFunc(text, unicode.IsLetter) {
			return // the mark of a footnote
		}
		text = []byte(raise(string(text)))
	}
	for _, c := range text {
		if c <= ' ' && (c != '\n' || !top.keep) && c != '\x1b' {
			if c = ' '; len(p.pending) == 0 || p.pending[len(p.pending)-1] == ' ' {
				continue
			}
		}
		p.pending = append(p.pending, c)
	}
	if top.link {
		p.linked += len(p.pending) - start
	}
}

func (p *outliner) start(e element, selfClosing bool) {
	p.meta.element(e, pageTime{run: len(p.runs), box: p.top().box}, p.top().hidden)
	if e.tag == atom.Br {
		if !p.top().hidden {
			p.pending = append(p.pending, '\n')
		}
		return
	}
	block := isBlock(e.tag)
	p.closeImplied(e.tag, block)
	if block && !p.top().hidden {
		p.flush()
	}
	if selfClosing && e.tag != atom.Script || isVoid(e.tag) {
		return
	}
	next := *p.top()
	hint := e.hint(block)
	next.selectors = p.styles.selectors(e)
	if hint != story && e.tag != atom.Body && e.tag != atom.Html && (p.styles.hidden(next.selectors, p.open) || e.hiddenByName()) {
		hint = max(hint, furniture) // a script may show a whole article once it has loaded
		if !block {
			hint = unseen
		}
	}
	p.bold = p.bold || (e.tag == atom.B || e.tag == atom.Strong) && len(p.pending) == 0
	afterFigure := len(p.pending) > 0 && unicode.IsDigit(rune(p.pending[len(p.pending)-1]))
	next.raised = !block && (next.raised || e.isRaised() || e.tag == atom.Sub && afterFigure)
	next.quoted = next.quoted || e.tag == atom.Blockquote
	if isFormatting(e.tag) && hint != unseen && next.raised == p.top().raised {
		return // these are often left open, and mean nothing here
	}
	next.name, next.tag, next.block = e.name, e.tag, block && !next.hidden && hint != unseen
	next.hidden = next.hidden || hint == unseen
	next.link = next.link || e.tag == atom.A && e.attribute("href") != "" && (next.heading == 0 || e.attribute("href")[0] != '#')
	next.keep = next.keep || e.tag == atom.Pre
	if isHeading(e.tag) {
		next.heading = e.tag
	}
	if e.tag == atom.Style && e.attribute("media") == "print" {
		next.name = "style for print"
	}
	if e.tag == atom.Script && strings.Contains(e.attribute("type"), "ld+json") {
		next.name = jsonLD
	}
	if next.block {
		p.boxes = append(p.boxes, box{parent: next.box, first: len(p.runs), tag: e.tag, hint: hint})
		next.box = len(p.boxes) - 1
	}
	p.open = append(p.open, next)
}

// closeImplied ends the elements whose end tags HTML lets a page omit.
func (p *outliner) closeImplied(tag atom.Atom, block bool) {
	if !block && tag != atom.A && tag != atom.Option {
		return
	}
	for i := len(p.open) - 1; i > 0; i-- {
		switch open := p.open[i].tag; {
		case endsBefore(open, tag, block):
			p.closeTo(i)
		case isBlock(open) && (open != atom.Div || !block || tag == atom.Div) || open == atom.Button || open == atom.Template:
			return
		}
	}
}

func endsBefore(open, next atom.Atom, block bool) bool {
	switch open {
	case atom.P:
		return block
	case atom.Li, atom.Tr, atom.A, atom.Option:
		return next == open
	case atom.Dt, atom.Dd:
		return next == atom.Dt || next == atom.Dd
	case atom.Td, atom.Th:
		return next == atom.Td || next == atom.Th || next == atom.Tr
	}
	return false
}

func (p *outliner) end(name string) {
	tag := atom.Lookup([]byte(name))
	if tag == atom.Body || tag == atom.Html {
		return // browsers show what follows
	}
	for i, open := range slices.Backward(p.open) {
		if open.name == name || tag != 0 && open.tag == tag || isHeading(tag) && isHeading(open.tag) {
			p.closeTo(i)
			return
		}
		if open.block && !isBlock(tag) && tag != atom.A && tag != 0 {
			break
		}
	}
	if tag == atom.P && !p.top().hidden {
		p.flush()
	}
}

// closeTo closes open[depth:].
func (p *outliner) closeTo(depth int) {
	for len(p.open) > depth {
		if top := p.top(); top.block {
			p.flush()
			p.boxes[top.box].last = len(p.runs)
		}
		p.open = p.open[:len(p.open)-1]
	}
}

func (p *outliner) flush() {
	if text := strings.TrimSpace(string(p.pending)); text != "" {
		p.runs = append(p.runs, run{text, p.top().box, p.linked, p.top().heading, p.bold, p.top().quoted})
	}
	p.pending, p.linked, p.bold = p.pending[:0], 0, false
}

// raise spells figures as superscripts, so that they cannot join a number before them.
func raise(text string) string {
	if strings.ContainsFunc(text, unicode.IsLetter) && !strings.ContainsAny(text[:1], "0123456789") {
		return text
	}
	return strings.Map(func(r rune) rune {
		if at := strings.IndexRune("0123456789-+", r); at >= 0 {
			return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺")[at]
		}
		return r
	}, text)
}
