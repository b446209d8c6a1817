package tiled

import (
	"fmt"
	"slices"

	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/prose"
	"bookfig/solvers/tiling"
)

// triangleDetail is the width of the circle inscribed in a triangle of side 1.
const triangleDetail = 0.58

// Scene draws a board and whatever pieces lie on it. The board is the scene's first.
func Scene(t *tiling.Tiling, numbers cells.Numbering) *scene.Scene {
	b := &scene.Board{Board: &t.Board, Pieces: t.Pieces}
	s := &scene.Scene{
		Frame: b.Box(), Boards: []*scene.Board{b},
		Anchors: anchors(b, numbers), Position: numbers.Position(b),
	}
	if len(t.Owner) > 0 {
		s.Detail = 1
		s.DetailName = "a " + cells.Noun(&t.Board)
		if t.Lattice == geometry.Triangles {
			s.Detail = triangleDetail
		}
	}
	return s
}

// LonePiece returns a board that is just one piece.
func LonePiece(lattice geometry.Lattice, piece []geometry.Cell) *scene.Board {
	low, high := piece[0], piece[0]
	for _, c := range piece {
		low = geometry.Cell{Row: min(low.Row, c.Row), Col: min(low.Col, c.Col)}
		high = geometry.Cell{Row: max(high.Row, c.Row), Col: max(high.Col, c.Col)}
	}
	b := &geometry.Board{Lattice: lattice, Rows: high.Row - low.Row + 1, Cols: high.Col - low.Col + 1}
	if lattice == geometry.Triangles && !low.PointsUp() {
		b.Left = 1
	}
	b.Owner = slices.Repeat([]int32{geometry.Outside}, b.Rows*b.Cols)
	for _, c := range piece {
		b.Owner[(c.Row-low.Row)*b.Cols+c.Col-low.Col] = 0
	}
	return &scene.Board{Board: b, Pieces: 1, Look: func(int) (scene.Role, int) { return scene.Piece, 0 }}
}

// SamplePart returns a LonePiece as a part.
func SamplePart(sample *scene.Board, name string) scene.Part {
	part := PieceParts(sample)(0)
	part.Name = name
	return part
}

// ProblemScene draws the bare board.
func (p *Problem) ProblemScene() *scene.Scene {
	s := Scene(&tiling.Tiling{Board: *p.Puzzle.Board}, p.Numbers)
	s.Alt = p.BoardSentence() + "."
	return s
}

// SolutionScene draws the tiled board.
func (p *Problem) SolutionScene() (*scene.Scene, error) {
	found, err := p.Solved()
	if err != nil {
		return nil, err
	}
	s := Scene(found, p.Numbers)
	s.Boards[0].Quiet = p.Figure.Edition.Has(edition.QuietPieces)
	if found.Pieces == 0 {
		s.Alt = fmt.Sprintf("%s. Nothing is left to tile, so no %s are needed.", p.BoardSentence(), p.PiecesName)
		return s, nil
	}
	leave := "leave"
	if found.Pieces == 1 {
		leave = "leaves"
	}
	pieces := prose.Count(found.Pieces, p.PieceName, p.PiecesName)
	s.Alt = fmt.Sprintf("%s, tiled with %s that %s no gap.", p.BoardSentence(), pieces, leave)
	s.Description = describeTiling(found)
	return s, nil
}
