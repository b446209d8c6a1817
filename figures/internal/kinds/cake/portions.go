package cake

import (
	"math"
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/regions"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/prose"
	"bookfig/solvers/chords"
)

// rounding is more than floats can be out in a place on the cake, whose radius is 1.
const rounding = 1e-12

// portionMap is a dissected cake, with its parts named as the author knows them.
type portionMap struct {
	*regions.Map
	// places holds each of the author's points' place round the rim.
	places []int
	// swapped says that its first portion has the second tint.
	swapped bool
}

func (c *figure) findPortions() (*portionMap, error) {
	s, err := c.solved()
	if err != nil {
		return nil, err
	}
	return newPortionMap(s.Cake), nil
}

func newPortionMap(cut *chords.Cake) *portionMap {
	return &portionMap{Map: regions.NewMap(&cut.Dissection, true, rings), places: cut.Places}
}

// families returns the anchors that portionFamilies names.
func (c *portionMap) families() []scene.Family {
	return append(c.Anchors(c.locate),
		scene.Family{Name: "chord", Find: c.findChord, All: c.allChords},
		scene.Family{Name: "crossing", Find: c.findCrossing, All: c.Crossings(c.crossingName)})
}

// portionFamilies puts off dissecting the cake until one of these anchors is wanted.
func portionFamilies(portions func() (*portionMap, error)) []scene.Family {
	families := []scene.Family{{Name: "region"}, {Name: "region at"}, {Name: "chord", Unprinted: true}, {Name: "crossing", Unprinted: true}}
	for i := range families {
		families[i].Find = func(words []string) (scene.Part, error) {
			c, err := portions()
			if err != nil {
				return scene.Part{}, err
			}
			return c.families()[i].Find(words)
		}
		families[i].All = func(yield func(scene.Part) bool) {
			if c, err := portions(); err == nil && c.families()[i].All != nil {
				c.families()[i].All(yield)
			}
		}
	}
	return families
}

// depthsFrom returns how many chords lie between each portion and the nearest of some first ones.
func depthsFrom(d *geometry.Dissection, first func(region int) bool) []int32 {
	depths := make([]int32, d.Regions())
	queue := make([]int32, 0, d.Regions())
	for r := range depths {
		depths[r] = -1
		if first(r) {
			depths[r] = 0
			queue = append(queue, int32(r))
		}
	}
	for i := 0; i < len(queue); i++ {
		for _, s := range d.Region(int(queue[i])) {
			if s.Across >= 0 && depths[s.Across] < 0 {
				depths[s.Across] = depths[queue[i]] + 1
				queue = append(queue, s.Across)
			}
		}
	}
	return depths
}

// rings ranks the portions in a spiral that a finger can follow.
func rings(c *regions.Map) []regions.Rank {
	ranks := make([]regions.Rank, c.Regions())
	onRim := func(r int) bool { return len(c.Region(r)) < 3 }
	for r, depth := range depthsFrom(c.Dissection, onRim) {
		var centre geometry.Vec
		if depth == 0 {
			centre, _ = c.Disc(r)
		} else {
			centre, _ = c.Centroid(c.Region(r))
		}
		// A ring starts a little before the top, so that a portion meant to be at the top comes first.
		const top, early = 90, 5
		clockwise := math.Mod(360+top+early-centre.Angle(), 360)
		ranks[r] = regions.Rank{Major: float64(depth), Minor: clockwise / 360}
	}
	return ranks
}

// ends returns the numbers of the author's points that a chord joins.
func (c *portionMap) ends(chord int) []int {
	a := slices.Index(c.places, int(c.Cuts[chord][0]))
	b := slices.Index(c.places, int(c.Cuts[chord][1]))
	return []int{min(a, b) + 1, max(a, b) + 1}
}

func (c *portionMap) chordName(chord int) string { return scene.Name("chord", c.ends(chord)...) }

func (c *portionMap) crossingName(first, second int) string {
	one, other := c.ends(first), c.ends(second)
	if other[0] < one[0] {
		one, other = other, one
	}
	return scene.Name("crossing", append(one, other...)...)
}

func (c *portionMap) chordPart(chord int) scene.Part {
	return scene.Part{Name: c.chordName(chord), At: scene.Point{Steps: c.ClearSpot(chord)}, Outline: c.Cut(chord)}
}

func (c *portionMap) allChords(yield func(scene.Part) bool) {
	for chord := range c.Cuts {
		if !yield(c.chordPart(chord)) {
			return
		}
	}
}

// chord returns the one between two of the author's points, or -1 if they are the same.
func (c *portionMap) chord(a, b int) int {
	p, q := int32(c.places[a]), int32(c.places[b])
	return slices.IndexFunc(c.Cuts, func(ends [2]int32) bool { return ends == [2]int32{p, q} || ends == [2]int32{q, p} })
}

func (c *portionMap) findChord(words []string) (scene.Part, error) {
	ends, ok := kind.AnchorIndices(words, 2, c.Rim)
	if !ok || ends[0] == ends[1] {
		return scene.Part{}, diag.Errorf("a chord needs the numbers of two different points").
			Hintf("write it like chord 1 2; this cake has %s", prose.Count(c.Rim, "point"))
	}
	return c.chordPart(c.chord(ends[0], ends[1])), nil
}

func (c *portionMap) findCrossing(words []string) (scene.Part, error) {
	ends, ok := kind.AnchorIndices(words, 4, c.Rim)
	if !ok || len(slices.Compact(slices.Sorted(slices.Values(ends)))) < 4 {
		return scene.Part{}, diag.Errorf("a crossing needs the numbers of four different points").
			Hintf("crossing 1 3 2 4 is where chord 1 3 meets chord 2 4; this cake has %s", prose.Count(c.Rim, "point"))
	}
	first := c.chord(ends[0], ends[1])
	second := c.chord(ends[2], ends[3])
	at, ok := c.Meeting(first, second)
	if !ok {
		return scene.Part{}, diag.Errorf("%s does not cross %s", c.chordName(first), c.chordName(second)).
			Hintf("two chords cross when their ends alternate round the rim")
	}
	name := scene.Name("crossing", ends[0]+1, ends[1]+1, ends[2]+1, ends[3]+1)
	return scene.Part{Name: name, At: scene.Point{Steps: at}}, nil
}

func (c *portionMap) locate(point geometry.Point) (int, error) { return c.holding(point.Vec()) }

// holding refuses a point so near a chord that floats might mistake its side.
func (c *portionMap) holding(at geometry.Vec) (int, error) {
	const hint = "choose a point inside a portion; the cake has its centre at 0 0, and radius 1"
	if !(at.Len() <= 1) {
		return 0, diag.Errorf("there is no region there: the point lies off the cake").Hintf(hint)
	}
	left := make([]bool, len(c.Cuts))
	for i, ends := range c.Cuts {
		from, to := c.Points[ends[0]], c.Points[ends[1]]
		side := to.Sub(from).Cross(at.Sub(from))
		left[i] = side > 0
		if math.Abs(side) < rounding {
			return 0, diag.Errorf("there is no region there: the point lies on %s", c.chordName(i)).Hintf(hint)
		}
	}
	shutsOut := func(s geometry.Side) bool { return s.Cut >= 0 && s.Forward != left[s.Cut] }
	for r := range c.Regions() {
		if !slices.ContainsFunc(c.Region(r), shutsOut) {
			return r, nil
		}
	}
	return 0, diag.Errorf("there is no region there").Hintf(hint)
}
