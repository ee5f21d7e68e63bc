package programs

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// NeedApertium is [Need] for Apertium with the given modes, such as "fr-es".
// Each pair of languages is a package of its own.
func NeedApertium(t testing.TB, modes ...string) {
	t.Helper()
	list, err := exec.Command("apertium", "-l").Output()
	if err != nil {
		lack(t, "apertium: %v", err)
	}
	for _, mode := range modes {
		if !slices.Contains(strings.Fields(string(list)), mode) {
			lack(t, "Apertium has no mode %s", mode)
		}
	}
}
