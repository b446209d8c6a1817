package queens

import (
	"fmt"
	"math/big"
	"math/bits"

	"bookfig/solvers"
)

// largestCounted is the largest empty board that any budget could count.
const largestCounted = 19

// Count returns the number of solutions, with reflections and rotations counted apart.
func (p Puzzle) Count(budget *solvers.Budget) (*big.Int, error) {
	if len(p.Placed)+len(p.Barred) > 0 || p.Size < 2 {
		var count int64
		err := newSearch(p, budget).run(func(Solution) bool { count++; return true })
		return big.NewInt(count), err
	}
	if p.Size > largestCounted {
		return nil, fmt.Errorf("%w: the queens' solutions are counted up to side %d", solvers.ErrGaveUp, largestCounted)
	}
	c := counter{full: 1<<p.Size - 1, budget: budget}
	var count int64
	for column := range (p.Size + 1) / 2 {
		bit := uint32(1) << column
		ways := c.below(bit, bit<<1, bit>>1)
		count += ways
		if 2*column+1 < p.Size {
			count += ways // The mirror images.
		}
	}
	return big.NewInt(count), c.err
}

// counter counts on an empty board, with a bit for each column.
type counter struct {
	full   uint32
	nodes  int64
	budget *solvers.Budget
	err    error
}

func (c *counter) below(columns, rising, falling uint32) (ways int64) {
	const batch = 1 << 16
	if columns == c.full {
		return 1
	}
	c.nodes++
	if c.nodes%batch == 0 && c.err == nil {
		c.err = c.budget.Spend(batch)
	}
	for free := c.full &^ (columns | rising | falling); free != 0 && c.err == nil; free &= free - 1 {
		bit := uint32(1) << bits.TrailingZeros32(free)
		ways += c.below(columns|bit, (rising|bit)<<1, (falling|bit)>>1)
	}
	return ways
}
