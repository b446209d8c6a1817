package plot

import (
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// stepsAcross is the length of the x axis.
const stepsAcross = 10

// sheet is the axes at the size that they should have on the page, and a chart of the ink on them.
// Texts choose their places on it, since layout knows only which lines a label touches and not which one it names.
type sheet struct {
	room scene.Room
	// steps is the size of the axes, and step the length of a step in points.
	steps geometry.Vec
	step  float64
	ink   map[[2]int]owners
	// shaded holds the areas and bars, on which a curve's name might seem to be theirs.
	shaded []scene.Path
}

// owners is a set of the things that have ink somewhere: the axes, texts, and each series.
type owners uint32

const (
	ofAxis owners = 1 << iota
	ofText
	firstSeries
	anyone = ^owners(0)
)

// at returns a point that is given in shares of the axes.
func (h *sheet) at(share geometry.Vec) scene.Point {
	return scene.At(float64(share.X*h.steps.X), float64(share.Y*h.steps.Y))
}

func (h *sheet) polyline(shares []geometry.Vec) scene.Path {
	points := make([]scene.Point, len(shares))
	for i, share := range shares {
		points[i] = h.at(share)
	}
	return scene.Polyline(points...)
}

// size returns that of the axes, in points.
func (h *sheet) size() geometry.Vec { return h.steps.Mul(h.step) }

// grain is the side of a square of the chart, in points.
func (h *sheet) grain() float64 {
	const mostSquares = 400
	return max(1, max(h.size().X, h.size().Y)/mostSquares)
}

func (h *sheet) square(v geometry.Vec) [2]int {
	return [2]int{int(math.Floor(v.X / h.grain())), int(math.Floor(v.Y / h.grain()))}
}

// along visits the squares on a line between two positions.
func (h *sheet) along(from, to geometry.Vec, visit func(square [2]int)) {
	strides := math.Ceil(to.Sub(from).Len()/h.grain()) + 1
	for i := 0.0; i <= strides; i++ {
		visit(h.square(from.Lerp(to, i/strides)))
	}
}

func (h *sheet) within(box scene.Box, pad float64, visit func(square [2]int)) {
	margin := geometry.Vec{X: pad, Y: pad}
	low, high := h.square(box.Min.Sub(margin)), h.square(box.Max.Add(margin))
	for x := low[0]; x <= high[0]; x++ {
		for y := low[1]; y <= high[1]; y++ {
			visit([2]int{x, y})
		}
	}
}

// chart notes the lines of a path.
func (h *sheet) chart(path scene.Path, owner owners) {
	for points := range path.Stretches() {
		for i := 1; i < len(points); i++ {
			h.along(points[i-1].Scaled(h.step), points[i].Scaled(h.step), func(square [2]int) { h.ink[square] |= owner })
		}
	}
}

// claim notes a text.
func (h *sheet) claim(box scene.Box) {
	h.within(box, 0, func(square [2]int) { h.ink[square] |= ofText })
}

// near returns whose ink lies within so many points of a box.
func (h *sheet) near(box scene.Box, pad float64) (found owners) {
	h.within(box, pad, func(square [2]int) { found |= h.ink[square] })
	return found
}

func (h *sheet) isShaded(v geometry.Vec) bool {
	return slices.ContainsFunc(h.shaded, func(area scene.Path) bool { return area.Contains(v, h.step) })
}

// boxAt returns the box, in points, of a text of some size at a place.
func (h *sheet) boxAt(place scene.Place, size geometry.Vec) scene.Box {
	middle := place.At.Scaled(h.step).Add(place.Reach(size))
	return scene.Box{Min: middle.Sub(size.Mul(0.5)), Max: middle.Add(size.Mul(0.5))}
}

// newSheet sizes the axes, leaving margins of so many points for the texts round them.
func (p *figure) newSheet(room scene.Room, margins geometry.Vec) *sheet {
	const usualWidth, leastWidth = 24, 6 // in ems
	const usualAspect = 2.0 / 3
	free := geometry.Vec{X: room.Width, Y: room.Height}.Sub(margins)
	width := max(free.X, leastWidth*room.Em)
	switch {
	case room.UnitFixed:
		width = float64(stepsAcross * room.Unit)
	case !room.WidthFixed && !room.HeightFixed:
		width = min(width, usualWidth*room.Em)
	}
	ratio := p.heightOverWidth()
	switch {
	case ratio > 0:
	case room.WidthFixed && room.HeightFixed:
		ratio = min(max(free.Y/width, leastAspect), mostAspect)
	default:
		ratio = usualAspect
	}
	if !room.UnitFixed {
		width = min(width, max(free.Y, leastWidth*room.Em)/ratio)
	}
	steps := geometry.Vec{X: stepsAcross, Y: float64(stepsAcross * ratio)}
	return &sheet{room: room, steps: steps, step: width / stepsAcross, ink: map[[2]int]owners{}}
}
