package cake

import (
	"math/big"
	"slices"
	"sync"

	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/solvers/chords"
)

const (
	dotRadius = 1.9 // points
	// More points need a larger cake: its radius grows by a unit for each, between these bounds.
	leastRadius = 3
	mostRadius  = 11
)

// picture is what a cake's views share.
type picture struct {
	*scene.Scene
	// points are in the author's order.
	points   []geometry.Vec
	counts   chords.Counts
	portions func() (*portionMap, error)
	numbers  []scene.Label
}

func (c *figure) picture(room scene.Room) (*picture, error) {
	angles, err := c.degrees()
	if err != nil {
		return nil, err
	}
	radius := min(max(len(angles)-2, leastRadius), mostRadius)
	s := &scene.Scene{Frame: frame(1), Step: float64(radius) * room.Unit}
	pic := &picture{Scene: s, portions: sync.OnceValues(c.findPortions)}
	pic.counts, err = c.counts()
	if err != nil {
		return nil, err
	}
	for _, angle := range angles {
		pic.points = append(pic.points, rimPoint(angle))
	}
	if c.number.Value {
		if count := pic.counts.Regions; count > maxNumberedPortions {
			return nil, c.number.Pos.Errorf("%d portions are too many to number: the limit is %d", count, maxNumberedPortions).
				Hintf("remove number, or use fewer points")
		}
		portions, err := pic.portions()
		if err != nil {
			return nil, err
		}
		pic.makeNumbers(room, portions)
	}
	rim := scene.Circle(scene.Point{}, scene.Radius{Steps: 1})
	s.Draw("rim", scene.Border, rim)
	points := scene.Numbered("point", len(angles), func(i int) scene.Part {
		return scene.Part{At: scene.Point{Steps: pic.points[i]}, Radius: dotRadius}
	})
	for point := range points.All {
		dot := scene.Circle(point.At, scene.Radius{Points: dotRadius})
		s.Shapes = append(s.Shapes, scene.Shape{Part: point.Name, Role: scene.Dot, Layer: 1, Path: dot})
	}
	circle := scene.Listed("rim", scene.Part{Name: "rim", Outline: rim})
	circle.All = nil
	s.Anchors = append(portionFamilies(pic.portions), points, circle)
	return pic, nil
}

// rimPoint takes off whole turns exactly, before the angle is rounded.
func rimPoint(angle *big.Rat) geometry.Vec {
	turn := new(big.Int).Mul(angle.Denom(), big.NewInt(360))
	rest := new(big.Int).Mod(angle.Num(), turn)
	degrees, _ := new(big.Rat).SetFrac(rest, angle.Denom()).Float64()
	return geometry.Direction(degrees)
}

func frame(radius float64) scene.Box {
	return scene.Box{Min: geometry.Vec{X: -radius, Y: -radius}, Max: geometry.Vec{X: radius, Y: radius}}
}

func (c *figure) drawProblem(room scene.Room) (*scene.Scene, error) {
	pic, err := c.picture(room)
	if err != nil {
		return nil, err
	}
	pic.Alt = pic.problemAlt()
	pic.Description = pic.describePoints()
	return pic.Scene, nil
}

func (c *figure) drawSolution(room scene.Room) (*scene.Scene, error) {
	pic, err := c.picture(room)
	if err != nil {
		return nil, err
	}
	n := len(pic.points)
	pic.Alt = pic.solutionAlt(c.number.Value, c.shade.Value)
	pic.Description = pic.describePoints()
	described := n >= 3 && n <= spoken.MaxCuts
	if described || c.shade.Value {
		portions, err := pic.portions()
		if err != nil {
			return nil, err
		}
		if described {
			pic.Description += portions.describe()
		}
		if c.shade.Value {
			portions.shade(pic.Scene)
		}
	}
	pic.Shapes = slices.Grow(pic.Shapes, chordsBetween(n))
	for a, from := range pic.points {
		for b := a + 1; b < n; b++ {
			chord := scene.Polyline(scene.Point{Steps: from}, scene.Point{Steps: pic.points[b]})
			pic.Draw(scene.Name("chord", a+1, b+1), scene.Cut, chord)
		}
	}
	pic.Labels = pic.numbers
	pic.Detail = 2 * pic.counts.Smallest
	pic.DetailName = "the smallest portion"
	return pic.Scene, nil
}

// shade needs two tints only: each chord parts the portions in two, so their distances from any one of them alternate.
func (c *portionMap) shade(s *scene.Scene) {
	depths := depthsFrom(c.Dissection, func(r int) bool { return r == 0 })
	for variant := range 2 {
		tinted := func(r int) bool { return int(depths[r]%2) == variant }
		c.Fill(s, scene.Shape{Role: scene.Shade, Variant: variant}, tinted)
	}
}
