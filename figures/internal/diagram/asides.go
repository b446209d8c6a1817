package diagram

import (
	"bookfig/figures/internal/diagram/printed"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Aside is a text beside a link whose meaning depends on where it stands.
type Aside struct {
	Size geometry.Vec
	// Along is the fraction of the link at which it belongs, and it may stray from there by Slack.
	Along, Slack float64
	// Side is 1 for the link's left, −1 for its right, and 0 for either.
	Side float64
}

func (l *Layout) asideText(i int, aside Aside) *text {
	const strides = 3
	route := printed.NewTrack(l.Routes[i], l.Scale)
	t := &text{link: i, node: none, size: aside.Size}
	outer := aside.Side
	if outer == 0 {
		outer = l.outerSide(i)
	}
	for _, s := range stations(aside.Slack/strides, strides, oddnessInsideLine) {
		fraction := aside.Along + s.fraction - 0.5
		place := scene.Place{At: route.Along(fraction), Side: route.Heading(fraction, l.Scale).Left().Mul(outer), Gap: l.gapFrom(i)}
		if s.inner {
			place.Side = place.Side.Mul(-1)
		}
		if !s.inner || aside.Side == 0 {
			t.options = append(t.options, option{place: place, fraction: fraction, oddness: s.oddness})
		}
	}
	return t
}

// AsidePlaces returns where the kth of a link's Asides may stand, best first.
func (l *Layout) AsidePlaces(i, k int) (places []scene.Place) {
	if l.lettering != nil {
		return l.lettering.places(l.lettering.asides[i][k])
	}
	for _, o := range l.asideText(i, l.Links[i].Asides[k]).options {
		places = append(places, o.place)
	}
	return places
}

func (g *lettering) listAsides() (wanted []want) {
	l := g.layout
	g.asides = make([][]*text, len(l.Links))
	for i, link := range l.Links {
		g.asides[i] = make([]*text, len(link.Asides))
		for k, aside := range link.Asides {
			near := l.Nodes[link.From].At.Lerp(l.Nodes[link.To].At, aside.Along).Mul(l.Scale)
			newText := func(int, geometry.Vec) *text { return l.asideText(i, aside) }
			wanted = append(wanted, want{i, aside.Size, near, newText, &g.asides[i][k]})
		}
	}
	return wanted
}
