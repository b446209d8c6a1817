package matchsticks

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"bookfig/solvers"
)

func budget(t *testing.T) *solvers.Budget { return solvers.NewBudget(t.Context(), 1) }

func span(least, most int) (takes []int) {
	for take := least; take <= most; take++ {
		takes = append(takes, take)
	}
	return takes
}

func randomGame(r *rand.Rand) Game {
	takes := r.Perm(12)[:1+r.IntN(5)]
	for i := range takes {
		takes[i]++
	}
	slices.Sort(takes)
	return Game{takes, r.IntN(2) == 0}
}

// minimax plays every game out.
func minimax(g Game, pile int, known map[int]bool) (wins bool) {
	if wins, ok := known[pile]; ok {
		return wins
	}
	moved := false
	for _, take := range g.Takes {
		if take <= pile {
			moved = true
			wins = wins || !minimax(g, pile-take, known)
		}
	}
	known[pile] = wins || !moved && g.LastLoses
	return known[pile]
}

func TestAgreesWithMinimax(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		g := randomGame(r)
		known := map[int]bool{}
		const piles = 600
		table, err := g.Solve(piles, budget(t))
		if err != nil {
			t.Fatal(err)
		}
		for pile, losing := range table.Losing {
			var winning, legal []int
			for _, take := range g.Takes {
				if take <= pile {
					legal = append(legal, take)
					if !minimax(g, pile-take, known) {
						winning = append(winning, take)
					}
				}
			}
			best := slices.Concat(winning, legal, []int{0})[0]
			if losing == minimax(g, pile, known) || !slices.Equal(table.Winning(pile), winning) || table.Best(pile) != best {
				t.Fatalf("%v is wrong at %d", g, pile)
			}
		}
		want := Period{piles / 2, 1}
		for !slices.Equal(table.Losing[want.Start:piles-want.Length], table.Losing[want.Start+want.Length:piles]) {
			want.Length++
		}
		for want.Start > 0 && table.Losing[want.Start-1] == table.Losing[want.Start-1+want.Length] {
			want.Start--
		}
		if got, err := g.Period(budget(t)); got != want || err != nil {
			t.Fatalf("%v has period %v, not %v (%v)", g, want, got, err)
		}
		if err := errors.Join(table.Check(budget(t)), g.CheckPeriod(want, budget(t))); err != nil {
			t.Fatalf("%v: %v", g, err)
		}
	}
}

func TestCheckersRejectWrongAnswers(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		g := randomGame(r)
		table, _ := g.Solve(50, budget(t))
		pile := r.IntN(51)
		table.Losing[pile] = !table.Losing[pile]
		if table.Check(budget(t)) == nil {
			t.Fatalf("%v: a wrong pile %d passed", g, pile)
		}
		p, _ := g.Period(budget(t))
		for _, wrong := range []Period{
			{p.Start + 1, p.Length}, {p.Start - 1, p.Length},
			{p.Start, 2 * p.Length}, {p.Start, p.Length + 1}, {p.Start, p.Length - 1},
		} {
			if g.CheckPeriod(wrong, budget(t)) == nil {
				t.Fatalf("%v: %v passed for %v", g, wrong, p)
			}
		}
	}
}

func TestLimits(t *testing.T) {
	for _, c := range []struct {
		takes  []int
		period int
	}{{span(1, MaxPile), MaxPile + 1}, {span(MaxPile/2, MaxPile), 3 * MaxPile / 2}, {[]int{MaxPile}, 2 * MaxPile}} {
		g := Game{Takes: c.takes}
		table, err := g.Solve(MaxPile, budget(t))
		if err != nil || table.Losing[MaxPile] || table.Check(budget(t)) != nil {
			t.Errorf("takes from %d: the largest pile is not won (%v)", c.takes[0], err)
		}
		if p, err := g.Period(budget(t)); p != (Period{0, c.period}) || g.CheckPeriod(p, budget(t)) != nil {
			t.Errorf("takes from %d: period %v, %v", c.takes[0], p, err)
		}
	}
	small := solvers.NewBudget(t.Context(), 0.001)
	if _, err := (Game{Takes: []int{MaxPile}}).Period(small); !errors.Is(err, solvers.ErrGaveUp) {
		t.Errorf("a small budget gave %v", err)
	}
	for _, takes := range [][]int{nil, {0}, {2, 1}, {1, 1}, {MaxPile + 1}} {
		if _, err := (Game{Takes: takes}).Solve(3, budget(t)); err == nil {
			t.Errorf("the takes %v passed", takes)
		}
	}
}
