package drawing

import (
	"fmt"
	"math"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/drawing/internal/construct"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/geometry"
	"bookfig/internal/prose"
)

// explain says why a point does not exist. Names are those of all the points.
func (p point) explain(fault *construct.FaultError, names []string) error {
	switch fault.Reason {
	case construct.Circular:
		return circular(fault.Cycle, names)
	case construct.TooFar:
		return diag.Errorf("%s lies too far away to be drawn", p.name).
			Hintf("look for lines that are almost parallel, points almost in line, or a large share")
	case construct.Collinear:
		return diag.Errorf("%s lie on one line, so they have no %s", prose.List(p.uses, "and"), p.verb).
			Hintf("give the three corners of a triangle")
	}
	if p.step.Tool == construct.Meet {
		return p.explainMeeting(fault)
	}
	return diag.Errorf("%s and %s are at the same place, so they fix no line", p.uses[1], p.uses[2]).
		Hintf("in %s P A B, the line runs through A and B", p.verb)
}

func circular(cycle []int, names []string) error {
	const mostShown = 6
	first := names[cycle[0]]
	var others []string
	for _, i := range cycle[1:] {
		others = append(others, names[i])
	}
	if len(others) > mostShown {
		others = append(others[:mostShown], "others")
	}
	if len(others) == 0 {
		return diag.Errorf("%s is built on itself", first).Hintf("build it on other points, or give it a place [x, y]")
	}
	return diag.Errorf("%s is built on itself, by way of %s", first, prose.List(others, "and")).Hintf("give one of them a place [x, y]")
}

func (p point) explainMeeting(fault *construct.FaultError) error {
	loci := p.step.Loci
	if !loci[0].IsCircle && !loci[1].IsCircle {
		why := map[construct.Reason]string{
			construct.NoLine:    "each needs two different points",
			construct.Parallel:  "they are parallel",
			construct.SameLocus: "they are the same line",
		}
		return diag.Errorf("the lines %s and %s do not cross in one point", strings.Join(p.uses[:2], ""), strings.Join(p.uses[2:], "")).
			Hintf("%s", why[fault.Reason])
	}
	both := p.describe(loci[0]) + " and " + p.describe(loci[1])
	last := p.uses[len(p.uses)-1]
	switch fault.Reason {
	case construct.NoLine:
		return diag.Errorf("%s cannot meet: the line's points are at the same place", both).Hintf("give it two different points")
	case construct.NoCircle:
		return diag.Errorf("%s cannot meet: a radius is 0", both).Hintf("write a circle as its centre, then a point on it or a radius")
	case construct.SameLocus:
		return diag.Errorf("%s are the same circle", both).Hintf("give them different centres")
	case construct.Apart:
		return diag.Errorf("%s do not meet", both).Hintf("move a point, or change a radius")
	case construct.NoOther:
		return diag.Errorf("%s touch at %s, and meet nowhere else", both, last).Hintf("use %s itself", last)
	}
	a, b := fault.Meetings[0], fault.Meetings[1]
	twice := fmt.Sprintf("%s meet at %s and at %s", both, roughly(a), roughly(b))
	sides := "above or below"
	if math.Abs(a.X-b.X) > math.Abs(a.Y-b.Y) {
		sides = "left or right"
	}
	switch choice := p.step.Choice; {
	case choice == construct.Not:
		twice += ", and neither is " + last
	case choice == construct.Near || choice == construct.Far:
		twice += ", which are equally far from " + last
	case choice == construct.Above || choice == construct.Below:
		twice += ", which are level"
	case choice != construct.Only:
		twice += ", one straight above the other"
	}
	return diag.Errorf("%s", twice).Hintf("end with %s to choose one; near P, far P and not P choose by a point", sides)
}

func (p point) describe(locus construct.Locus) string {
	switch {
	case !locus.IsCircle:
		return "the line " + p.uses[locus.P] + p.uses[locus.Q]
	case locus.Radius != nil:
		return "the circle about " + p.uses[locus.Centre] + " of radius " + naming.Numeral(locus.Radius)
	case locus.P == locus.Centre:
		return "the circle about " + p.uses[locus.Centre] + " through " + p.uses[locus.Q]
	}
	return "the circle about " + p.uses[locus.Centre] + " of radius " + p.uses[locus.P] + p.uses[locus.Q]
}

func roughly(at geometry.Vec) string { return fmt.Sprintf("[%.4g, %.4g]", at.X, at.Y) }
