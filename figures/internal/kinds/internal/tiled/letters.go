package tiled

import (
	"slices"
	"strings"

	"unicode"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/geometry"
	"bookfig/internal/prose"
	"bookfig/solvers/tiling"
)

// pieceLetters lacks x, which stands for a covered cell in other pictures.
const pieceLetters = "abcdefghijklmnopqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWYZ"

// lettered writes a tiling as rows of letters, which go round in turn but differ between neighbours.
func lettered(t *tiling.Tiling, rowBreak string) string {
	top, left, rows, cols := cells.Bounds(&t.Board)
	letters := make([]rune, 0, t.Pieces)
	var picture strings.Builder
	var joined []geometry.Cell
	var taken []rune
	seen := make([]bool, len(t.Owner))
	for row := top; row < top+rows; row++ {
		if row > top {
			picture.WriteString(rowBreak)
		}
		for i := row*t.Cols + left; i < row*t.Cols+left+cols; i++ {
			piece := t.Owner[i]
			if int(piece) == len(letters) {
				taken = taken[:0]
				joined = floodPiece(&t.Board, joined[:0], t.Cell(i), seen, func(other int32) {
					if other >= 0 && other < piece {
						taken = append(taken, letters[other])
					}
				})
				letters = append(letters, freeLetter(int(piece), taken))
			}
			if piece < 0 {
				picture.WriteByte('.')
			} else {
				picture.WriteRune(letters[piece])
			}
		}
	}
	return picture.String()
}

// freeLetter returns a piece's own letter, or the next that no neighbour has taken.
func freeLetter(piece int, taken []rune) rune {
	for k := range len(pieceLetters) {
		if letter := rune(pieceLetters[(piece+k)%len(pieceLetters)]); !slices.Contains(taken, letter) {
			return letter
		}
	}
	letter := 'à'
	for !unicode.IsLetter(letter) || slices.Contains(taken, letter) {
		letter++
	}
	return letter
}

// floodPiece appends the unseen cells that are joined to start and have its owner.
// It tells beside of each other owner that they touch.
func floodPiece(b *geometry.Board, joined []geometry.Cell, start geometry.Cell, seen []bool, beside func(int32)) []geometry.Cell {
	owner := b.At(start)
	seen[b.Index(start)] = true
	joined = append(joined, start)
	for k := 0; k < len(joined); k++ {
		around, n := b.Lattice.Neighbours(joined[k])
		for _, c := range around[:n] {
			if other := b.At(c); other != owner {
				beside(other)
			} else if i := b.Index(c); !seen[i] {
				seen[i] = true
				joined = append(joined, c)
			}
		}
	}
	return joined
}

// ReadSolution lays a picture of letters on a board. The result is yet to be checked.
func ReadSolution(picture diag.Text, b *geometry.Board) (*tiling.Tiling, error) {
	top, left, rows, cols := cells.Bounds(b)
	marks := *b
	marks.Owner = slices.Clone(b.Owner)
	lay := func(row, col, offset int, mark rune) error {
		i := (top+row)*b.Cols + left + col
		owner := geometry.Outside
		if row < rows && col < cols {
			owner = b.Owner[i]
		}
		switch {
		case mark == '.' || mark == 'x' && owner == geometry.Covered:
		case !unicode.IsLetter(mark) && !unicode.IsDigit(mark):
			return picture.At(offset).Errorf("a solution cannot hold %q", mark).
				Hintf("write a letter for each piece, and . where none lies")
		case owner == geometry.Covered:
			return picture.At(offset).Errorf("the solution has a piece on a covered cell").
				Hintf("write . there, or remove `solution` to have one found")
		case owner == geometry.Outside:
			return picture.At(offset).Errorf("the solution has a piece outside the board").
				Hintf("it has %s of %s, with . where there is no cell", prose.Count(rows, "row"), prose.Count(cols, "character"))
		default:
			marks.Owner[i] = mark
		}
		return nil
	}
	if err := eachMark(picture.Value, lay); err != nil {
		return nil, err
	}
	return numberPieces(marks), nil
}

// numberPieces makes a piece of each connected run of one letter.
func numberPieces(marks geometry.Board) *tiling.Tiling {
	t := &tiling.Tiling{Board: marks}
	t.Owner = slices.Clone(marks.Owner)
	seen := make([]bool, len(marks.Owner))
	var joined []geometry.Cell
	for i, mark := range marks.Owner {
		if mark < 0 || seen[i] {
			continue
		}
		joined = floodPiece(&marks, joined[:0], marks.Cell(i), seen, func(int32) {})
		for _, c := range joined {
			t.Owner[marks.Index(c)] = int32(t.Pieces)
		}
		t.Pieces++
	}
	return t
}
