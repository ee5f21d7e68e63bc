package lang

import (
	"embed"
	"slices"
	"strings"
	"sync"
)

//go:embed data/*.txt
var dataFiles embed.FS

// A dataFile is the text of data/<code>.txt: lines under "[section]" heads.
type dataFile string

// dataCodes lists, in order, the codes of the languages that have a data file.
var dataCodes = sync.OnceValue(func() []string {
	entries, _ := dataFiles.ReadDir("data") // The folder is compiled in.
	codes := make([]string, len(entries))
	for i, entry := range entries {
		codes[i] = strings.TrimSuffix(entry.Name(), ".txt")
	}
	return codes
})

// readData returns the file of a language, which is empty if it has none.
var readData = once(func(code string) dataFile {
	data, _ := dataFiles.ReadFile("data/" + code + ".txt")
	return dataFile(data)
})

// lines returns the lines of a section, without comments and empty lines.
func (f dataFile) lines(section string) []string { return dataFile(f.body(section)).head() }

// index returns the body of every section, for one who will ask for many.
func (f dataFile) index() map[string]dataFile {
	bodies := make(map[string]dataFile, strings.Count(string(f), "["))
	for rest, more := string(f), true; more; _, rest, more = strings.Cut(rest, "\n[") {
		if name, body, ok := strings.Cut(strings.TrimPrefix(rest, "["), "]"); ok && !strings.Contains(name, "\n") {
			bodies[name] = dataFile(body)
		}
	}
	return bodies
}

// head returns the lines before the first section.
func (f dataFile) head() []string {
	var lines []string
	for line := range strings.Lines(string(f)) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "[") && strings.HasSuffix(line, "]") {
			break
		}
		if line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

// body returns the file from the head of a section on, without that head.
func (f dataFile) body(section string) string {
	text, head := string(f), "["+section+"]"
	for at := 0; ; at += len(head) {
		i := strings.Index(text[at:], head)
		if i < 0 {
			return ""
		}
		if at += i; at == 0 || text[at-1] == '\n' {
			return text[at+len(head):]
		}
	}
}

// words returns what white space separates in the sections.
func (f dataFile) words(sections ...string) []string {
	var words []string
	for _, section := range sections {
		for _, line := range f.lines(section) {
			words = slices.AppendSeq(slices.Grow(words, strings.Count(line, " ")+1), strings.FieldsSeq(line))
		}
	}
	return words
}
