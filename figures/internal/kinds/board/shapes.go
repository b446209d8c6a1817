package board

import (
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

func movedPath(p scene.Path, by scene.Point) scene.Path {
	p.Points = slices.Clone(p.Points)
	for i := range p.Points {
		p.Points[i] = p.Points[i].Add(by)
	}
	return p
}

// centredSquare returns the square of a given side, in steps, about a point.
func centredSquare(centre scene.Point, side float64) scene.Path {
	half := scene.Point{Steps: geometry.Vec{X: side, Y: side}.Mul(0.5)}
	return scene.Rectangle(centre.Sub(half), centre.Add(half))
}
