package latticepaths

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
)

// Check returns an error unless p is a path of the grid.
func (g Grid) Check(p Path) error {
	rights := strings.Count(string(p), "R")
	ups := strings.Count(string(p), "U")
	if rights+ups != len(p) {
		return errors.New("a lattice path steps only right and up")
	}
	if rights != g.Width || ups != g.Height {
		return fmt.Errorf("the path goes %d right and %d up, not %d right and %d up", rights, ups, g.Width, g.Height)
	}
	lead := 0
	for i, step := range p {
		lead += g.Height
		if step == 'U' {
			lead -= g.Height + g.Width
		}
		if g.Below && lead < 0 {
			return fmt.Errorf("step %d of the path rises above the diagonal", i+1)
		}
	}
	return nil
}

// CheckTotal returns an error unless a formula gives the same number of paths.
func (g Grid) CheckTotal(total *big.Int) error {
	choose := func(n, k int) *big.Int { return new(big.Int).Binomial(int64(n), int64(k)) }
	want := choose(g.Width+g.Height, g.Width)
	if g.Below && g.Width*g.Height > 0 {
		// Bizley's formula, as a recurrence over the diagonal's lattice points.
		parts := int(new(big.Int).GCD(nil, nil, big.NewInt(int64(g.Width)), big.NewInt(int64(g.Height))).Int64())
		across := g.Width / parts
		steps := (g.Width + g.Height) / parts
		free := []*big.Int{nil}
		below := []*big.Int{big.NewInt(1)}
		for k := 1; k <= parts; k++ {
			free = append(free, choose(k*steps, k*across))
			want = new(big.Int)
			for j := 1; j <= k; j++ {
				want.Add(want, new(big.Int).Mul(free[j], below[k-j]))
			}
			below = append(below, want.Quo(want, big.NewInt(int64(k*steps))))
		}
	}
	if want.Cmp(total) != 0 {
		return fmt.Errorf("%v paths were counted, but the formula gives %v", total, want)
	}
	return nil
}
