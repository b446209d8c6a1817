package tiled

import (
	"slices"
	"strings"
	"unicode"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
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
			row++
			col = 0
		}
	}
	return nil
}

// LooksLikePicture reports whether a text holds only a picture's characters, or the # that is often tried in one.
func LooksLikePicture(text string) bool {
	isPictorial := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("oOxX.#", r) }
	return strings.TrimFunc(text, isPictorial) == ""
}

// ReadPicture reads rows of o, x and dots as a board of squares.
func ReadPicture(n *spec.Node) (*geometry.Board, error) {
	text := n.Placed()
	b := &geometry.Board{}
	count := 0
	measure := func(row, col, offset int, mark rune) error {
		b.Rows = row + 1
		b.Cols = max(b.Cols, col+1)
		switch mark {
		case 'o', 'O', 'x', 'X':
			count++
		case '.':
		case '#':
			return text.At(offset).Errorf("a picture cannot hold #, which YAML takes for a comment in most places").
				Hintf(pictureHint)
		default:
			return text.At(offset).Errorf("a picture cannot hold %q", mark).Hintf(pictureHint)
		}
		return nil
	}
	if err := eachMark(n.Text, measure); err != nil {
		return nil, err
	}
	if err := n.CheckRows(); err != nil {
		return nil, err
	}
	if count > cells.Max || b.Rows*b.Cols > MaxPictureArea {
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

// TooManyCells is the error for a board of more than cells.Max cells, or a picture beyond MaxPictureArea.
func TooManyCells(at diag.Pos) error {
	return at.Errorf("the board is too large: the limit is 1,000,000 cells").Hintf("use a smaller board")
}
