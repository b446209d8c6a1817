package kinds

import (
	"fmt"
	"strings"

	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
	"bookfig/solvers/tiling"
)

// tilingBoard is the key `board` of a tiling.
type tilingBoard struct {
	*geometry.Board
	name              string // for alt text; empty for a picture, which fits either lattice
	byPosition, aztec bool
}

func tilingBoardType() spec.Type[tilingBoard] {
	const doc = "rows x columns, aztec N, triangle N, hexagon A B C, or a picture"
	schema := spec.Schema{Type: []string{"string"}, Examples: []string{"8x8", "aztec 4", "triangle 6", "hexagon 2 3 4"}}
	return spec.Type[tilingBoard]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (tilingBoard, error) {
		words := strings.Fields(spec.Keyword(spec.Tidy(n.Text)))
		if n.Form != spec.Scalar || len(words) == 0 {
			return tilingBoard{}, n.Expected(doc).Hintf("write it like 6x10, or like `.oo ooo oox` with a space between rows")
		}
		if sides, ok, err := spec.Dimensions(n, 0, maxTilingCells); ok {
			if err == nil && sides[0]*sides[1] > maxTilingCells {
				err = tooManyCells(n.Pos)
			}
			if err != nil {
				return tilingBoard{}, err
			}
			if sides[0]*sides[1] == 0 {
				return tilingBoard{Board: tiling.Rectangle(0, 0), name: "An empty board"}, nil
			}
			return tilingBoard{Board: tiling.Rectangle(sides[0], sides[1]), name: rectangleName(sides[0], sides[1])}, nil
		}
		if startsPicture(words[0]) {
			b, err := readPicture(n)
			return tilingBoard{Board: b}, err
		}
		if _, err := spec.ParseNumber(words[0]); err == nil {
			return tilingBoard{}, n.Expected(doc).Hintf("write both sides, like %sx%s", words[0], words[len(words)-1])
		}
		return namedBoard(n, words)
	}}
}

// startsPicture reports whether a value that begins with word is meant as a picture, if perhaps a faulty one.
func startsPicture(word string) bool { return looksLikePicture(word[:min(len(word), 2)]) }

func namedBoard(n *spec.Node, words []string) (tilingBoard, error) {
	usage, known := map[string]string{"aztec": "aztec 4", "triangle": "triangle 6", "hexagon": "hexagon 2 3 4"}[words[0]]
	if !known {
		err := n.Pos.Unknown("board", words[0], []string{"aztec", "triangle", "hexagon"})
		if strings.HasPrefix(err.Hint, "use") {
			err.Hint = "write it like 6x10, aztec 4, triangle 6 or hexagon 2 3 4, or draw it with o, x and ."
		}
		return tilingBoard{}, err
	}
	if words[0] == "hexagon" && len(words) == 2 {
		words = append(words, words[1], words[1])
	}
	if len(words) != len(strings.Fields(usage)) {
		return tilingBoard{}, n.Pos.Errorf("%s takes %s", words[0], prose.Count(len(strings.Fields(usage))-1, "number")).Hintf("write it like %s", usage)
	}
	least := 0
	if words[0] == "hexagon" {
		least = 1
	}
	var sides [3]int
	for i, word := range words[1:] {
		var err error
		sides[i], err = spec.Int(least, maxTilingCells).Parse(n.Word(word))
		if err != nil {
			return tilingBoard{}, err
		}
	}
	switch a, b, c := sides[0], sides[1], sides[2]; {
	case words[0] == "aztec" && 2*a*(a+1) <= maxTilingCells:
		return tilingBoard{Board: tiling.Aztec(a), name: fmt.Sprint("An Aztec diamond of order ", a), aztec: true}, nil
	case words[0] == "triangle" && a*a <= maxTilingCells:
		return tilingBoard{Board: tiling.Pyramid(a), name: pyramidName(a), byPosition: true}, nil
	case words[0] == "hexagon" && 2*(a*b+b*c+c*a) <= maxTilingCells && (b+c)*(2*a+b+c) <= maxPictureArea:
		return tilingBoard{Board: tiling.Hexagon(a, b, c), name: fmt.Sprintf("A triangulated hexagon of sides %d, %d and %d", a, b, c), byPosition: true}, nil
	}
	return tilingBoard{}, tooManyCells(n.Pos)
}
