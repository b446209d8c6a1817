package tiled

import (
	"fmt"
	"strings"

	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/geometry"
	"bookfig/internal/prose"
	"bookfig/solvers/tiling"
)

// BoardSentence describes the board and its covered cells, with no full stop.
func (p *Problem) BoardSentence() string {
	b := p.Puzzle.Board
	const mostNamed = 4
	switch n := cells.Count(b, geometry.Covered); {
	case n > mostNamed:
		return fmt.Sprintf("%s with %d %ss covered", p.BoardName, n, cells.Noun(b))
	case n > 0:
		var places []string
		for _, c := range cells.Where(b, cells.IsCovered) {
			places = append(places, p.Numbers.Describe(c))
		}
		return fmt.Sprintf("%s with %s covered (%s)", p.BoardName, prose.Count(n, cells.Noun(b)), strings.Join(places, "; "))
	}
	return p.BoardName
}

// PyramidName is the BoardName of a pyramid.
func PyramidName(side int) string {
	return fmt.Sprintf("A triangulated pyramid of side %d", side)
}

func describeTiling(t *tiling.Tiling) string {
	if len(t.Owner) > spoken.MaxCells {
		return ""
	}
	top, left, _, _ := cells.Bounds(&t.Board)
	rows := strings.Split(lettered(t, "\n"), "\n")
	for i, row := range rows {
		var words []string
		for col, letter := range strings.Split(row, "") {
			owner := t.Owner[(top+i)*t.Cols+left+col]
			switch {
			case owner == geometry.Covered:
				words = append(words, "covered")
			case owner >= 0:
				words = append(words, letter)
			case t.Lattice == geometry.Squares:
				words = append(words, "gap")
			}
		}
		rows[i] = fmt.Sprintf("Row %d: %s.", i+1, strings.Join(words, " "))
	}
	return "Each piece has a letter, given here for each cell from the top left. " + strings.Join(rows, " ")
}
