package tiled

import (
	"fmt"
	"slices"
	"strings"

	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/prose"
	"bookfig/solvers/tiling"
)

// Scene draws a board and whatever pieces lie on it. The board is the scene's first.
func Scene(t *tiling.Tiling, numbers cells.Numbering) *scene.Scene {
	b := &scene.Board{Board: &t.Board, Pieces: t.Pieces}
	s := &scene.Scene{
		Frame: b.Box(), Boards: []*scene.Board{b},
		Anchors: Anchors(b, numbers), Position: numbers.Position(b),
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

// LonePiece returns a board that is just one piece.
func LonePiece(lattice geometry.Lattice, cells []geometry.Cell) *scene.Board {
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
func (t *Problem) placeSample(s *scene.Scene, room scene.Room) *scene.Board {
	const gap = 1
	sample := LonePiece(t.Puzzle.Board.Lattice, t.Puzzle.Pieces[0].Cells)
	board := s.Frame
	size := sample.Box().Size()
	switch rows := t.Puzzle.Board.Rows; {
	case t.Puzzle.Board.Lattice == geometry.Triangles && rows >= 6:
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
	if t.Puzzle.Board.Lattice == geometry.Triangles && t.Puzzle.Board.Rows > 0 {
		sample.TopLeft.X -= 0.5 * gap // The side slopes away.
	}
	s.Frame = s.Frame.With(sample.Box().Min).With(sample.Box().Max)
	return sample
}

// SampledProblem draws the bare board, and one piece by it if withSample is set.
func (t *Problem) SampledProblem(room scene.Room, withSample bool) *scene.Scene {
	s := t.ProblemScene()
	if sample := t.placeSample(s, room); withSample {
		s.Boards = append(s.Boards, sample)
		s.Anchors = append(s.Anchors, scene.Listed("sample", SamplePart(sample, "sample")))
		s.Alt += fmt.Sprintf(" One %s, made of three %ss, is shown with it.", t.PieceAs[0], CellNoun(t.Puzzle.Board))
	} else {
		s.Alt += fmt.Sprintf(" The pieces to lay on it are %s.", t.PieceAs[1])
	}
	return s
}

func SamplePart(sample *scene.Board, name string) scene.Part {
	part := PieceParts(sample)(0)
	part.Name = name
	return part
}

// SampledSolution draws the solution at the scale of sampledProblem.
func (t *Problem) SampledSolution(room scene.Room) (*scene.Scene, error) {
	s, err := t.SolutionScene()
	if err == nil {
		t.placeSample(s, room)
	}
	return s, err
}

// StepScene draws the pieces that the first steps of an induction lay, in grey.
func (t *Problem) StepScene(part *tiling.Tiling, room scene.Room) (*scene.Scene, error) {
	if _, err := t.Solved(); err != nil {
		return nil, err
	}
	s := Scene(part, t.Numbers)
	s.Boards[0].Look = func(int) (scene.Role, int) { return scene.Grey, 0 }
	s.Alt = t.BoardSentence() + "."
	t.placeSample(s, room)
	return s, t.checkPart(part)
}

func (t *Problem) ProblemScene() *scene.Scene {
	s := Scene(&tiling.Tiling{Board: *t.Puzzle.Board}, t.Numbers)
	s.Alt = t.BoardSentence() + "."
	return s
}

func (t *Problem) SolutionScene() (*scene.Scene, error) {
	found, err := t.Solved()
	if err != nil {
		return nil, err
	}
	s := Scene(found, t.Numbers)
	if found.Pieces == 0 {
		s.Alt = fmt.Sprintf("%s. Nothing is left to tile, so no %s are needed.", t.BoardSentence(), t.PieceAs[1])
		return s, nil
	}
	leave := "leave"
	if found.Pieces == 1 {
		leave = "leaves"
	}
	s.Alt = fmt.Sprintf("%s, tiled with %s that %s no gap.", t.BoardSentence(), prose.Count(found.Pieces, t.PieceAs[0], t.PieceAs[1]), leave)
	s.Description = describeTiling(found)
	return s, nil
}

func describeTiling(t *tiling.Tiling) string {
	if len(t.Owner) > spoken.MaxCells {
		return ""
	}
	top, left, _, _ := CellBounds(&t.Board)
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

func CellNoun(b *geometry.Board) string {
	if b.Lattice == geometry.Triangles {
		return "triangle"
	}
	return "square"
}

// BoardSentence describes the board and its covered cells, with no full stop.
func (t *Problem) BoardSentence() string {
	b := t.Puzzle.Board
	const mostNamed = 4
	switch n := cells.OwnedBy(b, geometry.Covered); {
	case n > mostNamed:
		return fmt.Sprintf("%s with %d %ss covered", t.BoardAs, n, CellNoun(b))
	case n > 0:
		var places []string
		for _, c := range cells.Where(b, func(owner int32) bool { return owner == geometry.Covered }) {
			places = append(places, t.Numbers.Describe(c))
		}
		return fmt.Sprintf("%s with %s covered (%s)", t.BoardAs, prose.Count(n, CellNoun(b)), strings.Join(places, "; "))
	}
	return t.BoardAs
}

func PyramidName(side int) string {
	return fmt.Sprintf("A triangulated pyramid of side %d", side)
}
