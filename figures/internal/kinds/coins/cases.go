package coins

import (
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	solver "bookfig/solvers/coins"
)

// tally counts some coins by what is known of them.
type tally [4]int

const (
	unweighed = iota
	perhapsLight
	perhapsHeavy
	knownTrue
)

func tallyOf(n *solver.Node, coins []int) (counts tally) {
	for _, coin := range coins {
		_, light := slices.BinarySearch(n.Light, coin)
		_, heavy := slices.BinarySearch(n.Heavy, coin)
		switch {
		case light && heavy:
			counts[unweighed]++
		case light:
			counts[perhapsLight]++
		case heavy:
			counts[perhapsHeavy]++
		default:
			counts[knownTrue]++
		}
	}
	return counts
}

func suspectsOf(n *solver.Node) tally {
	suspects := slices.Concat(n.Light, n.Heavy)
	slices.Sort(suspects)
	return tallyOf(n, slices.Compact(suspects))
}

// tallyText writes the counts, with letters only if the fake may be either.
func (c *figure) tallyText(counts tally, language phrase.Language) string {
	var terms []string
	for known, count := range counts {
		if count == 0 {
			continue
		}
		term := strconv.Itoa(count)
		if c.either() {
			term = language.Say(countsByLetter[known], term)
		}
		terms = append(terms, term)
	}
	return strings.Join(terms, " + ")
}

// caseRow is one weighing of all that have the same suspects.
type caseRow struct {
	suspects, left, right string
	// next is the number of the case that follows each outcome, or else found or impossible.
	next [3]int
}

const (
	found      = 0
	impossible = -1
)

// cases lists the different weighings, those with most suspects first, so that each leads only to later ones.
func (c *figure) cases(root *solver.Node, language phrase.Language) []caseRow {
	weighings := weighingsOf(root)
	slices.SortStableFunc(weighings, func(a, b *solver.Node) int { return suspicions(b) - suspicions(a) })
	var different []*solver.Node
	numbers := map[tally]int{}
	for _, n := range weighings {
		if suspects := suspectsOf(n); numbers[suspects] == 0 {
			different = append(different, n)
			numbers[suspects] = len(different)
		}
	}
	rows := make([]caseRow, len(different))
	for i, n := range different {
		rows[i] = caseRow{
			suspects: c.tallyText(suspectsOf(n), language),
			left:     c.tallyText(tallyOf(n, n.Left), language),
			right:    c.tallyText(tallyOf(n, n.Right), language),
		}
		for outcome, next := range n.Next {
			switch {
			case next == nil:
				rows[i].next[outcome] = impossible
			case isVerdict(next):
				rows[i].next[outcome] = found
			default:
				rows[i].next[outcome] = numbers[suspectsOf(next)]
			}
		}
	}
	return rows
}

// The table's lengths, in ems. Its origin is the middle of the first heading.
const (
	tableLeft      = -1.1
	suspectsLeft   = 2.2
	beforePans     = 1.1
	beforeOutcomes = 0.5
	outcomePadding = 0.8
	badgeRadius    = 0.72
	ruleDrop       = 0.9 // from the headings to the rule under them
	underRule      = 0.3 // more room above the first row
	rowPitch       = 1.8
	tableKeyDrop   = 1.6 // from the last row to the key
)

// caseTable sets the cases in columns.
type caseTable struct {
	*typist.Typist
	language phrase.Language
	// suspectsAt and pansAt are the middles of their columns, level with the headings.
	suspectsAt, pansAt scene.Point
	pans               geometry.Vec
	outcomeWidth       float64
}

// across returns a share of a width in points, as a displacement.
func across(width, share float64) scene.Point { return scene.Fixed(width, 0).Mul(share) }

func newCaseTable(room scene.Room, language phrase.Language, rows []caseRow) *caseTable {
	t := &caseTable{Typist: typist.New(room), language: language}
	suspects := t.Width(scene.Text, language.Say(suspectsHeading))
	t.pans = pansSize(t.Typist, language.Say(leftHeading), language.Say(rightHeading))
	for _, row := range rows {
		suspects = max(suspects, t.Width(scene.Number, row.suspects))
		t.pans.X = max(t.pans.X, pansSize(t.Typist, row.left, row.right).X)
	}
	t.outcomeWidth = t.Width(scene.Text, language.Say(fakeFound)) + t.Em(outcomePadding)
	t.suspectsAt = t.Ems(suspectsLeft, 0).Add(across(suspects, 0.5))
	t.pansAt = t.suspectsAt.Add(across(suspects+t.pans.X, 0.5)).Add(t.Ems(beforePans, 0))
	return t
}

func (t *caseTable) outcomeAt(outcome int) scene.Point {
	left := t.pansAt.Add(across(t.pans.X, 0.5)).Add(t.Ems(beforeOutcomes, 0))
	return left.Add(across(t.outcomeWidth, float64(outcome)+0.5))
}

func (t *caseTable) say(p phrase.Phrase, at scene.Point) {
	t.Set("", scene.Text, t.language.Say(p), at, typist.Middle)
}

func (t *caseTable) drawHeadings() {
	t.say(caseHeading, scene.Point{})
	t.say(suspectsHeading, t.suspectsAt)
	t.say(leftHeading, t.pansAt.Sub(across(t.pans.X, 0.25)))
	t.say(rightHeading, t.pansAt.Add(across(t.pans.X, 0.25)))
	for outcome, sign := range signs {
		t.Set("", scene.Text, sign, t.outcomeAt(outcome), typist.Middle)
	}
	right := t.outcomeAt(len(signs) - 1).Add(across(t.outcomeWidth, 0.5))
	drop := t.Ems(0, -ruleDrop)
	t.Draw("", scene.Pointer, scene.Polyline(t.Ems(tableLeft, 0).Add(drop), right.Add(drop)))
}

func (t *caseTable) drawBadge(role scene.Role, number int, at scene.Point) {
	t.Draw("", role, scene.Circle(at, scene.Radius{Points: t.Em(badgeRadius)}))
	t.Set("", scene.Small, strconv.Itoa(number), at, typist.Middle)
}

func (t *caseTable) drawRow(number int, row caseRow, down scene.Point) {
	t.drawBadge(scene.Solid, number, down)
	t.Set("", scene.Number, row.suspects, t.suspectsAt.Add(down), typist.Middle)
	drawPans(t.Typist, scene.Name("weighing", number), row.left, row.right, t.pansAt.Add(down), t.pans)
	for outcome, next := range row.next {
		at := t.outcomeAt(outcome).Add(down)
		switch next {
		case impossible:
			t.Set("", scene.Text, "–", at, typist.Middle)
		case found:
			t.say(fakeFound, at)
		default:
			t.drawBadge(scene.Node, next, at)
		}
	}
}

func (c *figure) drawCases(room scene.Room) (*scene.Scene, error) {
	root, err := c.solved()
	if err != nil {
		return nil, err
	}
	if isVerdict(root) {
		return c.drawSolution(room)
	}
	rows := c.cases(root, c.declared.Language)
	t := newCaseTable(room, c.declared.Language, rows)
	t.drawHeadings()
	down := t.Ems(0, -underRule)
	for i, row := range rows {
		down = down.Add(t.Ems(0, -rowPitch))
		t.drawRow(i+1, row, down)
	}
	notes := []phrase.Phrase{casesKey}
	if c.either() {
		notes = append(notes, lettersKey)
	}
	c.drawKey(t.Typist, down.Add(t.Ems(tableLeft, -tableKeyDrop)), notes...)
	t.Alt, t.Description = c.describeCases(root)
	return t.Finish("weighing", "key"), nil
}
