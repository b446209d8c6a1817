package diagram

import (
	"math"
	"slices"

	"bookfig/geometry"
)

// lettering is the places of all a diagram's texts, chosen together.
type lettering struct {
	// Each list has an entry for every node or link, which is nil if it has no such text.
	names, notes, labels, numbers []*text

	all    []*text
	layout *Layout
	em     float64
	ink    *ink
	// standing finds texts by their chosen places.
	standing *grid
	found    []int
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

// letter chooses the places, or returns nil if there are no texts or too many for any choice to help.
func (l *Layout) letter() *lettering {
	// There is no hope if a node or link has under leastArea square ems of the room.
	const leastArea = 1.5
	extent := l.Frame.Size().Mul(l.Scale / l.room.Em)
	area := max(extent.X*extent.Y, l.room.Width*l.room.Height/(l.room.Em*l.room.Em))
	if area < leastArea*float64(len(l.Nodes)+len(l.Links)) {
		return nil
	}
	g := l.gatherTexts()
	if len(g.all) == 0 {
		return nil
	}
	g.ink, g.standing = l.newInk(), l.newGrid()
	for k := range g.all {
		g.stand(k, g.cheapest(k))
	}
	g.improve()
	return g
}

func (l *Layout) gatherTexts() *lettering {
	g := &lettering{layout: l, em: l.room.Em}
	gather := func(count int, size func(int) geometry.Vec, newText func(int, geometry.Vec) *text) []*text {
		texts := make([]*text, count)
		for k := range texts {
			if size(k) != (geometry.Vec{}) {
				texts[k] = newText(k, size(k))
				g.all = append(g.all, texts[k])
			}
		}
		return texts
	}
	number := l.numberSize()
	g.names = gather(len(l.Nodes), func(v int) geometry.Vec { return l.Nodes[v].besideSize() }, l.nodeText)
	g.labels = gather(len(l.Links), func(i int) geometry.Vec { return l.Links[i].LabelSize }, l.linkText)
	g.numbers = gather(len(l.Links), func(int) geometry.Vec { return number }, l.linkText)
	g.notes = gather(len(l.Nodes), func(v int) geometry.Vec { return l.Nodes[v].NoteSize }, l.noteText)
	return g
}

func (g *lettering) stand(k, choice int) {
	g.all[k].chosen = choice
	g.standing.add(k, g.all[k].option().box)
}

func (g *lettering) lift(k int) { g.standing.remove(k, g.all[k].option().box) }

// cheapest returns the best option for a text that is not standing, among those that are.
func (g *lettering) cheapest(k int) int {
	best, least := 0, g.cost(k, 0)
	for choice := 1; choice < len(g.all[k].options) && g.all[k].options[choice].oddness < least; choice++ {
		if cost := g.cost(k, choice); coarse(cost) < coarse(least) {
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
			before := t.chosen
			g.lift(k)
			g.stand(k, g.cheapest(k))
			if len(g.all) <= mostBargaining {
				g.bargain(k)
			}
			moved = moved || t.chosen != before
		}
		if !moved {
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
	for _, j := range g.standing.near(nil, t.options[choice].box, crowdReach*g.em) {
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
func (g *lettering) cost(k, choice int) float64 {
	t := g.all[k]
	cost := g.judge(t, choice)
	g.found = g.standing.near(g.found[:0], t.options[choice].box, crowdReach*g.em)
	for _, j := range g.found {
		if j != k {
			cost += g.clash(t, &t.options[choice], g.all[j])
		}
	}
	return cost
}

// clash returns what a text at an option and another text pay for being near each other.
func (g *lettering) clash(t *text, o *option, other *text) float64 {
	gap := gapBetween(o.box, other.option().box)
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
	o.box = g.layout.boxAt(o.place, t.size)
	// The distances to what the text belongs to, to the nearest other of that sort, and to anything else.
	reach := float64((rivalReach + 1) * g.em)
	own, rival, other := reach, math.Inf(1), reach
	for s, distance := range g.ink.within(o.box, reach) {
		switch {
		case s.link != none && s.radius > 0 || (s.link == none) != (t.link == none):
			other = min(other, distance)
		case s.link == t.link && s.node == t.node:
			own = min(own, distance)
		default:
			rival = min(rival, distance)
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
		g.found = g.standing.near(g.found[:0], t.option().box, crowdReach*g.em)
		clashes := func(j int) bool { return j != k && g.clash(t, t.option(), g.all[j]) >= costOfRunOn }
		if t.option().faulty || slices.ContainsFunc(g.found, clashes) {
			count++
		}
	}
	return count
}
