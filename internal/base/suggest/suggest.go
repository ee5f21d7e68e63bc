// Package suggest finds the name that a user most likely meant.
package suggest

import (
	"fmt"
	"slices"
	"strings"
)

// Remedy returns the end of an error message about an unknown name: the
// nearest known name if one is close, and otherwise all of them.
func Remedy(name string, known []string) string {
	if len(known) == 0 {
		return "there are none, so remove it"
	}
	known = slices.Sorted(slices.Values(known))
	apart := func(other string) int { return Distance(strings.ToLower(name), strings.ToLower(other)) }
	nearest := slices.MinFunc(known, func(a, b string) int { return apart(a) - apart(b) })
	if apart(nearest) <= max(2, len(name)/3) {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return "use one of " + strings.Join(known, ", ")
}

// Distance is the Levenshtein distance in bytes.
func Distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
