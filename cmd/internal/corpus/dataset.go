package corpus

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"msum.example/msum/internal/read"
	"msum.example/msum/internal/read/format"
)

// keptBytes is the size up to which a data set stays in memory. A larger one is read twice.
const keptBytes = 32 << 20

var errShrunk = errors.New("the file changed while it was read; run the command again")

// LineLimit returns the most bytes that a row may have.
func LineLimit(reading read.Options) int {
	return int(cmp.Or(reading.Limits.FileBytes, read.DefaultLimits().FileBytes))
}

// listRows names each row. They are all kept where the file cannot be read
// again, or one row needs another.
func (c *Corpus) listRows(reading read.Options, updates bool) error {
	for _, extension := range []string{".gz", ".jsonl", ".ndjson", ".json"} {
		c.Name = cmp.Or(strings.TrimSuffix(c.Name, extension), c.Name)
	}
	file, err := OpenDataSet(c.Path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := os.Stat(c.Path)
	mustKeep, limit := updates || err != nil || !info.Mode().IsRegular(), LineLimit(reading)
	taken, size := map[string]bool{}, 0
	for line := range Lines(file, limit) {
		set := Set{Position: len(c.sets), ID: line.id(reading.Columns)}
		set.Name = nameOf(set, taken)
		if size += len(line.Data); size <= keptBytes || mustKeep {
			set.Row = line
		}
		switch {
		case set.Position == 0 && line.Err == nil && !line.isObject():
			return fmt.Errorf(`%s is not a data set in JSON Lines; write a set a line, as {"articles": [...], "summary": "..."}, or give a folder of sets`, c.Path)
		case mustKeep && size > limit:
			return fmt.Errorf("%s: it has more than %d bytes, and would have to stay in memory; give a part of it, or raise limits.file_bytes", c.Path, limit)
		}
		c.sets = append(c.sets, set)
	}
	if len(c.sets) == 0 {
		return fmt.Errorf("%s is empty; a data set has a set a line", c.Path)
	}
	if size > keptBytes && !mustKeep {
		c.rows = func(yield func(Line) bool) {
			if file, err := OpenDataSet(c.Path); err == nil { // Otherwise each set reports errShrunk.
				defer file.Close()
				Lines(file, limit)(yield)
			}
		}
	}
	return nil
}

// nameOf returns a row's id if that can name a file and is not taken, or else its number.
func nameOf(set Set, taken map[string]bool) string {
	const longest = 200
	unsafe := func(r rune) bool { return !unicode.IsGraphic(r) || strings.ContainsRune(`/\:*?"<>|`, r) }
	name := set.ID
	if name == "" || name[0] == '.' || len(name) > longest || strings.ContainsFunc(name, unsafe) || taken[strings.ToLower(name)] {
		for name = fmt.Sprint("row-", set.Position+1); taken[name]; {
			name += "+"
		}
	}
	taken[strings.ToLower(name)] = true
	return name
}

// OpenDataSet opens a file of JSON Lines, which may be gzipped.
func OpenDataSet(path string) (io.ReadCloser, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	buffered := bufio.NewReaderSize(file, bufferBytes)
	var content io.Reader = buffered
	switch head, _ := buffered.Peek(format.HeadBytes); {
	case bytes.HasPrefix(head, []byte("\x1f\x8b")):
		content, err = gzip.NewReader(buffered)
	case bytes.HasPrefix(head, []byte("PAR1")):
		err = fmt.Errorf(`it is a Parquet file; convert it to JSON Lines with pandas: `+
			`pd.read_parquet(%q).to_json("data.jsonl", orient="records", lines=True, date_format="iso")`, path)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), file.Close())
	}
	return struct {
		io.Reader
		io.Closer
	}{content, file}, nil
}
