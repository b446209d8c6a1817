package lear

import (
	"slices"

	"bookfig/figures/internal/kind"
	"bookfig/internal/prose"
	"bookfig/solvers"
	solver "bookfig/solvers/lear"
	"bookfig/solvers/tiling"
)

// choice is a division that has passed its check, and so may be drawn.
type choice struct {
	solver.Division
	tiling   *tiling.Tiling
	cordelia solver.Share // 0 if nothing says which share is hers
}

// checked lays a division on the board. It is the only maker of a choice.
func (l *figure) checked(d solver.Division, cordelia solver.Share) (choice, error) {
	laid, err := kind.Checked(func() (*tiling.Tiling, error) {
		return l.kingdom.Tiling(d), nil
	}, l.kingdom.Check)
	if err != nil {
		return choice{}, err
	}
	return choice{Division: d, tiling: laid, cordelia: cordelia}, nil
}

// allows reports whether a division has what the keys `king`, `daughters` and `cordelia` ask for.
func (l *figure) allows(d solver.Division) bool {
	kingFits := !l.king.Given || l.king.Value == d.King
	daughtersFit := !l.daughters.Given || l.daughters.Value == len(d.Shares)
	cordeliaFits := l.share == 0 || slices.Contains(d.Shares, l.share)
	return kingFits && daughtersFit && cordeliaFits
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
	size := l.size.Value
	return nil, solvers.Impossible("there is no solution: a kingdom of side %d leaves %s, "+
		"which cannot be divided into equal pieces of two or more", size, prose.Count(size*size-1, "square"))
}

// choose returns the division given, or else the seed's pick of those that the keys or the clues leave.
func (l *figure) choose() (choice, error) {
	divisions, err := l.someAsked()
	if err != nil {
		return choice{}, err
	}
	cordelia := l.share
	if !l.cluesAside() {
		teaser := l.kingdom.Teaser(divisions)
		if len(teaser.Answers) == 1 {
			only := teaser.Answers[0]
			fits := func(d solver.Division) bool { return d.King == only.King && slices.Contains(d.Shares, only.Cordelia) }
			divisions = slices.DeleteFunc(divisions, func(d solver.Division) bool { return !fits(d) })
			if l.given == nil || fits(*l.given) {
				cordelia = only.Cordelia
			}
		} else if l.given == nil {
			return choice{}, l.noUniqueAnswer(teaser)
		}
	}
	if l.given != nil {
		return l.checked(*l.given, cordelia)
	}
	pick := l.declared.Seed % uint64(len(divisions))
	return l.checked(divisions[pick], cordelia)
}
