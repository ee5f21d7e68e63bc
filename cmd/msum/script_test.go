package main

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"msum.example/msum/internal/testkit/programs"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"msum": main, "test-plugin": testPlugin})
}

// TestScripts runs testdata/script. In a script, $CORPUS is the sample corpus,
// $RELEASED holds what version 0.1.0 stored, and "exits N COMMAND..." runs a
// command that must end with that status.
func TestScripts(t *testing.T) { runScripts(t, "testdata/script") }

func TestPythonScripts(t *testing.T) {
	programs.Need(t, "python3", "-c", "import grpc, numpy")
	runScripts(t, "testdata/python")
}

func TestApertiumScripts(t *testing.T) {
	programs.NeedApertium(t, "fr-es", "spa-eng")
	runScripts(t, "testdata/apertium")
}

func runScripts(t *testing.T, dir string) {
	corpus, err := filepath.Abs("../../testdata/corpus")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 dir,
		RequireExplicitExec: true,
		UpdateScripts:       os.Getenv("UPDATE_SCRIPTS") != "",
		Setup: func(env *testscript.Env) error {
			env.Setenv("CORPUS", corpus)
			env.Setenv("RELEASED", filepath.Join(corpus, "../../cmd/msum/testdata/released"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

func exits(ts *testscript.TestScript, _ bool, arguments []string) {
	status := 0
	if err := ts.Exec(arguments[1], arguments[2:]...); err != nil {
		exit, ok := err.(interface{ ExitCode() int })
		if !ok {
			ts.Fatalf("%v", err)
		}
		status = exit.ExitCode()
	}
	if strconv.Itoa(status) != arguments[0] {
		ts.Fatalf("exit status %d, want %s", status, arguments[0])
	}
}
