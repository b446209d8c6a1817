package knight

import (
	"errors"
	"fmt"
)

// Check returns an error unless t solves the puzzle.
func (p Puzzle) Check(t Tour) error {
	if len(t) != p.Rows*p.Cols {
		return fmt.Errorf("the tour visits %d squares, not %d", len(t), p.Rows*p.Cols)
	}
	seen := make([]bool, len(t))
	for i, c := range t {
		if c.Row < 0 || c.Row >= p.Rows || c.Col < 0 || c.Col >= p.Cols || seen[c.Row*p.Cols+c.Col] {
			return fmt.Errorf("square %d of the tour is off the board or visited twice", i+1)
		}
		seen[c.Row*p.Cols+c.Col] = true
		if i > 0 && !isMove(t[i-1], c) {
			return fmt.Errorf("move %d of the tour is not a knight's", i)
		}
	}
	switch {
	case p.Start != nil && t[0] != *p.Start:
		return errors.New("the tour does not start at the knight")
	case p.Closed && !t.Closed():
		return errors.New("the tour does not end a move from its start")
	}
	return nil
}
