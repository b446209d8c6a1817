package regions

import (
	"math"
	"slices"

	"bookfig/geometry"
)

const (
	// rounding is more than floats can be out in a length or sine of about 1.
	rounding = 1e-9
	// tiny stands for a size that is not 0, but too small for floats.
	tiny = 1e-300
	// nearlyAsRoomy is the part of the largest disc that must fit at a region's centroid for that to be its middle.
	nearlyAsRoomy = 0.9
	// usualSides is enough for nearly every region, whose walls then need no memory of their own.
	usualSides = 8
)

// Centroid returns a polygon's centre of area, and twice that area.
func (c *Map) Centroid(sides []geometry.Side) (centre geometry.Vec, doubleArea float64) {
	origin := c.corner(sides, 0)
	for i := 2; i < len(sides); i++ {
		p := c.corner(sides, i-1).Sub(origin)
		q := c.corner(sides, i).Sub(origin)
		weight := max(p.Cross(q), 0)
		centre = centre.Add(p.Add(q).Mul(weight))
		doubleArea += weight
	}
	if doubleArea < tiny {
		return origin, 0
	}
	return origin.Add(centre.Mul(1 / (3 * doubleArea))), doubleArea
}

// arc returns the angles between which a cake's region of two sides borders the rim.
func (c *Map) arc(sides []geometry.Side) (from, to float64) {
	first := slices.IndexFunc(sides, func(s geometry.Side) bool { return s.Cut < 0 })
	p := c.corner(sides, first)
	q := c.corner(sides, first+1)
	from = p.Angle()
	if p.Sub(q).Len() > rounding {
		return from, from + math.Mod(q.Angle()-from+360, 360)
	}
	// Floats cannot tell a tiny arc from all but one. If every point is here, let the last arc go round.
	apart := func(v geometry.Vec) bool { return p.Sub(v).Len() > rounding }
	if int(sides[first].From) == c.Rim-1 && !slices.ContainsFunc(c.Points[:c.Rim], apart) {
		return from, from + 360
	}
	return from, from
}

// Disc returns the middle of a region, and the radius of the largest disc that it holds.
func (c *Map) Disc(region int) (centre geometry.Vec, radius float64) {
	sides := c.Region(region)
	switch {
	case c.Round && len(sides) < 2:
		return geometry.Vec{}, 1
	case c.Round && len(sides) == 2:
		from, to := c.arc(sides)
		radius = float64((1 - geometry.Direction((to-from)/2).X) / 2)
		return geometry.Direction((from + to) / 2).Mul(1 - radius), radius
	}
	middle, _ := c.Centroid(sides)
	walls := make([]wall, 0, usualSides)
	clearance := math.Inf(1)
	for i := range sides {
		from := c.corner(sides, i)
		normal := c.corner(sides, i+1).Sub(from).Left().Unit()
		if normal == (geometry.Vec{}) {
			continue
		}
		distance := normal.Dot(middle.Sub(from))
		walls = append(walls, wall{normal, distance})
		clearance = min(clearance, distance)
	}
	shift, radius := largestDisc(walls)
	// In a strip the largest disc can slide, and the eye expects it half way along.
	if clearance >= nearlyAsRoomy*radius {
		return middle, radius
	}
	return middle.Add(shift), radius
}

// wall is a side's line: its inward normal, and its distance from some point within.
type wall struct {
	normal   geometry.Vec
	distance float64
}

// largestDisc moves a convex polygon's walls inwards at one speed, dropping each as it
// shrinks to nothing, until those on either side of one close on each other.
func largestDisc(walls []wall) (centre geometry.Vec, radius float64) {
	for n := len(walls); n >= 3; n-- {
		first := -1
		for i, w := range walls {
			before, after := walls[(i+n-1)%n], walls[(i+1)%n]
			p := before.normal.Sub(w.normal)
			q := after.normal.Sub(w.normal)
			// The wall vanishes at the point that is as far from it as from both its neighbours.
			turned := p.Mul(after.distance - w.distance).Sub(q.Mul(before.distance - w.distance))
			at := turned.Left().Mul(-1 / p.Cross(q))
			if r := w.distance + w.normal.Dot(at); r >= 0 && !math.IsInf(r, 0) && (first < 0 || r < radius) {
				first, centre, radius = i, at, r
			}
		}
		if first < 0 {
			break
		}
		if walls[(first+n-1)%n].normal.Cross(walls[(first+1)%n].normal) < rounding {
			return centre, radius
		}
		walls = slices.Delete(walls, first, first+1)
	}
	return geometry.Vec{}, 0
}

// Finest returns the width of the smallest region, or very nearly 0 where floats cannot tell it.
func (c *Map) Finest() float64 {
	least := math.Inf(1)
	for r := range c.Regions() {
		// A polygon holds a disc of its area over its perimeter, which rules most out cheaply.
		if sides := c.Region(r); len(sides) > 2 {
			origin := c.corner(sides, 0)
			doubleArea := 0.0
			around := 0.0
			var p geometry.Vec
			for i := range sides {
				q := c.corner(sides, i+1).Sub(origin)
				doubleArea += p.Cross(q)
				around = around + math.Abs(q.X-p.X) + math.Abs(q.Y-p.Y)
				p = q
			}
			if doubleArea > 2*least*around {
				continue
			}
		}
		if _, radius := c.Disc(r); radius < least {
			least = radius
			if least == 0 {
				break
			}
		}
	}
	return max(2*least, tiny)
}

// ClearSpot returns the middle of a cut's longest stretch between crossings, where a label can only mean that cut.
func (c *Map) ClearSpot(cut int) geometry.Vec {
	if c.longest == nil {
		c.longest = make([][2]geometry.Vec, len(c.Cuts))
		for r := range c.Regions() {
			sides := c.Region(r)
			for i, s := range sides {
				if !s.Forward {
					continue
				}
				p := c.corner(sides, i)
				q := c.corner(sides, i+1)
				best := &c.longest[s.Cut]
				if q.Sub(p).Len() >= best[1].Sub(best[0]).Len()*(1+rounding) {
					*best = [2]geometry.Vec{p, q}
				}
			}
		}
	}
	return c.longest[cut][0].Lerp(c.longest[cut][1], 0.5)
}
