package tiling

import (
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/kinds/internal/tiled"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
)

const (
	maxPieceCells = 2500
	maxPieceKinds = 500
)

// namedPiece is a shape, or a set of them, that has a name.
type namedPiece struct {
	name, plural string // A set has no plural.
	lattice      geometry.Lattice
	pictures     string // separated by commas
}

const pentominoLetters = "FILNPTUVWXYZ"

// pentominoPictures are in the order of pentominoLetters.
const pentominoPictures = ".oo oo .o, o o o o o, o o o oo, .o .o oo o, oo oo o, ooo .o .o, " +
	"o.o ooo, o o ooo, o oo .oo, .o ooo .o, .o oo .o .o, oo .o .oo"

const hexiamondPictures = "oooooo, ..o ooooo, ..o .ooooo, o ooooo, ..oo oooo, ..ooo ooo, " +
	".oo ..oooo, .oo oooo, o.o oooo, oo oooo, .ooo .ooo, ooo ooo"

var namedPieces = []namedPiece{
	{"monomino", "monominoes", geometry.Squares, "o"},
	{"domino", "dominoes", geometry.Squares, "oo"},
	{"triomino", "L-shaped triominoes", geometry.Squares, "o oo"},
	{"L3", "L-shaped triominoes", geometry.Squares, "o oo"},
	{"V3", "L-shaped triominoes", geometry.Squares, "o oo"},
	{"O4", "square tetrominoes", geometry.Squares, "oo oo"},
	{"T4", "T-shaped tetrominoes", geometry.Squares, "ooo .o"},
	{"L4", "L-shaped tetrominoes", geometry.Squares, "o o oo"},
	{"J4", "J-shaped tetrominoes", geometry.Squares, ".o .o oo"},
	{"S4", "S-shaped tetrominoes", geometry.Squares, ".oo oo"},
	{"Z4", "Z-shaped tetrominoes", geometry.Squares, "oo .oo"},
	{"triangle", "single triangles", geometry.Triangles, "o"},
	{"lozenge", "lozenges", geometry.Triangles, "oo"},
	{"trapezium", "trapeziums", geometry.Triangles, ".ooo"},
	{"sphinx", "sphinx shapes", geometry.Triangles, "..o .ooooo"},
	{"tetrominoes", "", geometry.Squares, "oooo, oo oo, ooo .o, o o oo, .oo oo"},
	{"pentominoes", "", geometry.Squares, pentominoPictures},
	{"hexiamonds", "", geometry.Triangles, hexiamondPictures},
}

// pieceCatalogue is namedPieces with each pentomino under its letter.
func pieceCatalogue() []namedPiece {
	all := slices.Clone(namedPieces)
	for i, picture := range strings.Split(pentominoPictures, ",") {
		letter := pentominoLetters[i : i+1]
		if letter != "I" { // I5 is read as a bar, like I3.
			all = append(all, namedPiece{letter + "5", letter + "-shaped pentominoes", geometry.Squares, picture})
		}
	}
	return all
}

// pieceItem is an item of the key `pieces`.
type pieceItem struct {
	shapes [][]geometry.Cell
	plural string
	// lattice is nil for a picture, which fits either.
	lattice *geometry.Lattice
	set     bool
	// count is 0 for any number.
	count spec.Field[int]
}

func pieceItemsType() spec.Type[[]spec.Field[pieceItem]] {
	const doc = "a piece's name, rows x columns, a picture, or {shape: …, count: …}"
	shape := spec.Type[pieceItem]{Doc: "a piece's name, rows x columns or a picture", Parse: readPieceShape,
		Schema: spec.Schema{Type: []string{"string"}, Examples: []string{"domino", "L3", "T4", "2x3", "lozenge", "pentominoes"}}}
	number := spec.Int(1, cells.Max)
	count := spec.Type[int]{Doc: number.Doc + ", or any", Schema: spec.Schema{AnyOf: []spec.Schema{number.Schema, {Enum: []string{"any"}}}},
		Parse: func(n *spec.Node) (int, error) {
			if spec.Keyword(n.Text) == "any" {
				return 0, nil
			}
			return number.Parse(n)
		}}
	declare := func(keys *spec.Keys) pieceItem {
		item := spec.Key(keys, "shape", shape, spec.Required, "the piece").Value
		item.count = spec.Key(keys, "count", count, "", "how many of it a tiling must use")
		return item
	}
	alone := func(item pieceItem) pieceItem { return item }
	list := spec.ListOf(spec.ShortOrNested(shape, alone, spec.Nested(doc, "a piece", declare)), maxPieceKinds)
	list.Doc = "one or a list of: " + doc
	return list
}

func readPieceShape(n *spec.Node) (pieceItem, error) {
	word := spec.Keyword(spec.Tidy(n.Text))
	if n.Form != spec.Scalar || word == "" {
		return pieceItem{}, n.Expected("a piece").
			Hintf("write it like domino, L3 or 2x3, or like `oo o` with a space between rows")
	}
	var names []string
	for _, known := range pieceCatalogue() {
		name := strings.ToLower(known.name)
		names = append(names, known.name)
		// "triominoes" would promise both shapes, so it is not read as the L.
		takesPlural := known.plural != "" && name != "triomino"
		isPlural := takesPlural && (word == name+"s" || word == name+"es")
		if word != name && !isPlural {
			continue
		}
		item := pieceItem{plural: known.plural, lattice: &known.lattice, set: known.plural == ""}
		if item.set {
			item.plural = known.name
		}
		for picture := range strings.SplitSeq(known.pictures, ",") {
			item.shapes = append(item.shapes, picturedCells(picture))
		}
		return item, nil
	}
	if length, err := strconv.Atoi(strings.TrimPrefix(word, "i")); err == nil && word[0] == 'i' {
		return rectanglePiece(n, 1, length)
	}
	if sides, ok, err := spec.Dimensions(n, 1, maxPieceCells); ok && !strings.Contains(word, ",") {
		if err != nil {
			return pieceItem{}, err
		}
		return rectanglePiece(n, sides[0], sides[1])
	}
	if startsPicture(word) && !strings.Contains(word, ",") {
		return picturedPiece(n)
	}
	if strings.ContainsAny(word, ", ") {
		return pieceItem{}, n.Expected("one piece").Hintf("put several in square brackets, like [L3, I3]")
	}
	return pieceItem{}, n.Pos.Unknown("piece", n.Text, append(names, "I3", "I4", "I5"))
}

func pieceTooLarge(n *spec.Node) error {
	return n.Pos.Errorf("a piece must have from 1 to %d cells", maxPieceCells).
		Hintf("draw its cells with o, or name one such as L3")
}

func rectanglePiece(n *spec.Node, rows, cols int) (pieceItem, error) {
	if cols < 1 || cols > maxPieceCells || rows*cols > maxPieceCells {
		return pieceItem{}, pieceTooLarge(n)
	}
	cells := picturedCells(strings.Repeat(strings.Repeat("o", cols)+" ", rows))
	plural := strconv.Itoa(rows) + " by " + strconv.Itoa(cols) + " rectangles"
	return pieceItem{shapes: [][]geometry.Cell{cells}, plural: plural, lattice: new(geometry.Squares)}, nil
}

func picturedPiece(n *spec.Node) (pieceItem, error) {
	if _, err := tiled.ReadPicture(n); err != nil {
		return pieceItem{}, err
	}
	if at := strings.IndexAny(n.Text, "xX"); at >= 0 {
		return pieceItem{}, n.Placed().At(at).Errorf("a piece has no covered cells").
			Hintf("draw it with o for a cell and . for none")
	}
	cells := picturedCells(strings.ToLower(n.Text))
	if len(cells) == 0 || len(cells) > maxPieceCells {
		return pieceItem{}, pieceTooLarge(n)
	}
	return pieceItem{shapes: [][]geometry.Cell{cells}, plural: "pieces of " + prose.Count(len(cells), "cell")}, nil
}

func picturedCells(picture string) (cells []geometry.Cell) {
	for row, line := range strings.Fields(picture) {
		for col, mark := range line {
			if mark == 'o' {
				cells = append(cells, geometry.Cell{Row: row, Col: col})
			}
		}
	}
	return cells
}
