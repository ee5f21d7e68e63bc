package read

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"msum.example/msum/internal/read/format"
)

var errNoFeed = errors.New("it gives a page, and no feed; put the address of the site's RSS or Atom feed in the list")

// addFeeds lists the feeds that an OPML file or a list of addresses names.
// Only http(s) addresses count, so a list from elsewhere can name no file.
func (l *listing) addFeeds(ctx context.Context, list string) error {
	addresses, err := l.readFeedList(ctx, list)
	if err != nil {
		return errorAt(list, err)
	}
	for _, address := range addresses {
		if !isAddress(address) {
			l.skip(printable(address), fmt.Errorf("not an address; in %s, start it with http:// or https://", printable(list)))
			continue
		}
		if !l.feeds[address] {
			feed := l.addressSource(address)
			feed.isFeed, l.feeds[address] = true, true
			l.sources = append(l.sources, feed)
		}
	}
	return nil
}

func (l *listing) readFeedList(ctx context.Context, list string) ([]string, error) {
	s := source{name: list, open: func(context.Context) (input, error) { return openFile(list, os.O_RDONLY) }}
	if isAddress(list) {
		s = l.addressSource(list)
	}
	j := &job{reader: l.reader, ctx: ctx}
	defer j.release()
	loader := &loader{job: j, source: &s}
	data, err := loader.load()
	if err != nil {
		return nil, err
	}
	text, err := decode(data, loader.encoding(data), loader.contentType != "")
	if err != nil {
		return nil, err
	}
	addresses, err := format.FeedList(format.UnixLines(text), l.formats)
	if err == nil && !slices.ContainsFunc(addresses, isAddress) {
		err = errors.New("it lists no feed; give an OPML file, or a file with an http(s) address a line")
	}
	return addresses, err
}
