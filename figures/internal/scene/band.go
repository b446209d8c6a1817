package scene

import "bookfig/geometry"

// Band is a row or rows of cells whose arrows, braces and bars run in lanes above or below it.
type Band struct {
	// Cells is the box of them all, in steps.
	Cells        Box
	Above, Below Shore
	// Indent is the width of the headings on the left.
	Indent Point
	// Crossable says that arrows and lines are meant to run over the cells, unless they are given a side.
	Crossable bool
	// OnlyAsked gives lanes only to marks that edition 1 would have refused: bars, and bare lines or arrows with a side.
	OnlyAsked bool
}

// Shore is the line from which lanes are counted outwards.
type Shore struct {
	// Y is its height in steps, beyond any headings, and Out is Above or Below.
	Y   float64
	Out geometry.Vec
	// Remote says that something else stands between it and the cells, so marks go there only if they ask to.
	Remote bool
	// Taken is what the kind has drawn in the lanes.
	Taken []Stretch
}

// Stretch is the room that something takes in the lanes: between two points, and so many printer's points out.
type Stretch struct {
	From, To Point
	Depth    float64
}

// NewBand returns the band of some cells, given their box with and without the headings.
func NewBand(cells, whole Box) Band {
	return Band{
		Cells:  cells,
		Above:  Shore{Y: whole.Max.Y, Out: Above},
		Below:  Shore{Y: whole.Min.Y, Out: Below},
		Indent: At(cells.Min.X-whole.Min.X, 0),
	}
}

// Reserve keeps marks so many points out along the whole of one of the band's shores.
func (b *Band) Reserve(shore *Shore, depth float64) {
	shore.Taken = append(shore.Taken, Stretch{From: Point{Steps: b.Cells.Min}, To: Point{Steps: b.Cells.Max}, Depth: depth})
}
