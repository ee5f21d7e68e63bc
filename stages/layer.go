package stages

import "slices"

// A Layer names a part of a [Set].
type Layer string

// The layers. The first four are the input, and exist before any step has run.
const (
	LayerDocuments Layer = "documents"
	// LayerText is the Text of each document. A stage that gives documents needs it.
	LayerText Layer = "text"
	// LayerQuery and LayerKnown are those fields of the [Request].
	LayerQuery Layer = "query"
	LayerKnown Layer = "known"

	LayerSentences Layer = "sentences"
	LayerEligible  Layer = "eligible"
	LayerWords     Layer = "words"
	LayerTerms     Layer = "terms"
	LayerTags      Layer = "tags"
	LayerNames     Layer = "names"
	LayerForms     Layer = "forms"
	LayerDates     Layer = "dates"
	LayerVectors   Layer = "vectors"
	LayerSources   Layer = "sources"
	LayerGroups    Layer = "groups"
	LayerGraph     Layer = "graph"
	LayerMatches   Layer = "matches"
	LayerConcepts  Layer = "concepts"
	LayerKeywords  Layer = "keywords"
	LayerGrades    Layer = "grades"
	LayerClusters  Layer = "clusters"
	LayerRanks     Layer = "ranks"
	LayerOrder     Layer = "order"
	LayerPicks     Layer = "picks"
	LayerSummary   Layer = "summary"
	LayerReasons   Layer = "reasons"
)

var inputLayers = []Layer{LayerDocuments, LayerText, LayerQuery, LayerKnown}

// A layerKind is what the runner knows of a layer that stages can give.
type layerKind struct {
	name Layer
	// indexes is the layer whose positions this one refers to.
	indexes Layer
	copy    func(to, from *Layers)
	check   func(*Set) error
}

var layerKinds = []layerKind{
	{LayerDocuments, "", func(to, from *Layers) { to.Documents = from.Documents }, checkDocuments},
	{LayerSentences, LayerDocuments, func(to, from *Layers) { to.Sentences = from.Sentences }, checkSentences},
	{LayerEligible, LayerSentences, func(to, from *Layers) { to.Eligible = from.Eligible }, checkEligible},
	{LayerWords, LayerSentences, func(to, from *Layers) { to.Words = from.Words }, checkWords},
	{LayerTerms, LayerWords, func(to, from *Layers) { to.Terms = from.Terms }, checkTerms},
	{LayerTags, LayerWords, func(to, from *Layers) { to.Tags = from.Tags }, checkTags},
	{LayerNames, LayerSentences, func(to, from *Layers) { to.Names = from.Names }, checkNames},
	{LayerForms, LayerSentences, func(to, from *Layers) { to.Forms = from.Forms }, checkForms},
	{LayerDates, LayerSentences, func(to, from *Layers) { to.Dates = from.Dates }, checkDates},
	{LayerVectors, LayerSentences, func(to, from *Layers) { to.Vectors = from.Vectors }, checkVectors},
	{LayerSources, LayerDocuments, func(to, from *Layers) { to.Sources = from.Sources }, checkSources},
	{LayerGroups, LayerDocuments, func(to, from *Layers) { to.Groups = from.Groups }, checkGroups},
	{LayerGraph, LayerSentences, func(to, from *Layers) { to.Graph = from.Graph }, func(s *Set) error { return checkGraph(s, s.Graph) }},
	{LayerMatches, LayerSentences, func(to, from *Layers) { to.Matches = from.Matches }, func(s *Set) error { return checkGraph(s, s.Matches) }},
	{LayerConcepts, LayerTerms, func(to, from *Layers) { to.Concepts = from.Concepts }, checkConcepts},
	{LayerKeywords, LayerTerms, func(to, from *Layers) { to.Keywords = from.Keywords }, checkKeywords},
	{LayerGrades, LayerSentences, func(to, from *Layers) { to.Grades = from.Grades }, checkGrades},
	{LayerClusters, LayerSentences, func(to, from *Layers) { to.Clusters = from.Clusters }, checkClusters},
	{LayerRanks, LayerSentences, func(to, from *Layers) { to.Ranks = from.Ranks }, checkRanks},
	{LayerOrder, LayerClusters, func(to, from *Layers) { to.Order = from.Order }, checkOrder},
	{LayerPicks, LayerSentences, func(to, from *Layers) { to.Picks = from.Picks }, func(s *Set) error { return checkLines(s, s.Picks) }},
	{LayerSummary, LayerSentences, func(to, from *Layers) { to.Summary = from.Summary }, checkSummary},
	{LayerReasons, LayerSentences, func(to, from *Layers) { to.Reasons = from.Reasons }, checkReasons},
}

// Givable lists the layers that a stage can give.
func Givable() []Layer {
	names := make([]Layer, len(layerKinds))
	for i, kind := range layerKinds {
		names[i] = kind.name
	}
	return names
}

// Only returns the named layers, and the notes.
func (l *Layers) Only(layers []Layer) Layers {
	only := Layers{Notes: l.Notes}
	for _, kind := range kindsOf(layers) {
		kind.copy(&only, l)
	}
	return only
}

// kindsOf returns those of the named layers, in the order of layerKinds.
func kindsOf(layers []Layer) (kinds []*layerKind) {
	for i := range layerKinds {
		if slices.Contains(layers, layerKinds[i].name) {
			kinds = append(kinds, &layerKinds[i])
		}
	}
	return kinds
}
