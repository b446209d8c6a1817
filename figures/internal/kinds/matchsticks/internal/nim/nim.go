// Package nim solves sums of take-away games, in which a move takes from one of several piles.
// It follows Sprague and Grundy, and for misère Nim, Bouton.
package nim

import (
	"errors"
	"slices"

	"bookfig/solvers"
)

// Pile is some matches, and the amounts that a move may take from them, in ascending order.
type Pile struct {
	Size  int
	Takes []int
}

// Game is a position and its rules. LastLoses needs every pile to allow every amount.
type Game struct {
	Piles     []Pile
	LastLoses bool
}

// Move makes the pile of an index smaller.
type Move struct{ Pile, From, To int }

// Take returns how many matches go.
func (m Move) Take() int { return m.From - m.To }

// Analysis is a game solved.
type Analysis struct {
	// Mex has each pile's mex numbers, from none left to its size.
	Mex [][]int
	// Sum is the nim-sum of the whole piles' mex numbers.
	Sum       int
	FirstWins bool
	// Winning lists the winning moves, pile by pile, the smallest first.
	Winning []Move
}

var errMisere = errors.New("mex numbers decide misère play only in Nim")

// Solve works out who wins, and how.
func Solve(g Game, budget *solvers.Budget) (Analysis, error) {
	var a Analysis
	for _, pile := range g.Piles {
		if g.LastLoses && len(pile.legal(pile.Size)) < pile.Size {
			return Analysis{}, errMisere
		}
		numbers, err := pile.mexNumbers(budget)
		if err != nil {
			return Analysis{}, err
		}
		a.Mex = append(a.Mex, numbers)
		a.Sum ^= numbers[pile.Size]
	}
	sizes := g.sizes()
	a.Winning = g.winningMoves(a.Mex, sizes)
	_, canMove := g.delay(sizes)
	a.FirstWins = len(a.Winning) > 0 || g.LastLoses && !canMove
	return a, nil
}

// Play returns some legal opening moves, then best play to the end.
func Play(g Game, a Analysis, opening []Move) []Move {
	sizes := g.sizes()
	for _, made := range opening {
		sizes[made.Pile] = made.To
	}
	moves := slices.Clone(opening)
	for {
		next, canMove := g.delay(sizes)
		if !canMove {
			return moves
		}
		if winning := g.winningMoves(a.Mex, sizes); len(winning) > 0 {
			next = winning[0]
		}
		moves = append(moves, next)
		sizes[next.Pile] = next.To
	}
}

func (g Game) sizes() []int {
	sizes := make([]int, len(g.Piles))
	for i, pile := range g.Piles {
		sizes[i] = pile.Size
	}
	return sizes
}

func (p Pile) legal(left int) []int {
	n, _ := slices.BinarySearch(p.Takes, left+1)
	return p.Takes[:n]
}

func (p Pile) mexNumbers(budget *solvers.Budget) ([]int, error) {
	numbers := make([]int, p.Size+1)
	takes := p.legal(p.Size)
	if most := len(takes); most == 0 || takes[most-1] == most {
		// With takes from 1 to most, the numbers count round and round.
		for left := range numbers {
			numbers[left] = left % (most + 1)
		}
		return numbers, nil
	}
	// A step of the budget pays for about this many moves.
	const movesPerStep = 4
	if err := budget.Spend(int64(p.Size) * int64(len(takes)) / movesPerStep); err != nil {
		return nil, err
	}
	reachedFrom := make([]int, len(takes)+1)
	for left := 1; left <= p.Size; left++ {
		for _, take := range p.legal(left) {
			reachedFrom[numbers[left-take]] = left
		}
		for reachedFrom[numbers[left]] == left {
			numbers[left]++
		}
	}
	return numbers, nil
}

// winningMoves gives each pile in turn the mex number that cancels those of the others.
func (g Game) winningMoves(mex [][]int, sizes []int) []Move {
	var moves []Move
	for i, pile := range g.Piles {
		target, largestOther := 0, 0
		for other, size := range sizes {
			if other != i {
				target ^= mex[other][size]
				largestOther = max(largestOther, size)
			}
		}
		if g.LastLoses && largestOther <= 1 {
			target ^= 1 // Leave an odd number of single matches.
		}
		for _, take := range pile.legal(sizes[i]) {
			if mex[i][sizes[i]-take] == target {
				moves = append(moves, Move{Pile: i, From: sizes[i], To: sizes[i] - take})
			}
		}
	}
	return moves
}

// delay is the move of a player who cannot win: the least from the largest pile that allows a move.
func (g Game) delay(sizes []int) (move Move, found bool) {
	for i, pile := range g.Piles {
		if takes := pile.legal(sizes[i]); len(takes) > 0 && sizes[i] > move.From {
			move = Move{Pile: i, From: sizes[i], To: sizes[i] - takes[0]}
			found = true
		}
	}
	return move, found
}
