package count

import "bookfig/solvers"

// meter charges one goroutine's steps to a budget, a batch at a time.
type meter struct {
	budget  *solvers.Budget
	pending int
	charged int64
}

// batch is about a fifth of a millisecond.
const batch = 20_000

func (m *meter) spend(steps int) error {
	m.pending += steps
	if m.pending < batch {
		return nil
	}
	return m.flush()
}

func (m *meter) flush() error {
	steps := int64(m.pending)
	m.pending = 0
	m.charged += steps
	return m.budget.Spend(steps)
}

func (m *meter) total() int64 { return m.charged + int64(m.pending) }
