package pascal

import (
	"slices"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
)

const (
	// regularDrop is the distance between rows of regular hexagons one step wide: √3/2.
	regularDrop = 0.8660254
	// maxHexagons is the most rows that are drawn cell by cell, and the most that could hold numbers.
	maxHexagons = 81
)

// triangle is the scene of some rows. A step is the distance between entries of a row.
type triangle struct {
	*typist.Typist
	window
	rows int
	// regular keeps wide numbers from flattening the cells.
	regular bool
	// drop is the distance between rows, in steps.
	drop float64
}

// entry is place k of row n.
type entry struct{ n, k int }

// The corners of a hexagon, anticlockwise.
const (
	apex = iota
	upperLeft
	lowerLeft
	nadir
	lowerRight
	upperRight
)

// hexagon holds each corner's distance from the centre: right in half steps, and down in thirds of a drop.
var hexagon = [...]scene.Corner{{X: 0, Y: -2}, {X: -1, Y: -1}, {X: -1, Y: 1}, {X: 0, Y: 2}, {X: 1, Y: 1}, {X: 1, Y: -1}}

// corner returns one of an entry's hexagon, in the units of hexagon.
func (e entry) corner(which int) scene.Corner {
	from := hexagon[which%len(hexagon)]
	return scene.Corner{X: int32(2*e.k-e.n) + from.X, Y: int32(3*e.n) + from.Y}
}

func (t *triangle) centre(n, k int) scene.Point {
	return scene.At(float64(float64(2*k-n)/2), -float64(float64(n)*t.drop))
}

func (t *triangle) point(c scene.Corner) scene.Point {
	return scene.At(float64(float64(c.X)/2), -float64(c.Y)*t.drop/3)
}

func (t *triangle) cornerAt(n, k, which int) scene.Point { return t.point(entry{n, k}.corner(which)) }

// area returns the outline of some entries.
func (t *triangle) area(entries ...entry) (path scene.Path) {
	var sides []scene.Side
	seen := map[scene.Side]bool{}
	for _, e := range entries {
		for i := range hexagon {
			side := scene.Side{From: e.corner(i), To: e.corner(i + 1)}
			sides = append(sides, side)
			seen[side] = true
		}
	}
	isShared := func(side scene.Side) bool { return seen[scene.Side{From: side.To, To: side.From}] }
	for _, loop := range scene.Loops(slices.DeleteFunc(sides, isShared)) {
		for _, corner := range loop {
			path.LineTo(t.point(corner))
		}
		path.Close()
	}
	return path
}

// drawGrid strokes each side once: a zigzag over every row and under the last, and the uprights between.
func (t *triangle) drawGrid() {
	if t.excerpt != nil {
		t.drawExcerptGrid()
		return
	}
	var grid scene.Path
	zigzag := func(n, first, peak, last int) {
		grid.MoveTo(t.cornerAt(n, 0, first))
		for k := range n + 1 {
			grid.LineTo(t.cornerAt(n, k, peak))
			grid.LineTo(t.cornerAt(n, k, last))
		}
	}
	for n := range t.rows {
		zigzag(n, upperLeft, apex, upperRight)
		for k := range n + 2 {
			grid.Append(scene.Polyline(t.cornerAt(n, k, upperLeft), t.cornerAt(n, k, lowerLeft)))
		}
	}
	zigzag(t.rows-1, lowerLeft, nadir, lowerRight)
	t.Draw("", scene.Grid, grid)
}

// drawExcerptGrid strokes each side of the excerpt's cells once.
func (t *triangle) drawExcerptGrid() {
	var grid scene.Path
	drawn := map[scene.Side]bool{}
	for _, e := range t.excerpt {
		for i := range hexagon {
			from, to := e.corner(i), e.corner(i+1)
			if !drawn[scene.Side{From: to, To: from}] {
				drawn[scene.Side{From: from, To: to}] = true
				grid.Append(scene.Polyline(t.point(from), t.point(to)))
			}
		}
	}
	t.Draw("", scene.Grid, grid)
}

// drawBorder draws a plain triangle round the entries.
func (t *triangle) drawBorder() {
	top := t.centre(-1, 0).Add(scene.At(-0.5, 0))
	left := t.centre(t.rows, 0).Add(scene.At(0, t.drop/3))
	right := t.centre(t.rows, t.rows).Add(scene.At(0, t.drop/3))
	t.Draw("", scene.Grid, scene.Polygon(top, left, right))
}

// The variants of scene.Shade from light to dark, for each number of tints. Those under type are paler.
var (
	variantsUnderType = [maxTints + 1][]int{1: {0}, 2: {1, 2}, 3: {1, 0, 3}, 4: {1, 0, 2, 3}}
	variantsAlone     = [maxTints + 1][]int{1: {0}, 2: {2, 5}, 3: {0, 3, 5}, 4: {0, 2, 3, 5}}
)

// multiplesVariant is a middle grey: most entries are multiples, and so much solid ink would be heavy.
const multiplesVariant = 3

// drawShade fills one area for each tint.
func (t *triangle) drawShade(remainders [][]uint16, shade shading, underType bool) {
	variants := variantsAlone[shade.tints()]
	if underType {
		variants = variantsUnderType[shade.tints()]
	}
	for tint, variant := range variants {
		shape := scene.Shape{Role: scene.Shade, Variant: variant}
		if !underType && shade.multiples {
			shape.Variant = multiplesVariant
		} else if !underType && len(variants) == 1 {
			shape.Role = scene.Dot
		}
		hasTint := func(remainder uint16) bool { return shade.tint(remainder) == tint }
		if t.byCell() {
			shape.Path = t.area(t.entriesWhere(remainders, hasTint)...)
		} else {
			shape.Path = t.bars(remainders, hasTint)
		}
		t.Shapes = append(t.Shapes, shape)
	}
}

func (t *triangle) entriesWhere(remainders [][]uint16, chosen func(uint16) bool) []entry {
	var entries []entry
	for n, row := range remainders {
		for k, remainder := range row {
			if chosen(remainder) && t.shows(entry{n, k}) {
				entries = append(entries, entry{n, k})
			}
		}
	}
	return entries
}

// bars returns a rectangle for each run of chosen entries in a row, for when hexagons would be too small to see.
func (t *triangle) bars(remainders [][]uint16, chosen func(uint16) bool) (path scene.Path) {
	for n, row := range remainders {
		top := -float64((float64(n) - 0.5) * t.drop)
		bottom := -float64((float64(n) + 0.5) * t.drop)
		for k := 0; k <= n; k++ {
			if !chosen(row[k]) {
				continue
			}
			left := t.centre(n, k).Steps.X - 0.5
			for k < n && chosen(row[k+1]) {
				k++
			}
			right := t.centre(n, k).Steps.X + 0.5
			path.Append(scene.Rectangle(scene.At(left, bottom), scene.At(right, top)))
		}
	}
	return path
}
