package kinds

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

// cellNumbering is how an author names the cells of a board, from 1.
type cellNumbering struct {
	board *geometry.Board
	// byPosition counts along each row from its first cell, not from the window's first column.
	byPosition bool
}

// span returns the window's column for a row's number 1, and the row's last number.
func (n cellNumbering) span(row int) (start, last int) {
	if !n.byPosition {
		return 0, n.board.Cols
	}
	line := n.board.Owner[row*n.board.Cols:][:n.board.Cols]
	start = max(slices.IndexFunc(line, isOnBoard), 0)
	for start+last < len(line) && isOnBoard(line[start+last]) {
		last++
	}
	return start, last
}

func (n cellNumbering) along() string {
	if n.byPosition {
		return "position"
	}
	return "column"
}

// cell returns the cell at a row and a column or position. Its errors have no place.
func (n cellNumbering) cell(row, along int) (geometry.Cell, error) {
	outside := diag.Errorf("row %d, %s %d is outside the board", row, n.along(), along)
	if len(n.board.Owner) == 0 {
		return geometry.Cell{}, outside.Hintf("this board has no cells")
	}
	if row < 1 || row > n.board.Rows {
		return geometry.Cell{}, outside.Hintf("rows run from 1 to %d, from the top", n.board.Rows)
	}
	start, last := n.span(row - 1)
	if along < 1 || along > last {
		return geometry.Cell{}, outside.Hintf("in that row, %ss run from 1 to %d, from the left", n.along(), last)
	}
	c := geometry.Cell{Row: row - 1, Col: start + along - 1 + n.board.Left}
	if !isOnBoard(n.board.At(c)) {
		return c, outside.Hintf("columns are counted from the left of the whole board, and this row has no cell there")
	}
	return c, nil
}

func (n cellNumbering) numbersOf(c geometry.Cell) (row, along int) {
	start, _ := n.span(c.Row)
	return c.Row + 1, c.Col - n.board.Left - start + 1
}

func (n cellNumbering) describe(c geometry.Cell) string {
	row, along := n.numbersOf(c)
	return fmt.Sprintf("row %d, %s %d", row, n.along(), along)
}

// position maps [row, column] to steps: whole numbers are the middles of cells.
func (n cellNumbering) position(drawn *scene.Board) func(row, along float64) geometry.Vec {
	return func(row, along float64) geometry.Vec {
		if n.board.Rows > 0 {
			start, _ := n.span(int(min(max(math.Round(row), 1), float64(n.board.Rows))) - 1)
			along += float64(start)
		}
		if n.board.Lattice == geometry.Squares {
			return drawn.TopLeft.Add(geometry.Vec{X: along - 0.5, Y: 0.5 - row})
		}
		if row == math.Round(row) && along == math.Round(along) && max(math.Abs(row), math.Abs(along)) < math.MaxInt32 {
			return drawn.Centre(geometry.Cell{Row: int(row) - 1, Col: int(along) - 1 + n.board.Left}).Steps
		}
		_, height, step := drawn.Pitch()
		return drawn.TopLeft.Add(geometry.Vec{X: float64(along / 2), Y: (0.5 - row) * float64(height) / float64(step)})
	}
}

// cellRef is a cell as the key `covered` names it.
type cellRef struct {
	word       string // a keyword, "chess", or empty for a pair of numbers
	row, along int    // a chess name's row counts from the bottom
}

// cellRefType reads [row, column], one of some keywords, or a chess name if "chess" is among them.
func cellRefType(doc string, words ...string) spec.Type[cellRef] {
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
	return spec.Type[cellRef]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (cellRef, error) {
		if len(n.Items) > 0 && n.Items[0].Form == spec.List {
			return cellRef{}, n.Pos.Errorf("expected one cell, found a list of cells").Hintf("write it like [2, 3]; the kind tiling can cover several")
		}
		if n.Form == spec.List && len(n.Items) != 2 {
			return cellRef{}, n.Pos.Errorf("a cell takes two numbers, not %d", len(n.Items)).Hintf("write it like [2, 3]: the row, a comma, then the place in that row")
		}
		if n.Form == spec.List {
			numbers, err := pair.Parse(n)
			return cellRef{row: numbers[0], along: numbers[1]}, err
		}
		word := spec.Keyword(n.Text)
		if word != "chess" && slices.Contains(words, word) {
			return cellRef{word: word}, nil
		}
		if ref, ok := chessRef(word); ok && slices.Contains(words, "chess") {
			return ref, nil
		}
		if strings.ContainsAny(word, ", ") {
			return cellRef{}, n.Expected(doc).Hintf("put the two numbers of a cell in square brackets, like [2, 3], and a list of cells too")
		}
		return cellRef{}, n.Expected(doc).Hintf("rows are counted from 1 at the top, like [2, 3]")
	}}
}

func chessRef(word string) (cellRef, bool) {
	word = strings.ToLower(word)
	if len(word) < 2 || word[0] < 'a' || word[0] > 'z' {
		return cellRef{}, false
	}
	rank, err := strconv.ParseUint(word[1:], 10, 30)
	return cellRef{"chess", int(rank), int(word[0]-'a') + 1}, err == nil
}

// resolve returns the cell that ref names; `apex` is the first.
func (n cellNumbering) resolve(ref cellRef) (geometry.Cell, error) {
	switch ref.word {
	case "apex":
		return n.cell(1, 1)
	case "chess":
		if n.board.Lattice != geometry.Squares {
			return geometry.Cell{}, diag.Errorf("a triangle has no chess name").Hintf("write [row, %s]", n.along())
		}
		c, err := n.cell(n.board.Rows+1-ref.row, ref.along)
		if err != nil && len(n.board.Owner) > 0 {
			err = diag.Errorf("%c%d is outside the board", 'a'+ref.along-1, ref.row).
				Hintf("files run from a to %c, and ranks from 1 to %d, from the bottom", 'a'+min(n.board.Cols, 26)-1, n.board.Rows)
		}
		return c, err
	}
	return n.cell(ref.row, ref.along)
}

// coveredOrFirst returns the cell that the key names. By default that is the first, or none where 3 divides the size.
func (n cellNumbering) coveredOrFirst(covered spec.Field[cellRef]) (*geometry.Cell, error) {
	ref := covered.Value
	if ref.word == "none" || !covered.Given && n.board.Rows%3 == 0 {
		return nil, nil
	}
	if !covered.Given {
		ref.word = "apex"
	}
	c, err := n.resolve(ref)
	return &c, covered.Pos.Place(err)
}

// cellListType reads a cell or a list of cells.
func cellListType() spec.Type[[]spec.Field[cellRef]] {
	one := cellRefType("[row, column] or a chess name", "chess", "apex", "none")
	list := spec.ListOf(one, maxTilingCells)
	schema := spec.Schema{AnyOf: []spec.Schema{one.Schema, list.Schema}}
	return spec.Type[[]spec.Field[cellRef]]{Doc: "a cell, or a list of cells", Schema: schema, Parse: func(n *spec.Node) ([]spec.Field[cellRef], error) {
		if n.Form == spec.List && len(n.Items) > 0 && n.Items[0].Form == spec.Scalar {
			if _, err := spec.ParseNumber(n.Items[0].Text); err == nil {
				n = &spec.Node{Form: spec.List, Pos: n.Pos, Items: []*spec.Node{n}}
			}
		}
		return list.Parse(n)
	}}
}
