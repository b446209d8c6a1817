package plot

import (
	"slices"

	"bookfig/figures/internal/kinds/internal/sampling"
	"bookfig/geometry"
)

// trace follows each curve and area across the axes.
func (p *figure) trace() error {
	for _, s := range p.curves.Value {
		stretches, err := p.follow(s, s.graph)
		if err != nil {
			return err
		}
		s.visible = sampling.Visible(stretches)
		if len(s.visible) == 0 {
			return s.unseen()
		}
		s.ends = s.graph.Ends(stretches, p.x, p.y)
	}
	for _, s := range p.points.Value {
		if len(p.dotsOf(s)) == 0 {
			return s.unseen()
		}
	}
	for _, a := range p.areas.Value {
		if err := p.enclose(a); err != nil {
			return err
		}
	}
	return nil
}

func (p *figure) follow(s *series, graph sampling.Graph) ([]sampling.Stretch, error) {
	stretches, err := graph.Follow(p.x, p.y)
	if err != nil {
		return nil, s.pos.Errorf("this curve %w: the limit is %d samples", err, sampling.MaxSamples).Hintf("shorten the interval of x")
	}
	return stretches, nil
}

// enclose finds an area's outline: along one curve, and back along the other or the axis.
func (p *figure) enclose(a *area) error {
	bounds := []*series{p.curves.Value[a.under.Value-1]}
	if !a.isOnAxis() {
		bounds = append(bounds, p.curves.Value[a.over.Value-1])
	}
	from, to := p.domainOf(a.domain)
	for _, s := range bounds {
		if !a.domain.Given {
			from, to = max(from, s.graph.From), min(to, s.graph.To)
		}
	}
	for _, s := range bounds {
		edge, err := p.edgeOf(a, s, from, to)
		if err != nil {
			return err
		}
		a.outline = append(a.outline, edge...)
		slices.Reverse(a.outline)
	}
	if a.isOnAxis() {
		left, right := a.outline[len(a.outline)-1], a.outline[0]
		a.outline = append(a.outline, geometry.Vec{X: left.X, Y: p.base()}, geometry.Vec{X: right.X, Y: p.base()})
	}
	return nil
}

// edgeOf returns a curve from one x to another, pressed within the axes, and joined across its jumps.
func (p *figure) edgeOf(a *area, s *series, from, to float64) ([]geometry.Vec, error) {
	const widestGap = 0.002
	stretches, err := p.follow(s, sampling.Graph{Function: s.graph.Function, From: max(from, s.graph.From), To: min(to, s.graph.To)})
	if err != nil {
		return nil, err
	}
	var edge []geometry.Vec
	reached := p.x.Share(from)
	for _, stretch := range stretches {
		if stretch[0].X-reached > widestGap {
			break
		}
		edge = append(edge, stretch.Flattened()...)
		reached = edge[len(edge)-1].X
	}
	if len(edge) == 0 || p.x.Share(to)-reached > widestGap {
		return nil, a.pos.Errorf("%s does not span this area: it has no value just after x = %s", s.part, spoken(p.x.At(reached))).
			Hintf("give the area an x within the axes and the curve's domain")
	}
	return edge, nil
}

// ground returns the height of the x axis, as a share of the y axis.
func (p *figure) ground() float64 {
	if p.y.Log || !p.y.Holds(0) {
		return 0
	}
	return p.y.Share(0)
}

func (p *figure) share(point geometry.Vec) geometry.Vec {
	return geometry.Vec{X: p.x.Share(point.X), Y: p.y.Share(point.Y)}
}

// dotsOf returns the terms that lie within the axes, as shares of them.
func (p *figure) dotsOf(s *series) []geometry.Vec {
	var dots []geometry.Vec
	for _, term := range s.terms {
		if p.y.Holds(term.Y) {
			dots = append(dots, p.share(term))
		}
	}
	return dots
}

func (s *series) isCentred() bool {
	return s.span != spanAfter && s.span != spanBefore && s.strips == 0
}

// lead returns how far across its bar a term stands, as a share of the bar's width.
func (s *series) lead() float64 {
	switch s.span {
	case spanAfter:
		return 0
	case spanBefore:
		return 1
	}
	return 0.5
}

// sides returns where the bar of a term begins and ends.
func (s *series) sides(x float64) (left, right float64) {
	if !s.isCentred() {
		left = x - float64(s.pitch*s.lead())
		return left, left + s.pitch
	}
	const halfWidth = 0.4
	half := float64(halfWidth * s.pitch)
	slot := 2 * half / float64(max(s.abreast, 1))
	left = x - half + float64(slot*float64(s.slot))
	return left, left + slot
}

// margin is the room to leave beside the outermost bars.
func (s *series) margin() float64 {
	const ofPitch = 0.3
	if s.isCentred() {
		return float64(ofPitch * s.pitch)
	}
	return 0
}

// spaceBars sets centred bars side by side, within the least distance between two of their places.
func (p *figure) spaceBars() {
	centred := slices.DeleteFunc(slices.Clone(p.bars.Value), func(s *series) bool { return !s.isCentred() })
	var places []float64
	for _, s := range centred {
		for _, term := range s.terms {
			places = append(places, term.X)
		}
	}
	slices.Sort(places)
	places = slices.Compact(places)
	pitch := 1.0
	for i := 1; i < len(places); i++ {
		if gap := places[i] - places[i-1]; i == 1 || gap < pitch {
			pitch = gap
		}
	}
	for i, s := range centred {
		s.pitch, s.slot, s.abreast = pitch, i, len(centred)
	}
}

// barOf returns the corners of a term's bar, as shares of the axes: its foot on the left, and its top on the right.
func (p *figure) barOf(s *series, term geometry.Vec) (foot, top geometry.Vec) {
	left, right := s.sides(term.X)
	foot = geometry.Vec{X: p.x.Share(max(left, p.x.Low)), Y: p.base()}
	top = geometry.Vec{X: p.x.Share(min(right, p.x.High)), Y: min(max(p.y.Share(term.Y), 0), 1)}
	return foot, top
}

// base returns the height that bars and areas stand on: that of 0, or the edge nearest to it.
func (p *figure) base() float64 {
	if p.y.High < 0 {
		return 1
	}
	return p.ground()
}
