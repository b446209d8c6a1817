package powersum

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	solver "bookfig/solvers/powersum"
)

func unknown(k int) string { return "a" + script("_", k) }

// sumRow is an equation as it is set: the terms that it compares, its two sides and what it gives.
type sumRow struct {
	label        string
	terms        []sumTerm
	total, gives string
}

// sumRows lists the equations in the order of solving: the highest power of n first, and S(0) = 0 last.
func sumRows(system []solver.Equation, solution solver.Polynomial) []sumRow {
	var rows []sumRow
	for k, e := range slices.Backward(system) {
		row := sumRow{label: `S(0)\colon`, total: e.Total.String()}
		if k > 0 {
			row.label = "n" + script("^", k-1) + `\colon`
			row.gives = unknown(k) + " = " + solution[k].RatString()
		}
		for j, factor := range slices.Backward(e.Factors) {
			if factor.Sign() != 0 {
				row.terms = append(row.terms, sumTerm{new(big.Rat).SetInt(factor), unknown(j)})
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// supposition returns the polynomial with unknown coefficients.
func (p *figure) supposition() []sumTerm {
	one := big.NewRat(1, 1)
	var terms []sumTerm
	for k := p.power.Value + 1; k > 0; k-- {
		if k >= p.power.Value || k == 1 || p.power.Value <= 4 {
			terms = append(terms, sumTerm{one, unknown(k) + raised("n", k)})
		} else if k == 2 {
			terms = append(terms, sumTerm{one, `\cdots`})
		}
	}
	return append(terms, sumTerm{one, unknown(0)})
}

func (p *figure) drawEquations(t *typist.Typist, s formula) error {
	power := p.power.Value
	system, err := solver.Equations(power)
	if err != nil {
		return err
	}
	rows := sumRows(system, s.expanded)
	y := setStatements(t, 0, statement{left: "S(n)", right: func(width float64) []string {
		return sumBreak(t, sumPieces(t, p.supposition(), width), width)
	}})
	step := "n + 1"
	if power != 1 {
		step = raised("(n + 1)", power)
	}
	y = setStatements(t, y+t.Em(0.3), statement{left: "S(n + 1) - S(n)", right: func(float64) []string { return []string{step} }})
	y = setRows(t, y-t.Em(0.5), rows)
	setStatements(t, y-t.Em(0.6), p.formulaStatement(t, s, "", "S(n)"))

	t.Alt = fmt.Sprintf("Suppose that %s is a polynomial S of degree %d. Comparing powers of n in S(n + 1) minus S(n), with S(0) = 0, gives %d simultaneous equations for its coefficients, which are solved from the highest down.",
		p.subject(nil), power+1, len(rows))
	spoken := strings.NewReplacer("_", "", "{", "", "}", "", "+", "plus", "a", " a")
	var sentences []string
	for _, row := range rows {
		sentences = append(sentences, naming.SingleSpaced(spoken.Replace(join(row.terms)))+" equals "+row.total+".")
	}
	t.Description = fmt.Sprintf("%s So S(n) is %s.", strings.Join(sentences, " "), s.inWords(p.form.Value))
	return nil
}

// setRows sets the equations below y, aligned at their equals signs, and returns their foot.
// While there is room each unknown has a column, and what each equation gives stands beside it.
func setRows(t *typist.Typist, y float64, rows []sumRow) float64 {
	var labels, totals, gives float64
	columns := make([]float64, len(rows)-1)
	for i, row := range rows {
		labels = max(labels, sumWidth(t, row.label))
		totals = max(totals, sumWidth(t, "{}= "+row.total))
		gives = max(gives, sumWidth(t, so+row.gives))
		for j, term := range row.terms {
			if i == len(rows)-1 {
				j = len(columns) - 1
			}
			columns[j] = max(columns[j], sumWidth(t, term.tex()))
		}
	}
	plus, left := sumWidth(t, "{}+{}"), labels+t.Em(1)
	ends := make([]float64, len(columns))
	equals := left - plus
	for j, width := range columns {
		equals += plus + width
		ends[j] = equals
	}
	room := t.Room.Width - 1
	inColumns := equals+totals <= room
	solved := equals+totals+t.Em(2)+gives <= room
	if !inColumns {
		equals = room - totals
	}
	half := t.Em(0.78)
	for i, row := range rows {
		name := scene.Name("equation", i+1)
		top := y
		y -= half
		write(t, "", row.label, labels, y, typist.End)
		if inColumns && i < len(rows)-1 {
			for j, term := range row.terms {
				write(t, name, term.tex(), ends[j], y, typist.End)
				if j > 0 {
					write(t, name, "{}+{}", ends[j-1], y, typist.Start)
				}
			}
		} else {
			lines := sumBreak(t, sumPieces(t, row.terms, equals-left), equals-left)
			for j, line := range lines {
				if j > 0 {
					y -= t.Em(1.3)
				}
				write(t, name, line, equals, y, typist.End)
			}
		}
		_, high := write(t, name, "{}= "+row.total, equals, y, typist.Start)
		if solved && row.gives != "" {
			write(t, "", so+row.gives, equals+totals+t.Em(2), y, typist.Start)
		}
		y -= half
		t.MarkBox("equation", name, scene.Fixed(left, y), scene.Fixed(high.Offset.X, top))
	}
	return y
}

const so = `\text{so }`

// pairs returns the columns of the pairing, each a term, its partner and their total, with ends terms at either end.
func (p *figure) pairs(ends int) [][3]string {
	n := p.n.Value
	term := func(k int64) string { return fmt.Sprint(k) }
	fromEnd := func(k int64) string {
		switch {
		case n != nil:
			return new(big.Int).Sub(n, big.NewInt(k-1)).String()
		case k == 1:
			return "n"
		}
		return fmt.Sprintf("(n - %d)", k-1)
	}
	total := "(n + 1)"
	if n != nil {
		total = fromEnd(0)
	}
	var columns [][3]string
	if n != nil && n.Cmp(big.NewInt(int64(2*ends+1))) <= 0 {
		for k := range n.Int64() {
			columns = append(columns, [3]string{term(k + 1), fromEnd(k + 1), total})
		}
		return columns
	}
	for k := range int64(ends) {
		columns = append(columns, [3]string{term(k + 1), fromEnd(k + 1), total})
	}
	columns = append(columns, [3]string{`\cdots`, `\cdots`, `\cdots`})
	for k := int64(ends); k > 0; k-- {
		columns = append(columns, [3]string{fromEnd(k), term(k), total})
	}
	return columns
}

func (p *figure) drawPairing(t *typist.Typist, s formula) error {
	plus := sumWidth(t, "{}+{}")
	equals := sumWidth(t, "{}={}")
	left := sumWidth(t, "2S")
	// A short sum is written out, and any other shows as many terms at each end as fit.
	choices := []int{2, 1}
	if p.n.Given {
		choices = []int{3, 2, 1}
		if p.n.Value.Cmp(big.NewInt(12)) <= 0 {
			choices = []int{6, 3, 2, 1}
		}
	}
	var columns [][3]string
	var edges []float64
	for _, ends := range choices {
		columns = p.pairs(ends)
		edges = []float64{left + equals}
		for i, c := range columns {
			edges = append(edges, edges[i]+max(sumWidth(t, c[0]), sumWidth(t, c[1]), sumWidth(t, c[2]))+plus)
		}
		if edges[len(columns)]-plus <= t.Room.Width {
			break
		}
	}
	right, half := edges[len(columns)]-plus, t.Em(0.75)
	heights := [...]float64{0, t.Em(-1.5), t.Em(-3.5)}
	for row, y := range heights {
		write(t, "", [...]string{"S", "S", "2S"}[row], left, y, typist.End)
		write(t, "", "{}={}", left, y, typist.Start)
		for i, c := range columns {
			write(t, "", c[row], float64((edges[i]+edges[i+1]-plus)/2), y, typist.Middle)
			if i > 0 {
				write(t, "", "{}+{}", edges[i], y, typist.End)
			}
		}
		t.MarkBox("equation", scene.Name("equation", row+1), scene.Fixed(0, y-half), scene.Fixed(right, y+half))
	}
	for i, c := range columns {
		if c[0] != `\cdots` {
			t.MarkBox("pair", scene.Name("pair", len(t.Parts["pair"])+1), scene.Fixed(edges[i], heights[2]-half), scene.Fixed(edges[i+1]-plus, half))
		}
	}
	t.Draw("", scene.Pointer, scene.Polyline(t.Ems(0, -2.5), t.Ems(0, -2.5).Add(scene.Fixed(right, 0))))

	result := `\frac{n(n + 1)}{2}`
	count := "n"
	each := "n + 1"
	comes := "n times (n + 1), over 2"
	if p.n.Given {
		count = p.n.Value.String()
		each = columns[0][2]
		comes = s.expanded.At(p.n.Value).RatString()
		result = fmt.Sprintf(`\frac{%s \times %s}{2} = %s`, count, each, comes)
	}
	y := t.Em(-5.8)
	write(t, "", "S", left, y, typist.End)
	write(t, "", "{}={}", left, y, typist.Start)
	low, high := write(t, "formula", result, edges[0], y, typist.Start)
	t.MarkBox("formula", "formula", low, high)
	t.Alt = fmt.Sprintf("The sum S of the whole numbers from 1 to %s, written above its reverse. Each of the %s columns adds up to %s, and together they make twice S. So S is %s.", count, count, each, comes)
	return nil
}
