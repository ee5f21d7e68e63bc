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

// A load is requests, with the answers that msum batch gives to them.
type load struct{ requests, answers []string }

func newLoad(t *testing.T, arguments ...string) *load {
	if *loadTime == 0 {
		t.Skip("give -load 1m to run it")
	}
	c, _ := config.Load("")
	sets, err := read.Corpus(*loadCorpus)
	if err != nil {
		t.Fatal(err)
	}
	l := &load{}
	for _, set := range sets {
		in, err := msum.Read(t.Context(), c, set.Path)
		if err != nil {
			t.Fatal(err)
		}
		var articles []msum.Article
		for _, d := range in.Documents {
			articles = append(articles, msum.Article{ID: d.Name, Text: d.Text, Title: d.Headline, Date: d.Date})
		}
		request, _ := json.Marshal(map[string]any{"documents": articles})
		l.requests = append(l.requests, string(request))
	}
	output, _ := l.batch(t, 1, arguments...)
	for line := range strings.Lines(output) {
		l.answers = append(l.answers, strings.Replace(strings.TrimSpace(line), `"id":null,`, "", 1))
	}
	return l
}

func (l *load) batch(t *testing.T, rounds int, arguments ...string) (string, *os.ProcessState) {
	cmd := exec.Command("msum", append([]string{"batch", "-"}, arguments...)...)
	cmd.Stdin = strings.NewReader(strings.Repeat(strings.Join(l.requests, "\n")+"\n", rounds))
	output, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(output), cmd.ProcessState
}

// run has every client ask without a pause, and checks each answer. It calls
// tick after each tenth of the time, and counts right answers and plugin faults.
func (l *load) run(s *served, tick func(tenth int, right int64)) (right, faults int64) {
	var next, rights, failures atomic.Int64
	var over atomic.Bool
	var clients sync.WaitGroup
	for range loadClients {
		clients.Go(func() {
			for !over.Load() {
				i := int(next.Add(1)) % len(l.requests)
				status, answer := s.summarize(l.requests[i])
				var compact bytes.Buffer
				switch err := json.Compact(&compact, []byte(answer)); {
				case status == http.StatusBadGateway:
					failures.Add(1)
				case status == http.StatusOK && err == nil && compact.String() == l.answers[i]:
					rights.Add(1)
				default:
					s.t.Errorf("set %d: a wrong or lost answer: %d %.200s", i, status, answer)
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

func perCPUSecond(sets int, p *os.ProcessState) float64 {
	return float64(sets) / (p.UserTime() + p.SystemTime()).Seconds()
}

// TestLoad compares throughput by CPU time, since the clients share the server's cores.
func TestLoad(t *testing.T) {
	const batchSets, leastShare, mostGrowth = 2000, 0.7, 1.25
	l := newLoad(t)
	s := startServing(t, "")
	var memory []int
	right, faults := l.run(s, func(int, int64) { memory = append(memory, s.residentMiB()) })
	s.stop()
	rounds := 1 + batchSets/len(l.requests)
	_, batch := l.batch(t, rounds)
	ours, theirs := perCPUSecond(int(right), s.ProcessState), perCPUSecond(rounds*len(l.requests), batch)
	t.Logf("%d right answers; sets a CPU second: serve %.0f, batch %.0f (%.0f%%); resident MiB: %v", right, ours, theirs, 100*ours/theirs, memory)
	if faults > 0 || ours < leastShare*theirs || float64(slices.Max(memory[5:])) > mostGrowth*float64(slices.Max(memory[:5])) {
		t.Errorf("%d requests failed, or the server is slow, or its memory grows", faults)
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
