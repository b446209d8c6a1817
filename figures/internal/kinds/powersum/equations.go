package powersum

import (
	"math/big"
	"slices"
	"strings"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
	solver "bookfig/solvers/powersum"
)

func unknown(k int) string { return "a" + script("_", k) }

// equationRow is an equation as it is set: the terms that it compares, its two sides and what it gives.
type equationRow struct {
	label        string
	terms        []term
	total, gives string
}

// equationRows lists the equations in the order of solving: the highest power of n first, and S(0) = 0 last.
func equationRows(system []solver.Equation, solution solver.Polynomial, language phrase.Language) []equationRow {
	var rows []equationRow
	for k, e := range slices.Backward(system) {
		row := equationRow{label: `S(0)\colon`, total: e.Total.String()}
		if k > 0 {
			row.label = "n" + script("^", k-1) + `\colon`
			row.gives = sayInMaths(language, itFollows, unknown(k)+" = "+solution[k].RatString())
		}
		for j, factor := range slices.Backward(e.Factors) {
			if factor.Sign() != 0 {
				row.terms = append(row.terms, term{new(big.Rat).SetInt(factor), unknown(j)})
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// supposition returns the polynomial with unknown coefficients.
func (p *figure) supposition() []term {
	const maxPowerWrittenOut = 4
	one := big.NewRat(1, 1)
	var terms []term
	for k := p.power.Value + 1; k > 0; k-- {
		if k >= p.power.Value || k == 1 || p.power.Value <= maxPowerWrittenOut {
			terms = append(terms, term{one, unknown(k) + raised("n", k)})
		} else if k == 2 {
			terms = append(terms, term{one, `\cdots`})
		}
	}
	return append(terms, term{one, unknown(0)})
}

// In ems.
const (
	aboveEquations = 0.5
	belowEquations = 0.6
	afterLabel     = 1
	beforeGives    = 2
	// brokenLeading is between the lines of one equation.
	brokenLeading = 1.3
)

func (p *figure) drawEquations(t *typist.Typist, s formula) error {
	power := p.power.Value
	system, err := equations(power, s)
	if err != nil {
		return err
	}
	rows := equationRows(system, s.expanded, p.declared.Language)
	difference := "n + 1"
	if power != 1 {
		difference = raised("(n + 1)", power)
	}
	y := setStatements(t, 0, statement{left: "S(n)", right: broken(t, p.supposition()...)})
	y = setStatements(t, y+t.Em(statementGap), statement{left: "S(n + 1) - S(n)", right: oneLine(difference)})
	y = setRows(t, y-t.Em(aboveEquations), rows)
	setStatements(t, y-t.Em(belowEquations), p.formulaStatement(t, s, "", "S(n)"))
	t.Alt, t.Description = p.describeEquations(s, rows)
	return nil
}

// tabStops says where the parts of every equation stand, in points from the left.
type tabStops struct {
	labelEnd, left, equals, gives float64
	// termEnds has the end of each unknown's column, and is nil if there is no room for columns.
	termEnds  []float64
	showGives bool
}

func tabStopsFor(t *typist.Typist, rows []equationRow) tabStops {
	var labels, totals, gives float64
	columns := make([]float64, len(rows)-1)
	for i, row := range rows {
		labels = max(labels, mathsWidth(t, row.label))
		totals = max(totals, mathsWidth(t, "{}= "+row.total))
		if row.gives != "" {
			gives = max(gives, mathsWidth(t, row.gives))
		}
		for j, each := range row.terms {
			if i == len(rows)-1 {
				j = len(columns) - 1 // The one term of S(0) stands by the equals sign.
			}
			columns[j] = max(columns[j], mathsWidth(t, each.tex()))
		}
	}
	stops := tabStops{labelEnd: labels, left: labels + t.Em(afterLabel)}
	plus := mathsWidth(t, "{}+{}")
	stops.equals = stops.left - plus
	for _, width := range columns {
		stops.equals += plus + width
		stops.termEnds = append(stops.termEnds, stops.equals)
	}
	room := t.Room.Width - typist.StrokeRoom
	stops.gives = stops.equals + totals + t.Em(beforeGives)
	stops.showGives = stops.gives+gives <= room
	if stops.equals+totals > room {
		stops.termEnds = nil
		stops.equals = room - totals
	}
	return stops
}

// setRows sets the equations below y, aligned at their equals signs, and returns their foot.
// While there is room each unknown has a column, and what each equation gives stands beside it.
func setRows(t *typist.Typist, y float64, rows []equationRow) float64 {
	stops := tabStopsFor(t, rows)
	for i, row := range rows {
		name := scene.Name("equation", i+1)
		top := y
		y -= t.Em(halfLine)
		write(t, "", row.label, stops.labelEnd, y, typist.End)
		if stops.termEnds != nil && i < len(rows)-1 {
			for j, each := range row.terms {
				write(t, name, each.tex(), stops.termEnds[j], y, typist.End)
				if j > 0 {
					write(t, name, "{}+{}", stops.termEnds[j-1], y, typist.Start)
				}
			}
		} else {
			for j, line := range broken(t, row.terms...)(stops.equals - stops.left) {
				if j > 0 {
					y -= t.Em(brokenLeading)
				}
				write(t, name, line, stops.equals, y, typist.End)
			}
		}
		_, high := write(t, name, "{}= "+row.total, stops.equals, y, typist.Start)
		if stops.showGives && row.gives != "" {
			write(t, "", row.gives, stops.gives, y, typist.Start)
		}
		y -= t.Em(halfLine)
		t.MarkBox("equation", name, scene.Fixed(stops.left, y), scene.Fixed(high.Offset.X, top))
	}
	return y
}

// sayInMaths words a phrase about some maths, for use within maths.
func sayInMaths(language phrase.Language, p phrase.Phrase, tex string) string {
	sentence := `\text{` + language.Say(p, "}"+tex+`\text{`) + "}"
	return strings.ReplaceAll(sentence, `\text{}`, "")
}
