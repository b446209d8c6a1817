package chords

import (
	"errors"
	"fmt"
	"math"
	"math/big"

	"bookfig/geometry"
	"bookfig/solvers/internal/dissect"
)

// tolerance is far above the rounding of a position, and far below anything that can be printed.
const tolerance = 1e-11

// check holds the cake against plain coordinates, which the solver's decisions
// never use. The regions fit together as a disc; every point lies on its chords,
// in order; and, exactly, each four points on the rim give one pair of chords that cross.
func (c *Cake) check(angles []*big.Rat) error {
	n := len(angles)
	if err := c.checkRim(angles); err != nil {
		return err
	}
	if err := dissect.Check(&c.Dissection); err != nil {
		return err
	}
	directions := make([]geometry.Vec, len(c.Cuts))
	for i, ends := range c.Cuts {
		directions[i] = c.Points[ends[1]].Sub(c.Points[ends[0]])
	}
	through := make([]int32, len(c.Points))
	pairs := 0
	for r := range c.Regions() {
		sides := c.Region(r)
		for i, s := range sides {
			if !s.Forward {
				continue
			}
			next := sides[0]
			if i+1 < len(sides) {
				next = sides[i+1]
			}
			along := directions[s.Cut]
			from := c.Points[s.From]
			start := c.Points[c.Cuts[s.Cut][0]]
			if !(math.Abs(along.Cross(from.Sub(start))) < tolerance) {
				return fmt.Errorf("region %d has a corner that is off its chord", r)
			}
			if along.Dot(c.Points[next.From].Sub(from)) < -tolerance {
				return fmt.Errorf("region %d has a side that runs backwards", r)
			}
			if int(s.From) >= n {
				pairs += int(through[s.From])
				through[s.From]++
			}
		}
	}
	if want := fours(n); pairs != want {
		return fmt.Errorf("%d pairs of chords cross, not %d", pairs, want)
	}
	return nil
}

// checkRim tests that the points are at their angles, and that each two are joined once.
func (c *Cake) checkRim(angles []*big.Rat) error {
	n := len(angles)
	if c.Rim != n || len(c.Cuts) != n*(n-1)/2 {
		return errors.New("a point or a chord is missing")
	}
	for i, angle := range angles {
		circle := new(big.Int).Mul(angle.Denom(), big.NewInt(360))
		degrees, _ := new(big.Rat).SetFrac(circle.Rem(angle.Num(), circle), angle.Denom()).Float64()
		if c.Points[c.Places[i]].Sub(geometry.Direction(degrees)).Len() > tolerance {
			return fmt.Errorf("point %d is not at its angle", i+1)
		}
	}
	joined := make([]bool, n*n)
	for _, ends := range c.Cuts {
		pair := int(min(ends[0], ends[1]))*n + int(max(ends[0], ends[1]))
		if ends[0] == ends[1] || joined[pair] {
			return errors.New("a chord is repeated")
		}
		joined[pair] = true
	}
	return nil
}

// check holds the counts for n ≥ 2 equally spaced points against Poonen and Rubinstein's formulas for a regular polygon.
func (c Counts) check(n int) error {
	// Both are 48 times too large, and the polygon leaves out the n segments round it.
	crossings := 48 * fours(n)
	regions := 2*(n*n*n*n-6*n*n*n+23*n*n-42*n+24) + 48*n
	for _, term := range [...]struct{ divisor, crossings, regions int }{
		{2, 2 * (-5*n*n*n + 45*n*n - 70*n + 24), -5*n*n*n + 42*n*n - 40*n - 48},
		{4, -72 * n, -36 * n},
		{6, 8 * (-45*n*n + 262*n), 4 * (-53*n*n + 310*n)},
		{12, 48 * 42 * n, 24 * 49 * n},
		{18, 48 * 60 * n, 48 * 32 * n},
		{24, 48 * 35 * n, 48 * 19 * n},
		{30, -48 * 38 * n, -48 * 36 * n},
		{42, -48 * 82 * n, -48 * 50 * n},
		{60, -48 * 330 * n, -48 * 190 * n},
		{84, -48 * 144 * n, -48 * 78 * n},
		{90, -48 * 96 * n, -48 * 48 * n},
		{120, -48 * 144 * n, -48 * 78 * n},
		{210, -48 * 96 * n, -48 * 48 * n},
	} {
		if n%term.divisor == 0 {
			crossings += term.crossings
			regions += term.regions
		}
	}
	if n == 2 {
		crossings, regions = 0, 2*48 // Two points make no polygon.
	}
	if 48*c.Crossings != crossings || 48*c.Regions != regions {
		return fmt.Errorf("%d crossings and %d regions should be %d and %d", c.Crossings, c.Regions, crossings/48, regions/48)
	}
	return nil
}

// fours counts the ways to choose four of n points.
func fours(n int) int { return n * (n - 1) * (n - 2) * (n - 3) / 24 }
