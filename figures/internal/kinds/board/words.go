package board

import (
	"fmt"
	"strconv"
	"strings"

	"bookfig/figures/internal/kinds/internal/spoken"
	tables "bookfig/figures/internal/kinds/internal/table"
	"bookfig/geometry"
	"bookfig/internal/prose"
	"bookfig/solvers/latticepaths"
)

func (b *figure) opening() string {
	text := spoken.Rectangle(b.rows, b.cols) + " of squares."
	if b.shade.Value.Colours > 0 {
		text += b.shade.Value.Sentence(b.numbers.Board)
	} else if len(b.shaded) > 0 {
		text += fmt.Sprintf(" It has %s.", prose.Count(len(b.shaded), "shaded square"))
	}
	if b.blocks.Given {
		text += b.blocksInWords()
	}
	if b.diagonal.Value != "none" {
		text += " Its rising diagonal is dashed."
	}
	if headed := tables.HeadingsInWords(b.left, b.above); headed != "" {
		text += " " + strings.TrimSpace(headed)
	}
	return text
}

// describe returns the alt text and description of the board and its items,
// followed by something in brief and in detail.
func (b *figure) describe(brief, detail string) (alt, description string) {
	var few, listed string
	if len(b.items) > 0 {
		few = fmt.Sprintf("It holds %s.", prose.Count(len(b.items), "item"))
	} else if brief == "" {
		few = "Nothing stands on any square."
	}
	listed = few
	if len(b.items) > 0 && len(b.items) <= spoken.MaxCells {
		var items []string
		for _, item := range b.items {
			items = append(items, item.spoken()+" at "+b.spokenCell(item.cell))
		}
		listed = "It holds " + strings.Join(items, "; ") + "."
	}
	var shaded []string
	for i := range b.numbers.Board.Owner {
		if c := b.numbers.Board.Cell(i); len(b.shaded) <= spoken.MaxCells && b.shaded[c] {
			shaded = append(shaded, b.spokenCell(c))
		}
	}
	if shaded != nil {
		listed += " Shaded: " + strings.Join(shaded, "; ") + "."
	}
	join := func(parts ...string) string { return b.opening() + " " + strings.Join(parts, " ") }
	return spoken.AltAndDescription(join(listed, brief, detail), join(listed, brief), join(few, brief))
}

func (item item) spoken() string {
	switch {
	case item.piece == "":
		return spoken.Text(item.text.Value)
	case item.white:
		return "a white " + item.piece
	}
	return "a black " + item.piece
}

func (b *figure) spokenCell(c geometry.Cell) string {
	if b.coordinates.Value {
		return fmt.Sprintf("%c%d", 'a'+c.Col, b.rows-c.Row)
	}
	return b.numbers.Describe(c)
}

// challenge says what the puzzle asks, and nothing of whether it can be done.
func (b *figure) challenge() string {
	switch b.solve.Value {
	case solveQueens:
		return fmt.Sprintf("The task is to have %s on it with none attacking another.", prose.Count(b.rows, "queen"))
	case solveTour:
		return "The task is for a knight to visit every square once."
	case solvePaths:
		return "Dots mark the bottom left and top right corners, to be joined along the lines."
	}
	return ""
}

func (b *figure) routeName(route []geometry.Cell) string {
	name := "path"
	if b.solve.Value == solveTour {
		name = "knight's tour"
	}
	if last := len(route) - 1; last > 0 && route[0] == route[last] {
		return "a closed " + name
	}
	return "a " + name
}

func (b *figure) answerInWords(a answer) (brief, detail string) {
	if a.queens != nil {
		brief = fmt.Sprintf("With %s in place, none attacks another.", prose.Count(len(a.queens), "queen"))
		detail = "From the top row down, the columns of the queens are " + queenColumns(a) + "."
	}
	if a.steps != "" {
		end := corners(a.steps)[len(a.steps)]
		brief += fmt.Sprintf(" A heavy path of %s runs along the lines from the bottom left corner to the point %.0f across and %.0f up.",
			prose.Count(len(a.steps), "step"), end.X, end.Y)
		if len(a.steps) <= 2*maxSide {
			detail += " It goes " + spokenSteps(a.steps) + "."
		}
	}
	if len(a.route) > 0 {
		moves := prose.Count(len(a.route)-1, "move")
		brief += fmt.Sprintf(" Lines show %s of %s from %s", b.routeName(a.route), moves, b.spokenCell(a.route[0]))
		if last := a.route[len(a.route)-1]; last != a.route[0] {
			brief += " to " + b.spokenCell(last)
		}
		brief += "."
		if len(a.route) <= spoken.MaxCells {
			var cells []string
			for _, c := range a.route {
				cells = append(cells, b.spokenCell(c))
			}
			detail += " In order, it visits " + strings.Join(cells, "; ") + "."
		}
	}
	return brief, strings.TrimSpace(detail)
}

func queenColumns(a answer) string {
	var columns []string
	for _, column := range a.queens {
		columns = append(columns, strconv.Itoa(column+1))
	}
	return strings.Join(columns, ", ")
}

func spokenSteps(steps string) string {
	var runs []string
	for steps != "" {
		rest := strings.TrimLeft(steps, steps[:1])
		way := [...]string{"right", "up", "left", "down"}[strings.IndexByte(stepLetters, steps[0])]
		runs = append(runs, fmt.Sprint(len(steps)-len(rest), " ", way))
		steps = rest
	}
	return strings.Join(runs, ", ")
}

func (b *figure) countsInWords(counts latticepaths.Counts) (alt, description string) {
	alt = fmt.Sprintf("%s Each lattice point shows how many paths reach it from the bottom left corner by steps right and up: "+
		"the sum of the numbers to its left and below. The top right corner has %v.", b.opening(), counts.Total())
	description = "The lines of numbers, from the bottom up:"
	for y := range b.rows + 1 {
		var line []string
		for _, column := range counts {
			if column[y].Sign() > 0 {
				line = append(line, column[y].String())
			}
		}
		description += " " + strings.Join(line, ", ") + "."
	}
	return alt, description
}

func (b *figure) allInWords(all []answer) (alt, description string) {
	what := "lattice path from the bottom left corner to the top right"
	heading := "The paths go: "
	if b.solve.Value == solveQueens {
		what = "way to place the queens so that none attacks another"
		heading = "From the top row down, the columns of the queens are: "
	}
	alt = fmt.Sprintf("%s It is drawn once for each %s, which makes %s.", b.opening(), what, prose.Count(len(all), "panel"))
	const mostDescribed = 100
	if len(all) > mostDescribed {
		return alt, ""
	}
	var each []string
	for _, a := range all {
		each = append(each, queenColumns(a)+spokenSteps(a.steps))
	}
	return alt, heading + strings.Join(each, "; ") + "."
}
