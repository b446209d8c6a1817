package ticks

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

func always([]Tick) bool { return true }

func TestRoundTicks(t *testing.T) {
	for want, axis := range map[string]Axis{
		"0 0.2 0.4 0.6 0.8 1":               {High: 1},
		"−0.3 −0.2 −0.1 0 0.1 0.2":          {Low: -0.3, High: 0.2},
		"0 $1/4$ $1/2$ $3/4$ 1":             {High: 1, Notation: Fractions},
		`$-\pi/2$ 0 $\pi/2$ $\pi$ $3\pi/2$`: {Low: -math.Pi / 2, High: 1.5 * math.Pi, Notation: OfPi},
		"1 2":                               {Low: 0.3, High: 2.7, Whole: true},
		"$10^{-1}$ 1 10 $10^{2}$":           {Low: 0.1, High: 100, Log: true},
		"1 $10^{5}$ $10^{10}$ $10^{15}$":    {Low: 1, High: 1e18, Log: true},
		"1 2 5 10 20":                       {Low: 1, High: 20, Log: true},
		`0 $5{\times}10^{8}$ $10^{9}$`:      {High: 1.4e9},
		"1000001 1000002 1000003 1000004":   {Low: 1000001, High: 1000004, Whole: true},
	} {
		var texts []string
		for _, tick := range axis.Round(6, always) {
			texts = append(texts, tick.Text)
		}
		if got := strings.Join(texts, " "); got != want {
			t.Errorf("%+v has the ticks %s, not %s", axis, got, want)
		}
	}
}

func TestRoundTicksLieOnTheAxisAndApart(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	size := func(text string) float64 { return 4 * float64(len(text)) }
	for range 1000 {
		low := math.Exp(40 * (random.Float64() - 0.5))
		axis := Axis{Low: low, High: low * (1 + math.Exp(20*random.Float64()-6)), Log: random.IntN(2) == 0}
		axis.Notation = Notation(random.IntN(3))
		length := 40 + 300*random.Float64()
		ticks := axis.Round(10, func(some []Tick) bool { return axis.Apart(some, length, 5, size) })
		for i, tick := range ticks {
			if !axis.Holds(tick.Value) {
				t.Fatalf("%+v: %v is off the axis", axis, tick)
			}
			if i > 0 && (axis.Share(tick.Value)-axis.Share(ticks[i-1].Value))*length < (size(tick.Text)+size(ticks[i-1].Text))/2 {
				t.Fatalf("%+v: %v overlaps %v", axis, tick, ticks[i-1])
			}
		}
	}
}
