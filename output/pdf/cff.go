package pdf

import (
	"encoding/binary"
	"slices"
)

// The operators of CFF dictionaries (Adobe Technical Note 5176).
const (
	dictFontBBox      = "\x05"
	dictCharset       = "\x0f"
	dictCharStrings   = "\x11"
	dictPrivate       = "\x12"
	dictDefaultWidthX = "\x14"
	dictROS           = "\x0c\x1e"
	dictCIDCount      = "\x0c\x22"
	dictFDArray       = "\x0c\x24"
	dictFDSelect      = "\x0c\x25"

	// firstOwnString numbers the first string after the standard ones.
	firstOwnString = 391
)

// compactFont returns a CID-keyed CFF font in which each program's place is its CID.
func compactFont(name string, programs [][]byte, box [4]int64) []byte {
	count := len(programs)
	charset := binary.BigEndian.AppendUint16([]byte{2, 0, 1}, uint16(count-2))
	fdSelect := binary.BigEndian.AppendUint16([]byte{3, 0, 1, 0, 0, 0}, uint16(count))
	private := entry(dictDefaultWidthX, 0)
	glyphs := index(programs...)

	// Operands have a fixed width, so the head's length does not depend on the offsets in it.
	head := func(charsetAt int) []byte {
		fdSelectAt := charsetAt + len(charset)
		privateAt := fdSelectAt + len(fdSelect)
		glyphsAt := privateAt + len(private)
		top := slices.Concat(
			entry(dictROS, firstOwnString, firstOwnString+1, 0),
			entry(dictFontBBox, int(box[0]), int(box[1]), int(box[2]), int(box[3])),
			entry(dictCIDCount, count),
			entry(dictCharset, charsetAt),
			entry(dictFDSelect, fdSelectAt),
			entry(dictCharStrings, glyphsAt),
			entry(dictFDArray, glyphsAt+len(glyphs)))
		return slices.Concat([]byte{1, 0, 4, 4}, index([]byte(name)), index(top), index([]byte("Adobe"), []byte("Identity")), index())
	}
	front := slices.Concat(head(len(head(0))), charset, fdSelect)
	return slices.Concat(front, private, glyphs, index(entry(dictPrivate, len(private), len(front))))
}

func entry(operator string, operands ...int) []byte {
	const int32Follows = 29
	var b []byte
	for _, v := range operands {
		b = binary.BigEndian.AppendUint32(append(b, int32Follows), uint32(v))
	}
	return append(b, operator...)
}

// index returns CFF's form of a list.
func index(items ...[]byte) []byte {
	b := binary.BigEndian.AppendUint16(nil, uint16(len(items)))
	if len(items) == 0 {
		return b
	}
	data := slices.Concat(items...)
	width := 1
	for (len(data)+1)>>(8*width) > 0 {
		width++
	}
	b = append(b, byte(width))
	offset := 1
	for i := range len(items) + 1 {
		for shift := 8 * (width - 1); shift >= 0; shift -= 8 {
			b = append(b, byte(offset>>shift))
		}
		if i < len(items) {
			offset += len(items[i])
		}
	}
	return append(b, data...)
}
