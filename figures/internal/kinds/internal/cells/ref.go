package cells

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

// The ways to name a cell, other than by two numbers.
const (
	Chess  = "chess"  // a file and a rank, like c3
	Apex   = "apex"   // the first cell
	None   = "none"   // no cell at all
	Random = "random" // one that the seed picks
)

// MaxFiles is how many columns the alphabet can name.
const MaxFiles = 26

// Ref is a cell as a spec names it.
type Ref struct {
	Word       string // Chess, Apex, None, Random, or empty for a pair of numbers
	Row, Along int    // a chess name's row counts from the bottom
}

// RefType reads [row, column], and those of Chess, Apex, None and Random that are given as words.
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
		n = n.AsPair()
		if len(n.Items) > 0 && namesCell(n.Items[0]) {
			return Ref{}, n.Pos.Errorf("expected one cell, found a list of cells").
				Hintf("write it like [2, 3]; the kind tiling can cover several")
		}
		if n.Form == spec.List && len(n.Items) != 2 {
			return Ref{}, n.Pos.Errorf("a cell takes two numbers, not %d", len(n.Items)).
				Hintf("write it like [2, 3]: the row, a comma, then the place in that row")
		}
		if n.Form == spec.List {
			numbers, err := pair.Parse(n)
			return Ref{Row: numbers[0], Along: numbers[1]}, err
		}
		word := spec.Keyword(n.Text)
		if word != Chess && slices.Contains(words, word) {
			return Ref{Word: word}, nil
		}
		if ref, ok := ChessRef(word); ok && slices.Contains(words, Chess) {
			return ref, nil
		}
		if from, to, _ := strings.Cut(word, "-"); namesCell(n.Word(from)) && namesCell(n.Word(to)) {
			return Ref{}, n.Expected(doc).Hintf("where several cells are allowed, a range is written %s..%s", from, to)
		}
		if strings.ContainsAny(word, ", ") {
			return Ref{}, n.Expected(doc).
				Hintf("put the two numbers of a cell in square brackets, like [2, 3], and a list of cells too")
		}
		return Ref{}, n.Expected(doc).Hintf("rows are counted from 1 at the top, like [2, 3]")
	}}
}

// namesCell reports whether an item of a list is a whole cell, and not one of a cell's two numbers.
func namesCell(item *spec.Node) bool {
	_, isChess := ChessRef(item.Text)
	return isChess || item.AsPair().Form == spec.List
}

// ChessRef reads a chess name, and reports whether the word is one.
func ChessRef(word string) (Ref, bool) {
	file, rank, ok := spec.ChessName(word)
	return Ref{Word: Chess, Row: rank, Along: file}, ok
}

// Resolve returns the cell that ref names, which must not be None or Random. Its errors have no place.
func (n Numbering) Resolve(ref Ref) (geometry.Cell, error) {
	switch ref.Word {
	case Apex:
		return n.cell(1, 1)
	case Chess:
		if n.Board.Lattice != geometry.Squares {
			return geometry.Cell{}, diag.Errorf("a triangle has no chess name").Hintf("write [row, %s]", n.along())
		}
		c, err := n.cell(n.Board.Rows+1-ref.Row, ref.Along)
		if err != nil && len(n.Board.Owner) > 0 {
			lastFile := 'a' + min(n.Board.Cols, MaxFiles) - 1
			err = diag.Errorf("%c%d is outside the board", 'a'+ref.Along-1, ref.Row).
				Hintf("files run from a to %c, and ranks from 1 to %d, from the bottom", lastFile, n.Board.Rows)
		}
		return c, err
	}
	return n.cell(ref.Row, ref.Along)
}
