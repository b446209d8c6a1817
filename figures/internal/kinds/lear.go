package kinds

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
	"bookfig/solvers"
	"bookfig/solvers/lear"
	"bookfig/solvers/tiling"
)

// learKind is a kingdom that a king, keeping one square, divides into congruent pieces.
type learKind struct {
	figure                *Figure
	size, king, daughters spec.Field[int]
	cordelia              spec.Field[[]spec.Field[int]]
	mirror, number        spec.Field[bool]
	solution              spec.Field[diag.Text]

	kingdom lear.Kingdom
	share   lear.Share     // the key `cordelia`
	given   *lear.Division // the key `solution`
	all     func() ([]lear.Division, error)
	chosen  func() (learAnswer, error)
}

// learAnswer is the division to draw. Cordelia is 0 if nothing says which share is hers.
type learAnswer struct {
	lear.Division
	cordelia lear.Share
}

func (l *learKind) declare(f *Figure) {
	const squares = lear.MaxSize * lear.MaxSize
	l.figure = f
	l.size = spec.Key(f.keys, "size", spec.Int(1, lear.MaxSize), "4", "the kingdom's side; its squares are numbered row by row from 1")
	l.mirror = spec.Key(f.keys, "mirror", spec.Bool(), "true", "whether a piece is congruent to its mirror image")
	l.king = spec.Key(f.keys, "king", spec.Int(1, squares), "", "sets the clues aside: the square that the king keeps")
	l.daughters = spec.Key(f.keys, "daughters", spec.Int(2, squares), "", "sets the clues aside: how many pieces there are")
	l.cordelia = spec.Key(f.keys, "cordelia", spec.ListOf(spec.Int(1, squares), squares), "", "sets the clues aside: the squares of Cordelia's piece")
	l.number = spec.Key(f.keys, "number", spec.Bool(), "true", "whether the squares show their numbers")
	l.solution = solutionKey(f)
	f.Bulk = 1 << (3 * l.size.Value)

	f.view("problem", "the numbered grid", l.drawProblem)
	f.view("solution", "the division, with the king's square black and Cordelia's piece marked", l.drawSolution)
	f.view("cases", "a panel for each class of king's square and each shape that works", l.drawCases)
	f.view("all", "a panel for every division", l.drawAll)

	counted := func(name, help string, from func() ([]lear.Division, error), count func([]lear.Division) int) {
		f.fact(name, Cheap, help, func() (Value, error) {
			divisions, err := from()
			return intValue(count(divisions)), err
		})
	}
	answered := func(name, help string, needsCordelia bool, value func(learAnswer) Value) {
		f.fact(name, Cheap, help, func() (Value, error) {
			answer, err := l.chosen()
			if err == nil && needsCordelia && answer.cordelia == 0 {
				err = l.keyPos().Errorf("the fact %q is undefined: with the clues set aside, no piece is Cordelia's", name).
					Hintf("name her squares with the key `cordelia`")
			}
			return value(answer), err
		})
	}
	f.fact("size", Cheap, "the kingdom's side", func() (Value, error) { return intValue(l.size.Value), nil })
	counted("tilings", "how many divisions there are, over all king's squares or as the keys restrict them", l.asked,
		func(d []lear.Division) int { return len(d) })
	counted("distinct", "how many of those differ, up to turning and reflecting the kingdom", l.asked,
		func(d []lear.Division) int { return l.kingdom.CountDistinct(d) })
	counted("answers", "how many pairs of a king's square and a piece the clues leave", func() ([]lear.Division, error) { return l.all() },
		func(d []lear.Division) int { return len(l.kingdom.Teaser(d).Answers) })
	answered("king", "the king's square", false, func(a learAnswer) Value { return intValue(a.King) })
	answered("cordelia", "Cordelia's squares", true, func(a learAnswer) Value { return listValue(a.cordelia.Squares(), intValue) })
	answered("total", "the sum of her squares' numbers", true, func(a learAnswer) Value { return intValue(a.cordelia.Total()) })
	answered("daughters", "how many pieces there are", false, func(a learAnswer) Value { return intValue(len(a.Shares)) })
	declareSolution(f, func() (*tiling.Tiling, error) {
		answer, err := l.chosen()
		if err != nil {
			return nil, err
		}
		return l.checked(answer.Division)
	})

	f.anchor("square N", "a square, by its number")
	declareTiledAnchors(f, "COLUMN")
	f.anchor("king", "the king's square, which is also `covered`")
	f.anchor("cordelia", "Cordelia's piece")
}

func (l *learKind) validate() error {
	l.kingdom = lear.Kingdom{Size: l.size.Value, NoMirror: !l.mirror.Value}
	l.all = sync.OnceValues(func() ([]lear.Division, error) { return l.kingdom.Divisions(l.figure.Budget()) })
	l.chosen = sync.OnceValues(l.choose)
	last := l.size.Value * l.size.Value
	var faults []error
	for _, square := range append([]spec.Field[int]{l.king}, l.cordelia.Value...) {
		if square.Value > last {
			faults = append(faults, square.Pos.Errorf("square %d is outside the kingdom", square.Value).Hintf("its squares run from 1 to %d", last))
		}
	}
	for _, square := range l.cordelia.Value {
		bit := lear.Share(1) << (square.Value - 1)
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

func (l *learKind) readGiven() error {
	t, err := readSolution(l.solution.Value, tiling.Rectangle(l.size.Value, l.size.Value))
	if err != nil {
		return err
	}
	king := slices.Index(t.Owner, geometry.Free)
	if king >= 0 {
		t.Owner[king] = geometry.Covered
	}
	if err := l.kingdom.Check(t); err != nil {
		return wrongSolution(l.solution.Pos, err)
	}
	l.given = &lear.Division{King: king + 1, Shares: make([]lear.Share, t.Pieces)}
	for i, piece := range t.Owner {
		if piece >= 0 {
			l.given.Shares[piece] |= 1 << i
		}
	}
	if !l.allows(*l.given) {
		return wrongSolution(l.solution.Pos, fmt.Errorf("it does not have %s", l.conditions()))
	}
	return nil
}

func (l *learKind) cluesAside() bool { return l.king.Given || l.daughters.Given || l.cordelia.Given }

// keyPos returns the place of a key that sets the clues aside, or else of `solution`.
func (l *learKind) keyPos() diag.Pos {
	switch {
	case l.king.Given:
		return l.king.Pos
	case l.daughters.Given:
		return l.daughters.Pos
	}
	return l.solution.Pos
}

func (l *learKind) allows(d lear.Division) bool {
	return cmp.Or(l.king.Value, d.King) == d.King && cmp.Or(l.daughters.Value, len(d.Shares)) == len(d.Shares) &&
		(l.share == 0 || slices.Contains(d.Shares, l.share))
}

// asked returns the divisions that the keys allow.
func (l *learKind) asked() ([]lear.Division, error) {
	all, err := l.all()
	return slices.DeleteFunc(slices.Clone(all), func(d lear.Division) bool { return !l.allows(d) }), err
}

// someAsked is asked, but it is an error if there are none.
func (l *learKind) someAsked() ([]lear.Division, error) {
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

func (l *learKind) choose() (learAnswer, error) {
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
			fits := func(d lear.Division) bool { return d.King == only.King && slices.Contains(d.Shares, only.Cordelia) }
			divisions = slices.DeleteFunc(divisions, func(d lear.Division) bool { return !fits(d) })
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

func (l *learKind) checked(d lear.Division) (*tiling.Tiling, error) {
	t := l.kingdom.Tiling(d)
	return t, failedTiling(l.kingdom.Check(t))
}
