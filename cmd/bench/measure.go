package main

import (
	"bytes"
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

func wallOf(c cost) float64   { return c.Wall }
func cpuOf(c cost) float64    { return c.CPU }
func memoryOf(c cost) float64 { return c.Memory }

func meter(command []string) error {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stderr = os.Stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return err
	}
	wall, state := time.Since(start), cmd.ProcessState
	return json.NewEncoder(os.Stdout).Encode(cost{
		Wall:   wall.Seconds() * 1e3,
		CPU:    (state.UserTime() + state.SystemTime()).Seconds() * 1e3,
		Memory: peakBytes(state) / 1e6,
	})
}

// A job is timed as the median over its commands and over the runs.
type job struct {
	commands [][]string
	// cores limits a Go program; 0 means all.
	cores int
}

func once(command ...string) job { return job{commands: [][]string{command}} }

// race times jobs that have equally many commands. They take turns, so that a
// change in the machine's load falls on all alike.
func (b *bench) race(ctx context.Context, jobs ...job) ([]cost, error) {
	samples := make([][]cost, len(jobs))
	for range b.runs {
		for turn := range jobs[0].commands {
			for i, j := range jobs {
				c, err := b.time(ctx, j.commands[turn], j.cores)
				if err != nil {
					return nil, err
				}
				samples[i] = append(samples[i], c)
			}
		}
	}
	medians := make([]cost, len(jobs))
	for i, costs := range samples {
		medians[i] = cost{
			Wall:   median(costs, wallOf),
			CPU:    median(costs, cpuOf),
			Memory: median(costs, memoryOf),
		}
	}
	return medians, nil
}

// out is where a batch writes. It is emptied before each run, or msum would resume.
func (b *bench) out() string { return filepath.Join(b.scratch, "out") }

func (b *bench) time(ctx context.Context, command []string, cores int) (c cost, err error) {
	self, err := os.Executable()
	if err != nil {
		return c, err
	}
	if err := os.RemoveAll(b.out()); err != nil {
		return c, err
	}
	cmd := exec.CommandContext(ctx, self, append([]string{meterCommand}, command...)...)
	if cores > 0 {
		cmd.Env = append(os.Environ(), fmt.Sprint("GOMAXPROCS=", cores))
	}
	if err := decodeOutput(cmd, &c); err != nil {
		return c, fmt.Errorf("%s: %w", command[0], err)
	}
	return c, nil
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

func median(costs []cost, of func(cost) float64) float64 {
	values := make([]float64, len(costs))
	for i, c := range costs {
		values[i] = of(c)
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
