package kinds

import (
	"fmt"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
	"bookfig/solvers/tiling"
)

// trapezium is a pyramid of triangles, tiled with trapeziums of three.
type trapezium struct {
	tiled
	size, step spec.Field[int]
	covered    spec.Field[cellRef]
	sample     spec.Field[bool]
	pyramid    tiling.Trapeziums
}

func (t *trapezium) declare(f *Figure) {
	t.size = spec.Key(f.keys, "size", spec.Int(0, maxInductionSize), spec.Required, "the pyramid's side")
	t.covered = spec.Key(f.keys, "covered", cellRefType("apex, [row, position] or none", "apex", "none"), "",
		"the triangle left out, where row r has positions 1 to 2r − 1; by default the apex, and none where 3 divides the size")
	t.sample = spec.Key(f.keys, "sample", spec.Bool(), "true", "whether the problem shows one trapezium")
	t.step = spec.Key(f.keys, "step", spec.Int(0, maxInductionSize), "1", "how many strips the view `step` shows")
	f.Bulk = 2 * t.size.Value * t.size.Value
	f.ShownIn = map[string]string{"step": "step"}

	f.view("problem", "the pyramid, and one trapezium beside it", func(room scene.Room) (*scene.Scene, error) {
		return t.sampledProblem(room, t.sample.Value), nil
	})
	f.view("solution", "the tiled pyramid", t.sampledSolution)
	f.view("step", "a smaller pyramid, and in grey the `step` strips that are added to it", t.drawStep)

	f.fact("size", Cheap, "the pyramid's side", func() (Value, error) { return intValue(t.size.Value), nil })
	f.fact("step", Cheap, "the key `step`", func() (Value, error) { return intValue(t.step.Value), nil })
	t.tiled.declare(f)

	declareTiledAnchors(f, "POSITION")
	f.anchor("covered", "the covered triangle")
	f.anchor("sample", "the problem's lone trapezium")
	f.anchor("smaller", "in the view `step`, the smaller pyramid")
	f.anchor("strip", "in the view `step`, what is added to it")
}

func (t *trapezium) validate() (err error) {
	size := t.size.Value
	t.pieceAs, t.boardAs = [2]string{"trapezium", "trapeziums"}, pyramidName(size)
	t.pyramid.Size = size
	p := t.pyramid.Puzzle()
	t.numbers = cellNumbering{p.Board, true}
	t.pyramid.Covered, err = t.numbers.coveredOrFirst(t.covered)
	if err != nil {
		return err
	}
	coverCell(p.Board, t.pyramid.Covered)
	return t.pose(p, t.pyramid.Solve)
}

func (t *trapezium) drawStep(room scene.Room) (*scene.Scene, error) {
	size, strips := t.size.Value, t.step.Value
	part := t.pyramid.Step(strips)
	s, err := t.stepScene(part, room)
	switch most := t.pyramid.Steps(); {
	case err != nil:
		return nil, err
	case strips > 0 && most == 0:
		return nil, t.figure.View.Pos.Errorf("this pyramid is a base case: no strip of three rows comes off it and leaves one that can be tiled").
			Hintf("use a larger size, or `view: solution`")
	case strips > most:
		return nil, t.step.Pos.Errorf("this pyramid sheds only %s", prose.Count(most, "strip")).Hintf("use a step from 0 to %d", most)
	}
	b := s.Boards[0]
	side := size - 3*strips
	isSmaller := func(owner int32) bool { return owner == geometry.Free || owner == geometry.Covered }
	if side > 0 && strips > 0 {
		corners, _ := b.Corners(b.Cell(slices.IndexFunc(b.Owner, isSmaller)))
		apex := corners[0]
		n := int32(side)
		s.Draw("smaller", scene.Divider, scene.Polygon(b.Point(apex), b.Point(scene.Corner{X: apex.X - n, Y: apex.Y + n}), b.Point(scene.Corner{X: apex.X + n, Y: apex.Y + n})))
	}
	s.Anchors = append(s.Anchors, areaOf(b, "smaller", isSmaller), areaOf(b, "strip", func(owner int32) bool { return owner >= 0 }))
	s.Alt += fmt.Sprintf(" A smaller pyramid of side %d is left bare. The rest is %s, three rows deep, tiled with %s.",
		side, prose.Count(strips, "strip"), prose.Count(part.Pieces, "grey trapezium"))
	return s, nil
}
