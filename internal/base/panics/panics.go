// Package panics keeps a fault in the work on one input from ending the work on the others.
package panics

import "fmt"

// Catch turns a panic into the error of the function that defers it.
func Catch(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("msum panicked: %v; please report this with the input", cause)
	}
}
