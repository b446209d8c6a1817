package scene

import "bookfig/figures/internal/diag"

// Shapes lists the shapes that an author may ask of a node.
func Shapes() []string { return []string{"dot", "ring", "circle", "box", "none"} }

// Reshape is an edit that changes a part's geometry, so that a kind must know of it before it draws.
type Reshape struct {
	// Family is the first word of the part's anchor, and Words are the rest, as for Family.Find.
	Family string
	Words  []string
	Pos    diag.Pos
	// Shape is one of Shapes, or empty.
	Shape string
	// Bend, if not nil, is how many degrees to the left of straight a line sets off.
	Bend *float64
}
