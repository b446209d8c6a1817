package tiled

import (
	"fmt"
	"slices"
	"strconv"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/integer"
	"bookfig/internal/prose"
	"bookfig/solvers/tiling"
)

// Stages is an order in which to lay the pieces of a whole tiling, which keep their numbers throughout.
type Stages struct {
	Count int
	// StepOf returns the step, from 1 to Count, that lays a piece.
	StepOf func(piece int) int
	// Look is for the pieces of earlier steps. It must be light, so that the new ones stand out.
	Look Look
	// New is the variant of the role New that a step's own pieces have.
	New int
	// Finish adds a step's words, and whatever else the kind draws.
	Finish func(s *scene.Scene, step int, room scene.Room)
}

// Process draws the stages of a puzzle's tiling.
func (st Stages) Process(puzzle tiling.Puzzle, whole *tiling.Tiling, numbers cells.Numbering) kind.Process {
	draw := func(step int, room scene.Room) (*scene.Scene, error) {
		part, err := kind.Checked(func() (*tiling.Tiling, error) {
			return st.after(step, whole), nil
		}, func(part *tiling.Tiling) error {
			smaller, laid := WithoutBareCells(puzzle, part)
			return smaller.Check(laid)
		})
		if err != nil {
			return nil, err
		}
		s := Scene(part, numbers)
		b := s.Boards[0]
		b.Quiet = true
		b.Look = func(piece int) (scene.Role, int) {
			if st.StepOf(piece) == step {
				return scene.New, st.New
			}
			return st.Look(piece)
		}
		pieces := slices.IndexFunc(s.Anchors, func(family scene.Family) bool { return family.Name == "piece" })
		s.Anchors[pieces] = laidPieces(b, func(piece int) bool { return st.StepOf(piece) <= step })
		st.Finish(s, step, room)
		return s, nil
	}
	// Nothing is drawn outside the bare board.
	return kind.Process{Steps: st.Count, Draw: draw, Widest: []int{0}}
}

// after returns the tiling without the pieces of later steps.
func (st Stages) after(step int, whole *tiling.Tiling) *tiling.Tiling {
	part := *whole
	part.Owner = slices.Clone(whole.Owner)
	for i, piece := range part.Owner {
		if piece >= 0 && st.StepOf(int(piece)) > step {
			part.Owner[i] = geometry.Free
		}
	}
	return &part
}

// WithoutBareCells cuts the cells that a step leaves bare from the puzzle and from the step, so that the step
// can be checked as a whole tiling. Its pieces are numbered afresh, and the puzzle no longer counts them.
func WithoutBareCells(puzzle tiling.Puzzle, part *tiling.Tiling) (tiling.Puzzle, *tiling.Tiling) {
	board := *puzzle.Board
	board.Owner = slices.Clone(board.Owner)
	laid := tiling.Tiling{Board: part.Board}
	laid.Owner = slices.Clone(part.Owner)
	numbers := slices.Repeat([]int32{geometry.Free}, part.Pieces)
	for i, owner := range part.Owner {
		switch {
		case owner == geometry.Free:
			board.Owner[i] = geometry.Outside
			laid.Owner[i] = geometry.Outside
		case owner >= 0:
			if numbers[owner] == geometry.Free {
				numbers[owner] = int32(laid.Pieces)
				laid.Pieces++
			}
			laid.Owner[i] = numbers[owner]
		}
	}
	puzzle.Board = &board
	puzzle.Pieces = slices.Clone(puzzle.Pieces)
	for i := range puzzle.Pieces {
		puzzle.Pieces[i].Count = 0
	}
	return puzzle, &laid
}

// Process returns the steps of the solution, in the order that a kind chooses for it.
func (p *Problem) Process(order func(whole *tiling.Tiling) Stages) (kind.Process, error) {
	whole, err := p.Solved()
	if err != nil {
		return kind.Process{}, err
	}
	stages := order(whole)
	finish := stages.Finish
	stages.Finish = func(s *scene.Scene, step int, room scene.Room) {
		s.Alt = p.progress(whole.Pieces, stages, step)
		finish(s, step, room)
	}
	process := stages.Process(p.Puzzle, whole, p.Numbers)
	if stages.Count < whole.Pieces {
		process.Across = p.across
	}
	return process, nil
}

// across sets the few steps of an induction in even rows, if one row would make the cells too small to follow.
func (p *Problem) across(panels int, room scene.Room) int {
	const fewestAcross, mostRows, asManyAsFit = 2, 3, 0
	// A cell keeps so much of its usual size.
	const leastSquare, leastTriangle = 0.45, 0.55
	least := leastSquare
	if p.Puzzle.Board.Lattice == geometry.Triangles {
		least = leastTriangle
	}
	fit := int(room.Width / (least * room.Unit * float64(p.Puzzle.Board.Rows)))
	fit = max(fit, fewestAcross)
	rows := integer.Rows(panels, fit)
	if rows <= 1 || rows > mostRows {
		return asManyAsFit
	}
	return integer.EvenRow(panels, fit)
}

// progress says how far the tiling has got.
func (p *Problem) progress(pieces int, stages Stages, step int) string {
	laid, fresh := 0, 0
	for piece := range pieces {
		if at := stages.StepOf(piece); at <= step {
			laid++
			if at == step {
				fresh++
			}
		}
	}
	all := prose.Count(pieces, p.PieceName, p.PiecesName)
	if laid == 0 {
		return fmt.Sprintf("%s, still bare. It is to be tiled with %s.", p.BoardSentence(), all)
	}
	return fmt.Sprintf("%s. Of its %s, %d %s laid, and the %d that this step adds %s darker.",
		p.BoardSentence(), all, laid, Are(laid), fresh, Are(fresh))
}

// Are returns the verb that agrees with a count.
func Are(count int) string {
	if count == 1 {
		return "is"
	}
	return "are"
}

// PieceByPiece lays the pieces in the order of their numbers, which is the reading order of their first cells.
func (p *Problem) PieceByPiece(whole *tiling.Tiling) Stages {
	finish := func(s *scene.Scene, step int, _ scene.Room) {
		if step == 0 {
			return
		}
		s.Boards[0].Blocks = Outlined(s.Boards[0], step-1)
		first := whole.Cell(slices.Index(whole.Owner, int32(step-1)))
		s.Caption = p.Figure.Language.Say(pieceCaption, strconv.Itoa(step))
		s.Change = fmt.Sprintf("Piece %d is laid, starting at %s.", step, p.Numbers.Describe(first))
	}
	stepOf := func(piece int) int { return piece + 1 }
	return Stages{Count: whole.Pieces, StepOf: stepOf, Look: LightTints(whole, BesideBare, NoPiece), Finish: finish}
}
