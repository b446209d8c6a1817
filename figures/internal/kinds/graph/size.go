package graph

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/placement"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// graphBody is the printed shape of a vertex: a disc, drawn out sideways by stretch each way to hold a word.
type graphBody struct{ radius, stretch float64 }

// beyond returns how far outside the body a point lies, given its offset from the centre.
func (b graphBody) beyond(offset geometry.Vec) float64 {
	return geometry.Vec{X: max(0, math.Abs(offset.X)-b.stretch), Y: offset.Y}.Len() - b.radius
}

// rim returns the distance from the centre to the outline in a direction of length 1.
func (b graphBody) rim(direction geometry.Vec) float64 {
	x, y := math.Abs(direction.X), math.Abs(direction.Y)
	if b.radius*x < b.stretch*y {
		return b.radius / y
	}
	return float64(b.stretch*x) + math.Sqrt(max(0, float64(b.radius*b.radius)-float64(b.stretch*y*b.stretch*y)))
}

func (b graphBody) outline(centre scene.Point) scene.Path {
	if b.stretch == 0 {
		return scene.Circle(centre, scene.Radius{Points: b.radius})
	}
	half := geometry.Vec{X: b.radius + b.stretch, Y: b.radius}
	return scene.RoundedRectangle(centre.Nudge(half.Mul(-1)), centre.Nudge(half), scene.Radius{Points: b.radius})
}

// sheet is all that the problem and the solution share. Lengths are in points.
type sheet struct {
	*figure
	room scene.Room
	// spots are the vertices' positions in steps.
	spots  []geometry.Vec
	frame  scene.Box
	texts  []diag.Text
	sizes  []geometry.Vec
	bodies []graphBody
	// inside says that names are in the vertices, and ovals that columns are sets.
	inside, ovals bool
	// lettered says that some view writes on the edges.
	lettered bool
	// step is the scale wanted, and scale the one that is likely to fit.
	step, scale float64
	// closest is the least distance in steps between vertices. Clearance is that
	// from a vertex to an edge, or 0 if edges cross.
	closest, clearance float64

	// growth is the direction from root to leaves, or zero if this is not drawn as a tree.
	growth geometry.Vec

	routes []scene.Path
	// leaving lists the directions in degrees in which lines leave each vertex.
	leaving [][]float64
	// labelledAt lists where the edges' labels so far are likely to stand.
	labelledAt []geometry.Vec
}

// graphBand is the width, in ems, of the colour round a name.
const graphBand = 0.3

// graphAir is the space that an edge leaves round a vertex that it passes.
const graphAir = 3.0

func newSheet(g *figure, room scene.Room, spots []geometry.Vec) *sheet {
	s := &sheet{figure: g, room: room, spots: spots, texts: g.shownNames(), inside: g.namesPlace() == "inside", ovals: g.drawsSets()}
	s.frame = scene.Box{Min: spots[0], Max: spots[0]}
	for _, p := range spots {
		s.frame = s.frame.With(p)
	}
	s.clearance = placement.Clearance(g.Graph, spots)
	if len(g.Edges) == len(spots)-len(g.Components()) && g.placed == nil && !g.family.Given || g.layout.Given {
		s.growth = graphGrowth[cmp.Or(g.layout.Value, "tree")]
	}
	s.lettered = s.labelled() || s.numbered()
	s.shapeBodies()
	s.step = s.widenForEdges(max(s.stepForVertices(), s.stepForEdges()))
	s.fit()
	s.route()
	return s
}

// shapeBodies makes all rings one size, and stretches those whose names would not fit.
func (s *sheet) shapeBodies() {
	em := s.room.Em
	radius := 0.24 * em
	if s.solve.Value.name == "colouring" {
		radius = 0.55 * em
	}
	s.sizes = make([]geometry.Vec, len(s.texts))
	for v, text := range s.texts {
		if text.Value != "" {
			s.sizes[v] = s.room.Measure(text.Value, scene.Text)
		}
		if size := s.sizes[v]; s.inside {
			radius = max(radius, 0.8*em, float64(size.Y/2)+float64(0.25*em))
			if size.X < 1.7*em {
				radius = max(radius, float64(size.X/2)+float64(0.32*em))
			}
		}
	}
	band := 0.0
	if s.inside && s.solve.Value.name == "colouring" {
		band = float64(graphBand * em)
	}
	s.bodies = slices.Repeat([]graphBody{{radius: radius + band}}, len(s.texts))
	for v, size := range s.sizes {
		if s.inside && size.X >= 1.7*em {
			s.bodies[v].stretch = max(0, float64(size.X/2)+float64(0.55*em)-radius)
		}
		if s.inside && s.ovals && band == 0 {
			s.bodies[v] = graphBody{0.65 * em, max(0, float64(size.X/2)-float64(0.3*em))}
		}
	}
}

// stepForVertices keeps vertices and their names apart.
func (s *sheet) stepForVertices() float64 {
	em, step := s.room.Em, 0.0
	halves := make([]geometry.Vec, len(s.spots))
	widest := 0.0
	for v, b := range s.bodies {
		halves[v] = geometry.Vec{X: max(b.radius+b.stretch, s.sizes[v].X/2) + float64(0.45*em), Y: b.radius + float64(0.35*em)}
		widest = max(widest, halves[v].Len())
	}
	s.closest = math.Inf(1)
	for v, p := range s.spots {
		for w, q := range s.spots[:v] {
			dx, dy := math.Abs(p.X-q.X), math.Abs(p.Y-q.Y)
			if far := max(dx, dy); far == 0 || far > s.closest && far*step > 2*widest {
				continue
			}
			s.closest = min(s.closest, p.Sub(q).Len())
			step = max(step, min((halves[v].X+halves[w].X)/dx, (halves[v].Y+halves[w].Y)/dy))
		}
	}
	if math.IsInf(s.closest, 1) {
		s.closest = 1
	}
	if len(s.Edges) == 0 || s.frame.Size().X*s.frame.Size().Y == 0 {
		return max(step, 3*em/s.closest)
	}
	if len(s.spots) <= 20 && s.labelled() && !strings.HasPrefix(s.layout.Value, "tree") {
		return max(step, 3*em/s.closest)
	}
	return max(step, 1.9*em/s.closest)
}

// numbered says that the solution writes a number on its edges.
func (s *sheet) numbered() bool {
	const most = 200
	return s.solve.Value.name == "euler" && len(s.Edges) <= most || s.solve.Value.name == "hamilton" && len(s.Names) <= most
}

// stepForEdges gives the usual edge a comfortable length, every edge room for
// its head and label, and a dense graph room for its ink.
func (s *sheet) stepForEdges() float64 {
	em, step := s.room.Em, 0.0
	usual, dense := 3.7, 3.7
	var lengths []float64
	for i, e := range s.Edges {
		chord := s.spots[e.To].Sub(s.spots[e.From])
		if chord == (geometry.Vec{}) {
			continue
		}
		lengths = append(lengths, chord.Len())
		bare := 1.2 * em
		if s.written[i].heads != 0 {
			bare, usual = 1.8*em, max(usual, 4.2)
		}
		if label := s.written[i].label.text; label != "" || s.numbered() {
			across := s.room.Measure(naming.Typeset(label), scene.Small).X * math.Abs(chord.Unit().X)
			bare = max(2.4*em, float64(across)+float64(1.6*em))
			usual = 4.5
			dense = 4.4
		}
		step = max(step, (float64(bare)+s.bodies[e.From].rim(chord.Unit())+s.bodies[e.To].rim(chord.Unit()))/chord.Len())
	}
	for _, group := range s.parallels() {
		// The label of an inner edge stands between its neighbours.
		if e := s.Edges[group[0]]; len(group) > 2 && e.From != e.To && s.lettered {
			step = max(step, 5.5*em*float64(min(len(group), 5)-1)/s.spots[e.To].Sub(s.spots[e.From]).Len())
		}
	}
	if lengths == nil {
		return 0
	}
	slices.Sort(lengths)
	// Large graphs are drawn closer.
	usual *= min(1, math.Sqrt(math.Sqrt(16/float64(len(s.spots)))))
	step = max(step, (float64(usual*em)+float64(1.2*s.bodies[0].radius))/lengths[len(lengths)/2])
	if s.clearance == 0 && !s.ovals && s.lettered {
		dense = 6
	}
	return max(step, dense*em*math.Sqrt(float64(len(lengths)))/s.frame.Size().Len())
}

// widenForEdges enlarges the figure where that, better than a bend, takes an edge clear of a vertex.
func (s *sheet) widenForEdges(step float64) float64 {
	need := s.bodies[0].radius + graphAir + 1
	if s.clearance > 0 && s.namesPlace() == "beside" && !s.ovals {
		step = max(step, min(1.4*step, 1.3*s.room.Em/s.clearance))
	}
	if s.clearance > 0 && (s.layout.Value == "planar" || need/s.clearance < 2*step) {
		return max(step, need/s.clearance)
	}
	const mostPairs = 100_000
	wider := step
	for i := 0; i < len(s.Edges) && len(s.Edges)*len(s.spots) < mostPairs; i++ {
		for _, p := range s.spots {
			if wanted := need / p.DistanceToSegment(s.spots[s.Edges[i].From], s.spots[s.Edges[i].To]); wanted < 1.6*step {
				wider = max(wider, wanted)
			}
		}
	}
	return wider
}

// fit foresees the scale that the page will allow, and shrinks the dots of a crowded figure to suit.
func (s *sheet) fit() {
	margin := 0.0
	size := s.frame.Size()
	for v, b := range s.bodies {
		margin = max(margin, 2*(b.radius+b.stretch), s.sizes[v].X)
	}
	across := max(s.room.Width-margin, s.room.Width/2) / size.X
	s.scale = s.step
	if s.room.WidthFixed && size.X > 0 {
		s.scale = across
	}
	s.scale = min(s.scale, across, max(s.room.Height-float64(2*s.room.Em), s.room.Height/2)/size.Y)
	if s.room.UnitFixed {
		s.scale = s.room.Unit
	}
	for v := 0; v < len(s.bodies) && !s.inside; v++ {
		s.bodies[v].radius = min(s.bodies[v].radius, max(0.5, 0.3*s.closest*s.scale))
	}
}

func (s *sheet) centre(v int) scene.Point { return scene.Point{Steps: s.spots[v]} }
