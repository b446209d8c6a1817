package kinds

import (
	"fmt"
	"slices"
	"strings"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/prose"
	"bookfig/solvers/tiling"
)

// tiledScene draws a board and whatever pieces lie on it. The board is the scene's first.
func tiledScene(t *tiling.Tiling, numbers cellNumbering) *scene.Scene {
	b := &scene.Board{Board: &t.Board, Pieces: t.Pieces}
	s := &scene.Scene{
		Frame: b.Box(), Boards: []*scene.Board{b},
		Anchors: tiledAnchors(b, numbers), Position: numbers.position(b),
	}
	if len(t.Owner) > 0 {
		s.Detail, s.DetailName = 1, "a square"
		if t.Lattice == geometry.Triangles {
			s.Detail = 0.58
			s.DetailName = "a triangle" // the width of its inscribed circle
		}
	}
	return s
}

// lonePiece returns a board that is just one piece.
func lonePiece(lattice geometry.Lattice, cells []geometry.Cell) *scene.Board {
	low, high := cells[0], cells[0]
	for _, c := range cells {
		low = geometry.Cell{Row: min(low.Row, c.Row), Col: min(low.Col, c.Col)}
		high = geometry.Cell{Row: max(high.Row, c.Row), Col: max(high.Col, c.Col)}
	}
	b := &geometry.Board{Lattice: lattice, Rows: high.Row - low.Row + 1, Cols: high.Col - low.Col + 1}
	if lattice == geometry.Triangles && !low.PointsUp() {
		b.Left = 1
	}
	b.Owner = slices.Repeat([]int32{geometry.Outside}, b.Rows*b.Cols)
	for _, c := range cells {
		b.Owner[(c.Row-low.Row)*b.Cols+c.Col-low.Col] = 0
	}
	return &scene.Board{Board: b, Pieces: 1, Look: func(int) (scene.Role, int) { return scene.Piece, 0 }}
}

// placeSample sets the one piece of a puzzle beside the board, or below it if
// the board must fill the width. Every view leaves room for it, so all share a scale.
func (t *tiled) placeSample(s *scene.Scene, room scene.Room) *scene.Board {
	const gap = 1
	sample := lonePiece(t.puzzle.Board.Lattice, t.puzzle.Pieces[0].Cells)
	board := s.Frame
	size := sample.Box().Size()
	switch rows := t.puzzle.Board.Rows; {
	case t.puzzle.Board.Lattice == geometry.Triangles && rows >= 6:
		// The pyramid leaves its top corners empty.
		sample.TopLeft = geometry.Vec{X: board.Max.X - size.X, Y: board.Max.Y}
		if rows >= 8 {
			sample.TopLeft.Y -= size.Y
		}
		return sample
	case room.WidthFixed && board.Size().X >= size.X:
		sample.TopLeft = geometry.Vec{X: board.Max.X - size.X, Y: board.Min.Y - gap}
		return sample
	}
	sample.TopLeft = geometry.Vec{X: board.Max.X + gap, Y: board.Centre().Y + float64(size.Y/2)}
	if t.puzzle.Board.Lattice == geometry.Triangles && t.puzzle.Board.Rows > 0 {
		sample.TopLeft.X -= 0.5 * gap // The side slopes away.
	}
	s.Frame = s.Frame.With(sample.Box().Min).With(sample.Box().Max)
	return sample
}

// sampledProblem draws the bare board, and one piece by it if withSample is set.
func (t *tiled) sampledProblem(room scene.Room, withSample bool) *scene.Scene {
	s := t.problem()
	if sample := t.placeSample(s, room); withSample {
		s.Boards = append(s.Boards, sample)
		s.Anchors = append(s.Anchors, scene.Listed("sample", samplePart(sample, "sample")))
		s.Alt += fmt.Sprintf(" One %s, made of three %ss, is shown with it.", t.pieceAs[0], cellNoun(t.puzzle.Board))
	} else {
		s.Alt += fmt.Sprintf(" The pieces to lay on it are %s.", t.pieceAs[1])
	}
	return s
}

func samplePart(sample *scene.Board, name string) scene.Part {
	part := pieceParts(sample)(0)
	part.Name = name
	return part
}

// sampledSolution draws the solution at the scale of sampledProblem.
func (t *tiled) sampledSolution(room scene.Room) (*scene.Scene, error) {
	s, err := t.solutionScene()
	if err == nil {
		t.placeSample(s, room)
	}
	return s, err
}

// stepScene draws the pieces that the first steps of an induction lay, in grey.
func (t *tiled) stepScene(part *tiling.Tiling, room scene.Room) (*scene.Scene, error) {
	if _, err := t.solved(); err != nil {
		return nil, err
	}
	s := tiledScene(part, t.numbers)
	s.Boards[0].Look = func(int) (scene.Role, int) { return scene.Grey, 0 }
	s.Alt = t.boardSentence() + "."
	t.placeSample(s, room)
	return s, t.checkPart(part)
}

func (t *tiled) problem() *scene.Scene {
	s := tiledScene(&tiling.Tiling{Board: *t.puzzle.Board}, t.numbers)
	s.Alt = t.boardSentence() + "."
	return s
}

func (t *tiled) solutionScene() (*scene.Scene, error) {
	found, err := t.solved()
	if err != nil {
		return nil, err
	}
	s := tiledScene(found, t.numbers)
	if found.Pieces == 0 {
		s.Alt = fmt.Sprintf("%s. Nothing is left to tile, so no %s are needed.", t.boardSentence(), t.pieceAs[1])
		return s, nil
	}
	leave := "leave"
	if found.Pieces == 1 {
		leave = "leaves"
	}
	s.Alt = fmt.Sprintf("%s, tiled with %s that %s no gap.", t.boardSentence(), prose.Count(found.Pieces, t.pieceAs[0], t.pieceAs[1]), leave)
	s.Description = describeTiling(found)
	return s, nil
}

func describeTiling(t *tiling.Tiling) string {
	if len(t.Owner) > maxDescribedCells {
		return ""
	}
	top, left, _, _ := cellBounds(&t.Board)
	rows := strings.Split(lettered(t, "\n"), "\n")
	for i, row := range rows {
		var words []string
		for col, letter := range strings.Split(row, "") {
			if owner := t.Owner[(top+i)*t.Cols+left+col]; owner == geometry.Covered {
				words = append(words, "covered")
			} else if owner >= 0 {
				words = append(words, letter)
			} else if t.Lattice == geometry.Squares {
				words = append(words, "gap")
			}
		}
		rows[i] = fmt.Sprintf("Row %d: %s.", i+1, strings.Join(words, " "))
	}
	return "Each piece has a letter, given here for each cell from the top left. " + strings.Join(rows, " ")
}

func cellNoun(b *geometry.Board) string {
	if b.Lattice == geometry.Triangles {
		return "triangle"
	}
	return "square"
}

// boardSentence describes the board and its covered cells, with no full stop.
func (t *tiled) boardSentence() string {
	b := t.puzzle.Board
	const mostNamed = 4
	switch n := cellsOwnedBy(b, geometry.Covered); {
	case n > mostNamed:
		return fmt.Sprintf("%s with %d %ss covered", t.boardAs, n, cellNoun(b))
	case n > 0:
		var places []string
		for _, c := range cellsWhere(b, func(owner int32) bool { return owner == geometry.Covered }) {
			places = append(places, t.numbers.describe(c))
		}
		return fmt.Sprintf("%s with %s covered (%s)", t.boardAs, prose.Count(n, cellNoun(b)), strings.Join(places, "; "))
	}
	return t.boardAs
}

func pyramidName(side int) string {
	return fmt.Sprintf("A triangulated pyramid of side %d", side)
}
