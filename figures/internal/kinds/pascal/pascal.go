// Package pascal is the kind `pascal`: Pascal's triangle, and its patterns modulo a number.
package pascal

import (
	"math/big"
	"sync"

	"bookfig/figures/internal/kind"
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

// The values of `cells`.
const (
	cellsIfShaded = "auto"
	hexagonCells  = "hexagons"
	noCells       = "none"
)

// figure is rows 0 to rows − 1 of Pascal's triangle.
type figure struct {
	declared   *kind.Figure
	rows       spec.Field[int]
	shade      spec.Field[shading]
	headings   spec.Field[bool]
	cells      spec.Field[string]
	show       spec.Field[*spec.Node]
	window     window
	remainders func() ([][]uint16, error)
}

// Declare reads the keys, and names the views, facts and anchors.
func (p *figure) Declare(f *kind.Figure) {
	p.declared = f
	p.rows = spec.Key(f.Keys, "rows", spec.Int(1, maxRows), spec.Required, "How many rows there are; the first is row 0. "+
		"Once the numbers no longer fit, the pattern of `shade` stands alone, by default that of the odd entries.")
	p.shade = spec.Key(f.Keys, "shade", shadeType, "none",
		"The entries to tint. `mod 3` leaves the multiples of 3 blank, and up to `mod 5` gives each other remainder its own tint.")
	p.headings = spec.Key(f.Keys, "headings", spec.Bool(), "false", "Whether to number the rows.")
	p.cells = spec.Key(f.Keys, "cells", spec.OneOf("cells", cellsIfShaded, hexagonCells, noCells), cellsIfShaded,
		"Whether each entry stands in a regular hexagon. "+
			"`auto` outlines the cells only with a `shade`, and flattens them for wide numbers.")
	p.show = spec.Key(f.Keys, "show", showType, "",
		"An excerpt: only these entries are drawn. The facts are still those of the whole triangle.")
	p.remainders = sync.OnceValues(p.solveRemainders)
	f.Bulk = 2 * p.rows.Value * p.rows.Value

	f.AddView("problem", "The cells unshaded; or, with no `shade`, the last row left to fill in.", p.draw)
	f.AddView("solution", "The numbers and the shading.", p.draw)
	f.AddView("binomials", "Each entry as a binomial coefficient.", p.draw)
	f.AddView("remainders", "Each entry's remainder by the number in `shade`.", p.draw)

	lastRow := func() ([]*big.Int, error) { return checkedRow(p.rows.Value - 1) }
	f.AddKnownFact("rows", "How many rows there are.", kind.Int(p.rows.Value))
	f.AddKnownFact("entries", "How many entries there are.", kind.Int(p.entries()))
	f.AddFact("shaded", kind.Cheap, "How many entries `shade` tints.", kind.From(p.countShaded, kind.Int))
	f.AddFact("last-row", kind.Costly, "The entries of the last row.",
		kind.From(lastRow, func(row []*big.Int) kind.Value { return kind.List(row, kind.Big) }))

	f.AddAnchor("entry N K", "Entry K of row N, both counted from 0.")
	f.AddAnchor("row N", "A row, counted from 0.")
	f.AddAnchor("diagonal K", "Entry K of every row that has one.")
	f.AddAnchor("antidiagonal K", "Entry K from the right of every row that has one.")
}

// Validate finds what is shown, and refuses remainders with no divisor.
func (p *figure) Validate() (err error) {
	if view := p.declared.View; view.Value == "remainders" && !p.hasShade() {
		return view.Pos.Errorf("the view remainders needs a number to divide by").Hintf("add shade: odd, or shade: mod 3")
	}
	var excerpt []entry
	if p.show.Given {
		excerpt, err = readExcerpt(p.show.Value, p.rows.Value)
	}
	p.window = windowOn(p.rows.Value, excerpt)
	if err == nil && p.cells.Value == hexagonCells && !p.window.byCell() {
		return p.cells.Pos.Errorf("%d rows are too many for hexagons: the limit is %d", p.rows.Value, maxHexagons).
			Hintf("remove cells, or name an excerpt with show")
	}
	return err
}

// pattern returns the shade, or that of the odd entries if there is none.
func (p *figure) pattern() shading {
	if !p.hasShade() {
		return shading{modulus: 2}
	}
	return p.shade.Value
}

func (p *figure) solveRemainders() ([][]uint16, error) {
	modulus := p.pattern().modulus
	return kind.Checked(
		func() ([][]uint16, error) { return solver.Remainders(p.rows.Value, modulus), nil },
		func(rows [][]uint16) error { return solver.CheckRemainders(rows, modulus) },
	)
}

func (p *figure) countShaded() (int, error) {
	if !p.hasShade() {
		return 0, nil
	}
	remainders, err := p.remainders()
	return p.shade.Value.count(remainders), err
}

// checkedRow returns row n, which is found by multiplying and checked by adding up the row above.
func checkedRow(n int) ([]*big.Int, error) {
	return kind.Checked(
		func() ([]*big.Int, error) { return solver.Row(n), nil },
		func(row []*big.Int) error {
			if n == 0 {
				return solver.CheckRow(nil, row)
			}
			return solver.CheckRow(solver.Row(n-1), row)
		},
	)
}

func (p *figure) entries() int { return p.rows.Value * (p.rows.Value + 1) / 2 }

func (p *figure) hasShade() bool { return p.shade.Value != shading{} }

// asksForLastRow reports whether the last row is left to fill in.
func (p *figure) asksForLastRow() bool { return p.declared.View.Value == "problem" && !p.hasShade() }
