package read

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"msum.example/msum/internal/read/body"
	"msum.example/msum/internal/read/format"
)

// A Member is one set of a corpus.
type Member struct{ Name, Path string }

// Corpus lists the sets of a corpus, sorted by name.
func Corpus(dir string) ([]Member, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, errorAt(dir, fileError(err))
	}
	var members []Member
	for _, e := range entries {
		if isHidden(e.Name()) || !isFolder(dir, e) {
			continue
		}
		if e.Name() == docsFolder {
			return nil, fmt.Errorf("%s is one set, since it has %s/; give the folder above it, which holds the sets", body.Clean(printable(dir)), docsFolder)
		}
		members = append(members, Member{e.Name(), filepath.Join(dir, e.Name())})
	}
	if len(members) == 0 {
		return nil, fmt.Errorf("%s: no sets here; a corpus is a folder with one subfolder a set", body.Clean(printable(dir)))
	}
	return members, nil
}

// References returns the texts in a set's refs folder, whole and in the order
// of their names. Empty files are left out. A set without the folder has none.
func References(setDir string, o Options) ([]string, error) {
	dir := filepath.Join(setDir, refsFolder)
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, errorAt(dir, fileError(err))
	}
	var texts []string
	for _, e := range entries {
		if isHidden(e.Name()) || isFolder(dir, e) {
			continue
		}
		text, err := Text(filepath.Join(dir, e.Name()), o)
		if err != nil {
			return nil, err
		}
		if strings.TrimSpace(text) != "" {
			texts = append(texts, text)
		}
	}
	return texts, nil
}

// Text returns a regular file decoded and otherwise as it is. If the file is
// absent, the error is fs.ErrNotExist.
func Text(path string, o Options) (string, error) {
	text, err := readText(path, o)
	if err != nil {
		return "", errorAt(path, err)
	}
	return text, nil
}

func readText(path string, o Options) (string, error) {
	in, err := openFile(path, withoutWaiting)
	if err != nil {
		return "", err
	}
	defer in.Close()
	limit := o.Limits.orDefaults().DocumentBytes
	if in.size < 0 {
		return "", errors.New("not a regular file; give the path of a text file")
	}
	if in.size > limit {
		return "", format.TooLarge(limit)
	}
	data, err := io.ReadAll(io.LimitReader(in, limit))
	if err != nil {
		return "", fileError(err)
	}
	return textOf(string(data), path, o)
}

func textOf(data, path string, o Options) (string, error) {
	if err := refusal(data); err != nil {
		return "", err
	}
	withFolder := filepath.Base(filepath.Dir(path)) + "/" + filepath.Base(path)
	return decode(data, lookupEncoding(o.statedEncoding(&source{paths: []string{filepath.Base(path), withFolder}})), false)
}

// readQuery joins the queries of the sets that are read as one.
func readQuery(paths []string, o Options) (string, error) {
	var queries []string
	for _, path := range paths {
		text, err := Text(path, o)
		if err != nil {
			return "", err
		}
		queries = append(queries, text)
	}
	return joinQueries(queries), nil
}

func joinQueries(texts []string) string {
	var queries []string
	for _, text := range texts {
		if query := body.Clean(text); !slices.Contains(queries, query) {
			queries = append(queries, query)
		}
	}
	return strings.TrimSpace(strings.Join(queries, " "))
}
