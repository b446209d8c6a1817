package typeset

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"
)

func setter(t testing.TB, c Config) *Setter {
	t.Helper()
	s, err := New(c)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func set(t testing.TB, c Config, text string, o Options) Box {
	t.Helper()
	box, err := setter(t, c).Set(text, o)
	if err != nil {
		t.Fatalf("%.80s: %v", text, err)
	}
	return box
}

// powerSum returns the expanded formula for the sum of the first n m-th powers.
func powerSum(m int) string {
	bernoulli := make([]*big.Rat, m+1)
	row := make([]*big.Rat, m+1)
	for i := range row {
		row[i] = big.NewRat(1, int64(i+1))
		for j := i; j > 0; j-- {
			row[j-1].Sub(row[j-1], row[j]).Mul(row[j-1], big.NewRat(int64(j), 1))
		}
		bernoulli[i] = new(big.Rat).Set(row[0])
	}
	formula := fmt.Sprintf(`\sum_{i=1}^{n} i^{%d} = `, m)
	for k, b := range bernoulli {
		b.Mul(b, new(big.Rat).SetFrac(new(big.Int).Binomial(int64(m+1), int64(k)), big.NewInt(int64(m+1))))
		if b.Sign() == 0 {
			continue
		}
		if k > 0 {
			formula += [...]string{" - ", "", " + "}[b.Sign()+1]
		}
		formula += fmt.Sprintf(`\frac{%v}{%v} n^{%d}`, b.Abs(b).Num(), b.Denom(), m+1-k)
	}
	return formula
}

var errNoSuchFact = errors.New("no such fact")

func facts(name string) (value string, maths bool, err error) {
	switch name {
	case "regions":
		return "31", false, nil
	case "formula":
		return `\frac{n(n+1)}{2}`, true, nil
	case "odd":
		return `50% of $5 \o/ {`, false, nil
	case "broken":
		return `\fraq`, true, nil
	case "itself":
		return `\fact{itself}`, true, nil
	}
	return "", false, errNoSuchFact
}

// reading returns what a box says when copied.
func reading(b Box) string {
	var text strings.Builder
	for _, g := range b.Glyphs {
		text.WriteString(g.Outline.Text)
	}
	return text.String()
}

// fonts returns the names of a box's fonts, in order of first use.
func fonts(b Box) string {
	var names []string
	for _, g := range b.Glyphs {
		if !slices.Contains(names, g.Outline.Font) {
			names = append(names, g.Outline.Font)
		}
	}
	return strings.Join(names, " ")
}

// lines returns the glyphs of a given size, grouped by baseline in order of first use.
func lines(b Box, size float64) []Box {
	var all []Box
	for _, g := range b.Glyphs {
		if g.Size != size {
			continue
		}
		i := slices.IndexFunc(all, func(line Box) bool { return near(line.Glyphs[0].Y, g.Y) })
		if i < 0 {
			i = len(all)
			all = append(all, Box{})
		}
		all[i].Glyphs = append(all[i].Glyphs, g)
	}
	return all
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }
