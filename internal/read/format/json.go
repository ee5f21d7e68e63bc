package format

import (
	"errors"
	"strings"
)

const jsonSpace = " \t\r\n\ufeff"

// isJSON tells JSON from prose that starts with a bracket.
func isJSON(head string) bool {
	if head == "" || head[0] != '{' && head[0] != '[' {
		return false
	}
	rest := strings.TrimLeft(head[1:], jsonSpace)
	if head[0] == '[' && strings.HasPrefix(rest, `"`) {
		return strings.HasSuffix(strings.TrimSpace(head), "]") || strings.Contains(head, `",`)
	}
	return rest != "" && (strings.ContainsAny(rest[:1], `"{}]`) || head[0] == '{' && strings.Contains(head, `": `))
}

// splitJSON reads JSON Lines, an array of records, or an object that wraps
// such an array. Records are found before they are checked, so that a broken
// one costs only itself.
func splitJSON(text string, o *Options) []Part {
	list := partList{text: strings.TrimRight(text, jsonSpace+"\x00\x1a"), o: o}
	lines, lineEnd := isJSONLines(list.text), 0
	for at := skip(list.text, 0, jsonSpace); at < len(list.text); at = skip(list.text, at, jsonSpace+",") {
		if at >= lineEnd {
			line, _, _ := strings.Cut(list.text[at:], "\n")
			lineEnd = at + len(line)
		}
		rest := list.text[at:]
		if lines {
			rest = list.text[at:lineEnd]
		}
		end, _ := jsonEnd(rest)
		if rest[0] != '{' && rest[0] != '[' { // not JSON at all
			if end = lineEnd - at; isRemark(rest) {
				at += end
				continue
			}
		}
		if !list.addJSON(at, at+end, 0, feedFields{}) {
			break
		}
		at += end
	}
	return list.parts
}

// isRemark recognizes a comment, and the fence around data pasted from a chat or a wiki.
func isRemark(line string) bool {
	return strings.HasPrefix(line, "//") || strings.HasPrefix(line, "#") || strings.HasPrefix(line, "```")
}

// isJSONLines reports whether the first line is a whole record, or the second starts one.
func isJSONLines(text string) bool {
	first, rest, _ := strings.Cut(strings.TrimLeft(text, jsonSpace), "\n")
	for isRemark(first) {
		first, rest, _ = strings.Cut(strings.TrimLeft(rest, jsonSpace), "\n")
	}
	if first = strings.TrimSpace(first); strings.HasPrefix(first, "[") || strings.HasSuffix(first, "[") {
		return false
	}
	return strings.HasSuffix(first, "}") || strings.HasPrefix(strings.TrimLeft(rest, jsonSpace), "{")
}

func skip(text string, at int, characters string) int {
	return len(text) - len(strings.TrimLeft(text[at:], characters))
}

// wrapping is how many objects and arrays may stand around the records.
const wrapping = 5

// addJSON lists the records in the value text[start:end].
func (l *partList) addJSON(start, end, level int, feed feedFields) bool {
	value := l.text[start:end]
	if level < wrapping && value[0] == '[' {
		at := skip(l.text[:end], start+1, jsonSpace)
		for at < end && l.text[at] != ']' {
			n, _ := jsonEnd(l.text[at:end])
			inner := level + 1
			if l.text[at] == '[' && !strings.HasPrefix(strings.TrimLeft(l.text[at:end], "["+jsonSpace), "{") {
				inner = wrapping // a row of cells, not a page of records
			}
			if !l.addJSON(at, at+n, inner, feed) {
				return false
			}
			if at+n == end && l.text[end-1] != '}' {
				return true // that last record is reported as cut off
			}
			at = skip(l.text[:end], at+n, jsonSpace+",")
		}
		return at < end || l.fail(end, errors.New("the JSON array is cut off; export the file again"))
	}
	if level < wrapping && value[0] == '{' {
		w := unwrapJSON(value, level, l.o)
		if w.isRecord && w.lists != nil && !l.addRecord(start, start, value, feed) {
			return false
		}
		if w.isFeed {
			feed = w.feed
		}
		for _, m := range w.lists {
			feed.suffixed = m.name == "articles" && allSuffixed(m.value)
			if !l.addJSON(start+m.at, start+m.at+len(m.value), level+1, feed) {
				return false
			}
		}
		if w.lists != nil {
			return true
		}
	}
	return l.addRecord(start, end, value, feed)
}

func (l *partList) addRecord(start, end int, value string, feed feedFields) bool {
	return l.add(start, end, func() (*Article, error) {
		values, err := JSONValues(value, l.o.Nesting)
		if err != nil {
			return nil, err
		}
		return feed.record(values, l.o)
	})
}
