package diagram

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"bookfig/figures/internal/diagram/printed"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

var (
	weightSize = geometry.Vec{X: 8, Y: 5.5}
	letterSize = geometry.Vec{X: 5, Y: 6}
)

func refined(coordinates ...float64) Diagram {
	d := dots(coordinates...)
	d.Style.Refined = true
	return d
}

func weighted(from, to int) Link {
	return Link{From: from, To: to, Labelled: true, LabelSize: weightSize}
}

// onCircle returns named dots round a circle.
func onCircle(n int) Diagram {
	d := refined()
	for v := range n {
		d.Nodes = append(d.Nodes, Node{At: geometry.Direction(90 + 360*float64(v)/float64(n)), Body: Dot(em), NameSize: letterSize})
	}
	return d
}

// lattice returns named dots in rows, with weighted arrows to the right and upwards.
func lattice(columns, rows int) Diagram {
	d := refined()
	for v := range columns * rows {
		at := geometry.Vec{X: float64(v % columns), Y: float64(v / columns)}
		d.Nodes = append(d.Nodes, Node{At: at, Body: Dot(em), NameSize: letterSize})
		if v%columns > 0 {
			d.Links = append(d.Links, weighted(v-1, v))
		}
		if v >= columns {
			d.Links = append(d.Links, weighted(v-columns, v))
		}
	}
	for i := range d.Links {
		d.Links[i].Heads = scene.HeadAtEnd
	}
	return d
}

func boxAt(l *Layout, place scene.Place, size geometry.Vec) scene.Box {
	return place.Box(size, l.Scale)
}

// distanceToRoute measures by sampling, and so shares nothing with the chooser.
func distanceToRoute(l *Layout, box scene.Box, i int) float64 {
	const samples = 300
	least := math.Inf(1)
	route := printed.NewTrack(l.Routes[i], l.Scale)
	for k := range samples + 1 {
		p := route.Along(float64(k) / samples).Scaled(l.Scale)
		least = min(least, printed.GapBetween(box, scene.Box{Min: p, Max: p}).Len())
	}
	return least
}

// misreadings lists the texts that touch something, and the labels that are as near another link as their own.
func misreadings(l *Layout) (found []string) {
	var boxes []scene.Box
	check := func(what string, places []scene.Place, size geometry.Vec, own int) {
		box := boxAt(l, places[0], size)
		least := 0.8
		if own != none {
			least = distanceToRoute(l, box, own)
		}
		for i := range l.Links {
			if i != own && distanceToRoute(l, box, i) <= least {
				found = append(found, fmt.Sprintf("%s is too near link %d", what, i))
			}
		}
		if slices.ContainsFunc(boxes, func(other scene.Box) bool { return printed.GapBetween(box, other).Len() < 1 }) {
			found = append(found, what+" touches a text or a node")
		}
		boxes = append(boxes, box)
	}
	for _, node := range l.Nodes {
		boxes = append(boxes, scene.BoxAround(node.At.Mul(l.Scale), node.Body.Half().Mul(0.7)))
	}
	for v, node := range l.Nodes {
		if node.besideSize().X > 0 {
			check(fmt.Sprint("name ", v), l.NamePlaces(v), node.NameSize, none)
		}
		if node.NoteSize.X > 0 {
			check(fmt.Sprint("note ", v), l.NotePlaces(v), node.NoteSize, none)
		}
	}
	for i, link := range l.Links {
		if link.Labelled {
			check(fmt.Sprint("label ", i), l.ClaimSpots(i).Places, link.LabelSize, i)
		}
	}
	return found
}

func TestEveryWeightOfACompleteGraphIsPlainlyItsEdges(t *testing.T) {
	for n := 3; n <= 6; n++ {
		d := onCircle(n)
		for v := range n {
			for w := range v {
				d.Links = append(d.Links, weighted(w, v))
			}
		}
		if found := misreadings(d.Lay(page)); found != nil {
			t.Errorf("K%d: %v", n, found)
		}
	}
}

func TestTextsOfRandomMultigraphsCannotBeMisread(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 60 {
		n := 3 + random.IntN(4)
		d := onCircle(n)
		for range n + 1 {
			d.Links = append(d.Links, weighted(random.IntN(n), random.IntN(n)))
		}
		d.Nodes[random.IntN(n)].NoteSize = weightSize
		if found := misreadings(d.Lay(page)); found != nil {
			t.Errorf("%d nodes, %v: %v", n, bundlesOf(d), found)
		}
	}
}

func bundlesOf(d Diagram) (ends [][2]int) {
	for _, link := range d.Links {
		ends = append(ends, link.ends())
	}
	return ends
}

func TestEditionOneIsMendedOnlyWhereALabelIsBuried(t *testing.T) {
	d := onCircle(3)
	d.Style.Refined = false
	d.Links = []Link{weighted(0, 1), weighted(1, 2), weighted(2, 0), weighted(0, 1)}
	if d.Lay(page).Style.Refined {
		t.Error("a pair of links was redrawn")
	}
	d.Links = append(d.Links, weighted(0, 1))
	for i := range d.Links {
		d.Links[i].LabelSize.X = 15
	}
	if found := misreadings(d.Lay(page)); found != nil {
		t.Error(found)
	}
}

func randomBody(random *rand.Rand) Body {
	shapes := []Shape{DotShape, RingShape, CircleShape, BoxShape, NoShape}
	lines := 1 + random.IntN(2)
	name := Name{Size: geometry.Vec{X: 4 + 26*random.Float64(), Y: float64(11*lines - 4)}, Lines: lines}
	return Bodies([]Shape{shapes[random.IntN(len(shapes))]}, []Name{name}, em)[0]
}

func TestBodiesHoldTheirNamesAndKnowTheirOutlines(t *testing.T) {
	names := []Name{{letterSize, 1}, {geometry.Vec{X: 60, Y: 8}, 1}, {geometry.Vec{X: 40, Y: 18}, 2}, {geometry.Vec{X: 4, Y: 30}, 3}}
	for _, shape := range []Shape{RingShape, CircleShape, BoxShape} {
		for _, name := range names {
			body := Bodies([]Shape{shape, RingShape}, []Name{name, {letterSize, 1}}, em)
			if body[0].beyond(name.Size.Mul(0.5)) > -1 || body[1].Radius > em || body[0].Lines != name.Lines {
				t.Errorf("a %s round %v and a ring round a letter are %v", shape, name, body)
			}
			for degrees := 0.0; degrees < 360; degrees += 7 {
				direction := geometry.Direction(degrees)
				if off := body[0].beyond(direction.Mul(body[0].rim(direction))); math.Abs(off) > 1e-9 {
					t.Errorf("the rim of %v at %v° is %v off its outline", body[0], degrees, off)
				}
			}
		}
	}
}

func checkEnds(t *testing.T, l *Layout) {
	t.Helper()
	for i, link := range l.Links {
		points := l.Routes[i].Points
		start, end := gapTo(l, link.From, points[0]), gapTo(l, link.To, points[len(points)-1])
		if !(math.Abs(start) < 1e-4 && math.Abs(end) < 1e-4) {
			t.Fatalf("%v: link %d ends %v and %v off its nodes", bundlesOf(l.Diagram), i, start, end)
		}
		if length := l.Routes[i].Length(l.Scale); length < 2*headLength {
			t.Fatalf("%v: link %d is %v pt long", bundlesOf(l.Diagram), i, length)
		}
		for _, p := range printed.NewTrack(l.Routes[i], l.Scale).Points {
			for v := range l.Nodes {
				if gap := gapTo(l, v, p); gap < air/2 && v != link.From && v != link.To {
					t.Fatalf("%v: link %d is %.1f pt from node %d", bundlesOf(l.Diagram), i, gap, v)
				}
			}
		}
	}
}

func TestArrowsBetweenMixedBodiesEndOnTheOutlinesAndShowTheirShafts(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 100 {
		d := refined(0, 0, 1, 0, 2, 0, 0, 1, 1, 1, 2, 1)
		for v := range d.Nodes {
			d.Nodes[v].Body = randomBody(random)
		}
		for range 8 {
			d.Links = append(d.Links, Link{From: random.IntN(6), To: random.IntN(6), Heads: scene.HeadAtEnd})
		}
		checkEnds(t, d.Lay(page))
	}
}

func TestARouteThroughPointsIsSmoothAndNeverTurnsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 100 {
		ranks := 2 + random.IntN(4)
		d := refined(0, 0, 0, float64(ranks))
		link := Link{From: 0, To: 1, Heads: scene.HeadAtEnd}
		lane := 0.5 + random.Float64()
		for y := 1; y < ranks; y++ {
			d.Nodes = append(d.Nodes, Node{At: geometry.Vec{X: lane - 0.5, Y: float64(y)}, Body: Body{Radius: 7}})
			link.Via = append(link.Via, geometry.Vec{X: lane, Y: float64(y)})
		}
		d.Links = []Link{link}
		l := d.Lay(page)
		checkEnds(t, l)
		at := printed.NewTrack(l.Routes[0], l.Scale).At
		for k := 2; k < len(at); k++ {
			in, out := at[k-1].Sub(at[k-2]).Unit(), at[k].Sub(at[k-1]).Unit()
			overshoots := ranks > 3 && at[k].X > lane*l.Scale+1e-9
			if in.Cross(out) < -1e-9 || in.Dot(out) < 0.95 || overshoots {
				t.Fatalf("%v wobbles, kinks or overshoots at %v", link.Via, at[k-1])
			}
		}
		if middle := l.Middle(0).Scaled(l.Scale); ranks > 3 && math.Abs(middle.X-lane*l.Scale) > 1e-6 {
			t.Fatalf("%v: the straight run has its middle at %v", link.Via, middle)
		}
		part := l.UpToHead(0, 0.5, true)
		if share := part.Length(l.Scale) / l.Routes[0].Length(l.Scale); share < 0.45 || share > 0.62 {
			t.Fatalf("%v: a head half way along is at %v", link.Via, share)
		}
	}
}

func TestARouteThroughOnePointIsAnArchOverIt(t *testing.T) {
	d := refined(0, 0, 0, 4)
	top := geometry.Vec{X: 2, Y: 2}
	d.Links = []Link{{From: 0, To: 1, Heads: scene.HeadAtEnd, Via: []geometry.Vec{top}}}
	l := d.Lay(page)
	checkEnds(t, l)
	if middle := l.Middle(0).Scaled(l.Scale); middle.Sub(top.Mul(l.Scale)).Len() > 0.1 {
		t.Errorf("the arch's middle is at %v, and its point at %v", middle, top.Mul(l.Scale))
	}
	// Straight runs to the point would have X equal to Y.
	if shoulder := printed.NewTrack(l.Routes[0], l.Scale).Along(0.25).Scaled(l.Scale); shoulder.X < 1.3*shoulder.Y {
		t.Errorf("the arch has no shoulder: a quarter along, it is at %v", shoulder)
	}
}

func TestArrowheadsThatMeetAreDistinct(t *testing.T) {
	for _, body := range []Body{Dot(em), {Radius: 7}, {Radius: 7, Stretch: 20}, {Stretch: 9, Rise: 7}} {
		d := refined(0, 0, -0.6, 3, -0.2, 3, 0.2, 3, 0.6, 3)
		d.Nodes[0].Body = body
		for v := 1; v < len(d.Nodes); v++ {
			d.Links = append(d.Links, Link{From: v, To: 0, Heads: scene.HeadAtEnd})
		}
		l := d.Lay(page)
		checkEnds(t, l)
		ends := l.endsAtNodes()[0]
		for k, e := range ends[1:] {
			if apart := e.back().Sub(ends[k].back()); apart.X <= 0 || apart.Len() < 2*headHalfWidth {
				t.Errorf("at %v, heads %d and %d are %.1f apart", body, k, k+1, apart)
			}
		}
	}
}

func crossings(l *Layout) int {
	count := 0
	for i := range l.Routes {
		for j := range i {
			p, q := printed.NewTrack(l.Routes[i], l.Scale).At, printed.NewTrack(l.Routes[j], l.Scale).At
			parts := func(a, b, c, d geometry.Vec) bool {
				return (b.Sub(a).Cross(c.Sub(a)) > 0) != (b.Sub(a).Cross(d.Sub(a)) > 0)
			}
			for a := range len(p) - 1 {
				for b := range len(q) - 1 {
					if parts(p[a], p[a+1], q[b], q[b+1]) && parts(q[b], q[b+1], p[a], p[a+1]) {
						count++
					}
				}
			}
		}
	}
	return count
}

func TestARowHasTheFewestCrossings(t *testing.T) {
	// These are the crossing numbers of the complete graphs, which drawings on two pages attain.
	for n, want := range []int{4: 0, 5: 1, 6: 3} {
		if n < 4 {
			continue
		}
		d := lattice(n, 1)
		for v := range n {
			for w := range max(0, v-1) {
				d.Links = append(d.Links, Link{From: w, To: v})
			}
		}
		l := d.Lay(page)
		checkEnds(t, l)
		if got := crossings(l); got != want {
			t.Errorf("K%d in a row has %d crossings, not %d", n, got, want)
		}
	}
}

func TestLoopsCrossNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for range 50 {
		d := lattice(3, 2)
		for range 4 {
			v := random.IntN(len(d.Nodes))
			d.Links = append(d.Links, Link{From: v, To: v})
		}
		if l := d.Lay(page); crossings(l) > 0 {
			t.Errorf("%v has crossings", bundlesOf(d))
		}
	}
}

func TestAnAuthorsBendIsKept(t *testing.T) {
	bend := 100.0
	d := dots(0, 0, 1, 0)
	d.Links = []Link{{From: 1, To: 0, Bend: &bend}, {From: 0, To: 1}}
	l := d.Lay(page)
	if start, _ := endHeadings(l.Routes[0], l.Scale); start.Sub(geometry.Direction(180+bend)).Len() > 1e-6 || len(l.Routes[1].Points) != 2 {
		t.Errorf("the routes are %v", l.Routes)
	}
}

func TestARowOfWordsFitsOnlyAsAColumn(t *testing.T) {
	for _, d := range []Diagram{lattice(6, 1), lattice(1, 6)} {
		for v := range d.Nodes {
			d.Nodes[v].Body = rings(geometry.Vec{X: 60, Y: 8})[0]
		}
		if l := d.Lay(page); l.Fits() != (l.Frame.Size().X == 0) {
			t.Errorf("a frame of %v has the fit %v", l.Frame.Size(), l.Fit())
		}
	}
}

func BenchmarkLay(b *testing.B) {
	for _, size := range [][2]int{{5, 2}, {10, 10}, {20, 15}, {40, 30}} {
		d := lattice(size[0], size[1])
		room := page
		room.Width, room.Height = 60*float64(size[0]), 60*float64(size[1])
		b.Run(fmt.Sprint(len(d.Nodes), " nodes"), func(b *testing.B) {
			for b.Loop() {
				d.Lay(room)
			}
		})
	}
}
