package board

import (
	"cmp"
	"errors"
	"slices"
	"strings"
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

func itemsType() spec.Type[givenItems] {
	const doc = "cells with their items, like {c3: white queen, 2 5: '$x$'}, or rows of items with . for none"
	schema := spec.Schema{Type: []string{"object", "array", "string"}}
	return spec.Type[givenItems]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (givenItems, error) {
		if n.Form == spec.Map {
			return itemsByCell(n)
		}
		if n.Form == spec.Null || n.Commented && n.Form == spec.Scalar {
			return givenItems{}, n.Expected(doc).Hintf("write it like {c3: white queen}")
		}
		return itemsByRow(n)
	}}
}

func itemsByCell(n *spec.Node) (items givenItems, err error) {
	const mostFaults = 20
	if len(n.Entries) > maxCells {
		return items, n.Pos.Errorf("too many items: the limit is %d", maxCells).Hintf("a cell holds one item")
	}
	var faults []error
	for _, e := range n.Entries {
		key := &spec.Node{Form: spec.Scalar, Pos: e.Pos, Text: e.Name}
		if words := naming.SplitWords(key, " ,[]()"); len(words) == 2 {
			key = &spec.Node{Form: spec.List, Pos: e.Pos, Items: words}
		}
		ref, err := cellType().Parse(key)
		if err != nil {
			err = e.Pos.Errorf("%s is not a cell", diag.Quote(e.Name)).
				Hintf("write a row and a column with a space between, like `2 3: black`, or a chess name, like `c3: black`")
		}
		item, itemErr := readItem(e.Value)
		item.ref = spec.Field[cells.Ref]{Value: ref, Pos: e.Pos}
		if err == nil && itemErr == nil {
			items.add(item)
			continue
		}
		faults = append(faults, cmp.Or(err, itemErr))
		if len(faults) == mostFaults {
			break
		}
	}
	return items, errors.Join(faults...)
}

func (items *givenItems) add(item item) {
	if item.piece != "" || item.text.Value != "" {
		items.list = append(items.list, item)
	}
}

func itemsByRow(n *spec.Node) (items givenItems, err error) {
	tooMany := func(at *spec.Node, what string) error {
		return at.Pos.Errorf("too many %s of items: the limit is %d", what, maxSide).Hintf("draw a smaller board")
	}
	rows := n.Items
	if n.Form == spec.Scalar {
		rows = naming.SplitWords(n, "\n")
		if len(rows) == 1 && !strings.Contains(n.Text, "\n") && isRun(strings.ReplaceAll(n.Text, " ", "")) {
			// On one line, spaces part the rows of a picture.
			if words := naming.SplitWords(n, " "); len(words) > 0 && utf8.RuneCountInString(words[0].Text) > 1 {
				rows = words
			}
		}
	}
	if len(rows) > maxSide {
		return items, tooMany(rows[maxSide], "rows")
	}
	for r, row := range rows {
		written := row.Items
		if row.Form == spec.Map {
			return items, row.Expected("a row of items").
				Hintf("to place items by cell, leave out the dashes: {c3: white queen, d4: black}")
		}
		if row.Form == spec.Scalar {
			written = rowCells(row)
		}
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

// isRun reports whether a word is only dots and symbols, which need no spaces between them.
func isRun(word string) bool {
	return strings.Trim(word, string(symbols)+".·"+variationSelectors) == ""
}

func rowCells(row *spec.Node) (cells []*spec.Node) {
	for _, word := range naming.SplitWords(row, " \t\n") {
		if !isRun(word.Text) {
			cells = append(cells, word)
			continue
		}
		for _, symbol := range word.Text {
			if !strings.ContainsRune(variationSelectors, symbol) && len(cells) <= maxSide {
				cells = append(cells, word.Word(string(symbol)))
			}
		}
	}
	return cells
}

func readItem(n *spec.Node) (item, error) {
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
	coloured := colour == "white" || colour == "black"
	known := slices.Contains(pieces, piece)
	switch {
	case word == "." || word == "·":
		return item{}, nil
	case slices.Contains(pieces, word):
		return item{piece: word}, nil
	case coloured && (known || !two):
		return item{piece: cmp.Or(piece, "counter"), white: colour == "white"}, nil
	case coloured:
		return item{}, n.Pos.Unknown("piece", piece, pieces)
	case known:
		return item{}, n.Pos.Unknown("colour", colour, []string{"white", "black"})
	}
	return item{text: text}, nil
}
