package format

import (
	"slices"
	"strings"
)

// FeedList returns the addresses in an OPML file, at any depth, or in a list
// with one a line. There, a line that starts with # is a comment, and an
// address may have a name before or after it.
func FeedList(text string, o *Options) (addresses []string, err error) {
	if text = strings.TrimSpace(text); strings.HasPrefix(text, "<") {
		reader := xmlReader{o: o, text: text, take: func(path []*node) (bool, error) {
			if address := strings.TrimSpace(path[len(path)-1].attribute("xmlUrl")); address != "" {
				addresses = append(addresses, webAddress(address))
			}
			return true, nil
		}}
		_, err = reader.parse()
		return addresses, err
	}
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		words := strings.Fields(line)
		if at := slices.IndexFunc(words, func(word string) bool { return strings.Contains(word, "://") }); at >= 0 {
			// A table's row has its name and its address in one word.
			before, _, _ := strings.Cut(words[at], "://")
			line = words[at][strings.LastIndexAny(before, `,;"(<`)+1:]
			line, _, _ = strings.Cut(strings.TrimRight(line, ",;>"), `"`)
		}
		addresses = append(addresses, webAddress(line))
	}
	return addresses, nil
}

// webAddress undoes the feed: scheme, which stands for http or before an address.
func webAddress(address string) string {
	if rest, found := strings.CutPrefix(address, "feed://"); found {
		return "http://" + rest
	}
	return strings.TrimPrefix(address, "feed:")
}
