package translate

import (
	"bytes"
	"context"
	"errors"
	"math"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"

	"msum.example/msum/internal/base/oneline"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/stages/internal/remote"
)

const (
	// apertiumChars is about ten seconds of work, against half a second to start.
	apertiumChars = 250_000
	// apertiumBreak parts sentences. Apertium moves words across a single line end.
	apertiumBreak = "\n\n"
)

// apertium runs the local command, once for each step from one language to the next.
type apertium struct {
	timeout time.Duration

	listed sync.Once
	modes  []mode
	err    error
}

// A mode is an installed direction, such as fr-es or spa-eng.
type mode struct {
	name string
	pair
}

func (*apertium) limits() limits {
	return limits{chars: apertiumChars, sentences: math.MaxInt, pooled: true}
}

func (a *apertium) identify(ctx context.Context, p pair) (string, error) {
	path, err := a.path(ctx, p)
	return "apertium " + strings.Join(path, " "), err
}

func (a *apertium) translate(ctx context.Context, p pair, sentences []string) ([]string, error) {
	path, err := a.path(ctx, p)
	if err != nil {
		return nil, err
	}
	text := strings.Join(sentences, apertiumBreak) + apertiumBreak
	for _, name := range path {
		// -u leaves unknown words unmarked.
		if text, err = a.run(ctx, text, "-u", name); err != nil {
			return nil, err
		}
	}
	return strings.Split(strings.TrimSuffix(text, apertiumBreak), apertiumBreak), nil
}

func (a *apertium) path(ctx context.Context, p pair) ([]string, error) {
	a.listed.Do(func() {
		var list string
		list, a.err = a.run(ctx, "", "-l")
		a.modes = parseModes(list)
	})
	if a.err != nil {
		return nil, a.err
	}
	path := shortestPath(a.modes, p)
	if path == nil {
		return nil, remote.Failure(remote.OfLanguage, "no installed Apertium pairs lead from %s to %s; install one, or use another translator", p.from, p.to)
	}
	return path, nil
}

// parseModes reads the output of apertium -l, and puts variants such as
// spa-eng_US after the plain modes. Codes have two letters or three.
func parseModes(list string) []mode {
	var plain, variants []mode
	for name := range strings.FieldsSeq(list) {
		sides := strings.Split(name, "-")
		if len(sides) != 2 {
			continue
		}
		from, knownFrom := lang.Code(sides[0])
		to, knownTo := lang.Code(sides[1])
		switch {
		case !knownFrom || !knownTo:
		case strings.Contains(name, "_"):
			variants = append(variants, mode{name, pair{from, to}})
		default:
			plain = append(plain, mode{name, pair{from, to}})
		}
	}
	return append(plain, variants...)
}

// shortestPath returns the fewest modes that lead from one language to the
// other, or nil. Each pivot adds its errors to those before it.
func shortestPath(modes []mode, p pair) []string {
	paths := map[string][]string{p.from: nil}
	for queue := []string{p.from}; len(queue) > 0; queue = queue[1:] {
		for _, m := range modes {
			if _, reached := paths[m.to]; m.from == queue[0] && !reached {
				paths[m.to] = append(slices.Clone(paths[m.from]), m.name)
				queue = append(queue, m.to)
			}
		}
	}
	return paths[p.to]
}

func (a *apertium) run(ctx context.Context, input string, arguments ...string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, a.timeout)
	defer cancel()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "apertium", arguments...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &stderr
	cmd.WaitDelay = time.Second // The command is a script, whose children hold its pipes.
	output, err := cmd.Output()
	switch {
	case err == nil:
		return string(output), nil
	case errors.Is(err, exec.ErrNotFound):
		return "", remote.Failure(remote.OfSetup, "the command apertium was not found; install it with its language pairs")
	case ctx.Err() != nil:
		return "", remote.Failure(remote.OfMoment, "Apertium gave no answer in %v; raise the option timeout_seconds", a.timeout)
	}
	return "", remote.Failure(remote.OfSize, "apertium %s failed (%v): %.*s", strings.Join(arguments, " "), err, remote.QuotedChars, oneline.Of(stderr.String()))
}
