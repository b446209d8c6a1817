package construct

import (
	"math"
	"math/big"
	"slices"

	"bookfig/figures/internal/kinds/drawing/internal/surd"
	"bookfig/geometry"
	"bookfig/solvers"
)

// reach bounds a coordinate, so that a chain of steps cannot overflow.
const reach = 1e15

// plane does geometry in a field.
type plane struct {
	*surd.Field
	directions map[string]surd.Vec
}

// Solve finds the point of each step. If there is none, the error is a *FaultError.
func Solve(steps []Step, budget *solvers.Budget) (*Solution, error) {
	order, err := ordered(steps)
	if err != nil {
		return nil, err
	}
	s := &Solution{At: make([]geometry.Vec, len(steps)), Order: order, points: make([]surd.Vec, len(steps)), field: &surd.Field{}}
	g := plane{s.field, map[string]surd.Vec{}}
	for _, i := range order {
		before := g.Work()
		point, failure := g.find(steps[i], pick(s.points, steps[i].From))
		if failure != nil {
			failure.Index = i
			return nil, failure
		}
		s.points[i] = point
		s.At[i] = drawn(point)
		if max(math.Abs(s.At[i].X), math.Abs(s.At[i].Y)) > reach {
			return nil, &FaultError{Index: i, Reason: TooFar}
		}
		if err := budget.Spend(int64(1 + g.Work() - before)); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// Extend returns a solution of just the points that one more step is built on, and then its own. It leaves s as it is.
func (s *Solution) Extend(step Step) (*Solution, error) {
	extended := &Solution{points: pick(s.points, step.From), field: s.field.Fork()}
	point, failure := plane{extended.field, map[string]surd.Vec{}}.find(step, extended.points)
	if failure != nil {
		return nil, failure
	}
	extended.points = append(extended.points, point)
	for _, p := range extended.points {
		extended.At = append(extended.At, drawn(p))
	}
	return extended, nil
}

// ordered keeps to the order written, except that what a step needs goes before it.
func ordered(steps []Step) ([]int, error) {
	var order, path []int
	started := make([]bool, len(steps))
	done := make([]bool, len(steps))
	var visit func(int) error
	visit = func(i int) error {
		if done[i] {
			return nil
		}
		if started[i] {
			return &FaultError{Index: i, Reason: Circular, Cycle: path[slices.Index(path, i):]}
		}
		started[i] = true
		path = append(path, i)
		for _, needed := range steps[i].From {
			if err := visit(needed); err != nil {
				return err
			}
		}
		path = path[:len(path)-1]
		done[i] = true
		order = append(order, i)
		return nil
	}
	for i := range steps {
		if err := visit(i); err != nil {
			return nil, err
		}
	}
	return order, nil
}

func (g plane) find(step Step, p []surd.Vec) (surd.Vec, *FaultError) {
	switch step.Tool {
	case Given:
		return surd.Vec{X: surd.Rat(step.Numbers[0]), Y: surd.Rat(step.Numbers[1])}, nil
	case Polar:
		return g.Scale(g.direction(step.Numbers[1]), surd.Rat(step.Numbers[0])), nil
	case Along:
		return g.along(p[0], p[1], surd.Rat(step.Numbers[0])), nil
	case Turn:
		return g.Plus(p[1], g.Times(g.Between(p[1], p[0]), g.direction(step.Numbers[0]))), nil
	case Foot, Reflect:
		if g.same(p[1], p[2]) {
			return surd.Vec{}, fault(NoLine)
		}
		foot := g.foot(p[0], p[1], p[2])
		if step.Tool == Reflect {
			return g.along(p[0], foot, surd.Ratio(2, 1)), nil
		}
		return foot, nil
	case Move:
		return g.Plus(p[0], g.Between(p[1], p[2])), nil
	case Centroid:
		return g.centroid(p), nil
	case Meet:
		return g.meet(step, p)
	default:
		return g.centre(step.Tool, p)
	}
}

func (g plane) direction(degrees *big.Rat) surd.Vec {
	key := degrees.String()
	if _, known := g.directions[key]; !known {
		g.directions[key] = g.Direction(degrees)
	}
	return g.directions[key]
}

// squared returns the square of the distance between two points.
func (g plane) squared(a, b surd.Vec) surd.Number {
	gap := g.Between(a, b)
	return g.Dot(gap, gap)
}

func (g plane) same(a, b surd.Vec) bool { return g.squared(a, b).Sign() == 0 }

// side is positive if p is to the left of the line from a to b. It is twice the area of their triangle.
func (g plane) side(a, b, p surd.Vec) surd.Number { return g.Cross(g.Between(a, b), g.Between(a, p)) }

func (g plane) along(a, b surd.Vec, share surd.Number) surd.Vec {
	return g.Plus(a, g.Scale(g.Between(a, b), share))
}

func (g plane) foot(p, a, b surd.Vec) surd.Vec {
	return g.along(a, b, g.Quo(g.Dot(g.Between(a, p), g.Between(a, b)), g.squared(a, b)))
}

func (g plane) centroid(p []surd.Vec) surd.Vec {
	return g.Scale(g.Plus(g.Plus(p[0], p[1]), p[2]), surd.Ratio(1, 3))
}

// centre finds a centre that only a true triangle has.
func (g plane) centre(tool Tool, p []surd.Vec) (surd.Vec, *FaultError) {
	a, b, c := p[0], p[1], p[2]
	twiceArea := g.side(a, b, c)
	if twiceArea.Sign() == 0 || g.same(a, b) || g.same(b, c) || g.same(c, a) {
		return surd.Vec{}, fault(Collinear)
	}
	if tool == Incentre {
		// It is the mean of the corners, each weighted by the opposite side.
		bc, ca, ab := g.Sqrt(g.squared(b, c)), g.Sqrt(g.squared(c, a)), g.Sqrt(g.squared(a, b))
		sum := g.Plus(g.Plus(g.Scale(a, bc), g.Scale(b, ca)), g.Scale(c, ab))
		return g.Scale(sum, g.Quo(surd.Ratio(1, 1), g.Add(g.Add(bc, ca), ab))), nil
	}
	// The circumcentre is so far up the bisector of AB, in lengths of AB: half the cotangent of C.
	height := g.Quo(g.Dot(g.Between(c, a), g.Between(c, b)), g.Add(twiceArea, twiceArea))
	circumcentre := g.Plus(a, g.Times(g.Between(a, b), surd.Vec{X: surd.Ratio(1, 2), Y: height}))
	if tool == Orthocentre {
		// This is Euler's line.
		return g.along(circumcentre, g.centroid(p), surd.Ratio(3, 1)), nil
	}
	return circumcentre, nil
}
