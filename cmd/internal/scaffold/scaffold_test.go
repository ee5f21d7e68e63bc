package scaffold

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"msum.example/msum"
	"msum.example/msum/config"
	"msum.example/msum/internal/testkit/programs"
	"msum.example/msum/plugins"
	"msum.example/msum/plugins/conformance"
	"msum.example/msum/stages"
)

// starters are the layers whose templates do work of their own.
var starters = []string{"ranks", "eligible", "graph", "clusters", "picks"}

func write(t *testing.T, dir, language, layer string) string {
	t.Helper()
	if err := (Plugin{Dir: dir, Language: language, Layer: stages.Layer(layer)}).Write(); err != nil {
		t.Fatal(err)
	}
	return dir
}

func summarize(t *testing.T, name string, overrides ...string) string {
	t.Helper()
	c, err := config.Load(name, overrides...)
	if err != nil {
		t.Fatal(err)
	}
	s, err := msum.New(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	in, err := msum.Read(t.Context(), c, "../../../testdata/corpus/flood")
	if err != nil {
		t.Fatal(err)
	}
	result, err := s.Summarize(t.Context(), in)
	if err != nil {
		t.Fatal(err)
	}
	return result.Summary
}

func runGo(t *testing.T, dir string, arguments ...string) {
	t.Helper()
	cmd := exec.Command("go", arguments...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOWORK=off", "GOFLAGS=")
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("go %s: %v\n%s", arguments, err, output)
	}
}

func TestPythonForEveryLayer(t *testing.T) {
	programs.Need(t, Plugin{}.Python(), "-c", "import grpc")
	for _, layer := range Layers() {
		t.Run(layer, func(t *testing.T) {
			t.Parallel()
			dir := write(t, filepath.Join(t.TempDir(), "mine"), "python", layer)
			summary := summarize(t, filepath.Join(dir, "config.yaml"))
			if !slices.Contains(starters, layer) {
				if place, _ := placeOf(stages.Layer(layer), "mine"); summary != summarize(t, place.Preset) {
					t.Errorf("passing the layer through Python changed the summary to %q", summary)
				}
				return
			}
			if config := filepath.Join(dir, "config.yaml"); layer == "graph" || layer == "clusters" {
				if summarize(t, config, "steps.prune.with.threshold=1") != summary ||
					summarize(t, config, "steps.prune.with.threshold=1", "steps.prune.with.follow=false") == summary {
					t.Error("prune does not follow the threshold of the clusters")
				}
			}
			command := plugins.Command{Args: []string{Plugin{}.Python(), "stage.py"}, Dir: dir}
			for result := range conformance.Command(t.Context(), command, nil) {
				if result.Err != nil {
					t.Error(result)
				}
			}
		})
	}
}

// The other plugins are packages in the module of the first, so that one command checks them all.
func TestGoForEveryLayer(t *testing.T) {
	t.Parallel()
	dir := write(t, filepath.Join(t.TempDir(), "My Ranker"), "go", "ranks")
	for _, layer := range Layers() {
		if err := os.Remove(filepath.Join(write(t, filepath.Join(dir, layer), "go", layer), "go.mod")); err != nil {
			t.Fatal(err)
		}
	}
	runGo(t, dir, "vet", "./...")
	runGo(t, dir, "test", "-ldflags=-s -w", ".", "./eligible", "./graph", "./clusters", "./picks")
	runGo(t, dir, "build", "-ldflags=-s -w")
	name := filepath.Join(dir, "config.yaml")
	if summarize(t, name, "steps.rank.with.decay=1") == summarize(t, name, "steps.rank.with.decay=0.1") {
		t.Error("the option changes nothing")
	}
}

func TestNames(t *testing.T) {
	for dir, want := range map[string]string{"a/My-Ranker/": "my_ranker", "2nd": "my_2nd", "rank": "my_rank", "排序": "mine"} {
		if got := (Plugin{Dir: dir}).Name(); got != want {
			t.Errorf("%s: got %s, want %s", dir, got, want)
		}
	}
}

func TestSourceMustBeOurs(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "mine")
	err := Plugin{Dir: dir, Language: "go", Layer: stages.LayerRanks, Source: t.TempDir()}.Write()
	if _, absent := os.Stat(dir); err == nil || !strings.Contains(err.Error(), "--source") || absent == nil {
		t.Errorf("got %v, and the folder: %v", err, absent)
	}
}
