package arrangement

import (
	"errors"
	"math"
	"math/big"
	"slices"

	"bookfig/geometry"
)

var unitCorners = [5]geometry.Vec{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}, {}}

// rimPoint lies a fraction top/bottom, from 0 and below 1, along an edge of the sheet.
type rimPoint struct {
	edge        int
	top, bottom *big.Int
	fraction    float64
	// index is where to record the point's place in the order round the rim.
	index *int32
}

func (p rimPoint) compare(q rimPoint) int {
	if p.edge != q.edge {
		return p.edge - q.edge
	}
	// Each fraction is within 2⁻⁵⁰.
	const doubt = 0x1p-48
	if gap := p.fraction - q.fraction; math.Abs(gap) > doubt {
		return int(math.Copysign(1, gap))
	}
	return new(big.Int).Mul(p.top, q.bottom).Cmp(new(big.Int).Mul(q.top, p.bottom))
}

// ends returns where l enters and leaves the sheet, unless it misses the inside.
func (l *line) ends() (ends [2]rimPoint, ok bool) {
	a, b, c := &l.exact[0], &l.exact[1], &l.exact[2]
	right := new(big.Int).Add(a, c)
	values := [4]*big.Int{c, right, new(big.Int).Add(right, b), new(big.Int).Add(b, c)}
	found := 0
	for edge, here := range values {
		previous := values[(edge+3)%4]
		next := values[(edge+1)%4]
		crossesEdge := here.Sign()*next.Sign() < 0
		entersAtCorner := here.Sign() == 0 && previous.Sign()*next.Sign() < 0
		if !crossesEdge && !entersAtCorner {
			continue
		}
		p := rimPoint{edge: edge, top: new(big.Int).Abs(here), bottom: new(big.Int).Sub(here, next)}
		p.fraction = quotient(p.top, p.bottom.Abs(p.bottom), new(big.Int))
		// Going anticlockwise, the rim passes to the line's negative side at its start.
		ends[(next.Sign()+1)/2] = p
		found++
	}
	return ends, found == 2
}

// findRim returns the corners and the lines' ends in order round the sheet, and the two that each line joins.
func (a *Arrangement) findRim() (rim []geometry.Vec, cuts [][2]int32, err error) {
	points := make([]rimPoint, 0, 4+2*len(a.lines))
	for edge := range a.corners {
		points = append(points, rimPoint{edge: edge, top: new(big.Int), bottom: big.NewInt(1), index: &a.corners[edge]})
	}
	cuts = make([][2]int32, len(a.lines))
	for i := range a.lines {
		if ends, ok := a.lines[i].ends(); ok {
			ends[0].index, ends[1].index = &cuts[i][0], &cuts[i][1]
			points = append(points, ends[:]...)
		}
	}
	slices.SortStableFunc(points, rimPoint.compare)
	size := a.sheet.size()
	for i, p := range points {
		if i == 0 || p.compare(points[i-1]) != 0 {
			at := unitCorners[p.edge].Lerp(unitCorners[p.edge+1], p.fraction)
			rim = append(rim, geometry.Vec{X: at.X * size.X, Y: at.Y * size.Y})
		}
		*p.index = int32(len(rim) - 1)
	}

	var faults []error
	first := make(map[[2]int32]int, len(cuts))
	for i, c := range cuts {
		key := [2]int32{min(c[0], c[1]), max(c[0], c[1])}
		if earlier, repeated := first[key]; repeated {
			faults = append(faults, &LineError{Line: i, Repeats: earlier})
		} else if c[0] == c[1] {
			faults = append(faults, &LineError{Line: i, Repeats: -1})
		} else {
			first[key] = i
		}
	}
	return rim, cuts, errors.Join(faults...)
}
