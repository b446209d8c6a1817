// Package tiling is the kind `tiling`. Any board and any pieces, on squares or triangles.
package tiling

import (
	"errors"
	"fmt"
	"slices"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/kinds/internal/tiled"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
	solver "bookfig/solvers/tiling"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "tiling",
	Summary: "Any board and any pieces, on squares or triangles.",
	New:     func() kind.Definition { return new(figure) },
}

// figure is any board with any pieces, on squares or triangles.
type figure struct {
	tiled.Problem
	board                            spec.Field[board]
	covered                          spec.Field[[]spec.Field[cells.Block]]
	pieces                           spec.Field[[]spec.Field[pieceItem]]
	lattice, use, tint               spec.Field[string]
	mirror, rotate, sample, distinct spec.Field[bool]
	shade                            spec.Field[cells.Shading]
}

func (t *figure) Declare(f *kind.Figure) {
	t.board = spec.Telltale(f.Keys, "board", boardType(), "",
		"the cells; only the view `pieces` does without. A picture is rows of o (a cell), x (covered) and . (none)")
	t.lattice = spec.Key(f.Keys, "lattice", spec.OneOf("lattice", "square", "triangle"), "",
		"what a picture's characters stand for, by default squares; with triangles, the top left one points up")
	t.covered = spec.Key(f.Keys, "covered", cells.ListType(cells.Max, cells.Chess, cells.Apex, cells.None, cells.Random), "",
		"cells left out, of which one may be `random`; in a triangle or hexagon, [row, position along that row]")
	t.pieces = spec.Telltale(f.Keys, "pieces", pieceItemsType(), spec.Required,
		"monomino, domino, I3, L3, T4 … Y5, 2x3, lozenge, trapezium, sphinx; or a set: tetrominoes, pentominoes, hexiamonds")
	t.use = spec.Key(f.Keys, "use", spec.OneOf("use", "any", "once"), "",
		"how many of each piece that has no count; by default once for a set, and otherwise any number")
	t.mirror = spec.Key(f.Keys, "mirror", spec.Bool(), "true", "whether a piece may be turned over")
	t.rotate = spec.Key(f.Keys, "rotate", spec.Bool(), "true", "whether a piece may be turned round")
	t.shade = spec.Key(f.Keys, "shade", cells.ShadingType(), "",
		"a colouring of the cells, for a proof that there is no tiling")
	t.tint = spec.Key(f.Keys, "tint", spec.OneOf("tint", "neighbours", "direction"), "",
		"whether fills tell neighbours apart or show which way a domino or lozenge lies; "+
			"by default the direction for lozenges and in Aztec diamonds")
	t.sample = spec.Key(f.Keys, "sample", spec.Bool(), "false", "whether the problem shows the pieces below the board")
	t.distinct = spec.Key(f.Keys, "distinct", spec.Bool(), "false",
		"whether the view `all` shows just one of each class of symmetric tilings")
	f.ShownIn = map[string]string{"distinct": "all"}

	f.AddView("problem", "the board", t.drawProblem)
	f.AddView("solution", "the tiled board", t.drawSolution)
	f.AddView("pieces", "the pieces alone", t.drawPieces)
	f.AddView("all", "a panel for every tiling", t.drawAll)
	f.AddSteps("a piece, in the order of their numbers", t.process, "solution")

	t.Problem.Declare(f)

	tiled.DeclareAnchors(f, "COLUMN")
	f.AddAnchor("covered", "the covered cells")
	f.AddAnchor("sample N", "in the view `pieces`, or in a problem with `sample`, a piece in the order listed")
}

func (t *figure) Validate() error {
	if !t.board.Given {
		t.NoBoard = t.board.Pos.Errorf(`the key "board" is missing`).Hintf("add board: %s", boardType().Doc)
		if t.Figure.View.Value != "pieces" || t.covered.Given || t.Solution.Given {
			return t.NoBoard
		}
	}
	b, err := t.bareBoard()
	if err != nil {
		return err
	}
	t.Figure.Bulk = len(b.Owner)
	t.Numbers = cells.Numbering{Board: b, ByPosition: t.board.Value.byPosition}
	p := solver.Puzzle{Board: b, NoRotate: !t.rotate.Value, NoMirror: !t.mirror.Value}
	if err := errors.Join(t.cover(b), t.addPieces(&p)); err != nil {
		return err
	}
	if err := t.coverAtRandom(p); err != nil {
		return err
	}
	pattern := t.shade.Value.Pattern
	suitsTriangles := pattern == "" || pattern == "chess" || pattern == "rows"
	if b.Lattice == geometry.Triangles && !suitsTriangles {
		return t.shade.Pos.Errorf("a board of triangles has no %s to shade", pattern).
			Hintf("use chess, which shades those that point down, or rows")
	}
	if t.tint.Value == "direction" && !allPairs(p.Pieces) {
		return t.tint.Pos.Errorf("only dominoes and lozenges are tinted by direction").Hintf("remove `tint`")
	}
	t.BoardName = t.board.Value.name
	if t.BoardName == "" {
		_, _, rows, _ := cells.Bounds(b)
		count := len(b.Owner) - cells.Count(b, geometry.Outside)
		t.BoardName = fmt.Sprintf("A board of %s in %s", prose.Count(count, cells.Noun(b)), prose.Count(rows, "row"))
	}
	return t.Pose(p, t.solve)
}

func (t *figure) solve() (*solver.Tiling, error) {
	return kind.Checked(func() (*solver.Tiling, error) {
		return t.Puzzle.Solve(t.TilingSeed(), t.Figure.Budget())
	}, t.Puzzle.Check)
}

// bareBoard returns the board on its lattice; without the key, an empty one on that of the pieces.
func (t *figure) bareBoard() (*geometry.Board, error) {
	b := t.board.Value.Board
	lattice := geometry.Squares
	if t.lattice.Value == "triangle" {
		lattice = geometry.Triangles
	}
	switch {
	case b == nil:
		for _, item := range t.pieces.Value {
			if item.Value.lattice != nil && !t.lattice.Given {
				lattice = *item.Value.lattice
			}
		}
		return &geometry.Board{Lattice: lattice}, nil
	case t.board.Value.name == "":
		b.Lattice = lattice
	case t.lattice.Given && b.Lattice != lattice:
		return nil, t.lattice.Pos.Errorf("this board is made of %ss", cells.Noun(b)).
			Hintf("remove `lattice`, which is for a board drawn as a picture")
	}
	return b, nil
}

// addPieces gives the puzzle its pieces, and names them for the alt text.
func (t *figure) addPieces(p *solver.Puzzle) error {
	var faults []error
	var plurals []string
	for _, field := range t.pieces.Value {
		item := field.Value
		count := item.count.Value
		if !item.count.Given && (t.use.Value == "once" || item.set && !t.use.Given) {
			count = 1
		}
		if item.lattice != nil && *item.lattice != p.Board.Lattice {
			hint := "use pieces of the board's own cells"
			if t.board.Value.name == "" && !t.lattice.Given {
				hint = "add `lattice: triangle` if the picture shows triangles"
			}
			fault := field.Pos.Errorf("%s do not fit a board of %ss", item.plural, cells.Noun(p.Board))
			faults = append(faults, fault.Hintf("%s", hint))
			continue
		}
		for _, shape := range item.shapes {
			p.Pieces = append(p.Pieces, solver.Piece{Cells: shape, Count: count})
		}
		newest := solver.Puzzle{Board: p.Board, Pieces: p.Pieces[len(p.Pieces)-1:]}
		if newest.Validate() != nil {
			hint := "join its cells by their edges; several pieces go in square brackets, like [oo, ooo]"
			if p.Board.Lattice == geometry.Triangles {
				hint = "the top left character points up, and only a triangle that points up joins the row below"
			}
			faults = append(faults, field.Pos.Errorf("this piece falls apart").Hintf("%s", hint))
		}
		if !slices.Contains(plurals, item.plural) {
			plurals = append(plurals, item.plural)
		}
	}
	if len(t.pieces.Value) == 0 {
		return t.pieces.Pos.Errorf("the list of pieces is empty").Hintf("name at least one, like [domino]")
	}
	if len(faults) > 0 {
		return errors.Join(faults...)
	}
	if err := p.Validate(); err != nil {
		return t.pieces.Pos.Errorf("%v", err).Hintf("list it once")
	}
	const mostNamed = 3
	t.PieceName = "piece"
	t.PiecesName = prose.List(plurals, "and")
	if len(plurals) > mostNamed {
		t.PiecesName = fmt.Sprintf("pieces of %d shapes", len(p.Pieces))
	}
	return nil
}

func allPairs(pieces []solver.Piece) bool {
	return !slices.ContainsFunc(pieces, func(p solver.Piece) bool { return len(p.Cells) != 2 })
}
