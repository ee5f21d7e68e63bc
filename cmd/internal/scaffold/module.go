package scaffold

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"msum.example/msum"
)

const modulePath = "msum.example/msum"

// moduleFiles returns the go.mod and go.sum of a plugin. No server has msum's
// module, so the plugin points at a folder of its source, and takes that
// folder's requirements so that it builds at once with the same versions.
func moduleFiles(name, source string) (map[string][]byte, error) {
	problem := source + " does not hold msum's source"
	if source == "" {
		_, file, _, _ := runtime.Caller(0)
		source = filepath.Join(file, "..", "..", "..", "..")
		problem = "a Go plugin builds against msum's source, and this msum does not know where that is"
	}
	mod, _ := os.ReadFile(filepath.Join(source, "go.mod"))
	requirements, ours := strings.CutPrefix(strings.ReplaceAll(string(mod), "\r\n", "\n"), "module "+modulePath+"\n")
	sum, err := os.ReadFile(filepath.Join(source, "go.sum"))
	if !ours || err != nil {
		return nil, fmt.Errorf("%s; clone msum %s or unpack its source archive, and name that folder with --source", problem, msum.Version)
	}
	if source, err = filepath.Abs(source); err != nil {
		return nil, err
	}
	mod = fmt.Appendf(nil, "module plugin.example/%s\n\nrequire %s v%s\n\n// Change this if msum's source moves.\nreplace %[2]s => %[4]q\n%s",
		name, modulePath, msum.Version, filepath.ToSlash(source), requirements)
	return map[string][]byte{"go.mod": mod, "go.sum": sum}, nil
}
