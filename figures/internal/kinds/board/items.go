package board

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

// pieces names what symbols shows, first in white and then in black.
var (
	pieces  = []string{"king", "queen", "rook", "bishop", "knight", "pawn", "counter"}
	colours = []string{"white", "black"}
	symbols = []rune("♔♕♖♗♘♙○♚♛♜♝♞♟●")
)

// variationSelectors may follow a symbol, to ask for it as text or as an emoji.
const variationSelectors = "\ufe0e\ufe0f"

// item is a counter or chess piece, or else text.
type item struct {
	piece string
	white bool
	text  diag.Text

	ref  spec.Field[cells.Ref]
	cell geometry.Cell
}

// givenItems is the key `items`. It has a size if it was given as rows.
type givenItems struct {
	list []item
	size [2]int
}

// itemsType reads the items of a board, whose size is zero if they are to set it.
func itemsType(size [2]int, inBlocks bool) spec.Type[givenItems] {
	const doc = "cells with their items, like {c3: white queen, 2 5: '$x$'}, or rows of items with . for none"
	schema := spec.Schema{Type: []string{"object", "array", "string"}}
	return spec.Type[givenItems]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (givenItems, error) {
		if n.Form == spec.Map {
			return itemsByCell(n)
		}
		if n.Form == spec.Null || n.Commented && n.Form == spec.Scalar {
			return givenItems{}, n.Expected(doc).Hintf("write it like {c3: white queen}")
		}
		return itemsByRow(n, size, inBlocks)
	}}
}

func itemsByCell(n *spec.Node) (items givenItems, err error) {
	const mostFaults = 20
	var faults []error
	named := 0
	for _, e := range n.Entries {
		blocks, err := keyBlocks(e)
		item, itemErr := readItem(e.Value)
		if err != nil || itemErr != nil {
			faults = append(faults, cmp.Or(err, itemErr))
			if len(faults) == mostFaults {
				break
			}
			continue
		}
		for ref := range cells.Each(blocks) {
			named++
			if named > maxCells {
				return items, n.Pos.Errorf("too many items: the limit is %d", maxCells).Hintf("a cell holds one item")
			}
			item.ref = ref
			items.add(item)
		}
	}
	return items, errors.Join(faults...)
}

var keyCells = sync.OnceValue(func() spec.Type[[]spec.Field[cells.Block]] { return cells.ListType(cells.Max, cells.Chess) })

// keyBlocks returns the cells that a key of `items` names.
func keyBlocks(e spec.Entry) ([]spec.Field[cells.Block], error) {
	key := &spec.Node{Form: spec.Scalar, Pos: e.Pos, Text: e.Name}
	if words := naming.SplitWords(key, " ,[]()"); len(words) == 2 {
		key = &spec.Node{Form: spec.List, Pos: e.Pos, Items: words}
	}
	blocks, err := keyCells().Parse(key)
	if err != nil {
		return nil, e.Pos.Errorf("%s is not a cell", diag.Quote(e.Name)).
			Hintf("write a row and a column with a space between, like `2 3: black`, or a chess name, like `c3: black`")
	}
	return blocks, nil
}

func (items *givenItems) add(item item) {
	if item.piece != "" || item.text.Value != "" {
		items.list = append(items.list, item)
	}
}

func itemsByRow(n *spec.Node, size [2]int, inBlocks bool) (items givenItems, err error) {
	tooMany := func(at *spec.Node, what string) error {
		return at.Pos.Errorf("too many %s of items: the limit is %d", what, maxSide).Hintf("draw a smaller board")
	}
	rows := n.Items
	if n.Form == spec.Scalar {
		rows = typedRows(n, size)
	}
	if len(rows) > maxSide {
		return items, tooMany(rows[maxSide], "rows")
	}
	for _, row := range rows {
		if row.Form == spec.Map {
			return items, row.Expected("a row of items").
				Hintf("to place items by cell, leave out the dashes: {c3: white queen, d4: black}")
		}
	}
	var found table
	if inBlocks {
		found, err = sudokuTable(rows, size)
	}
	if found == nil && err == nil {
		found, err = readTable(rows, size)
	}
	if err != nil {
		return items, err
	}
	for r, written := range found {
		if len(written) > maxSide {
			return items, tooMany(written[maxSide], "columns")
		}
		items.size = [2]int{r + 1, max(items.size[1], len(written))}
		for c, cell := range written {
			if cell.Form == spec.Null && !cell.Commented {
				continue
			}
			item, err := readItem(cell)
			if err != nil {
				return items, err
			}
			item.ref = spec.Field[cells.Ref]{Value: cells.Ref{Row: r + 1, Along: c + 1}, Pos: cell.Pos}
			items.add(item)
		}
	}
	return items, nil
}

// readWord reads {text: knight}, which is text whatever it says.
func readWord(n *spec.Node) (item, error) {
	keys := spec.NewKeys(n)
	text := spec.Key(keys, "text", spec.Text(), spec.Required, "")
	return item{text: text.Value}, keys.Finish("an item")
}

// unknownWord is the error for an item that is half the name of a piece.
func unknownWord(n *spec.Node, what, word string, known []string) error {
	err := n.Pos.Unknown(what, word, known)
	return err.Hintf("%s (for the words themselves, write {text: %s})", err.Hint, n.Text)
}

func readItem(n *spec.Node) (item, error) {
	if n.Form == spec.Map {
		return readWord(n)
	}
	text, err := spec.Text().Parse(n)
	if err != nil {
		return item{}, err
	}
	word := strings.TrimRight(spec.Keyword(n.Text), variationSelectors)
	if symbol, size := utf8.DecodeRuneInString(word); size == len(word) {
		if i := slices.Index(symbols, symbol); i >= 0 {
			return item{piece: pieces[i%len(pieces)], white: i < len(pieces)}, nil
		}
	}
	colour, piece, two := strings.Cut(naming.SingleSpaced(strings.ReplaceAll(word, "-", " ")), " ")
	coloured := slices.Contains(colours, colour)
	known := slices.Contains(pieces, piece)
	switch {
	case word == "." || word == "·":
		return item{}, nil
	case slices.Contains(pieces, word):
		return item{piece: word}, nil
	case coloured && (known || !two):
		return item{piece: cmp.Or(piece, "counter"), white: colour == "white"}, nil
	case slices.Contains(pieces, colour) && slices.Contains(colours, piece):
		return item{piece: colour, white: piece == "white"}, nil
	case coloured:
		return item{}, unknownWord(n, "piece", piece, pieces)
	case known:
		return item{}, unknownWord(n, "colour", colour, colours)
	}
	return item{text: text}, nil
}
