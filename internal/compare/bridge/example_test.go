package bridge_test

import (
	"fmt"
	"slices"

	"msum.example/msum/internal/compare/bridge"
	"msum.example/msum/internal/text/lang"
)

func keys(code, word string) []bridge.Key {
	stem, _ := lang.Get(code).Term(word)
	return bridge.For(code).AppendKeys(nil, word, stem)
}

func Example() {
	london := keys("en", "London")
	for _, word := range []string{"لندن", "باريس"} {
		fmt.Println(slices.ContainsFunc(keys("ar", word), func(key bridge.Key) bool { return slices.Contains(london, key) }))
	}
	// Output:
	// true
	// false
}
