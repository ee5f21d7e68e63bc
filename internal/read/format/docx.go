package format

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"msum.example/msum/internal/read/body"
)

// A WordParts returns a part of a .docx file by its name, or "" if there is none.
type WordParts func(name string) (string, error)

// SplitWord reads a .docx file (ECMA-376). Its stored dates are those of the
// file, not of the news, and are not used.
func SplitWord(parts WordParts, o *Options) ([]Part, error) {
	main := cmp.Or(parts.related("", "officeDocument", o), "word/document.xml")
	text, err := parts(main)
	if err != nil {
		return nil, err
	}
	if !strings.Contains(text, "document") {
		return nil, errors.New("an office file that is not Word's; save it as .docx, CSV or plain text")
	}
	// Style ids are in the language of the author's Word; their names are English.
	styles := map[string]string{}
	for _, style := range parts.tree(cmp.Or(parts.related(main, "styles", o), "word/styles.xml"), o).child("styles").children {
		styles[style.attribute("styleId")] = style.child("name").attribute("val")
	}
	var lines []body.Block
	r := xmlReader{text: text, o: o, take: func(path []*node) (bool, error) {
		n, above := path[len(path)-1], path[:len(path)-1]
		if n.name != "p" || slices.ContainsFunc(above, func(n *node) bool { return n.name == "p" || n.name == "del" || n.name == "movefrom" }) {
			return n.name == "tr" || n.name == "del", nil
		}
		id := n.child("ppr").child("pstyle").attribute("val")
		if style := strings.ToLower(styles[id] + id); !strings.HasPrefix(style, "caption") && !strings.HasPrefix(style, "toc") {
			lines = appendLines(lines, wordText(n), strings.HasPrefix(style, "heading") || strings.HasPrefix(style, "title"))
		}
		return true, nil
	}}
	if _, err := r.parse(); err != nil {
		return nil, err
	}
	return splitLines(&Article{}, lines, o), nil
}

// tree returns a part that the text can do without, or an empty node.
func (parts WordParts) tree(name string, o *Options) *node {
	text, _ := parts(name)
	r := xmlReader{text: text, o: o, take: func([]*node) (bool, error) { return false, nil }}
	root, _ := r.parse()
	return cmp.Or(root, &node{})
}

// related returns the name of the part of some kind that belongs to another, or to the file as a whole.
func (parts WordParts) related(from, kind string, o *Options) string {
	folder, name := path.Split(from)
	for _, r := range parts.tree(folder+"_rels/"+name+".rels", o).child("relationships").children {
		if target := r.attribute("Target"); path.Base(r.attribute("Type")) == kind {
			if absolute, ok := strings.CutPrefix(target, "/"); ok {
				return absolute
			}
			return path.Join(folder, target)
		}
	}
	return ""
}

// wordText returns a paragraph as it reads with all changes accepted.
func wordText(paragraph *node) string {
	var text []byte
	raised := false
	paragraph.walk(func(n *node) bool {
		switch n.name {
		case "t":
			for _, c := range n.children {
				if raised {
					text = append(text, raise(c.text)...)
				} else {
					text = append(text, c.text...)
				}
			}
		case "tab":
			text = append(text, ' ')
		case "br", "cr":
			text = append(text, '\n')
		case "nobreakhyphen":
			text = append(text, '-')
		case "r":
			properties := n.child("rpr")
			isOn := func(name string) bool {
				p := properties.child(name)
				return p.name != "" && p.attribute("val") != "0" && p.attribute("val") != "false"
			}
			raised = properties.child("vertalign").attribute("val") == "superscript"
			return !isOn("vanish") && !isOn("strike") && !isOn("dstrike")
		case "ppr", "del", "movefrom", "drawing", "pict", "alternatecontent":
			return false
		}
		return true
	})
	return string(text)
}
