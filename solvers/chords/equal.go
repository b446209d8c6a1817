package chords

import (
	"fmt"
	"math/big"

	"bookfig/geometry"
	"bookfig/solvers/internal/dissect"
)

// EqualAngles returns n equally spaced angles, anticlockwise. The first is at the top,
// or for even n just past it, so that the figure stands on a level chord.
func EqualAngles(n int) []*big.Rat {
	angles := make([]*big.Rat, max(n, 0))
	for i := range angles {
		// These are in nths of a degree.
		first := 90*n + 180*(1-n%2)
		angle := (first + 360*i) % (360 * n)
		angles[i] = big.NewRat(int64(angle), int64(n))
	}
	return angles
}

// Counts sums up a cake without listing its regions.
type Counts struct {
	Crossings, Regions int
	// Smallest is the least inscribed radius of a segment at the rim, or of a triangle with a side between two crossings.
	Smallest float64
}

// CountEqual counts the cake with n equally spaced points, many times quicker than
// Solve: chords of one length are all crossed alike, so it follows one of each.
// The counts are checked against the formulas of Poonen and Rubinstein.
func CountEqual(n int) (Counts, error) {
	if n < 2 {
		return Counts{Regions: 1, Smallest: 1}, nil
	}
	turns := make([]*big.Rat, n)
	for i := range turns {
		turns[i] = big.NewRat(int64(i), int64(n))
	}
	c := newCircle(turns)
	lines := make([]chord, len(c.chords))
	for i, ends := range c.chords {
		normal := c.points[ends[1]].Sub(c.points[ends[0]]).Left().Unit()
		lines[i] = chord{normal, normal.Dot(c.points[ends[0]])}
	}
	counts := Counts{Regions: 1 + len(c.chords), Smallest: (1 - geometry.Direction(180/float64(n)).X) / 2}
	// visits[k] counts each point where k chords meet once for each of them.
	visits := make([]int, n+1)
	for length := int32(2); int(2*length) <= n; length++ {
		cut := length - 1
		alike := n
		if int(2*length) == n {
			alike = n / 2
		}
		var others []dissect.Crossing
		for i, ends := range c.chords {
			if 0 < ends[0] && ends[0] < length && length < ends[1] {
				others = append(others, dissect.Crossing{Other: int32(i)})
			}
		}
		var previous []dissect.Crossing
		for meeting := range dissect.Meetings(c, cut, others) {
			visits[len(meeting)+1] += alike
			for _, x := range previous {
				for _, y := range meeting {
					if p, q := c.chords[x.Other], c.chords[y.Other]; (p[0]-q[0])*(p[1]-q[1]) >= 0 {
						counts.Smallest = min(counts.Smallest, inradius(&lines[cut], &lines[x.Other], &lines[y.Other]))
					}
				}
			}
			previous = meeting
		}
	}
	for k := 2; k <= n; k++ {
		counts.Crossings += visits[k] / k
		counts.Regions += visits[k] / k * (k - 1)
	}
	if c.err != nil {
		return Counts{}, c.err
	}
	if err := counts.check(n); err != nil {
		return Counts{}, fmt.Errorf("the cake failed its check: %w", err)
	}
	return counts, nil
}
