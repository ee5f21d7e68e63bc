package python

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"msum.example/msum/internal/testkit/programs"
	"msum.example/msum/plugins"
	"msum.example/msum/plugins/conformance"
	"msum.example/msum/stages"
)

func TestUnits(t *testing.T) {
	programs.Need(t, "python3", "-c", "import numpy")
	if output, err := exec.Command("python3", "-B", "-m", "unittest").CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestLSAConforms(t *testing.T) {
	programs.Need(t, "python3", "-c", "import grpc, numpy")
	for result := range conformance.Command(t.Context(), plugins.Command{Args: []string{"python3", "-B", "lsa.py"}}, nil) {
		if result.Err != nil {
			t.Error(result)
		}
	}
}

// A stand-in for the library spares the download of a model.
func TestEncoderConforms(t *testing.T) {
	programs.Need(t, "python3", "-c", "import grpc, numpy")
	command := plugins.Command{Args: []string{"python3", "-B", "encoder.py"}, Env: []string{"PYTHONPATH=testdata"}}
	for result := range conformance.Command(t.Context(), command, map[string]any{"model": "any"}) {
		if result.Err != nil {
			t.Error(result)
		}
	}
}

func TestErrorNamesItsLine(t *testing.T) {
	programs.Need(t, "python3", "-c", "import grpc")
	dir := t.TempDir()
	for name, text := range map[string]string{"msum_plugin.py": Module, "bad.py": `from msum_plugin import *
print("loading")
@stage(gives=["documents"], needs=["text"])
def bad(s):
    return s.ranks
serve(bad)`} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var host plugins.Host
	defer host.Close()
	offered, err := host.Start(plugins.Command{Args: []string{"python3", "bad.py"}, Dir: dir, Env: []string{"PYTHONUNBUFFERED="}}).Stages(t.Context())
	if err == nil {
		_, err = offered[0].Run(t.Context(), &stages.Set{}, nil)
	}
	if want := `LookupError: the stage reads ranks; add "ranks" to its needs (bad.py, line 5)`; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}
