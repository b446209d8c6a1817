package coins

import (
	"fmt"
	"slices"
	"strconv"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	solver "bookfig/solvers/coins"
)

// box is a node of the tree as it is set: a weighing's two pans, or a verdict. Lengths are in points.
type box struct {
	node  *solver.Node
	name  string
	texts []string
	size  geometry.Vec
	next  [3]*box
	// along is where it stands among the others of its level, and reach what its subtree takes to each side.
	along float64
	reach [2]float64
}

// coinTree is a way to set the tree.
type coinTree struct {
	*typist.Typist
	sideways bool
	// levels holds the boxes at each depth, and starts where each level begins.
	levels [][]*box
	starts []float64
	size   geometry.Vec
}

func (c *figure) drawSolution(room scene.Room) (*scene.Scene, error) {
	root, err := c.solved()
	if err != nil {
		return nil, err
	}
	const mostLeaves = 400
	if len(root.Light)+len(root.Heavy) > mostLeaves {
		return c.drawCases(room)
	}
	for _, try := range [...]struct {
		sideways      bool
		shortestRange int
	}{{false, 5}, {true, 5}, {true, 3}} {
		t := c.arrange(typist.New(room), root, try.sideways, try.shortestRange)
		// The smallest trees gain nothing by being given as cases.
		if fits := t.size.X < room.Width && t.size.Y+t.Em(4.2) < room.Height; !fits && (!try.sideways || root.Weighings() > 2) {
			continue
		}
		t.draw()
		if len(root.Left) > 0 {
			c.writeKey(t.Typist, t.point(0, 0).Sub(scene.Fixed(0, t.size.Y+t.Em(1))), "Each shaded end names the fake.")
		}
		t.Alt, t.Description = c.describeTree(root)
		return t.Finish("weighing", "branch", "coin", "key"), nil
	}
	return c.drawCases(room)
}

// pansSize returns the size of the box round a weighing's pans.
func pansSize(t *typist.Typist, left, right string) geometry.Vec {
	pan := t.Width(scene.Number, left, right) + t.Em(0.9)
	return geometry.Vec{X: pan + pan, Y: t.Em(1.5)}
}

// drawPans draws a weighing as a box with a half for each pan.
func drawPans(t *typist.Typist, name, left, right string, centre scene.Point, size geometry.Vec) {
	low := centre.Nudge(size.Mul(-0.5))
	high := centre.Nudge(size.Mul(0.5))
	t.Draw(name, scene.Node, scene.RoundedRectangle(low, high, scene.Radius{Points: t.Em(0.3)}))
	rise := geometry.Vec{Y: size.Y}.Mul(0.5)
	aside := geometry.Vec{X: size.X}.Mul(0.25)
	t.Draw(name, scene.Line, scene.Polyline(centre.Nudge(rise), centre.Nudge(rise.Mul(-1))))
	t.Set("", scene.Number, left, centre.Nudge(aside.Mul(-1)), typist.Middle)
	t.Set("", scene.Number, right, centre.Nudge(aside), typist.Middle)
	t.MarkBox("weighing", name, low, high)
}

func (c *figure) arrange(typist *typist.Typist, root *solver.Node, sideways bool, shortestRange int) *coinTree {
	t := &coinTree{Typist: typist, sideways: sideways}
	weighings := coinWeighings(root)
	verdictWidth := t.Width(scene.Number, strconv.Itoa(c.coins.Value)) + t.Em(1)
	if c.either() {
		verdictWidth = t.Width(scene.Number, fmt.Sprint(c.coins.Value, " heavy")) + t.Em(1)
	}
	var build func(n *solver.Node, depth int) *box
	build = func(n *solver.Node, depth int) *box {
		b := &box{node: n}
		if depth == len(t.levels) {
			t.levels = append(t.levels, nil)
		}
		t.levels[depth] = append(t.levels[depth], b)
		if len(n.Left) == 0 {
			coin, weight := verdict(n)
			b.texts = []string{strconv.Itoa(coin)}
			b.size = geometry.Vec{X: max(verdictWidth, t.Em(1.6)), Y: t.Em(1.6)}
			if sideways {
				b.size.Y = t.Em(1.3)
			}
			if c.either() {
				b.texts[0] += " " + weight
			}
			b.name = "coin " + b.texts[0]
			return b
		}
		b.name = scene.Name("weighing", slices.Index(weighings, n)+1)
		b.texts = []string{coinList(n.Left, shortestRange, "–"), coinList(n.Right, shortestRange, "–")}
		b.size = pansSize(typist, b.texts[0], b.texts[1])
		for outcome, next := range n.Next {
			if next != nil {
				b.next[outcome] = build(next, depth+1)
			}
		}
		return b
	}
	top := build(root, 0)
	t.spread(top)
	top.shift(top.reach[0])

	gap := t.Em(2.9)
	depth := -gap
	for _, level := range t.levels {
		t.starts = append(t.starts, depth+gap)
		deepest := 0.0
		for _, b := range level {
			deepest = max(deepest, t.turned(b.size).Y)
		}
		depth += gap + deepest
	}
	t.size = t.turned(geometry.Vec{X: top.reach[0] + top.reach[1], Y: depth})
	return t
}

// turned swaps between across and down the page, and along and between the levels.
func (t *coinTree) turned(v geometry.Vec) geometry.Vec {
	if t.sideways {
		return geometry.Vec{X: v.Y, Y: v.X}
	}
	return v
}

// spread sets a box at 0 with its subtrees side by side about it: the balanced one straight on, if there is one.
func (t *coinTree) spread(b *box) {
	half := float64(t.turned(b.size).X / 2)
	b.reach = [2]float64{half, half}
	var children []*box
	end := 0.0
	for _, child := range b.next {
		if child == nil {
			continue
		}
		t.spread(child)
		gap := t.Em(1.1)
		if len(child.node.Left) == 0 {
			gap = t.Em(0.9)
		}
		if t.sideways {
			gap -= t.Em(0.6)
		}
		child.shift(end + gap + child.reach[0])
		children = append(children, child)
		end = child.along + child.reach[1]
	}
	if len(children) == 0 {
		return
	}
	first := children[0]
	last := children[len(children)-1]
	middle := float64((first.along + last.along) / 2)
	if len(children) == 3 {
		middle = children[1].along
	}
	for _, child := range children {
		child.shift(-middle)
	}
	b.reach = [2]float64{max(half, first.reach[0]-first.along), max(half, last.along+last.reach[1])}
}

func (b *box) shift(by float64) {
	b.along += by
	for _, child := range b.next {
		if child != nil {
			child.shift(by)
		}
	}
}

// point returns a place on the page. Only widths are in steps: the tree may be stretched to a width, and its boxes stay as they are.
func (t *coinTree) point(along, deep float64) scene.Point {
	v := t.turned(geometry.Vec{X: along, Y: deep})
	if t.Room.WidthFixed {
		return scene.At(v.X/t.Room.Unit, 0).Add(scene.Fixed(0, -v.Y))
	}
	return scene.Fixed(v.X, -v.Y)
}

func (t *coinTree) draw() {
	onward := scene.Below
	if t.sideways {
		onward = scene.Right
	}
	for depth, level := range t.levels {
		for _, b := range level {
			entry := t.point(b.along, t.starts[depth])
			length := t.turned(b.size).Y
			centre := entry.Nudge(onward.Mul(length).Mul(0.5))
			if len(b.node.Left) == 0 {
				low := centre.Nudge(b.size.Mul(-0.5))
				high := centre.Nudge(b.size.Mul(0.5))
				outline := scene.RoundedRectangle(low, high, scene.Radius{Points: float64(b.size.Y * 0.499)})
				t.Draw(b.name, scene.Solid, outline)
				t.Set(b.name, scene.Number, b.texts[0], centre.Add(t.Ems(0, 0.03)), typist.Middle)
				t.Mark("coin", scene.Part{Name: b.name, At: centre, Outline: outline})
				continue
			}
			drawPans(t.Typist, b.name, b.texts[0], b.texts[1], centre, b.size)
			for outcome, child := range b.next {
				if child != nil {
					t.drawBranch(b, outcome, entry.Nudge(onward.Mul(length)), t.starts[depth+1], onward)
				}
			}
		}
	}
}

// drawBranch draws an elbow from a weighing to what follows an outcome, with the outcome's sign beside its last stretch.
func (t *coinTree) drawBranch(b *box, outcome int, from scene.Point, deep float64, onward geometry.Vec) {
	name := "branch" + b.name[len("weighing"):] + " " + [...]string{"lighter", "level", "heavier"}[outcome]
	to := t.point(b.next[outcome].along, deep)
	last := onward.Mul(t.Em(-1.7))
	path := scene.Polyline(from, to)
	if b.next[outcome].along != b.along {
		path = scene.Polyline(from, t.point(b.along, deep).Nudge(last), to.Nudge(last), to)
	}
	t.Draw(name, scene.Edge, path)
	sign := to.Nudge(last.Mul(0.5))
	if t.sideways {
		t.Set(name, scene.Text, signs[outcome], sign.Add(t.Ems(0, 0.6)), typist.Middle)
	} else {
		t.Set(name, scene.Text, signs[outcome], sign.Add(t.Ems(0.25, 0.1)), typist.Start)
	}
	t.Mark("branch", scene.Part{Name: name, At: sign, Outline: path})
}
