package knight

import (
	"bookfig/geometry"
	"bookfig/solvers"
)

// refute says why there is no tour, where a theorem does. Schwenk's settles closed tours.
func (p Puzzle) refute() error {
	short := min(p.Rows, p.Cols)
	long := max(p.Rows, p.Cols)
	switch odd := p.Rows*p.Cols%2 == 1; {
	case long == 1 && !p.Closed:
	case short == 1:
		return solvers.Impossible("a knight cannot move on a board one square wide")
	case short == 2:
		return solvers.Impossible("on a board two squares wide, a knight can never reach the square next to its own")
	case long == 3:
		return solvers.Impossible("no knight's move reaches the middle of a 3 by 3 board")
	case p.Closed && odd:
		return solvers.Impossible("a knight changes colour with each move, "+
			"so a closed tour needs an even number of squares, not %d", p.Rows*p.Cols)
	case p.Closed && (p.Rows == 4 || p.Cols == 4):
		return solvers.Impossible("on a board four squares wide, a closed tour would alternate " +
			"between outer and inner lines as it does between colours, and so miss half of the outer squares")
	case short == 3 && (!p.Closed && (long == 5 || long == 6) || p.Closed && long <= 8), long == 4 && short == 4:
		return p.exhausted()
	case p.Start != nil && odd && (p.Start.Row+p.Start.Col)%2 == 1:
		return solvers.Impossible("a knight changes colour with each move, "+
			"so a tour of %d squares must start on the corners' colour", p.Rows*p.Cols)
	case p.Start != nil && p.inner(*p.Start):
		return solvers.Impossible("on a board four squares wide, a tour must start on one of the two outer lines")
	}
	return nil
}

func (p Puzzle) exhausted() error {
	if p.Closed {
		return solvers.Impossible("a search of every route shows that a board of %d by %d has no closed knight's tour", p.Rows, p.Cols)
	}
	return solvers.Impossible("a search of every route shows that a board of %d by %d has no knight's tour", p.Rows, p.Cols)
}

// inner reports whether c is on one of the middle two lines of a board four squares wide.
func (p Puzzle) inner(c geometry.Cell) bool {
	return p.Rows == 4 && c.Row%3 != 0 || p.Cols == 4 && c.Col%3 != 0
}
