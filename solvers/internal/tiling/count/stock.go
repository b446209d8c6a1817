package count

import (
	"math/bits"

	"bookfig/solvers/internal/tiling/puzzle"
)

// stock packs what is left of each counted piece into bit fields. The
// unlimited pieces share one field, of the cells that the others leave them,
// so a board that is filled has met every count. Above each field stands a
// guard bit, which is borrowed when too much is taken.
type stock struct {
	full, guards []uint64 // no words when the area alone enforces the counts
	once         uint64   // the fields of the first word that hold a single piece
	prices       []price  // by piece
}

// price is what one piece takes from a word of the stock.
type price struct {
	word   int
	amount uint64
}

func newStock(pieces []puzzle.Piece, spare int) stock {
	var s stock
	counted := 0
	for _, piece := range pieces {
		counted += min(piece.Count, 1)
	}
	if counted == 0 || counted == 1 && spare == 0 {
		return s
	}
	used := 64
	field := func(n int) price {
		width := bits.Len(uint(n)) + 1
		if used+width > 64 {
			s.full = append(s.full, 0)
			s.guards = append(s.guards, 0)
			used = 0
		}
		word := len(s.full) - 1
		one := uint64(1) << used
		used += width
		s.guards[word] |= 1 << (used - 1)
		s.full[word] |= 1<<(used-1) | uint64(n)*one
		return price{word, one}
	}
	s.prices = make([]price, len(pieces))
	for i, piece := range pieces {
		if piece.Count > 0 {
			s.prices[i] = field(piece.Count)
		}
		if piece.Count == 1 && s.prices[i].word == 0 {
			s.once |= s.prices[i].amount
		}
	}
	cell := field(spare)
	for i, piece := range pieces {
		if piece.Count == 0 {
			s.prices[i] = price{cell.word, cell.amount * uint64(piece.Size())}
		}
	}
	return s
}

// charge adds a piece's price to cost, and reports whether a full stock could pay it all.
func (s *stock) charge(cost []uint64, piece int) bool {
	if len(cost) == 0 {
		return true
	}
	word := s.prices[piece].word
	cost[word] += s.prices[piece].amount
	return (s.full[word]-cost[word])&s.guards[word] == s.guards[word]
}
