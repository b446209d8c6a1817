package layout

import (
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
	"bookfig/geometry"
)

// shape is a path with its style.
type shape struct {
	// part and role are what the kind called it; pos is the place of the mark that drew it.
	part string
	role scene.Role
	pos  diag.Pos

	path    scene.Path
	heads   scene.Heads
	style   *theme.Style
	variant int
	layer   int
	// tier is that of a mark, and cuts says that it clears a gap in the lines that it crosses.
	tier int
	cuts bool
	// light lines may pass behind a label.
	light   bool
	evenOdd bool
	// A free line or dot may stray onto black, where it is cased in paper to be seen.
	free bool
	// replaces says that it runs along the kind's lines, which must not show beside it or between its dashes.
	replaces bool

	// shaft and barbs are the path cut back, and its arrowheads.
	shaft, barbs scene.Path
	casings      []casing
}

func (s *shape) covers(v geometry.Vec, scale float64) bool {
	winding := s.path.Winding(v, scale)
	return winding%2 != 0 || winding != 0 && !s.evenOdd
}

// An arrowhead's length is headLength points, and headPerWidth more for each point of its line's width.
const (
	headLength   = 3.6
	headPerWidth = 2.6
)

// An arrowhead's proportions, as fractions of its length.
const (
	headHalfWidth = 0.36
	headNotch     = 0.78
	// The shaft ends just past the notch, so that no white shows between them.
	shaftEnd = 0.7
)

func (s *shape) headLength() float64 { return headLength + float64(headPerWidth*s.style.Width) }

// headsLength returns how much of the path its heads cover.
func (s *shape) headsLength() float64 {
	if s.heads == scene.HeadAtEnd|scene.HeadAtStart {
		return 2 * s.headLength()
	}
	return s.headLength()
}

// sharpen cuts a path back to make room for its arrowheads, and draws those.
func (s *shape) sharpen(scale float64) {
	if s.heads == 0 || s.style.Stroke == nil || s.path.Closed() || len(s.path.Ops) < 2 {
		return
	}
	s.shaft = s.path
	s.barbs = scene.Path{}
	if s.heads&scene.HeadAtEnd != 0 {
		s.addHead(scale)
	}
	if s.heads&scene.HeadAtStart != 0 {
		s.shaft = s.shaft.Reversed()
		s.addHead(scale)
		s.shaft = s.shaft.Reversed()
	}
}

// addHead points a head from where the shaft enters it, so that it sits straight on a curve too.
func (s *shape) addHead(scale float64) {
	length := s.headLength()
	tip := s.shaft.Points[len(s.shaft.Points)-1]
	inHead := func(p scene.Point) bool { return p.Sub(tip).Scaled(scale).Len() < shaftEnd*length }
	s.shaft, _ = s.shaft.TrimEnd(inHead)
	end := s.shaft.Points[len(s.shaft.Points)-1]
	back := end.Sub(tip).Scaled(scale).Unit().Mul(length)
	across := back.Left().Mul(headHalfWidth)
	left := tip.Nudge(back.Add(across))
	notch := tip.Nudge(back.Mul(headNotch))
	right := tip.Nudge(back.Sub(across))
	s.barbs.Append(scene.Polygon(tip, left, notch, right))
}
