package msum

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"msum.example/msum/internal/digest"
	"msum.example/msum/stages"
)

// DigestVersion is the version of the JSON form of a [Digest].
const DigestVersion = 1

// DigestOptions narrow a digest. So does the query of the input or the config.
type DigestOptions struct {
	// Since, if set, leaves out articles that appeared before it. Undated ones stay.
	Since time.Time
	// Top, if set, is the most stories to show of each watchlist and of the
	// others, and the most to list as foreign.
	Top int
}

// A Digest is a heap of articles, told story by story. Every article is in
// exactly one of Stories, Omitted and Skipped.
type Digest struct {
	Version   int    `json:"version"`
	Signature string `json:"signature"`
	// Articles counts those in Stories and Omitted.
	Articles int `json:"articles"`
	// Query is what the stories were asked to match, and Language is the reader's.
	Query    string `json:"query,omitempty"`
	Language string `json:"language,omitempty"`
	// Watchlists names those of the config, whose stories come first, in this order.
	Watchlists []string `json:"watchlists,omitempty"`
	// Stories are ranked by their independent sources and freshness, except that
	// those of a thread follow its first. Unchanged ones come last.
	Stories []Story `json:"stories"`
	// Foreign lists the main stories that the reader has not had, and with which
	// no article in Language was matched. MoreForeign counts the others.
	Foreign     []Mention  `json:"foreign,omitempty"`
	MoreForeign int        `json:"more_foreign,omitempty"`
	Omitted     []Omission `json:"omitted"`
	Skipped     []Skip     `json:"skipped"`
	Notes       []string   `json:"notes,omitempty"`
	// Remembered holds the known stories that this digest does not show, so
	// that a later one still knows them.
	Remembered []Memory `json:"remembered,omitempty"`
}

// A Status says how a story relates to what the reader knows. It is empty if
// the input names nothing as known.
type Status string

// The statuses.
const (
	StatusNew        Status = "new"
	StatusDeveloping Status = "developing" // a known story is of its thread, and its summary tells only what is new
	StatusUnchanged  Status = "unchanged"  // nothing is new, so it has no summary
)

// A Story is the articles on one event, and their summary.
type Story struct {
	// Headline is that of one of the articles, or else a lead sentence.
	Headline string `json:"headline"`
	// HeadlineDocument is the position in Documents of the headline's source.
	HeadlineDocument int `json:"headline_document"`
	// From and To are the days of the first and the last dated article.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
	Coverage
	// Articles counts the Documents, less the translations that msum made.
	Articles int    `json:"articles"`
	Status   Status `json:"status,omitempty"`
	// Thread is the same for all stories of one running story, such as a storm,
	// its toll and the aid. It lasts from digest to digest through [Input.Known].
	Thread string `json:"thread"`
	// Follows is the known story that this one develops or repeats.
	Follows *Headline `json:"follows,omitempty"`
	// Earlier lists the last few headlines that earlier digests gave the thread, by day.
	Earlier []Headline `json:"earlier,omitempty"`
	// Problem says why a story has no summary, unless it is unchanged. Failed
	// marks a fault of a step, as opposed to articles with nothing that fits.
	Problem string `json:"problem,omitempty"`
	Failed  bool   `json:"failed,omitempty"`

	// Result is never nil, nor is its Set, which keeps only the documents,
	// sentences, summary and reasons. Its Documents are all the articles.
	*Result
	// Memory is what a later digest needs of this story and its past.
	Memory Memory `json:"memory"`
}

// A Headline is that of a known story, with its Day if it had one.
type Headline struct {
	Day  string `json:"day,omitempty"`
	Text string `json:"headline"`
}

// The reasons for an [Omission].
const (
	OmittedSince = "since"
	OmittedMuted = "mute"
	OmittedQuery = "query"
	OmittedTop   = "top"
)

// An Omission is a story that was not asked for, or the articles that are too old or muted.
type Omission struct {
	Reason string `json:"reason"`
	// Only a story has a Headline, its source's position in Documents, and Coverage.
	Headline         string `json:"headline,omitempty"`
	HeadlineDocument int    `json:"headline_document,omitempty"`
	Coverage
	Documents []stages.Document `json:"documents"`
}

// A Memory lets a later digest recognise a story, and what was read of it.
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

// Document returns the memory as a document for [Input.Known].
func (m Memory) Document() stages.Document { return digest.Memory(m).Document() }

func carry(known []stages.Document, recalled []int, lastDay string) []Memory {
	return convert(digest.Carry(known, recalled, lastDay), func(m digest.Memory) Memory { return Memory(m) })
}

// ParseSince reads a value for [DigestOptions.Since]: a date or a time in any
// usual spelling, "today", "yesterday", or a span before now such as 90m, 24h,
// 3d or "2 weeks". A day starts at midnight in the time zone of now.
func ParseSince(value string, now time.Time) (time.Time, error) { return digest.ParseSince(value, now) }

// AsKnown returns what the digest and those before it told, for [Input.Known]
// of a later one. It works as well on a Digest that was decoded from JSON.
func (d *Digest) AsKnown() []stages.Document {
	known := make([]stages.Document, 0, len(d.Stories)+len(d.Remembered))
	for _, story := range d.Stories {
		known = append(known, story.Memory.Document())
	}
	for _, memory := range d.Remembered {
		known = append(known, memory.Document())
	}
	return known
}

// Incomplete reports whether a step failed on a story or on one of its
// articles. The digest stands, but a later run may do better.
func (d *Digest) Incomplete() bool {
	return slices.ContainsFunc(d.Stories, func(story Story) bool { return story.Failed || story.Incomplete() })
}

// Digest groups a heap of articles into stories, and summarizes each on all
// cores. A story that cannot be summarized is no error: see [Story.Problem].
// An [Input.Known] that is empty but not nil marks every story as new.
func (s *Summarizer) Digest(ctx context.Context, in *Input, o DigestOptions) (*Digest, error) {
	if len(in.Documents) == 0 {
		return nil, ErrNoDocuments
	}
	if o.Top < 0 {
		return nil, fmt.Errorf("top is %d; give 1 or more, or 0 for every story", o.Top)
	}
	grouping, err := s.engine.Grouping(ctx)
	if err != nil {
		return nil, err
	}
	d := &Digest{
		Version: DigestVersion, Articles: len(in.Documents),
		Signature: fmt.Sprintf("%s|digest:%s", s.Signature(), grouping.Settings),
		Stories:   []Story{}, Omitted: []Omission{}, Skipped: append([]Skip{}, in.Skipped...),
	}
	recent := *in
	if recent.Documents = d.omitArticles(in.Documents, s.config.Mute, o.Since); len(recent.Documents) == 0 {
		d.Remembered = carry(in.Known, nil, "")
		return d, nil
	}
	set, err := s.Prepare(ctx, &recent)
	if err != nil {
		return nil, err
	}
	t := teller{Summarizer: &Summarizer{s.config, s.engine}, marked: in.Known != nil, by: cmp.Or(in.Perspectives, s.config.Perspectives)}
	if len(in.Known) > 0 {
		t.engine = s.engine.Updating()
	}
	if err := d.checkSides(set.Documents, t.by); err != nil {
		return nil, err
	}
	if set, t.screened, err = group(ctx, grouping.Pipeline, set); err != nil {
		return nil, fmt.Errorf("digest, %w", err)
	}
	d.Query, d.Language, d.Notes = set.Request.Query, set.OutputLanguage(), append(d.Notes, set.Notes...)
	if t.heap, err = digest.NewHeap(ctx, &set); err != nil {
		return nil, err
	}
	if err := d.tell(ctx, t, in.Known, o.Top); err != nil {
		return nil, err
	}
	return d, nil
}

// tell puts each story of a heap among those told or those omitted.
func (d *Digest) tell(ctx context.Context, t teller, known []stages.Document, top int) error {
	heap := t.heap
	for _, name := range heap.Blank() {
		d.Skipped, d.Articles = append(d.Skipped, Skip{Name: name, Reason: "it has only notices, and no news"}), d.Articles-1
	}
	for _, w := range t.config.Watchlists {
		heap.Watch(w.Name, w.Match)
		d.Watchlists = append(d.Watchlists, w.Name)
	}
	wanted, unwanted, notes := heap.Matching(d.Query)
	d.Notes = append(d.Notes, notes...)
	top = cmp.Or(top, len(wanted))
	told, rest, err := t.tellSections(ctx, wanted, d.Watchlists, top)
	if err != nil {
		return err
	}
	var recalled []int
	for _, story := range told {
		d.Stories, recalled = append(d.Stories, story.Story), append(recalled, story.group.Same...)
	}
	for _, g := range rest {
		d.Omitted = append(d.Omitted, omissionOf(OmittedTop, heap, g))
	}
	for _, g := range unwanted {
		d.Omitted = append(d.Omitted, omissionOf(OmittedQuery, heap, g))
	}
	d.Remembered = carry(known, recalled, heap.Today())
	return d.mentionForeign(ctx, heap, wanted, told, top)
}

// omitArticles returns the documents that it does not omit as muted or too old.
func (d *Digest) omitArticles(documents []stages.Document, mute []string, since time.Time) []stages.Document {
	muted, documents := digest.Mute(mute, documents)
	old, recent, notes := digest.SplitAt(since, documents)
	if d.Notes = notes; len(old) > 0 {
		d.Omitted = append(d.Omitted, Omission{Reason: OmittedSince, Documents: withoutText(old)})
	}
	if len(muted) > 0 {
		d.Omitted = append(d.Omitted, Omission{Reason: OmittedMuted, Documents: withoutText(muted)})
	}
	return recent
}

func omissionOf(reason string, heap *digest.Heap, g *digest.Group) Omission {
	headline, article := heap.Headline(g, "")
	documents := withoutText(heap.AppendDocuments(nil, g.Articles...))
	return Omission{reason, headline, positionOf(documents, heap.Name(article)), coverageOf(heap, g), documents}
}

func positionOf(documents []stages.Document, name string) int {
	return slices.IndexFunc(documents, func(d stages.Document) bool { return d.Name == name })
}
