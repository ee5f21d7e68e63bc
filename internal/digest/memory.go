package digest

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"msum.example/msum/internal/base/sparse"
	"msum.example/msum/stages"
)

const (
	// mostKeywords describe a remembered story. More add bytes and little else.
	mostKeywords = 40
	// A story keeps its latest mostTold summary sentences, and besides the
	// sentences of today's articles, mostRead earlier ones.
	mostTold, mostRead = 200, 20_000
	// A story that is absent is forgotten after more than quietDigests digests,
	// once it is also more than quietDays older than the latest article.
	quietDigests, quietDays = 7, 14
)

// A Memory is what a later digest needs to recognise a story and what was read of it.
type Memory struct {
	// Language is that of Told.
	Language string `json:"language,omitempty"`
	// Last is the day of the latest article.
	Last string `json:"last,omitempty"`
	// Quiet counts the digests since the story was last shown.
	Quiet int `json:"quiet,omitempty"`
	// Keywords lists LANGUAGE:WORD:WEIGHT, with spaces between.
	Keywords string `json:"keywords"`
	// Told holds the sentences of the story's summaries, one a line, the earliest first.
	Told string `json:"told"`
	// Read holds a fingerprint of each sentence of its articles, in base64.
	Read string `json:"read"`
}

// The fields of a known document that stands for a memory.
const keywordsField, readField, quietField = "msum.keywords", "msum.read", "msum.quiet"

// Document returns the memory as a known document, whose text is what was told.
func (m Memory) Document() stages.Document {
	return stages.Document{
		Name: "digest", Language: m.Language, Date: m.Last, Text: m.Told, Presplit: true,
		Fields: map[string]string{keywordsField: m.Keywords, readField: m.Read, quietField: strconv.Itoa(m.Quiet)},
	}
}

func isMemory(known *stages.Document) bool {
	_, ok := known.Fields[readField]
	return ok
}

// Carry returns the memories among known documents, less those at the
// positions that were recalled and those that are forgotten by today.
func Carry(known []stages.Document, recalled []int, today string) (kept []Memory) {
	recalled = slices.Sorted(slices.Values(recalled))
	cutoff := "9999"
	if day, err := time.Parse(time.DateOnly, today); err == nil {
		cutoff = day.AddDate(0, 0, -quietDays).Format(time.DateOnly)
	}
	seen := map[string]bool{}
	for k := range known {
		d := &known[k]
		if _, shown := slices.BinarySearch(recalled, k); shown || !isMemory(d) || seen[d.Fields[readField]] {
			continue
		}
		seen[d.Fields[readField]] = true
		if quiet, _ := strconv.Atoi(d.Fields[quietField]); quiet < quietDigests || d.Date >= cutoff {
			kept = append(kept, Memory{d.Language, d.Date, quiet + 1, d.Fields[keywordsField], d.Text, d.Fields[readField]})
		}
	}
	return kept
}

// Remember returns the memory of a story, given the summary that was told of
// it. If its news did not reach the reader, today's articles stay unread.
func (h *Heap) Remember(g *Group, summary stages.Document, reached bool) Memory {
	m := Memory{Language: summary.Language, Last: g.To, Keywords: h.keywords(g)}
	var told []string
	var read []fingerprint
	for _, d := range g.Articles {
		if reached {
			read = append(read, h.fingerprints(d)...)
		}
	}
	read = distinct(read)
	room := len(read) + mostRead
	for _, k := range g.Known {
		known := &h.set.Request.Known[k]
		earlier, _ := fingerprintsOf(known) // NewHeap has checked them.
		read, m.Last = append(read, earlier...), max(m.Last, known.DayText())
		if isMemory(known) {
			told, m.Language = append(told, lines(known.Text)...), cmp.Or(m.Language, known.Language)
		}
	}
	told, read = distinct(append(told, lines(summary.Text)...)), distinct(read)
	m.Told, m.Read = strings.Join(told[max(0, len(told)-mostTold):], "\n"), encodeFingerprints(read[:min(len(read), room)])
	return m
}

func lines(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
}

// distinct keeps the first of equal items.
func distinct[T comparable](items []T) []T {
	seen := make(map[T]bool, len(items))
	return slices.DeleteFunc(items, func(item T) bool {
		repeated := seen[item]
		seen[item] = true
		return repeated
	})
}

// keywords spells the heaviest terms of a story as its articles do. Words
// outlast a change of stemmer, as stems would not.
func (h *Heap) keywords(g *Group) string {
	wanted, words := g.centre.Top(mostKeywords), h.set.Words
	at := make(map[int32]int, len(wanted))
	for i, entry := range slices.SortedFunc(slices.Values(wanted), sparse.ByWeight) {
		at[entry.Term] = i
	}
	spelled := make([]string, len(wanted))
	for _, d := range g.Articles {
		document := &h.set.Documents[d]
		for w := words.First[h.articles.First[d]]; w < words.First[h.articles.First[d+1]] && len(at) > 0; w++ {
			term := h.set.Terms.IDs[w]
			if i, ok := at[term]; ok {
				weight := wanted.Dot(sparse.Vector{{Term: term, Weight: 100}})
				spelled[i] = fmt.Sprintf("%s:%s:%d", document.Language, document.Text[words.Start[w]:words.End[w]], int(weight)+1)
				delete(at, term)
			}
		}
	}
	return strings.Join(slices.DeleteFunc(spelled, func(keyword string) bool { return keyword == "" }), " ")
}
