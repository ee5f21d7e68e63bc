// Package word2vec reads word vectors in word2vec's text format: a line with
// the numbers of words and of dimensions, which may be absent, and then a word
// and its numbers on each line.
package word2vec

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxLine is far above the 100 KB of a vector with 8,192 dimensions.
const maxLine = 1 << 20

// A Table holds the vectors of one file. It never changes.
type Table struct {
	Dimensions int
	vectors    map[string][]float32
}

// Vector returns the vector of a word as it is written, or else in lower
// case, or nil.
func (t *Table) Vector(word string) []float32 {
	if vector, ok := t.vectors[word]; ok {
		return vector
	}
	return t.vectors[strings.ToLower(word)]
}

var loaded struct {
	sync.Mutex
	tables map[string]*Table
}

// Load returns the table in a file, which it reads once in a process.
func Load(ctx context.Context, path string) (*Table, error) {
	loaded.Lock()
	defer loaded.Unlock()
	if table, ok := loaded.tables[path]; ok {
		return table, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("word vectors: %w; name a file in word2vec's text format", err)
	}
	defer file.Close()
	table, err := read(ctx, file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w; word vectors must be whole, unpacked and in word2vec's text format: a word and its numbers on each line", path, err)
	}
	if loaded.tables == nil {
		loaded.tables = map[string]*Table{}
	}
	loaded.tables[path] = table
	return table, nil
}

func read(ctx context.Context, r io.Reader) (*Table, error) {
	lines := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, maxLine)
	table, promised, count := &Table{vectors: map[string][]float32{}}, 0, 0
	for number := 1; lines.Scan(); number++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		// Other white space, such as a no-break space, occurs within words.
		fields := strings.FieldsFunc(lines.Text(), func(r rune) bool { return r == ' ' || r == '\t' })
		if len(fields) == 0 {
			continue
		}
		if table.Dimensions == 0 {
			if words, dimensions, ok := header(fields); ok {
				promised, table.Dimensions = words, dimensions
				continue
			}
			table.Dimensions = max(1, len(fields)-1)
		}
		if err := table.add(fields); err != nil {
			return nil, fmt.Errorf("line %d %w", number, err)
		}
		count++
	}
	switch {
	case lines.Err() != nil:
		return nil, lines.Err()
	case count == 0:
		return nil, errors.New("it has no vectors")
	case count < promised:
		return nil, fmt.Errorf("it has %d of the %d words that its first line promises", count, promised)
	}
	return table, nil
}

func header(fields []string) (words, dimensions int, ok bool) {
	if len(fields) != 2 {
		return 0, 0, false
	}
	words, errWords := strconv.Atoi(fields[0])
	dimensions, errDimensions := strconv.Atoi(fields[1])
	return words, dimensions, errWords == nil && errDimensions == nil && dimensions > 0
}

// add keeps the first vector of a word, since files list the commonest first.
func (t *Table) add(fields []string) error {
	word, numbers := fields[0], fields[1:]
	if len(numbers) != t.Dimensions {
		return fmt.Errorf("has %d values after its word, not %d", len(numbers), t.Dimensions)
	}
	vector := make([]float32, len(numbers))
	for i, number := range numbers {
		x, err := strconv.ParseFloat(number, 32)
		if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
			return fmt.Errorf("has %.20q where a number belongs", number)
		}
		vector[i] = float32(x)
	}
	if _, ok := t.vectors[word]; !ok {
		t.vectors[strings.Clone(word)] = vector
	}
	return nil
}
