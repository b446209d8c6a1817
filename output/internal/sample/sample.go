// Package sample makes drawings by hand, for the writers' tests and benchmarks.
package sample

import (
	"strconv"
	"strings"

	"bookfig/output"
)

// Paints with a different colour on a dark page.
var (
	Ink   = output.Paint{Light: output.Tint(100), Dark: output.Tint(10)}
	Grey  = output.Paint{Light: output.Tint(30), Dark: output.Tint(60)}
	Paper = output.Paint{Light: output.Tint(0), Dark: output.Tint(90)}
	Blue  = output.Paint{Light: output.Colour{G: 114, B: 178, C: 100, M: 50}, Dark: output.Colour{R: 86, G: 180, B: 233, C: 80}}
)

// Path reads absolute steps as SVG spells them, parted by spaces: "M 0 0 L 1 0 Q 1 1 0 1 Z".
func Path(x, y, scale float64, steps string) *output.Path {
	p := &output.Path{X: x, Y: y, Scale: scale}
	for word := range strings.FieldsSeq(steps) {
		if n, err := strconv.ParseInt(word, 10, 32); err == nil {
			p.Coords = append(p.Coords, int32(n))
		} else {
			p.Ops = append(p.Ops, output.Op(strings.Index("MLQCZ", word)))
		}
	}
	return p
}

func evenOdd(p *output.Path) *output.Path {
	p.EvenOdd = true
	return p
}

// Page returns a drawing of items, of a size that is no whole number of pixels.
func Page(items ...output.Item) *output.Drawing {
	return &output.Drawing{Width: 200.374, Height: 130.616, Items: items, Paper: Paper, Alt: "A sample"}
}

// Everything has each kind of step, fill rule, cap, join, dash and glyph, on grids coarse and fine. Its fills are accent.
func Everything(accent output.Paint) *output.Drawing {
	pen := func(width float64, c output.Cap, j output.Join, dash ...float64) *output.Stroke {
		return &output.Stroke{Paint: Ink, Width: width, Cap: c, Join: j, Dash: dash}
	}
	const (
		zigzag  = "M 0 4 L 2 0 L 4 4"
		ring    = "M 0 0 L 3 0 L 3 3 L 0 3 L 0 0 Z M 1 1 L 1 2 L 2 2 L 2 1 Z"
		overlap = "M 0 0 L 3 0 L 3 3 L 0 3 Z M 1 1 L 5 1 L 5 4 L 1 4 Z"
		wave    = "M 3600000 600000 C 3600000 0 4500000 0 4500000 600000 C 4500000 1200000 5700000 1200000 5700000 300000"
	)
	return Page(
		output.Item{Path: Path(5, 5, 10, ring), Fill: &accent, Stroke: pen(1.5, 0, 0)},
		output.Item{Path: Path(42, 5, 10, "M 0 0 L 2 0 L 2 2 L 0 2 Z M 1 1 L 3 1 L 3 3 L 1 3 Z"), Fill: &Grey},
		output.Item{Path: evenOdd(Path(60, 110, 4, overlap)), Fill: &Grey},
		output.Item{Path: evenOdd(Path(90, 110, 4, overlap)), Fill: &Grey, Stroke: pen(1, 0, 0)},
		output.Item{Path: Path(80, 5, 15, "M 0 1 Q 0 0 1 0 Q 2 0 2 1 Q 2 2 1 2 Z"), Fill: &accent, Stroke: pen(0.75, 0, 0)},
		output.Item{Path: Path(0, 0, 1.0/30000, wave), Stroke: pen(2, 0, 0, 6, 3)},
		output.Item{Path: Path(8, 46, 5, zigzag), Stroke: pen(6, output.ButtCap, output.MitreJoin)},
		output.Item{Path: Path(41, 46, 5, zigzag), Stroke: pen(6, output.RoundCap, output.RoundJoin)},
		output.Item{Path: Path(74, 46, 5, zigzag), Stroke: pen(6, output.SquareCap, output.MitreJoin)},
		output.Item{Path: Path(106, 46, 2, "M 0 10 L 2 0 L 4 10"), Stroke: pen(4, output.ButtCap, output.MitreJoin)},
		output.Item{Path: Path(124, 46, 1, "M 0 0 L 68 0"), Stroke: pen(2, output.RoundCap, 0, 0, 5)},
		output.Item{Path: Path(124, 53, 1, "M 0 0 L 68 0 L 68 13 L 0 13 Z"), Stroke: pen(1, 0, 0, 5, 2, 1)},
		output.Item{Path: Path(124, 59, 1, "M 4 0 L 60 0"), Stroke: pen(0, 0, 0)},
		output.Item{Path: Path(180, 80, 4, "M 0 0 L 3 0 L 3 3 Z L -3 3 L -3 0 Z"), Fill: &Grey},
		output.Item{Glyphs: Text(Roman, "Six (31) portions, \uFB01ne.", 5, 88, 12), Fill: &Ink},
		output.Item{Glyphs: Text(Sans, "Quadratic @ \u0416\u00E9", 5, 106, 14), Fill: &accent},
		output.Item{Glyphs: append(Text(Maths, "\U0001D465", 5, 124, 12), Text(Roman, "2", 12, 119.5, 8)...), Fill: &Ink},
		output.Item{Glyphs: Text(Roman, "g&", 140, 118, 36), Fill: &Ink},
	)
}

// Board stands for a triomino board of side cells: six-cornered pieces in four
// fills, and twice as many straight runs.
func Board(side int) *output.Drawing {
	d := &output.Drawing{Width: 302, Height: 302, Paper: Paper, Alt: "A board"}
	grid := func() *output.Path { return &output.Path{X: 1, Y: 1, Scale: 300 / float64(side)} }
	fills := [4]*output.Path{grid(), grid(), grid(), grid()}
	runs := grid()
	corners := [4][2]int32{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}
	var tile func(x, y, half int32, gap int)
	tile = func(x, y, half int32, gap int) {
		// The smallest pieces alternate like a chessboard, so no two of one fill touch.
		p := fills[(x+y)/2%2]
		if half > 1 {
			p = fills[2+min(half/4, 1)]
		}
		p.Ops = append(p.Ops, output.Move, output.Line, output.Line, output.Line, output.Line, output.Line, output.Close)
		a := corners[(gap+1)%4]
		b := corners[(gap+2)%4]
		c := corners[(gap+3)%4]
		missing := corners[gap]
		p.Coords = append(p.Coords, x, y, x+(missing[0]+a[0])/2, y+(missing[1]+a[1])/2, x+a[0], y+a[1],
			x+b[0], y+b[1], x+c[0], y+c[1], x+(missing[0]+c[0])/2, y+(missing[1]+c[1])/2)
		runs.Ops = append(runs.Ops, output.Move, output.Line, output.Move, output.Line)
		runs.Coords = append(runs.Coords, x+a[0], y+a[1], x+b[0], y+b[1], x+b[0], y+b[1], x+c[0], y+c[1])
		for i := 0; i < 4 && half > 1; i++ {
			towardsCentre := (i + 2) % 4
			if i == gap {
				towardsCentre = gap
			}
			tile(x+corners[i][0]*half/2, y+corners[i][1]*half/2, half/2, towardsCentre)
		}
	}
	tile(int32(side/2), int32(side/2), int32(side/2), 0)
	for i, p := range fills {
		tint := output.Tint(uint8(10 + 15*i))
		d.Items = append(d.Items, output.Item{Path: p, Fill: &output.Paint{Light: tint, Dark: tint}})
	}
	pen := &output.Stroke{Paint: Ink, Width: 8 / float64(side), Cap: output.SquareCap}
	d.Items = append(d.Items, output.Item{Path: runs, Stroke: pen})
	return d
}
