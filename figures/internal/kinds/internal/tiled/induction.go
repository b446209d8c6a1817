package tiled

import (
	"fmt"

	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/solvers/tiling"
)

// This file serves triomino and trapezium, which tile with one piece of three cells, by induction.

// MaxSide is the largest side of a board that is tiled by induction.
const MaxSide = 2048

// placeSample sets the one piece of a puzzle beside the board, or below it if
// the board must fill the width. Every view leaves room for it, so all share a scale.
func (p *Problem) placeSample(s *scene.Scene, room scene.Room) *scene.Board {
	const (
		gap = 1 // between the board and the sample, in steps
		// A pyramid of so many rows has room for the sample in its top right corner; one of more, a row further down.
		rowsForCorner = 6
		rowsForLower  = 8
	)
	sample := LonePiece(p.Puzzle.Board.Lattice, p.Puzzle.Pieces[0].Cells)
	board := s.Frame
	size := sample.Box().Size()
	rows := p.Puzzle.Board.Rows
	isPyramid := p.Puzzle.Board.Lattice == geometry.Triangles
	switch {
	case isPyramid && rows >= rowsForCorner:
		sample.TopLeft = geometry.Vec{X: board.Max.X - size.X, Y: board.Max.Y}
		if rows >= rowsForLower {
			sample.TopLeft.Y -= size.Y
		}
		return sample
	case room.WidthFixed && board.Size().X >= size.X:
		sample.TopLeft = geometry.Vec{X: board.Max.X - size.X, Y: board.Min.Y - gap}
		return sample
	}
	sample.TopLeft = geometry.Vec{X: board.Max.X + gap, Y: board.Centre().Y + float64(size.Y/2)}
	if isPyramid && rows > 0 {
		sample.TopLeft.X -= 0.5 * gap // The side slopes away.
	}
	s.Frame = s.Frame.Union(sample.Box())
	return sample
}

// SampledProblem draws the bare board, and one piece by it if withSample is set.
func (p *Problem) SampledProblem(room scene.Room, withSample bool) *scene.Scene {
	s := p.ProblemScene()
	sample := p.placeSample(s, room)
	if withSample {
		s.Boards = append(s.Boards, sample)
		s.Anchors = append(s.Anchors, scene.Listed("sample", SamplePart(sample, "sample")))
		s.Alt += fmt.Sprintf(" One %s, made of three %ss, is shown with it.", p.PieceName, cells.Noun(p.Puzzle.Board))
	} else {
		s.Alt += fmt.Sprintf(" The pieces to lay on it are %s.", p.PiecesName)
	}
	return s
}

// SampledSolution is the view of the solution, at the scale of SampledProblem. Dress tints and divides it by its induction.
func (p *Problem) SampledSolution(dress func(*scene.Scene, *tiling.Tiling)) func(scene.Room) (*scene.Scene, error) {
	// On larger boards the dressing could not be seen in print, and would nearly double the time and memory.
	const largestDressed = 512
	return func(room scene.Room) (*scene.Scene, error) {
		s, err := p.SolutionScene()
		if err != nil {
			return nil, err
		}
		p.placeSample(s, room)
		if !p.Figure.Edition.Has(edition.VisibleInduction) || p.Puzzle.Board.Rows > largestDressed {
			return s, nil
		}
		whole, err := p.Solved()
		if err != nil {
			return nil, err
		}
		dress(s, whole)
		return s, nil
	}
}

// StepScene draws the pieces that the first steps of an induction lay.
func (p *Problem) StepScene(part *tiling.Tiling, room scene.Room) *scene.Scene {
	s := Scene(part, p.Numbers)
	added := scene.Grey
	if p.Figure.Edition.Has(edition.ColouredParts) {
		added = scene.New
	}
	s.Boards[0].Look = func(int) (scene.Role, int) { return added, 0 }
	s.Boards[0].Quiet = p.Figure.Edition.Has(edition.QuietPieces)
	s.Alt = p.BoardSentence() + "."
	p.placeSample(s, room)
	return s
}

// StepShade is the word for how the pieces of a StepScene look.
func (p *Problem) StepShade() string {
	if p.Figure.Edition.Has(edition.ColouredParts) {
		return "shaded"
	}
	return "grey"
}
