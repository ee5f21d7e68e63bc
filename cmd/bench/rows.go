package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"msum.example/msum/cmd/internal/table"
)

// coldSets is how many of a corpus's sets the cold rows run on.
const coldSets = 10

// A row compares a figure of msum's with another, unless that is 0.
type row struct {
	work, unit string
	value      float64
	against    string
	other      float64
}

func (r row) cells() []any {
	figure := func(value float64) table.Number { return table.Number(fmt.Sprintf("%.1f %s", value, r.unit)) }
	if r.other == 0 {
		return []any{r.work, figure(r.value), "", "", ""}
	}
	return []any{r.work, figure(r.value), r.against, figure(r.other), table.Number(fmt.Sprintf("%.2f", r.value/r.other))}
}

type group struct {
	name    string
	measure func(*bench, context.Context) ([]row, error)
}

func groups() []group {
	return []group{
		{"batch", (*bench).batchRows}, {"cold", (*bench).coldRows}, {"large", (*bench).largeRows},
		{"digest", (*bench).digestRows}, {"growth", (*bench).growthRows}, {"mixed", (*bench).mixedRows},
		{"papers", (*bench).paperRows}, {"eval", (*bench).evalRows}, {"http", (*bench).httpRows},
	}
}

func groupNames() (names []string) {
	for _, g := range groups() {
		names = append(names, g.name)
	}
	return names
}

func (b *bench) batchOf(all batch, flags ...string) command {
	return b.own(append([]string{"batch", all.folder, "--out", b.out()}, flags...)...)
}

// inTurn returns a job that takes the next of the first sets at each run.
func inTurn(sets []set, of func(set) command) job {
	turn := -1
	return func(ctx context.Context) (cost, error) {
		turn++
		return of(sets[turn%min(len(sets), coldSets)]).time(ctx)
	}
}

func (b *bench) summaryOf(s set) command     { return b.own(s.folder) }
func (b *bench) peerSummaryOf(s set) command { return peer(b.peer, s.plain) }

func (b *bench) batchRows(ctx context.Context) ([]row, error) {
	all, err := b.repeat(ctx, b.corpus)
	if err != nil {
		return nil, err
	}
	ours := b.batchOf(all)
	c, err := b.race(ctx, b.runs, ours.on(2).time, ours.on(1).time, peer(b.peer, all.plain...).time)
	return []row{
		{"Batch, CPU a set", "ms", all.each(c[0]), "peer", all.each(c[2])},
		{fmt.Sprintf("Batch of %d sets on one core, wall", len(all.plain)), "ms", c[1].Wall, "two cores", c[0].Wall},
	}, err
}

func (b *bench) coldRows(ctx context.Context) ([]row, error) {
	sets, err := b.read(ctx, b.corpus)
	if err != nil {
		return nil, err
	}
	c, err := b.race(ctx, b.runs*coldSets, inTurn(sets, b.summaryOf), inTurn(sets, b.peerSummaryOf))
	return []row{
		{"One set, cold, wall", "ms", c[0].Wall, "peer", c[1].Wall},
		{"One set, cold, memory", "MB", c[0].Memory, "peer", c[1].Memory},
	}, err
}

func (b *bench) largeRows(ctx context.Context) ([]row, error) {
	large, err := b.generate(ctx, b.articles)
	if err != nil {
		return nil, err
	}
	c, err := b.race(ctx, b.runs, b.summaryOf(large).time, b.peerSummaryOf(large).time)
	work := fmt.Sprintf("%d articles as one set, ", b.articles)
	return []row{{work + "CPU", "ms", c[0].CPU, "peer", c[1].CPU}, {work + "memory", "MB", c[0].Memory, "peer", c[1].Memory}}, err
}

func (b *bench) digestRows(ctx context.Context) ([]row, error) {
	ours := b.own("digest", b.heap)
	c, err := b.race(ctx, b.runs, ours.on(2).time, ours.on(1).time, peer(b.clusterer, b.heap).time)
	return []row{
		{"digest of the heap, CPU", "ms", c[0].CPU, "clustering alone", c[2].CPU},
		{"digest of the heap on one core, wall", "ms", c[1].Wall, "two cores", c[0].Wall},
	}, err
}

func (b *bench) growthRows(ctx context.Context) ([]row, error) {
	tenfold, err := b.writeTenfold()
	if err != nil {
		return nil, err
	}
	c, err := b.race(ctx, b.runs, b.own("digest", tenfold).time, b.own("digest", b.heap).time)
	const work = "digest of ten times as many articles, "
	return []row{{work + "CPU", "ms", c[0].CPU, "the heap", c[1].CPU}, {work + "memory", "MB", c[0].Memory, "the heap", c[1].Memory}}, err
}

func (b *bench) mixedRows(ctx context.Context) ([]row, error) {
	if b.mixed == "" {
		return nil, nil
	}
	mixed, err := b.repeat(ctx, b.mixed)
	english, otherErr := b.repeat(ctx, b.english)
	if err = cmp.Or(err, otherErr); err != nil {
		return nil, err
	}
	warm, err := b.race(ctx, b.runs, b.batchOf(mixed).time, b.batchOf(english).time)
	if err != nil {
		return nil, err
	}
	cold, err := b.race(ctx, b.runs*coldSets, inTurn(b.corpora[b.mixed], b.summaryOf), inTurn(b.corpora[b.english], b.summaryOf))
	return []row{
		{"Mixed languages, batch, CPU a set", "ms", mixed.each(warm[0]), "English", english.each(warm[1])},
		{"Mixed languages, cold, wall", "ms", cold[0].Wall, "English", cold[1].Wall},
		{"Mixed languages, cold, memory", "MB", cold[0].Memory, "English", cold[1].Memory},
	}, err
}

func (b *bench) paperRows(ctx context.Context) (rows []row, err error) {
	all, err := b.repeat(ctx, b.corpus)
	if err != nil {
		return nil, err
	}
	for _, preset := range []string{"mse2005.yaml", "exb2015.yaml"} {
		isolated := func(how string) job { return b.batchOf(all, "--config", preset, "--set", "isolation="+how).time }
		c, err := b.race(ctx, b.runs, isolated("process"), isolated("none"))
		if err != nil {
			return nil, err
		}
		rows = append(rows, row{preset + " as processes, batch, CPU a set", "ms", all.each(c[0]), "one process", all.each(c[1])})
	}
	return rows, nil
}

// own returns a command of the msum under test.
func (b *bench) own(arguments ...string) command {
	return command{line: slices.Concat([]string{b.msum}, arguments)}
}

// peer returns a command that costs nothing if no program was named.
func peer(program []string, arguments ...string) command {
	if len(program) == 0 {
		return command{}
	}
	return command{line: slices.Concat(program, arguments)}
}
