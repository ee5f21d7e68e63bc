// Package translate holds the stage that turns documents in other languages
// into machine-translated ones, through Apertium, LibreTranslate or an
// OpenAI-compatible chat endpoint.
package translate

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"msum.example/msum/stages"
	"msum.example/msum/stages/internal/remote"
)

const name = "translate"

// Stages returns the stages of this package.
func Stages() []stages.Stage {
	return []stages.Stage{stages.New(stages.Spec{
		Name:  name,
		Doc:   "Adds a translation of each document that is not in the output language.",
		Needs: []stages.Layer{stages.LayerText},
		Gives: []stages.Layer{stages.LayerDocuments},
		Options: append([]stages.Option{
			{Name: "by", Doc: "the translator", Default: "apertium", Choices: Translators()},
			{Name: "batch_chars", Doc: "the most characters in one request", Default: 2000, Range: []float64{1, 1e6}, Integer: true},
			{Name: "requests", Doc: "how many documents of a set are sent at once", Default: 4, Range: []float64{1, 64}, Integer: true},
		}, remote.Options("MSUM_TRANSLATE_KEY")...),
	}, run)}
}

// CheckOptions refuses the options of a step that could hold a key.
func CheckOptions(options map[string]any) error { return remote.CheckOptions(name, options) }

// Translators lists the values of the option "by".
func Translators() []string { return []string{"apertium", "libretranslate", "openai"} }

// A translator is a back end.
type translator interface {
	// identify returns the settings that shape translations of a pair. They
	// key the cache, so they hold no secret.
	identify(ctx context.Context, p pair) (string, error)
	// translate returns a translation for each sentence.
	translate(ctx context.Context, p pair, sentences []string) ([]string, error)
	limits() limits
}

// A pair holds two ISO 639 codes.
type pair struct{ from, to string }

// limits bound one call of a translator.
type limits struct {
	chars, sentences int
	// pooled lets documents share a call, where a call is dear and its
	// sentences do not affect each other.
	pooled bool
}

func newTranslator(options stages.Options) (translator, error) {
	switch options.String("by") {
	case "libretranslate":
		server, err := remote.NewServer(name, options)
		return &libreTranslate{server, options.Int("batch_chars")}, err
	case "openai":
		client, err := remote.NewChat(name, options)
		return &chat{client, options.Int("batch_chars")}, err
	}
	return &apertium{timeout: remote.Timeout(options)}, nil
}

func run(ctx context.Context, set *stages.Set, options stages.Options) (stages.Layers, error) {
	backEnd, err := newTranslator(options)
	if err != nil {
		return stages.Layers{}, err
	}
	jobs := jobsOf(set.Documents, cmp.Or(set.Request.Language, "en"))
	w := &work{translator: backEnd, cache: remote.NewCache("translations", options)}
	if err := cmp.Or(w.do(ctx, jobs, options.Int("requests")), context.Cause(ctx)); err != nil {
		return stages.Layers{}, err
	}
	given := stages.Layers{Documents: slices.Clone(set.Documents), Notes: append(failureNotes(set.Documents, jobs), w.cache.Notes()...)}
	for _, j := range jobs {
		switch {
		case j.err == nil:
			given.Documents = append(given.Documents, j.document(set.Documents[j.original]))
		case remote.KindOf(j.err) != remote.OfLanguage:
			given.Documents[j.original].Fault = "not translated: " + j.err.Error()
		}
	}
	return given, nil
}

// namedInNote is how many documents a note names before it counts the rest.
const namedInNote = 3

// failureNotes tells each cause of failure once.
func failureNotes(documents []stages.Document, jobs []*job) []string {
	var causes []string
	names := map[string][]string{}
	for _, j := range jobs {
		if j.err != nil {
			cause := j.err.Error()
			if names[cause] == nil {
				causes = append(causes, cause)
			}
			names[cause] = append(names[cause], documents[j.original].Name)
		}
	}
	for i, cause := range causes {
		list := strings.Join(names[cause][:min(namedInNote, len(names[cause]))], ", ")
		if more := len(names[cause]) - namedInNote; more > 0 {
			list += fmt.Sprintf(" and %d more", more)
		}
		causes[i] = fmt.Sprintf("%s kept untranslated: %s", list, cause)
	}
	return causes
}
