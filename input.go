package msum

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"msum.example/msum/config"
	"msum.example/msum/internal/read"
	"msum.example/msum/stages"
)

// An Input is one set of documents, and what is asked of it.
type Input struct {
	Documents []stages.Document
	// Skipped lists what could not be read. It is passed on to the [Result].
	Skipped []Skip
	// Query is the set's own query. One in the config overrides it.
	Query string
	// Known holds what the reader has read already. See [ReadKnown].
	Known []stages.Document
	// Limit, if set, overrides the config's.
	Limit stages.Limit
	// Perspectives asks for a summary in three parts, and overrides the config's
	// key. It is "origin" for English against the rest, a document field, or
	// FIELD=VALUE. If that leaves one side empty, the summary is an ordinary one.
	Perspectives string
	// Explain asks why each sentence was chosen or passed over.
	Explain bool
	// TextOnly saves the search for the reports that agree with each sentence
	// or differ from it. The words of the summary are the same.
	TextOnly bool
}

// An Article is a document in memory, in the shape of a JSON Lines record.
// Only Text is required, and it is all body.
type Article struct {
	ID       string `json:"id,omitempty"`
	Text     string `json:"text"`
	Title    string `json:"title,omitempty"`
	Date     string `json:"date,omitempty"`
	Language string `json:"language,omitempty"`
	Origin   string `json:"origin,omitempty"`
	Source   string `json:"source,omitempty"`
	URL      string `json:"url,omitempty"`
	// Fields holds any others, by name.
	Fields map[string]string `json:"fields,omitempty"`
}

// UnmarshalJSON takes an article as a JSON Lines file may have it: with the
// usual other names in any letter case, with numbers, or as a bare text.
func (a *Article) UnmarshalJSON(data []byte) error { return (*read.Record)(a).UnmarshalJSON(data) }

// A File is in any format that msum reads.
type File struct {
	Name string
	Data []byte
}

// A Skip is input that gave no document.
type Skip struct {
	Name   string `json:"name"`
	Reason string `json:"reason"`
	// Failed is false where nothing was lost, as with an empty file.
	Failed bool `json:"-"`
}

// Read reads one set from folders, files, http(s) addresses, or "-" for
// standard input, as the config's reading settings say.
func Read(ctx context.Context, c *config.Config, paths ...string) (*Input, error) {
	return ReadFeeds(ctx, c, nil, paths...)
}

// ReadFeeds is [Read] with the feeds that some OPML files or lists of addresses
// name. They are fetched side by side, and one that fails is in [Input.Skipped].
func ReadFeeds(ctx context.Context, c *config.Config, lists []string, paths ...string) (*Input, error) {
	options := c.Reading()
	options.Feeds = lists
	return inputOf(read.Paths(ctx, paths, options))
}

// FromFiles reads one set from files in memory. It touches no disk or network.
func FromFiles(ctx context.Context, c *config.Config, files ...File) (*Input, error) {
	return inputOf(read.Bytes(ctx, convert(files, func(f File) read.File { return read.File(f) }), c.Reading()))
}

// FromArticles makes one set of articles.
func FromArticles(c *config.Config, articles ...Article) (*Input, error) {
	return inputOf(read.Records(convert(articles, func(a Article) read.Record { return read.Record(a) }), c.Reading()))
}

func inputOf(set *read.Set, err error) (*Input, error) {
	if err != nil {
		return nil, err
	}
	return &Input{Documents: set.Documents, Skipped: convert(set.Skipped, func(s read.Skip) Skip { return Skip(s) }), Query: set.Query}, nil
}

func convert[From, To any](all []From, one func(From) To) (converted []To) {
	for _, item := range all {
		converted = append(converted, one(item))
	}
	return converted
}

// ReadKnown reads what the reader knows already, for [Input.Known]. Each path
// holds earlier articles, or an earlier summary or digest in JSON. Nothing may
// be unreadable, since what it told would be reported as new. The result is
// nil only if there is no path.
func ReadKnown(ctx context.Context, c *config.Config, paths ...string) ([]stages.Document, error) {
	return gatherKnown(paths, func(path string) ([]stages.Document, error) {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			file, err := os.Open(path)
			if err != nil {
				return nil, err
			}
			defer file.Close()
			if told, err := readResults(path, file); !errors.Is(err, errNoResult) {
				return told, err
			}
		}
		return wholeInput(Read(ctx, c, path))
	})
}

// KnownFromFiles is [ReadKnown] for files in memory. It touches no disk or network.
func KnownFromFiles(ctx context.Context, c *config.Config, files ...File) ([]stages.Document, error) {
	return gatherKnown(files, func(file File) ([]stages.Document, error) {
		if told, err := readResults(file.Name, bytes.NewReader(file.Data)); !errors.Is(err, errNoResult) {
			return told, err
		}
		return wholeInput(FromFiles(ctx, c, file))
	})
}

func gatherKnown[Source any](sources []Source, read func(Source) ([]stages.Document, error)) ([]stages.Document, error) {
	if len(sources) == 0 {
		return nil, nil
	}
	known := []stages.Document{}
	for _, source := range sources {
		documents, err := read(source)
		if err != nil {
			return nil, err
		}
		known = append(known, documents...)
	}
	return known, nil
}

func wholeInput(in *Input, err error) ([]stages.Document, error) {
	if err != nil {
		return nil, err
	}
	if at := slices.IndexFunc(in.Skipped, func(skip Skip) bool { return skip.Failed }); at >= 0 {
		return nil, fmt.Errorf("%s: %s", in.Skipped[at].Name, in.Skipped[at].Reason)
	}
	return in.Documents, nil
}

var errNoResult = errors.New("it holds no result")

// readResults returns what each summary or digest in msum's own JSON told.
func readResults(name string, file io.Reader) (told []stages.Document, err error) {
	// A shell may have saved it with a byte order mark, or as UTF-16.
	decoder := json.NewDecoder(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	found := false
	for decoder.More() {
		var stored struct {
			Result
			Stories    []struct{ Memory Memory } `json:"stories"`
			Remembered []Memory                  `json:"remembered"`
		}
		switch err := decoder.Decode(&stored); {
		case err != nil && found:
			return nil, fmt.Errorf("%s: it is cut short or damaged (%w); give the file as msum wrote it", name, err)
		case err != nil || stored.Signature == "" && !found:
			return nil, errNoResult
		case stored.Stories == nil:
			told = append(told, stored.AsKnown())
		case stored.Version > DigestVersion:
			return nil, fmt.Errorf("%s: it is a digest of version %d, and this msum reads up to %d; upgrade msum", name, stored.Version, DigestVersion)
		}
		for _, story := range stored.Stories {
			told = append(told, story.Memory.Document())
		}
		for _, memory := range stored.Remembered {
			told = append(told, memory.Document())
		}
		found = true
	}
	if !found {
		return nil, errNoResult
	}
	return told, nil
}
