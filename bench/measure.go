//go:build unix

package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

// lab is the folder that holds the programs and what they read and write.
type lab struct {
	folder             string
	bookfig, stopwatch string
}

// newLab builds the programs as a release is built.
func newLab(ctx context.Context, folder string) (*lab, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	l := &lab{folder: folder, bookfig: filepath.Join(folder, "bookfig"), stopwatch: filepath.Join(folder, "stopwatch")}
	if err := goTool(ctx, "build", "-o", folder+"/", "bookfig/cmd/bookfig", "bookfig/bench/stopwatch"); err != nil {
		return nil, err
	}
	return l, install(l.bookfig)
}

// install replaces a program by a copy, as `make install` does and as the peers were installed.
// Linux keeps what the linker has just written in small pages, from which a program starts more slowly.
func install(path string) error {
	program, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := os.Remove(path); err != nil {
		return err
	}
	return os.WriteFile(path, program, 0o777)
}

func goTool(ctx context.Context, args ...string) error {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if said, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("go %s: %w\n%s", strings.Join(args, " "), err, said)
	}
	return nil
}

// cost is what a run took. Peak is the most memory resident, in bytes.
type cost struct {
	wall, cpu time.Duration
	peak      int64
}

func (c cost) then(next cost) cost {
	return cost{c.wall + next.wall, c.cpu + next.cpu, max(c.peak, next.peak)}
}

var errTooSlow = errors.New("passed the time limit")

// run times commands one after another in a folder, and returns what the last one printed.
func (l *lab) run(ctx context.Context, folder string, limit time.Duration, commands ...[]string) (total cost, said string, err error) {
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	for _, command := range commands {
		cmd := exec.CommandContext(limited, l.stopwatch, command...)
		// A group of its own lets the limit end the program and whatever that started.
		cmd.Dir = folder
		cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
		cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
		out, err := cmd.Output()
		figures, rest, _ := bytes.Cut(out, []byte("\n"))
		said = string(rest)
		switch {
		case limited.Err() != nil:
			return total, said, cmp.Or(ctx.Err(), errTooSlow)
		case err != nil:
			return total, said, fmt.Errorf("%s: %w\n%s", command[0], err, said[max(len(said)-600, 0):])
		}
		var c cost
		if _, err := fmt.Sscan(string(figures), &c.wall, &c.cpu, &c.peak); err != nil {
			return total, said, fmt.Errorf("reading the stopwatch: %w", err)
		}
		total = total.then(c)
	}
	return total, said, nil
}

// samples is the runs of one job.
type samples []cost

const mostRuns = 41

// enough reports whether the runs have used up their share of the time.
func (s samples) enough(share time.Duration) bool {
	for _, c := range s {
		share -= c.wall
	}
	return share <= 0 || len(s) >= mostRuns
}

// median takes each measure by itself, and the lower of two middle values.
func (s samples) median() cost {
	middle := func(measure func(cost) int64) int64 {
		values := make([]int64, len(s))
		for i, c := range s {
			values[i] = measure(c)
		}
		slices.Sort(values)
		return values[(len(values)-1)/2]
	}
	return cost{
		wall: time.Duration(middle(func(c cost) int64 { return int64(c.wall) })),
		cpu:  time.Duration(middle(func(c cost) int64 { return int64(c.cpu) })),
		peak: middle(func(c cost) int64 { return c.peak }),
	}
}
