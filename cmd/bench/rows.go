package main

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"msum.example/msum/cmd/internal/table"
)

// coldSets is how many of the corpus's sets the cold rows run on.
const coldSets = 10

// A row compares a figure of msum's with another, if against names one.
type row struct {
	work, unit string
	value      float64
	against    string
	other      float64
	target     string
}

func (r row) cells() []any {
	figure := func(value float64) table.Number { return table.Number(fmt.Sprintf("%.1f %s", value, r.unit)) }
	if r.against == "" {
		return []any{r.work, figure(r.value), "", "", "", r.target}
	}
	return []any{r.work, figure(r.value), r.against, figure(r.other), table.Number(fmt.Sprintf("%.2f", r.value/r.other)), r.target}
}

type group struct {
	name    string
	measure func(*bench, context.Context) ([]row, error)
}

func groups() []group {
	return []group{
		{"batch", (*bench).batchRows}, {"cores", (*bench).coreRows}, {"cold", (*bench).coldRows},
		{"large", (*bench).largeRows}, {"growth", (*bench).growthRows}, {"papers", (*bench).paperRows},
		{"languages", (*bench).languageRows}, {"eval", (*bench).evalRows},
	}
}

func groupNames() (names []string) {
	for _, g := range groups() {
		names = append(names, g.name)
	}
	return names
}

func (b *bench) batchJob(preset string, all batch) job {
	return once(b.msum, "batch", "--config", preset, all.folder, "--out", b.out())
}

// coldJobs returns msum's job and then each peer's, with a process a set.
func (b *bench) coldJobs(preset string, sets []set) []job {
	jobs := make([]job, 1+len(b.peers))
	for _, s := range sets[:min(len(sets), coldSets)] {
		jobs[0].commands = append(jobs[0].commands, []string{b.msum, "--config", preset, s.folder})
		for i, peer := range b.peers {
			jobs[1+i].commands = append(jobs[1+i].commands, append(slices.Clip(peer), s.plain))
		}
	}
	return jobs
}

// versus fills in r once for each peer, from msum's cost and then the peers'.
func (b *bench) versus(r row, costs []cost, of func(cost) float64) (rows []row) {
	if r.value = of(costs[0]); len(b.peers) == 0 {
		return []row{r}
	}
	for i, peer := range b.peers {
		r.against, r.other = strings.Join(append([]string{filepath.Base(peer[0])}, peer[1:]...), " "), of(costs[1+i])
		rows = append(rows, r)
	}
	return rows
}

func (b *bench) batchRows(ctx context.Context) ([]row, error) {
	all, err := b.repeat(ctx, b.corpus)
	if err != nil {
		return nil, err
	}
	jobs := []job{b.batchJob("default", all)}
	for _, peer := range b.peers {
		jobs = append(jobs, once(slices.Concat(peer, all.plain)...))
	}
	costs, err := b.race(ctx, jobs...)
	if err != nil {
		return nil, err
	}
	perSet := func(c cost) float64 { return c.CPU / float64(len(all.plain)) }
	return b.versus(row{work: "Batch, CPU a set", unit: "ms", target: "ratio ≤ 0.5"}, costs, perSet), nil
}

func (b *bench) coreRows(ctx context.Context) ([]row, error) {
	all, err := b.repeat(ctx, b.corpus)
	if err != nil {
		return nil, err
	}
	commands := b.batchJob("default", all).commands
	costs, err := b.race(ctx, job{commands, 1}, job{commands, 2})
	if err != nil {
		return nil, err
	}
	return []row{{fmt.Sprintf("Batch of %d on one core, wall", len(all.plain)), "ms", costs[0].Wall, "two cores", costs[1].Wall, "ratio ≥ 1.8"}}, nil
}

func (b *bench) coldRows(ctx context.Context) ([]row, error) {
	sets, err := b.read(ctx, b.corpus)
	if err != nil {
		return nil, err
	}
	costs, err := b.race(ctx, b.coldJobs("default", sets)...)
	if err != nil {
		return nil, err
	}
	return slices.Concat(
		b.versus(row{work: "One set, cold, wall", unit: "ms", target: "ratio ≤ 1.5"}, costs, wallOf),
		b.versus(row{work: "One set, cold, CPU", unit: "ms"}, costs, cpuOf),
		b.versus(row{work: "One set, cold, memory", unit: "MB", target: "under 40 MB"}, costs, memoryOf),
	), nil
}

func (b *bench) largeRows(ctx context.Context) ([]row, error) {
	large, err := b.generate(ctx, b.articles)
	if err != nil {
		return nil, err
	}
	costs, err := b.race(ctx, b.coldJobs("default", []set{large})...)
	if err != nil {
		return nil, err
	}
	work := fmt.Sprintf("%d articles, ", b.articles)
	return slices.Concat(
		b.versus(row{work: work + "CPU", unit: "ms", target: "ratio ≤ 0.5"}, costs, cpuOf),
		b.versus(row{work: work + "memory", unit: "MB", target: "under 150 MB"}, costs, memoryOf),
	), nil
}

func (b *bench) growthRows(ctx context.Context) (rows []row, err error) {
	large, err := b.generate(ctx, b.articles)
	if err != nil {
		return nil, err
	}
	tenfold, err := b.generate(ctx, 10*b.articles)
	if err != nil {
		return nil, err
	}
	for _, preset := range b.presets {
		costs, err := b.race(ctx, once(b.msum, "--config", preset, tenfold.folder), once(b.msum, "--config", preset, large.folder))
		if err != nil {
			return nil, err
		}
		work, against := fmt.Sprintf("%s, %d articles, ", preset, 10*b.articles), fmt.Sprint(b.articles, " articles")
		rows = append(rows,
			row{work + "CPU", "ms", costs[0].CPU, against, costs[1].CPU, "ratio ≤ 15"},
			row{work + "memory", "MB", costs[0].Memory, against, costs[1].Memory, "ratio ≤ 12"})
	}
	return rows, nil
}

func (b *bench) paperRows(ctx context.Context) (rows []row, err error) {
	all, err := b.repeat(ctx, b.corpus)
	if err != nil {
		return nil, err
	}
	for _, paper := range []struct{ preset, cold, batch string }{{"mse2005", "≤ 200 ms", "≤ 50 ms"}, {"exb2015", "≤ 80 ms", "≤ 25 ms"}} {
		cold, err := b.race(ctx, b.coldJobs(paper.preset, b.corpora[b.corpus])[0])
		if err != nil {
			return nil, err
		}
		batch, err := b.race(ctx, b.batchJob(paper.preset, all))
		if err != nil {
			return nil, err
		}
		rows = append(rows,
			row{work: paper.preset + " as processes, cold, wall", unit: "ms", value: cold[0].Wall, target: paper.cold},
			row{work: paper.preset + " as processes, batch, CPU a set", unit: "ms", value: batch[0].CPU / float64(len(all.plain)), target: paper.batch})
	}
	return rows, nil
}

func (b *bench) languageRows(ctx context.Context) (rows []row, err error) {
	if len(b.languages) < 2 {
		return nil, nil
	}
	var jobs []job
	var megabytes []float64
	for _, corpus := range b.languages {
		all, err := b.repeat(ctx, corpus)
		if err != nil {
			return nil, err
		}
		jobs, megabytes = append(jobs, b.batchJob("default", all)), append(megabytes, float64(all.bytes)/1e6)
	}
	costs, err := b.race(ctx, jobs...)
	if err != nil {
		return nil, err
	}
	for i := 1; i < len(costs); i++ {
		rows = append(rows, row{filepath.Base(b.languages[i]) + ", CPU a MB of text", "ms", costs[i].CPU / megabytes[i],
			filepath.Base(b.languages[0]), costs[0].CPU / megabytes[0], "ratio ≤ 1.5"})
	}
	return rows, nil
}
