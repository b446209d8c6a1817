package kinds

import (
	"fmt"
	"slices"
	"strconv"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/solvers/coins"
)

// coinBox is a node of the tree as it is set: a weighing's two pans, or a verdict. Lengths are in points.
type coinBox struct {
	node  *coins.Node
	name  string
	texts []string
	size  geometry.Vec
	next  [3]*coinBox
	// along is where it stands among the others of its level, and reach what its subtree takes to each side.
	along float64
	reach [2]float64
}

// coinTree is a way to set the tree.
type coinTree struct {
	*typist
	sideways bool
	// levels holds the boxes at each depth, and starts where each level begins.
	levels [][]*coinBox
	starts []float64
	size   geometry.Vec
}

func (c *coinPuzzle) drawSolution(room scene.Room) (*scene.Scene, error) {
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
		t := c.arrange(newTypist(room), root, try.sideways, try.shortestRange)
		// The smallest trees gain nothing by being given as cases.
		if fits := t.size.X < room.Width && t.size.Y+t.em(4.2) < room.Height; !fits && (!try.sideways || root.Weighings() > 2) {
			continue
		}
		t.draw()
		if len(root.Left) > 0 {
			c.writeKey(t.typist, t.point(0, 0).Sub(scene.Fixed(0, t.size.Y+t.em(1))), "Each shaded end names the fake.")
		}
		t.Alt, t.Description = c.describeTree(root)
		return t.finish("weighing", "branch", "coin", "key"), nil
	}
	return c.drawCases(room)
}

// coinPansSize returns the size of the box round a weighing's pans.
func coinPansSize(t *typist, left, right string) geometry.Vec {
	pan := t.width(scene.Number, left, right) + t.em(0.9)
	return geometry.Vec{X: pan + pan, Y: t.em(1.5)}
}

// drawCoinPans draws a weighing as a box with a half for each pan.
func drawCoinPans(t *typist, name, left, right string, centre scene.Point, size geometry.Vec) {
	low := centre.Nudge(size.Mul(-0.5))
	high := centre.Nudge(size.Mul(0.5))
	t.Draw(name, scene.Node, scene.RoundedRectangle(low, high, scene.Radius{Points: t.em(0.3)}))
	rise := geometry.Vec{Y: size.Y}.Mul(0.5)
	aside := geometry.Vec{X: size.X}.Mul(0.25)
	t.Draw(name, scene.Line, scene.Polyline(centre.Nudge(rise), centre.Nudge(rise.Mul(-1))))
	t.write("", scene.Number, left, centre.Nudge(aside.Mul(-1)), typistMiddle)
	t.write("", scene.Number, right, centre.Nudge(aside), typistMiddle)
	t.markBox("weighing", name, low, high)
}

func (c *coinPuzzle) arrange(typist *typist, root *coins.Node, sideways bool, shortestRange int) *coinTree {
	t := &coinTree{typist: typist, sideways: sideways}
	weighings := coinWeighings(root)
	verdictWidth := t.width(scene.Number, strconv.Itoa(c.coins.Value)) + t.em(1)
	if c.either() {
		verdictWidth = t.width(scene.Number, fmt.Sprint(c.coins.Value, " heavy")) + t.em(1)
	}
	var build func(n *coins.Node, depth int) *coinBox
	build = func(n *coins.Node, depth int) *coinBox {
		b := &coinBox{node: n}
		if depth == len(t.levels) {
			t.levels = append(t.levels, nil)
		}
		t.levels[depth] = append(t.levels[depth], b)
		if len(n.Left) == 0 {
			coin, weight := coinVerdict(n)
			b.texts = []string{strconv.Itoa(coin)}
			b.size = geometry.Vec{X: max(verdictWidth, t.em(1.6)), Y: t.em(1.6)}
			if sideways {
				b.size.Y = t.em(1.3)
			}
			if c.either() {
				b.texts[0] += " " + weight
			}
			b.name = "coin " + b.texts[0]
			return b
		}
		b.name = scene.Name("weighing", slices.Index(weighings, n)+1)
		b.texts = []string{coinList(n.Left, shortestRange, "–"), coinList(n.Right, shortestRange, "–")}
		b.size = coinPansSize(typist, b.texts[0], b.texts[1])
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

	gap := t.em(2.9)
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
func (t *coinTree) spread(b *coinBox) {
	half := float64(t.turned(b.size).X / 2)
	b.reach = [2]float64{half, half}
	var children []*coinBox
	end := 0.0
	for _, child := range b.next {
		if child == nil {
			continue
		}
		t.spread(child)
		gap := t.em(1.1)
		if len(child.node.Left) == 0 {
			gap = t.em(0.9)
		}
		if t.sideways {
			gap -= t.em(0.6)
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

func (b *coinBox) shift(by float64) {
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
	if t.room.WidthFixed {
		return scene.At(v.X/t.room.Unit, 0).Add(scene.Fixed(0, -v.Y))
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
				t.write(b.name, scene.Number, b.texts[0], centre.Add(t.ems(0, 0.03)), typistMiddle)
				t.mark("coin", scene.Part{Name: b.name, At: centre, Outline: outline})
				continue
			}
			drawCoinPans(t.typist, b.name, b.texts[0], b.texts[1], centre, b.size)
			for outcome, child := range b.next {
				if child != nil {
					t.drawBranch(b, outcome, entry.Nudge(onward.Mul(length)), t.starts[depth+1], onward)
				}
			}
		}
	}
}

// drawBranch draws an elbow from a weighing to what follows an outcome, with the outcome's sign beside its last stretch.
func (t *coinTree) drawBranch(b *coinBox, outcome int, from scene.Point, deep float64, onward geometry.Vec) {
	name := "branch" + b.name[len("weighing"):] + " " + [...]string{"lighter", "level", "heavier"}[outcome]
	to := t.point(b.next[outcome].along, deep)
	last := onward.Mul(t.em(-1.7))
	path := scene.Polyline(from, to)
	if b.next[outcome].along != b.along {
		path = scene.Polyline(from, t.point(b.along, deep).Nudge(last), to.Nudge(last), to)
	}
	t.Draw(name, scene.Edge, path)
	sign := to.Nudge(last.Mul(0.5))
	if t.sideways {
		t.write(name, scene.Text, coinSigns[outcome], sign.Add(t.ems(0, 0.6)), typistMiddle)
	} else {
		t.write(name, scene.Text, coinSigns[outcome], sign.Add(t.ems(0.25, 0.1)), typistStart)
	}
	t.mark("branch", scene.Part{Name: name, At: sign, Outline: path})
}
