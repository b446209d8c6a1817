package hasse

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestDivisibilityIsCoveredByPrimeFactors(t *testing.T) {
	r := Relation{Size: 31}
	for a := 1; a < r.Size; a++ {
		for b := a; b < r.Size; b += a {
			r.Arrows = append(r.Arrows, [2]int{a, b})
		}
	}
	answer, _ := r.Solve()
	for i, arrow := range r.Arrows {
		prime := slices.Contains([]int{2, 3, 5, 7, 11, 13, 17, 19, 23, 29}, arrow[1]/arrow[0])
		if slices.Contains(answer.Covers, i) != prime {
			t.Errorf("%v is a cover: %v", arrow, !prime)
		}
	}
}

func TestEveryAnswerPassesItsCheck(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	cycles := 0
	const rounds = 500
	for range rounds {
		r := Relation{Size: 1 + random.IntN(9)}
		for range random.IntN(12) {
			r.Arrows = append(r.Arrows, [2]int{random.IntN(r.Size), random.IntN(r.Size)})
		}
		answer, _ := r.Solve()
		if err := r.Check(answer); err != nil {
			t.Fatalf("%v: %v: %v", r, answer, err)
		}
		if answer.Cycle != nil {
			cycles++
		}
	}
	if cycles == 0 || cycles == rounds {
		t.Errorf("%d of %d relations have a cycle", cycles, rounds)
	}
}

func TestCheckRefusesWrongAnswers(t *testing.T) {
	order := Relation{3, [][2]int{{0, 1}, {1, 2}, {0, 2}, {0, 1}, {2, 2}}}
	for what, answer := range map[string]Answer{
		"an implied arrow": {Covers: []int{0, 1, 2}},
		"a missing cover":  {Covers: []int{0, 2}},
		"a cover twice":    {Covers: []int{0, 1, 3}},
		"a loop":           {Covers: []int{0, 1, 4}},
		"no such arrow":    {Covers: []int{0, 1, 5}},
		"an open chain":    {Cycle: []int{0, 1}},
	} {
		if order.Check(answer) == nil {
			t.Errorf("%s passes", what)
		}
	}
	if (Relation{2, [][2]int{{0, 1}, {1, 0}}}).Check(Answer{Covers: []int{0, 1}}) == nil {
		t.Error("a cycle passes for an order")
	}
}
