package count

import (
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	"bookfig/internal/parallel"
)

// block holds up to 64 of the moves that start at one item. Its tables give,
// for each value of a byte of the window or of the stock, the moves allowed.
type block struct {
	byWindow [4][256]uint64
	byStock  [3][256]uint64
	moves    [64]struct{ window, cost uint64 }
	options  []*option
	next     *block
}

const (
	mostBlocks = 2048 // of 15 KiB each
	// leastTasks shares a search evenly among cores, whose number must not change it.
	leastTasks   = 64
	deepestSplit = 16
	nodeSteps    = 2
)

// bitboard is a branch, compiled for a depth-first search that always covers
// the earliest empty item. It keeps a window of 64 items from that one.
type bitboard struct {
	blocks []block // by item
	guards uint64
}

// position is a partial tiling.
type position struct {
	item          int
	window, stock uint64
	path          []placement
}

// search counts the tilings of a branch, on every core.
func (s *sweep) search(b branch, visit func([]placement) error) (int64, error) {
	board, start := s.compile(b)
	tasks := board.split(start)
	const stepsPerBlock, stepsPerOption, stepsPerTask = 500, 10, 10 // to set each up
	setUp := stepsPerBlock*len(board.blocks) + stepsPerOption*len(b.options) + stepsPerTask*len(tasks)
	if err := s.meter.spend(setUp); err != nil {
		return 0, err
	}
	var total atomic.Int64
	var visiting sync.Mutex
	err := parallel.Run(len(tasks), len(tasks), func(i int) error {
		w := walker{bitboard: board, meter: meter{budget: s.meter.budget}, path: tasks[i].path}
		if visit != nil {
			w.visit = func(tiling []placement) error {
				visiting.Lock()
				defer visiting.Unlock()
				return visit(tiling)
			}
		}
		w.walk(tasks[i].item, tasks[i].window, tasks[i].stock)
		total.Add(w.found)
		if w.err != nil {
			return w.err
		}
		return w.meter.flush()
	})
	return total.Load(), err
}

// compile numbers the items that the pivot leaves, from the end nearer to it,
// where the search soonest learns what the pivot forbids.
func (s *sweep) compile(b branch) (bitboard, position) {
	var board bitboard
	var start position
	if len(s.stock.full) > 0 {
		board.guards = s.stock.guards[0]
		start.stock = s.stock.full[0]
	}
	var taken []int32
	backwards := false
	if b.pivot != nil {
		taken = b.pivot.items
		start.path = []placement{b.pivot.placement}
		start.stock -= b.pivot.cost
		backwards = int(taken[0]+taken[len(taken)-1]) > len(s.items)
	}
	number := make([]int, len(s.items))
	n := 0
	for item := range number {
		if backwards {
			item = len(number) - 1 - item
		}
		number[item] = n
		if !slices.Contains(taken, int32(item)) {
			n++
		}
	}
	board.blocks = make([]block, n)
	for _, o := range b.options {
		first := min(number[o.items[0]], number[o.items[len(o.items)-1]])
		var window uint64
		for _, item := range o.items {
			window |= 1 << (number[item] - first)
		}
		board.blocks[first].add(o, window)
	}
	for i := range board.blocks {
		for k := &board.blocks[i]; k != nil; k = k.next {
			k.tabulate(s.stock.once)
		}
	}
	return board, start
}

func (b *block) add(o *option, window uint64) {
	for ; len(b.options) == len(b.moves); b = b.next {
		if b.next == nil {
			b.next = new(block)
		}
	}
	m := &b.moves[len(b.options)]
	m.window = window
	m.cost = o.cost
	b.options = append(b.options, o)
}

func (b *block) tabulate(once uint64) {
	var needItem, needPiece [64]uint64 // by bit: the moves that need it
	for i, m := range b.moves[:len(b.options)] {
		for rest := m.window; rest != 0; rest &= rest - 1 {
			needItem[bits.TrailingZeros64(rest)] |= 1 << i
		}
		if piece := m.cost & once; piece != 0 {
			needPiece[bits.TrailingZeros64(piece)] |= 1 << i
		}
	}
	fill := func(tables [][256]uint64, need *[64]uint64) {
		for k := range tables {
			t := &tables[k]
			t[0] = 1<<len(b.options) - 1
			for bit, moves := range need[8*k : 8*k+8] {
				for low := range 1 << bit {
					t[uint8(1<<bit|low)] = t[uint8(low)] &^ moves
				}
			}
		}
	}
	fill(b.byWindow[:], &needItem)
	fill(b.byStock[:], &needPiece)
}

// candidates returns the block's moves that the low bytes of a position allow.
func (b *block) candidates(window, stock uint64) uint64 {
	gone := ^stock
	return b.byWindow[0][uint8(window)] & b.byWindow[1][uint8(window>>8)] &
		b.byWindow[2][uint8(window>>16)] & b.byWindow[3][uint8(window>>24)] &
		b.byStock[0][uint8(gone)] & b.byStock[1][uint8(gone>>8)] & b.byStock[2][uint8(gone>>16)]
}

// split makes the first few moves in every way.
func (b bitboard) split(start position) []position {
	tasks := []position{start}
	for depth := 0; depth < deepestSplit && len(tasks) < leastTasks; depth++ {
		var next []position
		for _, p := range tasks {
			if p.item == len(b.blocks) {
				next = append(next, p)
				continue
			}
			for k := &b.blocks[p.item]; k != nil; k = k.next {
				for i, o := range k.options {
					window := p.window | k.moves[i].window
					stock := p.stock - o.cost
					if p.window&k.moves[i].window == 0 && stock&b.guards == b.guards {
						shift := bits.TrailingZeros64(^window)
						path := append(slices.Clip(p.path), o.placement)
						next = append(next, position{p.item + shift, window >> shift, stock, slices.Clip(path)})
					}
				}
			}
		}
		tasks = next
	}
	return tasks
}

// walker is one task's search.
type walker struct {
	bitboard
	meter meter
	visit func([]placement) error // or nil, and then no path is kept
	path  []placement
	found int64
	err   error
}

func (w *walker) walk(item int, window, stock uint64) {
	if item == len(w.blocks) {
		w.found++
		if w.visit != nil {
			w.err = w.visit(w.path)
		}
		return
	}
	for b := &w.blocks[item]; b != nil; b = b.next {
		for moves := b.candidates(window, stock); moves != 0; moves &= moves - 1 {
			i := bits.TrailingZeros64(moves) & 63
			m := b.moves[i]
			w.meter.pending += nodeSteps
			left := stock - m.cost
			if window&m.window != 0 || left&w.guards != w.guards {
				continue
			}
			filled := window | m.window
			shift := bits.TrailingZeros64(^filled)
			if w.visit == nil {
				w.walk(item+shift, filled>>shift, left)
			} else {
				w.path = append(w.path, b.options[i].placement)
				w.walk(item+shift, filled>>shift, left)
				w.path = w.path[:len(w.path)-1]
			}
			if w.err != nil {
				return
			}
		}
	}
	if w.meter.pending >= batch {
		w.err = w.meter.flush()
	}
}
