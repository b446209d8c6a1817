package cover

// state is a 128-bit sum over the covered cells and the counted pieces used.
type state [2]uint64

func stateOf(n uint64) state {
	return state{mix(n*0x9e3779b97f4a7c15 + 1), mix(n*0xd1342543de82ef95 + 2)}
}

func (s state) plus(t state) state { return state{s[0] + t[0], s[1] + t[1]} }

// deadEnds remembers states that lead nowhere. It forgets rather than pass 64 MiB.
type deadEnds struct {
	slots []state
	added int
}

const fewestSlots, mostSlots = 1 << 8, 1 << 22

func (d *deadEnds) slot(s state) *state { return &d.slots[s[0]&uint64(len(d.slots)-1)] }

func (d *deadEnds) has(s state) bool { return d.slots != nil && *d.slot(s) == s }

func (d *deadEnds) add(s state) {
	d.added++
	if d.added > len(d.slots)/2 && len(d.slots) < mostSlots {
		old := d.slots
		d.slots = make([]state, max(fewestSlots, 4*len(old)))
		for _, kept := range old {
			*d.slot(kept) = kept
		}
	}
	*d.slot(s) = s
}

// forget empties a small table and drops a large one.
func (d *deadEnds) forget() {
	if len(d.slots) > fewestSlots {
		d.slots = nil
	}
	if d.added > 0 {
		clear(d.slots)
	}
	d.added = 0
}
