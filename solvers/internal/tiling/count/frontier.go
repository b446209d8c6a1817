package count

import (
	"math/bits"
	"slices"
)

// frontier counts by always covering the earliest empty item. What can follow
// depends only on the stock and on which later items are filled, so partial
// tilings that agree in these are one state, and their numbers are added.
//
// A state's key is the stock and then a window of bits, one for each item
// from the earliest empty one.
type frontier struct {
	*sweep
	tables []*table // by earliest empty item
	spare  *table
	held   int
	trace  *trace // if set, a value is not a number but a link of the trace

	at         int // the next item to advance from
	reach      int // the last item with a table
	mostStates int // at any item passed
	widest     int // of the sweep's widths passed

	windowWords int
	// The moves at the current item: each is a cost and a window, like a key.
	moves      []uint64
	placements []placement
	key        []uint64
	lookahead  lookahead
}

const (
	reusable          = 1 << 16 // the bytes up to which clearing a table beats making one
	bytesPerStep      = 20      // of growing a table and collecting it
	stepsPerTable     = 30      // to make one
	stepsPerInsertion = 5       // in a small table of short entries
	cachedBits        = 13      // A table of more than 2^13 entries outgrows the cache.
	clashesPerStep    = 8       // moves that are tried and do not fit
)

func newFrontier(s *sweep, traced bool) *frontier {
	f := &frontier{sweep: s, tables: make([]*table, len(s.items)+1), windowWords: 1}
	f.key = append(slices.Clone(f.stock.full), 0)
	f.tableAt(0, 1).add(f.key, []uint64{1})
	if traced {
		f.trace = newTrace()
	}
	return f
}

func (f *frontier) finished() bool { return f.at == len(f.items) || f.at > f.reach }

func (f *frontier) bytes() int { return f.held + f.trace.bytes() }

// result returns the value of the filled board, or nil if it was never reached.
func (f *frontier) result() []uint64 {
	last := f.tables[len(f.items)]
	if last == nil {
		return nil
	}
	_, value := last.entry(0)
	return value
}

// step passes one item, or returns errUnsuited if that takes more than room bytes.
func (f *frontier) step(room int) error {
	item := f.at
	f.at++
	f.widest = max(f.widest, int(f.widths[item]))
	t := f.tables[item]
	if t == nil {
		return nil
	}
	f.mostStates = max(f.mostStates, t.n)
	if err := f.loadMoves(item, room); err != nil {
		return err
	}
	if err := f.advance(item, room); err != nil {
		return err
	}
	f.tables[item] = nil
	if f.spare == nil && t.bytes() <= reusable {
		t.reset()
		f.spare = t
	} else {
		f.held -= t.bytes()
		f.meter.pending += t.bytes() / bytesPerStep
	}
	return nil
}

// tableAt returns an item's table, with keys as wide as the frontier's.
func (f *frontier) tableAt(item, valueWords int) *table {
	t := f.tables[item]
	if t == nil {
		t, f.spare = f.spare, nil
		if t == nil {
			t = &table{held: &f.held}
			f.held += tableBytes
			f.meter.pending += stepsPerTable
		}
		t.keyWords = len(f.key)
		t.valueWords = valueWords
		f.tables[item] = t
		f.reach = max(f.reach, item)
	} else if t.keyWords < len(f.key) {
		t.widen(len(f.key), t.valueWords)
	}
	return t
}

// loadMoves packs the moves at an item, widening the window if they reach beyond it.
func (f *frontier) loadMoves(item, room int) error {
	f.moves = f.moves[:0]
	f.placements = f.placements[:0]
	needed := f.windowWords
	err := f.eachMove(item, func(m *move) {
		needed = max(needed, (int(slices.Max(m.items))-item)/64+1)
		if needed > f.windowWords {
			return
		}
		f.placements = append(f.placements, m.placement)
		f.moves = append(append(f.moves, m.cost...), make([]uint64, f.windowWords)...)
		window := f.moves[len(f.moves)-f.windowWords:]
		for _, covered := range m.items {
			bit := uint(int(covered) - item)
			window[bit/64] |= 1 << (bit % 64)
		}
	})
	if err != nil || needed == f.windowWords {
		return err
	}
	if wider := len(f.stock.full) + needed; f.held/len(f.key) > room/wider {
		return errUnsuited
	}
	f.windowWords = needed
	f.key = make([]uint64, len(f.stock.full)+needed)
	return f.loadMoves(item, room)
}

// advance makes every move from every state at an item.
func (f *frontier) advance(item, room int) error {
	from := f.tableAt(item, 1)
	stockWords := len(f.stock.full)
	if err := f.lookahead.prepare(f.sweep, item, from.n); err != nil {
		return err
	}
	for i := range from.n {
		state, value := from.entry(i)
		for len(value) > 1 && value[len(value)-1] == 0 {
			value = value[:len(value)-1]
		}
		steps := 1 + len(f.placements)/clashesPerStep
		for m, at := 0, 0; at < len(f.moves); m, at = m+1, at+len(state) {
			if f.moves[at+stockWords]&state[stockWords] != 0 || !f.apply(state, f.moves[at:at+len(state)]) {
				continue
			}
			if f.lookahead.on && f.lookahead.isDead(f.key[stockWords], m, &steps) {
				continue
			}
			to := f.tableAt(item+slide(f.key[stockWords:]), len(value))
			if f.trace == nil {
				to.add(f.key, value)
			} else {
				_, link := to.entry(to.find(f.key))
				link[0] = f.trace.add(f.placements[m], value[0], link[0])
			}
			steps += insertionSteps(to)
		}
		if err := f.meter.spend(steps); err != nil {
			return err
		}
		if f.trace != nil && f.trace.isDue() {
			if err := f.trace.compact(f.tables[item:f.reach+1], &f.meter); err != nil {
				return err
			}
		}
		if f.bytes() > room {
			return errUnsuited
		}
	}
	return nil
}

// insertionSteps allows for long keys and values, and for tables too large for the cache.
func insertionSteps(t *table) int {
	return stepsPerInsertion + t.keyWords/2 + t.valueWords/4 + max(bits.Len(uint(t.n))-cachedBits, 0)
}

// apply sets f.key to the state after a move, if the move is possible.
func (f *frontier) apply(state, move []uint64) bool {
	for i, guards := range f.stock.guards {
		f.key[i] = state[i] - move[i]
		if f.key[i]&guards != guards {
			return false
		}
	}
	for i := len(f.stock.guards); i < len(state); i++ {
		if state[i]&move[i] != 0 {
			return false
		}
		f.key[i] = state[i] | move[i]
	}
	return true
}

// slide moves a window on to its first empty item, and returns how far that is.
func slide(window []uint64) int {
	words := 0
	for words < len(window) && window[words] == ^uint64(0) {
		words++
	}
	if words > 0 {
		clear(window[copy(window, window[words:]):])
	}
	shift := uint(bits.TrailingZeros64(^window[0]))
	last := len(window) - 1
	for i := range last {
		window[i] = window[i]>>shift | window[i+1]<<(64-shift)
	}
	window[last] >>= shift
	return 64*words + int(shift)
}
