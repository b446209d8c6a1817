package cells

import (
	"fmt"
	"strings"

	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

// Shading is the key `shade`: a colouring that repeats. Its zero value shades nothing.
type Shading struct {
	Pattern string
	Colours int
}

// ShadingType reads a pattern, and its number of colours.
func ShadingType() spec.Type[Shading] {
	const doc = "chess, or diagonals, antidiagonals, rows or columns and a number of colours"
	const mostColours = 6
	patterns := []string{"chess", "diagonals", "antidiagonals", "rows", "columns", "none"}
	schema := spec.Schema{Type: []string{"string"}, Examples: []string{"chess", "diagonals 3"}}
	return spec.Type[Shading]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (Shading, error) {
		if n.Form != spec.Scalar {
			return Shading{}, n.Expected(doc)
		}
		word, number, _ := strings.Cut(spec.Tidy(n.Text), " ")
		pattern, err := spec.OneOf("shade", patterns...).Parse(n.Word(word))
		plain := pattern == "chess" || pattern == "none"
		switch {
		case err != nil:
			return Shading{}, err
		case plain && number != "":
			return Shading{}, n.Pos.Errorf("%s takes no number", pattern).Hintf("for more colours write `diagonals 3`")
		case pattern == "none":
			return Shading{}, nil
		case plain:
			return Shading{pattern, 2}, nil
		case number == "":
			return Shading{}, n.Pos.Errorf("%s needs a number of colours", pattern).Hintf("write it like `%s 3`", pattern)
		}
		colours, err := spec.Int(2, mostColours).Parse(n.Word(number))
		return Shading{pattern, colours}, err
	}}
}

// Variant returns a cell's shade. The first colour, that of the top left, is none.
func (s Shading) Variant(c geometry.Cell) int {
	line := c.Row + c.Col
	switch s.Pattern {
	case "antidiagonals":
		line = c.Col + c.Row*(s.Colours-1)
	case "rows":
		line = c.Row
	case "columns":
		line = c.Col
	}
	return line%s.Colours - 1
}

// Sentence describes the shading for alt text. It starts with a space.
func (s Shading) Sentence(b *geometry.Board) string {
	switch {
	case s.Pattern == "chess" && b.Lattice == geometry.Triangles:
		return " The triangles that point down are shaded."
	case s.Pattern == "chess":
		return " It is shaded like a chessboard."
	}
	return fmt.Sprintf(" Its %s are shaded in %d colours by turns.", s.Pattern, s.Colours)
}
