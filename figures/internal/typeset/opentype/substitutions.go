package opentype

import "slices"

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
		for matched < min(len(letters), len(glyphs)) {
			next := glyphs[matched]
			if next.Face != glyphs[0].Face || next.Text != letters[matched:matched+1] {
				break
			}
			matched++
		}
		if matched < len(letters) {
			continue
		}
		if joined, err := glyphs[0].Face.RuneSaying('ﬀ'+rune(i), letters); joined != nil || err != nil {
			return joined, err
		}
	}
	return glyphs[0], nil
}

// findLigature returns the ligature for the first count glyphs. It joins only
// letters: some fonts would turn -- or << into other characters.
func findLigature(subtables lookup, glyphs []*Glyph) (index, count int) {
	first := glyphs[0]
	if first.Text == "" || !isLatinLetter(first.Text[0]) {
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
			count := ligature.u16(2)
			matched := 1
			for matched < min(count, len(glyphs)) {
				next := glyphs[matched]
				if next.Face != first.Face || next.Index != ligature.u16(2+2*matched) {
					break
				}
				matched++
			}
			if matched == count {
				return ligature.u16(0), count
			}
		}
	}
	return 0, 0
}

func isLatinLetter(b byte) bool { return b >= 'a' && b <= 'z' || b >= 'A' && b <= 'Z' }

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
	for _, subtables := range g.Face.soleScriptForms {
		for _, t := range subtables {
			if covered := t.child(2).covers(g.Index); covered >= 0 {
				return g.Face.Glyph(substitute(t, g.Index, covered), g.Text)
			}
		}
	}
	return g, nil
}

// substitute reads a single substitution, which either adds to a glyph's number or lists the new ones.
func substitute(t table, glyph, covered int) int {
	if t.u16(0) == 1 {
		return int(uint16(glyph + t.i16(4)))
	}
	return t.u16(6 + 2*covered)
}
