package plot

import (
	"math"
	"math/big"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/expr"
	"bookfig/figures/internal/kinds/internal/ticks"
	"bookfig/figures/internal/spec"
)

// largest bounds every number on an axis, so that products of two stay finite.
const largest = 1e150

// constant is a number as the author wrote it.
type constant struct {
	value float64
	// tree is nil for a plain number.
	tree *expr.Node
	text string
}

func parseConstant(text diag.Text) (constant, error) {
	c := constant{text: strings.TrimSpace(text.Value)}
	// A plain number comes first, since 1e3 would be read as a product.
	if number, err := spec.ParseNumber(c.text); err == nil {
		c.value, _ = number.Float64()
	} else {
		c.tree, err = expr.Arithmetic().Parse(text)
		if err != nil {
			return c, err
		}
		c.value = c.tree.Function().At(0)
	}
	if math.IsNaN(c.value) || math.Abs(c.value) > largest {
		return c, text.Pos.Errorf("%s has no value that can be plotted", diag.Quote(c.text)).Hintf("use numbers within ±10^150")
	}
	return c, nil
}

func readConstant(n *spec.Node) (constant, error) {
	if n.Form != spec.Scalar {
		return constant{}, n.Expected("a number, such as 3, 1/2 or 2pi")
	}
	return parseConstant(n.Placed())
}

func (c constant) notation() ticks.Notation {
	switch {
	case c.tree != nil && c.tree.Uses(expr.Pi):
		return ticks.OfPi
	case strings.Contains(c.text, "/"):
		return ticks.Fractions
	}
	return ticks.Decimals
}

// label returns the constant as a tick's text.
func (c constant) label() string {
	if c.tree != nil {
		return "$" + c.tree.Formula() + "$"
	}
	if c.notation() == ticks.Fractions {
		return "$" + c.text + "$"
	}
	return ticks.Numeral(c.value)
}

// interval runs from low up to high.
type interval struct {
	low, high float64
	notation  ticks.Notation
}

const intervalDoc = "an interval, such as 0..10 or -pi..2pi"

var intervalType = spec.Type[interval]{Doc: intervalDoc, Schema: spec.Schema{Type: []string{"string", "array"}}, Parse: parseInterval}

func parseInterval(n *spec.Node) (interval, error) {
	var texts [2]diag.Text
	switch from, to, found := spec.CutRange(n.Text); {
	case n.Form == spec.List && len(n.Items) == len(texts) && n.Items[0].Form == spec.Scalar && n.Items[1].Form == spec.Scalar:
		texts = [2]diag.Text{n.Items[0].Placed(), n.Items[1].Placed()}
	case n.Form == spec.Scalar && found:
		texts = [2]diag.Text{{Value: from, Pos: n.Pos}, {Value: to, Pos: n.Placed().At(len(n.Text) - len(to))}}
	default:
		return interval{}, n.Expected(intervalDoc)
	}
	low, err := parseConstant(texts[0])
	if err != nil {
		return interval{}, err
	}
	high, err := parseConstant(texts[1])
	if err != nil {
		return interval{}, err
	}
	if low.value >= high.value {
		return interval{}, n.Pos.Errorf("this interval is empty: %s is not less than %s", low.text, high.text).
			Hintf("write the lower end first")
	}
	if isNarrow(low.value, high.value) {
		return interval{}, n.Pos.Errorf("the ends of this interval are too close to be told apart").
			Hintf("shift or scale the variable, so that they differ in their first nine digits")
	}
	return interval{low.value, high.value, max(low.notation(), high.notation())}, nil
}

// isNarrow reports whether rounding would show between two numbers.
func isNarrow(low, high float64) bool {
	const leastShare = 1e-9
	return high-low < max(leastShare*max(-low, high), 1/largest)
}

// ofAxes is something for each axis.
type ofAxes[T any] struct{ x, y spec.Field[T] }

func ofAxesType[T any](t spec.Type[T]) spec.Type[ofAxes[T]] {
	return spec.Type[ofAxes[T]]{
		Doc:    "{x: …, y: …}",
		Schema: spec.Schema{Type: []string{"object"}, Properties: map[string]spec.Schema{"x": t.Schema, "y": t.Schema}},
		Parse: func(n *spec.Node) (ofAxes[T], error) {
			if n.Form != spec.Map {
				return ofAxes[T]{}, n.Expected("{x: …, y: …}").Hintf("name the axis, and give it %s", t.Doc)
			}
			keys := spec.NewKeys(n)
			both := ofAxes[T]{spec.Key(keys, "x", t, "", ""), spec.Key(keys, "y", t, "", "")}
			return both, keys.Finish("the axes")
		},
	}
}

func isNone(n *spec.Node) bool {
	word := spec.Keyword(n.Text)
	return n.Form == spec.Scalar && (word == "none" || word == "false")
}

// label is the author's text, which is empty for none.
type label = diag.Text

var labelType = spec.Type[label]{Doc: "text, or none", Parse: func(n *spec.Node) (label, error) {
	if isNone(n) {
		return label{}, nil
	}
	return spec.Text().Parse(n)
}}

// ruling is the author's choice of ticks: a stride, or else the places.
type ruling struct {
	stride   *big.Rat
	notation ticks.Notation
	places   []spec.Field[constant]
}

var rulingType = spec.Type[ruling]{Doc: "a distance, a list of places, or none", Parse: parseRuling}

func parseRuling(n *spec.Node) (ruling, error) {
	if isNone(n) {
		return ruling{}, nil
	}
	if _, _, isRange := spec.CutRange(n.Text); isRange || n.Form == spec.List {
		places, err := spec.ListOf(spec.Type[constant]{Parse: readConstant}, ticks.Most).Parse(n)
		return ruling{places: places}, err
	}
	c, err := readConstant(n)
	if err != nil {
		return ruling{}, err
	}
	stride := c.ratio()
	if stride == nil || stride.Sign() <= 0 {
		return ruling{}, n.Pos.Errorf("ticks cannot stand %s apart", diag.Quote(c.text)).
			Hintf("give a positive number, a fraction or a multiple of pi; or list the places, like [1, e]")
	}
	return ruling{stride: stride, notation: c.notation()}, nil
}

// ratio returns the constant exactly, in π if that is its notation, or nil if it is no such number.
func (c constant) ratio() *big.Rat {
	if c.notation() != ticks.OfPi {
		exact, err := spec.Calculate(c.text)
		if err != nil {
			return nil
		}
		return exact
	}
	const mostParts, rounding, mostTurns = 360, 1e-9, 1e9
	for parts := int64(1); parts <= mostParts && math.Abs(c.value) < mostTurns; parts++ {
		top := float64(c.value / math.Pi * float64(parts))
		if math.Abs(top-math.Round(top)) < rounding {
			return big.NewRat(int64(math.Round(top)), parts)
		}
	}
	return nil
}

// aspect is the height of the axes over their width, unless they are to have equal scales.
type aspect struct {
	ratio float64
	equal bool
}

const leastAspect, mostAspect = 0.1, 10

var aspectType = spec.Type[aspect]{
	Doc:    "a number from 0.1 to 10, or equal",
	Schema: spec.Schema{Type: []string{"number", "string"}},
	Parse: func(n *spec.Node) (aspect, error) {
		if spec.Keyword(n.Text) == "equal" {
			return aspect{equal: true}, nil
		}
		ratio, err := spec.Float(leastAspect, mostAspect).Parse(n)
		if err != nil {
			return aspect{}, n.Expected("a number from 0.1 to 10, or equal")
		}
		return aspect{ratio: ratio}, nil
	},
}
