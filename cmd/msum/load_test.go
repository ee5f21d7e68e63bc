//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"msum.example/msum"
	"msum.example/msum/config"
	"msum.example/msum/internal/read"
)

var (
	loadTime   = flag.Duration("load", 0, "run the load tests, each for this long")
	loadCorpus = flag.String("load-corpus", "../../testdata/corpus", "the sets that the load tests send")
)

const (
	loadClients = 64
	loadWorkers = 4
)

// A load is requests, with the answers that the command line gives to them.
type load []struct{ route, request, answer string }

// newLoad asks for a summary of each set, and for a digest of each three sets.
func newLoad(t *testing.T, arguments ...string) (l load) {
	if *loadTime == 0 {
		t.Skip("give -load 1m to run it")
	}
	c, _ := config.Load("")
	sets, err := read.Corpus(*loadCorpus)
	if err != nil {
		t.Fatal(err)
	}
	var heap []msum.Article
	for i, set := range sets {
		in, err := msum.Read(t.Context(), c, set.Path)
		if err != nil {
			t.Fatal(err)
		}
		var articles []msum.Article
		for _, d := range in.Documents {
			articles = append(articles, msum.Article{ID: set.Name + "/" + d.Name, Text: d.Text, Title: d.Headline, Date: d.Date})
		}
		l.add(t, "summarize", articles, "batch", arguments)
		if heap = append(heap, articles...); i%3 == 2 {
			l.add(t, "digest", heap, "digest", append([]string{"--format", "json"}, arguments...))
			heap = nil
		}
	}
	return l
}

func (l *load) add(t *testing.T, route string, articles []msum.Article, command string, arguments []string) {
	request, _ := json.Marshal(map[string]any{"documents": articles})
	cmd := exec.Command("msum", append([]string{command, "-"}, arguments...)...)
	cmd.Stdin = bytes.NewReader(request)
	output, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	*l = append(*l, load{{route, string(request), strings.Replace(compact(string(output)), `"id":null,`, "", 1)}}...)
}

func compact(text string) string {
	var compacted bytes.Buffer
	if json.Compact(&compacted, []byte(text)) != nil {
		return text
	}
	return compacted.String()
}

// run has every client ask without a pause, and checks each answer. It calls
// tick after each tenth of the time, and counts right answers and plugin faults.
func (l load) run(s *served, tick func(tenth int, right int64)) (right, faults int64) {
	var next, rights, failures atomic.Int64
	var over atomic.Bool
	var clients sync.WaitGroup
	for range loadClients {
		clients.Go(func() {
			for !over.Load() {
				ask := l[int(next.Add(1))%len(l)]
				switch status, answer := s.post(ask.route, ask.request); {
				case status == http.StatusBadGateway:
					failures.Add(1)
				case status == http.StatusOK && compact(answer) == ask.answer:
					rights.Add(1)
				default:
					s.t.Errorf("%s: a wrong or lost answer: %d %.200s", ask.route, status, answer)
					return
				}
			}
		})
	}
	for tenth := 1; tenth <= 10; tenth++ {
		time.Sleep(*loadTime / 10)
		tick(tenth, rights.Load())
	}
	over.Store(true)
	clients.Wait()
	return rights.Load(), failures.Load()
}

func (s *served) residentMiB() int {
	var size, pages int
	data, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", s.Process.Pid))
	_, _ = fmt.Sscan(string(data), &size, &pages)
	return pages * os.Getpagesize() >> 20
}

func TestLoad(t *testing.T) {
	const mostGrowth = 1.25
	l := newLoad(t)
	s := startServing(t, "")
	var memory []int
	right, faults := l.run(s, func(int, int64) { memory = append(memory, s.residentMiB()) })
	s.stop()
	t.Logf("%d right answers; resident MiB: %v", right, memory)
	if faults > 0 || float64(slices.Max(memory[5:])) > mostGrowth*float64(slices.Max(memory[:5])) {
		t.Errorf("%d requests failed, or the server's memory grows", faults)
	}
}

func TestLoadWithAKilledPlugin(t *testing.T) {
	l := newLoad(t, "--config", "mse2005.yaml")
	s := startServing(t, "", "--config", "mse2005.yaml", "--workers", fmt.Sprint(loadWorkers))
	var before int64
	right, faults := l.run(s, func(tenth int, right int64) {
		if tenth == 5 {
			s.kill("tag")
			before = right
		}
	})
	s.stop()
	t.Logf("%d right answers before the kill, %d after it, and %d failed", before, right-before, faults)
	if faults > 1 || right-before <= loadClients {
		t.Error("more failed than a request that it held alone, or the server did not recover")
	}
}
