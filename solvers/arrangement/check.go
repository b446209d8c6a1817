package arrangement

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/big"

	"bookfig/geometry"
	"bookfig/solvers/internal/dissect"
)

// check proves that the regions are those of the lines. They fit together as
// a disc, each is a convex polygon with its sides on the lines that they name,
// and all that share a corner agree exactly on where it is. It takes its
// signs from determinants of its own, and never orders anything.
func (a *Arrangement) check() error {
	if len(a.Cuts) != len(a.lines) {
		return errors.New("a line is missing")
	}
	const worthAnotherCore = 4096
	if a.Regions() < worthAnotherCore {
		if err := dissect.Check(&a.Dissection); err != nil {
			return err
		}
		return a.checkShapes()
	}
	shapes := make(chan error, 1)
	go func() {
		// Regions that do not fit together may lead this half astray.
		defer func() {
			if fault := recover(); fault != nil {
				shapes <- fmt.Errorf("the regions are malformed: %v", fault)
			}
		}()
		shapes <- a.checkShapes()
	}()
	return cmp.Or(dissect.Check(&a.Dissection), <-shapes)
}

func (a *Arrangement) checkShapes() error {
	c := checker{Arrangement: a, size: a.sheet.size(), witnesses: make([][2]int32, len(a.Points))}
	c.all = append(make([]line, 0, len(a.lines)+4), a.lines...)
	for _, edge := range [4][3]int64{{0, 1, 0}, {-1, 0, 1}, {0, -1, 1}, {1, 0, 0}} {
		var l line
		for k, value := range edge {
			l.exact[k].SetInt64(value)
			l.near[k] = float64(value)
		}
		c.all = append(c.all, l)
	}
	for r := range a.Regions() {
		if err := c.region(a.Region(r)); err != nil {
			return fmt.Errorf("region %d %w", r, err)
		}
	}
	return nil
}

type checker struct {
	*Arrangement
	size geometry.Vec
	all  []line // the lines, then the sheet's edges
	// witnesses holds, for each point, the first two lines seen to make a corner there.
	witnesses           [][2]int32
	sum, product, spare big.Int
}

// wall is a line of checker.all, with the sign that makes it positive inside some region.
type wall struct {
	line int32
	sign int
}

func (c *checker) wall(s geometry.Side) wall {
	switch {
	case s.Forward:
		return wall{s.Cut, 1}
	case s.Cut >= 0:
		return wall{s.Cut, -1}
	}
	edge := 3
	for s.From < c.corners[edge] {
		edge--
	}
	return wall{int32(len(c.lines) + edge), 1}
}

func (c *checker) region(sides []geometry.Side) error {
	n := len(sides)
	if n < 3 {
		return errors.New("has fewer than three sides")
	}
	before := c.wall(sides[n-2])
	here := c.wall(sides[n-1])
	side := sides[n-1]
	for _, following := range sides {
		after := c.wall(following)
		if c.turn(before.line, here.line) != before.sign*here.sign {
			return errors.New("is not convex")
		}
		// The mate of a backward side has the same ends, and is tested in its turn.
		if side.Forward || side.Cut < 0 {
			if c.determinant(before.line, here.line, after.line) != before.sign*here.sign*after.sign {
				return errors.New("has a side of no length, or one that runs backwards")
			}
		}
		if !c.corner(side, before.line, here.line) {
			return errors.New("has a corner that is off its lines")
		}
		before = here
		here = after
		side = following
	}
	return nil
}

// corner reports whether the lines into and out of a side's first corner pass through that point.
func (c *checker) corner(s geometry.Side, in, out int32) bool {
	w := &c.witnesses[s.From]
	if w[0] == w[1] {
		*w = [2]int32{in, out}
		return c.drawnOn(in, s.From) && c.drawnOn(out, s.From)
	}
	through := func(l int32) bool { return l == w[0] || l == w[1] || c.determinant(w[0], w[1], l) == 0 }
	if int(s.From) < c.Rim {
		return through(in) && through(out)
	}
	// Every line through a crossing leaves it forwards once.
	return !s.Forward || through(out)
}

func (c *checker) drawnOn(l, point int32) bool {
	// tolerance is ten times what Meet may be out by, as a part of the sheet.
	const tolerance = 1e-8
	near := &c.all[l].near
	p := c.Points[point]
	return math.Abs(float64(near[0]*(p.X/c.size.X))+float64(near[1]*(p.Y/c.size.Y))+near[2]) < tolerance
}

// determinantError bounds the error of a determinant of order 2 or 3: at most six
// products, each of three factors no larger than 1 and within 2⁻⁵², and their roundings.
const determinantError = 0x1p-47

// turn is the sign of the turn from one line's direction to another's.
func (c *checker) turn(i, j int32) int {
	l, m := &c.all[i], &c.all[j]
	d := float64(l.near[0]*m.near[1]) - float64(l.near[1]*m.near[0])
	if math.Abs(d) > determinantError {
		return int(math.Copysign(1, d))
	}
	return c.product.Mul(&l.exact[0], &m.exact[1]).Cmp(c.spare.Mul(&l.exact[1], &m.exact[0]))
}

// determinant is the sign of the determinant of three lines, which is 0 if they share a point.
func (c *checker) determinant(i, j, k int32) int {
	p, q, r := &c.all[i].near, &c.all[j].near, &c.all[k].near
	d := float64(p[0]*(float64(q[1]*r[2])-float64(q[2]*r[1]))) +
		float64(p[1]*(float64(q[2]*r[0])-float64(q[0]*r[2]))) +
		float64(p[2]*(float64(q[0]*r[1])-float64(q[1]*r[0])))
	if math.Abs(d) > determinantError {
		return int(math.Copysign(1, d))
	}
	x, y, z := &c.all[i].exact, &c.all[j].exact, &c.all[k].exact
	c.sum.SetInt64(0)
	for n := range 3 {
		next, last := (n+1)%3, (n+2)%3
		c.product.Mul(&y[next], &z[last])
		c.spare.Mul(&y[last], &z[next])
		c.product.Sub(&c.product, &c.spare)
		c.sum.Add(&c.sum, c.spare.Mul(&c.product, &x[n]))
	}
	return c.sum.Sign()
}

func (a *Arrangement) checkColouring(c Colouring, keep int) error {
	if c.Black[keep] || c.Inverted[keep] {
		return errors.New("the kept region has changed colour")
	}
	last := int32(len(a.lines) - 1)
	for r := range a.Regions() {
		for _, s := range a.Region(r) {
			if !s.Forward {
				continue
			}
			if c.Black[r] == c.Black[s.Across] {
				return fmt.Errorf("neighbouring regions %d and %d have one colour", r, s.Across)
			}
			if (c.Inverted[r] != c.Inverted[s.Across]) != (s.Cut == last) {
				return fmt.Errorf("the inverted side does not end at the last line, by region %d", r)
			}
		}
	}
	return nil
}
