// Package cake is the kind `cake`. Points on a circle, cut along every chord.
package cake

import (
	"errors"
	"math/big"
	"strings"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/kinds/internal/regions"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/solvers/chords"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "cake",
	Summary: "Points on a circle, cut along every chord.",
	New:     func() kind.Definition { return new(figure) },
}

const maxPoints = 60

// figure is points on a circle, cut along every chord.
type figure struct {
	declared      *kind.Figure
	points        spec.Field[int]
	spacing       spec.Field[string]
	angles        spec.Field[[]spec.Field[*big.Rat]]
	number, shade spec.Field[bool]

	solved func() (cutCake, error)
	counts func() (chords.Counts, error)
}

// cutCake is a dissected cake, with its angles in the author's order.
type cutCake struct {
	*chords.Cake
	angles []*big.Rat
}

// Declare lists the kind's keys, views, facts and anchors.
func (c *figure) Declare(f *kind.Figure) {
	c.declared = f
	c.points = spec.Telltale(f.Keys, "points", spec.Int(0, maxPoints), "",
		"How many points lie on the rim. Give this or angles.")
	c.spacing = spec.Key(f.Keys, "spacing", spec.OneOf("spacing", "general", "equal"), "general",
		"With general, no three chords meet: the points are equally spaced where that allows it, "+
			"and otherwise moved to make the smallest portion large.")
	c.angles = spec.Key(f.Keys, "angles", anglesType(), "",
		"The points themselves, in degrees anticlockwise from east.")
	c.number = spec.Key(f.Keys, "number", spec.Bool(), "false",
		"Number the portions, with a pointer where one is too small.")
	c.shade = spec.Key(f.Keys, "shade", spec.Bool(), "false", "Tint the portions, so that neighbours differ.")
	c.solved = sync.OnceValues(c.solve)
	c.counts = sync.OnceValues(c.countPortions)

	f.AddView("problem", "The points alone.", c.drawProblem)
	f.AddView("solution", "The cake cut along every chord.", c.drawSolution)
	f.AddSteps("a point, with its chords to those before it", c.process, "solution")

	f.AddFact("points", kind.Cheap, "How many points there are.",
		func() (kind.Value, error) { return kind.Int(c.count()), nil })
	f.AddFact("chords", kind.Cheap, "How many chords join them.",
		func() (kind.Value, error) { return kind.Int(chordsBetween(c.count())), nil })
	f.AddFact("crossings", kind.Cheap, "The distinct points inside the circle where chords meet.",
		kind.From(c.counts, func(counts chords.Counts) kind.Value { return kind.Int(counts.Crossings) }))
	f.AddFact("regions", kind.Cheap, "The portions, counted from the chords as drawn.",
		kind.From(c.counts, func(counts chords.Counts) kind.Value { return kind.Int(counts.Regions) }))
	f.AddFact("angles", kind.Cheap, "Where the points are, in degrees.",
		kind.From(c.degrees, func(angles []*big.Rat) kind.Value { return kind.List(angles, kind.Rat) }))

	f.AddAnchor("point N", "A point, in the order of angles; those placed for you count anticlockwise from the top.")
	f.AddAnchor("chord A B", "The chord between points A and B.")
	f.AddAnchor("crossing A B C D", "The point where chord A B meets chord C D.")
	f.AddAnchor("region N", "A portion. They count in rings from the rim inwards, "+
		"each ring clockwise from the top; a ring is the portions that lie so many chords from the rim.")
	f.AddAnchor("region at X Y", "The portion that holds a point. The cake has its centre at the origin, and radius 1.")
	f.AddAnchor("rim", "The circle.")
	f.Pin = c.pin
}

func (c *figure) count() int {
	if c.angles.Given {
		return len(c.angles.Value)
	}
	return c.points.Value
}

func chordsBetween(points int) int { return points * (points - 1) / 2 }

// regular reports whether the points are many and known to be equally spaced.
// Their portions are then counted by symmetry, and listed only if something must fill or point at one.
func (c *figure) regular() bool {
	return !c.angles.Given && c.count() > spoken.MaxCuts && (c.spacing.Value == "equal" || c.count()%2 == 1)
}

func (c *figure) degrees() ([]*big.Rat, error) {
	if c.regular() {
		return chords.EqualAngles(c.count()), nil
	}
	s, err := c.solved()
	return s.angles, err
}

func (c *figure) countPortions() (chords.Counts, error) {
	if c.regular() {
		return kind.Checked(
			func() (chords.Counts, error) { return chords.CountEqual(c.count()) },
			func(found chords.Counts) error {
				return regions.CheckSymmetry(c.count(), found.Crossings, found.Regions)
			})
	}
	s, err := c.solved()
	if err != nil {
		return chords.Counts{}, err
	}
	return countsOf(&s.Dissection), nil
}

func countsOf(d *geometry.Dissection) chords.Counts {
	portions := regions.Map{Dissection: d, Round: true}
	return chords.Counts{Crossings: d.Crossings(), Regions: d.Regions(), Smallest: portions.Finest() / 2}
}

// Validate refuses keys that contradict each other, and repeated points.
func (c *figure) Validate() error {
	// Crossings grow as the fourth power, but placing even a few points takes a while.
	const placingBulk = 100
	n := c.count()
	c.declared.Bulk = n*n*n*n/12 + placingBulk*n*n
	switch {
	case !c.angles.Given && !c.points.Given:
		return c.points.Pos.Errorf("a cake needs points or angles").Hintf("add points: 6, or angles: [0, 50, 120]")
	case !c.angles.Given:
		return nil
	case c.points.Given && c.points.Value != c.count():
		return c.points.Pos.Errorf("points is %d, but angles lists %d", c.points.Value, c.count()).
			Hintf("give points or angles, not both")
	case c.spacing.Given:
		return c.spacing.Pos.Errorf("spacing guides the placing of points, but these angles are given").
			Hintf("remove spacing or angles")
	}
	// A repeated point is wrong whatever the view or fact, and the answer is kept.
	_, err := c.solved()
	return err
}

func (c *figure) solve() (cutCake, error) {
	s, err := kind.Checked(c.cut, func(s cutCake) error {
		return regions.CheckCounts(&s.Dissection, chordsBetween(c.count()))
	})
	return s, c.blameAngles(err)
}

func (c *figure) cut() (s cutCake, err error) {
	switch {
	case c.angles.Given:
		s.angles = spec.Values(c.angles.Value)
	case c.spacing.Value == "equal":
		s.angles = chords.EqualAngles(c.points.Value)
	default:
		s.angles, s.Cake, err = chords.Place(c.points.Value, c.declared.Seed)
		return s, err
	}
	s.Cake, err = chords.Solve(s.angles)
	return s, err
}

// blameAngles gives each repeated point's error its place in the spec.
func (c *figure) blameAngles(err error) error {
	var faults []error
	for _, part := range diag.Flatten(err) {
		repeat, ok := errors.AsType[*chords.RepeatError](part)
		if !ok {
			return err
		}
		first := c.angles.Value[repeat.Repeats]
		second := c.angles.Value[repeat.Angle]
		fault := second.Pos.Errorf("%w", repeat).
			Hintf("%s and %s degrees are one place on the circle: change or remove one",
				naming.Numeral(first.Value), naming.Numeral(second.Value))
		faults = append(faults, fault)
	}
	return errors.Join(faults...)
}

func (c *figure) pin() ([]kind.Pinned, error) {
	if c.angles.Given {
		return nil, nil
	}
	angles, err := c.degrees()
	numerals := make([]string, len(angles))
	for i, angle := range angles {
		numerals[i] = naming.Numeral(angle)
	}
	list := " [" + strings.Join(numerals, ", ") + "]"
	return []kind.Pinned{{Key: "angles", Value: list}, {Key: "points"}, {Key: "spacing"}}, err
}
