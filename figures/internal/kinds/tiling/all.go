package tiling

import (
	"fmt"
	"math/big"

	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/kinds/internal/tiled"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/prose"
	solver "bookfig/solvers/tiling"
)

const (
	maxPanels     = 5000
	maxPanelCells = 4_000_000
)

// panelCount returns how many panels the view `all` has, without listing any.
func (t *figure) panelCount() (int, error) {
	found, err := t.Solved()
	if err != nil {
		return 0, err
	}
	count := t.Puzzle.Count
	class := int64(1) // the most tilings that one panel stands for
	hint := "use a smaller board, or `distinct: true` for one of each up to symmetry"
	if t.distinct.Value {
		count = t.Puzzle.CountDistinct
		class = int64(len(t.Puzzle.Board.Lattice.Symmetries()))
		hint = "use a smaller board"
	}
	tooMany := func(tilings string) error {
		return t.Figure.View.Pos.Errorf("there are %s tilings to draw: the limit is 5,000 panels", tilings).
			Hintf("%s", hint)
	}
	// Counting a large board could take the whole budget.
	const quicklyCounted = 64
	if cells.Count(t.Puzzle.Board, geometry.Free) > quicklyCounted {
		least, err := t.Puzzle.CountAtLeast(found, class*maxPanels, t.Figure.Budget())
		if err != nil {
			return 0, err
		}
		if least > class*maxPanels {
			return 0, tooMany("too many")
		}
	}
	n, err := count(t.Figure.Budget())
	switch {
	case err != nil:
		return 0, err
	case n.Cmp(big.NewInt(maxPanels)) > 0:
		return 0, tooMany(n.String())
	case n.Int64()*int64(len(found.Owner)) > maxPanelCells:
		return 0, t.Figure.View.Pos.Errorf("%d panels of this board are too much to draw: the limit is 4,000,000 cells in all", n).
			Hintf("%s", hint)
	}
	return int(n.Int64()), nil
}

// listAll returns every tiling, each checked, and as many as counting says that there are.
func (t *figure) listAll() ([]*solver.Tiling, error) {
	want, err := t.panelCount()
	if err != nil {
		return nil, err
	}
	return kind.Checked(func() ([]*solver.Tiling, error) {
		var all []*solver.Tiling
		err := t.Puzzle.Each(t.distinct.Value, t.Figure.Budget(), func(found *solver.Tiling) bool {
			all = append(all, found)
			return len(all) <= want
		})
		return all, err
	}, func(all []*solver.Tiling) error { return t.checkAll(all, want) })
}

func (t *figure) checkAll(all []*solver.Tiling, want int) error {
	if len(all) != want {
		return fmt.Errorf("%d were counted but %d listed", want, len(all))
	}
	for _, found := range all {
		if fault := t.Puzzle.Check(found); fault != nil {
			return fault
		}
	}
	return nil
}

func (t *figure) drawAll(scene.Room) (*scene.Scene, error) {
	all, err := t.listAll()
	if err != nil {
		return nil, err
	}
	s := &scene.Scene{}
	for _, found := range all {
		panel := tiled.Scene(found, t.Numbers)
		panel.Boards[0].Quiet = t.Figure.Edition.Has(edition.QuietPieces)
		t.dress(panel)
		s.Panels = append(s.Panels, panel)
	}
	panels := prose.Count(len(all), "panel")
	s.Alt = fmt.Sprintf("%s, in %s: every way to tile it with %s", t.BoardSentence(), panels, t.PiecesName)
	if t.distinct.Value {
		s.Alt += ", counting symmetric tilings as one"
	}
	s.Alt += "."
	return s, nil
}
