package count

import (
	"errors"
	"math/big"
	"slices"
)

// option is a move of an unfolded sweep, kept for the search.
type option struct {
	placement
	piece int
	items []int32 // ascending
	cost  uint64
}

// branch is the part of a search that follows from where the first piece lies.
type branch struct {
	pivot   *option // or nil
	options []*option
	// weight is how many tilings each one found stands for.
	weight int64
}

func (ss sweeps) listBySearch(visit func([]placement) error) error {
	_, err := ss.countBySearch(visit)
	return err
}

// countBySearch searches in the first order whose moves fit in a word.
func (ss sweeps) countBySearch(visit func([]placement) error) (*big.Int, error) {
	for _, s := range ss {
		if n, err := s.countBySearch(visit); !errors.Is(err, errUnsuited) {
			return n, err
		}
	}
	return nil, errUnsuited
}

// countBySearch first places the most constrained piece, in one position of
// each class, and searches the rest of the board. If visit is not nil, it
// hears at least one tiling of each class, on one goroutine at a time.
func (s *sweep) countBySearch(visit func([]placement) error) (*big.Int, error) {
	options, err := s.options()
	if err != nil {
		return nil, err
	}
	group, err := s.symmetries()
	if err != nil {
		return nil, err
	}
	total := new(big.Int)
	follow := func(b branch) error {
		n, err := s.search(b, visit)
		total.Add(total, big.NewInt(n*b.weight))
		return err
	}
	piece, positions := s.mostConstrained(options)
	group = slices.DeleteFunc(group, func(g *symmetry) bool { return piece < 0 || g.pieces[piece] != piece })
	if piece < 0 || len(group) == 1 && positions > len(s.items) {
		return total, follow(branch{options: options, weight: 1})
	}
	for _, pivot := range options {
		if pivot.piece != piece {
			continue
		}
		if keeping, first := s.stabiliser(pivot, group); first {
			b := branch{pivot, s.beside(pivot, options), int64(len(group) / len(keeping))}
			s.breakSymmetry(&b, keeping)
			if err := follow(b); err != nil {
				return nil, err
			}
		}
	}
	return total, nil
}

// options returns every move, or errUnsuited if they do not fit the search's words and tables.
func (s *sweep) options() ([]*option, error) {
	if len(s.stock.full) > 1 || len(s.items) > mostBlocks {
		return nil, errUnsuited
	}
	var options []*option
	for item := range s.items {
		tooLong := false
		err := s.eachMove(item, func(m *move) {
			o := &option{placement: m.placement, piece: s.forms[m.form].piece, items: slices.Clone(m.items)}
			slices.Sort(o.items)
			if len(m.cost) > 0 {
				o.cost = m.cost[0]
			}
			options = append(options, o)
			tooLong = tooLong || int(o.items[len(o.items)-1])-item >= 64
		})
		if err != nil {
			return nil, err
		}
		if tooLong || len(s.items)+len(options)/64 > mostBlocks {
			return nil, errUnsuited
		}
	}
	return options, nil
}

// mostConstrained returns the piece used once that has the fewest positions, or -1.
func (s *sweep) mostConstrained(options []*option) (piece, positions int) {
	tally := make([]int, len(s.Pieces))
	for _, o := range options {
		tally[o.piece]++
	}
	piece = -1
	for i, n := range tally {
		if s.Pieces[i].Count == 1 && (piece < 0 || n < positions) {
			piece, positions = i, n
		}
	}
	return piece, positions
}

// stabiliser returns the symmetries that keep an option, if none brings it earlier in the sweep.
func (s *sweep) stabiliser(o *option, group []*symmetry) (keeping []*symmetry, first bool) {
	image := make([]int32, len(o.items))
	for _, g := range group {
		for i, item := range o.items {
			image[i] = s.item[g.cells[s.items[item]]]
		}
		slices.Sort(image)
		switch slices.Compare(image, o.items) {
		case -1:
			return nil, false
		case 0:
			keeping = append(keeping, g)
		}
	}
	return keeping, true
}

// beside returns the options that can lie with the pivot.
func (s *sweep) beside(pivot *option, options []*option) []*option {
	taken := make([]bool, len(s.items))
	for _, item := range pivot.items {
		taken[item] = true
	}
	return slices.DeleteFunc(slices.Clone(options), func(o *option) bool {
		return o.piece == pivot.piece || slices.ContainsFunc(o.items, func(item int32) bool { return taken[item] })
	})
}

// breakSymmetry spends the symmetries that keep the pivot on a second piece
// used once, one that none of them ever leaves in place.
func (s *sweep) breakSymmetry(b *branch, group []*symmetry) {
	if len(group) == 1 {
		return
	}
pieces:
	for i, piece := range s.Pieces {
		if piece.Count != 1 || i == b.pivot.piece || slices.ContainsFunc(group, func(g *symmetry) bool { return g.pieces[i] != i }) {
			continue
		}
		var options []*option
		for _, o := range b.options {
			if o.piece == i {
				s.meter.pending += 5 * len(group)
				if keeping, first := s.stabiliser(o, group); !first {
					continue
				} else if len(keeping) > 1 {
					continue pieces
				}
			}
			options = append(options, o)
		}
		b.options = options
		b.weight = b.weight * int64(len(group))
		return
	}
}
