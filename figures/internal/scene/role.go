package scene

import (
	"slices"
	"strconv"
)

// Role says what a shape or label is. It is the name of a style in the theme,
// so authors can restyle each one. Open paths are never filled.
type Role string

// Areas without an outline.
const (
	Black   Role = "black"   // what the text calls black, on any page
	White   Role = "white"   // what the text calls white, on any page
	Grey    Role = "grey"    // between the two: what has just changed
	New     Role = "new"     // what a step of a process has just added
	Covered Role = "covered" // a cell left out of a tiling
	Piece   Role = "piece"   // its variants tell neighbours apart
	Shade   Role = "shade"   // a light tint that type can stand on; its variants differ
	Chequer Role = "chequer" // variant 0 is a chessboard's light squares and 1 its dark ones, on any page
	Paper   Role = "paper"   // the colour of the page
	Ground  Role = "ground"  // the body of a figure, which is bare unless the book has colour
	Dot     Role = "dot"     // solid ink: points, vertices, match heads
)

// IsFlat reports whether the role is a tint for an area that other lines bound.
func (r Role) IsFlat() bool {
	return r == Black || r == White || r == Grey || r == New || r == Piece || r == Shade || r == Paper
}

// Areas with an outline.
const (
	Node    Role = "node"    // paper inside a line: a ring round a name, a box, a white counter
	Solid   Role = "solid"   // a light body inside a line: a disc, a matchstick, a coin
	Current Role = "current" // the body that a step of a process is about; type can stand on it
	Class   Role = "class"   // its variants are the colours of a colouring, each distinct in grey too
)

// Lines.
const (
	Line    Role = "line"     // any ordinary line
	Cut     Role = "cut"      // a line or chord that divides something
	Edge    Role = "edge"     // of a graph or tree
	Grid    Role = "grid"     // light, between cells
	Outline Role = "outline"  // heavy, round a piece
	Border  Role = "border"   // heavy, round a board, plane or cake
	Chosen  Role = "chosen"   // very heavy: the edges or route of an answer
	Divider Role = "divider"  // very heavy: the parts of an induction step
	NewLine Role = "new-line" // very heavy: the line that a step of a process has just added
	NewCut  Role = "new-cut"  // the same between black and white, so it is neither
	Trail   Role = "trail"    // a light band under the edges that a process has taken so far
	Faint   Role = "faint"    // light: what an answer leaves out
	Dashed  Role = "dashed"   // what is about to be added
	Mark    Role = "mark"     // what an annotation draws unless it names a style; it has no fill
	Pointer Role = "pointer"  // from a label to what it names
)

// Plotted is the line of a function. Those that PlottedLine returns also differ from each other, in grey too.
const Plotted Role = "curve"

// PlottedLines is how many of those there are.
const PlottedLines = 6

// PlottedLine returns the role of one of several functions, counted from 0.
func PlottedLine(i int) Role { return Plotted + "-" + Role(strconv.Itoa(i%PlottedLines+1)) }

// Text.
const (
	Text   Role = "label"  // the theme's size
	Number Role = "number" // in a cell or region
	Small  Role = "small"  // weights, indices and ticks
	Bold   Role = "bold"
)

// IsBody reports whether an area in this role is a thing that must stand clear of the others in its layer,
// unless they are of one part or it lies well inside a larger one. Black and white are counters if they
// are curved, and otherwise regions. Solid ink that is no disc joins up, as a peg does with its base.
func (r Role) IsBody(area Path) bool {
	switch r {
	case Node, Solid, Current, Class:
		return true
	case Dot:
		return area.IsDisc()
	case Black, White:
		return slices.Contains(area.Ops, CurveOp)
	}
	return false
}

// LightNew is the variant of the role New for a large area, or one with type on it.
const LightNew = 1
