package nim

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
)

// Check returns an error unless all of an analysis follows from the rules. It holds each mex number to
// its definition, adds by counting the ones in each column, and tries every move.
func Check(g Game, a Analysis) error {
	if len(a.Mex) != len(g.Piles) {
		return errors.New("each pile needs its mex numbers")
	}
	var sizes []int
	for i, pile := range g.Piles {
		if err := checkMex(pile, a.Mex[i]); err != nil {
			return fmt.Errorf("pile %d: %w", i+1, err)
		}
		if g.LastLoses && a.Mex[i][pile.Size] != pile.Size {
			return errMisere
		}
		sizes = append(sizes, pile.Size)
	}
	var winning []Move
	for _, move := range everyMove(g, sizes) {
		sizes[move.Pile] = move.To
		if isLost(g, a, sizes) {
			winning = append(winning, move)
		}
		sizes[move.Pile] = move.From
	}
	switch {
	case a.Sum != oddColumns(a, sizes):
		return fmt.Errorf("the nim-sum is not %d", a.Sum)
	case a.FirstWins == isLost(g, a, sizes):
		return errors.New("the other player wins")
	case !slices.Equal(a.Winning, winning):
		return errors.New("those are not the winning moves")
	}
	return nil
}

// CheckPlay returns an error unless some moves begin with the opening, are legal, throw no win away
// after it, and finish the game. The analysis has passed Check.
func CheckPlay(g Game, a Analysis, opening, moves []Move) error {
	if len(moves) < len(opening) || !slices.Equal(moves[:len(opening)], opening) {
		return errors.New("the game has another opening")
	}
	var sizes []int
	for _, pile := range g.Piles {
		sizes = append(sizes, pile.Size)
	}
	for i, move := range moves {
		if !slices.Contains(everyMove(g, sizes), move) {
			return fmt.Errorf("move %d is illegal", i+1)
		}
		couldWin := !isLost(g, a, sizes)
		sizes[move.Pile] = move.To
		if i >= len(opening) && couldWin && !isLost(g, a, sizes) {
			return fmt.Errorf("move %d throws a win away", i+1)
		}
	}
	if len(everyMove(g, sizes)) > 0 {
		return errors.New("the game stops with a move left")
	}
	return nil
}

func everyMove(g Game, sizes []int) []Move {
	var moves []Move
	for i, pile := range g.Piles {
		for _, take := range pile.Takes {
			if take > sizes[i] {
				break
			}
			moves = append(moves, Move{Pile: i, From: sizes[i], To: sizes[i] - take})
		}
	}
	return moves
}

// isLost reports whether the player to move loses.
func isLost(g Game, a Analysis, sizes []int) bool {
	if g.LastLoses && slices.Max(sizes) <= 1 {
		return oddColumns(a, sizes) == 1
	}
	return oddColumns(a, sizes) == 0
}

// oddColumns adds up the powers of two that are in an odd number of the piles' mex numbers.
func oddColumns(a Analysis, sizes []int) int {
	sum := 0
	for column := range bits.Len(uint(slices.Max(sizes))) {
		ones := 0
		for i, size := range sizes {
			ones += (a.Mex[i][size] >> column) & 1
		}
		sum += (ones % 2) << column
	}
	return sum
}

// checkMex slides the moves along the pile: at each size, one comes into reach at the low end of each
// stretch of takes, and one goes out of reach past its high end. So Nim takes linear time.
func checkMex(p Pile, numbers []int) error {
	if len(numbers) != p.Size+1 || slices.Min(numbers) < 0 || slices.Max(numbers) > p.Size {
		return errors.New("each size needs a mex number, no larger than the pile")
	}
	var entering, leaving []int
	for i, take := range p.Takes {
		if i == 0 || p.Takes[i-1] != take-1 {
			entering = append(entering, take)
		}
		if i == len(p.Takes)-1 || p.Takes[i+1] != take+1 {
			leaving = append(leaving, take+1)
		}
	}
	inReach := tally{counts: make([]int, p.Size+1)}
	for left, claimed := range numbers {
		inReach.add(numbers[:left], entering, 1)
		inReach.add(numbers[:left], leaving, -1)
		if !inReach.lacksFirst(claimed) {
			return fmt.Errorf("the mex number of %d is not %d", left, claimed)
		}
	}
	return nil
}

// tally counts the moves that lead to each mex number. Of the numbers below bound, so many have no move.
type tally struct {
	counts      []int
	bound, gaps int
}

// add changes the counts of the numbers at some ascending distances from the end.
func (t *tally) add(numbers, distances []int, change int) {
	for _, distance := range distances {
		if distance > len(numbers) {
			break
		}
		number := numbers[len(numbers)-distance]
		before := t.gapAt(number)
		t.counts[number] += change
		if number < t.bound {
			t.gaps += t.gapAt(number) - before
		}
	}
}

func (t *tally) gapAt(number int) int { return 1 - min(t.counts[number], 1) }

// lacksFirst reports whether a number is the least that no move leads to.
func (t *tally) lacksFirst(number int) bool {
	for t.bound < number {
		t.gaps += t.gapAt(t.bound)
		t.bound++
	}
	for t.bound > number {
		t.bound--
		t.gaps -= t.gapAt(t.bound)
	}
	return t.gaps == 0 && t.counts[number] == 0
}
