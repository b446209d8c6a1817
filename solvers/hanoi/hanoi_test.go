package hanoi

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// distances searches every position, breadth first from the start.
func distances(t Tower) map[string]uint64 {
	queue := []Position{make(Position, t)}
	far := map[string]uint64{fmt.Sprint(queue[0]): 0}
	for ; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		for disc, from := range p {
			for to := range 3 {
				next := slices.Clone(p)
				next[disc] = to
				if _, seen := far[fmt.Sprint(next)]; !seen && !slices.Contains(p[:disc], from) && !slices.Contains(p[:disc], to) {
					far[fmt.Sprint(next)] = far[fmt.Sprint(p)] + 1
					queue = append(queue, next)
				}
			}
		}
	}
	return far
}

func TestAgreesWithSearch(t *testing.T) {
	for tower := range Tower(7) {
		far := distances(tower)
		goal := Position(slices.Repeat([]int{2}, int(tower)))
		if far[fmt.Sprint(goal)] != tower.Moves() || !slices.Equal(tower.After(tower.Moves()), goal) {
			t.Errorf("%d discs do not take %d moves", tower, tower.Moves())
		}
		for moves := range tower.Moves() + 1 {
			if p := tower.After(moves); far[fmt.Sprint(p)] != moves || tower.Check(p, moves) != nil {
				t.Fatalf("%d discs after %d moves: %v", tower, moves, p)
			}
		}
	}
}

func TestTallTowersAndWrongAnswers(t *testing.T) {
	tallest := Tower(MaxDiscs)
	if tallest.Moves() != math.MaxUint64 || tallest.Check(tallest.After(math.MaxUint64), math.MaxUint64) != nil {
		t.Error("the tallest tower does not end after 2^64 − 1 moves")
	}
	r := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		tower := Tower(1 + r.IntN(MaxDiscs))
		number := 1 + r.Uint64N(tower.Moves())
		before := tower.After(number - 1)
		m := tower.Move(number)
		after := tower.After(number)
		if err := errors.Join(tower.Check(after, number), CheckMove(before, m, after)); err != nil {
			t.Fatalf("%d discs, move %d: %v", tower, number, err)
		}
		disc := r.IntN(int(tower))
		after[disc] = (after[disc] + 1 + r.IntN(2)) % 3
		if tower.Check(after, number) == nil || CheckMove(before, m, after) == nil {
			t.Fatalf("%d discs, move %d: a misplaced disc %d passed", tower, number, disc)
		}
	}
	if CheckMove(Position{2, 0}, Move{1, 0, 2}, Position{2, 2}) == nil ||
		CheckMove(Position{0, 0}, Move{1, 0, 2}, Position{0, 2}) == nil {
		t.Error("a disc went onto a smaller one, or from under one")
	}
}
