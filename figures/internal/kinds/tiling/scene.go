package tiling

import (
	"fmt"
	"slices"
	"strings"

	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/kinds/internal/tiled"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/integer"
	"bookfig/internal/prose"
	solver "bookfig/solvers/tiling"
)

// dress applies the keys `shade` and `tint`.
func (t *figure) dress(s *scene.Scene) {
	t.applyShade(s)
	if b := s.Boards[0]; t.tintsByDirection() {
		directions := pairDirections(b)
		b.Look = func(piece int) (scene.Role, int) { return scene.Piece, int(directions[piece]) }
	}
}

// applyShade applies the key `shade`.
func (t *figure) applyShade(s *scene.Scene) {
	if b := s.Boards[0]; t.shade.Value.Pattern != "" {
		b.Quiet = false // The pieces have no tints to tell them apart.
		b.Shade = t.shade.Value.Variant
		b.Chequered = t.shade.Value.Colours == 2
		s.Alt += t.shade.Value.Sentence(b.Board)
	}
}

func (t *figure) tintsByDirection() bool {
	hasDirections := t.Puzzle.Board.Lattice == geometry.Triangles || t.board.Value.aztec
	usual := !t.tint.Given && t.shade.Value.Pattern == "" && allPairs(t.Puzzle.Pieces) && hasDirections
	return usual || t.tint.Value == "direction"
}

// pairDirections says which way each piece of two cells runs from its white or upward cell.
func pairDirections(b *scene.Board) []uint8 {
	directions := make([]uint8, b.Pieces)
	for i, piece := range b.Owner {
		if c := b.Cell(i); piece >= 0 && c.PointsUp() {
			around, n := b.Lattice.Neighbours(c)
			isPartner := func(other geometry.Cell) bool { return b.At(other) == piece }
			directions[piece] = uint8(slices.IndexFunc(around[:n], isPartner))
		}
	}
	return directions
}

func (t *figure) drawProblem(room scene.Room) (*scene.Scene, error) {
	s := t.ProblemScene()
	t.dress(s)
	s.Alt += fmt.Sprintf(" The pieces to lay on it are %s.", t.PiecesName)
	if b := t.Puzzle.Board; t.board.Value.name == "" && len(b.Owner) <= spoken.MaxCells {
		s.Description = describeRows(b)
	}
	if t.sample.Value {
		width := s.Frame.Size().X
		if !room.WidthFixed {
			width = max(width, room.Width/room.Unit)
		}
		t.setOutPieces(s, width, geometry.Vec{X: s.Frame.Centre().X, Y: s.Frame.Min.Y - 1}, room)
		s.Alt += " They are shown below it."
	}
	return s, nil
}

// describeRows says where the cells of an irregular board are.
func describeRows(b *geometry.Board) string {
	var rows []string
	for row := range b.Rows {
		var runs []string
		line := b.Owner[row*b.Cols:][:b.Cols]
		for col := 0; col < len(line); col++ {
			first := col
			for col < len(line) && line[col] == geometry.Free {
				col++
			}
			if col > first+1 {
				runs = append(runs, fmt.Sprint(first+1, " to ", col))
			} else if col > first {
				runs = append(runs, fmt.Sprint(col))
			}
		}
		if len(runs) > 0 {
			rows = append(rows, fmt.Sprintf("in row %d, %s", row+1, prose.List(runs, "and")))
		}
	}
	if len(rows) == 0 {
		return ""
	}
	return "The columns of the cells to be tiled are: " + strings.Join(rows, "; ") + "."
}

func (t *figure) drawSolution(room scene.Room) (*scene.Scene, error) {
	s, err := t.SolutionScene()
	if err != nil {
		return nil, err
	}
	t.dress(s)
	if t.sample.Value { // The problem's frame keeps the two at one scale.
		problem, _ := t.drawProblem(room)
		s.Frame = problem.Frame
	}
	return s, nil
}

func (t *figure) drawPieces(room scene.Room) (*scene.Scene, error) {
	s := &scene.Scene{Detail: 1, DetailName: "a cell"}
	samples := t.setOutPieces(s, room.Width/room.Unit, geometry.Vec{}, room)
	s.Anchors = append(s.Anchors, sampleAnchors("piece", samples))
	s.Alt = fmt.Sprintf("The pieces of a tiling puzzle, each drawn alone: %s made of %ss. They are %s.",
		prose.Count(len(samples), "shape"), cells.Noun(t.Puzzle.Board), t.PiecesName)
	return s, nil
}

func sampleAnchors(family string, samples []*scene.Board) scene.Family {
	return scene.Numbered(family, len(samples), func(i int) scene.Part { return tiled.SamplePart(samples[i], "") })
}

// setOutPieces adds the pieces in even rows no wider than width, centred below top, and widens the frame for them.
func (t *figure) setOutPieces(s *scene.Scene, width float64, top geometry.Vec, room scene.Room) []*scene.Board {
	const gap = 1 // in steps
	samples := make([]*scene.Board, len(t.Puzzle.Pieces))
	for i, piece := range t.Puzzle.Pieces {
		samples[i] = tiled.LonePiece(t.Puzzle.Board.Lattice, piece.Cells)
	}
	extent := func(row []*scene.Board) geometry.Vec {
		size := geometry.Vec{X: -gap}
		for _, b := range row {
			size = geometry.Vec{X: size.X + gap + b.Box().Size().X, Y: max(size.Y, b.Box().Size().Y)}
		}
		return size
	}
	var rows [][]*scene.Board
	for n := 1; n <= len(samples); n++ {
		rows = slices.Collect(slices.Chunk(samples, integer.Rows(len(samples), n)))
		if !slices.ContainsFunc(rows, func(row []*scene.Board) bool { return extent(row).X > width }) {
			break
		}
	}
	// Counts are shown unless all are one, or all are open.
	needsCount := func(p solver.Piece) bool { return p.Count != t.Puzzle.Pieces[0].Count || p.Count > 1 }
	counted := slices.ContainsFunc(t.Puzzle.Pieces, needsCount)
	i := 0
	for _, row := range rows {
		size := extent(row)
		x := top.X - float64(size.X/2)
		for _, b := range row {
			own := b.Box().Size()
			b.TopLeft = geometry.Vec{X: x, Y: top.Y - float64((size.Y-own.Y)/2)}
			s.Frame = s.Frame.Union(b.Box())
			if count := t.Puzzle.Pieces[i].Count; counted && count > 0 {
				below := scene.At(b.Box().Centre().X, top.Y-size.Y)
				s.Write(scene.Name("sample", i+1), scene.Text, fmt.Sprint("×", count), scene.Place{At: below, Side: scene.Below})
			}
			x = x + own.X + gap
			i++
		}
		top.Y -= size.Y + gap
		if counted {
			top.Y -= room.Em / room.Unit
		}
	}
	s.Boards = append(s.Boards, samples...)
	s.Anchors = append(s.Anchors, sampleAnchors("sample", samples))
	return samples
}
