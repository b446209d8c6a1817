//go:build unix

package main

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"bookfig/figures"
	"bookfig/output"
	"bookfig/output/svg"
)

// curve is one kind of figure at sizes up to its limit.
type curve struct {
	name string
	// fact counts the things that the time should grow with.
	fact, style string
	sizes       []int
	figure      func(size int) figure
	points      []curvePoint
}

type curvePoint struct {
	count int
	cost
}

func curves() []*curve {
	return []*curve{
		{name: "boards", fact: "cells", style: "outline", sizes: []int{8, 16, 32, 64, 128, 256, 512, 1024, 2048},
			figure: func(n int) figure { return board(n, 6, 3) }},
		{name: "planes", fact: "regions", style: "line", sizes: []int{12, 25, 50, 100, 200, 400, 700, 1000},
			figure: func(n int) figure { return givenPlane(n, 1) }},
		{name: "cakes", fact: "regions", style: "dashed", sizes: []int{6, 10, 14, 20, 30, 40, 50, 60},
			figure: func(n int) figure { return cake(n, "spacing: general") }},
	}
}

// scaling returns the table of the curves, and their plot as SVG.
func (l *lab) scaling(ctx context.Context) (string, []byte, error) {
	all := curves()
	t := newTable("kind", "side, lines or points", "cells or regions", "wall", "CPU", "memory", "CPU for each cell or region")
	for _, c := range all {
		for i, n := range c.sizes {
			p, err := l.curvePoint(ctx, c, n)
			if err != nil {
				return "", nil, fmt.Errorf("%s of %d: %w", c.name, n, err)
			}
			// In the smaller figures, starting the process is most of the time.
			c.points = append(c.points, p)
			if i >= len(c.sizes)-4 {
				each := rounded(float64(p.cpu)/float64(p.count)) + " ns"
				t.add(c.name, strconv.Itoa(n), strconv.Itoa(p.count), seconds(p.wall), seconds(p.cpu), size(p.peak), each)
			}
		}
	}
	picture, err := plot(ctx, all)
	return t.String(), picture, err
}

func (l *lab) curvePoint(ctx context.Context, c *curve, n int) (p curvePoint, err error) {
	f := c.figure(n)
	home := filepath.Join(l.folder, "curves", fmt.Sprint(c.name, "-", n))
	if err := writeFile(filepath.Join(home, "specs", "0.yaml"), []byte(f.source())); err != nil {
		return p, err
	}
	_, count, err := l.run(ctx, home, time.Minute, []string{l.bookfig, "facts", "specs/0.yaml", c.fact})
	if err != nil {
		return p, err
	}
	p.count, err = strconv.Atoi(strings.TrimSpace(count))
	if err != nil {
		return p, err
	}
	e := l.ours(home, &race{row: &row{figures: []figure{f}}, formats: []string{"svg", "pdf"}})
	if err := l.runInTurn(ctx, []*entrant{e}, time.Minute, time.Second); err != nil {
		return p, err
	}
	if e.excuse != "" {
		return p, fmt.Errorf("bookfig: %s", e.excuse)
	}
	p.cost = e.samples.median()
	return p, nil
}

// plot draws wall time against cells or regions, with a decade to two steps on both axes, so that linear growth runs at 45 degrees.
func plot(ctx context.Context, all []*curve) ([]byte, error) {
	const right, top = 12, 8
	var spec strings.Builder
	spec.WriteString("kind: drawing\nunit: 8mm\n" +
		"alt: Wall time against the number of cells or regions, on logarithmic axes, for boards, planes and cakes.\nannotate:\n")
	mark := func(format string, args ...any) { fmt.Fprintf(&spec, "  - {"+format+"}\n", args...) }
	for x := 0; x <= right; x += 2 {
		mark("line: [[%d, 0], [%[1]d, %d]], style: grid", x, top)
		mark("label: '$10^%d$', at: [%d, 0], side: below", 1+x/2, x)
	}
	for i, text := range []string{"1 ms", "10 ms", "0.1 s", "1 s", "10 s"} {
		mark("line: [[0, %d], [%d, %[1]d]], style: grid", 2*i, right)
		mark("label: '%s', at: [-0.1, %d], side: left", text, 2*i)
	}
	mark("label: cells or regions, at: [%d, -0.6], side: below", right/2)
	mark("label: wall time, at: [0, %g], side: above", top+0.2)
	for i, c := range all {
		var places []string
		for _, p := range c.points {
			x := 2 * math.Log10(float64(p.count)/10)
			y := 2 * math.Log10(p.wall.Seconds()*1000)
			places = append(places, fmt.Sprintf("[%.3f, %.3f]", x, y))
		}
		mark("line: [%s], style: %s", strings.Join(places, ", "), c.style)
		mark("dot: [%s]", strings.Join(places, ", "))
		y := top - 0.4 - 0.6*float64(i)
		mark("line: [[0.5, %.1f], [1.6, %[1]f]], style: %s", y, c.style)
		mark("label: %s, at: [2.05, %.1f], side: right", c.name, y)
	}
	return drawSVG(ctx, spec.String(), output.Auto)
}

func drawSVG(ctx context.Context, spec string, scheme output.Scheme) ([]byte, error) {
	f, _, err := figures.Parse(ctx, "figure.yaml", []byte(spec), figures.Options{})
	if err != nil {
		return nil, err
	}
	picture, err := f.Draw(figures.DrawOptions{Scheme: scheme})
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = svg.Write(&file, picture.Drawing)
	return file.Bytes(), err
}
