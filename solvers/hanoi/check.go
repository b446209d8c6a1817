package hanoi

import (
	"fmt"
)

// Check returns an error unless p is the position after that many moves of the
// shortest solution. It follows the induction, largest disc first: the smaller
// discs go to the spare peg, the largest moves, and the smaller ones follow it.
func (t Tower) Check(p Position, moves uint64) error {
	if t < 0 || t > MaxDiscs || len(p) != int(t) {
		return fmt.Errorf("a position of %d discs is not one of a tower of %d", len(p), t)
	}
	from, spare, to := 0, 1, 2
	made := uint64(0)
	for disc := len(p) - 1; disc >= 0; disc-- {
		switch p[disc] {
		case from:
			spare, to = to, spare
		case to:
			made += 1 << disc
			from, spare = spare, from
		default:
			return fmt.Errorf("disc %d is on a peg where the shortest solution never has it", disc)
		}
	}
	if made != moves {
		return fmt.Errorf("the position is that after %d moves, not %d", made, moves)
	}
	return nil
}

// CheckMove returns an error unless m is legal in one position and leads to the other.
func CheckMove(before Position, m Move, after Position) error {
	hasDisc := len(before) == len(after) && m.Disc >= 0 && m.Disc < len(before)
	if !hasDisc || m.From == m.To || before[m.Disc] != m.From || after[m.Disc] != m.To {
		return fmt.Errorf("disc %d does not go from peg %d to peg %d", m.Disc, m.From, m.To)
	}
	for disc, peg := range before {
		strays := disc != m.Disc && after[disc] != peg
		blocks := disc < m.Disc && (peg == m.From || peg == m.To)
		if strays || blocks {
			return fmt.Errorf("disc %d does not stay out of the way of disc %d", disc, m.Disc)
		}
	}
	return nil
}
