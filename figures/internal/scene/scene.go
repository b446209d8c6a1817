// Package scene is what a kind draws, as data: shapes with roles, boards,
// labels and anchors. It says nothing of ink; the theme and layout add that.
package scene

import (
	"bookfig/figures/internal/diag"
	"bookfig/geometry"
)

// Room is what a kind may know of the page. Lengths are in points.
type Room struct {
	// Width and Height are the most that the figure should take.
	Width, Height float64
	// BlockWidth is Width before it is shared among the panels of a row. Rows is how many rows share Height, or 0 if that is not yet known.
	BlockWidth float64
	Rows       int
	// WidthFixed says that the author set Width, so every view must fill it.
	// What only one view has, such as a problem's sample piece, then goes below
	// the figure; otherwise it goes beside it, within the Frame of every view.
	WidthFixed bool
	// HeightFixed says that the author set Height.
	HeightFixed bool
	// Unit is the usual size of a cell, and Em that of the type.
	Unit, Em float64
	// UnitFixed says that the author set Unit, so it is the length of a step whatever the scene asks for.
	UnitFixed bool
	// UnitChosen says that the author's theme sets Unit, so that a cell is no larger or smaller unless it must be.
	UnitChosen bool
	// Measure returns the width and height of a label.
	Measure func(text string, role Role) geometry.Vec
}

// PanelsAcross returns how many panels of a width fit side by side with gutters between them, and at least one.
func (r Room) PanelsAcross(width, gutter float64) int {
	return max(1, int((r.Width+gutter)/(width+gutter)))
}

// CellSide returns the side of a cell: the one that a kind prefers, or the theme's unit if the author chose one.
// That gives way only to the least side that holds the cell's text.
func (r Room) CellSide(preferred, least float64) float64 {
	if r.UnitChosen {
		return max(r.Unit, least)
	}
	return preferred
}

// Scene is one picture. Its geometry is in steps, with Y upwards.
type Scene struct {
	// Frame is fitted to the page along with whatever is drawn. Views that share
	// it get the same scale. It does not pad the picture, which is cropped to its ink.
	Frame Box
	// Step is the printed length of a step, in points, unless the author sets a size
	// or the page is too small; 0 means Room.Unit.
	Step float64

	// Boards are painted with layer 0 of Shapes. Labels go over everything.
	Boards []*Board
	Shapes []Shape
	Labels []Label

	// Backdrop, if set, returns the scene to draw once the author's marks are known.
	Backdrop func(marked Marked) (*Scene, error)

	// Anchors name the parts. Layout adds `figure` and plain positions.
	Anchors []Family
	// Body, if not zero, is the box in steps by which the scene is lined up with other panels, in place of its ink.
	Body Box
	// Bands are the rows of cells that have lanes beside them, for marks.
	Bands []Band
	// Position maps an author's [a, b] to steps; nil means that they are x and y.
	Position func(a, b float64) geometry.Vec
	// Constant, if set, reads a or b where it is no plain number, as pi/2 is not.
	Constant func(diag.Text) (float64, error)

	// Detail is the width in steps of the smallest thing that a reader must see, or 0.
	// DetailName says what that is: "the smallest region".
	Detail     float64
	DetailName string

	// Alt describes the picture in 10 to 100 plain words. Description is longer, or empty.
	Alt, Description string
	// Change says in a sentence or two what a step of a process did.
	Change string

	// Panels, if any, stand side by side in place of this scene's own geometry,
	// each with its Caption beneath, in as many Columns as fit if that is 0.
	Panels  []*Scene
	Columns int
	Caption string
}

// Shape is an area or a line. Within a layer all fills are painted before all
// strokes, and shapes of one style become one path; so an area that must hide
// lines, or overlap an area of another role, needs a higher layer.
type Shape struct {
	// Part is the name of the anchor that edits this shape, or empty.
	Part string
	Role Role
	// Variant picks among a role's several fills, from 0.
	Variant int
	Layer   int
	Path    Path
	Heads   Heads
	// EvenOdd says that the area is what Path goes round an odd number of times, whichever way it runs.
	EvenOdd bool
}

// Heads says which ends of an open path are arrowheads. Each tip lies at its end.
type Heads uint8

// The ends.
const (
	HeadAtEnd Heads = 1 << iota
	HeadAtStart
)

// Draw adds a shape to layer 0.
func (s *Scene) Draw(part string, role Role, path Path) {
	s.Shapes = append(s.Shapes, Shape{Part: part, Role: role, Path: path})
}

// Write adds a label that has one place.
func (s *Scene) Write(part string, role Role, text string, place Place) {
	s.Labels = append(s.Labels, Label{Part: part, Role: role, Text: diag.Text{Value: text}, Places: []Place{place}})
}

// Marked is what a backdrop must know of the author's marks.
type Marked struct {
	// Box holds them and the Frame, in steps.
	Box
	// Intervals says that some stand on the x axis, and so want a number line.
	Intervals bool
}
