package cells

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

// Numbering is how an author names the cells of a board, from 1.
type Numbering struct {
	Board *geometry.Board
	// ByPosition counts along each row from its first cell, not from the window's first column.
	ByPosition bool
}

// span returns the window's column for a row's number 1, and the row's last number.
func (n Numbering) span(row int) (start, last int) {
	if !n.ByPosition {
		return 0, n.Board.Cols
	}
	line := n.Board.Owner[row*n.Board.Cols:][:n.Board.Cols]
	start = max(slices.IndexFunc(line, IsOnBoard), 0)
	for start+last < len(line) && IsOnBoard(line[start+last]) {
		last++
	}
	return start, last
}

func (n Numbering) Along() string {
	if n.ByPosition {
		return "position"
	}
	return "column"
}

// Cell returns the cell at a row and a column or position. Its errors have no place.
func (n Numbering) Cell(row, along int) (geometry.Cell, error) {
	outside := diag.Errorf("row %d, %s %d is outside the board", row, n.Along(), along)
	if len(n.Board.Owner) == 0 {
		return geometry.Cell{}, outside.Hintf("this board has no cells")
	}
	if row < 1 || row > n.Board.Rows {
		return geometry.Cell{}, outside.Hintf("rows run from 1 to %d, from the top", n.Board.Rows)
	}
	start, last := n.span(row - 1)
	if along < 1 || along > last {
		return geometry.Cell{}, outside.Hintf("in that row, %ss run from 1 to %d, from the left", n.Along(), last)
	}
	c := geometry.Cell{Row: row - 1, Col: start + along - 1 + n.Board.Left}
	if !IsOnBoard(n.Board.At(c)) {
		return c, outside.Hintf("columns are counted from the left of the whole board, and this row has no cell there")
	}
	return c, nil
}

func (n Numbering) NumbersOf(c geometry.Cell) (row, along int) {
	start, _ := n.span(c.Row)
	return c.Row + 1, c.Col - n.Board.Left - start + 1
}

func (n Numbering) Describe(c geometry.Cell) string {
	row, along := n.NumbersOf(c)
	return fmt.Sprintf("row %d, %s %d", row, n.Along(), along)
}

// Position maps [row, column] to steps: whole numbers are the middles of cells.
func (n Numbering) Position(drawn *scene.Board) func(row, along float64) geometry.Vec {
	return func(row, along float64) geometry.Vec {
		if n.Board.Rows > 0 {
			start, _ := n.span(int(min(max(math.Round(row), 1), float64(n.Board.Rows))) - 1)
			along += float64(start)
		}
		if n.Board.Lattice == geometry.Squares {
			return drawn.TopLeft.Add(geometry.Vec{X: along - 0.5, Y: 0.5 - row})
		}
		if row == math.Round(row) && along == math.Round(along) && max(math.Abs(row), math.Abs(along)) < math.MaxInt32 {
			return drawn.Centre(geometry.Cell{Row: int(row) - 1, Col: int(along) - 1 + n.Board.Left}).Steps
		}
		_, height, step := drawn.Pitch()
		return drawn.TopLeft.Add(geometry.Vec{X: float64(along / 2), Y: (0.5 - row) * float64(height) / float64(step)})
	}
}

// Ref is a cell as the key `covered` names it.
type Ref struct {
	Word       string // a keyword, "chess", or empty for a pair of numbers
	Row, Along int    // a chess name's row counts from the bottom
}

// RefType reads [row, column], one of some keywords, or a chess name if "chess" is among them.
func RefType(doc string, words ...string) spec.Type[Ref] {
	const far = 1_000_000_000
	number := spec.Int(-far, far)
	withinReach := number.Parse
	number.Parse = func(n *spec.Node) (int, error) {
		if _, err := spec.Whole(n, "a whole number"); err != nil {
			return 0, err
		}
		return withinReach(n)
	}
	pair := spec.Pair(number, doc)
	schema := spec.Schema{AnyOf: []spec.Schema{pair.Schema, {Type: []string{"string"}}}}
	return spec.Type[Ref]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (Ref, error) {
		if len(n.Items) > 0 && n.Items[0].Form == spec.List {
			return Ref{}, n.Pos.Errorf("expected one cell, found a list of cells").Hintf("write it like [2, 3]; the kind tiling can cover several")
		}
		if n.Form == spec.List && len(n.Items) != 2 {
			return Ref{}, n.Pos.Errorf("a cell takes two numbers, not %d", len(n.Items)).Hintf("write it like [2, 3]: the row, a comma, then the place in that row")
		}
		if n.Form == spec.List {
			numbers, err := pair.Parse(n)
			return Ref{Row: numbers[0], Along: numbers[1]}, err
		}
		word := spec.Keyword(n.Text)
		if word != "chess" && slices.Contains(words, word) {
			return Ref{Word: word}, nil
		}
		if ref, ok := ChessRef(word); ok && slices.Contains(words, "chess") {
			return ref, nil
		}
		if strings.ContainsAny(word, ", ") {
			return Ref{}, n.Expected(doc).Hintf("put the two numbers of a cell in square brackets, like [2, 3], and a list of cells too")
		}
		return Ref{}, n.Expected(doc).Hintf("rows are counted from 1 at the top, like [2, 3]")
	}}
}

func ChessRef(word string) (Ref, bool) {
	word = strings.ToLower(word)
	if len(word) < 2 || word[0] < 'a' || word[0] > 'z' {
		return Ref{}, false
	}
	rank, err := strconv.ParseUint(word[1:], 10, 30)
	return Ref{"chess", int(rank), int(word[0]-'a') + 1}, err == nil
}

// Resolve returns the cell that ref names; `apex` is the first.
func (n Numbering) Resolve(ref Ref) (geometry.Cell, error) {
	switch ref.Word {
	case "apex":
		return n.Cell(1, 1)
	case "chess":
		if n.Board.Lattice != geometry.Squares {
			return geometry.Cell{}, diag.Errorf("a triangle has no chess name").Hintf("write [row, %s]", n.Along())
		}
		c, err := n.Cell(n.Board.Rows+1-ref.Row, ref.Along)
		if err != nil && len(n.Board.Owner) > 0 {
			err = diag.Errorf("%c%d is outside the board", 'a'+ref.Along-1, ref.Row).
				Hintf("files run from a to %c, and ranks from 1 to %d, from the bottom", 'a'+min(n.Board.Cols, 26)-1, n.Board.Rows)
		}
		return c, err
	}
	return n.Cell(ref.Row, ref.Along)
}

// CoveredOrFirst returns the cell that the key names. By default that is the first, or none where 3 divides the size.
func (n Numbering) CoveredOrFirst(covered spec.Field[Ref]) (*geometry.Cell, error) {
	ref := covered.Value
	if ref.Word == "none" || !covered.Given && n.Board.Rows%3 == 0 {
		return nil, nil
	}
	if !covered.Given {
		ref.Word = "apex"
	}
	c, err := n.Resolve(ref)
	return &c, covered.Pos.Place(err)
}

// ListType reads a cell or a list of cells.
func ListType() spec.Type[[]spec.Field[Ref]] {
	one := RefType("[row, column] or a chess name", "chess", "apex", "none")
	list := spec.ListOf(one, MaxTiled)
	schema := spec.Schema{AnyOf: []spec.Schema{one.Schema, list.Schema}}
	return spec.Type[[]spec.Field[Ref]]{Doc: "a cell, or a list of cells", Schema: schema, Parse: func(n *spec.Node) ([]spec.Field[Ref], error) {
		if n.Form == spec.List && len(n.Items) > 0 && n.Items[0].Form == spec.Scalar {
			if _, err := spec.ParseNumber(n.Items[0].Text); err == nil {
				n = &spec.Node{Form: spec.List, Pos: n.Pos, Items: []*spec.Node{n}}
			}
		}
		return list.Parse(n)
	}}
}
