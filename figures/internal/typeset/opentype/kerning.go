package opentype

import "math/bits"

// Kern returns what to add to the distance between two neighbours.
func Kern(left, right *Glyph) float64 {
	f := left.Face
	if f != right.Face {
		return 0
	}
	if f.kerning == nil {
		return f.ems(legacyKern(f.legacyKern, left.Index, right.Index))
	}
	units := 0
	for _, subtables := range f.kerning {
		for _, subtable := range subtables {
			if kern, found := f.pairKern(subtable, left.Index, right.Index); found {
				units += kern
				break
			}
		}
	}
	return f.ems(units)
}

func (f *Face) pairKern(t table, left, right int) (units int, found bool) {
	covered := t.child(2).covers(left)
	if covered < 0 {
		return 0, false
	}
	// These are bits of a value format, where each set bit is a field.
	const xAdvance, xAdvanceDevice = 0x4, 0x40
	format := uint(t.u16(4))
	size := 2 * (bits.OnesCount(format) + bits.OnesCount(uint(t.u16(6))))
	values := t
	var at int
	if t.u16(0) == 1 {
		values = t.child(10 + 2*covered)
		record := values.search(2, values.u16(0), 2+size, right)
		if record < 0 || values.u16(record) != right {
			return 0, false
		}
		at = record + 2
	} else {
		at = 16 + size*(t.child(8).class(left)*t.u16(14)+t.child(10).class(right))
	}
	field := func(bit uint) int { return at + 2*bits.OnesCount(format&(bit-1)) }
	if format&xAdvance != 0 {
		units = values.i16(field(xAdvance))
	}
	if format&xAdvanceDevice != 0 {
		units += f.variedBy(values.child(field(xAdvanceDevice)))
	}
	return units, true
}

// legacyKern reads the kern table of fonts that predate GPOS.
func legacyKern(t table, left, right int) int {
	const horizontalPairs = 1
	if t.u16(0) != 0 || t.u16(8) != horizontalPairs {
		return 0
	}
	low := 0
	high := t.u16(10)
	want := left<<16 | right
	for low < high {
		middle := (low + high) / 2
		switch pair := t.u32(18 + 6*middle); {
		case pair == want:
			return t.i16(22 + 6*middle)
		case pair < want:
			low = middle + 1
		default:
			high = middle
		}
	}
	return 0
}
