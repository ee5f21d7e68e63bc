// Command notices rebuilds the weights that tell a site's own lines from news,
// and prints how they do on outlets that they were not fitted to:
//
//	MSUM_DATA=path/to/corpora go generate ./internal/text/notice
package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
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
	c, err := load(ctx, filepath.Join(data, "raw", "articles"))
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
	m, err := c.fit(ctx, training)
	if err != nil {
		return err
	}
	var found, total [2]float64
	for _, e := range heldOut {
		if total[e.label]++; m.chance(e) >= 0.5 {
			found[e.label]++
		}
	}
	fmt.Printf("in held-out outlets, it marks %.1f%% of %.0f repeated lines and %.2f%% of %.0f others\n",
		100*found[1]/total[1], total[1], 100*found[0]/total[0], total[0])
	if m, err = c.fit(ctx, all); err != nil {
		return err
	}
	return os.WriteFile(out, []byte(m.format(c.Terms.Stems)), 0o644)
}
