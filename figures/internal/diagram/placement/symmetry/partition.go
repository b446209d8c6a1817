package symmetry

import (
	"cmp"
	"slices"

	"bookfig/internal/integer"
)

// partition sorts the vertices into cells that nothing has yet told apart.
// A cell is a run of order, and is known by the index at which it starts.
type partition struct {
	order []int
	// place and cell are by vertex, and size by cell.
	place, cell, size []int
}

// wholePartition has one cell.
func wholePartition(n int) partition {
	p := partition{order: integer.Indexes(n), place: integer.Indexes(n), cell: make([]int, n), size: make([]int, n)}
	p.size[0] = n
	return p
}

func (p *partition) set(other partition) {
	p.order = append(p.order[:0], other.order...)
	p.place = append(p.place[:0], other.place...)
	p.cell = append(p.cell[:0], other.cell...)
	p.size = append(p.size[:0], other.size...)
}

func (p *partition) members(cell int) []int { return p.order[cell : cell+p.size[cell]] }

func (p *partition) alone(v int) bool { return p.size[p.cell[v]] == 1 }

func (p *partition) moveTo(v, place int) {
	other := p.order[place]
	p.order[p.place[v]], p.order[place] = other, v
	p.place[other], p.place[v] = p.place[v], place
}

// isolate gives a vertex, which must have company, a cell of its own, and returns that cell.
func (p *partition) isolate(v int) int {
	p.size[p.cell[v]]--
	last := p.cell[v] + p.size[p.cell[v]]
	p.moveTo(v, last)
	p.cell[v], p.size[last] = last, 1
	return last
}

// refiner splits cells until all in a cell have as many neighbours as each other in every cell.
// What it does depends on the cells alone, never on the vertices' numbers, so it commutes with automorphisms.
type refiner struct {
	graph
	work budget
	// trace has a hash for each cell that the last refinement split others by.
	trace                 []uint64
	count, touched, queue []int
	queued                []bool
}

// refine starts from one changed cell. Given the trace of another refinement, it stops and reports false where it differs.
func (r *refiner) refine(p *partition, changed int, expected []uint64) bool {
	r.trace = r.trace[:0]
	r.queue = append(r.queue[:0], changed)
	for len(r.trace) < len(r.queue) {
		i := len(r.trace)
		r.queued[r.queue[i]] = false
		r.trace = append(r.trace, r.splitBy(p, r.queue[i]))
		if expected != nil && (i >= len(expected) || r.trace[i] != expected[i]) {
			clear(r.queued)
			return false
		}
	}
	return expected == nil || len(expected) == len(r.trace)
}

func (r *refiner) splitBy(p *partition, splitter int) (hash uint64) {
	r.touched = r.touched[:0]
	for _, v := range p.members(splitter) {
		r.work.spend(len(r.neighbours[v]))
		for _, w := range r.neighbours[v] {
			if r.count[w] == 0 {
				r.touched = append(r.touched, w)
			}
			r.count[w]++
		}
	}
	slices.SortFunc(r.touched, func(a, b int) int { return cmp.Or(p.cell[a]-p.cell[b], r.count[a]-r.count[b]) })
	for rest := r.touched; len(rest) > 0; {
		run := 0
		for run < len(rest) && p.cell[rest[run]] == p.cell[rest[0]] {
			hash = mix(mix(hash, p.cell[rest[0]]), r.count[rest[run]])
			run++
		}
		r.split(p, rest[:run])
		rest = rest[run:]
	}
	for _, w := range r.touched {
		r.count[w] = 0
	}
	return hash
}

// split divides a cell by count, given those of its vertices that have any, in increasing order.
func (r *refiner) split(p *partition, touched []int) {
	first := p.cell[touched[0]]
	end := first + p.size[first]
	p.size[first] -= len(touched)
	cell := end - len(touched)
	for i, v := range touched {
		place := end - len(touched) + i
		p.moveTo(v, place)
		if i > 0 && r.count[v] != r.count[touched[i-1]] {
			cell = place
		}
		p.cell[v] = cell
		p.size[cell] = place - cell + 1
	}
	// Counts into the largest piece follow from those into the others and the whole.
	spared := first
	for piece := first; piece < end && !r.queued[first]; piece += p.size[piece] {
		if p.size[piece] > p.size[spared] {
			spared = piece
		}
	}
	for piece := first; piece < end; piece += p.size[piece] {
		if piece != spared {
			r.queued[piece] = true
			r.queue = append(r.queue, piece)
		}
	}
}
