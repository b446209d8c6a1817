package lanes

import (
	"math"

	"bookfig/figures/internal/scene"
)

// StepBox returns the box, in steps, round some areas.
func StepBox(parts ...scene.Part) scene.Box {
	box := scene.Box{Min: parts[0].At.Steps, Max: parts[0].At.Steps}
	for _, part := range parts {
		for _, p := range part.Outline.Points {
			box = box.With(p.Steps)
		}
	}
	return box
}

// ShoresBeside lists the shores, from the top, of the outer rows that all the parts reach.
func ShoresBeside(band *scene.Band, parts []scene.Part) (shores []*scene.Shore) {
	// What stands on a cell may fall short of its edge by so many steps.
	const nearEdge = 0.2
	top, bottom := true, true
	for _, part := range parts {
		box := StepBox(part)
		top = top && math.Abs(band.Cells.Max.Y-box.Max.Y) < nearEdge
		bottom = bottom && math.Abs(band.Cells.Min.Y-box.Min.Y) < nearEdge
	}
	if top {
		shores = append(shores, &band.Above)
	}
	if bottom {
		shores = append(shores, &band.Below)
	}
	return shores
}
