package preflight

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
	"bookfig/geometry"
	"bookfig/output"
)

func TestBucketsFindWhatEveryPairWould(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	within := func(side float64) geometry.Vec {
		return geometry.Vec{X: random.Float64(), Y: random.Float64()}.Mul(side)
	}
	for range 50 {
		boxes := make([]scene.Box, 200)
		for i := range boxes {
			low := within(400).Sub(geometry.Vec{X: 200, Y: 200})
			sides := []float64{0, 3, 10, 10, 10, 60}
			boxes[i] = scene.Box{Min: low, Max: low.Add(within(sides[i%len(sides)]))}
		}
		var got, want []int
		for _, later := range faultyPairs(boxes, func(int, int) bool { return true }) {
			got = append(got, later)
		}
		for i, a := range boxes {
			meets := func(b scene.Box) bool {
				return a.Min.X <= b.Max.X && b.Min.X <= a.Max.X && a.Min.Y <= b.Max.Y && b.Min.Y <= a.Max.Y
			}
			if slices.ContainsFunc(boxes[:i], meets) {
				want = append(want, i)
			}
		}
		if len(want) == 0 || !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}

// BenchmarkCheck judges a square of discs, each with a name beside it. The time for each disc should not grow with the side.
func BenchmarkCheck(b *testing.B) {
	t, err := theme.Load(theme.Request{})
	if err != nil {
		b.Fatal(err)
	}
	for _, side := range []int{3, 30, 300} {
		r := &layout.Result{Drawing: &output.Drawing{}}
		for i := range side * side {
			at := geometry.Vec{X: float64(i % side), Y: float64(i / side)}.Mul(12)
			disc := scene.Box{Min: at, Max: at}.Grown(2)
			origin := layout.Origin{Part: scene.Name("vertex", i)}
			r.Placed.Bodies = append(r.Placed.Bodies, layout.Body{Origin: origin, Bounds: disc, Round: true})
			r.Placed.Words = append(r.Placed.Words, layout.Words{Origin: origin, Bounds: disc.Grown(1), Em: 9})
		}
		b.Run(strconv.Itoa(side*side), func(b *testing.B) {
			for b.Loop() {
				Check([]*layout.Result{r}, t, figure)
			}
		})
	}
}
