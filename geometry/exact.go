package geometry

import "math/big"

// Point is a point with exact coordinates.
type Point struct{ X, Y *big.Rat }

// Vec returns the floats nearest to p.
func (p Point) Vec() Vec {
	x, _ := p.X.Float64()
	y, _ := p.Y.Float64()
	return Vec{x, y}
}

// Line is the straight line A·x + B·y = C, exactly. It is no line at all if A and B are both zero.
type Line struct{ A, B, C *big.Rat }

// LineThrough returns the line through two points.
func LineThrough(p, q Point) Line {
	a := new(big.Rat).Sub(p.Y, q.Y)
	b := new(big.Rat).Sub(q.X, p.X)
	c := new(big.Rat).Mul(a, p.X)
	return Line{a, b, c.Add(c, new(big.Rat).Mul(b, p.Y))}
}
