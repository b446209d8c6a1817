package count

import (
	"math/big"
	"slices"

	"bookfig/internal/parallel"
	"bookfig/solvers"
)

// sparseRow is a row of a matrix with at most four entries, each 1 or -1.
// Two in one column are added.
type sparseRow struct {
	columns  [4]int32
	negative [4]bool
	n        uint8
}

func (r *sparseRow) add(column int32, negative bool) {
	r.columns[r.n] = column
	r.negative[r.n] = negative
	r.n++
}

func (r *sparseRow) first() int { return int(slices.Min(r.columns[:r.n])) }
func (r *sparseRow) end() int   { return int(slices.Max(r.columns[:r.n])) + 1 }

// band is a square matrix whose entries lie near the diagonal.
type band struct {
	rows     []sparseRow
	order    []int32 // the rows by their first columns
	width    int     // of the widest row
	height   int     // the most rows under elimination at once
	singular bool    // for want of entries
	work     int64   // the steps of one elimination, at most
}

const (
	productsPerStep = 8
	stepsPerPivot   = 30
	columnsPerPoll  = 16 // between looks at whether the count was cancelled
)

func newBand(rows []sparseRow) *band {
	m := &band{rows: rows, order: make([]int32, len(rows))}
	for i := range rows {
		if rows[i].n == 0 {
			return &band{singular: true}
		}
		m.order[i] = int32(i)
		m.width = max(m.width, rows[i].end()-rows[i].first())
	}
	m.order = sortedBy(m.order, func(i int32) int { return rows[i].first() })
	started, reach := 0, 0
	for column := range rows {
		for ; started < len(rows) && rows[m.order[started]].first() == column; started++ {
			reach = max(reach, rows[m.order[started]].end())
		}
		if started <= column || started > reach {
			return &band{singular: true}
		}
		m.height = max(m.height, started-column)
		m.work += stepsPerPivot + int64(started-column)*int64(productsPerStep+reach-column)/productsPerStep
	}
	return m
}

// determinant returns the determinant up to its sign, from its remainders by
// enough primes. The work is known, and is charged before it starts.
func (m *band) determinant(b *solvers.Budget, memory int) (*big.Int, error) {
	if m.singular {
		return new(big.Int), nil
	}
	// By Hadamard's bound, a row of n entries adds at most log2(n)/2 bits.
	tenthsOfBits := 0
	for _, row := range m.rows {
		tenthsOfBits += [...]int{0, 0, 5, 8, 10}[row.n]
	}
	const slack = 4 // for the sign, and for the two rows at a fold's centre that may repeat a column
	n := (tenthsOfBits/10+slack)/primeBits + 1
	if err := b.Spend(int64(n) * (m.work + stepsPerPrime + int64(n))); err != nil {
		return nil, err
	}
	const bytesPerColumn = 16 // A dense row is two widths of 8-byte words.
	cores := memory / (bytesPerColumn*m.width*(m.height+1) + 1)
	if cores == 0 {
		return nil, errUnsuited
	}
	primes, err := largePrimes(n, b)
	if err != nil {
		return nil, err
	}
	remainders := make([]uint64, n)
	err = parallel.Run(n, cores, func(i int) (err error) {
		remainders[i], err = m.eliminate(primes[i], b)
		return err
	})
	if err != nil {
		return nil, err
	}
	return fromRemainders(remainders, primes), nil
}

// denseRow is a row under elimination: two widths of it, from a multiple of the width.
type denseRow struct {
	values []uint64
	end    int // the column from which it is all zero
}

// eliminate returns the determinant modulo a prime. It holds only the rows
// that have started and have not yet been a pivot.
func (m *band) eliminate(p prime, b *solvers.Budget) (uint64, error) {
	var active []denseRow
	var spare [][]uint64
	det := uint64(1)
	waiting := m.order
	for column := range m.rows {
		at := column % m.width
		base := column - at
		if at == 0 {
			for _, row := range active {
				clear(row.values[copy(row.values, row.values[m.width:]):])
			}
		}
		for ; len(waiting) > 0 && m.rows[waiting[0]].first() == column; waiting = waiting[1:] {
			if len(spare) == 0 {
				spare = append(spare, make([]uint64, 2*m.width))
			}
			active = append(active, m.rows[waiting[0]].spread(spare[len(spare)-1], base, p))
			spare = spare[:len(spare)-1]
		}
		// The shortest row is the pivot that lengthens no other.
		k := -1
		for i, row := range active {
			if row.values[at] != 0 && (k < 0 || row.end < active[k].end) {
				k = i
			}
		}
		if k < 0 {
			return 0, nil
		}
		pivot := active[k].values[at : active[k].end-base]
		spare = append(spare, active[k].values)
		active = slices.Delete(active, k, k+1)
		det = p.multiply(det, pivot[0])
		if k%2 == 1 {
			det = uint64(p) - det
		}
		inverse := p.inverse(pivot[0])
		for _, row := range active {
			if lead := row.values[at]; lead != 0 {
				p.addMultiple(row.values[at+1:], pivot[1:], uint64(p)-p.multiply(lead, inverse))
			}
		}
		if column%columnsPerPoll == 0 {
			if err := b.Spend(0); err != nil {
				return 0, err
			}
		}
	}
	return det, nil
}

// spread writes a row into values, which start at the column base.
func (r *sparseRow) spread(values []uint64, base int, p prime) denseRow {
	clear(values)
	for i, column := range r.columns[:r.n] {
		entry := uint64(1)
		sum := &values[int(column)-base]
		if r.negative[i] {
			entry = uint64(p) - 1
		}
		*sum = (*sum + entry) % uint64(p)
	}
	return denseRow{values, r.end()}
}
