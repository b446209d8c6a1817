package cake

import (
	"math/big"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
)

// withoutDegrees returns an angle's number, and whether it had a sign or word for degrees.
func withoutDegrees(text string) (string, bool) {
	for _, unit := range [...]string{"°", "º", "˚", `^\circ`, `^{\circ}`, "degrees", "deg"} {
		if number, ok := strings.CutSuffix(strings.Trim(text, "$"), unit); ok {
			return number, true
		}
	}
	return text, false
}

// angleType is a number, with or without a degree sign.
func angleType() spec.Type[*big.Rat] {
	t := spec.Number()
	number := t.Parse
	t.Doc = "an angle in degrees"
	t.Parse = func(n *spec.Node) (*big.Rat, error) {
		if text, ok := withoutDegrees(n.Text); ok {
			n = n.Word(text)
		}
		return number(n)
	}
	return t
}

// anglesType is a list of angles, in which dots may stand for equal steps: [0, 30, ..., 330].
func anglesType() spec.Type[[]spec.Field[*big.Rat]] {
	t := spec.ListOf(angleType(), maxPoints)
	list := t.Parse
	t.Parse = func(n *spec.Node) ([]spec.Field[*big.Rat], error) {
		err := checkCommas(n.Items)
		if err == nil && slices.ContainsFunc(n.Items, func(item *spec.Node) bool { return naming.IsEllipsis(item.Text) }) {
			n, err = expandDots(n)
		}
		if err != nil {
			return nil, err
		}
		return list(n)
	}
	return t
}

// checkCommas refuses [0°,22,5°], where the half before a decimal comma lacks the sign that the first angle has.
func checkCommas(items []*spec.Node) error {
	for i := 1; i < len(items); i++ {
		_, firstHasSign := withoutDegrees(items[0].Text)
		_, hasSign := withoutDegrees(items[i].Text)
		if firstHasSign && hasSign && items[i-1].SplitsNumber(items[i]) {
			return items[i-1].DecimalComma(items[i])
		}
	}
	return nil
}

func expandDots(n *spec.Node) (*spec.Node, error) {
	list := naming.List{Most: maxPoints, Place: func(i int) diag.Pos { return n.Items[i].Pos }}
	for _, item := range n.Items {
		number, _ := withoutDegrees(item.Text)
		list.Texts = append(list.Texts, spec.Tidy(number))
	}
	items, err := list.Expand()
	expanded := &spec.Node{Form: spec.List, Pos: n.Pos}
	for _, item := range items {
		angle := n.Items[item.From]
		if item.Name != list.Texts[item.From] {
			angle = angle.Word(item.Name)
		}
		expanded.Items = append(expanded.Items, angle)
	}
	return expanded, err
}
