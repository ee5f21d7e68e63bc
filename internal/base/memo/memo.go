// Package memo lets a stage that is run many times on one set, as in a grid
// search, keep the work that does not depend on its options.
package memo

import "context"

type contextKey struct{}

// With returns a context in which [Get] remembers, for as long as it is in use.
// What is remembered is shared, so only one goroutine at a time may run stages in it.
func With(ctx context.Context) context.Context {
	return context.WithValue(ctx, contextKey{}, map[any]any{})
}

// Get returns what build gives, or gave earlier in this context for the same key.
func Get[K comparable, V any](ctx context.Context, key K, build func() V) V {
	kept, _ := ctx.Value(contextKey{}).(map[any]any)
	value, ok := kept[key].(V)
	if !ok {
		if value = build(); kept != nil {
			kept[key] = value
		}
	}
	return value
}

// Identity stands for a layer in a key. Layers never change, so the same
// memory means the same content.
func Identity[E any](layer []E) *E {
	if len(layer) == 0 {
		return nil
	}
	return &layer[0]
}
