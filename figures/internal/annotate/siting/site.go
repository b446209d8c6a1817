// Package siting finds where a label or a brace may stand in or beside a part. It knows no marks, keys or styles.
package siting

import (
	"bookfig/figures/internal/outline"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// negligible is what rounding may leave of a 0 among unit vectors.
const negligible = 1e-9

// Site is a figure at its printed scale.
type Site struct {
	outline.Frame
	// Boards and Borders are what a pointer leads out of.
	Boards  []*scene.Board
	Borders []scene.Path
	// Dots are those that marks have drawn, by their centres.
	Dots map[scene.Point]scene.Radius
}

func (s Site) towards(from, to scene.Point) geometry.Vec { return to.Sub(from).Scaled(s.Scale) }

// Radius returns the size in points of whatever is drawn at a point.
func (s Site) Radius(part scene.Part) float64 {
	dot := s.Dots[part.At]
	return max(part.Radius, float64(dot.Steps*s.Scale)+dot.Points)
}

// Overhang returns how many points the dots that stand within the figure's box reach out of it.
func (s Site) Overhang() (most float64) {
	for at := range s.Dots {
		above := s.towards(s.Low, at)
		below := s.towards(at, s.High)
		if inset := min(above.X, above.Y, below.X, below.Y); inset > -negligible {
			most = max(most, s.Radius(scene.Part{At: at})-inset)
		}
	}
	return most
}

// Extreme returns how far the part reaches in a direction: the point of its outline that lies farthest that way.
func (s Site) Extreme(parts []scene.Part, direction geometry.Vec) scene.Point {
	best := parts[0].At
	consider := func(p scene.Point) {
		if s.towards(best, p).Dot(direction) > 0 {
			best = p
		}
	}
	for _, part := range parts {
		consider(part.At.Nudge(direction.Mul(s.Radius(part))))
		for line := range part.Outline.Stretches() {
			for _, p := range line {
				consider(p)
			}
		}
	}
	return best
}

// Slide moves p along a unit direction until it is level with another point.
func Slide(p, level scene.Point, direction geometry.Vec) scene.Point {
	gap := level.Sub(p)
	steps := direction.Mul(gap.Steps.Dot(direction))
	offset := direction.Mul(gap.Offset.Dot(direction))
	return p.Add(scene.Point{Steps: steps, Offset: offset})
}

// Corners returns the bottom left and top right of the box round some parts, padded by so many points.
func (s Site) Corners(parts []scene.Part, pad float64) (low, high scene.Point) {
	corner := func(across, up geometry.Vec) scene.Point {
		return Slide(s.Extreme(parts, across), s.Extreme(parts, up), up).Nudge(across.Add(up).Mul(pad))
	}
	return corner(scene.Left, scene.Below), corner(scene.Right, scene.Above)
}

// Roomiest returns a point well inside what some covers leave of an area: its middle, unless another has far more room.
func (s Site) Roomiest(area scene.Part, covers []scene.Path) scene.Point {
	room := outline.Room(area.Outline, covers, s.Scale)
	best := area.At
	const tries, farMore = 24, 1.5
	most := farMore * room(best, 0)
	low, high := s.Corners([]scene.Part{area}, 0)
	for i := range tries * tries {
		across := (float64(i%tries) + 0.5) / tries
		up := (float64(i/tries) + 0.5) / tries
		p := Slide(low.Lerp(high, across), low.Lerp(high, up), scene.Above)
		if r := room(p, most); r > most+negligible {
			best = p
			most = r
		}
	}
	return best
}
