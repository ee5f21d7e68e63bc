package format

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"msum.example/msum/internal/read/body"
)

// SplitWord reads a .docx file (ECMA-376). Its stored dates are those of the
// file, not of the news, and are not used.
func SplitWord(data string, o *Options) []Part {
	return whole(func() (*Article, error) {
		archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
		if err != nil {
			return nil, fmt.Errorf("a damaged .docx or zip file (%w); save it again", err)
		}
		document, err := wordPart(archive, "word/document.xml", o)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, errors.New("a zip archive that is not a .docx; unpack it or, if it is a spreadsheet, save it as CSV")
		}
		if err != nil {
			return nil, err
		}
		// Style ids are in the language of the author's Word; their names are English.
		names := map[string]string{}
		if styles, err := wordPart(archive, "word/styles.xml", o); err == nil {
			for _, style := range styles.child("styles").children {
				names[style.attribute("styleId")] = style.child("name").attribute("val")
			}
		}
		a := &Article{}
		a.setLines(wordLines(document, names), o)
		return a, nil
	})
}

func wordPart(archive *zip.Reader, name string, o *Options) (*node, error) {
	file, err := archive.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, o.DocumentBytes+1))
	if err != nil {
		return nil, fmt.Errorf("a damaged .docx file (%w); save it again", err)
	}
	if int64(len(data)) > o.DocumentBytes {
		return nil, TooLarge(o.DocumentBytes)
	}
	r := xmlReader{text: string(data), o: o, take: func([]*node) (bool, error) { return false, nil }}
	return r.parse()
}

// wordLines returns the lines of the document, with a blank one after each paragraph.
func wordLines(document *node, styleNames map[string]string) []body.Block {
	var lines []body.Block
	document.walk(func(n *node) bool {
		if n.name != "p" {
			return n.name != "del" && n.name != "movefrom"
		}
		id := n.child("ppr").child("pstyle").attribute("val")
		style := strings.ToLower(styleNames[id] + id)
		if !strings.HasPrefix(style, "caption") && !strings.HasPrefix(style, "toc") {
			lines = appendLines(lines, wordText(n), strings.HasPrefix(style, "heading") || strings.HasPrefix(style, "title"))
		}
		return false
	})
	return lines
}

// wordText returns a paragraph as it reads with all changes accepted.
func wordText(paragraph *node) string {
	var b strings.Builder
	paragraph.walk(func(n *node) bool {
		switch n.name {
		case "t":
			for _, c := range n.children {
				b.WriteString(c.text)
			}
		case "tab":
			b.WriteByte(' ')
		case "br", "cr":
			b.WriteByte('\n')
		case "nobreakhyphen":
			b.WriteByte('-')
		case "r":
			hidden := n.child("rpr").child("vanish")
			return hidden.name == "" || hidden.attribute("val") == "0" || hidden.attribute("val") == "false"
		case "ppr", "del", "movefrom", "drawing", "pict", "alternatecontent":
			return false
		}
		return true
	})
	return b.String()
}
