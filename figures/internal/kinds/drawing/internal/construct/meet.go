package construct

import (
	"bookfig/figures/internal/kinds/drawing/internal/surd"
	"bookfig/geometry"
)

type circle struct {
	centre        surd.Vec
	squaredRadius surd.Number
}

// chord has the meetings middle ± √spread · heading. There are none if spread is negative.
type chord struct {
	middle, heading surd.Vec
	spread          surd.Number
}

func (g plane) meet(step Step, p []surd.Vec) (surd.Vec, *FaultError) {
	var lines [][2]surd.Vec
	var circles []circle
	for _, locus := range step.Loci {
		switch {
		case locus.Radius != nil:
			radius := surd.Rat(locus.Radius)
			circles = append(circles, circle{p[locus.Centre], g.Mul(radius, radius)})
		case locus.IsCircle && g.same(p[locus.P], p[locus.Q]):
			return surd.Vec{}, fault(NoCircle)
		case locus.IsCircle:
			circles = append(circles, circle{p[locus.Centre], g.squared(p[locus.P], p[locus.Q])})
		case g.same(p[locus.P], p[locus.Q]):
			return surd.Vec{}, fault(NoLine)
		default:
			lines = append(lines, [2]surd.Vec{p[locus.P], p[locus.Q]})
		}
	}
	var common chord
	switch {
	case len(lines) == 2:
		return g.crossing(lines[0], lines[1])
	case len(lines) == 1:
		common = g.chordOnLine(circles[0], lines[0][0], lines[0][1])
	case !g.same(circles[0].centre, circles[1].centre):
		common = g.commonChord(circles[0], circles[1])
	case g.Sub(circles[0].squaredRadius, circles[1].squaredRadius).Sign() == 0:
		return surd.Vec{}, fault(SameLocus)
	default:
		return surd.Vec{}, fault(Apart)
	}
	return g.choose(common, step.Choice, p[len(p)-1])
}

func (g plane) crossing(first, second [2]surd.Vec) (surd.Vec, *FaultError) {
	start := g.side(second[0], second[1], first[0])
	approach := g.Sub(start, g.side(second[0], second[1], first[1]))
	switch {
	case approach.Sign() != 0:
		return g.along(first[0], first[1], g.Quo(start, approach)), nil
	case start.Sign() == 0:
		return surd.Vec{}, fault(SameLocus)
	}
	return surd.Vec{}, fault(Parallel)
}

func (g plane) chordOnLine(c circle, a, b surd.Vec) chord {
	middle := g.foot(c.centre, a, b)
	spread := g.Quo(g.Sub(c.squaredRadius, g.squared(c.centre, middle)), g.squared(a, b))
	return chord{middle, g.Between(a, b), spread}
}

func (g plane) commonChord(c, d circle) chord {
	apart := g.squared(c.centre, d.centre)
	share := g.Quo(g.Add(apart, g.Sub(c.squaredRadius, d.squaredRadius)), g.Add(apart, apart))
	spread := g.Sub(g.Quo(c.squaredRadius, apart), g.Mul(share, share))
	return chord{g.along(c.centre, d.centre, share), g.Between(c.centre, d.centre).Left(), spread}
}

// choose returns one end of a chord. Some choices are about another point.
func (g plane) choose(c chord, choice Choice, other surd.Vec) (surd.Vec, *FaultError) {
	switch sign := c.spread.Sign(); {
	case sign < 0:
		return surd.Vec{}, fault(Apart)
	case sign == 0 && choice == Not && g.same(c.middle, other):
		return surd.Vec{}, fault(NoOther)
	case sign == 0:
		return c.middle, nil
	}
	half := g.Scale(c.heading, g.Sqrt(c.spread))
	ahead, behind := g.Plus(c.middle, half), g.Between(half, c.middle)
	// lead is positive if the end ahead suits the choice better.
	lead := 0
	towardsOther := g.Dot(c.heading, g.Between(c.middle, other)).Sign()
	switch choice {
	case Above:
		lead = c.heading.Y.Sign()
	case Below:
		lead = -c.heading.Y.Sign()
	case Right:
		lead = c.heading.X.Sign()
	case Left:
		lead = -c.heading.X.Sign()
	case Near:
		lead = towardsOther
	case Far:
		lead = -towardsOther
	case Not:
		if g.same(ahead, other) || g.same(behind, other) {
			lead = -towardsOther
		}
	case Only:
	}
	switch {
	case lead > 0:
		return ahead, nil
	case lead < 0:
		return behind, nil
	}
	return surd.Vec{}, &FaultError{Reason: Undecided, Meetings: [2]geometry.Vec{drawn(ahead), drawn(behind)}}
}
