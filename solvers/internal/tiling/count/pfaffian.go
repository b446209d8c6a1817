package count

import (
	"cmp"
	"math/big"
	"slices"

	"bookfig/geometry"
)

// countByPfaffian counts the pairings of a folded board. Folding keeps a
// graph planar but not two-coloured, so this takes the general form of
// Kasteleyn's theorem.
func (ss sweeps) countByPfaffian() (*big.Int, error) {
	var best *band
	for _, s := range ss {
		g, err := s.foldedGraph()
		if err != nil {
			return nil, err
		}
		if m := g.skewMatrix(); best == nil || m.work < best.work {
			best = m
		}
		if err := s.meter.spend(2 * len(g)); err != nil {
			return nil, err
		}
	}
	square, err := best.determinant(ss[0].meter.budget, ss[0].memory)
	if err != nil {
		return nil, err
	}
	return square.Sqrt(square.Abs(square)), nil
}

// The slots of a vertex of a planar graph.
const (
	slotUp = iota
	slotRight
	slotDown
	slotLeft
)

// crossing is a piece that lies across the fold, and so covers just one item.
type crossing struct {
	dart  int32
	along int // its place on the fold, with the items on the right hand
}

// foldedGraph has a vertex for each item, and a perfect matching for each exact cover.
func (s *sweep) foldedGraph() (planar, error) {
	var g planar
	var crossings []crossing
	var pairs [][2]int32
	darts := make([]int32, len(s.items))
	for item := range s.items {
		darts[item] = g.addVertex()
		err := s.eachMove(item, func(m *move) {
			if m.items[0] != m.items[1] {
				pairs = append(pairs, [2]int32(m.cells))
				return
			}
			from, to := s.unfold(m.cells[0], m.cells[1])
			a, b := s.centre(from), s.centre(to)
			corner := g.addTriangle()
			g.join(darts[item]+slot(from, to), corner)
			crossings = append(crossings, crossing{corner, (b.Col-a.Col)*a.Row - (b.Row-a.Row)*a.Col})
		})
		if err != nil {
			return nil, err
		}
	}
	dart := func(from, to int32) int32 { return darts[s.item[from]] + slot(s.unfold(from, to)) }
	for _, pair := range pairs {
		g.join(dart(pair[0], pair[1]), dart(pair[1], pair[0]))
	}
	g.chain(crossings)
	return g, nil
}

// Each crossing leads to the left corner of a triangle, and the triangles are
// chained top to bottom. Whichever crossings are used, the chain can then be
// matched in just one way.
const (
	triangleTop    = 4 + slotUp - slotLeft // from the dart that addTriangle returns
	triangleBottom = 8 + slotDown - slotLeft
)

func (g *planar) addTriangle() (dart int32) {
	left := g.addVertex()
	top := g.addVertex()
	bottom := g.addVertex()
	g.join(left+slotUp, top+slotLeft)
	g.join(left+slotDown, bottom+slotLeft)
	g.join(top+slotDown, bottom+slotUp)
	return left + slotLeft
}

func (g *planar) chain(crossings []crossing) {
	slices.SortFunc(crossings, func(a, b crossing) int { return cmp.Compare(a.along, b.along) })
	for i := 1; i < len(crossings); i++ {
		g.join(crossings[i-1].dart+triangleBottom, crossings[i].dart+triangleTop)
	}
	if vertices := len(*g) / 4; vertices%2 == 1 && len(crossings) > 0 {
		// One more vertex evens the number, at the end that keeps the band narrow.
		first := crossings[0].dart + triangleTop
		last := crossings[len(crossings)-1].dart + triangleBottom
		extra := g.addVertex()
		g.join(max(first, last), extra)
	}
}

// unfold moves two neighbours by the fold until the first is the highest cell
// of its item. Under a reflection, those all lie on one side of the axis.
func (s *sweep) unfold(from, to int32) (geometry.Cell, geometry.Cell) {
	a := s.Board.Cell(int(from))
	b := s.Board.Cell(int(to))
	for i, j := s.fold.cells[from], s.fold.cells[to]; i != from; i, j = s.fold.cells[i], s.fold.cells[j] {
		c := s.Board.Cell(int(i))
		if cmp.Or(s.centre(c).Row-s.centre(a).Row, c.Col-a.Col) < 0 {
			a, b = c, s.Board.Cell(int(j))
		}
	}
	return a, b
}

// centre returns a cell's centroid, with rows divided in three.
func (p *problem) centre(c geometry.Cell) geometry.Cell {
	row := 3 * c.Row
	if p.Board.Lattice == geometry.Triangles && c.PointsUp() {
		row++
	}
	return geometry.Cell{Row: row, Col: c.Col}
}

func slot(from, to geometry.Cell) int32 {
	switch {
	case to.Row < from.Row:
		return slotUp
	case to.Row > from.Row:
		return slotDown
	case to.Col > from.Col:
		return slotRight
	}
	return slotLeft
}
