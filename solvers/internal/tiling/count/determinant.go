package count

import (
	"math/big"

	"bookfig/geometry"
)

// countByDeterminant counts pairings of neighbours by Kasteleyn's theorem:
// with the right signs, each is a term of the same sign in the determinant of
// the matrix that joins black cells to white ones.
func (p *problem) countByDeterminant() (*big.Int, error) {
	if !p.isBalanced() {
		return new(big.Int), nil
	}
	negative := p.kasteleynSigns()
	var best *band
	err := p.eachOrder(func(order []int32) error {
		m, err := p.kasteleynMatrix(order, negative)
		if err == nil && (best == nil || m.work < best.work) {
			best = m
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	det, err := best.determinant(p.meter.budget, p.memory)
	if err != nil {
		return nil, err
	}
	return det.Abs(det), nil
}

// isBlack colours either lattice so that neighbours differ.
func (p *problem) isBlack(cell int32) bool { return p.Board.Cell(int(cell)).PointsUp() }

// isBalanced reports whether half of the cells are black.
func (p *problem) isBalanced() bool {
	black := 0
	for _, cell := range p.free {
		if p.isBlack(cell) {
			black++
		}
	}
	return 2*black == len(p.free)
}

// kasteleynSigns reports for each cell whether its join to the cell below is
// negative. A whole square lattice needs that in alternate columns, and a
// triangular one nowhere. Each missing cell then changes the signs to its
// right in its row, and so the sign of just those cycles that go round it.
func (p *problem) kasteleynSigns() []bool {
	b := p.Board
	negative := make([]bool, len(b.Owner))
	for row := range b.Rows {
		odd := false
		for i := row * b.Cols; i < (row+1)*b.Cols; i++ {
			negative[i] = odd
			if (b.Owner[i] == geometry.Free) == (b.Lattice == geometry.Squares) {
				odd = !odd
			}
		}
	}
	return negative
}

// kasteleynMatrix has a row for each black cell, and a column for each white one in the given order.
func (p *problem) kasteleynMatrix(order []int32, negative []bool) (*band, error) {
	number := make([]int32, len(p.Board.Owner))
	var blacks int32
	for i, cell := range order {
		number[cell] = int32(i) - blacks
		if p.isBlack(cell) {
			number[cell] = blacks
			blacks++
		}
	}
	rows := make([]sparseRow, len(order)/2)
	var room [2]int32
	for _, cell := range order {
		for _, f := range p.forms {
			pair, fits := p.Place(room[:0], f.cells, int(cell))
			if !fits {
				continue
			}
			black, white := pair[0], pair[1]
			if !p.isBlack(black) {
				black, white = white, black
			}
			rows[number[black]].add(number[white], f.cells[1].Row > 0 && negative[cell])
		}
		if err := p.meter.spend(8); err != nil {
			return nil, err
		}
	}
	return newBand(rows), nil
}
