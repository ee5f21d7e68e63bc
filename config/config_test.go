package config_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"msum.example/msum/config"
	"msum.example/msum/stages"
)

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func load(t *testing.T, text string, overrides ...string) *config.Config {
	t.Helper()
	c, err := config.Load(write(t, "mine.yaml", text), overrides...)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func step(c *config.Config, pipeline, id string) config.Step {
	for _, s := range c.StepsOf(pipeline) {
		if s.ID == id {
			return s
		}
	}
	return config.Step{}
}

func TestFaultsNameCauseAndRemedy(t *testing.T) {
	for text, want := range map[string]string{
		"wrods: 5":                    `unknown key "wrods"; did you mean "words"?`,
		"words: true":                 "words cannot be true; write a whole number",
		"query: &a [*a]":              "correct the YAML",
		"words: 0":                    "the limit is 0",
		"words: 5\nbytes: 9":          "words and bytes are both set",
		"words: [":                    "correct the YAML",
		"isolation: proces":           `did you mean "process"?`,
		"extends: mine.yaml":          "it extends itself",
		"extends: nothing.yaml":       "no such file or preset",
		"documents: [{origin: mt}]":   "documents[1].match is missing",
		"plugins: {a: {comand: [x]}}": `unknown key "plugins.a.comand"; did you mean "command"?`,
		"lang: klingon!":              "write an ISO 639 code",
		"steps: {segmnet: {use: x}}":  `no step has the id "segmnet"; did you mean "segment"?`,
		"pipelines: {a: {after: b, steps: [x]}, b: {after: a, steps: [x]}}": "comes after itself",
		"pipelines: {a: {steps: [x]}, b: {steps: [x]}}":                     "nothing chooses among the pipelines a, b",
		"pipelines: {a: {steps: [{with: {k: 1}}]}}":                         "steps[1] names no stage",
		"routes: [{pipeline: nope}]":                                        `routes[1]: there is no pipeline "nope"`,
		"routes: [{english_share_above: 50, pipeline: x}]":                  "write a share from 0 to 1",
	} {
		_, err := config.Load(write(t, "mine.yaml", text))
		if _, typed := errors.AsType[*config.Error](err); !typed || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q: got %v, want one line with %q", text, err, want)
		}
	}
}

func TestEveryPresetLoadsAndSurvivesPrinting(t *testing.T) {
	for _, name := range config.Presets() {
		c, err := config.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		if again, err := c.With(); err != nil || !reflect.DeepEqual(c, again) {
			t.Errorf("%s: got %+v, %v; want %+v", name, again, err, c)
		}
	}
}

func TestAFileMayExtendThePresetOfItsName(t *testing.T) {
	c, err := config.Load(write(t, "mse2005.yaml", "extends: mse2005.yaml\nchars: 300"))
	if err != nil || c.Limit() != (stages.Limit{Unit: stages.UnitChars, Size: 300}) || len(c.Routes) != 2 {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestASwappedStepKeepsItsIDAndLosesItsOptions(t *testing.T) {
	c := load(t, "extends: mse2005.yaml\nsteps: {rank: {with: {by: ImRk2}}}", "steps.rank.use=Mine", "steps.rank.with.depth=3")
	c, err := c.With("steps.rank.with.name=a: b: c")
	if err != nil {
		t.Fatal(err)
	}
	want := config.Step{ID: "rank", Use: "mine", With: map[string]any{"depth": 3, "name": "a: b: c"}}
	if got := step(c, "config2", "rank"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestNamesKeepTheirDotsAndValuesTheirCase(t *testing.T) {
	c := load(t, "pipelines: {Run1.5: {steps: [a]}}\npipeline: RUN1.5\ngrid: {steps.a.with.by: [ImRk1, 2]}", "query=007: No", "lang=no")
	if c.Pipeline != "run1.5" || c.Query != "007: No" || c.Lang != "no" || !reflect.DeepEqual(c.Grid["steps.a.with.by"], []any{"ImRk1", 2}) {
		t.Errorf("got %+v", c)
	}
}

func TestOwnRulesComeBeforeThePresets(t *testing.T) {
	c := load(t, "documents: [{match: old/*, encoding: latin1}]")
	if len(c.Documents) != 4 || c.Documents[0].Encoding != "latin1" {
		t.Errorf("got %+v", c.Documents)
	}
}

func TestVariables(t *testing.T) {
	environ := []string{"MSUM_DATA=/x", "MSUM_API_KEY=k", "MSUM_OUTPUT_LANG=FR", "MSUM_LIMITS_FILE_BYTES=9", "MSUM_STEPS_RANK_WITH_BY=ImRk3"}
	c, err := config.LoadLayers("mse2005", environ, nil, nil)
	if err != nil || c.OutputLang != "fr" || c.Limits.FileBytes != 9 || step(c, "config1", "rank").With["by"] != "ImRk3" {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestATranslationCountsInItsOriginalsPlace(t *testing.T) {
	got := config.ProfileOf([]stages.Document{
		{Language: "fr", Origin: stages.Foreign},
		{Language: "en", Origin: stages.English},
		{Language: "en", Origin: stages.MT, Translates: new(0)},
	})
	if want := (config.Profile{Documents: 2, English: 1, Language: "en"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func ExampleConfig_Route() {
	c, _ := config.Load("mse2005.yaml")
	for _, english := range []int{5, 6} {
		pipeline, why, _ := c.Route(config.Profile{Documents: 10, English: english})
		fmt.Println(pipeline+":", why)
	}
	// Output:
	// config1: 5 of 10 documents are English, not above 50%
	// config2: 6 of 10 documents are English, above 50%
}

func TestValuesAreReadAsWritten(t *testing.T) {
	spec := stages.Spec{Options: []stages.Option{{Name: "model", Default: ""}, {Name: "share", Default: 0.0}}}
	for text, number := range map[string]float64{"4.10": 4.1, "010": 10, "-007": -7, "08": 8, "1e3": 1000, "0x1F": 31, "1_000": 1000, "2.5": 2.5, "20240101.1": 20240101.1} {
		inFile := fmt.Sprintf("query: %s\npipelines: {p: {steps: [{use: a, with: {model: %[1]s, share: %[1]s}}]}}", text)
		const bare = "pipelines: {p: {steps: [a]}}"
		byVariables, _ := config.LoadLayers(write(t, "c.yaml", bare), []string{"MSUM_QUERY=" + text, "MSUM_STEPS_A_WITH_MODEL=" + text, "MSUM_STEPS_A_WITH_SHARE=" + text}, nil, nil)
		printed, _ := load(t, inFile).With()
		for way, c := range map[string]*config.Config{
			"file": load(t, inFile), "variables": byVariables, "printed": printed,
			"--set": load(t, bare, "query="+text, "steps.a.with.model="+text, "steps.a.with.share="+text),
		} {
			got, err := spec.Resolve(step(c, "p", "a").With)
			if err != nil || c.Query != text || got.String("model") != text || got.Float("share") != number {
				t.Errorf("%s by %s: query %q, options %v, %v", text, way, c.Query, got, err)
			}
		}
	}
	c := load(t, "words: 010\nquery: 2024-03-05\npipelines: {1.10: {steps: [a]}}", "steps.a.with.model=mine #2")
	if c.Words != 10 || c.Query != "2024-03-05" || step(c, "1.10", "a").With["model"] != "mine #2" {
		t.Errorf("got %+v", c)
	}
}

func TestAliasesAndMergedKeys(t *testing.T) {
	c := load(t, "pipelines: {p: {steps: [{use: a, with: &w {k: 1}}, {use: b, with: {<<: *w, l: 2}}]}}")
	if got := step(c, "p", "b").With; !reflect.DeepEqual(got, map[string]any{"k": 1, "l": 2}) {
		t.Errorf("got %v", got)
	}
}
