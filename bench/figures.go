//go:build unix

package main

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"

	"bookfig/figures"
	"bookfig/geometry"
	"bookfig/solvers/arrangement"
)

// figure is a spec, and the way to find the solved layout that the peers are handed.
type figure struct {
	// template names the peers' sources.
	template string
	spec     string
	label    label
	solve    func(*figures.Figure, *layout) error
}

// label is one formula in two languages.
type label struct{ TeX, Typst string }

func equation(letter string, value int) label {
	text := fmt.Sprintf("%s = %d", letter, value)
	return label{text, text}
}

// layout is what the peers' templates read. Positions are in steps, with Y downwards.
type layout struct {
	Label label
	// Unit is the length of a step, in points.
	Unit float64
	// Width and Height are in steps.
	Width, Height int

	// Covered is a board's square, and Pen the width of its pieces' outlines in points.
	Covered geometry.Cell
	Pen     float64
	Grid    bool
	Pieces  []piece

	// Lines and Black are a plane's; Sides holds the part of the sheet that each line inverts.
	Lines, Black, Sides [][]geometry.Vec
	// Angles are a cake's, in degrees.
	Angles []string
}

// piece is a triomino: the corner of its 2×2 block, which square of those four it lacks, and which of three tints it has.
type piece struct{ X, Y, Gap, Tint int }

func (f figure) source() string { return f.spec + "label: '$" + f.label.TeX + "$'\n" }

func (f figure) load(ctx context.Context) (*figures.Figure, error) {
	loaded, _, err := figures.Parse(ctx, "figure.yaml", []byte(f.source()), figures.Options{})
	return loaded, err
}

func (f figure) layout(ctx context.Context) (*layout, error) {
	loaded, err := f.load(ctx)
	if err != nil {
		return nil, err
	}
	picture, err := loaded.Draw(figures.DrawOptions{})
	if err != nil {
		return nil, err
	}
	// The border and the margin take this much of bookfig's width, in points.
	const frame = 2.05
	l := &layout{Label: f.label, Unit: picture.Drawing.Width - frame}
	return l, f.solve(loaded, l)
}

// board counts the covered square's row and column from 1.
func board(side, row, column int) figure {
	return figure{
		template: "board",
		spec:     fmt.Sprintf("kind: triomino\nsize: %d\ncovered: [%d, %d]\n", side, row, column),
		label:    label{fmt.Sprintf(`%d \times %[1]d`, side), fmt.Sprintf("%d times %[1]d", side)},
		solve: func(f *figures.Figure, l *layout) error {
			solution, err := f.Fact("solution")
			if err != nil {
				return err
			}
			l.Width = side
			l.Height = side
			l.Unit = l.Unit / float64(side)
			l.Covered = geometry.Cell{Row: row - 1, Col: column - 1}
			l.Pieces = piecesOf(strings.Fields(solution.String()))
			l.Grid = l.Unit >= 6
			l.Pen = min(1.25, 0.27*l.Unit)
			return nil
		},
	}
}

// piecesOf reads a solution's letters, and tints the triominoes as bookfig does: each gets the first tint that no earlier neighbour has.
func piecesOf(rows []string) []piece {
	n := len(rows)
	var pieces []piece
	// tints holds 1 + the tint of each cell that has one yet, within a border of none.
	tints := make([]uint8, (n+2)*(n+2))
	at := func(x, y int) int { return (y+1)*(n+2) + x + 1 }
	for y, row := range rows {
		for x := range n {
			if row[x] == '.' || tints[at(x, y)] != 0 {
				continue
			}
			p := piece{X: x, Y: y}
			if x > 0 && rows[y+1][x] == row[x] && rows[y+1][x-1] == row[x] {
				p.X--
			}
			var cells []int
			for corner := range 4 {
				if cx, cy := p.X+corner%2, y+corner/2; rows[cy][cx] == row[x] {
					cells = append(cells, at(cx, cy))
				} else {
					p.Gap = corner
				}
			}
			tint := uint8(1)
			for slices.ContainsFunc(cells, func(c int) bool {
				return slices.Contains([]uint8{tints[c-1], tints[c+1], tints[c-n-2], tints[c+n+2]}, tint)
			}) {
				tint++
			}
			for _, c := range cells {
				tints[c] = tint
			}
			p.Tint = int(tint-1) % 3
			pieces = append(pieces, p)
		}
	}
	return pieces
}

const sheetWidth, sheetHeight = 12, 8

func sheet() arrangement.Sheet {
	return arrangement.Sheet{Width: big.NewRat(sheetWidth, 1), Height: big.NewRat(sheetHeight, 1)}
}

// givenPlane has lines through random pairs of points, each to three decimals.
func givenPlane(lines int, seed uint64) figure {
	random := rand.New(rand.NewPCG(seed, 0))
	point := func() geometry.Point {
		x := big.NewRat(1+random.Int64N(1000*sheetWidth-1), 1000)
		y := big.NewRat(1+random.Int64N(1000*sheetHeight-1), 1000)
		return geometry.Point{X: x, Y: y}
	}
	var spec strings.Builder
	through := make([][2]geometry.Point, lines)
	for i := range through {
		p, q := point(), point()
		through[i] = [2]geometry.Point{p, q}
		fmt.Fprintf(&spec, "  - [[%s, %s], [%s, %s]]\n", p.X.FloatString(3), p.Y.FloatString(3), q.X.FloatString(3), q.Y.FloatString(3))
	}
	return figure{"plane", "kind: plane\nlines:\n" + spec.String(), equation("n", lines),
		func(_ *figures.Figure, l *layout) error { return l.cutBy(through) }}
}

// placedPlane leaves it to bookfig to find handsome lines.
func placedPlane(lines int, seed uint64) figure {
	return figure{"plane", fmt.Sprintf("kind: plane\nlines: %d\nseed: %d\n", lines, seed), equation("n", lines),
		func(_ *figures.Figure, l *layout) error {
			through, err := arrangement.Place(sheet(), arrangement.Demand{Lines: lines, Seed: seed})
			if err != nil {
				return err
			}
			return l.cutBy(through)
		}}
}

func (l *layout) cutBy(through [][2]geometry.Point) error {
	lines := make([]geometry.Line, len(through))
	for i, ends := range through {
		lines[i] = geometry.LineThrough(ends[0], ends[1])
	}
	a, err := arrangement.Solve(sheet(), lines)
	if err != nil {
		return err
	}
	colours, err := a.Colouring(0)
	if err != nil {
		return err
	}
	l.Width = sheetWidth
	l.Height = sheetHeight
	l.Unit = l.Unit / sheetWidth
	point := func(i int32) geometry.Vec { return geometry.Vec{X: a.Points[i].X, Y: sheetHeight - a.Points[i].Y} }
	for _, ends := range a.Cuts {
		l.Lines = append(l.Lines, []geometry.Vec{point(ends[0]), point(ends[1])})
		var side []geometry.Vec
		for i, last := min(ends[0], ends[1]), max(ends[0], ends[1]); i <= last; i++ {
			p := point(i)
			corner := (p.X == 0 || p.X == sheetWidth) && (p.Y == 0 || p.Y == sheetHeight)
			if corner || side == nil || i == last {
				side = append(side, p)
			}
		}
		l.Sides = append(l.Sides, side)
	}
	for r, black := range colours.Black {
		if black {
			var corners []geometry.Vec
			for _, side := range a.Region(r) {
				corners = append(corners, point(side.From))
			}
			l.Black = append(l.Black, corners)
		}
	}
	return nil
}

// cake takes the keys that place its points.
func cake(points int, keys string) figure {
	return figure{"cake", fmt.Sprintf("kind: cake\npoints: %d\n%s\n", points, keys), equation("n", points),
		func(f *figures.Figure, l *layout) error {
			angles, err := f.Fact("angles")
			if err != nil {
				return err
			}
			for _, word := range strings.Fields(angles.String()) {
				angle, ok := new(big.Rat).SetString(word)
				if !ok {
					return fmt.Errorf("%q is no angle", word)
				}
				l.Angles = append(l.Angles, angle.FloatString(3))
			}
			// The radius is a whole number of units of 5 mm; the width also has the border and perhaps a dot.
			const unit = 5 * 72 / 25.4
			l.Unit = unit * float64(int(l.Unit/unit+0.1)/2)
			return nil
		}}
}

// threeCurves leaves the sampling to each tool. The peers' templates have the same functions.
func threeCurves() figure {
	const spec = "kind: plot\nx: 0..6\ny: -1..2\naspect: equal\nunit: 12mm\nticks: {x: 1, y: 1}\ncurves: [sin x, x^2/18, 2/(x + 1)]\n"
	const unit = 12 * 72 / 25.4
	return figure{"plot", spec, label{"y = f(x)", "y = f(x)"}, func(_ *figures.Figure, l *layout) error {
		l.Unit = unit
		return nil
	}}
}

// book returns 200 different small figures: 80 boards, 60 planes and 60 cakes.
// Half of the planes and of the cakes have their lines or points placed by bookfig.
func book() []figure {
	var all []figure
	for _, side := range []int{4, 7, 8, 10, 16} {
		for i := range 16 {
			all = append(all, board(side, 1+i/4*(side-1)/3, 1+i%4*(side-1)/3))
		}
	}
	for i := range 30 {
		n := 3 + i%6
		seed := uint64(1 + i/6)
		angles := make([]string, n)
		for k := range angles {
			angles[k] = fmt.Sprint(360*k/n + (k*k+1)*(i+7)%23)
		}
		placed := cake(n, fmt.Sprintf("seed: %d", seed))
		placed.label = label{fmt.Sprintf("C_{%d}", i+1), fmt.Sprintf("C_%d", i+1)}
		given := cake(n, "angles: ["+strings.Join(angles, ", ")+"]")
		all = append(all, givenPlane(n, uint64(i)), placedPlane(n, seed), given, placed)
	}
	return all
}
