// Package read turns news as people have it into documents: folders, files,
// uploads and addresses, in any format that package format knows. What cannot
// be read is listed with its cause and remedy, and costs only itself.
package read

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"msum.example/msum/internal/read/archive"
	"msum.example/msum/internal/read/body"
	"msum.example/msum/internal/read/format"
	"msum.example/msum/internal/text/dates"
	"msum.example/msum/stages"
)

// A Set is what was read. Documents are sorted by name, and names are unique.
type Set struct {
	Documents []stages.Document
	Query     string
	Skipped   []Skip
}

// A Skip names a file, a record or a field that was not used.
type Skip struct {
	Name   string `json:"name"`
	Reason string `json:"reason"`
	// Failed is false where no news was lost, as with an empty file.
	Failed bool `json:"-"`
}

// A File is an upload.
type File struct {
	Name string
	Data []byte
}

// Paths reads folders, files, http(s) addresses and "-", standard input, as
// one set. It fails only if there is no document, or too many.
func Paths(ctx context.Context, paths []string, o Options) (*Set, error) {
	r, err := newReader(o)
	if err != nil {
		return nil, err
	}
	found, err := r.list(ctx, paths)
	if err != nil {
		return nil, err
	}
	set, err := r.read(ctx, found.sources, found.skipped)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", describe(slices.Concat(paths, o.Feeds)), err)
	}
	set.Query, err = readQuery(found.queries, o)
	if err != nil {
		return nil, err
	}
	return set, nil
}

// Bytes reads uploads as one set, by the same rule as folders if their names
// are paths. It touches no disk and no network.
func Bytes(ctx context.Context, files []File, o Options) (*Set, error) {
	r, err := newReader(o)
	if err != nil {
		return nil, err
	}
	files = slices.SortedFunc(slices.Values(files), func(a, b File) int {
		if a.Name != b.Name {
			return cmp.Compare(a.Name, b.Name)
		}
		return bytes.Compare(a.Data, b.Data)
	})
	names := make([]string, len(files))
	for i, f := range files {
		names[i] = cmp.Or(strings.ReplaceAll(f.Name, `\`, "/"), "upload")
	}
	var sources []source
	var skipped []Skip
	var queries []string
	for i, reason := range judgeUploads(names) {
		switch name, data := names[i], files[i].Data; {
		case reason == nil:
			sources = append(sources, source{name: name, paths: []string{name}, open: func(context.Context) (input, error) {
				return input{ReadCloser: io.NopCloser(bytes.NewReader(data)), size: int64(len(data))}, nil
			}})
		case errors.Is(reason, errQuery):
			query, err := textOf(string(data), name, o)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", body.Clean(name), err)
			}
			queries = append(queries, query)
		case isWorthTelling(reason):
			skipped = append(skipped, skip(name, 0, reason))
		}
	}
	set, err := r.read(ctx, sources, skipped)
	if err == nil {
		set.Query = joinQueries(queries)
	}
	return set, err
}

// A source is a file, wherever it comes from.
type source struct {
	name string
	// paths are what rules are matched against.
	paths []string
	open  func(context.Context) (input, error)
	// address is where it was fetched, without its keys, and saved is when.
	address, saved string
	keys           []string
	// isFeed says that a list of feeds named it.
	isFeed bool
	// depth counts the archives around it.
	depth   int
	message *archive.Message
}

// A reader holds checked options, for one set.
type reader struct {
	Options
	order   dates.Order
	formats *format.Options
	// parts counts the documents found so far.
	parts atomic.Int64
	// large is held while a file larger than a document is in memory.
	large sync.Mutex
}

// A result is what one source gave.
type result struct {
	documents []version
	skipped   []Skip
}

func (r *result) add(other result) {
	r.documents, r.skipped = append(r.documents, other.documents...), append(r.skipped, other.skipped...)
}

// A goroutine is worth starting for so many files or records; a usual set is
// read sooner without any. Addresses wait on the network, so many go at once,
// and a few that never answer hold up no others.
const itemsPerWorker, fetchers = 16, 64

func (r *reader) read(ctx context.Context, sources []source, skipped []Skip) (*Set, error) {
	workers := workersFor(len(sources))
	if slices.ContainsFunc(sources, func(s source) bool { return s.address != "" }) {
		workers = fetchers
	}
	results := make([]result, len(sources))
	each(ctx, len(sources), workers, func(i int) {
		if r.tooMany() {
			return
		}
		j := &job{reader: r, ctx: ctx}
		defer j.release()
		results[i] = j.read(&sources[i])
	})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return r.collect(results, skipped)
}

func (r *reader) tooMany() bool { return r.parts.Load() > int64(r.Limits.Documents) }

// collect puts the documents in order, and makes their names unique.
func (r *reader) collect(results []result, skipped []Skip) (*Set, error) {
	if r.tooMany() {
		return nil, format.TooMany(r.Limits.Documents)
	}
	all := result{make([]version, 0, r.parts.Load()), skipped}
	for _, found := range results {
		all.add(found)
	}
	documents, outdated := latestVersions(all.documents)
	set := &Set{Documents: documents, Skipped: append(all.skipped, outdated...)}
	slices.SortStableFunc(set.Skipped, func(a, b Skip) int { return cmp.Compare(a.Name, b.Name) })
	if len(set.Documents) == 0 {
		return nil, noDocuments(set.Skipped)
	}
	sortByName(set.Documents)
	if renameRepeats(set.Documents) {
		sortByName(set.Documents)
	}
	return set, nil
}

func workersFor(items int) int { return min(runtime.GOMAXPROCS(0), items/itemsPerWorker) }

// each calls do for 0 to n-1 on that many workers, until ctx ends.
func each(ctx context.Context, n, workers int, do func(i int)) {
	var next atomic.Int64
	work := func() {
		for i := int(next.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
			do(i)
		}
	}
	var others sync.WaitGroup
	for range min(workers, n) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
}

// baseName returns the name of a file without its folders and any ".gz".
func (s *source) baseName() string {
	name := s.name
	if s.address != "" {
		name, _, _ = strings.Cut(name, "?")
	}
	return strings.TrimSuffix(path.Base(name), ".gz")
}
