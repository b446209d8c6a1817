package count

import (
	"math/big"
	"testing"

	"bookfig/solvers/internal/tiling/dlx"
	"bookfig/solvers/internal/tiling/puzzle"
)

type benchmark struct {
	name    string
	puzzle  puzzle.Puzzle
	tilings int64 // or 0 where there are too many for the baseline
}

func benchmarks() []benchmark {
	return []benchmark{
		{"pentominoes-6x10", tiled(rectangle(6, 10), 1, pentominoes...), 9356},
		{"pentominoes-5x12", tiled(rectangle(5, 12), 1, pentominoes...), 4040},
		{"pentominoes-4x15", tiled(rectangle(4, 15), 1, pentominoes...), 1472},
		{"pentominoes-8x8", tiled(holedChessboard(), 1, pentominoes...), 520},
		{"Y5-15x15", tiled(rectangle(15, 15), 0, y5), 1696},
		{"dominoes-16x16", tiled(rectangle(16, 16), 0, "oo"), 0},
		{"dominoes-64x64", tiled(rectangle(64, 64), 0, "oo"), 0},
		{"dominoes-4x10000", tiled(rectangle(4, 10000), 0, "oo"), 0},
		{"dominoes-aztec-50", tiled(aztec(50), 0, "oo"), 0},
		{"lozenges-hexagon-30", tiled(hexagon(30, 30, 30), 0, "oo"), 0},
		{"trapeziums-12", tiled(pyramid(12), 0, "ooo"), 0},
		{"triominoes-15x15", tiled(rectangle(15, 15), 0, "oo o"), 0},
		{"tetrominoes-8x8", tiled(rectangle(8, 8), 0, tetrominoes...), 0},
	}
}

func measure(b *testing.B, count func(*problem) (*big.Int, error), p puzzle.Puzzle, want int64) {
	var steps int64
	for b.Loop() {
		n, spent, err := stepsOf(count, p)
		if err != nil || want > 0 && n.Int64() != want {
			b.Fatalf("got %v, %v; want %d", n, err, want)
		}
		steps += spent
	}
	b.ReportMetric(float64(b.Elapsed())/float64(steps), "ns/step")
}

func BenchmarkTilings(b *testing.B) {
	for _, c := range benchmarks() {
		b.Run(c.name, func(b *testing.B) { measure(b, (*problem).tilings, c.puzzle, c.tilings) })
	}
}

func BenchmarkDistinct(b *testing.B) {
	for _, c := range benchmarks() {
		b.Run(c.name, func(b *testing.B) { measure(b, (*problem).distinct, c.puzzle, 0) })
	}
}

// BenchmarkBaseline takes minutes; run it with -benchtime 1x.
func BenchmarkBaseline(b *testing.B) {
	for _, c := range benchmarks() {
		if c.tilings == 0 {
			continue
		}
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if n := dlx.Count(c.puzzle); n != c.tilings {
					b.Fatalf("got %d, want %d", n, c.tilings)
				}
			}
		})
	}
}
