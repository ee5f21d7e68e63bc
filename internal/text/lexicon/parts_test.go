package lexicon_test

import (
	"fmt"
	"reflect"
	"runtime"
	"testing"

	"msum.example/msum/internal/text/lang"
	"msum.example/msum/internal/text/lexicon"
	"msum.example/msum/stages"
)

// reports returns documents that share some words, each with a quotation over two sentences.
func reports(count int) []stages.Document {
	documents := make([]stages.Document, count)
	for d := range documents {
		text := fmt.Sprintf("Dam%d will fail. \"Crews are willing. They wait at gate%d,\" she said.", d%977, d/3)
		documents[d] = stages.Document{Language: "en", Text: text}
	}
	return documents
}

func analysisOf(t *testing.T, documents []stages.Document) stages.Layers {
	var sentences []stages.Sentence
	for d := range documents {
		sentences = lang.Split(sentences, &documents[d], d)
	}
	layers, err := lexicon.Analyze(t.Context(), &stages.Set{Layers: stages.Layers{Documents: documents}}, sentences, true)
	if err != nil {
		t.Fatal(err)
	}
	layers.Sentences = sentences
	for _, sentence := range sentences {
		layers.Eligible = append(layers.Eligible, sentence.Start > 0)
	}
	return layers
}

func TestALargeSetHasTheSameAnalysisOnAnyNumberOfCores(t *testing.T) {
	documents := reports(20_002) // A third of the sentences ends inside a quotation.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := analysisOf(t, documents)
	runtime.GOMAXPROCS(3)
	if !reflect.DeepEqual(analysisOf(t, documents), alone) {
		t.Error("three cores give other words or terms than one")
	}
}

func TestAnExcerptIsTheAnalysisOfItsDocumentsAlone(t *testing.T) {
	documents := reports(9)
	documents[4].Text = ""
	whole := analysisOf(t, documents)
	whole.Documents = documents
	got := lexicon.Excerpt(&whole, whole.FirstSentences(), []int{7, 4, 2})
	if want := analysisOf(t, []stages.Document{documents[7], documents[4], documents[2]}); !reflect.DeepEqual(got, want) {
		t.Errorf("the excerpt has %+v and %+v, want %+v and %+v", got.Words, got.Terms, want.Words, want.Terms)
	}
}
