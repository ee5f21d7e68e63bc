package format

import (
	"path"
	"strings"
)

// A Format is a way of saving articles as text.
type Format struct {
	// Split finds the articles in a file whose lines end in "\n". It stops
	// at one more than Options.Documents.
	Split func(text string, o *Options) []Part
	// Many means that a file may hold many articles.
	Many bool
}

// HeadBytes is how much of a file Detect looks at.
const HeadBytes = 32 << 10

// Detect tells the format of a file from its start and, where that leaves a
// choice, from its name.
func Detect(name, text string, o *Options) Format {
	head := strings.TrimLeft(text[:min(len(text), HeadBytes)], " \t\r\n\ufeff")
	extension := strings.ToLower(path.Ext(name))
	if strings.HasPrefix(head, "<") {
		if f, ok := detectMarkup(head, extension); ok {
			return f
		}
	}
	switch {
	case isJSON(head) || extension == ".json" || extension == ".jsonl" || extension == ".ndjson":
		return Format{splitJSON, true}
	case extension == ".html" || extension == ".htm":
		return Format{Split: splitPage}
	case extension == ".md" || extension == ".markdown":
		return Format{Split: splitMarkdown}
	case extension == ".csv" || extension == ".tsv" || isTable(head, o):
		return Format{splitTable, true}
	case len(text) >= HeadBytes && isExport(head):
		return Format{splitPlain, true}
	case isMarkdown(head) && !isExport(head):
		return Format{Split: splitMarkdown}
	}
	return Format{Split: splitPlain}
}

func detectMarkup(head, extension string) (Format, bool) {
	root := rootElement(head)
	switch {
	case root == "rss" || root == "feed" || root == "rdf:rdf":
		return Format{splitXML, true}, true
	case root != "html" && isSGML(head):
		return Format{splitSGML, true}, true
	case root == "html" || extension == ".html" || extension == ".htm":
		return Format{Split: splitPage}, true
	case extension == ".md" || extension == ".markdown":
		return Format{}, false
	case extension == ".xml" || strings.HasPrefix(head, "<?xml"):
		return Format{splitXML, true}, true
	case isHTMLElement(root) && isMarkup(head) && !strings.Contains(head, "<text>") && !strings.Contains(head, "<section title="):
		return Format{Split: splitPage}, true
	}
	// Plain text may open with an address or a remark in angle brackets.
	closed := root != "" && (strings.Contains(strings.ToLower(head), "</"+root+">") || strings.Count(head, "</") > 1)
	return Format{splitXML, true}, closed
}

func isMarkup(head string) bool {
	_, found := asMarkup(head)
	return found || len(head) > HeadBytes/2 // the end of a long script may be out of sight
}

// rootElement returns the name of the first element or document type, in lower case.
func rootElement(head string) string {
	for strings.HasPrefix(head, "<?") || strings.HasPrefix(head, "<!--") {
		end := "?>"
		if head[1] == '!' {
			end = "-->"
		}
		_, head, _ = strings.Cut(head, end)
		head = strings.TrimSpace(head)
	}
	if !strings.HasPrefix(head, "<") {
		return ""
	}
	if hasPrefixFold(head, "<!doctype ") {
		head = head[len("<!doctype"):]
	}
	end := strings.IndexAny(head[1:], " \t\r\n/>")
	return strings.ToLower(head[1 : 1+max(end, 0)])
}

func hasPrefixFold(s, prefix string) bool {
	return len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix)
}

// DeclaredEncoding returns the encoding that an XML prolog or an HTML meta
// element in head names, if any. Unlike a browser, it does not assume
// Windows-1252 where the first 1,024 bytes name none.
func DeclaredEncoding(head string) string {
	head = strings.TrimSpace(head)
	if !strings.HasPrefix(head, "<") {
		return ""
	}
	for piece := range strings.SplitSeq(head, "<") {
		key := "charset"
		if strings.HasPrefix(piece, "?xml ") {
			key = "encoding"
		} else if !hasPrefixFold(piece, "meta") {
			continue
		}
		tag, _, _ := strings.Cut(strings.ToLower(piece), ">")
		_, value, _ := strings.Cut(tag, key)
		if value, ok := strings.CutPrefix(strings.TrimSpace(value), "="); ok {
			value = strings.TrimLeft(value, "\"' ") + " "
			return value[:strings.IndexAny(value, "\"' ;/?")]
		}
	}
	return ""
}
