package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/sync/errgroup"
)

// clients is how many requests the server has at once.
const clients = 16

// httpRows compares by CPU time, since the clients share the server's cores.
func (b *bench) httpRows(ctx context.Context) ([]row, error) {
	sets, err := b.read(ctx, b.corpus)
	if err != nil {
		return nil, err
	}
	requests := make([][]byte, b.sets)
	for i := range requests {
		if requests[i], err = json.Marshal(map[string]any{"documents": sets[i%len(sets)].Documents}); err != nil {
			return nil, err
		}
	}
	stream := b.own("batch", "-")
	stream.input = filepath.Join(b.scratch, "requests.jsonl")
	if err := os.WriteFile(stream.input, bytes.Join(requests, []byte("\n")), 0o600); err != nil {
		return nil, err
	}
	c, err := b.race(ctx, b.runs, func(ctx context.Context) (cost, error) { return b.serve(ctx, requests) }, stream.time)
	return []row{{"HTTP, sets by CPU time", "a second", c[0].rate(b.sets), "batch -", c[1].rate(b.sets)}}, err
}

// serve returns the CPU time of a server that answers the requests.
func (b *bench) serve(ctx context.Context, requests [][]byte) (cost, error) {
	server := exec.CommandContext(ctx, b.msum, "serve", "--listen", "127.0.0.1:0")
	server.Env = append(os.Environ(), "MSUM_TOKEN=")
	output, err := server.StdoutPipe()
	if err = cmp.Or(err, server.Start()); err != nil {
		return cost{}, err
	}
	address, err := bufio.NewReader(output).ReadString('\n')
	if err == nil {
		err = post(ctx, strings.TrimSpace(address)+"v1/summarize", requests)
	}
	if server.Process.Signal(os.Interrupt) != nil {
		_ = server.Process.Kill() // Windows has no such signal.
	}
	if err = cmp.Or(err, server.Wait()); err != nil {
		return cost{}, fmt.Errorf("msum serve: %w", err)
	}
	return cost{CPU: cpuTime(server.ProcessState)}, nil
}

func post(ctx context.Context, address string, requests [][]byte) error {
	client := http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients}}
	defer client.CloseIdleConnections()
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(clients)
	for _, body := range requests {
		group.Go(func() error {
			request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
			if err != nil {
				return err
			}
			request.Header.Set("Content-Type", "application/json")
			response, err := client.Do(request)
			if err != nil {
				return err
			}
			defer response.Body.Close()
			answer, err := io.ReadAll(response.Body)
			if response.StatusCode != http.StatusOK {
				return fmt.Errorf("%s: %s", response.Status, answer)
			}
			return err
		})
	}
	return group.Wait()
}
