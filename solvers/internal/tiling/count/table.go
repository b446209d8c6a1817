package count

import (
	"math/bits"
	"slices"
)

// table is a hash table of states. Each entry is a key and then a value, an
// unsigned number with its lowest word first; either can be widened.
type table struct {
	keyWords, valueWords int
	n                    int
	entries              []uint64
	// slots holds an entry's number from 1 in its low bits, and some of its
	// hash above, so that a miss seldom has to read the entries.
	slots []uint32
	held  *int // the bytes of all tables together
}

const (
	entryBits  = 24
	entryMask  = 1<<entryBits - 1
	firstSlots = 8
	tableBytes = 128 // of an empty table
)

func (t *table) bytes() int { return tableBytes + 8*cap(t.entries) + 4*cap(t.slots) }

func (t *table) entry(i int) (key, value []uint64) {
	stride := t.keyWords + t.valueWords
	e := t.entries[i*stride : (i+1)*stride]
	return e[:t.keyWords], e[t.keyWords:]
}

func hash(key []uint64) uint64 {
	var h uint64
	for _, word := range key {
		high, low := bits.Mul64(h^word^0x2545f4914f6cdd1d, 0x9e3779b97f4a7c15)
		h = high ^ low
	}
	return h
}

// find returns the number of the key's entry, adding one with the value 0 if there is none.
func (t *table) find(key []uint64) int {
	if 2*t.n >= len(t.slots) {
		t.index(max(4*t.n, firstSlots))
	}
	h := hash(key)
	stride := t.keyWords + t.valueWords
	tag := uint32(h>>32) &^ entryMask
	mask := uint64(len(t.slots) - 1)
	for ; t.slots[h&mask] != 0; h++ {
		if slot := t.slots[h&mask]; slot&^entryMask == tag {
			i := int(slot&entryMask) - 1
			if slices.Equal(t.entries[i*stride:i*stride+len(key)], key) {
				return i
			}
		}
	}
	end := len(t.entries)
	if end+stride > cap(t.entries) {
		t.store(append(make([]uint64, 0, end+end/2+stride), t.entries...))
	}
	t.entries = t.entries[:end+stride]
	for i, word := range key {
		t.entries[end+i] = word
	}
	t.n++
	t.slots[h&mask] = tag | uint32(t.n)
	return t.n - 1
}

// add adds a number to the value of a key.
func (t *table) add(key, number []uint64) {
	if len(number) > t.valueWords {
		t.widen(t.keyWords, len(number))
	}
	i := t.find(key)
	_, value := t.entry(i)
	var carry uint64
	for k, word := range number {
		value[k], carry = bits.Add64(value[k], word, carry)
	}
	for k := len(number); carry != 0; k++ {
		if k == len(value) {
			t.widen(t.keyWords, k+1)
			_, value = t.entry(i)
		}
		value[k], carry = bits.Add64(value[k], 0, carry)
	}
}

// widen pads every key and value with zeros.
func (t *table) widen(keyWords, valueWords int) {
	stride := keyWords + valueWords
	entries := make([]uint64, t.n*stride)
	for i := range t.n {
		key, value := t.entry(i)
		copy(entries[i*stride:], key)
		copy(entries[i*stride+keyWords:], value)
	}
	t.store(entries)
	rehash := keyWords != t.keyWords
	t.keyWords, t.valueWords = keyWords, valueWords
	if rehash {
		t.index(len(t.slots))
	}
}

func (t *table) store(entries []uint64) {
	*t.held += 8 * (cap(entries) - cap(t.entries))
	t.entries = entries
}

// index rebuilds the slots, a power of two of them.
func (t *table) index(size int) {
	*t.held += 4 * (size - cap(t.slots))
	t.slots = make([]uint32, size)
	mask := uint64(size - 1)
	for i := range t.n {
		key, _ := t.entry(i)
		h := hash(key)
		tag := uint32(h>>32) &^ entryMask
		for t.slots[h&mask] != 0 {
			h++
		}
		t.slots[h&mask] = tag | uint32(i+1)
	}
}

// reset empties the table for reuse. Spare entries are always zero.
func (t *table) reset() {
	clear(t.entries)
	clear(t.slots)
	t.entries = t.entries[:0]
	t.n = 0
}
