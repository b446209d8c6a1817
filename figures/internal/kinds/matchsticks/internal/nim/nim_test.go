package nim

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"bookfig/solvers"
)

const mostPiles = 4

type position [mostPiles]int

// search knows only the rules: it tries every move from every position of the whole game.
type search struct {
	game    Game
	numbers map[position]int
}

// number returns a position's mex number, which is 0 just if it is lost. In misère play the end is not.
func (s search) number(at position) int {
	if number, known := s.numbers[at]; known {
		return number
	}
	var reached []int
	for _, move := range s.moves(at) {
		reached = append(reached, s.number(after(at, move)))
	}
	number := 0
	for slices.Contains(reached, number) {
		number++
	}
	if len(reached) == 0 && s.game.LastLoses {
		number = 1
	}
	s.numbers[at] = number
	return number
}

func (s search) moves(at position) (moves []Move) {
	for i, pile := range s.game.Piles {
		for to := at[i] - 1; to >= 0; to-- {
			if slices.Contains(pile.Takes, at[i]-to) {
				moves = append(moves, Move{i, at[i], to})
			}
		}
	}
	return moves
}

func after(at position, move Move) position {
	at[move.Pile] = move.To
	return at
}

func randomGame(r *rand.Rand) (g Game, start position) {
	g.LastLoses = r.IntN(3) == 0
	piles := 1 + r.IntN(mostPiles)
	largest := 1 + r.IntN(28/piles)
	for i := range piles {
		pile := Pile{Size: r.IntN(largest + 1)}
		isNim := g.LastLoses || r.IntN(4) == 0
		for take := 1; take <= largest; take++ {
			if isNim || take < 8 && r.IntN(2) == 0 {
				pile.Takes = append(pile.Takes, take)
			}
		}
		g.Piles = append(g.Piles, pile)
		start[i] = pile.Size
	}
	return g, start
}

func solved(t *testing.T, g Game) Analysis {
	t.Helper()
	a, err := Solve(g, solvers.NewBudget(t.Context(), 1))
	if err == nil {
		err = Check(g, a)
	}
	if err != nil {
		t.Fatalf("%v: %v", g, err)
	}
	return a
}

func TestAnalysisAndPlayAgreeWithSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 600 {
		g, at := randomGame(r)
		a := solved(t, g)
		s := search{g, map[position]int{}}
		winning := slices.DeleteFunc(s.moves(at), func(move Move) bool { return s.number(after(at, move)) != 0 })
		if a.FirstWins != (s.number(at) != 0) || !slices.Equal(a.Winning, winning) || !g.LastLoses && a.Sum != s.number(at) {
			t.Fatalf("%v: %v, but search finds the number %d and the moves %v", g, a, s.number(at), winning)
		}
		moves := Play(g, a, nil)
		if err := CheckPlay(g, a, nil, moves); err != nil {
			t.Fatalf("%v: %v", g, err)
		}
		firstMovedLast := len(moves)%2 == 1
		if firstWon := firstMovedLast != g.LastLoses; firstWon != a.FirstWins {
			t.Fatalf("%v: the wrong player wins by %v", g, moves)
		}
	}
}

func TestEveryFalseAnalysisIsRefused(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for range 200 {
		g, _ := randomGame(r)
		for what, spoil := range map[string]func(*Analysis){
			"sum":    func(a *Analysis) { a.Sum++ },
			"winner": func(a *Analysis) { a.FirstWins = !a.FirstWins },
			"moves":  func(a *Analysis) { a.Winning = append(a.Winning, Move{0, 1, 0}) },
			"piles":  func(a *Analysis) { a.Mex = a.Mex[1:] },
		} {
			a := solved(t, g)
			spoil(&a)
			if Check(g, a) == nil {
				t.Fatalf("%v: wrong %s passed", g, what)
			}
		}
		for left := range g.Piles[0].Size + 1 {
			for _, change := range []int{-1, 1} {
				numbers := solved(t, g).Mex[0]
				numbers[left] += change
				if checkMex(g.Piles[0], numbers) == nil {
					t.Fatalf("%v: %v passed", g, numbers)
				}
			}
		}
	}
}

func TestAFalseGameIsRefused(t *testing.T) {
	g := Game{Piles: []Pile{{2, []int{1, 2}}, {1, []int{1}}}}
	for want, moves := range map[string][]Move{"illegal": {{1, 2, 0}}, "throws": {{0, 2, 0}, {1, 1, 0}}, "stops": {{0, 2, 1}}} {
		if err := CheckPlay(g, solved(t, g), nil, moves); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: %v", moves, err)
		}
	}
}

func TestMiserePlayIsOnlyForNim(t *testing.T) {
	g := Game{Piles: []Pile{{3, []int{1, 2}}, {1, []int{1}}}}
	a := solved(t, g)
	g.LastLoses = true
	if _, err := Solve(g, solvers.NewBudget(t.Context(), 1)); !errors.Is(err, errMisere) || !errors.Is(Check(g, a), errMisere) {
		t.Errorf("it was not refused: %v", err)
	}
}
