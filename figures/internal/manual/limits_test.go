package manual_test

import (
	"fmt"
	"io"
	"math/bits"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/internal/testing/testtool"
	"bookfig/output"
	"bookfig/output/png"
)

// limitCase asks for n of something. Cheap says that a spec at the limit is quick to read.
type limitCase struct {
	spec  func(n int) string
	cheap bool
}

func cheaply(format string) limitCase {
	return limitCase{func(n int) string { return fmt.Sprintf(format, n) }, true}
}

func dearly(spec func(n int) string) limitCase { return limitCase{spec: spec} }

// moves writes so many different edges of an automaton, the first of which lead through all its states.
func moves(count, states int) string {
	var edges []string
	for i := range count {
		edges = append(edges, fmt.Sprintf("%d->%d:a", i%states, (i+1+i/states)%states))
	}
	return "'" + strings.Join(edges, " ") + "'"
}

// numbered writes a map of so many entries, which differ by a number.
func numbered(entry string, count int) string {
	entries := make([]string, count)
	for i := range entries {
		entries[i] = fmt.Sprintf(entry, i)
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

func limitCases(t *testing.T, folder string) map[string]limitCase {
	repeat := strings.Repeat
	twoPiles := func(n int) string { return fmt.Sprintf("{kind: matchsticks, take: 1, piles: [1, %d]}", n-1) }
	return map[string]limitCase{
		"a spec, in MB":                     dearly(func(n int) string { return repeat(" ", n<<20) }),
		"values in a spec, aliases in full": dearly(func(n int) string { return "a: [" + repeat("1,", n) + "1]" }),
		"depth of nesting":                  dearly(func(n int) string { return "a: " + repeat("[", n) + repeat("]", n) }),
		"files in a chain of `extends`": {func(n int) string {
			testtool.Write(t, filepath.Join(folder, "1.yaml"), []byte("{kind: cake, points: 1}"))
			for i := 2; i <= n; i++ {
				testtool.Write(t, filepath.Join(folder, strconv.Itoa(i)+".yaml"), fmt.Appendf(nil, "extends: %d.yaml", i-1))
			}
			return fmt.Sprintf("extends: %d.yaml", n)
		}, true},
		"digits of a number": {func(n int) string { return "{kind: powersum, power: 1, n: " + repeat("1", n) + "}" }, true},
		"marks that join panels": {func(n int) string {
			return "{kind: cake, each: {points: [1, 2]}, annotate: [" + repeat("{line: panel 1..2},", n) + "]}"
		}, true},
		"panels that marks name or pass, in all": dearly(func(n int) string {
			marks := repeat("{dot: panel 1..1000},", n/1000) + repeat("{dot: panel 1},", n%1000)
			return "{kind: cake, points: 1, annotate: [" + marks + "]}"
		}),
		"panels":                     cheaply("{kind: hanoi, discs: 1, each: {seed: 1..%d}}"),
		"parts named by marks":       dearly(cheaply("{kind: drawing, annotate: {dot: {x: 1..%d, y: 0}}}").spec),
		"a figure's side, in inches": cheaply("{kind: cake, points: 1, width: %din}"),
		"counters, dots, dice, tiles and rectangles in a panel": {func(n int) string {
			return "{kind: drawing, annotate: {counters: " + repeat("o", n) + "}}"
		}, true},
		"`pascal`: entries in `show`": {func(n int) string { return "{kind: pascal, rows: 1, show: [" + repeat("0, ", n) + "]}" }, true},
		"`effort`":                    cheaply("{kind: cake, points: 1, effort: %d}"),
		"`plane`: lines placed":       cheaply("{kind: plane, lines: %d}"),
		"`plane`: lines given":        dearly(func(n int) string { return "{kind: plane, lines: [" + repeat("x = 1, ", n) + "]}" }),
		"`cake`: points":              cheaply("{kind: cake, points: %d}"),
		"`triomino`: size":            dearly(cheaply("{kind: triomino, size: %d}").spec),
		"`trapezium`: size":           dearly(cheaply("{kind: trapezium, size: %d}").spec),
		"`lear`: size":                cheaply("{kind: lear, size: %d}"),

		"`drawing`: points": dearly(func(n int) string { return "{kind: drawing, points: " + numbered("P%d: [0, 0]", n) + "}" }),
		"`drawing`: measures": {func(n int) string {
			return "{kind: drawing, points: {A: [0, 0]}, measure: " + numbered("m%d: length A A", n) + "}"
		}, true},
		"`drawing`: corners of an `area`": {func(n int) string {
			return "{kind: drawing, points: {A: [0, 0]}, measure: {s: area" + repeat(" A", n) + "}}"
		}, true},

		"`tiling`: cells": dearly(func(n int) string {
			return fmt.Sprintf("{kind: tiling, pieces: domino, board: 1000x%d}", (n+999)/1000)
		}),
		"`matchsticks`: pile":       cheaply("{kind: matchsticks, take: 1, pile: %d}"),
		"`matchsticks`: pile drawn": cheaply("{kind: matchsticks, take: 1, view: problem, pile: %d}"),

		"`matchsticks`: piles":                      cheaply("{kind: matchsticks, take: any, piles: 1..%d}"),
		"`matchsticks`: matches in all piles":       {twoPiles, true},
		"`matchsticks`: matches drawn in all piles": {twoPiles, true},

		"`powersum`: power":            cheaply("{kind: powersum, power: %d}"),
		"`powersum`: with `equations`": cheaply("{kind: powersum, view: equations, power: %d}"),
		"`hanoi`: discs":               cheaply("{kind: hanoi, view: problem, discs: %d}"),
		"`hanoi`: with `solution`":     cheaply("{kind: hanoi, discs: %d}"),
		"`hanoi`: with `graph`":        cheaply("{kind: hanoi, view: graph, discs: %d}"),
		"`crossing`: travellers":       cheaply("{kind: crossing, view: problem, travellers: {m: %d}}"),
		"`crossing`: entries of `unsafe`": {func(n int) string {
			return "{kind: crossing, view: problem, travellers: a b, unsafe: [" + repeat("a > 1, ", n) + "]}"
		}, true},
		"`crossing`: their names": {func(n int) string {
			return "{kind: crossing, view: problem, travellers: " +
				strings.Join(strings.Split("abcdefghijklmnopqrstuvwxyz"[:n], ""), " ") + "}"
		}, true},
		"`jugs`: jugs":   cheaply("{kind: jugs, view: problem, target: 1, jugs: 1..%d}"),
		"`jugs`: size":   cheaply("{kind: jugs, view: problem, target: 1, jugs: %d}"),
		"`coins`: coins": cheaply("{kind: coins, coins: %d}"),
		"`automaton`: states": {func(n int) string {
			return "{kind: automaton, view: table, edges: " + moves(n-1, n) + "}"
		}, true},
		"`automaton`: states in a diagram": dearly(func(n int) string { return "{kind: automaton, edges: " + moves(n-1, n) + "}" }),
		"`automaton`: arrows in a diagram": dearly(func(n int) string { return "{kind: automaton, edges: " + moves(n, 100) + "}" }),
		"`automaton`: subsets on the way to an answer": dearly(func(n int) string {
			return "{kind: automaton, regex: (a|b)*a" + repeat("(a|b)", bits.Len(uint(n))) + "}"
		}),
		"`automaton`: symbols": {func(n int) string {
			return fmt.Sprintf("{kind: automaton, view: table, regex: ε, alphabet: [a, 2..%d]}", n)
		}, true},
		"`automaton`: characters of a `regex`": dearly(func(n int) string { return "{kind: automaton, regex: " + repeat("a", n) + "}" }),
		"`automaton`: symbols of a word": {func(n int) string {
			return "{kind: automaton, regex: a*, input: " + repeat("a", n) + "}"
		}, true},
		"`graph`: vertices": cheaply("{kind: graph, vertices: 1..%d}"),
		"`graph`: edges":    dearly(func(n int) string { return "kind: graph\nedges: " + repeat("a-b ", n) }),
		"`graph`: a `file`, in MB": dearly(func(n int) string {
			testtool.Write(t, filepath.Join(folder, "large.csv"), []byte(repeat(" ", n<<20)))
			return "{kind: graph, file: large.csv}"
		}),
		"`graph`: keys or symbols of a tree": cheaply("{kind: graph, family: heap 1..%d}"),
		"`graph`: `divisors`":                cheaply("{kind: graph, family: divisors %d}"),
		"`graph`: `subsets`":                 cheaply("{kind: graph, family: subsets %d}"),
		"`array`: values":                    cheaply("{kind: array, values: 1..%d}"),
		"`array`: with `solve`":              cheaply("{kind: array, solve: quicksort, values: 1..%d}"),
		"`array`: pointers": dearly(func(n int) string {
			pointers := ""
			for i := range n {
				pointers += fmt.Sprintf("p%d: 1, ", i)
			}
			return "{kind: array, values: 1, pointers: {" + pointers + "}}"
		}),
		"anchors of a `curve`, an arrow in hops, or an `ellipse` round them": cheaply(
			"{kind: drawing, annotate: {curve: {x: 1..%d, y: 0}}}"),

		"areas in `front`": cheaply("{kind: drawing, annotate: {dot: {x: 1..%d, y: 0}, front: true}}"),
		"anchors of the closed curves in `front`, in all": dearly(func(n int) string {
			const others, each = 10, 950
			curve := func(anchors int) string {
				return fmt.Sprintf("{curve: {x: 1..%d, y: 0}, closed: true, front: true}, ", anchors)
			}
			return "{kind: drawing, annotate: [" + repeat(curve(each), others) + curve(n-others*each) + "]}"
		}),
		"marks in lanes": dearly(func(n int) string {
			return "{kind: array, values: 1, annotate: [" + repeat("{bar: cell 1}, ", n) + "]}"
		}),
		"`plot`: curves": dearly(func(n int) string { return "{kind: plot, x: 0..1, curves: [" + repeat("x, ", n) + "]}" }),
		"`plot`: areas":  dearly(func(n int) string { return "{kind: plot, x: 0..1, curves: x, area: [" + repeat("0..1, ", n) + "]}" }),
		"`plot`: sets of points, or of bars": dearly(func(n int) string {
			return "{kind: plot, x: 0..1, bars: [" + repeat("n, ", n) + "]}"
		}),
		"`plot`: terms of a set":     cheaply("{kind: plot, points: n, x: 1..%d}"),
		"`plot`: ticks of an axis":   cheaply("{kind: plot, y: 0..1, ticks: {x: 1}, x: 1..%d}"),
		"`plot`: samples of a curve": dearly(cheaply("{kind: plot, x: 0..1, curves: sin %dx}").spec),
		"`board`: side":              cheaply("{kind: board, size: %d}"),
		"`logic`: variables":         cheaply("{kind: logic, minterms: 0, variables: x1..x%d}"),
		"`logic`: formulas":          {func(n int) string { return "{kind: logic, formula: [" + repeat("p, ", n) + "]}" }, true},
		"`logic`: `subformulas`": {func(n int) string {
			return "{kind: logic, formula: p, subformulas: [" + repeat("p, ", n) + "]}"
		}, true},
		"`pascal`: rows": cheaply("{kind: pascal, rows: %d}"),
	}
}

// TestLimitsAreAsTheManualSays goes one past each number of the table, and must be told that number.
func TestLimitsAreAsTheManualSays(t *testing.T) {
	folder := t.TempDir()
	cases := limitCases(t, folder)
	table := read(t, docs+"/limits.md")
	parse := func(source string) (*figures.Figure, error) {
		figure, _, err := figures.Parse(t.Context(), filepath.Join(folder, "spec.yaml"), []byte(source), figures.Options{})
		return figure, err
	}
	for _, row := range regexp.MustCompile(`(?m)^\| (.*) \| ([\d,]+) \|$`).FindAllStringSubmatch(table, -1) {
		what := row[1]
		digits := strings.ReplaceAll(row[2], ",", "")
		limit, _ := strconv.Atoi(digits)
		c, ok := cases[what]
		delete(cases, what)
		var err error
		switch {
		case what == "a PNG, in millions of pixels":
			err = png.Write(io.Discard, &output.Drawing{Width: 1000, Height: float64(1000*limit + 1)}, 72)
		case !ok:
			t.Errorf("nothing tests the limit on %s", what)
			continue
		default:
			var figure *figures.Figure
			figure, err = parse(c.spec(limit + 1))
			if err == nil {
				_, err = figure.Draw(figures.DrawOptions{})
			}
		}
		var said string
		if err != nil {
			fault := figures.Errors(err)[0]
			said = strings.ReplaceAll(fault.Message+" "+fault.Hint, ",", "")
		}
		if !regexp.MustCompile(`\b` + digits + `(\D|$)`).MatchString(said) {
			t.Errorf("%s: one more than %d gives %.300v", what, limit, err)
		}
		if c.cheap {
			if _, err := parse(c.spec(limit)); err != nil {
				t.Errorf("%s: %d is refused: %v", what, limit, err)
			}
		}
	}
	for what := range cases {
		t.Errorf("the manual has no limit on %s", what)
	}
}
