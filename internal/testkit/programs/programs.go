// Package programs gives tests the outside programs that .ci/run installs.
package programs

import (
	"os"
	"os/exec"
	"testing"
)

// Need skips a test if a program is not on PATH or, given arguments, fails
// with them. In CI it fails the test instead.
func Need(t testing.TB, program string, arguments ...string) {
	t.Helper()
	_, err := exec.LookPath(program)
	if err == nil && len(arguments) > 0 {
		err = exec.Command(program, arguments...).Run()
	}
	switch {
	case err == nil:
	case os.Getenv("CI") == "true":
		t.Fatalf("%s %q: %v; .ci/run must install it", program, arguments, err)
	default:
		t.Skipf("%s %q: %v", program, arguments, err)
	}
}
