package plane

import (
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/solvers/arrangement"
)

// In points.
const (
	// bandWidth is how far the band round an inverted side reaches from the sheet's edge.
	bandWidth = 5.5
	// overshoot is how far from the edge a new line ends, unless it grazes it and would run more than longestOvershoot.
	overshoot        = 7
	longestOvershoot = 16
)

// half is the part of the sheet on the left of a line.
type half struct {
	size geometry.Vec
	// rim runs anticlockwise from the line's end, by the sheet's corners, to its start.
	rim []geometry.Vec
}

// invertedHalves returns the side of each line that does not hold a region.
// A walk outwards from that region meets each line first from the near side.
func invertedHalves(a *arrangement.Arrangement, kept int, size geometry.Vec) []half {
	halves := make([]half, len(a.Cuts))
	seen := make([]bool, a.Regions())
	seen[kept] = true
	for queue := []int{kept}; len(queue) > 0; queue = queue[1:] {
		for _, s := range a.Region(queue[0]) {
			if s.Across < 0 || seen[s.Across] {
				continue
			}
			seen[s.Across] = true
			queue = append(queue, int(s.Across))
			if halves[s.Cut].rim == nil {
				from, to := int(a.Cuts[s.Cut][0]), int(a.Cuts[s.Cut][1])
				if s.Forward {
					from, to = to, from
				}
				halves[s.Cut] = leftOf(a.Points[:a.Rim], from, to, size)
			}
		}
	}
	return halves
}

// leftOf takes a line by the places of its ends among the rim's points.
func leftOf(rim []geometry.Vec, from, to int, size geometry.Vec) half {
	h := half{size: size, rim: []geometry.Vec{rim[to]}}
	for i := (to + 1) % len(rim); i != from; i = (i + 1) % len(rim) {
		if out := h.outwards(rim[i]); out.X != 0 && out.Y != 0 {
			h.rim = append(h.rim, rim[i])
		}
	}
	h.rim = append(h.rim, rim[from])
	return h
}

// edge is one of the sheet's four: a point on it, and the way out.
type edge struct{ at, out geometry.Vec }

func edgesOf(size geometry.Vec) [4]edge {
	return [...]edge{{out: scene.Left}, {out: scene.Below}, {size, scene.Right}, {size, scene.Above}}
}

func (e edge) holds(p geometry.Vec) bool { return p.Sub(e.at).Dot(e.out) == 0 }

// outwards returns the way out of the sheet at a point of its rim: at a corner, the sum of two.
func (h half) outwards(p geometry.Vec) (out geometry.Vec) {
	for _, e := range edgesOf(h.size) {
		if e.holds(p) {
			out = out.Add(e.out)
		}
	}
	return out
}

func (h half) start() geometry.Vec { return h.rim[len(h.rim)-1] }
func (h half) end() geometry.Vec   { return h.rim[0] }
func (h half) along() geometry.Vec { return h.end().Sub(h.start()).Unit() }

// beyond continues the line from one of its ends until it is some points clear of the sheet.
func (h half) beyond(end, way geometry.Vec, clear float64) scene.Point {
	out := h.outwards(end)
	sine := max(math.Abs(way.X*out.X), math.Abs(way.Y*out.Y), clear/longestOvershoot)
	return scene.Point{Steps: end, Offset: way.Mul(clear / sine)}
}

// ends returns both ends of the line, continued into the margin.
func (h half) ends(clear float64) (start, end scene.Point) {
	return h.beyond(h.start(), h.along().Mul(-1), clear), h.beyond(h.end(), h.along(), clear)
}

// line runs into the margins, where nothing can hide it.
func (h half) line() scene.Path { return scene.Polyline(h.ends(overshoot)) }

// band runs outside the sheet, from one end of the line to the other.
func (h half) band() scene.Path {
	outline := h.outside()
	for _, p := range slices.Backward(h.rim) {
		outline = append(outline, scene.Point{Steps: p})
	}
	return scene.Polygon(outline...)
}

// outside returns the band's outer corners.
func (h half) outside() []scene.Point {
	start, end := h.ends(bandWidth)
	last := len(h.rim) - 1
	outline := []scene.Point{end, h.abreast(end, h.rim[1])}
	for _, corner := range h.rim[1:last] {
		outline = append(outline, scene.Point{Steps: corner, Offset: h.outwards(corner).Mul(bandWidth)})
	}
	return append(outline, h.abreast(start, h.rim[last-1]), start)
}

// part is the half with its band, as an anchor.
func (h half) part(name string) scene.Part {
	var middle geometry.Vec
	for _, p := range h.rim {
		middle = middle.Add(p.Mul(1 / float64(len(h.rim))))
	}
	return scene.Part{Name: name, At: scene.Point{Steps: middle}, Outline: scene.Polygon(h.outside()...), Loose: true}
}

// abreast moves a line's continued end to the band's outer side, off the edge that leads to a neighbouring corner.
func (h half) abreast(end scene.Point, neighbour geometry.Vec) scene.Point {
	for _, e := range edgesOf(h.size) {
		if e.holds(end.Steps) && e.holds(neighbour) {
			return end.Nudge(e.out.Mul(bandWidth - end.Offset.Dot(e.out)))
		}
	}
	return end
}

// reachBeyond returns how many points the line and band stand out from an edge.
func (h half) reachBeyond(e edge) float64 {
	reach := 0.0
	for _, p := range slices.Concat(h.line().Points, h.outside()) {
		if e.holds(p.Steps) {
			reach = max(reach, p.Offset.Dot(e.out))
		}
	}
	return reach
}
