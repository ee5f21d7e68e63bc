// Command notices rebuilds the weights that tell a site's own lines from news,
// and prints how they do on outlets that they were not fitted to:
//
//	MSUM_DATA=path/to/corpora go generate ./internal/text/notice
package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"msum.example/msum/internal/text/notice"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: notices CORPORA WEIGHTS")
		os.Exit(2)
	}
	if err := run(context.Background(), os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "notices:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, data, out string) error {
	c, err := load(ctx, filepath.Join(data, "raw", "articles"), filepath.Join(data, "raw", "newsapi"))
	if err != nil {
		return err
	}
	all := c.examples()
	var training, heldOut []example
	for _, e := range all {
		if e.outlet != "" && hash(e.outlet)%4 == 0 {
			heldOut = append(heldOut, e)
		} else {
			training = append(training, e)
		}
	}
	m, err := c.fit(ctx, all)
	if err == nil {
		err = os.WriteFile(out, []byte(m.format(c.Terms.Stems)), 0o644)
	}
	if err == nil {
		m, err = c.fit(ctx, training)
	}
	if err == nil {
		report(m, heldOut)
	}
	return err
}

func report(m model, heldOut []example) {
	counts := map[string][2]float64{} // marked, and all
	for _, e := range heldOut {
		kind := [...]string{"other news", "repeated lines"}[e.label]
		if e.labelled {
			kind = [...]string{"hard cases labelled as news", "lines labelled as notices"}[e.label]
		}
		n := counts[kind]
		if n[1]++; m.chance(e) >= notice.Sure {
			n[0]++
		}
		counts[kind] = n
	}
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		fmt.Printf("in held-out outlets it marks %.2f%% of %.0f %s\n", 100*counts[kind][0]/counts[kind][1], counts[kind][1], kind)
	}
}
