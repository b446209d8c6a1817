package figures

import (
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/solvers"
)

// Limits on what any spec may ask for.
const (
	maxPanels = 5000
	minEffort = 0.000001
	maxEffort = 1000
	// maxVaried is how many keys `each` may vary.
	maxVaried = 50
	// maxBulk and maxPoints bound the panels together, each of which keeps to its kind's own limits.
	maxBulk   = 10_000_000
	maxPoints = 2_000_000
	// maxBudgets is how many searches' worth of steps the panels share.
	maxBudgets = 4
	// maxFactText is the most bytes of a fact in a label or caption.
	maxFactText = 100_000
	// maxFaults keeps a wholly wrong spec from filling the screen.
	maxFaults = 50
)

const fewerPanels = "use fewer or smaller panels, or share them among several figures"

// checkValues refuses panels whose keys, with the defaults that each repeats, are more than a spec may hold.
func checkValues(defaults *spec.Node, own []*spec.Node, at diag.Pos) error {
	total := defaults.Weight() * (len(own) - 1)
	for _, node := range own[1:] {
		total += node.Weight()
		if total > spec.MaxValues {
			return at.Errorf("too many values: the limit is %d, counting the shared keys once for each panel", spec.MaxValues).
				Hintf(fewerPanels)
		}
	}
	return nil
}

func tooBulky(at diag.Pos, panels int) error {
	const limit = "about as much as a board of 3,000 × 3,000"
	return at.Errorf("the first %d panels are already too large together: the limit is %s", panels, limit).
		Hintf(fewerPanels)
}

// pointsIn measures a scene by the points of its paths; a label counts as a few.
func pointsIn(s *scene.Scene) int {
	const perLabel = 16
	points := perLabel * len(s.Labels)
	for _, shape := range s.Shapes {
		points += len(shape.Path.Points)
	}
	return points
}

// budget returns the steps for one search. Panels draw on one store, so that many cannot make a long wait endless.
func (f *Figure) budget(p *panel) *solvers.Budget {
	if len(f.panels) < 2 {
		return f.newBudget(p.effort)
	}
	if f.shared == nil {
		effort := 0.0
		for _, p := range f.panels {
			if p != nil {
				effort = max(effort, p.effort)
			}
		}
		f.shared = f.newBudget(effort * float64(min(len(f.panels), maxBudgets)))
	}
	return f.shared
}

func (f *Figure) newBudget(effort float64) *solvers.Budget {
	budget := solvers.NewBudget(f.ctx, effort)
	budget.Progress = f.progress
	return budget
}
