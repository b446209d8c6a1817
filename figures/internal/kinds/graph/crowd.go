package graph

import (
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// graphCrowd finds the vertices near a line, through a grid of cells.
type graphCrowd struct {
	sheet         *sheet
	cells         [][]int
	columns, rows int
	// size is a cell's side in points, and reach the farthest that a vertex can matter.
	size, reach float64
}

func newCrowd(s *sheet) *graphCrowd {
	c := &graphCrowd{sheet: s}
	for _, b := range s.bodies {
		c.reach = max(c.reach, b.radius+b.stretch+2*graphAir)
	}
	extent := s.frame.Size().Mul(s.scale)
	c.size = max(c.reach, max(extent.X, extent.Y)/100)
	c.columns = int(extent.X/c.size) + 1
	c.rows = int(extent.Y/c.size) + 1
	c.cells = make([][]int, c.columns*c.rows)
	for v, p := range s.spots {
		x, y := c.cell(p.Mul(s.scale))
		c.cells[y*c.columns+x] = append(c.cells[y*c.columns+x], v)
	}
	// Where vertices are closer than the air that an edge needs, no bend can pass between them.
	if len(s.spots) > 100 && s.closest*s.scale < 2*graphAir {
		c.cells = nil
	}
	return c
}

func (c *graphCrowd) cell(p geometry.Vec) (x, y int) {
	p = p.Sub(c.sheet.frame.Min.Mul(c.sheet.scale)).Mul(1 / c.size)
	return int(min(max(p.X, 0), float64(c.columns-1))), int(min(max(p.Y, 0), float64(c.rows-1)))
}

// air returns the space between a line and the nearest vertex other than its ends. It stops once that is down to floor.
func (c *graphCrowd) air(path scene.Path, ends [2]int, floor float64) float64 {
	s := c.sheet
	least := 2 * graphAir
	if c.cells == nil {
		return least
	}
	const pieces = 12
	margin := geometry.Vec{X: c.reach, Y: c.reach}
	from := path.Points[0].Scaled(s.scale)
	for i := 1; i <= pieces && least > floor; i++ {
		to := path.Along(float64(i) / pieces).Scaled(s.scale)
		box := scene.Box{Min: from, Max: from}.With(to)
		along := to.Sub(from)
		left, bottom := c.cell(box.Min.Sub(margin))
		right, top := c.cell(box.Max.Add(margin))
		for y := bottom; y <= top; y++ {
			for _, cell := range c.cells[y*c.columns+left : y*c.columns+right+1] {
				for _, v := range cell {
					if offset := s.spots[v].Mul(s.scale).Sub(from); v != ends[0] && v != ends[1] {
						t := min(1, max(0, offset.Dot(along)/(along.Dot(along)+1e-12)))
						least = min(least, s.bodies[v].beyond(offset.Sub(along.Mul(t))))
					}
				}
			}
		}
		from = to
	}
	return least
}
