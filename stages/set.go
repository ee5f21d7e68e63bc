// Package stages is the contract between msum and its stages, and the runner
// that holds them to it.
//
// A [Set] is a request, the documents, and typed layers. A [Stage] declares
// the layers that it needs, can use and gives, and changes nothing that it was
// given. Things are identified by position, and text by byte offsets into a
// document, so provenance is never reconstructed.
package stages

// A Set is everything known about the documents being summarized. A stage
// sees only the layers that it declared, and the rest are nil.
type Set struct {
	Request Request `json:"request"`
	Layers
}

// A Request says what summary is wanted.
type Request struct {
	Limit Limit `json:"limit"`
	// Query is the topic to focus on. See [LayerQuery].
	Query string `json:"query,omitempty"`
	// Known holds what the reader has already read. See [LayerKnown].
	Known []Document `json:"known,omitempty"`
	// Language is the language wanted for the summary, if one was named.
	Language string `json:"language,omitempty"`
	// Explain asks for [LayerReasons], which stages may otherwise leave empty.
	Explain bool `json:"explain,omitempty"`
}

// Layers holds what stages compute. The JSON name of each field is its [Layer].
type Layers struct {
	Documents []Document `json:"documents,omitzero"`
	// Sentences are in the order of their documents, then of the text.
	Sentences []Sentence `json:"sentences,omitzero"`
	// Eligible marks the sentences that may enter the summary. Filters change
	// this mask, never the positions.
	Eligible []bool `json:"eligible,omitzero"`
	Words    *Words `json:"words,omitzero"`
	Terms    *Terms `json:"terms,omitzero"`
	Tags     *Tags  `json:"tags,omitzero"`
	// Names are the mentions of people, places and bodies, in sentence order.
	Names []Name `json:"names,omitzero"`
	// Forms lists the shortened forms of each sentence. The first is the one
	// to use where only one is wanted. A sentence with no cut has none.
	Forms [][]Form `json:"forms,omitzero"`
	// Dates are the time expressions, in sentence order.
	Dates []Date `json:"dates,omitzero"`
	// Vectors gives the meaning of each sentence, the same in any language.
	Vectors *Vectors `json:"vectors,omitzero"`
	// Sources gives for each document the one that stands for all syndicated
	// copies of it, which is itself if it has none.
	Sources []int   `json:"sources,omitzero"`
	Groups  []Group `json:"groups,omitzero"`
	// Graph joins similar sentences.
	Graph *Graph `json:"graph,omitzero"`
	// Matches joins sentences in different languages that report the same.
	Matches  *Graph    `json:"matches,omitzero"`
	Concepts *Concepts `json:"concepts,omitzero"`
	// Keywords are the terms that the summary must have if they fit, since the query names them.
	Keywords []int32   `json:"keywords,omitzero"`
	Grades   *Grades   `json:"grades,omitzero"`
	Clusters []Cluster `json:"clusters,omitzero"`
	// Ranks holds a score for each sentence, and higher is better. A cluster
	// ranks as its best sentence does, so any ranker fits any pipeline.
	Ranks []float64 `json:"ranks,omitzero"`
	// Order lists positions of clusters, in the order to draw on them.
	Order []int `json:"order,omitzero"`
	// Picks are the sentences offered for the summary, the most wanted first.
	// Together they may pass the limit.
	Picks []Line `json:"picks,omitzero"`
	// Summary holds the lines to print, in order and within the limit.
	Summary []Line `json:"summary,omitzero"`
	// Reasons says for each sentence why it was chosen or passed over.
	Reasons []string `json:"reasons,omitzero"`

	// Notes are remarks for the user. They are no layer: any stage may return
	// some, and none is given them.
	Notes []string `json:"notes,omitzero"`
}

// A Span is the bytes from Start up to End of a document's text.
type Span struct {
	Document int `json:"document"`
	Start    int `json:"start"`
	End      int `json:"end"`
}

// A Sentence is a span of one line of a document.
type Sentence struct {
	Span
	// Paragraph is the number of the line in its document, from 0.
	Paragraph int  `json:"paragraph"`
	Heading   bool `json:"heading,omitempty"`
}

// Words locates every word of every sentence; punctuation is what lies
// between them. Sentence s has the words from First[s] up to First[s+1].
type Words struct {
	First []int32 `json:"first"`
	Start []int32 `json:"start"`
	End   []int32 `json:"end"`
	// Classes holds what the built-in stages know of each word, such as that it
	// is a pronoun or is quoted. Other stages leave it nil. It follows from the
	// text, so JSON leaves it out, and it is worked out where it is missing.
	Classes []uint64 `json:"-"`
}

// Terms gives each word, numbered as in [Words], its term: the position of
// its normalized stem in Stems.
type Terms struct {
	First []int32 `json:"first"`
	IDs   []int32 `json:"ids"`

	// Stems, Stop and Rarity have an entry for each term. A stop word never
	// shares a term with another word of the same stem.
	Stems []string `json:"stems"`
	Stop  []bool   `json:"stop"`
	// Rarity is the inverse frequency in news at large, from 0 for a term
	// that is everywhere to 1 for one that is not in the background.
	Rarity []float32 `json:"rarity"`
}

// Of returns the terms of a sentence, in the order of its words.
func (t *Terms) Of(sentence int) []int32 {
	return t.IDs[t.First[sentence]:t.First[sentence+1]]
}

// Tags gives each word, numbered as in [Words], its Penn Treebank part of
// speech as a position in Names. The empty name marks an untagged word.
type Tags struct {
	Names []string `json:"names"`
	IDs   []int32  `json:"ids"`
}

// A Name is a mention of a named entity. Offsets are into the document.
type Name struct {
	Sentence int    `json:"sentence"`
	Start    int    `json:"start"`
	End      int    `json:"end"`
	Kind     string `json:"kind"`
}

// A Form is a shortened sentence: the parts of it that are kept, in order.
type Form []Span

// A Date is a time expression and the days that it covers, both included, as
// 2006-01-02. Offsets are into the document.
type Date struct {
	Sentence int    `json:"sentence"`
	Start    int    `json:"start"`
	End      int    `json:"end"`
	From     string `json:"from"`
	To       string `json:"to"`
}

// Vectors holds Dimensions numbers for each sentence in turn. A vector has
// length 1, or is all zeros, so that a dot product is a cosine.
type Vectors struct {
	Dimensions int       `json:"dimensions"`
	Values     []float32 `json:"values"`
}

// Of returns the vector of a sentence.
func (v *Vectors) Of(sentence int) []float32 {
	return v.Values[sentence*v.Dimensions:][:v.Dimensions:v.Dimensions]
}

// A Group is a time cluster or a story. Time clusters are listed earliest first.
type Group struct {
	Documents []int `json:"documents"`
	// Sentences, if not empty, narrows the group to these sentences.
	Sentences []int `json:"sentences,omitempty"`
	// From and To are the group's timeframe, as 2006-01-02, if it has one.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
	// Thread, unless it is 0, is the same for all events of one running story.
	Thread int `json:"thread,omitempty"`
}

// A Graph is a sparse list of undirected edges: edge e joins the sentences
// A[e] and B[e], with A[e] < B[e] and a Weight[e] from 0 to 1.
type Graph struct {
	A      []int32   `json:"a"`
	B      []int32   `json:"b"`
	Weight []float32 `json:"weight"`
}

// Concepts holds what a summary gains by using a word or a pair of words.
type Concepts struct {
	// Terms has a weight for each term.
	Terms []float32 `json:"terms"`
	// Bigram b is the term Left[b] followed by Right[b], and weighs Weight[b].
	Left   []int32   `json:"left"`
	Right  []int32   `json:"right"`
	Weight []float32 `json:"weight"`
}

// Grades holds an editor's view of some sentences.
type Grades struct {
	Lines []Grade `json:"lines"`
	// Repeats gives the chance that two of them tell the same fact.
	Repeats Graph `json:"repeats"`
}

// A Grade gives the chances that an editor would print a sentence.
type Grade struct {
	Sentence int `json:"sentence"`
	// Lead is for the first line, Worth for any later one, and Following for
	// the line right after the sentence that comes before it in its report.
	Lead      float32 `json:"lead"`
	Worth     float32 `json:"worth"`
	Following float32 `json:"following"`
}

// A Cluster is a group of sentences that say much the same.
type Cluster struct {
	Sentences []int `json:"sentences"`
	// Scores holds the similarity of each pair of members: that of members
	// i and j, with j < i, is at i*(i-1)/2 + j.
	Scores []float32 `json:"scores,omitempty"`
	// Threshold, if above 0, is the similarity that a sentence needed to join.
	Threshold float32 `json:"threshold,omitempty"`
}

// A Partition says which side of a set reports something.
type Partition string

// The three partitions of Siddharthan and Evans (2005), section 2.4.
const (
	OnlyEnglish Partition = "english"
	OnlyOther   Partition = "mt"
	Both        Partition = "both"
)

// A Line is a sentence as it is, or could be, printed in the summary.
type Line struct {
	Sentence int `json:"sentence"`
	// Spans spell the line. None means the whole sentence.
	Spans []Span `json:"spans,omitempty"`
	// Agree lists other sentences that report the same.
	Agree []int `json:"agree,omitempty"`
	// Differ lists sentences that give another figure for the same fact.
	Differ    []Figure  `json:"differ,omitempty"`
	Partition Partition `json:"partition,omitempty"`
	// Date is the day of the event that the line tells, as 2006-01-02.
	Date string `json:"date,omitempty"`
	// Truncated marks a line that was broken off at the limit.
	Truncated bool `json:"truncated,omitempty"`
}

// A Figure is a number in a sentence. Offsets are into the document.
type Figure struct {
	Sentence int `json:"sentence"`
	Start    int `json:"start"`
	End      int `json:"end"`
	// Disputes is the figure of the line that this one differs from, if that is known.
	Disputes Span `json:"disputes,omitzero"`
}
