package diagram

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/diagram/printed"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Spots is where a link's label may stand.
type Spots struct {
	// Places has the best first.
	Places []scene.Place
	// Fraction is how far along the link the best is.
	Fraction float64
	// second has the spots of a second label, if they were chosen with these.
	second *Spots
}

// Opposite returns the same spots across the link, for a second label.
func (s Spots) Opposite() Spots {
	if s.second != nil {
		return *s.second
	}
	s.Places = slices.Clone(s.Places)
	for k := range s.Places {
		s.Places[k].Side = s.Places[k].Side.Mul(-1)
	}
	return s
}

// mostSurveyed is the most links among which labels are steered clear.
const mostSurveyed = 300

// labelFractions lists how far along a link its label may stand, from the middle outwards.
var labelFractions = []float64{0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71, 0.22, 0.78}

// A spot's merit is its distance in ems from what else is drawn, less what it pays for being less usual.
const (
	// ampleDistance is as good as any greater.
	ampleDistance = 1.1
	// labelBulk is how many times as far another label must be as a line.
	labelBulk = 2.2
	// offCentreCost is paid for each whole link's length from the middle, and insideCost on the inner side.
	offCentreCost, insideCost = 0.8, 0.04
	// meritGrain is how many merits are told apart in an em, so that rounding never chooses between equals.
	meritGrain = 100
)

type spot struct {
	place           scene.Place
	fraction, merit float64
}

// ClaimSpots offers both sides of a link. The best is its middle, on the outside of its bend
// or of the diagram, unless a label there could be taken for that of another link or would crowd an earlier one.
// Later calls take the best as filled.
func (l *Layout) ClaimSpots(i int) Spots {
	if spots, ok := l.lettering.spots(i); ok {
		return spots
	}
	if l.Links[i].isLoop() {
		tip := l.Routes[i].Points[loopTip]
		return Spots{Places: scene.Around(tip, l.Style.LabelGap, tip.Offset)}
	}
	if l.overfull {
		outer := l.besideRoute(i, labelFractions[0])
		outer.Side = outer.Side.Mul(l.outerSide(i))
		inner := outer
		inner.Side = outer.Side.Mul(-1)
		return Spots{Places: []scene.Place{outer, inner}, Fraction: labelFractions[0]}
	}
	spots := l.rankSpots(i)
	if len(l.Links) <= mostSurveyed {
		l.labelledAt = append(l.labelledAt, l.middleOf(spots[0].place))
	}
	places := make([]scene.Place, len(spots))
	for k, s := range spots {
		places[k] = s.place
	}
	return Spots{Places: places, Fraction: spots[0].fraction}
}

// spots returns what was chosen for a link's label, or else for its number.
func (g *lettering) spots(i int) (spots Spots, ok bool) {
	if g == nil {
		return spots, false
	}
	for _, t := range [...]*text{g.numbers[i], g.labels[i]} {
		if t == nil {
			continue
		}
		earlier := spots
		spots = Spots{Places: g.places(t), Fraction: t.option().fraction}
		if ok {
			spots.second = &earlier
		}
		ok = true
	}
	return spots, ok
}

// besideRoute returns the place on the left of a link, a fraction of the way along it.
func (l *Layout) besideRoute(i int, t float64) scene.Place {
	// The route's direction is measured over this fraction of it each way.
	const nearby = 0.01
	along := l.Routes[i].Along
	if !isOnePiece(l.Routes[i]) {
		along = printed.NewTrack(l.Routes[i], l.Scale).Along
	}
	tangent := along(t + nearby).Sub(along(t - nearby)).Scaled(l.Scale)
	return scene.Place{At: along(t), Side: tangent.Left().Unit(), Gap: l.gapFrom(i)}
}

// gapFrom returns how many points texts stand off a link, besides the usual space.
func (l *Layout) gapFrom(i int) float64 { return max(l.Style.LabelGap, l.Links[i].Girth) }

func (l *Layout) rankSpots(i int) []spot {
	outer := l.outerSide(i)
	fractions := labelFractions
	if len(l.Links) > mostSurveyed {
		fractions = fractions[:1]
	}
	var spots []spot
	for _, t := range fractions {
		place := l.besideRoute(i, t)
		place.Side = place.Side.Mul(outer)
		onLine := l.distanceToOthers(place.At.Scaled(l.Scale), i)
		for _, sideCost := range [...]float64{0, insideCost} {
			middle := l.middleOf(place)
			beside := l.distanceToOthers(middle, i)
			for _, other := range l.labelledAt {
				beside = min(beside, other.Sub(middle).Len()/labelBulk)
			}
			distance := min(ampleDistance, beside/l.room.Em, onLine/l.room.Em)
			merit := distance - float64(offCentreCost*math.Abs(t-0.5)) - sideCost
			spots = append(spots, spot{place: place, fraction: t, merit: math.Round(meritGrain * merit)})
			place.Side = place.Side.Mul(-1)
		}
	}
	slices.SortStableFunc(spots, func(a, b spot) int { return cmp.Compare(b.merit, a.merit) })
	return spots
}

// middleOf returns roughly where the middle of a label beside a link is printed.
func (l *Layout) middleOf(place scene.Place) geometry.Vec {
	const standOff = 0.6 // ems
	return place.At.Scaled(l.Scale).Add(place.Side.Mul(standOff * l.room.Em))
}

// distanceToOthers returns how far a printed point is from the nearest link but one.
func (l *Layout) distanceToOthers(p geometry.Vec, except int) float64 {
	least := math.Inf(1)
	if len(l.Routes) > mostSurveyed {
		return least
	}
	for i, route := range l.Routes {
		if i == except {
			continue
		}
		from := route.Points[0].Scaled(l.Scale)
		// A straight line is one piece, an arc five and a loop eleven.
		pieces := 2*len(route.Points) - 3
		for k := 1; k <= pieces; k++ {
			to := route.Along(float64(k) / float64(pieces)).Scaled(l.Scale)
			least = min(least, p.DistanceToSegment(from, to))
			from = to
		}
	}
	return least
}

// outerSide returns 1 if the outside of a link's bend, or else its less crowded side, is on its left, and otherwise −1.
func (l *Layout) outerSide(i int) float64 {
	link, points := l.Links[i], l.Routes[i].Points
	left := l.chord(link.From, link.To).Left()
	if len(points) > 2 {
		return math.Copysign(1, points[1].Sub(points[0]).Scaled(l.Scale).Dot(left))
	}
	return math.Copysign(1, l.awayFromOthers(link).Dot(left))
}

// awayFromOthers points away from the other lines at both ends of a link, or else up and to the left.
func (l *Layout) awayFromOthers(link Link) geometry.Vec {
	const (
		// These pulls decide only where the other lines balance.
		leftPull, upPull = 0.01, 0.02
		// A line pushes by squarePush if it leaves at a right angle, more alongside the link, and never under leastPush.
		squarePush, leastPush = 0.5, 0.05
		manyLines             = 40
	)
	away := geometry.Vec{X: -leftPull, Y: upPull}
	if len(l.leaving[link.From])+len(l.leaving[link.To]) >= manyLines {
		return away
	}
	along := l.chord(link.From, link.To).Unit()
	for _, v := range [...]int{link.From, link.To} {
		for _, angle := range l.leaving[v] {
			other := geometry.Direction(angle)
			away = away.Sub(other.Mul(max(leastPush, squarePush+other.Dot(along))))
		}
		along = along.Mul(-1)
	}
	return away
}
