// Package board is the kind `board`. A grid with counters, text, chess pieces and paths; queens, knight's tours and lattice paths.
package board

import (
	"errors"
	"iter"
	"slices"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/cells"
	tables "bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
	"bookfig/solvers/latticepaths"
	"bookfig/solvers/tiling"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "board",
	Summary: "A grid with counters, text, chess pieces and paths; queens, knight's tours and lattice paths.",
	New:     func() kind.Definition { return new(figure) },
}

const (
	maxSide = 200
	// bulkPerCell weighs a cell against one of a tiling: it may hold a piece or a text.
	bulkPerCell = 10
)

// What a board can solve.
const (
	solveQueens = "queens"
	solveTour   = "knights-tour"
	solvePaths  = "lattice-paths"
)

// figure is a grid with things on it.
type figure struct {
	declared            *kind.Figure // what every kind has: the view, seed, budget and language
	size, blocks        spec.Field[[2]int]
	shade               spec.Field[shade]
	given               spec.Field[givenItems]
	path                spec.Field[givenPath]
	queens              spec.Field[[]spec.Field[int]]
	solve, diagonal     spec.Field[string]
	closed, coordinates spec.Field[bool]
	headings            spec.Field[tables.Headings]

	// Validation finds the rest.
	rows, cols      int
	numbers         cells.Numbering
	items           []item
	left, above     []tables.Cell
	shaded, onRoute map[geometry.Cell]bool
	route           []geometry.Cell

	answer func() (answer, error)
	counts func() (latticepaths.Counts, error)
}

func (b *figure) Declare(f *kind.Figure) {
	b.declared = f
	b.size = spec.Key(f.Keys, "size", sizeType(), "",
		"The side, or rows x columns. Items given as rows set it if it is absent.")
	b.blocks = spec.Key(f.Keys, "blocks", sizeType(), "",
		"The side of a block, or its rows x columns. Heavy lines part the blocks, as in a Sudoku, "+
			"and rows of `items` may then have a character for each cell.")
	b.shade = spec.Key(f.Keys, "shade", shadeType(), "", "A pattern of tints, or the cells to tint.")
	b.given = spec.Key(f.Keys, "items", itemsType(b.size.Value, b.blocks.Given), "",
		"What stands on the cells: `white` and `black` counters, chess pieces such as `white queen` or ♕, or any text. "+
			"`{text: knight}` is the word, not the piece.")
	b.path = spec.Key(f.Keys, "path", pathType(), "",
		"Cells to join in order, or steps along the lines from the bottom left corner. "+
			"If `solve` asks for a tour or a lattice path, it is checked and drawn as the solution.")
	b.solve = spec.Key(f.Keys, "solve", puzzleType(), "",
		"The puzzle. Queens in `items` stay, and other items bar their squares; a knight there starts the tour.")
	b.queens = spec.Key(f.Keys, "queens", spec.ListOf(spec.Int(1, maxSide), maxSide), "",
		"The column of each row's queen, from the top, to be checked and drawn in place of the solver's.")
	b.closed = spec.Key(f.Keys, "closed", spec.Bool(), "false",
		"Whether a knight's tour must return to its start. The tour drawn does so anyway if it can.")
	b.diagonal = spec.Key(f.Keys, "diagonal", spec.OneOf("diagonal", "below", "shown", "none"), "none",
		"Draws the rising diagonal; with `below`, lattice paths may not rise above it.")
	b.coordinates = spec.Key(f.Keys, "coordinates", spec.Bool(), "false",
		"Whether to letter the files and number the ranks, as in chess.")
	b.headings = spec.Key(f.Keys, "headings", tables.HeadingsType(), "", "Names for the rows and columns.")
	b.answer = sync.OnceValues(b.findAnswer)
	b.counts = sync.OnceValues(b.countPaths)
	f.Pin = b.pin

	f.AddView("problem", "The board and its items, with no answer.", b.drawProblem)
	f.AddView("solution", "The same with one answer.", b.drawSolution)
	f.AddView("numbers", "The squares of a tour or path, numbered in the order visited.", b.drawNumbers)
	f.AddView("counts", "The number of lattice paths to each lattice point.", b.drawCounts)
	f.AddView("all", "Every placing of the queens or every lattice path, as panels.", b.drawAll)
	f.AddSteps("a queen, or a move of a tour or path", b.process, "solution")

	f.AddFact("size", kind.Cheap, "The side, or the rows and the columns if they differ.", func() (kind.Value, error) {
		if b.rows == b.cols {
			return kind.Int(b.rows), nil
		}
		return kind.List([]int{b.rows, b.cols}, kind.Int), nil
	})
	f.AddFact("cells", kind.Cheap, "How many cells there are.", func() (kind.Value, error) { return kind.Int(b.rows * b.cols), nil })
	f.AddFact("items", kind.Cheap, "How many items the spec places.", func() (kind.Value, error) { return kind.Int(len(b.items)), nil })
	f.AddFact("solvable", kind.Cheap, "Whether the puzzle has a solution.", b.solvable)
	f.AddFact("solutions", kind.Costly,
		"How many solutions there are. A tour and its reverse are two, but with `closed` and no knight each loop counts once.",
		b.solutions)

	f.AddAnchor("cell ROW COLUMN", "A cell, counted from 1 at the top left, or by its chess name.")
	f.AddAnchor("item ROW COLUMN", "What stands on a cell.")
	f.AddAnchor("row N", "A row of cells, counted from 1 at the top.")
	f.AddAnchor("column N", "A column of cells, counted from 1 at the left.")
	f.AddAnchor("block N", "One of the `blocks`, counted from 1 in reading order.")
	f.AddAnchor("point X Y", "A lattice point, counted from 0 0 at the bottom left.")
	f.AddAnchor("path", "The path or tour.")
	f.AddAnchor("knight", "In the steps of a tour: the knight, wherever it has got to.")
	f.AddAnchor("diagonal", "The diagonal, if it is drawn.")
	f.AddAnchor(tables.HeadingAbove+" N", "A column's heading.")
	f.AddAnchor(tables.HeadingLeft+" N", "A row's heading.")
	f.AddAnchor("board", "The whole board.")
}

func (b *figure) Validate() error {
	if err := b.findSize(); err != nil {
		return err
	}
	b.declared.Bulk = bulkPerCell * b.rows * b.cols
	b.numbers = cells.Numbering{Board: tiling.Rectangle(b.rows, b.cols)}
	shaded, shadeErr := b.resolve(cells.Each(b.shade.Value.cells))
	b.shaded = cells.Set(shaded)
	var headingsErr error
	b.left, b.above, headingsErr = b.headings.Value.For(b.rows, b.cols)
	if err := errors.Join(shadeErr, headingsErr, b.checkBlocks(), b.placeItems(), b.tracePath(), b.checkKeysApply()); err != nil {
		return err
	}
	return b.checkPuzzle()
}

func (b *figure) findSize() error {
	pictured := b.given.Value.size
	size := b.size.Value
	switch {
	case !b.size.Given && pictured[0]*pictured[1] == 0:
		return b.size.Pos.Errorf(`the key "size" is missing`).Hintf("add size: 8 or size: 3x4, or give items as rows")
	case !b.size.Given:
		b.rows, b.cols = pictured[0], pictured[1]
	case pictured[0] > 0 && pictured[0] != size[0]:
		// A list of cells would otherwise be printed as text.
		return b.given.Pos.Errorf("items has %s, but the board has %d", prose.Count(pictured[0], "row"), size[0]).
			Hintf("write . for an empty row, or place items by cell, like {c3: white queen, 2 5: black}")
	default:
		b.rows, b.cols = size[0], size[1]
	}
	if b.coordinates.Value && b.cols > cells.MaxFiles {
		return b.coordinates.Pos.Errorf("%d files are too many to letter: the limit is %d", b.cols, cells.MaxFiles).
			Hintf("remove coordinates")
	}
	return nil
}

// isLattice reports whether the board is there for paths along its lines.
func (b *figure) isLattice() bool { return b.solve.Value == solvePaths || b.path.Value.steps != "" }

// resolve finds cells, as far as the first that is off the board.
func (b *figure) resolve(refs iter.Seq[spec.Field[cells.Ref]]) (found []geometry.Cell, err error) {
	for ref := range refs {
		c, err := b.numbers.Resolve(ref.Value)
		if err != nil {
			return found, ref.Pos.Place(err)
		}
		found = append(found, c)
	}
	return found, nil
}

func (b *figure) placeItems() error {
	taken := map[geometry.Cell]bool{}
	for _, item := range b.given.Value.list {
		var err error
		item.cell, err = b.numbers.Resolve(item.ref.Value)
		if err != nil {
			return item.ref.Pos.Place(err)
		}
		if taken[item.cell] {
			return item.ref.Pos.Errorf("two items stand at %s", b.numbers.Describe(item.cell)).Hintf("keep one of them")
		}
		taken[item.cell] = true
		b.items = append(b.items, item)
	}
	index := b.numbers.Board.Index
	slices.SortFunc(b.items, func(x, y item) int { return index(x.cell) - index(y.cell) })
	return nil
}

func (b *figure) tracePath() (err error) {
	path := b.path.Value
	for i, at := range corners(path.steps) {
		if at.X < 0 || at.Y < 0 || at.X > float64(b.cols) || at.Y > float64(b.rows) {
			return b.path.Pos.Errorf("step %d of the path leaves the board", i).
				Hintf("it starts at the bottom left corner, with room for %d steps right and %d up", b.cols, b.rows)
		}
	}
	b.route, err = b.resolve(slices.Values(path.cells))
	b.onRoute = cells.Set(b.route)
	for i := 1; i < len(b.route) && err == nil; i++ {
		if b.route[i] == b.route[i-1] {
			err = path.cells[i].Pos.Errorf("the path names %s twice running", b.numbers.Describe(b.route[i])).
				Hintf("remove one of the two")
		}
	}
	return err
}

// checkKeysApply refuses keys and views that belong to another puzzle.
func (b *figure) checkKeysApply() error {
	solve := b.solve.Value
	view := b.declared.View
	needs := func(at diag.Pos, what, hint string) error {
		return at.Errorf("%s does not apply to this board", what).Hintf("it needs %s", hint)
	}
	switch {
	case b.closed.Value && solve != solveTour:
		return needs(b.closed.Pos, "closed", "solve: knights-tour; to close a path, repeat its first cell")
	case b.queens.Given && solve != solveQueens:
		return needs(b.queens.Pos, "queens", "solve: queens; items places queens that solve nothing")
	case b.diagonal.Value == "below" && solve != solvePaths:
		return needs(b.diagonal.Pos, "diagonal: below", "solve: lattice-paths; diagonal: shown just draws the line")
	case view.Value == "numbers" && solve != solveTour && b.route == nil:
		return needs(view.Pos, "the view numbers", "solve: knights-tour, or a path of cells")
	case view.Value == "counts" && solve != solvePaths:
		return needs(view.Pos, "the view counts", "solve: lattice-paths")
	case view.Value == "all" && solve != solvePaths && solve != solveQueens:
		return needs(view.Pos, "the view all", "solve: queens or solve: lattice-paths")
	}
	return nil
}
