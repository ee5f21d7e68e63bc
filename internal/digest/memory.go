package digest

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"msum.example/msum/internal/base/oneline"
	"msum.example/msum/stages"
)

const (
	// A story keeps its latest mostTold summary sentences, and besides the
	// sentences of today's articles, mostRead earlier ones.
	mostTold, mostRead = 200, 20_000
	// A story that is absent is forgotten after more than quietDigests digests,
	// once it is also more than quietDays from the day of the digest.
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
	// Thread is the story's.
	Thread string `json:"thread,omitempty"`
	// Headlines lists those that the story has had, one a line, each after its day and a space.
	Headlines string `json:"headlines,omitempty"`
	// Told holds the sentences of the story's summaries, one a line, the earliest first.
	Told string `json:"told"`
	// Read holds a fingerprint of each sentence of its articles, in base64.
	Read string `json:"read"`
}

// The fields of a known document that stands for a memory.
const threadField, headlinesField, readField, quietField = "msum.thread", "msum.headlines", "msum.read", "msum.quiet"

// Document returns the memory as a known document, whose text is what was told.
func (m Memory) Document() stages.Document {
	_, headline, _ := strings.Cut(m.Headlines[strings.LastIndexByte(m.Headlines, '\n')+1:], " ")
	return stages.Document{
		Name: "digest", Headline: headline, Language: m.Language, Date: m.Last, Text: m.Told, Presplit: true,
		Fields: map[string]string{threadField: m.Thread, headlinesField: m.Headlines, readField: m.Read, quietField: strconv.Itoa(m.Quiet)},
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
	now, _ := time.Parse(time.DateOnly, today)
	// A heap far from all that is known may be a lone article with a wrong date.
	isNear := func(d *stages.Document) bool {
		day, dated := d.Day()
		return dated && now.Sub(day).Abs() <= quietDays*24*time.Hour
	}
	isPlausible := today == "" || slices.ContainsFunc(known, func(d stages.Document) bool { return isNear(&d) })
	seen := map[string]bool{}
	for k := range known {
		d := &known[k]
		identity := cmp.Or(d.Fields[readField], d.Fields[headlinesField])
		if _, shown := slices.BinarySearch(recalled, k); shown || !isMemory(d) || seen[identity] {
			continue
		}
		seen[identity] = true
		if quiet, _ := strconv.Atoi(d.Fields[quietField]); quiet < quietDigests || isNear(d) || !isPlausible {
			kept = append(kept, Memory{d.Language, d.Date, quiet + 1, d.Fields[threadField], d.Fields[headlinesField], d.Text, d.Fields[readField]})
		}
	}
	return kept
}

// Remember returns the memory of a story, given the headline and the summary
// that were shown. If its news did not reach the reader, today's articles stay unread.
func (h *Heap) Remember(g *Group, headline string, summary stages.Document, reached bool) Memory {
	m := Memory{Language: summary.Language, Last: g.To, Thread: g.Thread}
	var headlines []Headline
	var told []string
	var read []fingerprint
	for _, d := range g.Articles {
		if reached {
			read = append(read, h.fingerprints(d)...)
		}
	}
	read = distinct(read)
	room := len(read) + mostRead
	for _, k := range g.Same {
		known := &h.set.Request.Known[k]
		earlier, _ := fingerprintsOf(known) // NewHeap has checked them.
		read, m.Last = append(read, earlier...), max(m.Last, known.DayText())
		if isMemory(known) {
			told, m.Language = append(told, lines(known.Text)...), cmp.Or(m.Language, known.Language)
			headlines = append(headlines, headlinesOf(known)...)
		}
	}
	for _, shown := range latest(append(headlines, Headline{g.To, oneline.Of(headline)})) {
		m.Headlines += shown.Day + " " + shown.Text + "\n"
	}
	m.Headlines = strings.TrimSuffix(m.Headlines, "\n")
	told, read = distinct(append(told, lines(summary.Text)...)), distinct(read)
	m.Told, m.Read = strings.Join(told[max(0, len(told)-mostTold):], "\n"), encodeFingerprints(read[:min(len(read), room)])
	return m
}

func lines(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
}

// distinct keeps the first of equal items.
func distinct[T comparable](items []T) []T { return distinctBy(items, func(item T) T { return item }) }

func distinctBy[T any, Key comparable](items []T, keyOf func(T) Key) []T {
	seen := make(map[Key]bool, len(items))
	return slices.DeleteFunc(items, func(item T) bool {
		repeated := seen[keyOf(item)]
		seen[keyOf(item)] = true
		return repeated
	})
}
