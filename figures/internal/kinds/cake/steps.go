package cake

import (
	"slices"
	"sync"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/regions"
	"bookfig/figures/internal/kinds/internal/strip"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/solvers/chords"
)

// In points.
const (
	newDotRadius = 3.3
	// narrowestStep is the least width of a panel, with its share of the gaps.
	narrowestStep = 80
	// plainPortion is how wide the smallest portion should stay, beside a new chord, when panels share a row.
	plainPortion = 5
	// heavyClearance is what a number needs besides, to keep off a new chord.
	heavyClearance = 0.7
)

// growth is a cake, a point at a time. The points stand where they will in the end.
type growth struct {
	*figure
	lineage func() (*lineage, error)
	// plans holds what all the steps in a room of some size share.
	plans map[geometry.Vec]*picture
}

// process has a step for each point.
func (c *figure) process() (kind.Process, error) {
	angles, err := c.degrees()
	if err != nil {
		return kind.Process{}, err
	}
	counts, err := c.counts()
	if err != nil {
		return kind.Process{}, err
	}
	g := &growth{figure: c, lineage: sync.OnceValues(c.findLineage), plans: map[geometry.Vec]*picture{}}
	across := func(panels int, room scene.Room) int {
		narrowest := max(narrowestStep, plainPortion/counts.Smallest)
		if plan, err := g.plan(room); err == nil && c.number.Value {
			narrowest = float64(plan.Step*plan.Frame.Max.X) * 2
		}
		return strip.Across(panels, narrowest, 1, room)
	}
	return kind.Process{Steps: len(angles), Draw: g.draw, Widest: outermost(rimPoints(angles)), Across: across}, nil
}

// outermost returns the steps whose new points lie furthest left, right, up and down.
func outermost(points []geometry.Vec) []int {
	steps := []int{}
	for _, way := range [...]geometry.Vec{scene.Left, scene.Right, scene.Above, scene.Below} {
		best := 0
		for i, p := range points {
			if p.Dot(way) > points[best].Dot(way) {
				best = i
			}
		}
		steps = append(steps, min(best+1, len(points)))
	}
	return steps
}

// plan returns the size of the finished cake and the places of its numbers, which every step keeps.
func (g *growth) plan(room scene.Room) (*picture, error) {
	size := geometry.Vec{X: room.Width, Y: room.Height}
	if plan, made := g.plans[size]; made {
		return plan, nil
	}
	plan, err := g.blank(room)
	if err != nil {
		return nil, err
	}
	if g.number.Value {
		family, err := g.lineage()
		if err != nil {
			return nil, err
		}
		plan.makeNumbers(room, family.final, numberClearance+heavyClearance)
	}
	g.plans[size] = plan
	return plan, nil
}

// cutWith returns the cake of the first few points.
func (g *growth) cutWith(points int) (*chords.Cake, error) {
	if points == g.count() {
		s, err := g.solved()
		return s.Cake, err
	}
	angles, err := g.degrees()
	if err != nil {
		return nil, err
	}
	return kind.Checked(
		func() (*chords.Cake, error) { return chords.Solve(angles[:points]) },
		func(cut *chords.Cake) error { return regions.CheckCounts(&cut.Dissection, chordsBetween(points)) })
}

// portionsAfter returns the portions of a step. If they are numbered, each keeps its number from step to step.
func (g *growth) portionsAfter(step int) (*portionMap, error) {
	cut, err := g.cutWith(step)
	if err != nil {
		return nil, err
	}
	portions := newPortionMap(cut)
	if g.shade.Value {
		final, err := g.findPortions()
		if err != nil {
			return nil, err
		}
		portions.swapped = portions.seamTint() != final.seamTint()
	}
	if !g.number.Value {
		return portions, nil
	}
	family, err := g.lineage()
	if err != nil {
		return nil, err
	}
	order, err := kind.Checked(func() ([]int32, error) { return family.orderOf(portions) }, portions.checkOrder)
	portions.Order = func() []int32 { return order }
	return portions, err
}

func (g *growth) draw(step int, room scene.Room) (*scene.Scene, error) {
	plan, err := g.plan(room)
	if err != nil {
		return nil, err
	}
	portions, err := g.portionsAfter(step)
	if err != nil {
		return nil, err
	}
	pic := &picture{
		Scene:    &scene.Scene{Frame: plan.Frame, Step: plan.Step, Shapes: g.ground()},
		points:   plan.points[:step],
		counts:   countsOf(portions.Dissection),
		portions: func() (*portionMap, error) { return portions, nil },
		grown:    true,
	}
	if g.number.Value {
		pic.numbers = slices.Clone(plan.numbers[:portions.Regions()])
		for i := len(pic.numbers) - portions.addedByLast(); i < len(pic.numbers); i++ {
			pic.numbers[i].Role = scene.Bold
		}
	}
	pic.drawPoints()
	if err := g.drawChords(pic); err != nil {
		return nil, err
	}
	language := g.declared.Language
	pic.Caption = language.Say(stepCaption, language.Count(pointCount, step), language.Count(regionCount, portions.Regions()))
	if step > 1 {
		pic.Alt += " The newest point and its chords are heavy."
	}
	pic.Change = portions.changeInWords()
	return pic.Scene, nil
}

// seamTint returns the tint of the portion on the rim just before point 1, which is to be the same at every step.
func (c *portionMap) seamTint() int32 {
	for r, depth := range c.depths() {
		for _, s := range c.Region(r) {
			if s.Cut < 0 && c.Rim > 0 && (int(s.From)+1)%c.Rim == c.places[0] {
				return depth % 2
			}
		}
	}
	return 0
}

// joinsLast reports whether a chord ends at the author's last point.
func (c *portionMap) joinsLast(chord int32) bool {
	last := int32(c.places[len(c.places)-1])
	return c.Cuts[chord][0] == last || c.Cuts[chord][1] == last
}

// addedByLast counts the stretches of the last point's chords, each of which cuts a portion in two.
func (c *portionMap) addedByLast() int {
	added := 0
	for _, s := range c.Sides {
		if s.Forward && c.joinsLast(s.Cut) {
			added++
		}
	}
	return added
}
