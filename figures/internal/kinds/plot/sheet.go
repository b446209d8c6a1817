package plot

import (
	"math"
	"slices"

	"bookfig/figures/internal/diagram/printed"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// stepsAcross is the length of the x axis, unless both axes have one scale and the author gives its unit.
const stepsAcross = 10

// usualAspect is the height of the axes over their width.
const usualAspect = 2.0 / 3

// sheet is the axes at the size that they should have on the page, and a chart of the ink on them.
// Texts choose their places on it, since layout knows only which lines a label touches and not which one it names.
type sheet struct {
	room scene.Room
	// steps is the size of the axes, and step the length of a step in points.
	steps geometry.Vec
	step  float64
	// margin is how far, in points, a name may reach past the right of the axes.
	margin float64
	ink    []stroke
	grid   *printed.Grid
	// shaded holds the areas and bars, on which a curve's name might seem to be theirs.
	shaded []scene.Path
}

// stroke is a straight line, or the box of a text, in points.
type stroke struct {
	from, to geometry.Vec
	isBox    bool
	owner    owners
}

func (s stroke) distance(box scene.Box) float64 {
	if s.isBox {
		return printed.GapBetween(box, scene.Box{Min: s.from, Max: s.to}).Len()
	}
	return printed.DistanceToLine(box, s.from, s.to)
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

// chart notes the lines of a path.
func (h *sheet) chart(path scene.Path, owner owners) {
	for points := range path.Stretches() {
		for i := 1; i < len(points); i++ {
			from, to := points[i-1].Scaled(h.step), points[i].Scaled(h.step)
			h.grid.AddLine(len(h.ink), from, to)
			h.ink = append(h.ink, stroke{from: from, to: to, owner: owner})
		}
	}
}

// claim notes a text.
func (h *sheet) claim(box scene.Box) {
	h.grid.Add(len(h.ink), box)
	h.ink = append(h.ink, stroke{from: box.Min, to: box.Max, owner: ofText, isBox: true})
}

// touches reports whether ink of some owners lies within so many points of a box.
func (h *sheet) touches(box scene.Box, pad float64, whose owners) bool {
	return h.grid.Any(box, pad, func(i int) bool { return h.ink[i].owner&whose != 0 && h.ink[i].distance(box) <= pad })
}

// crosses reports whether a line between two points touches ink of some owners.
func (h *sheet) crosses(from, to scene.Point, whose owners) bool {
	const reach = 0.75 // in points
	strides := math.Ceil(to.Sub(from).Scaled(h.step).Len() / (2 * reach))
	for i := 0.0; i <= strides; i++ {
		if h.touches(scene.BoxAround(from.Lerp(to, i/strides).Scaled(h.step), geometry.Vec{}), reach, whose) {
			return true
		}
	}
	return false
}

func (h *sheet) isShaded(v geometry.Vec) bool {
	return slices.ContainsFunc(h.shaded, func(area scene.Path) bool { return area.Contains(v, h.step) })
}

// margins returns the room, in points, that texts take beside the axes. It is the same in every view.
func (p *figure) margins(room scene.Room) (left, right float64) {
	// A longer name than this, in ems, stands within the axes. Gap is in points.
	const longestOutside, gap = 4, 6
	axes := p.axes()
	right = overshoot + room.Measure(axes[0].title.Value, scene.Text).X
	for _, s := range p.all() {
		if width := room.Measure(p.nameOf(s).Value, scene.Text).X; width <= min(longestOutside*room.Em, room.Width/4) {
			right = max(right, width)
		}
	}
	left = float64(room.Measure(axes[1].title.Value, scene.Text).X / 2)
	for _, tick := range axes[1].choose(room.Height, room) {
		left = max(left, room.Measure(tick.Text, scene.Small).X)
	}
	return left + gap, right + gap
}

// newSheet sizes the axes, leaving margins for the texts round them.
func (p *figure) newSheet(room scene.Room) *sheet {
	const usualWidth, leastWidth = 24, 6 // in ems
	const linesOfText = 3
	left, right := p.margins(room)
	free := geometry.Vec{X: room.Width - left - right, Y: room.Height - overshoot - float64(linesOfText*room.Em)}
	width := max(free.X, leastWidth*room.Em)
	across := float64(stepsAcross)
	if room.UnitFixed && p.aspect.Value.equal && !p.x.Log {
		across = lengthOf(p.x)
	}
	switch {
	case room.UnitFixed:
		width = float64(across * room.Unit)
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
	steps := geometry.Vec{X: across, Y: float64(across * ratio)}
	h := &sheet{room: room, steps: steps, step: width / across, margin: right}
	h.grid = printed.NewGrid(geometry.Vec{}, h.size(), room.Em)
	return h
}
