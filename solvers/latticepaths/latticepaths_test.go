package latticepaths

import (
	"math/big"
	"slices"
	"testing"
)

func TestAgreesWithBruteForce(t *testing.T) {
	for i := range 2 * 7 * 7 {
		g := Grid{Width: i % 7, Height: i / 7 % 7, Below: i >= 49}
		var want []Path
		for word := range 1 << (g.Width + g.Height) {
			var p Path
			for bit := g.Width + g.Height - 1; bit >= 0; bit-- {
				p += Path("RU"[word>>bit&1])
			}
			if g.Check(p) == nil {
				want = append(want, p)
			}
		}
		counts := g.Count()
		total := counts.Total()
		if total.Int64() != int64(len(want)) || g.CheckTotal(total) != nil || !slices.Equal(slices.Collect(g.All()), want) {
			t.Errorf("%+v: counted %v (%v), want %d", g, total, g.CheckTotal(total), len(want))
		}
		if p := counts.Pick(uint64(i)); !slices.Contains(want, p) || g.CheckTotal(big.NewInt(int64(len(want)+1))) == nil {
			t.Errorf("%+v: picked %s, or a wrong total passed", g, p)
		}
	}
}

func TestLargeGrids(t *testing.T) {
	for _, g := range []Grid{{200, 200, false}, {200, 200, true}, {200, 120, true}} {
		if counts := g.Count(); g.CheckTotal(counts.Total()) != nil || g.Check(counts.Pick(0)) != nil {
			t.Errorf("%+v fails its checks", g)
		}
	}
}
