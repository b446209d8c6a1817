// Package trapezium is the kind `trapezium`. A pyramid of triangles, tiled with trapeziums of three.
package trapezium

import (
	"fmt"
	"slices"

	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/kinds/internal/tiled"
	"bookfig/figures/internal/kinds/trapezium/internal/construct"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
	"bookfig/solvers/tiling"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "trapezium",
	Summary: "A pyramid of triangles, tiled with trapeziums of three.",
	New:     func() kind.Definition { return new(figure) },
}

// figure is a pyramid of triangles, tiled with trapeziums of three.
type figure struct {
	tiled.Problem
	size, step spec.Field[int]
	covered    spec.Field[cells.Ref]
	sample     spec.Field[bool]
	pyramid    tiling.Trapeziums
}

func (t *figure) Declare(f *kind.Figure) {
	t.size = spec.Key(f.Keys, "size", spec.Int(0, tiled.MaxSide), spec.Required, "the pyramid's side")
	triangle := cells.RefType("apex, [row, position], random or none", cells.Apex, cells.None, cells.Random)
	t.covered = spec.Key(f.Keys, "covered", triangle, "",
		"the triangle left out, where row r has positions 1 to 2r − 1; by default the apex, and none where 3 divides the size")
	t.sample = spec.Key(f.Keys, "sample", spec.Bool(), "true", "whether the problem shows one trapezium")
	t.step = spec.Key(f.Keys, "step", spec.Int(0, tiled.MaxSide), "1", "how many strips the view `step` shows")
	f.Bulk = 2 * t.size.Value * t.size.Value
	f.ShownIn = map[string]string{"step": "step"}

	f.AddView("problem", "the pyramid, and one trapezium beside it", func(room scene.Room) (*scene.Scene, error) {
		return t.SampledProblem(room, t.sample.Value), nil
	})
	f.AddView("solution", "the tiled pyramid", t.SampledSolution(t.showInduction))
	f.AddView("step", "a smaller pyramid, and, shaded, the `step` strips that are added to it", t.drawStep)
	f.AddSteps("a strip three rows deep, or a level where the pyramid is halved, or a piece if the tiling has neither",
		t.process, "solution")

	f.AddKnownFact("size", "the pyramid's side", kind.Int(t.size.Value))
	f.AddKnownFact("step", "the key `step`", kind.Int(t.step.Value))
	t.Problem.Declare(f)
	t.DeclareCovered("the covered triangle's row and position")

	tiled.DeclareAnchors(f, "POSITION")
	f.AddAnchor("covered", "the covered triangle")
	f.AddAnchor("sample", "the problem's lone trapezium")
	f.AddAnchor("smaller", "in the view `step`, the smaller pyramid")
	f.AddAnchor("strip", "in the view `step`, what is added to it")
}

func (t *figure) Validate() (err error) {
	size := t.size.Value
	t.PieceName = "trapezium"
	t.PiecesName = "trapeziums"
	t.BoardName = tiled.PyramidName(size)
	t.pyramid.Size = size
	p := t.pyramid.Puzzle()
	t.Numbers = cells.Numbering{Board: p.Board, ByPosition: true}
	t.pyramid.Covered, err = t.CoveredCell(t.covered, t.solveWithout)
	if err != nil {
		return err
	}
	cells.Cover(p.Board, t.pyramid.Covered)
	return t.Pose(p, t.solve)
}

func (t *figure) showsInduction() bool { return t.Figure.Edition.Has(edition.VisibleInduction) }

func (t *figure) solveWithout(covered geometry.Cell) error {
	pyramid := tiling.Trapeziums{Size: t.size.Value, Covered: &covered}
	_, err := kind.Checked(func() (*tiling.Tiling, error) { return pyramid.Solve(0, t.Figure.Budget()) }, pyramid.Puzzle().Check)
	return err
}

func (t *figure) solve() (*tiling.Tiling, error) {
	return kind.Checked(func() (*tiling.Tiling, error) {
		if t.showsInduction() && t.TilingSeed() == 0 {
			if regular := construct.Regular(t.pyramid); regular != nil {
				return regular, nil
			}
		}
		return t.pyramid.Solve(t.TilingSeed(), t.Figure.Budget())
	}, t.Puzzle.Check)
}

// firstSteps returns the pieces that so many steps of the induction lay. There are none unless the whole can be tiled.
func (t *figure) firstSteps(n int) (*tiling.Tiling, error) {
	if _, err := t.Solved(); err != nil {
		return nil, err
	}
	return kind.Checked(func() (*tiling.Tiling, error) {
		if t.showsInduction() && t.pyramid.Covered == nil {
			return construct.Pinwheels(t.pyramid, n), nil
		}
		return t.pyramid.Step(n), nil
	}, t.checkStep)
}

func (t *figure) checkStep(part *tiling.Tiling) error {
	puzzle, laid := tiled.WithoutBareCells(t.Puzzle, part)
	return puzzle.Check(laid)
}

func (t *figure) drawStep(room scene.Room) (*scene.Scene, error) {
	strips := t.step.Value
	most := t.pyramid.Steps()
	part, err := t.firstSteps(strips)
	switch {
	case err != nil:
		return nil, err
	case strips > 0 && most == 0:
		return nil, t.Figure.View.Pos.
			Errorf("this pyramid is a base case: no strip of three rows comes off it and leaves one that can be tiled").
			Hintf("use a larger size, or `view: solution`")
	case strips > most:
		return nil, t.step.Pos.Errorf("this pyramid sheds only %s", prose.Count(most, "strip")).
			Hintf("use a step from 0 to %d", most)
	}
	s := t.StepScene(part, room)
	b := s.Boards[0]
	if t.showsInduction() {
		t.showAdded(b, part)
	}
	side := t.size.Value - stripRows*strips
	isStrip := func(owner int32) bool { return owner >= 0 }
	isSmaller := func(owner int32) bool { return owner == geometry.Free || owner == geometry.Covered }
	if side > 0 && strips > 0 {
		corners, _ := b.Corners(b.Cell(slices.IndexFunc(b.Owner, isSmaller)))
		apex := corners[0]
		n := int32(side)
		left := scene.Corner{X: apex.X - n, Y: apex.Y + n}
		right := scene.Corner{X: apex.X + n, Y: apex.Y + n}
		role := scene.Divider
		if b.Quiet {
			role = scene.Outline
		}
		s.Draw("smaller", role, scene.Polygon(b.Point(apex), b.Point(left), b.Point(right)))
	}
	s.Anchors = append(s.Anchors, cells.Area(b, "smaller", isSmaller), cells.Area(b, "strip", isStrip))
	s.Alt += fmt.Sprintf(" A smaller pyramid of side %d is left bare. The rest is %s, three rows deep, tiled with %s.",
		side, prose.Count(strips, "strip"), prose.Count(part.Pieces, t.StepShade()+" trapezium"))
	return s, nil
}
