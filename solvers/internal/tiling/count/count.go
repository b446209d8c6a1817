// Package count counts and lists the tilings of a puzzle, exactly.
//
// The method follows from the problem: a determinant for pieces of two cells
// on a wide board, a bitboard search where most pieces are used once, and
// otherwise a recurrence over the frontier of a sweep. The steps charged never
// depend on the number of cores, so neither does giving up.
package count

import (
	"errors"
	"math/big"

	"bookfig/solvers"
	"bookfig/solvers/internal/tiling/puzzle"
)

// Tilings returns the number of ways to divide the Free cells into the pieces.
// Equal pieces are interchangeable, and every Count is met exactly.
func Tilings(p puzzle.Puzzle, b *solvers.Budget) (*big.Int, error) {
	return newProblem(p, b).run((*problem).tilings)
}

// Distinct returns the number of tilings up to the symmetries that keep the
// board and its Covered cells, and map forms to forms of pieces with the same Count.
func Distinct(p puzzle.Puzzle, b *solvers.Budget) (*big.Int, error) {
	return newProblem(p, b).run((*problem).distinct)
}

// errUnsuited means that a method cannot hold the problem, though another might.
var errUnsuited = errors.New("the method does not suit the problem")

// narrow is the widest frontier at which the recurrence beats a determinant.
const narrow = 10

func (ss sweeps) suitsDeterminant() bool { return ss[0].isMatching() && ss[0].width > narrow }

func (p *problem) run(count func(*problem) (*big.Int, error)) (*big.Int, error) {
	n, err := count(p)
	if err := p.settle(err); err != nil {
		return nil, err
	}
	return n, nil
}

// settle charges the last steps, and turns running out of methods into giving up.
func (p *problem) settle(err error) error {
	switch {
	case errors.Is(err, errUnsuited):
		return solvers.ErrTooLarge
	case err != nil:
		return err
	}
	return p.meter.flush()
}

func (p *problem) tilings() (*big.Int, error) {
	if !p.areaFits {
		return new(big.Int), nil
	}
	s, err := p.sweeps(nil)
	if err != nil {
		return nil, err
	}
	if s.suitsDeterminant() {
		return p.countByDeterminant()
	}
	search := func() (*big.Int, error) { return s.countBySearch(nil) }
	return inTurn(p, s.countByFrontier, search)
}

// inTurn tries the likelier of two methods, and then the other if it has a chance.
func inTurn[T any](p *problem, frontier, search func() (T, error)) (T, error) {
	first, second := frontier, search
	if p.mostlyOnce() {
		first, second = search, frontier
	}
	result, err := first()
	// Where every piece repeats, a search would meet each of the states that
	// overfilled the memory many times.
	if errors.Is(err, errUnsuited) && len(p.stock.full) > 0 {
		return second()
	}
	return result, err
}

// distinct is Burnside's lemma: the mean number of tilings that a symmetry keeps.
func (p *problem) distinct() (*big.Int, error) {
	sum, err := p.tilings()
	if err != nil || sum.Cmp(big.NewInt(1)) <= 0 {
		return sum, err
	}
	group, err := p.symmetries()
	if err != nil {
		return nil, err
	}
	for _, class := range p.classes(group) {
		kept, err := p.keptBy(class.member)
		if err != nil {
			return nil, err
		}
		sum.Add(sum, kept.Mul(kept, big.NewInt(class.size)))
	}
	return sum.Quo(sum, big.NewInt(int64(len(group)))), nil
}

// keptBy counts the tilings that g maps to themselves.
func (p *problem) keptBy(g *symmetry) (*big.Int, error) {
	s, err := p.sweeps(g)
	if err != nil {
		return nil, err
	}
	if s.suitsDeterminant() {
		return s.countByPfaffian()
	}
	return s.countByFrontier()
}
