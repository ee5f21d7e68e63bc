package server

import (
	"regexp"
	"strings"
	"sync"

	"msum.example/msum"
)

// pageRemedies says what the page's user can do where the command line's would give a flag.
var pageRemedies = [...][2]string{
	{"--column", `name the article's column or field "text", and add the file again`},
	{"--encoding", "save it as UTF-8, and add it again"},
	{"--date-order", "write the year first, as in 2024-03-05"},
	{"--lang", `give the article a "language" field`},
	{"--perspectives=", `choose another field under "Perspectives by", or write FIELD=VALUE there`},
	{"--set limits.", "send less at a time"},
	{"--timeout", "send fewer articles"},
}

// flagRemedy matches a remedy that names a flag. By custom it follows its cause after a semicolon.
var flagRemedy = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`; [^;|]* --[a-z][^;|]*[^;| ]`) })

// forPage rewords a message for someone who has the page and no command line.
func forPage(message string) string {
	return flagRemedy().ReplaceAllStringFunc(message, func(remedy string) string {
		for _, known := range pageRemedies {
			if strings.Contains(remedy, known[0]) {
				return "; " + known[1]
			}
		}
		return "; ask whoever runs this server to change its settings"
	})
}

// reword applies forPage to what a result or a digest tells its reader.
func reword(notes []string, skipped []msum.Skip) {
	for i := range notes {
		notes[i] = forPage(notes[i])
	}
	for i := range skipped {
		skipped[i].Reason = forPage(skipped[i].Reason)
	}
}
