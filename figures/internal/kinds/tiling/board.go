package tiling

import (
	"fmt"
	"strings"

	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/kinds/internal/tiled"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
	solver "bookfig/solvers/tiling"
)

// board is the key `board` of a tiling.
type board struct {
	*geometry.Board
	name       string // for alt text; empty for a picture, which fits either lattice
	byPosition bool   // as in cells.Numbering
	aztec      bool
}

func boardType() spec.Type[board] {
	const doc = "rows x columns, aztec N, triangle N, hexagon A B C, or a picture"
	schema := spec.Schema{Type: []string{"string"}, Examples: []string{"8x8", "aztec 4", "triangle 6", "hexagon 2 3 4"}}
	return spec.Type[board]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (board, error) {
		words := strings.Fields(spec.Keyword(spec.Tidy(n.Text)))
		if n.Form != spec.Scalar || len(words) == 0 {
			return board{}, n.Expected(doc).Hintf("write it like 6x10, or like `.oo ooo oox` with a space between rows")
		}
		if sides, ok, err := spec.Dimensions(n, 0, cells.Max); ok {
			if err == nil && sides[0]*sides[1] > cells.Max {
				err = tiled.TooManyCells(n.Pos)
			}
			if err != nil {
				return board{}, err
			}
			if sides[0]*sides[1] == 0 {
				return board{Board: solver.Rectangle(0, 0), name: "An empty board"}, nil
			}
			return board{Board: solver.Rectangle(sides[0], sides[1]), name: spoken.Rectangle(sides[0], sides[1])}, nil
		}
		if startsPicture(words[0]) {
			b, err := tiled.ReadPicture(n)
			return board{Board: b}, err
		}
		if _, err := spec.ParseNumber(words[0]); err == nil {
			return board{}, n.Expected(doc).Hintf("write both sides, like %sx%s", words[0], words[len(words)-1])
		}
		return namedBoard(n, words)
	}}
}

// startsPicture reports whether a value that begins with word is meant as a picture, if perhaps a faulty one.
func startsPicture(word string) bool { return tiled.LooksLikePicture(word[:min(len(word), 2)]) }

func namedBoard(n *spec.Node, words []string) (board, error) {
	examples := map[string]string{"aztec": "aztec 4", "triangle": "triangle 6", "hexagon": "hexagon 2 3 4"}
	usage, known := examples[words[0]]
	if !known {
		err := n.Pos.Unknown("board", words[0], []string{"aztec", "triangle", "hexagon"})
		if strings.HasPrefix(err.Hint, "use") {
			err.Hint = "write it like 6x10, aztec 4, triangle 6 or hexagon 2 3 4, or draw it with o, x and ."
		}
		return board{}, err
	}
	if words[0] == "hexagon" && len(words) == 2 {
		words = append(words, words[1], words[1])
	}
	numbers := len(strings.Fields(usage)) - 1
	if len(words)-1 != numbers {
		return board{}, n.Pos.Errorf("%s takes %s", words[0], prose.Count(numbers, "number")).
			Hintf("write it like %s", usage)
	}
	least := 0
	if words[0] == "hexagon" {
		least = 1
	}
	var sides [3]int
	for i, word := range words[1:] {
		var err error
		sides[i], err = spec.Int(least, cells.Max).Parse(n.Word(word))
		if err != nil {
			return board{}, err
		}
	}
	a, b, c := sides[0], sides[1], sides[2]
	switch words[0] {
	case "aztec":
		if 2*a*(a+1) <= cells.Max {
			return board{Board: solver.Aztec(a), name: fmt.Sprint("An Aztec diamond of order ", a), aztec: true}, nil
		}
	case "triangle":
		if a*a <= cells.Max {
			return board{Board: solver.Pyramid(a), name: tiled.PyramidName(a), byPosition: true}, nil
		}
	case "hexagon":
		triangles := 2 * (a*b + b*c + c*a)
		window := (b + c) * (2*a + b + c)
		if triangles <= cells.Max && window <= tiled.MaxPictureArea {
			name := fmt.Sprintf("A triangulated hexagon of sides %d, %d and %d", a, b, c)
			return board{Board: solver.Hexagon(a, b, c), name: name, byPosition: true}, nil
		}
	}
	return board{}, tiled.TooManyCells(n.Pos)
}
