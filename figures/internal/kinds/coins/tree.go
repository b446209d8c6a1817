package coins

import (
	"slices"
	"strconv"
	"strings"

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

// tree is the decision tree in one setting.
type tree struct {
	*typist.Typist
	setting
	// levels holds the boxes at each depth, and starts where each level begins.
	levels [][]*box
	starts []float64
	size   geometry.Vec
}

// maxVerdicts is more than any page holds as a tree.
const maxVerdicts = 400

// The tree's lengths, in ems.
const (
	levelGap = 2.9
	// The room before a weighing and before a verdict in their level, and how much less it is sideways.
	weighingGap    = 1.1
	verdictGap     = 0.9
	sidewaysSaving = 0.6

	verdictPadding        = 1
	verdictHeight         = 1.6
	sidewaysVerdictHeight = 1.3
	verdictTextLift       = 0.03

	// lastStretch is the straight end of a branch. Its sign stands above that if it is sideways, and else to its right.
	lastStretch = 1.7
	signAbove   = 0.6
	signRight   = 0.25
	signLift    = 0.1

	treeKeyGap = 1
	keyRoom    = 4.2 // with that gap
)

// pillRounding is the radius of a verdict's ends, as a share of its height: all but a semicircle.
const pillRounding = 0.499

// setting is a way to set the tree.
type setting struct {
	sideways      bool
	shortestRange int
}

// settings are tried in turn until one fits.
var settings = [...]setting{
	{shortestRange: longRange},
	{shortestRange: longRange, sideways: true},
	{shortestRange: shortRange, sideways: true},
}

func (c *figure) drawSolution(room scene.Room) (*scene.Scene, error) {
	root, err := c.solved()
	if err != nil {
		return nil, err
	}
	if suspicions(root) > maxVerdicts {
		return c.drawCases(room)
	}
	for _, try := range settings {
		t := c.arrange(room, root, try)
		fits := t.size.X < room.Width && t.size.Y+t.Em(keyRoom) < room.Height
		// The smallest trees gain nothing by being given as cases.
		bestThereIs := try.sideways && root.Weighings() <= 2
		if !fits && !bestThereIs {
			continue
		}
		t.draw()
		if !isVerdict(root) {
			under := t.point(0, 0).Sub(scene.Fixed(0, t.size.Y+t.Em(treeKeyGap)))
			c.drawKey(t.Typist, under, verdictsKey)
		}
		t.Alt, t.Description = c.describeTree(root)
		return t.Finish("weighing", "branch", "coin", "key"), nil
	}
	return c.drawCases(room)
}

// verdictBox returns the box that names the fake. All have the size that the highest number needs.
func (c *figure) verdictBox(t *tree, leaf *solver.Node) *box {
	coin, weight := verdict(leaf)
	name := scene.Name("coin", coin)
	text := strconv.Itoa(coin)
	highest := strconv.Itoa(c.coins.Value)
	width := t.Width(scene.Number, highest)
	if c.either() {
		language := c.declared.Language
		wording := heavyVerdict
		if len(leaf.Light) > 0 {
			wording = lightVerdict
		}
		name += " " + weight
		text = language.Say(wording, text)
		width = t.Width(scene.Number, language.Say(lightVerdict, highest), language.Say(heavyVerdict, highest))
	}
	size := geometry.Vec{X: max(width+t.Em(verdictPadding), t.Em(verdictHeight)), Y: t.Em(verdictHeight)}
	if t.sideways {
		size.Y = t.Em(sidewaysVerdictHeight)
	}
	return &box{node: leaf, name: name, texts: []string{text}, size: size}
}

func (t *tree) weighingBox(n *solver.Node, number int) *box {
	left := listCoins(n.Left, t.shortestRange, "–")
	right := listCoins(n.Right, t.shortestRange, "–")
	return &box{node: n, name: scene.Name("weighing", number), texts: []string{left, right}, size: pansSize(t.Typist, left, right)}
}

// arrange sizes and places the boxes, and draws nothing yet.
func (c *figure) arrange(room scene.Room, root *solver.Node, how setting) *tree {
	t := &tree{Typist: typist.New(room), setting: how}
	weighings := weighingsOf(root)
	var build func(n *solver.Node, depth int) *box
	build = func(n *solver.Node, depth int) *box {
		var b *box
		if isVerdict(n) {
			b = c.verdictBox(t, n)
		} else {
			b = t.weighingBox(n, slices.Index(weighings, n)+1)
		}
		if depth == len(t.levels) {
			t.levels = append(t.levels, nil)
		}
		t.levels[depth] = append(t.levels[depth], b)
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

	gap := t.Em(levelGap)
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
func (t *tree) turned(v geometry.Vec) geometry.Vec {
	if t.sideways {
		return geometry.Vec{X: v.Y, Y: v.X}
	}
	return v
}

// spread sets a box at 0 with its subtrees side by side about it: the balanced one straight on, if there is one.
func (t *tree) spread(b *box) {
	half := float64(t.turned(b.size).X / 2)
	b.reach = [2]float64{half, half}
	var children []*box
	end := 0.0
	for _, child := range b.next {
		if child == nil {
			continue
		}
		t.spread(child)
		gap := t.Em(weighingGap)
		if isVerdict(child.node) {
			gap = t.Em(verdictGap)
		}
		if t.sideways {
			gap -= t.Em(sidewaysSaving)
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

// point returns a place on the page.
// Only widths are in steps: the tree may be stretched to a width, and its boxes stay as they are.
func (t *tree) point(along, deep float64) scene.Point {
	v := t.turned(geometry.Vec{X: along, Y: deep})
	if t.Room.WidthFixed {
		return scene.At(v.X/t.Room.Unit, 0).Add(scene.Fixed(0, -v.Y))
	}
	return scene.Fixed(v.X, -v.Y)
}

func (t *tree) draw() {
	onward := scene.Below
	if t.sideways {
		onward = scene.Right
	}
	for depth, level := range t.levels {
		for _, b := range level {
			entry := t.point(b.along, t.starts[depth])
			length := t.turned(b.size).Y
			centre := entry.Nudge(onward.Mul(length).Mul(0.5))
			if isVerdict(b.node) {
				low := centre.Nudge(b.size.Mul(-0.5))
				high := centre.Nudge(b.size.Mul(0.5))
				outline := scene.RoundedRectangle(low, high, scene.Radius{Points: float64(b.size.Y * pillRounding)})
				t.Draw(b.name, scene.Solid, outline)
				t.Set(b.name, scene.Number, b.texts[0], centre.Add(t.Ems(0, verdictTextLift)), typist.Middle)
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
func (t *tree) drawBranch(b *box, outcome int, from scene.Point, deep float64, onward geometry.Vec) {
	leftPan := [...]string{"lighter", "level", "heavier"}[outcome]
	name := strings.Replace(b.name, "weighing", "branch", 1) + " " + leftPan
	to := t.point(b.next[outcome].along, deep)
	last := onward.Mul(t.Em(-lastStretch))
	path := scene.Polyline(from, to)
	if b.next[outcome].along != b.along {
		path = scene.Polyline(from, t.point(b.along, deep).Nudge(last), to.Nudge(last), to)
	}
	t.Draw(name, scene.Edge, path)
	sign := to.Nudge(last.Mul(0.5))
	if t.sideways {
		t.Set(name, scene.Text, signs[outcome], sign.Add(t.Ems(0, signAbove)), typist.Middle)
	} else {
		t.Set(name, scene.Text, signs[outcome], sign.Add(t.Ems(signRight, signLift)), typist.Start)
	}
	t.Mark("branch", scene.Part{Name: name, At: sign, Outline: path})
}
