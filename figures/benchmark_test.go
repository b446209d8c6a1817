package figures_test

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/output"
	"bookfig/output/pdf"
	"bookfig/output/svg"
)

func benchmarkSpec(b *testing.B, spec string, writers ...func(io.Writer, *output.Drawing) error) {
	b.ReportAllocs()
	for b.Loop() {
		figure, _, err := figures.Parse(b.Context(), "benchmark.yaml", []byte(spec), figures.Options{})
		if err != nil {
			b.Fatal(err)
		}
		picture, err := figure.Draw(figures.DrawOptions{})
		if err != nil {
			b.Fatal(err)
		}
		for _, write := range writers {
			if err := write(io.Discard, picture.Drawing); err != nil {
				b.Fatal(err)
			}
		}
	}
}

func writeOnePage(w io.Writer, d *output.Drawing) error { return pdf.Write(w, d) }

func BenchmarkBoardOf1024(b *testing.B) {
	const spec = `{kind: triomino, size: 1024, covered: [6, 3], label: '$2^{10} \times 2^{10}$'}`
	b.Run("svg", func(b *testing.B) { benchmarkSpec(b, spec, svg.Write) })
	b.Run("pdf", func(b *testing.B) { benchmarkSpec(b, spec, writeOnePage) })
}

// BenchmarkKinds takes each kind from spec to SVG and PDF at ten times a book's usual size, or at its limit if that is less.
func BenchmarkKinds(b *testing.B) {
	for _, c := range []struct{ kind, keys string }{
		{"plane", "lines: 50"},
		{"cake", "points: 60, shade: true"},
		{"triomino", "size: 80"},
		{"trapezium", "size: 80"},
		{"lear", "size: 6, king: 1, daughters: 7"},
		{"tiling", "board: aztec 40, pieces: domino, seed: 1"},
		{"matchsticks", "pile: 110, take: 1..4"},
		{"powersum", "power: 30"},
		{"hanoi", "discs: 7"},
		{"coins", "coins: 120, fake: either"},
		{"graph", "family: grid 10 12, layout: spring, solve: colouring"},
		{"automaton", "regex: '(0|1)*1(0|1)(0|1)(0|1)', input: '0110100'"},
		{"board", "size: 80, shade: chess, solve: knights-tour"},
		{"venn", "sets: [A, B, C], shade: A and not B, elements: {A: 1..40, B: 30..60, C: 20..35, U: 1..80}"},
		{"pascal", "rows: 80, shade: odd"},
		{"drawing", "annotate: [{dot: {x: 0..19, y: 0..19}}, {label: '$P$', at: [9.5, 9.5]}]"},
		{"array", "values: [" + listOf(60, func(i int) string { return strconv.Itoa(i * 37 % 61) }) + "], solve: quicksort, " + poster},
		{"crossing", "travellers: {m: 30, c: 30}, boat: 4, unsafe: m > 0 and c > m, " + poster},
		{"jugs", "jugs: [31, 50], target: 40, view: graph"},
		{"logic", "formula: (a or b) and (c -> d) xor (e or not g), " + poster},
		{"plot", "x: -10pi..10pi, points: sin n, curves: [" + listOf(12, func(i int) string { return fmt.Sprintf("sin(x/%d)", i) }) + "]"},
	} {
		b.Run(c.kind, func(b *testing.B) { benchmarkSpec(b, "{kind: "+c.kind+", "+c.keys+"}", svg.Write, writeOnePage) })
	}
}

// poster has room for what a kind would refuse to set on a book's page.
const poster = "theme: {text-width: 1000mm, text-height: 2000mm}"

// listOf joins the items from 1 to count with commas.
func listOf(count int, item func(i int) string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = item(i + 1)
	}
	return strings.Join(items, ", ")
}

// BenchmarkTools does as BenchmarkKinds for the further parts of some kinds, and for what all kinds share.
func BenchmarkTools(b *testing.B) {
	keys := listOf(70, func(i int) string { return strconv.Itoa(i * 37 % 71) })
	polar := listOf(10_000, func(i int) string { return fmt.Sprintf("P%d: polar 5 %d/29", i, i) })
	turned := listOf(80, func(i int) string { return fmt.Sprintf("P%d: turn P%d O 7.5", i, i-1) })
	stacked := listOf(30, func(i int) string {
		return fmt.Sprintf("{curve: [[%d, 0], [%d, 4], [%d, 1]], closed: true, front: true, label: A}", 2*i, 2*i+1, 2*i+5)
	})
	joins := listOf(29, func(i int) string { return fmt.Sprintf("{arrow: [panel %d, panel %d], label: a}", i, i+1) })
	for _, c := range []struct{ name, keys string }{
		{"steps", "kind: hanoi, discs: 6, steps: all"},
		{"trace", "kind: graph, family: random 60 100, weights: 1..9, solve: dijkstra 1, steps: all"},
		{"unique", "kind: graph, family: random 60 100, weights: 1..99, solve: spanning-tree, unique: true"},
		{"tree", "kind: graph, family: search-tree " + strings.ReplaceAll(keys, ",", "")},
		{"piles", "kind: matchsticks, piles: [30, 40, 50], take: any, view: grundy"},
		{"states", "kind: hanoi, discs: 5, view: graph"},
		{"polar", "kind: drawing, points: {" + polar + "}, annotate: {dot: P1}"},
		{"construction", "kind: drawing, points: {O: [0, 0], P0: [3, 1], " + turned + "}, annotate: {line: [P0, P80]}"},
		{"shapes", "kind: drawing, annotate: [" + stacked + "]"},
		{"counters", "kind: drawing, annotate: {counters: '" + strings.Repeat("oo|x12O*|ooo/", 9) + "o'}"},
		{"dots", "kind: drawing, annotate: {dots: hexagon 13}"},
		{"pips", "kind: drawing, annotate: {pips: '" + strings.Repeat("1 2 3 4 5 6/", 9) + "6'}"},
		{"joins", "kind: triomino, size: 4, each: {seed: 1..30}, annotate: [" + joins + "]"},
		{"covered", "kind: triomino, size: 80, covered: random"},
	} {
		b.Run(c.name, func(b *testing.B) { benchmarkSpec(b, "{"+c.keys+"}", svg.Write, writeOnePage) })
	}
}

func BenchmarkFrames(b *testing.B) {
	const spec = "{kind: automaton, regex: '(0|1)*1(0|1)(0|1)(0|1)', input: '0110100110010110', steps: all}"
	b.ReportAllocs()
	for b.Loop() {
		figure, _, err := figures.Parse(b.Context(), "benchmark.yaml", []byte(spec), figures.Options{})
		if err != nil {
			b.Fatal(err)
		}
		if _, err := figure.DrawFrames(figures.DrawOptions{}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkGraphFile(b *testing.B) {
	edges := listOf(100, func(i int) string { return fmt.Sprintf("n%d -> n%d", i/3, i) })
	b.Chdir(b.TempDir())
	if err := os.WriteFile("tree.dot", []byte("digraph {"+strings.ReplaceAll(edges, ",", ";")+"}"), 0o600); err != nil {
		b.Fatal(err)
	}
	benchmarkSpec(b, "{kind: graph, file: tree.dot}", svg.Write, writeOnePage)
}
