package outline

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

const scale = 14

func flattened(path scene.Path) (points []geometry.Vec) {
	for line := range path.Stretches() {
		for _, p := range line {
			points = append(points, p.Scaled(scale))
		}
	}
	return points
}

func TestACurveThroughARegularPolygonIsACircle(t *testing.T) {
	for sides := 3; sides < 9; sides++ {
		corners := Standing(scene.Radius{Steps: 1}, sides).Points
		for _, closed := range []bool{true, false} {
			for _, v := range flattened(Smooth(corners, closed, scale)) {
				if math.Abs(v.Len()/scale-1) > 0.002 {
					t.Fatalf("through %d corners it passes %v from the centre", sides, v.Len()/scale)
				}
			}
		}
	}
}

// cornersOf lists the joints at which a path of curves changes direction.
func cornersOf(path scene.Path) (corners []scene.Point) {
	points := path.Points
	if path.Closed() {
		points = append(slices.Clone(points), points[1])
	}
	for i := 3; i < len(points)-1; i += 3 {
		arriving := points[i].Sub(points[i-1]).Scaled(scale).Unit()
		leaving := points[i+1].Sub(points[i]).Scaled(scale).Unit()
		if isSmooth := arriving.Sub(leaving).Len() < 1e-6; !isSmooth {
			corners = append(corners, points[i])
		}
	}
	return corners
}

func TestACurveMeetsEveryPointSmoothly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 200 {
		points := make([]scene.Point, 3+random.IntN(6))
		for i := range points {
			points[i] = scene.At(10*random.Float64(), 10*random.Float64())
		}
		path := Smooth(points, trial%2 == 0, scale)
		if corners := cornersOf(path); corners != nil {
			t.Fatalf("through %v it has corners at %v", points, corners)
		}
		for _, p := range points {
			if !slices.Contains(path.Points, p) {
				t.Fatalf("through %v it misses %v", points, p)
			}
		}
	}
}

func TestAPointGivenTwiceIsACorner(t *testing.T) {
	tip := scene.At(4, 0)
	drop := []scene.Point{scene.At(0, 1), scene.At(-1, 0), scene.At(0, -1), tip, tip}
	// The last rotation would only end where it starts, which closes a curve smoothly.
	for range len(drop) - 1 {
		if corners := cornersOf(Smooth(drop, true, scale)); !slices.Equal(corners, []scene.Point{tip}) {
			t.Errorf("through %v it has corners at %v", drop, corners)
		}
		drop = append(drop[1:], drop[0])
	}
}

func TestAnEllipseHoldsWhatItGoesRound(t *testing.T) {
	held := scene.Polygon(scene.At(0, 0), scene.At(9, 1), scene.At(8, 2), scene.At(1, 3))
	centre, shape := EllipseRound(held, scale)
	nearest := math.Inf(1)
	for _, p := range held.Points {
		inward := p.Sub(centre).Mul(0.99)
		nearest = min(nearest, Room(shape, nil, scale)(inward, 0))
	}
	if nearest == 0 || nearest > 1 {
		t.Errorf("the nearest corner is %v pt inside", nearest)
	}
}

func TestASharedSideIsLeftOut(t *testing.T) {
	square := scene.Rectangle(scene.At(0, 0), scene.At(4, 4))
	for _, c := range []struct {
		low, high scene.Point
		left      float64
	}{
		{scene.At(4, 0), scene.At(6, 4), 12}, {scene.At(4, 1), scene.At(6, 2), 15}, {scene.At(4, 4), scene.At(6, 6), 16},
	} {
		rest, shares := Unshared(square, []scene.Path{scene.Rectangle(c.low, c.high)}, scale)
		if got := rest.Length(1); math.Abs(got-c.left) > 1e-9 || shares != (c.left < 16) {
			t.Errorf("beside %v, %v steps are left; shares is %v", c.low, got, shares)
		}
	}
}
