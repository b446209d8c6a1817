package figures_test

import (
	"io"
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
	} {
		b.Run(c.kind, func(b *testing.B) { benchmarkSpec(b, "{kind: "+c.kind+", "+c.keys+"}", svg.Write, writeOnePage) })
	}
}
