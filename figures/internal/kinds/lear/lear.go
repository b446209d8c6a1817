// Package lear is the kind `lear`. A king keeps one square and divides the rest into congruent pieces.
package lear

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/tiled"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	solver "bookfig/solvers/lear"
	"bookfig/solvers/tiling"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "lear",
	Summary: "A king keeps one square and divides the rest into congruent pieces.",
	New:     func() kind.Definition { return new(figure) },
}

// figure is a kingdom that a king, keeping one square, divides into congruent pieces.
type figure struct {
	declared              *kind.Figure // what every kind has: the view, seed, budget and language
	size, king, daughters spec.Field[int]
	cordelia              spec.Field[[]spec.Field[int]]
	mirror, number        spec.Field[bool]
	solution              spec.Field[diag.Text]

	kingdom solver.Kingdom
	share   solver.Share     // the key `cordelia`
	given   *solver.Division // the key `solution`
	all     func() ([]solver.Division, error)
	chosen  func() (choice, error)
}

func (l *figure) Declare(f *kind.Figure) {
	const squares = solver.MaxSize * solver.MaxSize
	l.declared = f
	l.size = spec.Key(f.Keys, "size", spec.Side(1, solver.MaxSize), "4",
		"the kingdom's side; its squares are numbered row by row from 1")
	l.mirror = spec.Key(f.Keys, "mirror", spec.Bool(), "true", "whether a piece is congruent to its mirror image")
	l.king = spec.Key(f.Keys, "king", spec.Int(1, squares), "", "sets the clues aside: the square that the king keeps")
	l.daughters = spec.Key(f.Keys, "daughters", spec.Int(2, squares), "",
		"sets the clues aside: how many pieces there are")
	l.cordelia = spec.Key(f.Keys, "cordelia", spec.ListOf(spec.Int(1, squares), squares), "",
		"sets the clues aside: the squares of Cordelia's piece")
	l.number = spec.Key(f.Keys, "number", spec.Bool(), "true", "whether the squares show their numbers")
	l.solution = tiled.SolutionKey(f)
	f.Bulk = 1 << (3 * l.size.Value) // The search grows about eightfold with each row.

	f.AddView("problem", "the numbered grid", l.drawProblem)
	f.AddView("solution", "the division, with the king's square black and Cordelia's piece marked", l.drawSolution)
	f.AddView("cases", "a panel for each class of king's square and each shape that works", l.drawCases)
	f.AddView("all", "a panel for every division", l.drawAll)
	f.AddSteps("a daughter's piece, with Cordelia's last", l.process, "solution")

	l.all = sync.OnceValues(func() ([]solver.Division, error) { return l.kingdom.Divisions(l.declared.Budget()) })
	l.chosen = sync.OnceValues(l.choose)
	l.declareFacts(f)

	f.AddAnchor("square N", "a square, by its number")
	tiled.DeclareAnchors(f, "COLUMN")
	f.AddAnchor("king", "the king's square, which is also `covered`")
	f.AddAnchor("cordelia", "Cordelia's piece")
}

func (l *figure) Validate() error {
	l.kingdom = solver.Kingdom{Size: l.size.Value, NoMirror: !l.mirror.Value}
	last := l.size.Value * l.size.Value
	var faults []error
	named := append([]spec.Field[int]{l.king}, l.cordelia.Value...)
	for _, square := range named {
		if square.Value > last {
			fault := square.Pos.Errorf("square %d is outside the kingdom", square.Value)
			faults = append(faults, fault.Hintf("its squares run from 1 to %d", last))
		}
	}
	for _, square := range l.cordelia.Value {
		bit := solver.Share(1) << (square.Value - 1)
		if l.share&bit != 0 {
			faults = append(faults, square.Pos.Errorf("square %d is listed twice", square.Value).Hintf("remove one"))
		} else if square.Value == l.king.Value {
			faults = append(faults, square.Pos.Errorf("square %d is the king's", square.Value).
				Hintf("give Cordelia or the king another"))
		}
		l.share |= bit
	}
	if l.cordelia.Given && len(l.cordelia.Value) < 2 {
		fault := l.cordelia.Pos.Errorf("Cordelia's piece must be larger than one square")
		faults = append(faults, fault.Hintf("list its squares, like [1, 2, 6]"))
	}
	if len(faults) == 0 && l.solution.Given {
		return l.readGiven()
	}
	return errors.Join(faults...)
}

func (l *figure) readGiven() error {
	t, err := tiled.ReadSolution(l.solution.Value, tiling.Rectangle(l.size.Value, l.size.Value))
	if err != nil {
		return err
	}
	king := slices.Index(t.Owner, geometry.Free)
	if king >= 0 {
		t.Owner[king] = geometry.Covered
	}
	if err := l.kingdom.Check(t); err != nil {
		return tiled.WrongSolution(l.solution.Pos, err)
	}
	l.given = &solver.Division{King: king + 1, Shares: make([]solver.Share, t.Pieces)}
	for i, piece := range t.Owner {
		if piece >= 0 {
			l.given.Shares[piece] |= 1 << i
		}
	}
	if !l.allows(*l.given) {
		return tiled.WrongSolution(l.solution.Pos, fmt.Errorf("it does not have %s", l.conditions()))
	}
	return nil
}

func (l *figure) cluesAside() bool { return l.king.Given || l.daughters.Given || l.cordelia.Given }

// keyPos returns the place of a key that sets the clues aside, or else of `solution`.
func (l *figure) keyPos() diag.Pos {
	switch {
	case l.king.Given:
		return l.king.Pos
	case l.daughters.Given:
		return l.daughters.Pos
	}
	return l.solution.Pos
}
