// Package pascal is the kind `pascal`. Pascal's triangle, and its patterns modulo a number.
package pascal

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"sync"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/spec"
	solver "bookfig/solvers/pascal"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "pascal",
	Summary: "Pascal's triangle, and its patterns modulo a number.",
	New:     func() kind.Definition { return new(figure) },
}

const maxRows = 1024

// figure is rows 0 to rows − 1 of Pascal's triangle.
type figure struct {
	figure     *kind.Figure
	rows       spec.Field[int]
	shade      spec.Field[pascalShade]
	headings   spec.Field[bool]
	remainders func() ([][]uint16, error)
}

// pascalShade is the key `shade`. It tints the multiples of the modulus, or else all other entries.
type pascalShade struct {
	modulus   uint16
	multiples bool
}

func (p *figure) Declare(f *kind.Figure) {
	p.figure = f
	p.rows = spec.Key(f.Keys, "rows", spec.Int(1, maxRows), spec.Required, "How many rows there are; the first is row 0. Once the numbers no longer fit, the pattern of `shade` stands alone, by default that of the odd entries.")
	p.shade = spec.Key(f.Keys, "shade", shadeType(), "none", "The entries to tint. `mod 3` leaves the multiples of 3 blank, and up to `mod 5` gives each other remainder its own tint.")
	p.headings = spec.Key(f.Keys, "headings", spec.Bool(), "false", "Whether to number the rows.")
	p.remainders = sync.OnceValues(func() ([][]uint16, error) {
		modulus := p.pattern().modulus
		triangle := solver.Remainders(p.rows.Value, modulus)
		return triangle, solver.CheckRemainders(triangle, modulus)
	})

	f.AddView("problem", "The cells unshaded; or, with no `shade`, the last row left to fill in.", p.draw)
	f.AddView("solution", "The numbers and the shading.", p.draw)
	f.AddView("binomials", "Each entry as a binomial coefficient.", p.draw)
	f.AddView("remainders", "Each entry's remainder by the number in `shade`.", p.draw)

	f.AddFact("rows", kind.Cheap, "How many rows there are.", func() (kind.Value, error) { return kind.Int(p.rows.Value), nil })
	f.AddFact("entries", kind.Cheap, "How many entries there are.", func() (kind.Value, error) { return kind.Int(triangularNumber(p.rows.Value)), nil })
	f.AddFact("shaded", kind.Cheap, "How many entries `shade` tints.", func() (kind.Value, error) {
		if p.shade.Value.modulus == 0 {
			return kind.Int(0), nil
		}
		count, err := p.countShaded()
		return kind.Int(count), err
	})
	f.AddFact("last-row", kind.Costly, "The entries of the last row.", func() (kind.Value, error) {
		row, err := pascalRow(p.rows.Value - 1)
		return kind.List(row, kind.Big), err
	})

	f.AddAnchor("entry N K", "Entry K of row N, both counted from 0.")
	f.AddAnchor("row N", "A row, counted from 0.")
	f.AddAnchor("diagonal K", "Entry K of every row that has one.")
	f.AddAnchor("antidiagonal K", "Entry K from the right of every row that has one.")
}

func shadeType() spec.Type[pascalShade] {
	const doc, mostModulus = "odd, even, mod M, multiples M or none", 10_000
	schema := spec.Schema{Type: []string{"string"}, Examples: []string{"odd", "even", "mod 3", "multiples 3"}}
	return spec.Type[pascalShade]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (pascalShade, error) {
		words := slices.DeleteFunc(strings.Fields(spec.Keyword(spec.Tidy(n.Text))), func(word string) bool { return word == "of" })
		if len(words) == 0 {
			return pascalShade{}, n.Expected(doc).Hintf("write it like `odd` or `mod 3`")
		}
		word, err := spec.OneOf("shade", "odd", "even", "mod", "multiples", "none").Parse(n.Word(strings.Replace(words[0], "modulo", "mod", 1)))
		switch numbered := word == "mod" || word == "multiples"; {
		case err != nil:
			return pascalShade{}, err
		case !numbered && len(words) > 1:
			return pascalShade{}, n.Pos.Errorf("%s takes no number", word).Hintf("for another divisor write `mod 3` or `multiples 3`")
		case word == "none":
			return pascalShade{}, nil
		case !numbered:
			return pascalShade{2, word == "even"}, nil
		case len(words) == 2:
			if modulus, err := spec.Int(2, mostModulus).Parse(n.Word(words[1])); err == nil {
				return pascalShade{uint16(modulus), word == "multiples"}, nil
			}
		}
		return pascalShade{}, n.Pos.Errorf("%s needs a whole number from 2 to %d", word, mostModulus).Hintf("write it like `%s 3`", word)
	}}
}

func (p *figure) Validate() error {
	p.figure.Bulk = 2 * p.rows.Value * p.rows.Value
	if view := p.figure.View; view.Value == "remainders" && p.shade.Value.modulus == 0 {
		return view.Pos.Errorf("the view remainders needs a number to divide by").Hintf("add shade: odd, or shade: mod 3")
	}
	return nil
}

// pattern returns the shade, or that of the odd entries if there is none.
func (p *figure) pattern() pascalShade {
	if p.shade.Value.modulus == 0 {
		return pascalShade{modulus: 2}
	}
	return p.shade.Value
}

// tints returns how many tints the shade tells apart.
func (s pascalShade) tints() int {
	if s.multiples || s.modulus > 5 {
		return 1
	}
	return int(s.modulus) - 1
}

// tint returns that of a remainder, from 0 for the lightest, or -1 for none.
func (s pascalShade) tint(remainder uint16) int {
	if s.multiples != (remainder == 0) {
		return -1
	}
	return min(max(int(remainder), 1), s.tints()) - 1
}

func (p *figure) countShaded() (count int, err error) {
	triangle, err := p.remainders()
	shade := p.pattern()
	for _, row := range triangle {
		for _, remainder := range row {
			if shade.tint(remainder) >= 0 {
				count++
			}
		}
	}
	return count, err
}

func pascalRow(n int) ([]*big.Int, error) {
	var above []*big.Int
	if n > 0 {
		above = solver.Row(n - 1)
	}
	row := solver.Row(n)
	return row, solver.CheckRow(above, row)
}

func (s pascalShade) spoken() string {
	switch {
	case s.modulus == 2 && s.multiples:
		return "even entries"
	case s.modulus == 2:
		return "odd entries"
	case s.multiples:
		return fmt.Sprint("multiples of ", s.modulus)
	}
	return fmt.Sprintf("entries that %d does not divide", s.modulus)
}

// describe tells what a drawing shows: the texts, if any, and the shading if shaded is set.
func (p *figure) describe(texts [][]string, shaded bool) (alt, description string) {
	view := p.figure.View.Value
	shade := p.pattern()
	alt = fmt.Sprintf("Pascal's triangle from row 0 at the apex down to row %d", p.rows.Value-1)
	switch {
	case texts == nil:
		alt += ", as a pattern of cells without numbers."
	case view == "binomials":
		alt += ", with entry k of row n written as n choose k."
	case view == "remainders":
		alt += fmt.Sprintf(", showing each entry's remainder on division by %d.", shade.modulus)
	case view == "problem" && p.shade.Value.modulus == 0:
		alt += ", whose entries are question marks."
	default:
		alt += "."
	}
	if shaded {
		count, _ := p.countShaded()
		alt += fmt.Sprintf(" The %s are shaded: %d of the %d.", shade.spoken(), count, triangularNumber(p.rows.Value))
		if shade.tints() > 1 {
			alt += " A greater remainder has a stronger tint."
		}
	}
	if texts == nil || view == "binomials" {
		return alt, ""
	}
	var rows []string
	for n, row := range texts {
		rows = append(rows, fmt.Sprintf("Row %d: %s.", n, strings.Join(row, ", ")))
	}
	if view == "problem" && p.shade.Value.modulus == 0 {
		rows = rows[:len(rows)-1]
	}
	description = strings.Join(rows, " ")
	if len(rows) <= 7 {
		return strings.TrimSpace(alt + " " + description), ""
	}
	return spoken.FirstThatFits(alt+" "+rows[len(rows)-1], alt), description
}

// triangularNumber returns 1 + 2 + … + n.
func triangularNumber(n int) int { return n * (n + 1) / 2 }
