package construct

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"bookfig/figures/internal/kinds/drawing/internal/surd"
	"bookfig/solvers"
)

func numbers(values ...int64) []*big.Rat {
	var all []*big.Rat
	for _, v := range values {
		all = append(all, big.NewRat(v, 1))
	}
	return all
}

var twoCircles = [2]Locus{{IsCircle: true, Q: 1}, {IsCircle: true, Centre: 1, P: 1}}

func everyTool() []Step {
	steps := []Step{
		{Tool: Given, Numbers: numbers(1, 1)},
		{Tool: Given, Numbers: numbers(7, 2)},
		{Tool: Polar, Numbers: numbers(5, 60)},
		{Tool: Along, From: []int{0, 1}, Numbers: numbers(3)},
		{Tool: Turn, From: []int{0, 1}, Numbers: numbers(40)},
		{Tool: Meet, From: []int{0, 1, 2, 4}, Loci: [2]Locus{{Q: 1}, {P: 2, Q: 3}}},
	}
	for _, tool := range []Tool{Foot, Reflect, Move, Centroid, Circumcentre, Incentre, Orthocentre} {
		steps = append(steps, Step{Tool: tool, From: []int{0, 1, 2}})
	}
	return steps
}

func solved(t *testing.T, steps []Step) *Solution {
	t.Helper()
	s, err := Solve(steps, solvers.NewBudget(t.Context(), 1))
	if err == nil {
		err = Check(steps, s)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAMovedPointIsRefused(t *testing.T) {
	steps := everyTool()
	for i, step := range steps {
		s := solved(t, steps)
		moved := s.field.Plus(s.points[i], surd.Vec{X: surd.Ratio(1, 1e18), Y: surd.Ratio(0, 1)})
		if fits(step, append(pick(s.points, step.From), moved), drawn(moved)) {
			t.Errorf("step %d passes though its point has moved", i)
		}
		s.At[i].X += 1e-9
		if Check(steps, s) == nil {
			t.Errorf("step %d passes though it is drawn elsewhere", i)
		}
	}
}

func TestTheOtherMeetingIsRefused(t *testing.T) {
	for _, pair := range [][2]Choice{{Above, Below}, {Left, Right}, {Near, Far}} {
		for i, choice := range pair {
			steps := append(everyTool()[:3], Step{Tool: Meet, From: []int{0, 1, 2}, Loci: twoCircles, Choice: choice})
			s := solved(t, steps)
			for _, wrong := range []Choice{pair[1-i], Only, Not} {
				steps[3].Choice = wrong
				if Check(steps, s) == nil {
					t.Errorf("choice %d passes for choice %d", choice, wrong)
				}
			}
		}
	}
}

func TestAWrongReadingIsRefused(t *testing.T) {
	s := solved(t, everyTool())
	measures := []Measure{{Length, []int{0, 1}}, {Angle, []int{0, 1, 2}}, {Area, []int{0, 1, 2}}}
	readings, err := s.Read(measures, solvers.NewBudget(t.Context(), 1))
	if err != nil || CheckReadings(s, measures, readings) != nil {
		t.Fatalf("the true readings fail: %v", err)
	}
	for i := range readings {
		wrong := slices.Clone(readings)
		wrong[i].Value = new(big.Rat).Add(wrong[i].Value, big.NewRat(1, 1e5))
		if CheckReadings(s, measures, wrong) == nil {
			t.Errorf("a wrong value of measure %d passes", i)
		}
	}
}

// Small whole coordinates make many points coincide and many circles touch.
func TestRandomConstructionsPassTheirCheck(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	budget := solvers.NewBudget(t.Context(), 1)
	for range 25 {
		var steps []Step
		for i := range int64(3) {
			steps = append(steps, Step{Tool: Given, Numbers: numbers(i, random.Int64N(4))})
		}
		for range 14 {
			step := Step{Tool: min(Along+Tool(random.IntN(12)), Meet), Numbers: numbers(10 * random.Int64N(10))}
			for range 4 {
				step.From = append(step.From, random.IntN(len(steps)))
			}
			step.Loci = [2]Locus{{IsCircle: random.IntN(2) == 0, Q: 1}, {IsCircle: random.IntN(2) == 0, Centre: 2, P: 2, Q: 3}}
			step.Choice = Choice(random.IntN(int(Not) + 1))
			_, err := Solve(append(steps, step), budget)
			if _, impossible := errors.AsType[*FaultError](err); !impossible {
				steps = append(steps, step)
			}
		}
		s := solved(t, steps)
		last := []int{len(steps) - 1, len(steps) - 2, len(steps) - 3}
		measures := []Measure{{Length, last[:2]}, {Area, last}, {Angle, last}}
		readings, err := s.Read(measures, budget)
		if err == nil {
			err = CheckReadings(s, measures, readings)
		}
		if _, impossible := errors.AsType[*FaultError](err); err != nil && !impossible {
			t.Error(err)
		}
	}
}
