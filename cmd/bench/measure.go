package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

// meterCommand makes this program run one command and print its cost. Linux
// starts a child's peak memory at its parent's, so the parent must be fresh.
const meterCommand = "__meter"

// A cost holds milliseconds and megabytes. CPU includes the processes that the
// command waited for, as msum does for its plugins; Memory is the largest one's.
type cost struct{ Wall, CPU, Memory float64 }

// rate returns how many of some pieces of work take a second of CPU, or 0 for no cost.
func (c cost) rate(pieces int) float64 {
	if c.CPU == 0 {
		return 0
	}
	return float64(pieces) / (c.CPU / 1e3)
}

func meter(command []string) error {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stderr = os.Stdin, os.Stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return err
	}
	wall, state := time.Since(start), cmd.ProcessState
	return json.NewEncoder(os.Stdout).Encode(cost{
		Wall:   wall.Seconds() * 1e3,
		CPU:    cpuTime(state),
		Memory: peakBytes(state) / 1e6,
	})
}

func cpuTime(state *os.ProcessState) float64 {
	return (state.UserTime() + state.SystemTime()).Seconds() * 1e3
}

// A job does some work once.
type job func(context.Context) (cost, error)

// race returns the median cost of each job. They take turns, so that a change
// in the machine's load falls on all alike, and slow ones get fewer runs.
func (b *bench) race(ctx context.Context, runs int, jobs ...job) ([]cost, error) {
	samples, medians := make([][]cost, len(jobs)), make([]cost, len(jobs))
	for start := time.Now(); runs > 0; runs-- {
		for i, j := range jobs {
			c, err := j(ctx)
			if err = cmp.Or(err, os.RemoveAll(b.out())); err != nil {
				return medians, err
			}
			samples[i] = append(samples[i], c)
			medians[i] = median(samples[i])
		}
		if time.Since(start) > b.patience {
			break
		}
	}
	return medians, nil
}

// out is where a batch writes. It is emptied after each run, or msum would resume.
func (b *bench) out() string { return filepath.Join(b.scratch, "out") }

type command struct {
	line []string
	// input is the file for its standard input, if any.
	input string
	// cores limits a Go program; 0 means all.
	cores int
}

func (c command) on(cores int) command {
	c.cores = cores
	return c
}

func (c command) time(ctx context.Context) (spent cost, err error) {
	self, err := os.Executable()
	if err != nil || c.line == nil {
		return spent, err
	}
	input, err := os.Open(cmp.Or(c.input, os.DevNull))
	if err != nil {
		return spent, err
	}
	defer input.Close()
	cmd := exec.CommandContext(ctx, self, append([]string{meterCommand}, c.line...)...)
	if cmd.Stdin = input; c.cores > 0 {
		cmd.Env = append(os.Environ(), fmt.Sprint("GOMAXPROCS=", c.cores))
	}
	if err := decodeOutput(cmd, &spent); err != nil {
		return spent, fmt.Errorf("%s: %w", c.line[0], err)
	}
	return spent, nil
}

func decodeOutput(cmd *exec.Cmd, value any) error {
	var messages bytes.Buffer
	cmd.Stderr = &messages
	output, err := cmd.Output()
	if err != nil {
		return fmt.Errorf("%w\n%s", err, &messages)
	}
	return json.Unmarshal(output, value)
}

// median takes each figure by itself.
func median(costs []cost) cost {
	var wall, cpu, memory []float64
	for _, c := range costs {
		wall, cpu, memory = append(wall, c.Wall), append(cpu, c.CPU), append(memory, c.Memory)
	}
	middle := func(values []float64) float64 {
		slices.Sort(values)
		return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
	}
	return cost{middle(wall), middle(cpu), middle(memory)}
}
