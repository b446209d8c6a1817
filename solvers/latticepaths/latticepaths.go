// Package latticepaths counts and finds lattice paths: routes from (0, 0) to the far corner of a grid, by steps right and up.
package latticepaths

import (
	"iter"
	"math/big"
	"math/rand/v2"
	"strings"
)

// Grid is so many steps wide and high.
type Grid struct {
	Width, Height int
	// Below keeps paths from rising above the diagonal, which they may touch.
	Below bool
}

// Path is a letter for each step: R for right, U for up.
type Path string

// Counts holds the number of paths from the origin to each point, as [x][y].
type Counts [][]*big.Int

func (g Grid) allows(x, y int) bool {
	return x <= g.Width && y <= g.Height && (!g.Below || y*g.Width <= x*g.Height)
}

// Count returns the number of paths to every point.
func (g Grid) Count() Counts {
	counts := make(Counts, g.Width+1)
	for x := range counts {
		counts[x] = make([]*big.Int, g.Height+1)
		for y := range counts[x] {
			n := new(big.Int)
			counts[x][y] = n
			if x+y == 0 {
				n.SetInt64(1)
			}
			if x > 0 && g.allows(x, y) {
				n.Set(counts[x-1][y])
			}
			if y > 0 && g.allows(x, y) {
				n.Add(n, counts[x][y-1])
			}
		}
	}
	return counts
}

// Total returns the number of paths to the far corner.
func (c Counts) Total() *big.Int { return c[len(c)-1][len(c[0])-1] }

// Pick returns a path, always the same for a seed. Seed 0 has one of the more winding, which makes a better example.
func (c Counts) Pick(seed uint64) Path {
	random := rand.NewPCG(seed, 2)
	best := c.draw(random)
	const rivals = 5 // that the first path must beat
	for try := 0; seed == 0 && try < rivals; try++ {
		if p := c.draw(random); p.turns() > best.turns() {
			best = p
		}
	}
	return best
}

func (p Path) turns() int { return strings.Count(string(p), "RU") + strings.Count(string(p), "UR") }

// draw returns any path with the same chance.
func (c Counts) draw(random *rand.PCG) Path {
	x, y := len(c)-1, len(c[0])-1
	steps := make([]byte, x+y)
	for x+y > 0 {
		lot := new(big.Int).SetUint64(random.Uint64())
		lot.Mul(lot, c[x][y]).Rsh(lot, 64)
		if x > 0 && lot.Cmp(c[x-1][y]) < 0 {
			x--
			steps[x+y] = 'R'
		} else {
			y--
			steps[x+y] = 'U'
		}
	}
	return Path(steps)
}

// All yields every path, in alphabetical order.
func (g Grid) All() iter.Seq[Path] {
	return func(yield func(Path) bool) {
		var extend func(p Path, x, y int) bool
		extend = func(p Path, x, y int) bool {
			if x == g.Width && y == g.Height {
				return yield(p)
			}
			return !g.allows(x, y) || extend(p+"R", x+1, y) && extend(p+"U", x, y+1)
		}
		extend("", 0, 0)
	}
}
