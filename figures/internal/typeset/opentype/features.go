package opentype

import (
	"math/bits"
	"slices"
)

// The types of GPOS and GSUB lookup that are read.
const (
	pairPositioning       = 2
	positioningExtension  = 9
	alternateSubstitution = 3
	ligatureSubstitution  = 4
	chainedSubstitution   = 6
	substitutionExtension = 7
)

// Real fonts stay far below these; a damaged one must not make every glyph slow.
const (
	mostLookups   = 64
	mostSubtables = 512
)

// lookup is a list of subtables, of which the first that matches applies.
type lookup []table

// defaultLanguage returns the list of features that apply to Latin text or maths.
func defaultLanguage(scripts table) table {
	for _, tag := range [...]string{"math", "latn", "DFLT"} {
		for i := range scripts.u16(0) {
			if scripts.hasTag(2+6*i, tag) {
				return scripts.child(6 + 6*i).child(0)
			}
		}
	}
	return nil
}

// featureLookups returns a feature's lookups of one type, from a GPOS or GSUB table.
func featureLookups(t table, tag string, kind, extension int) []lookup {
	language := defaultLanguage(t.child(4))
	features := t.child(6)
	all := t.child(8)
	var numbers []int
	for i := range language.u16(4) {
		record := 2 + 6*language.u16(6+2*i)
		if !features.hasTag(record, tag) {
			continue
		}
		feature := features.child(record + 4)
		for j := range min(feature.u16(2), mostLookups-len(numbers)) {
			numbers = append(numbers, feature.u16(4+2*j))
		}
	}
	slices.Sort(numbers)
	var lookups []lookup
	for _, number := range slices.Compact(numbers) {
		header := all.child(2 + 2*number)
		var subtables lookup
		for i := range min(header.u16(4), mostSubtables) {
			subtable := header.child(6 + 2*i)
			found := header.u16(0)
			if found == extension {
				subtable, found = subtable.from(subtable.u32(4)), subtable.u16(2)
			}
			if found == kind {
				subtables = append(subtables, subtable)
			}
		}
		if subtables != nil {
			lookups = append(lookups, subtables)
		}
	}
	return lookups
}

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
			if kern, found := pairKern(subtable, left.Index, right.Index); found {
				units += kern
				break
			}
		}
	}
	return f.ems(units)
}

func pairKern(t table, left, right int) (units int, found bool) {
	covered := t.child(2).covers(left)
	if covered < 0 {
		return 0, false
	}
	const xAdvance = 4 // its bit in a value format, where each set bit is a field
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
	if format&xAdvance == 0 {
		return 0, true
	}
	return values.i16(at + 2*bits.OnesCount(format&(xAdvance-1))), true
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

// Ligate replaces runs of glyphs by their faces' standard ligatures, in place.
func Ligate(glyphs []*Glyph) ([]*Glyph, error) {
	kept := glyphs[:0]
	for i := 0; i < len(glyphs); i++ {
		for _, subtables := range glyphs[i].Face.ligatures {
			index, count := findLigature(subtables, glyphs[i:])
			if count < 2 {
				continue
			}
			text := ""
			for _, part := range glyphs[i : i+count] {
				text += part.Text
			}
			joined, err := glyphs[i].Face.Glyph(index, text)
			if err != nil {
				return nil, err
			}
			i += count - 1
			glyphs[i] = joined
		}
		if glyphs[i].Face.contextualLigatures && glyphs[i].Text == "f" {
			joined, err := encodedLigature(glyphs[i:])
			if err != nil {
				return nil, err
			}
			i += len(joined.Text) - 1
			glyphs[i] = joined
		}
		kept = append(kept, glyphs[i])
	}
	return kept, nil
}

// encodedLigature returns the longest of Unicode's f ligatures that the glyphs start with, or else their first.
func encodedLigature(glyphs []*Glyph) (*Glyph, error) {
	ligatures := [...]string{"ff", "fi", "fl", "ffi", "ffl"} // from U+FB00 on
	for i, letters := range slices.Backward(ligatures[:]) {
		matched := 1
		for matched < min(len(letters), len(glyphs)) && glyphs[matched].Face == glyphs[0].Face && glyphs[matched].Text == letters[matched:matched+1] {
			matched++
		}
		if matched < len(letters) {
			continue
		}
		if joined, err := glyphs[0].Face.RuneSaying(0xfb00+rune(i), letters); joined != nil || err != nil {
			return joined, err
		}
	}
	return glyphs[0], nil
}

// findLigature returns the ligature for the first count glyphs. It joins only
// letters: some fonts would turn -- or << into other characters.
func findLigature(subtables lookup, glyphs []*Glyph) (index, count int) {
	first := glyphs[0]
	if first.Text == "" || first.Text[0]|0x20 < 'a' || first.Text[0]|0x20 > 'z' {
		return 0, 0
	}
	for _, t := range subtables {
		covered := t.child(2).covers(first.Index)
		if covered < 0 {
			continue
		}
		set := t.child(6 + 2*covered)
		for i := range set.u16(0) {
			ligature := set.child(2 + 2*i)
			count, matched := ligature.u16(2), 1
			for matched < min(count, len(glyphs)) && glyphs[matched].Face == first.Face && glyphs[matched].Index == ligature.u16(2+2*matched) {
				matched++
			}
			if matched == count {
				return ligature.u16(0), count
			}
		}
	}
	return 0, 0
}

// ScriptForm returns the sturdier drawing of g for scripts (level 1) or their scripts (2), or else g.
func (g *Glyph) ScriptForm(level int) (*Glyph, error) {
	for _, subtables := range g.Face.scriptForms {
		for _, t := range subtables {
			covered := t.child(2).covers(g.Index)
			if forms := t.child(6 + 2*covered); covered >= 0 && forms.u16(0) > 0 {
				return g.Face.Glyph(forms.u16(2*min(level, forms.u16(0))), g.Text)
			}
		}
	}
	return g, nil
}
