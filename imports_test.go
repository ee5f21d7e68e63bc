package msum_test

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "msum.example/msum"

// A level is a place in the tree. Its packages may import those of earlier
// levels, and one another only if peers is set.
type level struct {
	paths string
	peers bool
}

// levels runs from the bottom up, as the table in docs/architecture.md does.
var levels = []level{
	{`internal/base/\w+`, true},
	{`stages`, false},
	{`internal/text(/.+)?`, true},
	{`simplify|simfinder|score`, false},
	{`internal/read(/.+)?`, true},
	{`internal/compare/.+`, true},
	{`internal/(digest|grader|perspectives|salience)|stages/internal/\w+`, false},
	{`stages/catalog`, false},
	{`config|plugins(/.+)?`, true},
	{`internal/engine`, false},
	{`\.`, false},
	{`cmd/internal/.+`, true},
	{`cmd/(msum|bench|learn/\w+)`, false},
	{`internal/testkit/\w+`, true}, // Last, so that only tests can import it.
}

// builtInStages is the level of stages/<job>, just below the catalog that lists them.
var builtInStages = level{`stages/\w+`, false}

// homes confines a library to the folder that wraps it.
var homes = map[string]string{
	"github.com/spf13/viper":  "config",
	"github.com/spf13/cobra":  "cmd/msum",
	"google.golang.org/grpc":  "plugins",
	"github.com/jdkato/prose": "internal/text/tagger",
}

func (l level) holds(path string) bool {
	return regexp.MustCompile(`^(` + l.paths + `)$`).MatchString(path)
}

// heightOf returns twice the position of a package's level, or -1.
func heightOf(path string) (height int, peers bool) {
	if at := slices.IndexFunc(levels, func(l level) bool { return l.holds(path) }); at >= 0 {
		return 2 * at, levels[at].peers
	}
	if builtInStages.holds(path) {
		catalog, _ := heightOf("stages/catalog")
		return catalog - 1, false
	}
	return -1, false
}

// importsByPackage lists what the non-test files of each package import. Our
// own packages go by their folders.
func importsByPackage(t *testing.T) map[string][]string {
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	imports := map[string][]string{}
	for line := range strings.Lines(strings.NewReplacer(module+"/", "", module, ".").Replace(string(listing))) {
		paths := strings.Fields(line)
		imports[paths[0]] = paths[1:]
	}
	return imports
}

func TestAFoldersPlaceSaysWhatItImports(t *testing.T) {
	all := importsByPackage(t)
	for importer, imports := range all {
		own, peers := heightOf(importer)
		if own < 0 {
			t.Errorf("%s is on no level; move it to one that docs/architecture.md describes", importer)
		}
		for _, imported := range imports {
			_, isOurs := all[imported]
			if other, _ := heightOf(imported); isOurs && (other > own || other == own && !peers) {
				t.Errorf("%s imports %s, which is not below it", importer, imported)
			}
			if host, _, _ := strings.Cut(imported, "/"); importer == "stages" && !isOurs && strings.Contains(host, ".") {
				t.Errorf("the contract needs the module of %s", imported)
			}
			for library, home := range homes {
				if strings.HasPrefix(imported, library) && !strings.HasPrefix(importer, home) {
					t.Errorf("%s imports %s, which belongs in %s", importer, imported, home)
				}
			}
		}
	}
}

func TestArchitectureNamesEveryPackage(t *testing.T) {
	page, err := os.ReadFile("docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	all := importsByPackage(t)
	for path := range all {
		if !strings.Contains(string(page), "`"+path+"`") {
			t.Errorf("docs/architecture.md does not name %s", path)
		}
	}
	for _, row := range regexp.MustCompile("(?m)^\\|[^|]*\\| `([^`]+)` \\|").FindAllSubmatch(page, -1) {
		if _, exists := all[string(row[1])]; !exists {
			t.Errorf("docs/architecture.md names %s, which is no package", row[1])
		}
	}
}
