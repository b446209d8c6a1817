package diagram

import (
	"math"

	"bookfig/figures/internal/diagram/printed"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// crowd finds the nodes near a line, through a grid of cells.
type crowd struct {
	layout *Layout
	// cells lists the nodes in each, row by row. It is nil if there is no use in looking.
	cells         [][]int
	columns, rows int
	// side is a cell's side in points, and reach the farthest that a node can matter.
	side, reach float64
}

func newCrowd(l *Layout) *crowd {
	const mostCellsAcross, cellsPerNode, manyNodes = 100, 4, 100
	c := &crowd{layout: l}
	// Where nodes are closer than the air that a link needs, no bend can pass between them.
	if len(l.Nodes) > manyNodes && l.Closest*l.Scale < ampleAir {
		return c
	}
	for _, node := range l.Nodes {
		c.reach = max(c.reach, max(node.Body.Half().X, node.Body.Half().Y)+ampleAir)
	}
	extent := l.Frame.Size().Mul(l.Scale)
	across := min(mostCellsAcross, math.Sqrt(float64(cellsPerNode*len(l.Nodes))))
	c.side = max(c.reach, max(extent.X, extent.Y)/across)
	c.columns = int(extent.X/c.side) + 1
	c.rows = int(extent.Y/c.side) + 1
	c.cells = make([][]int, c.columns*c.rows)
	for v, node := range l.Nodes {
		x, y := c.cell(node.At.Mul(l.Scale))
		c.cells[y*c.columns+x] = append(c.cells[y*c.columns+x], v)
	}
	return c
}

func (c *crowd) cell(p geometry.Vec) (x, y int) {
	p = p.Sub(c.layout.Frame.Min.Mul(c.layout.Scale)).Mul(1 / c.side)
	return int(min(max(p.X, 0), float64(c.columns-1))), int(min(max(p.Y, 0), float64(c.rows-1)))
}

// airRound returns the space, up to ampleAir, between a line and the nearest node other than its ends.
// It stops once that is down to floor.
func (c *crowd) airRound(path scene.Path, ends [2]int, floor float64) float64 {
	const perCurve = 12
	least := ampleAir
	if c.cells == nil {
		return least
	}
	pieces, along := perCurve, path.Along
	if !isOnePiece(path) {
		pieces, along = perCurve*(len(path.Ops)-1), printed.NewTrack(path, c.layout.Scale).Along
	}
	from := path.Points[0].Scaled(c.layout.Scale)
	for i := 1; i <= pieces && least > floor; i++ {
		to := along(float64(i) / float64(pieces)).Scaled(c.layout.Scale)
		least = min(least, c.airRoundPiece(from, to, ends))
		from = to
	}
	return least
}

func (c *crowd) airRoundPiece(from, to geometry.Vec, ends [2]int) float64 {
	// tiny keeps a piece of no length from dividing by zero.
	const tiny = 1e-12
	margin := geometry.Vec{X: c.reach, Y: c.reach}
	box := scene.Box{Min: from, Max: from}.With(to)
	left, bottom := c.cell(box.Min.Sub(margin))
	right, top := c.cell(box.Max.Add(margin))
	along := to.Sub(from)
	least := ampleAir
	for y := bottom; y <= top; y++ {
		for _, cell := range c.cells[y*c.columns+left : y*c.columns+right+1] {
			for _, v := range cell {
				if v == ends[0] || v == ends[1] {
					continue
				}
				node := &c.layout.Nodes[v]
				offset := node.At.Mul(c.layout.Scale).Sub(from)
				nearest := min(1, max(0, offset.Dot(along)/(along.Dot(along)+tiny)))
				least = min(least, node.Body.beyond(offset.Sub(along.Mul(nearest))))
			}
		}
	}
	return least
}
