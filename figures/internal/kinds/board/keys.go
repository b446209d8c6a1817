package board

import (
	"slices"
	"strings"

	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

const maxCells = maxSide * maxSide

// stepLetters are the steps along the lines, a quarter turn apart: right, up, left and down.
const stepLetters = "RULD"

func sizeType() spec.Type[[2]int] {
	const doc = "a side from 1 to 200, or rows x columns"
	side := spec.Int(1, maxSide)
	pair := spec.Pair(side, doc)
	schema := spec.Schema{AnyOf: []spec.Schema{side.Schema, {Type: []string{"string"}, Examples: []string{"3x4"}}, pair.Schema}}
	return spec.Type[[2]int]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) ([2]int, error) {
		if sides, ok, err := spec.Dimensions(n, 1, maxSide); ok {
			return sides, err
		}
		if len(n.AsPair().Items) == 2 {
			return pair.Parse(n)
		}
		if number, err := spec.Number().Parse(n); err != nil || !number.IsInt() || number.Sign() < 1 {
			return [2]int{}, n.Expected(doc).Hintf("write it like 8 or 3x4")
		}
		length, err := side.Parse(n)
		return [2]int{length, length}, err
	}}
}

func puzzleType() spec.Type[string] {
	t := spec.OneOf("puzzle", solveQueens, solveTour, solvePaths)
	parse := t.Parse
	plain := strings.NewReplacer("'", "", "’", "", " ", "-")
	t.Parse = func(n *spec.Node) (string, error) {
		if n.Form == spec.Scalar {
			n = n.Word(plain.Replace(n.Text))
		}
		return parse(n)
	}
	return t
}

// shade is the key `shade`: a pattern, or some cells.
type shade struct {
	cells.Shading
	cells []spec.Field[cells.Block]
}

func shadeType() spec.Type[shade] {
	pattern := cells.ShadingType()
	list := cells.ListType(cells.Max, cells.Chess, cells.Apex, cells.None)
	schema := spec.Schema{AnyOf: []spec.Schema{pattern.Schema, list.Schema}}
	return spec.Type[shade]{Doc: pattern.Doc + "; or a list of cells", Schema: schema, Parse: func(n *spec.Node) (s shade, err error) {
		if n.Form == spec.List || startsWithCell(n.Text) {
			s.cells, err = list.Parse(n)
		} else {
			s.Shading, err = pattern.Parse(n)
		}
		return s, err
	}}
}

// startsWithCell reports whether a digit comes by a text's second letter, as in c3 or (2, 3), which it does in no pattern.
func startsWithCell(text string) bool {
	digit := strings.IndexAny(strings.TrimLeft(text, "$([{ "), "0123456789")
	return digit == 0 || digit == 1
}

// givenPath is the key `path`: cells, or else steps along the lines as the letters R, U, L and D.
type givenPath struct {
	cells []spec.Field[cells.Ref]
	steps string
}

func pathType() spec.Type[givenPath] {
	const doc = "a list of cells, or steps such as RRURU"
	const hint = "list cells, like [a1, b3] or [[1, 1], [2, 3]], or write R, U, L and D for steps along the lines"
	list := cells.ListType(maxCells+1, cells.Chess)
	return spec.Type[givenPath]{Doc: doc, Schema: list.Schema, Parse: func(n *spec.Node) (p givenPath, err error) {
		if n.Form == spec.Scalar && !strings.ContainsAny(n.Text, "0123456789") {
			p.steps, err = readSteps(n)
			if err != nil || p.steps != "" {
				return p, err
			}
		}
		listed := n
		if n.Form == spec.Scalar && !strings.Contains(n.Text, "(") {
			listed = &spec.Node{Form: spec.List, Pos: n.Pos, Items: naming.SplitWords(n, " \n,->→")}
		}
		blocks, err := list.Parse(listed)
		if err != nil {
			return p, err
		}
		for _, block := range blocks {
			if !block.Value.IsStraight() {
				return p, block.Pos.Errorf("a range in a path must keep to one row or column").Hintf("list these cells one by one")
			}
		}
		p.cells = slices.Collect(cells.Each(blocks))
		if len(p.cells) < 2 {
			return p, n.Expected(doc).Hintf(hint)
		}
		return p, nil
	}}
}

func readSteps(n *spec.Node) (string, error) {
	letters := []rune("RULDruldENWSenws→↑←↓")
	var steps []byte
	for offset, r := range n.Text {
		switch i := slices.Index(letters, r); {
		case len(steps) > 2*maxCells:
			return "", n.Pos.Errorf("the path is too long: the limit is %d steps", 2*maxCells).Hintf("draw a part of it")
		case i >= 0:
			steps = append(steps, stepLetters[i%len(stepLetters)])
		case !strings.ContainsRune(" ,\n", r):
			return "", n.Placed().At(offset).Errorf("%q is not a step", r).
				Hintf("write R, U, L and D for right, up, left and down, or E, N, W and S")
		}
	}
	return string(steps), nil
}

// corners returns the lattice points that some steps visit.
func corners(steps string) []geometry.Vec {
	visited := make([]geometry.Vec, 1, len(steps)+1)
	for i, step := range steps {
		heading := geometry.Direction(float64(90 * strings.IndexRune(stepLetters, step)))
		visited = append(visited, visited[i].Add(heading))
	}
	return visited
}
