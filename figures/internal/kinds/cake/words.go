package cake

import (
	"fmt"
	"math"
	"slices"

	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/geometry"
	"bookfig/internal/prose"
)

// marked begins a cake's alt text.
func (pic *picture) marked() string {
	n := len(pic.points)
	switch {
	case n == 0:
		return "A circle with no points marked on its rim"
	case n == 1:
		return "A circle with 1 point marked on its rim"
	case pic.equallySpaced():
		return fmt.Sprintf("A circle with %s marked on its rim", prose.Count(n, "equally spaced point"))
	}
	return fmt.Sprintf("A circle with %s marked on its rim", prose.Count(n, "unequally spaced point"))
}

func (pic *picture) equallySpaced() bool {
	for _, p := range pic.points {
		next := p.Turn(360 / float64(len(pic.points)))
		if !slices.ContainsFunc(pic.points, func(q geometry.Vec) bool { return q.Sub(next).Len() < rounding }) {
			return false
		}
	}
	return true
}

func (pic *picture) problemAlt() string { return pic.marked() + ". No chords are drawn." }

func (pic *picture) solutionAlt(numbered, shaded bool) string {
	n := len(pic.points)
	c := pic.counts
	text := pic.marked()
	switch n {
	case 0, 1:
		return text + ". With no chord to cut it, it stays one portion."
	case 2:
		text += ". The chord between them cuts it into 2 portions"
	default:
		text += fmt.Sprintf(". The %d chords between them cut it into %d portions", chordsBetween(n), c.Regions)
	}
	switch {
	case numbered && pic.grown:
		text += ", numbered in the order that they were made"
	case numbered:
		text += ", numbered from the rim inwards"
	}
	// Each four points give one pair of chords that cross.
	fours := n * (n - 1) * (n - 2) * (n - 3) / 24
	switch {
	case fours == 0:
	case c.Crossings == fours:
		text += fmt.Sprintf(". The chords cross at %s, and no three meet inside the circle", prose.Count(c.Crossings, "point"))
	default:
		text += fmt.Sprintf(". The chords cross at %d points, and in places three or more meet", c.Crossings)
	}
	if shaded {
		text += ". Neighbouring portions have different tints"
	}
	return text + "."
}

func (pic *picture) describePoints() string {
	if len(pic.points) < 2 || len(pic.points) > spoken.MaxCuts {
		return ""
	}
	angles := make([]string, len(pic.points))
	for i, p := range pic.points {
		angles[i] = spoken.Number(math.Round(p.Angle()*100) / 100)
	}
	return "The points lie at " + prose.List(angles, "and") + " degrees, anticlockwise from east."
}

// changeInWords says what the last point did.
func (c *portionMap) changeInWords() string {
	switch points := len(c.places); points {
	case 0:
		return ""
	case 1:
		return "Point 1 is marked. There is no chord yet, and so one portion."
	default:
		return fmt.Sprintf("Point %d brings %s and %s, which makes %d.",
			points, prose.Count(points-1, "new chord"), prose.Count(c.addedByLast(), "more portion"), c.Regions())
	}
}

// describe counts the portions by shape, which is how a listener can check the total. It needs three points or more.
func (c *portionMap) describe() string {
	bySides := make([]int, c.Rim+1)
	for r := range c.Regions() {
		bySides[len(c.Region(r))]++
	}
	names := map[int]string{3: "triangle", 4: "quadrilateral", 5: "pentagon", 6: "hexagon"}
	shapes := []string{fmt.Sprintf("%d segments along the rim", bySides[2])}
	for sides := 3; sides < len(bySides); sides++ {
		name, named := names[sides]
		if !named {
			name = fmt.Sprintf("%d-sided polygon", sides)
		}
		if bySides[sides] > 0 {
			shapes = append(shapes, prose.Count(bySides[sides], name))
		}
	}
	return " The portions are " + prose.List(shapes, "and") + "."
}
