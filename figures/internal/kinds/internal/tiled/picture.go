package tiled

import (
	"slices"
	"strings"
	"unicode"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
	"bookfig/solvers/tiling"
)

const (
	// MaxPictureArea bounds rows × columns, which padding makes larger than the text.
	MaxPictureArea = 2048 * 4096

	pictureHint = "draw with o for a cell, x for a covered one and . for none"
)

// eachMark visits a picture's characters, with their byte offsets. Spaces and line breaks end rows.
func eachMark(picture string, visit func(row, col, offset int, mark rune) error) error {
	row, col := 0, 0
	for offset, mark := range picture {
		if !unicode.IsSpace(mark) {
			if err := visit(row, col, offset, mark); err != nil {
				return err
			}
			col++
		} else if col > 0 {
			row, col = row+1, 0
		}
	}
	return nil
}

func LooksLikePicture(text string) bool {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("oOxX.#", r) }) == ""
}

// ReadPicture reads rows of o, x and dots as a board of squares.
func ReadPicture(n *spec.Node) (*geometry.Board, error) {
	text := n.Placed()
	b := &geometry.Board{}
	count := 0
	if err := eachMark(n.Text, func(row, col, offset int, mark rune) error {
		b.Rows, b.Cols = row+1, max(b.Cols, col+1)
		switch mark {
		case 'o', 'O', 'x', 'X':
			count++
		case '.':
		case '#':
			return text.At(offset).Errorf("a picture cannot hold #, which YAML takes for a comment in most places").Hintf(pictureHint)
		default:
			return text.At(offset).Errorf("a picture cannot hold %q", mark).Hintf(pictureHint)
		}
		return nil
	}); err != nil {
		return nil, err
	}
	if err := n.CheckRows(); err != nil {
		return nil, err
	}
	if count > cells.MaxTiled || b.Rows*b.Cols > MaxPictureArea {
		return nil, TooManyCells(n.Pos)
	}
	b.Owner = slices.Repeat([]int32{geometry.Outside}, b.Rows*b.Cols)
	return b, eachMark(n.Text, func(row, col, _ int, mark rune) error {
		switch unicode.ToLower(mark) {
		case 'o':
			b.Owner[row*b.Cols+col] = geometry.Free
		case 'x':
			b.Owner[row*b.Cols+col] = geometry.Covered
		}
		return nil
	})
}

func TooManyCells(at diag.Pos) error {
	return at.Errorf("the board is too large: the limit is 1,000,000 cells").Hintf("use a smaller board")
}

// CellBounds returns the first row and column of the window that hold a cell, and how many do from there.
func CellBounds(b *geometry.Board) (top, left, rows, cols int) {
	top, left = b.Rows, b.Cols
	bottom, right := 0, 0
	for row := range b.Rows {
		for col, owner := range b.Owner[row*b.Cols:][:b.Cols] {
			if cells.IsOnBoard(owner) {
				top = min(top, row)
				left = min(left, col)
				bottom = row + 1
				right = max(right, col+1)
			}
		}
	}
	return top, left, max(bottom-top, 0), max(right-left, 0)
}

// pieceLetters lacks x, which stands for a covered cell in other pictures.
const pieceLetters = "abcdefghijklmnopqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWYZ"

// lettered writes a tiling as rows of letters, which go round in turn but differ between neighbours.
func lettered(t *tiling.Tiling, rowBreak string) string {
	top, left, rows, cols := CellBounds(&t.Board)
	letters := make([]rune, 0, t.Pieces)
	var picture strings.Builder
	var cells []geometry.Cell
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
				cells = floodPiece(&t.Board, cells[:0], t.Cell(i), seen, func(other int32) {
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

// floodPiece appends the unseen cells that are joined to start and have its owner. It tells beside of each other owner that they touch.
func floodPiece(b *geometry.Board, cells []geometry.Cell, start geometry.Cell, seen []bool, beside func(owner int32)) []geometry.Cell {
	owner := b.At(start)
	seen[b.Index(start)] = true
	cells = append(cells, start)
	for k := 0; k < len(cells); k++ {
		around, n := b.Lattice.Neighbours(cells[k])
		for _, c := range around[:n] {
			if other := b.At(c); other != owner {
				beside(other)
			} else if i := b.Index(c); !seen[i] {
				seen[i] = true
				cells = append(cells, c)
			}
		}
	}
	return cells
}

func solutionPicture() spec.Type[diag.Text] {
	const doc = "a picture with a letter for each piece"
	return spec.Type[diag.Text]{Doc: doc, Schema: spec.Schema{Type: []string{"string"}}, Parse: func(n *spec.Node) (diag.Text, error) {
		if n.Form != spec.Scalar {
			return diag.Text{}, n.Expected(doc).Hintf("write | and then one line for each row, or run `bookfig pin`")
		}
		return n.Placed(), nil
	}}
}

// ReadSolution lays a picture of letters on a board. The result is yet to be checked.
func ReadSolution(picture diag.Text, b *geometry.Board) (*tiling.Tiling, error) {
	top, left, rows, cols := CellBounds(b)
	marks := *b
	marks.Owner = slices.Clone(b.Owner)
	if err := eachMark(picture.Value, func(row, col, offset int, mark rune) error {
		i := (top+row)*b.Cols + left + col
		owner := geometry.Outside
		if row < rows && col < cols {
			owner = b.Owner[i]
		}
		switch {
		case mark == '.' || mark == 'x' && owner == geometry.Covered:
		case !unicode.IsLetter(mark) && !unicode.IsDigit(mark):
			return picture.At(offset).Errorf("a solution cannot hold %q", mark).Hintf("write a letter for each piece, and . where none lies")
		case owner == geometry.Covered:
			return picture.At(offset).Errorf("the solution has a piece on a covered cell").Hintf("write . there, or remove `solution` to have one found")
		case owner == geometry.Outside:
			return picture.At(offset).Errorf("the solution has a piece outside the board").
				Hintf("it has %s of %s, with . where there is no cell", prose.Count(rows, "row"), prose.Count(cols, "character"))
		default:
			marks.Owner[i] = mark
		}
		return nil
	}); err != nil {
		return nil, err
	}
	t := &tiling.Tiling{Board: marks}
	t.Owner = slices.Clone(marks.Owner)
	seen := make([]bool, len(b.Owner))
	var cells []geometry.Cell
	for i, mark := range marks.Owner {
		if mark < 0 || seen[i] {
			continue
		}
		cells = floodPiece(&marks, cells[:0], b.Cell(i), seen, func(int32) {})
		for _, c := range cells {
			t.Owner[b.Index(c)] = int32(t.Pieces)
		}
		t.Pieces++
	}
	return t, nil
}
