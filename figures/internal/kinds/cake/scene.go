package cake

import (
	"math/big"
	"slices"
	"sync"

	"bookfig/figures/internal/edition"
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

// The layers of a cake, from the back.
const (
	groundLayer = iota - 1
	chordLayer
	dotLayer
	newDotLayer
)

// picture is what a cake's views share.
type picture struct {
	*scene.Scene
	// points are in the author's order.
	points   []geometry.Vec
	counts   chords.Counts
	portions func() (*portionMap, error)
	numbers  []scene.Label
	// grown says that it is a step, which has just added the last point.
	grown bool
}

// blank returns the finished cake's size, points and counts, with nothing drawn.
func (c *figure) blank(room scene.Room) (*picture, error) {
	angles, err := c.degrees()
	if err != nil {
		return nil, err
	}
	radius := min(max(len(angles)-2, leastRadius), mostRadius)
	s := &scene.Scene{Frame: frame(1), Step: float64(radius) * room.Unit, Shapes: c.ground()}
	pic := &picture{Scene: s, points: rimPoints(angles), portions: sync.OnceValues(c.findPortions)}
	pic.counts, err = c.counts()
	if err != nil {
		return nil, err
	}
	if count := pic.counts.Regions; c.number.Value && count > maxNumberedPortions {
		return nil, c.number.Pos.Errorf("%d portions are too many to number: the limit is %d", count, maxNumberedPortions).
			Hintf("remove number, or use fewer points")
	}
	return pic, nil
}

// ground returns what lies under everything else.
func (c *figure) ground() []scene.Shape {
	if !c.declared.Edition.Has(edition.ColouredParts) {
		return nil
	}
	disc := scene.Circle(scene.Point{}, scene.Radius{Steps: 1})
	return []scene.Shape{{Role: scene.Ground, Layer: groundLayer, Path: disc}}
}

func (c *figure) picture(room scene.Room) (*picture, error) {
	pic, err := c.blank(room)
	if err != nil {
		return nil, err
	}
	if c.number.Value {
		portions, err := pic.portions()
		if err != nil {
			return nil, err
		}
		pic.makeNumbers(room, portions, numberClearance)
	}
	pic.drawPoints()
	return pic, nil
}

// isNew reports whether a point is the one that a step has just added.
func (pic *picture) isNew(point int) bool { return pic.grown && point == len(pic.points)-1 }

// drawPoints draws the rim and the points on it, and adds the anchors.
func (pic *picture) drawPoints() {
	rim := scene.Circle(scene.Point{}, scene.Radius{Steps: 1})
	pic.Draw("rim", scene.Border, rim)
	points := scene.Numbered("point", len(pic.points), func(i int) scene.Part {
		return scene.Part{At: scene.Point{Steps: pic.points[i]}, Radius: dotRadius}
	})
	for i, point := range slices.Collect(points.All) {
		dot := scene.Circle(point.At, scene.Radius{Points: dotRadius})
		pic.Shapes = append(pic.Shapes, scene.Shape{Part: point.Name, Role: scene.Dot, Layer: dotLayer, Path: dot})
		if pic.isNew(i) {
			ring := scene.Circle(point.At, scene.Radius{Points: newDotRadius})
			pic.Shapes = append(pic.Shapes, scene.Shape{Part: point.Name, Role: scene.Current, Layer: newDotLayer, Path: ring})
		}
	}
	circle := scene.Listed("rim", scene.Part{Name: "rim", Outline: rim})
	circle.Unprinted = true
	pic.Anchors = append(portionFamilies(pic.portions), points, circle)
}

func rimPoints(angles []*big.Rat) []geometry.Vec {
	points := make([]geometry.Vec, len(angles))
	for i, angle := range angles {
		points[i] = rimPoint(angle)
	}
	return points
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
	return pic.Scene, c.drawChords(pic)
}

// drawChords cuts the cake, and tints, numbers and describes its portions.
func (c *figure) drawChords(pic *picture) error {
	n := len(pic.points)
	pic.Alt = pic.solutionAlt(c.number.Value, c.shade.Value)
	pic.Description = pic.describePoints()
	described := n >= 3 && n <= spoken.MaxCuts
	if described || c.shade.Value {
		portions, err := pic.portions()
		if err != nil {
			return err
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
			role := scene.Cut
			if pic.isNew(b) {
				role = scene.NewLine
			}
			pic.Shapes = append(pic.Shapes, scene.Shape{Part: scene.Name("chord", a+1, b+1), Role: role, Layer: chordLayer, Path: chord})
		}
	}
	pic.Labels = pic.numbers
	pic.Detail = 2 * pic.counts.Smallest
	pic.DetailName = "the smallest portion"
	return nil
}

// depths returns how many chords lie between each portion and the first.
func (c *portionMap) depths() []int32 {
	return depthsFrom(c.Dissection, func(r int) bool { return r == 0 })
}

// shade needs two tints only: each chord parts the portions in two, so their distances from any one of them alternate.
func (c *portionMap) shade(s *scene.Scene) {
	// Preflight would compare the tints with a ground that they hide.
	s.Shapes = slices.DeleteFunc(s.Shapes, func(shape scene.Shape) bool { return shape.Role == scene.Ground })
	depths := c.depths()
	for variant := range 2 {
		tinted := func(r int) bool { return (int(depths[r]%2) == variant) != c.swapped }
		c.Fill(s, scene.Shape{Role: scene.Shade, Variant: variant}, tinted)
	}
}
