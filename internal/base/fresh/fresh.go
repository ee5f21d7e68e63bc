// Package fresh allocates tables that are read before they are written.
package fresh

// Table returns n zeros. It writes them, since a new page that is read first
// faults twice, and the second fault interrupts every other core.
func Table[T any](n int) []T {
	table := make([]T, n)
	clear(table)
	return table
}
