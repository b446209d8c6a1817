package opentype

import "sort"

// table is part of a font file, whose fields are read at the byte offsets that the OpenType specification gives.
// Reading past its end gives zeros, so a damaged table acts as an empty one and needs no error paths.
type table []byte

func (t table) u16(at int) int {
	if at < 0 || at+2 > len(t) {
		return 0
	}
	return int(t[at])<<8 | int(t[at+1])
}

func (t table) i16(at int) int { return int(int16(t.u16(at))) }

func (t table) u32(at int) int { return t.u16(at)<<16 | t.u16(at+2) }

func (t table) from(at int) table {
	if at <= 0 || at > len(t) {
		return nil
	}
	return t[at:]
}

// child follows the 16-bit offset stored at a place.
func (t table) child(at int) table { return t.from(t.u16(at)) }

func (t table) hasTag(at int, tag string) bool {
	return at+4 <= len(t) && string(t[at:at+4]) == tag
}

// named returns a table of a whole font file.
func (t table) named(tag string) table {
	for i := range t.u16(4) {
		if record := 12 + 16*i; t.hasTag(record, tag) {
			rest := t.from(t.u32(record + 8))
			return rest[:min(len(rest), max(t.u32(record+12), 0))]
		}
	}
	return nil
}

// search returns the place of the first of count sorted records whose key is at least want, or -1.
func (t table) search(first, count, size, want int) int {
	i := sort.Search(count, func(i int) bool { return t.u16(first+i*size) >= want })
	if i == count {
		return -1
	}
	return first + i*size
}

// glyphRange returns the place of the record (first, last, value) that holds a glyph, or -1.
func (t table) glyphRange(glyph int) int {
	last := t.search(6, t.u16(2), 6, glyph)
	if last < 0 || t.u16(last-2) > glyph {
		return -1
	}
	return last - 2
}

// covers returns a glyph's index in a coverage table, or -1.
func (t table) covers(glyph int) int {
	switch t.u16(0) {
	case 1:
		if at := t.search(4, t.u16(2), 2, glyph); at >= 0 && t.u16(at) == glyph {
			return (at - 4) / 2
		}
	case 2:
		if at := t.glyphRange(glyph); at >= 0 {
			return t.u16(at+4) + glyph - t.u16(at)
		}
	}
	return -1
}

// class returns a glyph's class in a class definition table.
func (t table) class(glyph int) int {
	switch t.u16(0) {
	case 1:
		if i := glyph - t.u16(2); i >= 0 && i < t.u16(4) {
			return t.u16(6 + 2*i)
		}
	case 2:
		if at := t.glyphRange(glyph); at >= 0 {
			return t.u16(at + 4)
		}
	}
	return 0
}
