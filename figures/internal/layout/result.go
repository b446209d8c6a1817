// Package layout turns scenes and a theme into a drawing: it adds the author's
// marks, places labels, arranges panels, fits one scale and applies the ink.
//
// A figure is all that a spec asks for, and a panel is one scene of it. A sheet is a panel
// being laid out, and the page is the sheets together. A drawing is always an output.Drawing.
package layout

import (
	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/layout/canvas"
	"bookfig/geometry"
	"bookfig/output"
)

// Result is a finished drawing, with what preflight and the preview need to know of it.
type Result struct {
	Drawing *output.Drawing
	// Uses lists each way that a style was applied, once.
	Uses []canvas.Use
	// Grounds lists each style of label with each colour that it stands on, once.
	Grounds []Ground
	// Strays lists the unknown commands that labels print as they stand.
	Strays []error
	// Clashes lists the labels that found no clear place.
	Clashes []Clash
	// Placed lists what stands on the page, for preflight to judge.
	Placed Placed
	// Detail is the printed width, in points, of the smallest thing that a reader
	// must see, and DetailName says what it is; empty if nothing is measured.
	Detail     float64
	DetailName string
	// DetailPanel is the first panel that has it, or 0 in a figure without panels.
	DetailPanel int
	// Edits says what came of each edit in each panel.
	Edits []annotate.Outcome
	// Spots is filled only on request, and so is Scales, the printed length of a step in each panel.
	Spots  []Spot
	Scales []float64
}

// Clash is a label that lies on a line or on another label.
type Clash struct {
	// Label has a place in the spec if the author wrote it. Part is its anchor, or empty.
	Label diag.Text
	Part  string
	// Other is the text of the label that it meets, or empty for a line.
	Other string
	// Panel counts from 1. It is 0 in a figure without panels.
	Panel int
}

// Spot is where an anchor lies in a drawing, in the drawing's coordinates.
type Spot struct {
	// Address is Name with its panel before it, if there are several.
	Name, Address string
	At            geometry.Vec
	// Outline is empty for a point. Area says that it is closed.
	Outline []geometry.Vec
	Area    bool
	// Radius is that of the dot or ring at a point.
	Radius float64
	// OtherOutlines are those of a part that has several.
	OtherOutlines [][]geometry.Vec
}
