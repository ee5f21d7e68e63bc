package batch

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"msum.example/msum"
	"msum.example/msum/internal/read"
)

// story has few words in all, since stems are cached, up to a bound.
func story(number int) string {
	return fmt.Sprintf("Fog closed the roads to Elden, Norwick, Ashby and Marston for %d hours, the police said.", number%100)
}

// converse streams through a batch, and returns a function that sends a line
// and waits for its record while the input stays open.
func converse(t *testing.T) func(line string) record {
	t.Helper()
	s, err := msum.New(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	b := &Batch{Summarizer: s, Done: func(Outcome) {}}
	in, questions := io.Pipe()
	answers, out := io.Pipe()
	go func() { _ = out.CloseWithError(b.Stream(t.Context(), in, out)) }()
	t.Cleanup(func() { _, _ = questions.Close(), s.Close() })
	reader := bufio.NewReader(answers)
	return func(line string) (r record) {
		fmt.Fprintln(questions, line)
		data, err := reader.ReadBytes('\n')
		if err != nil || json.Unmarshal(data, &r) != nil {
			t.Fatalf("%s got %q, %v", line, data, err)
		}
		return r
	}
}

func request(number int) string {
	return fmt.Sprintf(`{"id": %d, "documents": [{"text": %q}]}`, number, story(number))
}

// A record that was held back would be a deadlock, which synctest reports.
func TestEachLineIsAnsweredBeforeTheNextComes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ask := converse(t)
		if r := ask(request(2)); string(r.ID) != "2" || r.Result == nil || r.Summary != story(2) {
			t.Errorf("a set got %+v", r)
		}
		if r := ask("{\"id\": \"bad\", \"documents\": [\"caf\xe9\"]}"); string(r.ID) != `"bad"` || !strings.Contains(r.Error, "UTF-8") {
			t.Errorf("a line in Latin-1 got %+v", r)
		}
		if r := ask(request(3)); r.Result == nil || r.Summary != story(3) {
			t.Errorf("the set after it got %+v", r)
		}
	})
}

// The last item is no article, which a decoder would have reported.
func TestDocumentsAreCountedBeforeTheyAreDecoded(t *testing.T) {
	r := converse(t)(`{"documents": [` + strings.Repeat(`"a",`, read.DefaultLimits().Documents) + `{}], "id": 1}`)
	if string(r.ID) != "1" || !strings.Contains(r.Error, "too many documents") {
		t.Errorf("got %+v", r)
	}
}

func TestAStreamKeepsNothingOfItsSets(t *testing.T) {
	const sets, leastLeak = 1000, 80 // Bytes a set: less than its text.
	ask := converse(t)
	heldAfter := func(first int) int {
		for number := range sets {
			ask(request(first + number))
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // The second empties the pools.
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	if before, after := heldAfter(0), heldAfter(sets); after-before > sets*leastLeak {
		t.Errorf("%d more sets raised the live heap from %d to %d bytes", sets, before, after)
	}
}

func TestOrderedKeepsOrderAndReadsLittleAhead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ahead := runtime.GOMAXPROCS(0)*backlog + 2 // With one being handed in, and one out.
		taken := make(chan int, 10*ahead)
		var want, got []int
		jobs := func(yield func(int) bool) {
			for job := 0; job < cap(taken) && yield(job); job++ {
				taken <- job
			}
		}
		slowAtTimes := func(_ context.Context, job int) int {
			time.Sleep(time.Hour / time.Duration(1+job%7))
			return job
		}
		err := Ordered(t.Context(), jobs, slowAtTimes, func(result int) error {
			time.Sleep(time.Minute)
			if len(taken)-len(got) > ahead {
				return fmt.Errorf("%d jobs were taken for %d results", len(taken), len(got))
			}
			want, got = append(want, len(want)), append(got, result)
			return nil
		})
		if err != nil || len(got) != cap(taken) || !slices.Equal(got, want) {
			t.Errorf("got %v, %v", got, err)
		}
	})
}
