package server

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/articles"
	"msum.example/msum/cmd/internal/report"
	"msum.example/msum/config"
	"msum.example/msum/internal/base/suggest"
	"msum.example/msum/stages"
)

// A Pipeline is a config that a request may ask for by name.
type Pipeline struct {
	Name   string
	Config *config.Config
	// Lazy puts off its start, and the check of its wiring, until it is first asked for.
	Lazy bool
}

// An offer is a Pipeline with its Summarizer, once that has started.
type offer struct {
	Pipeline
	base *msum.Summarizer

	mu      sync.Mutex
	started *msum.Summarizer
}

func offersOf(ctx context.Context, base *msum.Summarizer, pipelines []Pipeline) ([]*offer, error) {
	offers := make([]*offer, len(pipelines))
	for i, p := range pipelines {
		if slices.ContainsFunc(pipelines[:i], func(other Pipeline) bool { return strings.EqualFold(other.Name, p.Name) }) {
			return nil, &config.Error{Source: p.Config.Name, Err: fmt.Errorf("another config is offered as %q too; rename one", p.Name)}
		}
		if offers[i] = (&offer{Pipeline: p, base: base}); !p.Lazy {
			if _, err := offers[i].summarizer(ctx); err != nil {
				return nil, err
			}
		}
	}
	return offers, nil
}

// summarizer starts the pipeline if need be. A start that failed is tried again.
func (o *offer) summarizer(ctx context.Context) (_ *msum.Summarizer, err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.started == nil {
		o.started, err = o.base.Variant(ctx, o.Config)
	}
	return o.started, err
}

// pipeline returns the named pipeline, or for no name the first.
func (s *Server) pipeline(name string) (*offer, error) {
	var names []string
	for _, o := range s.pipelines {
		if name == "" || strings.EqualFold(name, o.Name) {
			return o, nil
		}
		names = append(names, o.Name)
	}
	return nil, badRequest("this server has no pipeline %q; %s", name, suggest.Remedy(name, names))
}

// mostDocuments is the limit that holds before a request's pipeline is known.
func (s *Server) mostDocuments() (most int) {
	for _, o := range s.pipelines {
		most = max(most, articles.Limit(o.Config))
	}
	return most
}

func (s *Server) listPipelines(x *exchange) error {
	type entry struct {
		Name        string       `json:"name"`
		Description string       `json:"description"`
		Limit       stages.Limit `json:"limit"`
	}
	entries := make([]entry, len(s.pipelines))
	for i, o := range s.pipelines {
		entries[i] = entry{o.Name, cmp.Or(o.Config.Description, stepsOf(o.Config)), o.Config.Limit()}
	}
	return x.json(map[string]any{"pipelines": entries, "formats": report.Names(), "max_body": s.Limits.BodyBytes})
}

// stepsOf describes a config that does not describe itself.
func stepsOf(c *config.Config) string {
	var names []string
	for _, step := range c.StepsOf(c.Reachable()[0]) {
		if !step.Skip {
			names = append(names, step.Use)
		}
	}
	return "Its steps are " + strings.Join(names, ", ") + "."
}
