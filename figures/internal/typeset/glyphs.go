package typeset

import (
	"fmt"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"bookfig/figures/internal/typeset/opentype"
	"bookfig/internal/tex"
)

func (e *engine) fail(at int, hint, format string, args ...any) {
	if e.err == nil {
		e.err = &Error{Offset: at, Message: fmt.Sprintf(format, args...), Hint: hint}
	}
}

// blank stands in for a glyph after a fault.
func blank() *opentype.Glyph { return &opentype.Glyph{Face: new(opentype.Face)} }

// check records that a face turned out to be damaged, if err says so.
func (e *engine) check(face *opentype.Face, at int, err error) bool {
	if err == nil {
		return true
	}
	name := face.Name
	for _, f := range e.ownFonts() {
		if f.face == face {
			name = f.file
		}
	}
	e.fail(at, "replace the file with a good copy", "the font %s is damaged", name)
	return false
}

// lookUp returns a font's glyph for drawn, which is copied as c, or nil if it has none.
func (e *engine) lookUp(f *font, drawn rune, c tex.Char) *opentype.Glyph {
	var g *opentype.Glyph
	var err error
	if drawn == c.Rune {
		g, err = f.open().Rune(drawn)
	} else {
		g, err = f.open().RuneSaying(drawn, string(c.Rune))
	}
	if !e.check(f.face, c.At, err) {
		return blank()
	}
	return g
}

func inGreekBlock(r rune) bool { return r >= 0x370 && r <= 0x3ff }

// glyph returns the glyph for drawn from the first font, or else from a fallback.
func (e *engine) glyph(first *font, w weight, drawn rune, c tex.Char) *opentype.Glyph {
	if !unicode.IsControl(drawn) && drawn != utf8.RuneError && canBeSet(drawn) {
		if g := e.lookUp(first, drawn, c); g != nil {
			return g
		}
		for _, f := range e.fallbacks(drawn, w) {
			if g := e.lookUp(f, drawn, c); g != nil {
				return g
			}
		}
	}
	name := fmt.Sprintf("“%c” (%U)", drawn, drawn)
	hint := "give the theme a font file that has it, or use another character"
	switch {
	case !unicode.IsGraphic(drawn) || drawn == utf8.RuneError:
		name = fmt.Sprintf("%U", drawn)
		hint = "remove this character"
	case isRightToLeft(drawn):
		hint = "scripts that run from right to left cannot be set"
	case needsShaping(drawn) || isInShapedScript(drawn):
		e.fail(c.At, "transliterate the label; a caption or alt text may be in any script",
			"%s cannot be set: %s needs its letters joined, stacked or reordered", name, scriptOf(drawn))
		return blank()
	}
	e.fail(c.At, hint, "no font has a glyph for %s", name)
	return blank()
}

// textFont returns the font to try first for a character of text.
func (e *engine) textFont(r rune, w weight, st style) *font {
	switch f := e.text[w]; {
	case st.family != "" && !inGreekBlock(r):
		return e.companion(st.family, w)
	case f == latinModern.text[w] && inGreekBlock(r):
		// Latin Modern has a few Greek capitals, which would not match the rest of their word.
		return stix.text[w]
	case w == regular && e.small != nil && st.level() > 0:
		return e.small
	default:
		return f
	}
}

// appendTextGlyphs adds a character's glyph or, if the font has only its parts, a letter and its accents.
func (e *engine) appendTextGlyphs(glyphs []*opentype.Glyph, c tex.Char, w weight, st style) []*opentype.Glyph {
	f := e.textFont(c.Rune, w, st)
	if c.Rune >= 'À' && canBeSet(c.Rune) && e.lookUp(f, c.Rune, c) == nil {
		parts := glyphs
		for _, r := range norm.NFD.String(string(c.Rune)) {
			g := e.lookUp(f, r, tex.Char{Rune: r, At: c.At})
			if g == nil || !unicode.IsLetter(c.Rune) || !canBeSet(r) {
				parts = nil
				break
			}
			parts = append(parts, g)
		}
		if parts != nil {
			return parts
		}
	}
	return append(glyphs, e.glyph(f, w, c.Rune, c))
}

// mathsGlyph returns the glyph for a symbol, and whether it was drawn specially for scripts.
func (e *engine) mathsGlyph(s tex.Symbol, st style) (g *opentype.Glyph, scriptForm bool) {
	shape := s.Shape()
	w := weightOf(shape == tex.Bold || shape == tex.BoldItalic, shape == tex.Italic || shape == tex.BoldItalic)
	drawn := s.Styled()
	reading := tex.Char{Rune: s.Reading(), At: s.At}
	letters := e.letters[w]
	if s.Alphabet == tex.Italic || drawn == s.Rune && drawn >= 'À' && drawn <= 'ӿ' && (drawn < 'Α' || drawn > 'ϵ') {
		// \mathit is the text italic, and maths fonts have no alphabets for letters such as é and ж.
		letters = e.text[w]
	}
	// Text fonts disagree about which phi is which.
	isPhi := s.Rune == 'φ' || s.Rune == 'ϕ'
	if letters != nil && shape <= tex.BoldItalic && belongsToText(s.Rune) && (letters.file == "" || !isPhi) {
		if g := e.lookUp(letters, s.Rune, reading); g != nil {
			return g, false
		}
	}
	g, scriptForm = e.atLevel(e.glyph(e.symbolFont(), w, drawn, reading), s.At, st)
	// A prime that is drawn small and raised, as in text, would shrink to a speck in a script.
	// One drawn for scripts is trusted further. These are ems.
	const leastPrime, leastScriptPrime = 0.33, 0.25
	least := leastPrime
	if scriptForm {
		least = leastScriptPrime
	}
	if s.Rune == '′' && st.level() > 0 && g.Length(opentype.Upwards) < least {
		return e.atLevel(e.glyph(stix.maths, w, drawn, reading), s.At, st)
	}
	return g, scriptForm
}

// atLevel returns the form of a glyph for a style, and whether it was drawn specially for scripts.
func (e *engine) atLevel(g *opentype.Glyph, at int, st style) (form *opentype.Glyph, scriptForm bool) {
	if st.level() == 0 {
		return g, false
	}
	small, err := g.ScriptForm(st.level())
	if !e.check(g.Face, at, err) {
		return g, false
	}
	return small, small != g
}

func belongsToText(r rune) bool {
	switch r {
	case '.', ',', ':', ';', '!', '?', '%', '#', '&', '$':
		return true
	}
	return r <= 'ӿ' && (unicode.IsLetter(r) || unicode.IsDigit(r)) && !isRightToLeft(r)
}
