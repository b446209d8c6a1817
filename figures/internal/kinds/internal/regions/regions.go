// Package regions measures, numbers, draws and recounts the regions of a dissection, for the plane and the cake.
package regions

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"strconv"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

// Map measures, numbers and draws the regions of a plane or a cake.
type Map struct {
	*geometry.Dissection
	// Round says that the rim is the unit circle.
	Round bool
	// Order lists the regions as the reader counts them.
	Order func() []int32
	// longest holds each cut's longest stretch, once one is asked for.
	longest [][2]geometry.Vec
}

// Rank is a region's place in the count: by Major, and then by Minor.
type Rank struct{ Major, Minor float64 }

// NewMap numbers the regions only when asked. Ranks are rounded, so that a symmetrical figure's ties are true ties.
func NewMap(d *geometry.Dissection, round bool, rank func(*Map) []Rank) *Map {
	const precision = 1e8
	c := &Map{Dissection: d, Round: round}
	c.Order = sync.OnceValue(func() []int32 {
		ranks := rank(c)
		order := make([]int32, d.Regions())
		for r, k := range ranks {
			ranks[r] = Rank{Major: math.Round(k.Major * precision), Minor: math.Round(k.Minor * precision)}
			order[r] = int32(r)
		}
		slices.SortFunc(order, func(r, s int32) int {
			if k, l := ranks[r], ranks[s]; k != l {
				return cmp.Or(cmp.Compare(k.Major, l.Major), cmp.Compare(k.Minor, l.Minor))
			}
			return int(r - s)
		})
		return order
	})
	return c
}

func (c *Map) corner(sides []geometry.Side, i int) geometry.Vec {
	if i == len(sides) {
		i = 0
	}
	return c.Points[sides[i].From]
}

// trace adds a region's outline to a path.
func (c *Map) trace(path *scene.Path, region int) {
	switch sides := c.Region(region); {
	case c.Round && len(sides) < 2:
		path.ArcTo(scene.Point{}, scene.Radius{Steps: 1}, 0, 360)
	case c.Round && len(sides) == 2:
		from, to := c.arc(sides)
		path.ArcTo(scene.Point{}, scene.Radius{Steps: 1}, from, to)
	default:
		path.MoveTo(scene.Point{Steps: c.Points[sides[0].From]})
		for _, s := range sides[1:] {
			path.Ops = append(path.Ops, scene.LineOp)
			path.Points = append(path.Points, scene.Point{Steps: c.Points[s.From]})
		}
	}
	path.Close()
}

// maxNamedRegions is how many regions may be shapes of their own; more are drawn as one, which is much quicker.
const maxNamedRegions = 2000

// Fill adds the chosen regions to a scene, in the given look.
func (c *Map) Fill(s *scene.Scene, look scene.Shape, chosen func(region int) bool) {
	if c.Regions() > maxNamedRegions {
		look.Path = c.boundary(chosen)
		look.EvenOdd = true
		if len(look.Path.Ops) > 0 {
			s.Shapes = append(s.Shapes, look)
		}
		return
	}
	for i, r := range c.Order() {
		if chosen(int(r)) {
			look.Part = scene.Name("region", i+1)
			look.Path = scene.Path{}
			c.trace(&look.Path, int(r))
			s.Shapes = append(s.Shapes, look)
		}
	}
}

// Cut returns a line or chord, from rim to rim.
func (c *Map) Cut(i int) scene.Path {
	ends := c.Cuts[i]
	return scene.Polyline(scene.Point{Steps: c.Points[ends[0]]}, scene.Point{Steps: c.Points[ends[1]]})
}

// Meeting returns the point that two cuts share, on the rim or inside.
func (c *Map) Meeting(a, b int) (at geometry.Vec, ok bool) {
	onA := map[int32]bool{}
	for _, s := range c.Sides {
		if int(s.Cut) == a {
			onA[s.From] = true
		}
	}
	for _, s := range c.Sides {
		if int(s.Cut) == b && onA[s.From] {
			return c.Points[s.From], true
		}
	}
	return geometry.Vec{}, false
}

// Crossings yields each point inside the rim where cuts meet, named after two of them, the earlier first.
func (c *Map) Crossings(name func(a, b int) string) iter.Seq[scene.Part] {
	return func(yield func(scene.Part) bool) {
		first := map[int32]int{}
		named := map[int32]bool{}
		for _, s := range c.Sides {
			if int(s.From) < c.Rim || named[s.From] {
				continue
			}
			cut := int(s.Cut)
			other, met := first[s.From]
			if !met {
				first[s.From] = cut
			} else if other != cut {
				named[s.From] = true
				if !yield(scene.Part{Name: name(min(cut, other), max(cut, other)), At: scene.Point{Steps: c.Points[s.From]}}) {
					return
				}
			}
		}
	}
}

// Anchors returns the families "region" and "region at".
func (c *Map) Anchors(locate func(geometry.Point) (int, error)) []scene.Family {
	numbered := scene.Numbered("region", c.Regions(), func(i int) scene.Part {
		var part scene.Part
		part.At.Steps, _ = c.Disc(int(c.Order()[i]))
		c.trace(&part.Outline, int(c.Order()[i]))
		return part
	})
	findAt := func(words []string) (scene.Part, error) {
		if len(words) != 2 {
			return scene.Part{}, diag.Errorf("region at needs two numbers, x and y").Hintf("write it like region at 0.5 0.25")
		}
		x, err := spec.ParseNumber(words[0])
		if err != nil {
			return scene.Part{}, err
		}
		y, err := spec.ParseNumber(words[1])
		if err != nil {
			return scene.Part{}, err
		}
		region, err := locate(geometry.Point{X: x, Y: y})
		if err != nil {
			return scene.Part{}, err
		}
		number := 1 + slices.Index(c.Order(), int32(region))
		return numbered.Find([]string{strconv.Itoa(number)})
	}
	return []scene.Family{numbered, {Name: "region at", Find: findAt}}
}
