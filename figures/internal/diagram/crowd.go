package diagram

import (
	"math"

	"bookfig/figures/internal/diagram/printed"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// crowd finds the nodes near a line.
type crowd struct {
	layout *Layout
	// grid holds each node's centre. It is nil if there is no use in looking.
	grid *printed.Grid
	// reach is the farthest that a node can matter, in points.
	reach float64
	// near is kept for its memory.
	near []int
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
	c.grid = printed.NewGrid(l.Frame.Min.Mul(l.Scale), extent, max(c.reach, max(extent.X, extent.Y)/across))
	for v, node := range l.Nodes {
		centre := node.At.Mul(l.Scale)
		c.grid.Add(v, scene.Box{Min: centre, Max: centre})
	}
	return c
}

// airRound returns the space, up to ampleAir, between a line and the nearest node other than its ends.
// It stops once that is down to floor.
func (c *crowd) airRound(path scene.Path, ends [2]int, floor float64) float64 {
	const perCurve = 12
	least := ampleAir
	if c.grid == nil {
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
	c.near = c.grid.Near(c.near[:0], scene.BoxOf(from, to), c.reach)
	along := to.Sub(from)
	least := ampleAir
	for _, v := range c.near {
		if v == ends[0] || v == ends[1] {
			continue
		}
		node := &c.layout.Nodes[v]
		offset := node.At.Mul(c.layout.Scale).Sub(from)
		nearest := min(1, max(0, offset.Dot(along)/(along.Dot(along)+tiny)))
		least = min(least, node.Body.beyond(offset.Sub(along.Mul(nearest))))
	}
	return least
}
