package grid

import (
	"math"

	"bookfig/geometry"
	"bookfig/internal/integer"
)

// Choice is what decides the number of columns.
type Choice struct {
	Cells int
	// Page is the room for them all. Fixed is the most that a cell takes at no scale, and Whole at the usual one.
	Page, Fixed, Whole geometry.Vec
	// Caption is the width of the widest, and Em the size of its type.
	Caption, Em float64
	// OneRow asks for a single row if that fits at all. Rigid says that the cells cannot shrink.
	OneRow, Rigid bool
	// Gap returns the space between so many columns.
	Gap func(columns int) float64
}

// Columns weighs the cells' size against a full, short grid.
func (c Choice) Columns() int {
	const (
		// captionEms is the height allowed for a caption.
		captionEms = 2
		// leastGrowth keeps a cell that does not grow with the scale from dividing by 0.
		leastGrowth = 1e-9
		// speck is the size credited to panels that cannot fit, so that fewer rows still win.
		speck = 1e-3
		// costOfHeight is the share of its score that a grid loses by filling the page's height.
		costOfHeight = 0.6
	)
	n := c.Cells
	width, height := c.Page.X, c.Page.Y
	fixed, whole := c.Fixed, c.Whole
	best := 0
	bestScore := math.Inf(-1)
	for columns := 1; columns <= n; columns++ {
		rows := integer.Rows(n, columns)
		gap := c.Gap(columns)
		room := geometry.Vec{X: (width+gap)/float64(columns) - gap, Y: (height+gap)/float64(rows) - gap}
		if c.Caption > 0 {
			room.Y -= float64(captionEms * c.Em)
		}
		tooNarrow := room.X < max(fixed.X, c.Caption) || c.Rigid && room.X < whole.X
		if tooNarrow && columns > 1 {
			break
		}
		shrinkAcross := (room.X - fixed.X) / max(whole.X-fixed.X, leastGrowth)
		shrinkDown := (room.Y - fixed.Y) / max(whole.Y-fixed.Y, leastGrowth)
		shrink := min(shrinkAcross, shrinkDown, 1)
		size := max(shrink, speck/float64(rows))
		spare := float64(rows*columns-n) / float64(n)
		tall := float64(rows) * fixed.Lerp(whole, max(shrink, 0)).Y / height
		score := float64(size*(1-spare)) * (1 - float64(costOfHeight*min(tall, 1)))
		if score > bestScore || columns == n && c.OneRow {
			best = columns
			bestScore = score
		}
	}
	return best
}
