package count

import "math/bits"

// lookahead spots states with a gap that no move can cover, long before the
// sweep comes to it. It sees the first 64 items of the window, and switches
// itself off for an item where it finds too little to pay its way.
type lookahead struct {
	on           bool
	tried, found int
	covers       [64][]uint64 // the moves that cover each item, the latest to start first
	moves        map[int][]uint64
	near         []uint64 // by move at the current item: the items that it takes a cover from
}

const (
	worthLooking = 512 // states at one item
	trialStates  = 128 // between reviews of whether looking pays
	triesPerFind = 16  // the most at which it does

	// How many masks one step merges, or tests.
	mergesPerStep = 16
	testsPerStep  = 12
)

func (l *lookahead) prepare(s *sweep, item, states int) error {
	delete(l.moves, item-1)
	l.on = states >= worthLooking
	l.tried = 0
	l.found = 0
	if !l.on {
		l.moves = nil
		return nil
	}
	if l.moves == nil {
		l.moves = map[int][]uint64{}
	}
	for i := range l.covers {
		l.covers[i] = l.covers[i][:0]
	}
	for ahead := min(len(l.covers)-1, len(s.items)-1-item); ahead >= 0; ahead-- {
		moves, err := l.movesAt(s, item+ahead)
		if err != nil {
			return err
		}
		for _, mask := range moves {
			mask <<= ahead
			for rest := mask; rest != 0; rest &= rest - 1 {
				i := bits.TrailingZeros64(rest)
				l.covers[i] = append(l.covers[i], mask)
			}
		}
		s.meter.pending += 2 + len(moves)
	}
	l.near = l.near[:0]
	for _, move := range l.moves[item] {
		var near uint64
		for rest := move; rest != 0; rest &= rest - 1 {
			covers := l.covers[bits.TrailingZeros64(rest)]
			for _, mask := range covers {
				near |= mask
			}
			s.meter.pending += len(covers) / mergesPerStep
		}
		l.near = append(l.near, near)
	}
	return nil
}

// movesAt returns the first word of each move that starts at an item.
func (l *lookahead) movesAt(s *sweep, item int) ([]uint64, error) {
	masks, known := l.moves[item]
	if known {
		return masks, nil
	}
	err := s.eachMove(item, func(m *move) {
		var mask uint64
		for _, covered := range m.items {
			mask |= 1 << (int(covered) - item)
		}
		masks = append(masks, mask)
	})
	l.moves[item] = masks
	return masks, err
}

// isDead reports whether a move has left a gap that cannot be covered, and adds its work to steps.
func (l *lookahead) isDead(window uint64, move int, steps *int) bool {
	l.tried++
	if l.tried%trialStates == 0 && triesPerFind*l.found < l.tried {
		l.on = false
	}
gaps:
	for gaps := l.near[move] &^ window & (1<<bits.Len64(window) - 1); gaps != 0; {
		covers := l.covers[bits.TrailingZeros64(gaps)]
		for i, mask := range covers {
			if mask&window == 0 {
				gaps &^= mask
				*steps += 2 + i/testsPerStep
				continue gaps
			}
		}
		*steps += 2 + len(covers)/testsPerStep
		l.found++
		return true
	}
	return false
}
