// Package powersum is the kind `powersum`: the closed formula for a sum of powers, its construction and its picture proofs.
package powersum

import (
	"math/big"
	"strings"
	"sync"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	solver "bookfig/solvers/powersum"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "powersum",
	Summary: "The closed formula for a sum of powers, its construction and its picture proofs.",
	New:     func() kind.Definition { return new(figure) },
}

// figure is the closed formula for 1^m + … + n^m.
type figure struct {
	declared *kind.Figure
	power    spec.Field[int]
	n        spec.Field[*big.Int]
	form     spec.Field[string]

	solved func() (formula, error)
}

// maxPowerInEquations is the highest power whose equations are set.
const maxPowerInEquations = 30

// Declare reads the keys, and names the views, facts and anchors.
func (p *figure) Declare(f *kind.Figure) {
	p.declared = f
	p.power = spec.Telltale(f.Keys, "power", spec.Int(0, solver.MaxPower), spec.Required,
		"The power to which each of 1, 2, …, n is raised.")
	p.n = spec.Key(f.Keys, "n", countType, "",
		"How many terms there are, for a worked case. The view dots and the fact value need it.")
	p.form = spec.Key(f.Keys, "form", spec.OneOf("form", "expanded", "factored"), "expanded",
		"Write the formula as a sum of powers of n, or as a product over one denominator.")
	p.solved = sync.OnceValues(p.solve)
	f.Bulk = p.power.Value * p.power.Value * p.power.Value / 8

	f.AddView("problem", "The sum, equal to a question mark.", p.view(p.drawProblem))
	f.AddView("solution", "The sum and its formula, and its value if n is given.", p.view(p.drawSolution))
	f.AddView("equations", "The simultaneous equations for the formula's coefficients, up to power 30.", p.view(p.drawEquations))
	f.AddView("pairing", "For power 1: the sum, its reverse and their total.", p.view(p.drawPairing))
	f.AddView("dots", "For powers 1 to 3: the picture proof for n.", p.view(p.drawDots))

	f.AddKnownFact("power", "The power.", kind.Int(p.power.Value))
	f.AddFact("n", kind.Cheap, "How many terms there are.", p.needingN("the fact n", func() (kind.Value, error) {
		return kind.Big(p.n.Value), nil
	}))
	f.AddFact("coefficients", kind.Cheap, "Those of the formula, from n⁰ up.",
		kind.From(p.solved, func(s formula) kind.Value { return kind.List(s.expanded, kind.Rat) }))
	f.AddFact("formula", kind.Cheap, "The formula in the chosen form, as TeX.",
		kind.From(p.solved, func(s formula) kind.Value { return kind.Formula(s.tex(p.form.Value)) }))
	value := kind.From(p.solved, func(s formula) kind.Value { return kind.Rat(s.expanded.At(p.n.Value)) })
	f.AddFact("value", kind.Cheap, "The sum of n terms.", p.needingN("the fact value", value))

	f.AddAnchor("sum", "In problem and solution: the left-hand side.")
	f.AddAnchor("formula", "What the sum comes to; in the problem, the question mark.")
	f.AddAnchor("value", "In the solution: the sum of n terms.")
	f.AddAnchor("equation N", "In equations and pairing: a row, counted from the top.")
	f.AddAnchor("pair N", "In pairing: a column, counted from the left.")
	f.AddAnchor("term K", "In dots: the dots that stand for K to the power.")
	f.AddAnchor("dot ROW COLUMN", "In dots: a dot of the rectangle, counted from 1 at the top left.")
}

const countDoc = "a whole number from 0"

// countType is a number of terms, of any size.
var countType = spec.Type[*big.Int]{
	Doc:    countDoc,
	Schema: spec.WholeSchema(0),
	Parse:  parseCount,
}

func parseCount(n *spec.Node) (*big.Int, error) {
	if strings.TrimSpace(n.Text) == "n" {
		return nil, n.Expected(countDoc).Hintf("leave the key out for a formula in n")
	}
	number, err := spec.Whole(n, countDoc)
	if err == nil && number.Sign() < 0 {
		return nil, n.Expected(countDoc).Hintf("n counts the terms of the sum")
	}
	return number, err
}

// needingN returns a fact's function, or one that asks for n if that is not given.
func (p *figure) needingN(what string, value func() (kind.Value, error)) func() (kind.Value, error) {
	if p.n.Given {
		return value
	}
	return func() (kind.Value, error) { return kind.Value{}, p.needsN(what) }
}

func (p *figure) needsN(what string) error {
	return p.n.Pos.Errorf("%s needs n, the number of terms", what).Hintf("add n: 4")
}

// Validate refuses a power or an n that the view cannot show.
func (p *figure) Validate() error {
	power := p.power.Value
	view := p.declared.View.Value
	switch {
	case view == "equations" && power > maxPowerInEquations:
		return p.power.Pos.Errorf("power %d has too many equations to set: the limit is %d", power, maxPowerInEquations).
			Hintf("use a lower power, or view: solution")
	case view == "pairing" && power != 1:
		return p.power.Pos.Errorf("the view pairing works only for power 1, not %d", power).
			Hintf("use power: 1, or view: equations")
	case view == "dots" && (power < 1 || power > 3):
		return p.power.Pos.Errorf("the view dots has a picture proof for powers 1 to 3, not %d", power).
			Hintf("use power 1, 2 or 3, or view: equations")
	case view == "dots" && !p.n.Given:
		return p.needsN("the view dots")
	case (view == "dots" || view == "pairing") && p.n.Given && p.n.Value.Sign() == 0:
		return p.n.Pos.Errorf("the view %s has nothing to show for no terms", view).Hintf("give n of 1 or more")
	case view == "dots" && p.n.Value.Cmp(big.NewInt(maxDots[power])) > 0:
		return p.n.Pos.Errorf("n is too large to draw as dots: the limit for power %d is %d", power, maxDots[power]).
			Hintf("the proof is clearest with n from 4 to 6")
	}
	return nil
}

// view hands the formula to a function that draws it.
func (p *figure) view(draw func(*typist.Typist, formula) error) func(scene.Room) (*scene.Scene, error) {
	return func(room scene.Room) (*scene.Scene, error) {
		s, err := p.solved()
		if err != nil {
			return nil, err
		}
		t := typist.New(room)
		if err := draw(t, s); err != nil {
			return nil, err
		}
		return t.Finish("sum", "formula", "value", "equation", "pair", "term"), nil
	}
}
