package tiled

import (
	"strings"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/spec"
	"bookfig/solvers/tiling"
)

// SolutionKey declares the key `solution`, whose value is for ReadSolution.
func SolutionKey(f *kind.Figure) spec.Field[diag.Text] {
	const doc = "a picture with a letter for each piece"
	parse := func(n *spec.Node) (diag.Text, error) {
		if n.Form != spec.Scalar {
			return diag.Text{}, n.Expected(doc).Hintf("write | and then one line for each row, or run `bookfig pin`")
		}
		return diag.Text{Value: closedUp(n), Pos: n.Pos}, nil
	}
	picture := spec.Type[diag.Text]{Doc: doc, Schema: spec.Schema{Type: []string{"string"}}, Parse: parse}
	return spec.Key(f.Keys, "solution", picture, "",
		"a tiling to check and draw in place of the solver's, as the fact `solution` prints it")
}

// closedUp returns a picture without the spaces in its rows, if it has several lines and a space between every two letters.
func closedUp(picture *spec.Node) string {
	for word := range strings.FieldsSeq(picture.Text) {
		if utf8.RuneCountInString(word) > 1 {
			return picture.Text
		}
	}
	var rows []string
	for _, line := range picture.Lines() {
		rows = append(rows, strings.Join(strings.Fields(line.Text), ""))
	}
	if len(rows) < 2 {
		return picture.Text
	}
	return strings.Join(rows, "\n")
}

// DeclareSolution adds the fact `solution`, and pins it.
func DeclareSolution(f *kind.Figure, solved func() (*tiling.Tiling, error)) {
	const help = "the tiling as a picture: a piece is a connected run of one letter, and a dot is no piece"
	f.AddFact("solution", kind.Costly, help, func() (kind.Value, error) {
		found, err := solved()
		if err != nil {
			return kind.Value{}, err
		}
		return kind.Picture(lettered(found, "\n")), nil
	})
	f.Pin = func() ([]kind.Pinned, error) {
		found, err := solved()
		if err != nil || found.Pieces == 0 {
			return nil, err
		}
		return []kind.Pinned{{Key: "solution", Value: " |\n  " + lettered(found, "\n  ")}}, nil
	}
}

// WrongSolution blames the key `solution` for what a checker found.
func WrongSolution(at diag.Pos, fault error) error {
	return at.Errorf("the solution is wrong: %v", fault).Hintf("mend the picture, or remove `solution` to have one found")
}
