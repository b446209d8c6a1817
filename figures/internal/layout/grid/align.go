package grid

import (
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Where the cells of a row are level, or those of a column flush.
const (
	Top    = "top"
	Middle = "middle"
	Bottom = "bottom"
	Left   = "left"
	Right  = "right"
)

// Pivot returns the point by which a cell's core is lined up. Unless align says otherwise, that is
// the middle of its foot, or its centre if the cells are joined by something between them.
func Pivot(core scene.Box, align string, joined bool) geometry.Vec {
	pivot := core.Centre()
	switch {
	case align == Top:
		pivot.Y = core.Max.Y
	case align == Bottom || align != Middle && !joined:
		pivot.Y = core.Min.Y
	}
	switch align {
	case Left:
		pivot.X = core.Min.X
	case Right:
		pivot.X = core.Max.X
	}
	return pivot
}

// middle returns how far the middle of a cell's core is to the right of its pivot.
func (c Cell) middle() float64 {
	// Rounding must not move a cell that hangs by its middle.
	if c.Core.Min.X != 0 && c.Core.Max.X != 0 {
		return 0
	}
	return c.Core.Centre().X
}
