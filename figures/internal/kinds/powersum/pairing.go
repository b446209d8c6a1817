package powersum

import (
	"fmt"
	"math/big"
	"strconv"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
)

// The pairing's lengths, in ems. Heights are from the middle of its first row.
const (
	reverseHeight  = -1.5
	ruleHeight     = -2.5
	totalHeight    = -3.5
	resultHeight   = -5.8
	pairingHalfRow = 0.75
)

// maxPairsWrittenOut is the longest sum that is given in full if it fits.
const maxPairsWrittenOut = 12

// pair is a column of the pairing: a term, its partner and their total.
type pair [3]string

var omittedPairs = pair{`\cdots`, `\cdots`, `\cdots`}

// fromEnd returns term k from the end of the sum.
func (p *figure) fromEnd(k int) string {
	switch {
	case p.n.Given:
		return new(big.Int).Sub(p.n.Value, big.NewInt(int64(k-1))).String()
	case k == 0:
		return "(n + 1)"
	case k == 1:
		return "n"
	}
	return fmt.Sprintf("(n - %d)", k-1)
}

func (p *figure) hasAtMost(terms int) bool {
	return p.n.Given && p.n.Value.Cmp(big.NewInt(int64(terms))) <= 0
}

// pairs returns the columns of the pairing, with so many at either end.
func (p *figure) pairs(ends int) []pair {
	total := p.fromEnd(0)
	firstPairs := func(count int) (columns []pair) {
		for k := 1; k <= count; k++ {
			columns = append(columns, pair{strconv.Itoa(k), p.fromEnd(k), total})
		}
		return columns
	}
	if p.hasAtMost(2*ends + 1) {
		return firstPairs(int(p.n.Value.Int64()))
	}
	columns := append(firstPairs(ends), omittedPairs)
	for k := ends; k > 0; k-- {
		columns = append(columns, pair{p.fromEnd(k), strconv.Itoa(k), total})
	}
	return columns
}

// fitPairs returns as many columns as fit, and where each starts. One more edge ends the last, after a plus sign.
func (p *figure) fitPairs(t *typist.Typist, start, plus float64) (columns []pair, edges []float64) {
	choices := []int{2, 1}
	if p.hasAtMost(maxPairsWrittenOut) {
		choices = []int{maxPairsWrittenOut / 2, 3, 2, 1}
	} else if p.n.Given {
		choices = []int{3, 2, 1}
	}
	for _, ends := range choices {
		columns = p.pairs(ends)
		edges = []float64{start}
		for i, c := range columns {
			width := max(mathsWidth(t, c[0]), mathsWidth(t, c[1]), mathsWidth(t, c[2]))
			edges = append(edges, edges[i]+width+plus)
		}
		if edges[len(columns)]-plus <= t.Room.Width {
			break
		}
	}
	return columns, edges
}

func (p *figure) drawPairing(t *typist.Typist, s formula) error {
	plus := mathsWidth(t, "{}+{}")
	left := mathsWidth(t, "2S")
	columns, edges := p.fitPairs(t, left+mathsWidth(t, "{}={}"), plus)
	right := edges[len(columns)] - plus
	half := t.Em(pairingHalfRow)
	startRow := func(name string, y float64) {
		write(t, "", name, left, y, typist.End)
		write(t, "", "{}={}", left, y, typist.Start)
	}
	heights := [...]float64{0, t.Em(reverseHeight), t.Em(totalHeight)}
	for row, name := range [...]string{"S", "S", "2S"} {
		y := heights[row]
		startRow(name, y)
		for i, c := range columns {
			middle := float64((edges[i] + edges[i+1] - plus) / 2)
			write(t, "", c[row], middle, y, typist.Middle)
			if i > 0 {
				write(t, "", "{}+{}", edges[i], y, typist.End)
			}
		}
		t.MarkBox("equation", scene.Name("equation", row+1), scene.Fixed(0, y-half), scene.Fixed(right, y+half))
	}
	for i, c := range columns {
		if c != omittedPairs {
			name := scene.Name("pair", len(t.Parts["pair"])+1)
			t.MarkBox("pair", name, scene.Fixed(edges[i], t.Em(totalHeight)-half), scene.Fixed(edges[i+1]-plus, half))
		}
	}
	rule := t.Ems(0, ruleHeight)
	t.Draw("", scene.Pointer, scene.Polyline(rule, rule.Add(scene.Fixed(right, 0))))

	result := `\frac{n(n + 1)}{2}`
	t.Alt = describePairing("n", "n + 1", "n times (n + 1), over 2")
	if p.n.Given {
		count := p.n.Value.String()
		sum := s.expanded.At(p.n.Value).RatString()
		result = fmt.Sprintf(`\frac{%s \times %s}{2} = %s`, count, p.fromEnd(0), sum)
		t.Alt = describePairing(count, p.fromEnd(0), sum)
	}
	startRow("S", t.Em(resultHeight))
	low, high := write(t, "formula", result, edges[0], t.Em(resultHeight), typist.Start)
	t.MarkBox("formula", "formula", low, high)
	return nil
}
