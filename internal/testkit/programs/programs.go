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
	if err != nil {
		lack(t, "%s %q: %v", program, arguments, err)
	}
}

func lack(t testing.TB, format string, arguments ...any) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf(format+"; .ci/run must install it", arguments...)
	}
	t.Skipf(format, arguments...)
}
