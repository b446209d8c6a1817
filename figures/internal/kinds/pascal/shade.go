package pascal

import (
	"slices"
	"strings"

	"bookfig/figures/internal/spec"
)

// shading is the key `shade`. It tints the multiples of the modulus, or else all other entries. Its zero tints none.
type shading struct {
	modulus   uint16
	multiples bool
}

const (
	maxModulus = 10_000
	// maxTints is how many can be told apart in print.
	maxTints = 4
	noTint   = -1
	shadeDoc = "odd, even, mod M, multiples M or none"
)

var shadeType = spec.Type[shading]{
	Doc:    shadeDoc,
	Schema: spec.Schema{Type: []string{"string"}, Examples: []string{"odd", "even", "mod 3", "multiples 3"}},
	Parse:  parseShade,
}

func parseShade(n *spec.Node) (shading, error) {
	words := strings.Fields(spec.Keyword(spec.Tidy(n.Text)))
	words = slices.DeleteFunc(words, func(word string) bool { return word == "of" })
	if len(words) == 0 {
		return shading{}, n.Expected(shadeDoc).Hintf("write it like `odd` or `mod 3`")
	}
	first := n.Word(strings.Replace(words[0], "modulo", "mod", 1))
	word, err := spec.OneOf("shade", "odd", "even", "mod", "multiples", "none").Parse(first)
	numbered := word == "mod" || word == "multiples"
	switch {
	case err != nil:
		return shading{}, err
	case !numbered && len(words) > 1:
		return shading{}, n.Pos.Errorf("%s takes no number", word).Hintf("for another divisor write `mod 3` or `multiples 3`")
	case word == "none":
		return shading{}, nil
	case !numbered:
		return shading{modulus: 2, multiples: word == "even"}, nil
	case len(words) == 2:
		if modulus, err := spec.Int(2, maxModulus).Parse(n.Word(words[1])); err == nil {
			return shading{modulus: uint16(modulus), multiples: word == "multiples"}, nil
		}
	}
	return shading{}, n.Pos.Errorf("%s needs a whole number from 2 to %d", word, maxModulus).Hintf("write it like `%s 3`", word)
}

// tints returns how many tints the shading tells apart.
func (s shading) tints() int {
	nonzero := int(s.modulus) - 1
	if s.multiples || nonzero > maxTints {
		return 1
	}
	return nonzero
}

// tint returns that of a remainder, from 0 for the lightest, or noTint.
func (s shading) tint(remainder uint16) int {
	switch {
	case s.multiples != (remainder == 0):
		return noTint
	case s.tints() == 1:
		return 0
	}
	return int(remainder) - 1
}

// count returns how many of the remainders have a tint.
func (s shading) count(remainders [][]uint16) int {
	count := 0
	for _, row := range remainders {
		for _, remainder := range row {
			if s.tint(remainder) != noTint {
				count++
			}
		}
	}
	return count
}
