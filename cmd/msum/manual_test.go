package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"msum.example/msum/internal/testkit/programs"
)

// root is the top of the repository.
const root = "../.."

// A block is a fenced block of a page. A comment on the line before it, which
// Markdown does not show, may hold a directive for [TestManual]:
//
//	<!-- skip: REASON -->    it is not run
//	<!-- needs: COMMAND -->  it is run only where that command succeeds
//	<!-- file: NAME -->      it is saved for the page's later commands
type block struct {
	line                int
	language, text      string
	directive, argument string
	// output is the text block that stands right after it, if there is one.
	output string
}

var fence = regexp.MustCompile("(?ms)^(?:<!-- (\\w+): ([^\n]*) -->\n)?```(\\w*)\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?")

func blocksOf(page string) (blocks []block) {
	for _, at := range fence.FindAllStringIndex(page, -1) {
		m := fence.FindStringSubmatch(page[at[0]:at[1]])
		blocks = append(blocks, block{1 + strings.Count(page[:at[0]], "\n"), m[3], m[4], m[1], m[2], m[5]})
	}
	return blocks
}

// pages returns the text of the manual's pages, by their paths from the root.
func pages(t *testing.T) map[string]string {
	names, _ := filepath.Glob(root + "/docs/*.md")
	top, _ := filepath.Glob(root + "/*.md")
	if len(names) == 0 || len(top) == 0 {
		t.Fatal("the manual was not found")
	}
	texts := map[string]string{}
	for _, name := range append(top, names...) {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		texts[strings.TrimPrefix(filepath.ToSlash(name), root+"/")] = strings.ReplaceAll(string(text), "\r\n", "\n")
	}
	return texts
}

// TestManual runs the sh blocks of each page in order, in a folder that starts
// with a copy of testdata. Every command must succeed, and a block must print
// the text block that stands right after it.
func TestManual(t *testing.T) {
	programs.Need(t, "bash")
	for name, page := range pages(t) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			if err := os.CopyFS(filepath.Join(folder, "testdata"), os.DirFS(root+"/testdata")); err != nil {
				t.Fatal(err)
			}
			for _, b := range blocksOf(page) {
				switch {
				case b.directive == "file":
					if err := os.WriteFile(filepath.Join(folder, b.argument), []byte(b.text), 0o666); err != nil {
						t.Fatal(err)
					}
				case b.language == "sh":
					t.Run("line"+strconv.Itoa(b.line), func(t *testing.T) { b.run(t, folder) })
				case b.language == "":
					t.Errorf("line %d: name the block's language, which is sh for commands", b.line)
				}
			}
		})
	}
}

// These kinds of block show by themselves that they cannot run here.
var unrunnable = map[string]*regexp.Regexp{
	"it runs tests or benchmarks":   regexp.MustCompile(`\bgo (test|run \./cmd/bench)\b`),
	"it needs the research corpora": regexp.MustCompile(`MSUM_DATA|\b(duc200\d|mixed-mt\d|multiling-)`),
}

func (b block) run(t *testing.T, folder string) {
	switch b.directive {
	case "":
	case "skip":
		t.Skip(b.argument)
	case "needs":
		programs.Need(t, "bash", "-c", b.argument)
	default:
		t.Fatalf("there is no directive %q", b.directive)
	}
	for reason, pattern := range unrunnable {
		if pattern.MatchString(b.text) {
			t.Skip(reason)
		}
	}
	script := strings.ReplaceAll(b.text, "go run ./cmd/msum", "msum")
	shell := exec.CommandContext(t.Context(), "bash", "-e", "-o", "pipefail", "-c", script)
	var stderr bytes.Buffer
	shell.Dir, shell.Stderr, shell.Env = folder, &stderr, append(os.Environ(), "XDG_CACHE_HOME="+filepath.Join(folder, ".cache"))
	stdout, err := shell.Output()
	if err != nil {
		t.Fatalf("%s%v\n%s", b.text, err, &stderr)
	}
	if b.output != "" && string(stdout) != b.output {
		t.Errorf("%sprints\n%s\nand the manual shows\n%s", b.text, stdout, b.output)
	}
}
