//go:build unix

package main

import (
	"context"
	"fmt"
	"log"
	"path/filepath"
	"regexp"
	"strconv"
	"time"
)

// countingCase is a benchmark of solvers/internal/tiling/count.
type countingCase struct {
	benchmark, title string
	// compared says that dancing links can finish it too.
	compared bool
	runs     int
}

var countingCases = []countingCase{
	{"pentominoes-6x10", "12 pentominoes in 6×10", true, 10},
	{"pentominoes-5x12", "12 pentominoes in 5×12", true, 10},
	{"pentominoes-4x15", "12 pentominoes in 4×15", true, 10},
	{"pentominoes-8x8", "12 pentominoes in 8×8 without its centre", true, 10},
	{"Y5-15x15", "Y5 in 15×15", true, 1},
	{"dominoes-16x16", "dominoes in 16×16", false, 50},
	{"trapeziums-12", "trapeziums in a pyramid of side 12", false, 50},
}

// counting returns the section on counting tilings.
func (l *lab) counting(ctx context.Context) (string, error) {
	program := filepath.Join(l.folder, "count.test")
	if err := goTool(ctx, "test", "-c", "-o", program, "bookfig/solvers/internal/tiling/count"); err != nil {
		return "", err
	}
	t := newTable("count the tilings", "wall", "CPU", "memory", "dancing links, wall", "CPU", "ratio of CPU times")
	for _, c := range countingCases {
		ours, err := l.goBenchmark(ctx, program, "Tilings", c.benchmark, c.runs)
		if err != nil {
			return "", err
		}
		cells := []string{c.title, seconds(ours.wall), seconds(ours.cpu), size(ours.peak), "", "", ""}
		if c.compared {
			plain, err := l.goBenchmark(ctx, program, "Baseline", c.benchmark, 1)
			if err != nil {
				return "", err
			}
			ratio := float64(plain.cpu) / float64(ours.cpu)
			copy(cells[4:], []string{seconds(plain.wall), seconds(plain.cpu), times(ratio)})
		}
		log.Println(cells)
		t.add(cells...)
	}
	return t.String(), nil
}

var nanosecondsPerRun = regexp.MustCompile(`([\d.]+) ns/op`)

// goBenchmark returns the cost of one run. Its CPU time includes a share of setting the test program up.
func (l *lab) goBenchmark(ctx context.Context, program, group, name string, runs int) (cost, error) {
	pattern := "^Benchmark" + group + "$/^" + name + "$"
	command := []string{program, "-test.run=^$", "-test.bench=" + pattern, fmt.Sprintf("-test.benchtime=%dx", runs)}
	c, said, err := l.run(ctx, l.folder, time.Hour, command)
	if err != nil {
		return c, err
	}
	found := nanosecondsPerRun.FindStringSubmatch(said)
	if found == nil {
		return c, fmt.Errorf("there is no benchmark %s/%s", group, name)
	}
	wall, err := strconv.ParseFloat(found[1], 64)
	return cost{time.Duration(wall), c.cpu / time.Duration(runs), c.peak}, err
}
