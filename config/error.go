package config

import (
	"fmt"
	"regexp"

	"msum.example/msum/internal/base/secret"
)

// An Error is a fault in the settings.
type Error struct {
	// Source is the file, variable or flag at fault.
	Source string
	Err    error
}

// Error leaves out the user, the password, the keys and the query of any address, since
// it may quote one that was put under the wrong key.
func (e *Error) Error() string {
	message := secret.Hide(fmt.Sprintf("%s: %v", e.Source, e.Err))
	message = regexp.MustCompile(`://[^\s"]*@`).ReplaceAllString(message, "://…@")
	return regexp.MustCompile(`(://[^\s"?#]*[?#])[^\s"]*`).ReplaceAllString(message, "$1…")
}

func (e *Error) Unwrap() error { return e.Err }
