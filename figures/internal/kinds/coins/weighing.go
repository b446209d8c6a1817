package coins

import (
	"fmt"
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	solver "bookfig/solvers/coins"
)

// signs is in the order of solver.Outcome.
var signs = [...]string{"$<$", "$=$", "$>$"}

// A weighing's box, in ems.
const (
	panPadding = 0.9
	panHeight  = 1.5
	panCorner  = 0.3
)

// The fewest coins in a run that are written as a range: by preference, and where words or room are short.
const (
	longRange  = 5
	shortRange = 3
)

func isVerdict(n *solver.Node) bool { return len(n.Left) == 0 }

// suspicions counts the verdicts that may follow.
func suspicions(n *solver.Node) int { return len(n.Light) + len(n.Heavy) }

// drawKey explains the signs, below a point.
func (c *figure) drawKey(t *typist.Typist, topLeft scene.Point, notes ...phrase.Phrase) {
	var lines []string
	for _, line := range append([]phrase.Phrase{boxesKey, signsKey}, notes...) {
		lines = append(lines, c.declared.Language.Say(line))
	}
	text := strings.Join(lines, "\n")
	t.Paragraph("key", scene.Small, diag.Text{Value: text}, topLeft)
	size := t.Room.Measure(text, scene.Small)
	width := min(size.X, t.Room.Width)
	t.MarkBox("key", "key", topLeft.Sub(scene.Fixed(0, size.Y)), topLeft.Add(scene.Fixed(width, 0)))
}

// verdict returns the fake at a leaf, and whether it is light or heavy.
func verdict(leaf *solver.Node) (coin int, weight string) {
	if len(leaf.Light) > 0 {
		return leaf.Light[0], "light"
	}
	return leaf.Heavy[0], "heavy"
}

// listCoins writes ascending coins, and as a range any run of at least shortestRange.
func listCoins(list []int, shortestRange int, dash string) string {
	var words []string
	for len(list) > 0 {
		run := 1
		for run < len(list) && list[run] == list[0]+run {
			run++
		}
		if run < shortestRange {
			words = append(words, strconv.Itoa(list[0]))
			list = list[1:]
		} else {
			words = append(words, fmt.Sprintf("%d%s%d", list[0], dash, list[run-1]))
			list = list[run:]
		}
	}
	return strings.Join(words, ", ")
}

// weighingsOf lists a tree's weighings level by level.
func weighingsOf(root *solver.Node) []*solver.Node {
	var all []*solver.Node
	for queue := []*solver.Node{root}; len(queue) > 0; queue = queue[1:] {
		if n := queue[0]; n != nil && !isVerdict(n) {
			all = append(all, n)
			queue = append(queue, n.Next[:]...)
		}
	}
	return all
}

// pansSize returns the size of the box round a weighing's pans.
func pansSize(t *typist.Typist, left, right string) geometry.Vec {
	pan := t.Width(scene.Number, left, right) + t.Em(panPadding)
	return geometry.Vec{X: pan + pan, Y: t.Em(panHeight)}
}

// drawPans draws a weighing as a box with a half for each pan.
func drawPans(t *typist.Typist, name, left, right string, centre scene.Point, size geometry.Vec) {
	low := centre.Nudge(size.Mul(-0.5))
	high := centre.Nudge(size.Mul(0.5))
	t.Draw(name, scene.Node, scene.RoundedRectangle(low, high, scene.Radius{Points: t.Em(panCorner)}))
	rise := geometry.Vec{Y: size.Y}.Mul(0.5)
	aside := geometry.Vec{X: size.X}.Mul(0.25)
	t.Draw(name, scene.Line, scene.Polyline(centre.Nudge(rise), centre.Nudge(rise.Mul(-1))))
	t.Set("", scene.Number, left, centre.Nudge(aside.Mul(-1)), typist.Middle)
	t.Set("", scene.Number, right, centre.Nudge(aside), typist.Middle)
	t.MarkBox("weighing", name, low, high)
}
