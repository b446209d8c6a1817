package count

import (
	"slices"

	"bookfig/geometry"
)

// sweep puts what must be covered in order. An item is a cell or, when the
// board is folded by a symmetry, the orbit of one; a move is a piece or the
// orbit of one. The exact covers of a folded board are the symmetric tilings.
type sweep struct {
	*problem
	fold  *symmetry // or nil
	items []int32   // a cell of each item
	item  []int32   // by cell: its item, or -1

	widths []uint16 // by item: how many later ones border on it or on those before
	width  int      // the greatest of these
	states float64  // a first guess at the frontier's, from the widths alone

	move move // reused by eachMove
}

// placement is a form of the problem with its first cell on a cell of the board.
type placement struct{ form, cell int32 }

// move is a way to cover some items.
type move struct {
	placement
	cells []int32
	items []int32
	cost  []uint64 // to the stock
}

func (p *problem) newSweep(order []int32, fold *symmetry) *sweep {
	s := &sweep{problem: p, fold: fold, items: make([]int32, 0, len(order))}
	s.item = slices.Repeat([]int32{-1}, len(p.Board.Owner))
	s.move.cost = make([]uint64, len(p.stock.full))
	for _, cell := range order {
		if s.item[cell] >= 0 {
			continue
		}
		for s.item[cell] < 0 {
			s.item[cell] = int32(len(s.items))
			if fold != nil {
				cell = fold.cells[cell]
			}
		}
		s.items = append(s.items, cell)
	}
	return s
}

// eachMove visits the moves whose earliest item is the given one. The move is not the visitor's to keep.
func (s *sweep) eachMove(item int, visit func(*move)) error {
	at := s.Board.Cell(int(s.items[item]))
	for f, form := range s.forms {
		for k, c := range form.cells {
			if s.Board.Lattice == geometry.Triangles && c.PointsUp() != at.PointsUp() {
				continue
			}
			fits := s.lay(form.cells, k, at, int32(item))
			if err := s.meter.spend(1 + len(s.move.cells)); err != nil {
				return err
			}
			if fits && s.complete(form.piece) {
				s.move.placement = placement{int32(f), s.move.cells[0]}
				visit(&s.move)
			}
		}
	}
	return nil
}

// lay puts a form's kth cell on at, and reports whether it covers only items from first on.
func (s *sweep) lay(cells []geometry.Cell, k int, at geometry.Cell, first int32) bool {
	down := at.Row - cells[k].Row
	across := at.Col - cells[k].Col
	index := func(c geometry.Cell) int {
		i := s.Board.Index(geometry.Cell{Row: c.Row + down, Col: c.Col + across})
		if i < 0 || s.item[i] < first {
			return -1
		}
		return i
	}
	m := &s.move
	m.cells = m.cells[:0]
	m.items = m.items[:0]
	// Most ways to lay a large piece fail right beside the anchor.
	if index(cells[max(k-1, 0)]) < 0 || index(cells[min(k+1, len(cells)-1)]) < 0 {
		return false
	}
	for _, c := range cells {
		i := index(c)
		if i < 0 {
			return false
		}
		m.cells = append(m.cells, int32(i))
		m.items = append(m.items, s.item[i])
	}
	return true
}

// complete prices the piece just laid with all its images, and reports whether they can lie together.
func (s *sweep) complete(piece int) bool {
	m := &s.move
	clear(m.cost)
	if s.fold == nil {
		return s.stock.charge(m.cost, piece)
	}
	var room [16]int32
	image := append(room[:0], m.cells...)
	for s.stock.charge(m.cost, piece) {
		shared := 0
		for i, cell := range image {
			image[i] = s.fold.cells[cell]
			if _, found := slices.BinarySearch(m.cells, image[i]); found {
				shared++
			}
		}
		s.meter.pending += len(image)
		if shared > 0 {
			return shared == len(image)
		}
		piece = s.fold.pieces[piece]
	}
	return false
}
