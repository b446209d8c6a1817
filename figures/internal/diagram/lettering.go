package diagram

import (
	"math"
	"slices"

	"bookfig/figures/internal/diagram/printed"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// lettering is the places of all a diagram's texts, chosen together.
type lettering struct {
	// Each list has an entry for every node or link, which is nil if it has no such text.
	names, notes, labels, numbers []*text
	// asides has a list for every link.
	asides [][]*text

	all    []*text
	layout *Layout
	em     float64
	ink    *printed.Ink
	// standing finds texts by their chosen places.
	standing *printed.Grid
	found    []int
	// many says that there are more than manyTexts.
	many bool
}

// What a text pays for its place. Oddness is on the same scale.
const (
	costOfOverlap = 300
	costOfTouch   = 120
	// costOfDoubt is paid if a text is hardly nearer its own link or node than another.
	costOfDoubt = 50
	// costOfRival is the most that is paid for another link or node short of that, and costOfCrowding for anything else near.
	costOfRival, costOfCrowding = 14, 6
	// costOfRunOn is paid by two texts that read as one.
	costOfRunOn = 40
)

// White space about a text.
const (
	// Under touching points, it touches. It must be plainlyNearer points nearer its own link or node than another.
	touching, plainlyNearer = 1.1, 1.5
	// From these many ems on, a rival or anything else does not matter.
	rivalReach, crowdReach = 0.8, 0.5
	// Texts in a line need wordSpace ems between them.
	wordSpace = 0.45
)

// Among more than manyTexts, less trouble is taken over each.
const manyTexts = 200

// letter chooses the places, or returns nil if there are no texts or too many for any choice to help.
func (l *Layout) letter() *lettering {
	// There is no hope if a node or link has under leastArea square ems of the room.
	const leastArea = 1.5
	g := &lettering{layout: l, em: l.room.Em}
	wanted := g.listTexts()
	if len(wanted) == 0 {
		return nil
	}
	g.many = len(wanted) > manyTexts
	extent := l.Frame.Size().Mul(l.Scale / l.room.Em)
	area := max(extent.X*extent.Y, l.room.Width*l.room.Height/(l.room.Em*l.room.Em))
	if area < leastArea*float64(len(l.Nodes)+len(l.Links)) || g.many && l.heapsUp(wanted) {
		l.overfull = g.many
		return nil
	}
	g.ink, g.standing = l.newInk(), l.newGrid()
	for k, w := range wanted {
		*w.entry = w.newText(w.owner, w.size)
		g.all = append(g.all, *w.entry)
		g.stand(k, g.cheapest(k))
	}
	g.improve()
	return g
}

// want is a text whose options have not been worked out.
type want struct {
	// owner is its node or link, and near is where that is printed.
	owner      int
	size, near geometry.Vec
	newText    func(owner int, size geometry.Vec) *text
	entry      **text
}

func (g *lettering) listTexts() []want {
	l := g.layout
	var wanted []want
	ofNodes := func(size func(Node) geometry.Vec, newText func(int, geometry.Vec) *text) []*text {
		texts := make([]*text, len(l.Nodes))
		for v, node := range l.Nodes {
			if size(node) != (geometry.Vec{}) {
				wanted = append(wanted, want{v, size(node), node.At.Mul(l.Scale), newText, &texts[v]})
			}
		}
		return texts
	}
	ofLinks := func(size func(Link) geometry.Vec) []*text {
		texts, newText := make([]*text, len(l.Links)), l.linkText
		for i, link := range l.Links {
			if size(link) != (geometry.Vec{}) {
				middle := l.Nodes[link.From].At.Lerp(l.Nodes[link.To].At, 0.5)
				wanted = append(wanted, want{i, size(link), middle.Mul(l.Scale), newText, &texts[i]})
			}
		}
		return texts
	}
	number := l.numberSize()
	g.names = ofNodes(Node.besideSize, l.nodeText)
	g.labels = ofLinks(func(link Link) geometry.Vec { return link.LabelSize })
	g.numbers = ofLinks(func(link Link) geometry.Vec {
		if link.Unnumbered {
			return geometry.Vec{}
		}
		return number
	})
	g.notes = ofNodes(func(node Node) geometry.Vec { return node.NoteSize }, l.noteText)
	return append(wanted, g.listAsides()...)
}

// heapsUp reports whether many texts belong where there are more than the paper has room for.
func (l *Layout) heapsUp(wanted []want) bool {
	// A cell is full once texts, with their margins, would cover this share of it. Too many is a share of all texts.
	const full, tooMany = 0.9, 0.33
	cells := l.newGrid()
	side := cells.Side()
	covered, counts := make([]float64, cells.Count()), make([]int, cells.Count())
	for _, w := range wanted {
		c := cells.CellOf(w.near)
		covered[c] += float64(min(side, w.size.X+2*touching) * min(side, w.size.Y+2*touching))
		counts[c]++
	}
	heaped := 0
	for c, count := range counts {
		if count > 1 && covered[c] > full*side*side {
			heaped += count
		}
	}
	return float64(heaped) > tooMany*float64(len(wanted))
}

func (g *lettering) stand(k, choice int) {
	g.all[k].chosen = choice
	g.standing.Add(k, g.all[k].option().box)
}

func (g *lettering) lift(k int) { g.standing.Remove(k, g.all[k].option().box) }

// cheapest returns the best option for a text that is not standing, among those that are.
func (g *lettering) cheapest(k int) int {
	best, least := 0, g.cost(k, 0)
	for choice := 1; choice < len(g.all[k].options) && g.all[k].options[choice].oddness < least; choice++ {
		if cost := g.costUnder(k, choice, least); coarse(cost) < coarse(least) {
			best, least = choice, cost
		}
	}
	return best
}

// improve moves texts for as long as that lowers the cost of all, or up to a few times each.
func (g *lettering) improve() {
	// Only among up to mostBargaining texts does one ask others to make way.
	const rounds, mostBargaining = 4, 150
	for range rounds {
		moved := false
		for k, t := range g.all {
			if g.many && !g.clashes(k) {
				continue
			}
			before := t.chosen
			g.lift(k)
			g.stand(k, g.cheapest(k))
			if len(g.all) <= mostBargaining {
				g.bargain(k)
			}
			moved = moved || t.chosen != before
		}
		if !moved || g.many {
			return
		}
	}
}

// bargain tries a text at each place that would be better if the texts near it moved, and lets them move.
func (g *lettering) bargain(k int) {
	t := g.all[k]
	now := g.cost(k, t.chosen)
	for choice := 0; choice < len(t.options) && t.options[choice].oddness < now; choice++ {
		if choice != t.chosen && g.judge(t, choice) < now && g.displace(k, choice) {
			now = g.cost(k, t.chosen)
		}
	}
}

// displace moves a text, and then those that it crowds. It puts all back unless the cost has fallen.
func (g *lettering) displace(k, choice int) bool {
	const mostDisplaced = 3
	t := g.all[k]
	moving := []int{k}
	for _, j := range g.standing.Near(nil, t.options[choice].box, crowdReach*g.em) {
		if j != k && g.clash(t, &t.options[choice], g.all[j]) > 0 {
			moving = append(moving, j)
		}
	}
	if len(moving) == 1 || len(moving) > 1+mostDisplaced {
		return false
	}
	before := make([]int, len(moving))
	gain := 0.0
	for n, j := range moving {
		before[n] = g.all[j].chosen
		g.lift(j)
		gain += g.cost(j, before[n])
	}
	for _, j := range moving {
		if j != k {
			choice = g.cheapest(j)
		}
		gain -= g.cost(j, choice)
		g.stand(j, choice)
	}
	if coarse(gain) > 0 {
		return true
	}
	for n, j := range moving {
		g.lift(j)
		g.stand(j, before[n])
	}
	return false
}

// cost returns what a text would pay at one of its options, among the others that are standing.
func (g *lettering) cost(k, choice int) float64 { return g.costUnder(k, choice, math.Inf(1)) }

// costUnder is cost, but may return anything from limit up if the cost is no less than that.
func (g *lettering) costUnder(k, choice int, limit float64) float64 {
	t := g.all[k]
	o := &t.options[choice]
	if o.judged && o.cost >= limit {
		return o.cost
	}
	clashes := 0.0
	g.found = g.standing.Near(g.found[:0], g.boxOf(t, choice), crowdReach*g.em)
	for _, j := range g.found {
		if j != k {
			clashes += g.clash(t, o, g.all[j])
		}
		if o.oddness+clashes >= limit {
			return limit
		}
	}
	return g.judge(t, choice) + clashes
}

func (g *lettering) boxOf(t *text, choice int) scene.Box {
	o := &t.options[choice]
	if o.box == (scene.Box{}) {
		o.box = g.layout.boxAt(o.place, t.size)
	}
	return o.box
}

// clash returns what a text at an option and another text pay for being near each other.
func (g *lettering) clash(t *text, o *option, other *text) float64 {
	gap := printed.GapBetween(o.box, other.option().box)
	switch {
	case max(gap.X, gap.Y) < touching:
		return costOfOverlap
	case gap.Y == 0 && gap.X < wordSpace*g.em:
		return costOfRunOn
	case t.link != none && t.link == other.link && o.place.Side.Dot(other.option().place.Side) < 0:
		// The link itself parts them.
		return 0
	case t.node != none && t.node == other.node && gap.X == 0:
		// A name and its note belong together.
		return 0
	}
	return 2 * costOfCrowding * nearness(gap.Len(), crowdReach*g.em)
}

// nearness falls from 1 at no distance to 0 at reach.
func nearness(distance, reach float64) float64 { return min(1, max(0, 1-distance/reach)) }

// judge returns what an option costs whatever the other texts do.
func (g *lettering) judge(t *text, choice int) float64 {
	o := &t.options[choice]
	if o.judged {
		return o.cost
	}
	o.judged = true
	box := g.boxOf(t, choice)
	// The distances to what the text belongs to, to the nearest other of that sort, and to anything else.
	reach := float64((rivalReach + 1) * g.em)
	own, rival, other := reach, math.Inf(1), max(touching, float64(crowdReach*g.em))
	for _, j := range g.ink.Near(box, reach) {
		switch s := &g.ink.Strokes[j]; {
		case s.Link != none && s.Radius > 0 || (s.Link == none) != (t.link == none):
			other = s.Nearer(box, other)
		case s.Link == t.link && s.Node == t.node:
			own = s.Nearer(box, own)
		default:
			if distance := s.Nearer(box, min(rival, reach)); distance < reach {
				rival = distance
			}
		}
	}
	o.cost = o.oddness + float64(costOfRival*nearness(rival-own, rivalReach*g.em))
	o.cost += float64(costOfCrowding * nearness(other, crowdReach*g.em))
	if min(own, rival, other) < touching {
		o.cost += costOfTouch
		o.faulty = true
	}
	if rival-own < plainlyNearer {
		o.cost += costOfDoubt
		o.faulty = true
	}
	return o.cost
}

// faults counts the texts that touch something or could be misread.
func (g *lettering) faults() int {
	count := 0
	for k, t := range g.all {
		if t.option().faulty || g.clashes(k) {
			count++
		}
	}
	return count
}

// clashes reports whether a standing text touches another, or reads as one with it.
func (g *lettering) clashes(k int) bool {
	t := g.all[k]
	g.found = g.standing.Near(g.found[:0], t.option().box, crowdReach*g.em)
	return slices.ContainsFunc(g.found, func(j int) bool { return j != k && g.clash(t, t.option(), g.all[j]) >= costOfRunOn })
}
