package scene

import "bookfig/geometry"

// Box is an upright rectangle, from its bottom left corner to its top right.
type Box struct{ Min, Max geometry.Vec }

// BoxOf returns the least box that holds some points. There must be one.
func BoxOf(points ...geometry.Vec) Box {
	box := Box{points[0], points[0]}
	for _, v := range points[1:] {
		box = box.With(v)
	}
	return box
}

// BoxAround returns the box that reaches half each way from a centre.
func BoxAround(centre, half geometry.Vec) Box { return Box{centre.Sub(half), centre.Add(half)} }

// Size returns the width and height.
func (b Box) Size() geometry.Vec { return b.Max.Sub(b.Min) }

// Centre returns the middle.
func (b Box) Centre() geometry.Vec { return b.Min.Lerp(b.Max, 0.5) }

// With returns the least box that holds b and v.
func (b Box) With(v geometry.Vec) Box {
	return Box{
		geometry.Vec{X: min(b.Min.X, v.X), Y: min(b.Min.Y, v.Y)},
		geometry.Vec{X: max(b.Max.X, v.X), Y: max(b.Max.Y, v.Y)},
	}
}

// Union returns the least box that holds both.
func (b Box) Union(other Box) Box { return b.With(other.Min).With(other.Max) }

// Moved returns the box displaced.
func (b Box) Moved(by geometry.Vec) Box { return Box{b.Min.Add(by), b.Max.Add(by)} }

// Padded returns the box with a margin of X at its sides, and of Y above and below.
func (b Box) Padded(margin geometry.Vec) Box { return Box{b.Min.Sub(margin), b.Max.Add(margin)} }

// Grown returns the box with one margin all round.
func (b Box) Grown(margin float64) Box { return b.Padded(geometry.Vec{X: margin, Y: margin}) }

// Overlaps reports whether the boxes do more than touch.
func (b Box) Overlaps(other Box) bool {
	return b.Min.X < other.Max.X && other.Min.X < b.Max.X && b.Min.Y < other.Max.Y && other.Min.Y < b.Max.Y
}

// Corners lists them anticlockwise, from the bottom left.
func (b Box) Corners() [4]geometry.Vec {
	return [4]geometry.Vec{b.Min, {X: b.Max.X, Y: b.Min.Y}, b.Max, {X: b.Min.X, Y: b.Max.Y}}
}

// Path returns the outline of a box that is measured in steps.
func (b Box) Path() Path { return Rectangle(Point{Steps: b.Min}, Point{Steps: b.Max}) }
