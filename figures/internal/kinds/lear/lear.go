// Package lear is the kind `lear`. A king keeps one square and divides the rest into congruent pieces.
package lear

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/tiled"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
	"bookfig/solvers"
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
	figure                *kind.Figure
	size, king, daughters spec.Field[int]
	cordelia              spec.Field[[]spec.Field[int]]
	mirror, number        spec.Field[bool]
	solution              spec.Field[diag.Text]

	kingdom solver.Kingdom
	share   solver.Share     // the key `cordelia`
	given   *solver.Division // the key `solution`
	all     func() ([]solver.Division, error)
	chosen  func() (learAnswer, error)
}

// learAnswer is the division to draw. Cordelia is 0 if nothing says which share is hers.
type learAnswer struct {
	solver.Division
	cordelia solver.Share
}

func (l *figure) Declare(f *kind.Figure) {
	const squares = solver.MaxSize * solver.MaxSize
	l.figure = f
	l.size = spec.Key(f.Keys, "size", spec.Int(1, solver.MaxSize), "4", "the kingdom's side; its squares are numbered row by row from 1")
	l.mirror = spec.Key(f.Keys, "mirror", spec.Bool(), "true", "whether a piece is congruent to its mirror image")
	l.king = spec.Key(f.Keys, "king", spec.Int(1, squares), "", "sets the clues aside: the square that the king keeps")
	l.daughters = spec.Key(f.Keys, "daughters", spec.Int(2, squares), "", "sets the clues aside: how many pieces there are")
	l.cordelia = spec.Key(f.Keys, "cordelia", spec.ListOf(spec.Int(1, squares), squares), "", "sets the clues aside: the squares of Cordelia's piece")
	l.number = spec.Key(f.Keys, "number", spec.Bool(), "true", "whether the squares show their numbers")
	l.solution = tiled.SolutionKey(f)
	f.Bulk = 1 << (3 * l.size.Value)

	f.AddView("problem", "the numbered grid", l.drawProblem)
	f.AddView("solution", "the division, with the king's square black and Cordelia's piece marked", l.drawSolution)
	f.AddView("cases", "a panel for each class of king's square and each shape that works", l.drawCases)
	f.AddView("all", "a panel for every division", l.drawAll)

	counted := func(name, help string, from func() ([]solver.Division, error), count func([]solver.Division) int) {
		f.AddFact(name, kind.Cheap, help, func() (kind.Value, error) {
			divisions, err := from()
			return kind.Int(count(divisions)), err
		})
	}
	answered := func(name, help string, needsCordelia bool, value func(learAnswer) kind.Value) {
		f.AddFact(name, kind.Cheap, help, func() (kind.Value, error) {
			answer, err := l.chosen()
			if err == nil && needsCordelia && answer.cordelia == 0 {
				err = l.keyPos().Errorf("the fact %q is undefined: with the clues set aside, no piece is Cordelia's", name).
					Hintf("name her squares with the key `cordelia`")
			}
			return value(answer), err
		})
	}
	f.AddFact("size", kind.Cheap, "the kingdom's side", func() (kind.Value, error) { return kind.Int(l.size.Value), nil })
	counted("tilings", "how many divisions there are, over all king's squares or as the keys restrict them", l.asked,
		func(d []solver.Division) int { return len(d) })
	counted("distinct", "how many of those differ, up to turning and reflecting the kingdom", l.asked,
		func(d []solver.Division) int { return l.kingdom.CountDistinct(d) })
	counted("answers", "how many pairs of a king's square and a piece the clues leave", func() ([]solver.Division, error) { return l.all() },
		func(d []solver.Division) int { return len(l.kingdom.Teaser(d).Answers) })
	answered("king", "the king's square", false, func(a learAnswer) kind.Value { return kind.Int(a.King) })
	answered("cordelia", "Cordelia's squares", true, func(a learAnswer) kind.Value { return kind.List(a.cordelia.Squares(), kind.Int) })
	answered("total", "the sum of her squares' numbers", true, func(a learAnswer) kind.Value { return kind.Int(a.cordelia.Total()) })
	answered("daughters", "how many pieces there are", false, func(a learAnswer) kind.Value { return kind.Int(len(a.Shares)) })
	tiled.DeclareSolution(f, func() (*tiling.Tiling, error) {
		answer, err := l.chosen()
		if err != nil {
			return nil, err
		}
		return l.checked(answer.Division)
	})

	f.AddAnchor("square N", "a square, by its number")
	tiled.DeclareAnchors(f, "COLUMN")
	f.AddAnchor("king", "the king's square, which is also `covered`")
	f.AddAnchor("cordelia", "Cordelia's piece")
}

func (l *figure) Validate() error {
	l.kingdom = solver.Kingdom{Size: l.size.Value, NoMirror: !l.mirror.Value}
	l.all = sync.OnceValues(func() ([]solver.Division, error) { return l.kingdom.Divisions(l.figure.Budget()) })
	l.chosen = sync.OnceValues(l.choose)
	last := l.size.Value * l.size.Value
	var faults []error
	for _, square := range append([]spec.Field[int]{l.king}, l.cordelia.Value...) {
		if square.Value > last {
			faults = append(faults, square.Pos.Errorf("square %d is outside the kingdom", square.Value).Hintf("its squares run from 1 to %d", last))
		}
	}
	for _, square := range l.cordelia.Value {
		bit := solver.Share(1) << (square.Value - 1)
		if l.share&bit != 0 {
			faults = append(faults, square.Pos.Errorf("square %d is listed twice", square.Value).Hintf("remove one"))
		} else if square.Value == l.king.Value {
			faults = append(faults, square.Pos.Errorf("square %d is the king's", square.Value).Hintf("give Cordelia or the king another"))
		}
		l.share |= bit
	}
	if l.cordelia.Given && len(l.cordelia.Value) < 2 {
		faults = append(faults, l.cordelia.Pos.Errorf("Cordelia's piece must be larger than one square").Hintf("list its squares, like [1, 2, 6]"))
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

func (l *figure) allows(d solver.Division) bool {
	return cmp.Or(l.king.Value, d.King) == d.King && cmp.Or(l.daughters.Value, len(d.Shares)) == len(d.Shares) &&
		(l.share == 0 || slices.Contains(d.Shares, l.share))
}

// asked returns the divisions that the keys allow.
func (l *figure) asked() ([]solver.Division, error) {
	all, err := l.all()
	return slices.DeleteFunc(slices.Clone(all), func(d solver.Division) bool { return !l.allows(d) }), err
}

// someAsked is asked, but it is an error if there are none.
func (l *figure) someAsked() ([]solver.Division, error) {
	divisions, err := l.asked()
	switch {
	case err != nil || len(divisions) > 0:
		return divisions, err
	case l.cluesAside():
		return nil, solvers.Impossible("there is no solution with %s", l.conditions())
	}
	return nil, solvers.Impossible("there is no solution: a kingdom of side %d leaves %s, which cannot be divided into equal pieces of two or more",
		l.size.Value, prose.Count(l.size.Value*l.size.Value-1, "square"))
}

func (l *figure) choose() (learAnswer, error) {
	divisions, err := l.someAsked()
	if err != nil {
		return learAnswer{}, err
	}
	answer := learAnswer{cordelia: l.share}
	if !l.cluesAside() {
		teaser := l.kingdom.Teaser(divisions)
		if len(teaser.Answers) == 1 {
			only := teaser.Answers[0]
			answer.cordelia = only.Cordelia
			fits := func(d solver.Division) bool { return d.King == only.King && slices.Contains(d.Shares, only.Cordelia) }
			divisions = slices.DeleteFunc(divisions, func(d solver.Division) bool { return !fits(d) })
			if l.given != nil && !fits(*l.given) {
				answer.cordelia = 0
			}
		} else if l.given == nil {
			return answer, l.noUniqueAnswer(teaser)
		}
	}
	answer.Division = divisions[l.figure.Seed%uint64(len(divisions))]
	if l.given != nil {
		answer.Division = *l.given
	}
	_, err = l.checked(answer.Division)
	return answer, err
}

func (l *figure) checked(d solver.Division) (*tiling.Tiling, error) {
	t := l.kingdom.Tiling(d)
	return t, tiled.Failed(l.kingdom.Check(t))
}
