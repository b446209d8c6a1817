package diagram

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

const em = 9

var page = scene.Room{Width: 340, Height: 538, Unit: 14, Em: em}

// dots returns a diagram with no links, given x and y for each node.
func dots(coordinates ...float64) Diagram {
	d := Diagram{Style: Style{Naming: NamedBeside}}
	for xy := range slices.Chunk(coordinates, 2) {
		d.Nodes = append(d.Nodes, Node{At: geometry.Vec{X: xy[0], Y: xy[1]}, Body: Dot(em)})
	}
	return d
}

// rings returns rings round names of one line.
func rings(sizes ...geometry.Vec) []Body {
	var names []Name
	for _, size := range sizes {
		names = append(names, Name{Size: size, Lines: 1})
	}
	return Bodies(slices.Repeat([]Shape{RingShape}, len(names)), names, em)
}

// gapTo returns how far outside a node's body a point is printed.
func gapTo(l *Layout, v int, p scene.Point) float64 {
	return l.Nodes[v].Body.beyond(p.Sub(l.Centre(v)).Scaled(l.Scale))
}

func TestRingsShareARadiusAndHoldTheirNames(t *testing.T) {
	names := []geometry.Vec{{X: 5, Y: 6}, {X: 14, Y: 6}, {X: 60, Y: 8}}
	bodies := rings(names...)
	for v, body := range bodies {
		if body.Radius != bodies[0].Radius || body.beyond(names[v].Mul(0.5)) >= 0 || (body.Stretch > 0) != (v == 2) {
			t.Errorf("a name of %v has the body %v", names[v], body)
		}
		for degrees := 0.0; degrees < 360; degrees += 7 {
			direction := geometry.Direction(degrees)
			if off := body.beyond(direction.Mul(body.rim(direction))); math.Abs(off) > 1e-9 {
				t.Errorf("the rim of %v at %v° is %v off its outline", body, degrees, off)
			}
		}
	}
}

func TestWordsStandApartAndAnArrowShowsItsShaft(t *testing.T) {
	d := dots(0, 0, 1, 0)
	d.Style.Naming = NamedInside
	for v, body := range rings(geometry.Vec{X: 80, Y: 6}, geometry.Vec{X: 50, Y: 6}) {
		d.Nodes[v].Body = body
	}
	d.Links = []Link{{From: 0, To: 1, Heads: scene.HeadAtEnd}}
	l := d.Lay(page)
	start, end := l.Routes[0].Points[0], l.Routes[0].Along(1)
	if math.Abs(gapTo(l, 0, start)) > 1e-9 || math.Abs(gapTo(l, 1, end)) > 1e-9 {
		t.Errorf("the arrow runs from %v to %v, not between the outlines", start, end)
	}
	if shaft := end.Sub(start).Scaled(l.Scale).X; shaft < 1.7*em {
		t.Errorf("the shaft is %v pt long", shaft)
	}
	d.Links[0].Labelled = true
	d.Links[0].LabelSize.X = 70
	if wider := d.Lay(page); wider.Step < l.Step+60 {
		t.Errorf("a wide label takes the step from %v only to %v", l.Step, wider.Step)
	}
}

func TestScaleFitsTheRoomAndLeavesTheDiagramAlone(t *testing.T) {
	d := dots(0, 0, 1, 0, 200, 0)
	l := d.Lay(page)
	if l.Step <= l.Scale || 200*l.Scale > page.Width {
		t.Errorf("a step of %v has the scale %v", l.Step, l.Scale)
	}
	if 2*l.Nodes[0].Body.Radius >= l.Scale || d.Nodes[0].Body != Dot(em) {
		t.Errorf("crowded dots are %v, and those given are now %v", l.Nodes[0].Body, d.Nodes[0].Body)
	}
	fixed := page
	fixed.UnitFixed = true
	if scale := d.Lay(fixed).Scale; scale != page.Unit {
		t.Errorf("a fixed unit gives the scale %v", scale)
	}
}

func TestRoutesJoinTheirOwnNodesAndMissTheOthers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		d := dots(0, 0, 1, 0, 2, 0, 0, 1, 1, 1, 2, 1)
		for range 8 {
			d.Links = append(d.Links, Link{From: random.IntN(6), To: random.IntN(6)})
		}
		l := d.Lay(page)
		for i, link := range d.Links {
			points := l.Routes[i].Points
			if math.Abs(gapTo(l, link.From, points[0])) > 1e-6 || math.Abs(gapTo(l, link.To, points[len(points)-1])) > 1e-6 {
				t.Fatalf("%v: link %d does not end on its nodes", d.Links, i)
			}
			for v := range d.Nodes {
				for k := 0; k < 50 && v != link.From && v != link.To; k++ {
					if gap := gapTo(l, v, l.Routes[i].Along(float64(k)/50)); gap < air/2 {
						t.Fatalf("%v: link %d is %.1f pt from node %d", d.Links, i, gap, v)
					}
				}
			}
		}
	}
}

func TestParallelLinksFanOutWithTheirLabelsOutside(t *testing.T) {
	d := dots(0, 0, 1, 0)
	d.Links = []Link{{From: 0, To: 1, Labelled: true}, {From: 1, To: 0, Labelled: true}}
	d.Style.LabelGap = 2
	l := d.Lay(page)
	for i, up := range []float64{1, -1} {
		spots := l.ClaimSpots(i)
		best := spots.Places[0]
		if best.At.Scaled(l.Scale).Y*up < 1 || best.Side.Y*up < 0.99 || best.Gap != 2 || spots.Fraction != 0.5 {
			t.Errorf("link %d has its label at %+v, %v along", i, best, spots.Fraction)
		}
		if spots.Opposite().Places[0].Side != best.Side.Mul(-1) || spots.Places[0] != best {
			t.Errorf("link %d: Opposite does not return a copy that faces the other way", i)
		}
	}
}

func TestLabelsLeaveACrossing(t *testing.T) {
	d := dots(0, 0, 1, 1, 0, 1, 1, 0)
	d.Links = []Link{{From: 0, To: 1, Labelled: true}, {From: 2, To: 3, Labelled: true}}
	l := d.Lay(page)
	for i := range d.Links {
		if at := l.ClaimSpots(i).Places[0].At; l.distanceToOthers(at.Scaled(l.Scale), i) < em {
			t.Errorf("the label of link %d could be the other's", i)
		}
	}
}

func TestALoopAndANameKeepOutOfTheWay(t *testing.T) {
	d := dots(0, 0, 1, 0, 1, 1)
	d.Links = []Link{{From: 0, To: 1}, {From: 0, To: 0}, {From: 1, To: 2}}
	l := d.Lay(page)
	if tip := l.Routes[1].Points[loopTip].Offset; tip.X > -em || math.Abs(tip.Y) > 1e-9 {
		t.Errorf("the loop's tip is at %v, not opposite the link", tip)
	}
	if side := l.NamePlaces(1)[0].Side; side.X <= 0 || side.Y >= 0 {
		t.Errorf("the corner's name stands to the side %v", side)
	}
}

func TestUpToHeadStopsJustPastItsFraction(t *testing.T) {
	d := dots(0, 0, 1, 0)
	d.Links = []Link{{From: 0, To: 1}}
	l := d.Lay(page)
	forwards, backwards := l.UpToHead(0, 0.5, false), l.UpToHead(0, 0.5, true)
	ahead := forwards.Along(1).Sub(backwards.Along(1)).Scaled(l.Scale).X
	if ahead <= 0 || ahead > em || backwards.Points[0] != l.Routes[0].Points[1] {
		t.Errorf("got %v and %v", forwards, backwards)
	}
}
