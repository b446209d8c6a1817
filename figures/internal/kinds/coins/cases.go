package coins

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/internal/prose"
	solver "bookfig/solvers/coins"
)

// coinCase counts some coins by what is known of them: either, light, heavy and true.
type coinCase [4]int

var coinLetters = [...]string{"U", "L", "H", "T"}

func byCase(n *solver.Node, list []int) (counts coinCase) {
	for _, coin := range list {
		_, light := slices.BinarySearch(n.Light, coin)
		_, heavy := slices.BinarySearch(n.Heavy, coin)
		switch {
		case light && heavy:
			counts[0]++
		case light:
			counts[1]++
		case heavy:
			counts[2]++
		default:
			counts[3]++
		}
	}
	return counts
}

func coinSuspects(n *solver.Node) coinCase {
	suspects := slices.Concat(n.Light, n.Heavy)
	slices.Sort(suspects)
	return byCase(n, slices.Compact(suspects))
}

// text writes the counts, with letters only if the fake may be either.
func (counts coinCase) text(letters bool) string {
	var words []string
	for i, count := range counts {
		if count > 0 && letters {
			words = append(words, strconv.Itoa(count)+coinLetters[i])
		} else if count > 0 {
			words = append(words, strconv.Itoa(count))
		}
	}
	return strings.Join(words, " + ")
}

// caseRow is one weighing of all that have the same suspects.
type caseRow struct {
	suspects, left, right string
	// next is the number of the case that follows each outcome, 0 if the fake is found and -1 if that cannot happen.
	next [3]int
}

// cases lists the different weighings, those with most suspects first, so that each leads only to later ones.
func (c *figure) cases(root *solver.Node) []caseRow {
	var nodes []*solver.Node
	numbers := map[coinCase]int{}
	weighings := coinWeighings(root)
	slices.SortStableFunc(weighings, func(a, b *solver.Node) int { return len(b.Light) + len(b.Heavy) - len(a.Light) - len(a.Heavy) })
	for _, n := range weighings {
		if suspects := coinSuspects(n); numbers[suspects] == 0 {
			nodes = append(nodes, n)
			numbers[suspects] = len(nodes)
		}
	}
	rows := make([]caseRow, len(nodes))
	for i, n := range nodes {
		rows[i] = caseRow{suspects: coinSuspects(n).text(c.either()), left: byCase(n, n.Left).text(c.either()), right: byCase(n, n.Right).text(c.either())}
		for outcome, next := range n.Next {
			rows[i].next[outcome] = -1
			if next != nil {
				rows[i].next[outcome] = numbers[coinSuspects(next)]
			}
		}
	}
	return rows
}

func (c *figure) drawCases(room scene.Room) (*scene.Scene, error) {
	root, err := c.solved()
	if err != nil {
		return nil, err
	}
	if len(root.Left) == 0 {
		return c.drawSolution(room)
	}
	t := typist.New(room)
	rows := c.cases(root)
	suspects := t.Width(scene.Text, "Suspects")
	pans := pansSize(t, "Right", "")
	for _, row := range rows {
		suspects = max(suspects, t.Width(scene.Number, row.suspects))
		pans.X = max(pans.X, pansSize(t, row.left, row.right).X)
	}
	radius := t.Em(0.72)
	outcomeWidth := t.Width(scene.Text, "found") + t.Em(0.8)
	suspectsAt := t.Ems(2.2, 0).Add(scene.Fixed(suspects, 0).Mul(0.5))
	pansAt := suspectsAt.Add(scene.Fixed(suspects+pans.X, 0).Mul(0.5)).Add(t.Ems(1.1, 0))
	outcomeAt := func(outcome int) scene.Point {
		return pansAt.Add(scene.Fixed(pans.X, 0).Mul(0.5)).Add(t.Ems(0.5, 0)).Add(scene.Fixed(outcomeWidth, 0).Mul(float64(outcome) + 0.5))
	}
	badge := func(role scene.Role, number int, at scene.Point) {
		t.Draw("", role, scene.Circle(at, scene.Radius{Points: radius}))
		t.Set("", scene.Small, strconv.Itoa(number), at, typist.Middle)
	}

	t.Set("", scene.Text, "Case", scene.Point{}, typist.Middle)
	t.Set("", scene.Text, "Suspects", suspectsAt, typist.Middle)
	t.Set("", scene.Text, "Left", pansAt.Sub(scene.Fixed(pans.X, 0).Mul(0.25)), typist.Middle)
	t.Set("", scene.Text, "Right", pansAt.Add(scene.Fixed(pans.X, 0).Mul(0.25)), typist.Middle)
	for outcome, sign := range signs {
		t.Set("", scene.Text, sign, outcomeAt(outcome), typist.Middle)
	}
	left := t.Ems(-1.1, 0)
	t.Draw("", scene.Pointer, scene.Polyline(left.Add(t.Ems(0, -0.9)), outcomeAt(2).Add(scene.Fixed(outcomeWidth, 0).Mul(0.5)).Add(t.Ems(0, -0.9))))
	down := t.Ems(0, -0.3)
	var sentences []string
	for i, row := range rows {
		down = down.Add(t.Ems(0, -1.8))
		badge(scene.Solid, i+1, down)
		t.Set("", scene.Number, row.suspects, suspectsAt.Add(down), typist.Middle)
		drawPans(t, scene.Name("weighing", i+1), row.left, row.right, pansAt.Add(down), pans)
		var outcomes []string
		for outcome, next := range row.next {
			switch at := outcomeAt(outcome).Add(down); next {
			case -1:
				t.Set("", scene.Text, "–", at, typist.Middle)
			case 0:
				t.Set("", scene.Text, "found", at, typist.Middle)
				outcomes = append(outcomes, fmt.Sprintf("if %s, the fake is found", coinOutcomes[outcome]))
			default:
				badge(scene.Node, next, at)
				outcomes = append(outcomes, fmt.Sprintf("if %s, go to case %d", coinOutcomes[outcome], next))
			}
		}
		sentences = append(sentences, fmt.Sprintf("Case %d, with %s suspects, weighs %s against %s: %s.", i+1, row.suspects, row.left, row.right, strings.Join(outcomes, "; ")))
	}
	notes := []string{"Each outcome leads to the case with its number."}
	if c.either() {
		notes = append(notes, "Coins: U unweighed, L perhaps light, H perhaps heavy, T true.")
		sentences = append(sentences, notes[1])
	}
	c.writeKey(t, left.Add(down).Add(t.Ems(0, -1.6)), notes...)
	t.Alt = fmt.Sprintf("A table that finds the one fake among %d coins in %s. The fake %s. It has %s, each giving the suspects, how many go in each pan, and the case that follows each outcome. The first weighing is of %d against %[5]d.",
		c.coins.Value, prose.Count(root.Weighings(), "weighing"), c.fakeInWords(), prose.Count(len(rows), "case"), len(root.Left))
	t.Description = strings.Join(sentences, " ")
	return t.Finish("weighing", "key"), nil
}
