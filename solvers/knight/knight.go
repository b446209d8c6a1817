// Package knight finds and counts knight's tours of rectangular boards.
package knight

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"

	"bookfig/geometry"
	"bookfig/solvers"
)

// Puzzle asks for a knight's route that visits every square once. Its sides are at least 1.
type Puzzle struct {
	Rows, Cols int
	// Start, if set, is the first square, counted from 0.
	Start *geometry.Cell
	// Closed asks that the last square be a move from the first.
	Closed bool
}

// Tour is the squares in the order visited.
type Tour []geometry.Cell

// Closed reports whether one more move leads back to the start.
func (t Tour) Closed() bool { return len(t) > 2 && isMove(t[0], t[len(t)-1]) }

func isMove(a, b geometry.Cell) bool {
	down, across := a.Row-b.Row, a.Col-b.Col
	return down*down+across*across == 5
}

func (p Puzzle) cell(square int) geometry.Cell {
	return geometry.Cell{Row: square / p.Cols, Col: square % p.Cols}
}

// moves lists the squares that each square leads to, in reading order.
func (p Puzzle) moves() [][]int {
	moves := make([][]int, p.Rows*p.Cols)
	all := make([]int, 0, 8*p.Rows*p.Cols)
	for square := range moves {
		from := p.cell(square)
		first := len(all)
		for _, leap := range [...][2]int{{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}} {
			if row, col := from.Row+leap[0], from.Col+leap[1]; row >= 0 && row < p.Rows && col >= 0 && col < p.Cols {
				all = append(all, row*p.Cols+col)
			}
		}
		moves[square] = all[first:]
	}
	return moves
}

// Solve returns one tour, always the same for a seed. It is closed if the board
// has a closed tour, and starts at the top left unless the puzzle says otherwise.
func (p Puzzle) Solve(seed uint64, budget *solvers.Budget) (Tour, error) {
	const mostSearched = 28
	if err := p.refute(); err != nil {
		return nil, err
	}
	start := 0
	random := rand.NewPCG(seed, 0)
	if p.Start != nil {
		start = p.Start.Row*p.Cols + p.Start.Col
	}
	p.Closed = Puzzle{Rows: p.Rows, Cols: p.Cols, Closed: true}.refute() == nil
	var route []int
	var err error
	if p.Rows*p.Cols > mostSearched {
		route, err = p.splice(start, random, budget)
	} else {
		s := newSearch(p, budget)
		seen := uint64(0)
		err = s.from(start, func() {
			seen++
			if random.Uint64()%seen == 0 {
				route = slices.Clone(s.route)
			}
		})
	}
	if err != nil {
		return nil, err
	}
	if route == nil {
		return nil, solvers.Impossible("a search of every route shows that "+
			"no knight's tour of a board of %d by %d starts on that square", p.Rows, p.Cols)
	}
	tour := make(Tour, len(route))
	for i, square := range route {
		tour[i] = p.cell(square)
	}
	return tour, nil
}

// Count returns the number of tours as sequences of squares, so a tour and its reverse are two.
// But if the puzzle is Closed and has no Start, it counts loops, whatever their start and direction.
func (p Puzzle) Count(budget *solvers.Budget) (*big.Int, error) {
	if p.refute() != nil {
		return new(big.Int), nil
	}
	const (
		mostSquares = 64 // A search keeps its squares in one word.
		mostAcross  = 6  // Wider boards have far too many tours to visit.
	)
	if p.Rows*p.Cols > mostSquares || min(p.Rows, p.Cols) > mostAcross {
		return nil, fmt.Errorf("%w: knight's tours are counted on up to %d squares, and up to %d across",
			solvers.ErrGaveUp, mostSquares, mostAcross)
	}
	// Squares that a symmetry exchanges start equally many tours.
	weights := make([]int64, p.Rows*p.Cols)
	switch {
	case p.Start != nil:
		weights[p.Start.Row*p.Cols+p.Start.Col] = 1
	case p.Closed:
		weights[0] = 1
	default:
		for square := range weights {
			c := p.cell(square)
			row := min(c.Row, p.Rows-1-c.Row)
			col := min(c.Col, p.Cols-1-c.Col)
			if p.Rows == p.Cols && row > col {
				row, col = col, row
			}
			weights[row*p.Cols+col]++
		}
	}
	s := newSearch(p, budget)
	count := int64(0)
	for square, weight := range weights {
		if (Puzzle{p.Rows, p.Cols, new(p.cell(square)), p.Closed}).refute() != nil || weight == 0 {
			continue
		}
		if err := s.from(square, func() { count += weight }); err != nil {
			return nil, err
		}
	}
	if p.Closed && p.Start == nil {
		count /= 2
	}
	return big.NewInt(count), nil
}
