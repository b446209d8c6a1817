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
	schema := spec.Schema{AnyOf: []spec.Schema{side.Schema, {Type: []string{"string"}, Examples: []string{"3x4"}}}}
	return spec.Type[[2]int]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) ([2]int, error) {
		if sides, ok, err := spec.Dimensions(n, 1, maxSide); ok {
			return sides, err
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

func cellType() spec.Type[cells.Ref] {
	return cells.RefType("[row, column] or a chess name", cells.Chess)
}

// shade is the key `shade`: a pattern, or some cells.
type shade struct {
	cells.Shading
	cells []spec.Field[cells.Ref]
}

func shadeType() spec.Type[shade] {
	pattern := cells.ShadingType()
	list := cells.ListType()
	schema := spec.Schema{AnyOf: []spec.Schema{pattern.Schema, list.Schema}}
	return spec.Type[shade]{Doc: pattern.Doc + "; or a list of cells", Schema: schema, Parse: func(n *spec.Node) (s shade, err error) {
		if _, named := cells.ChessRef(n.Text); named || n.Form == spec.List {
			s.cells, err = list.Parse(n)
			s.cells = slices.DeleteFunc(s.cells, func(c spec.Field[cells.Ref]) bool { return c.Value.Word == cells.None })
		} else {
			s.Shading, err = pattern.Parse(n)
		}
		return s, err
	}}
}

// givenPath is the key `path`: cells, or else steps along the lines as the letters R, U, L and D.
type givenPath struct {
	cells []spec.Field[cells.Ref]
	steps string
}

func pathType() spec.Type[givenPath] {
	const doc = "a list of cells, or steps such as RRURU"
	const hint = "list cells, like [a1, b3] or [[1, 1], [2, 3]], or write R, U, L and D for steps along the lines"
	list := spec.ListOf(cellType(), maxCells+1)
	return spec.Type[givenPath]{Doc: doc, Schema: list.Schema, Parse: func(n *spec.Node) (p givenPath, err error) {
		if n.Form == spec.Scalar && !strings.ContainsAny(n.Text, "0123456789") {
			p.steps, err = readSteps(n)
			if err != nil || p.steps != "" {
				return p, err
			}
		}
		listed := n
		if n.Form == spec.Scalar {
			listed = &spec.Node{Form: spec.List, Pos: n.Pos, Items: naming.SplitWords(n, " \n,-")}
		}
		if len(listed.Items) < 2 {
			return p, n.Expected(doc).Hintf(hint)
		}
		p.cells, err = list.Parse(listed)
		return p, err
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
