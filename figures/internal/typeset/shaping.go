package typeset

import (
	"strings"
	"unicode"
)

// This file says which characters cannot be set by putting glyphs in a row.

// isRightToLeft covers the blocks from Hebrew to Arabic Extended, their presentation forms, and the
// two areas that Unicode keeps for such scripts beyond its first plane.
func isRightToLeft(r rune) bool {
	return r >= 0x590 && r <= 0x8ff || r >= 0xfb1d && r <= 0xfdff || r >= 0xfe70 && r <= 0xfefc ||
		r >= 0x10800 && r <= 0x10fff || r >= 0x1e800 && r <= 0x1edff
}

// signsInPlace are vowel signs and the like that a font draws after, over or under the letter before them.
// A word with only these is spelt rightly without shaping.
const signsInPlace = "\u0901\u0902\u0903\u093c\u093e\u0940\u0941\u0942\u0943\u0947\u0948\u0949\u094b\u094c" + // Devanagari
	"\u0983\u09be\u09c0" + // Bengali
	"\u0a3e\u0a40" + // Gurmukhi
	"\u0bbe" // Tamil

// needsShaping reports whether a character must join, stack on or change places with its neighbours.
// That is true of the vowel signs and other marks that belong to one script, but not of the accents that all share,
// or of signsInPlace.
func needsShaping(r rune) bool {
	const firstIndic = 0x900
	switch {
	case r < firstIndic, strings.ContainsRune(signsInPlace, r):
		return false
	case unicode.IsMark(r):
		return !unicode.In(r, unicode.Inherited, unicode.Common, unicode.Cyrillic, unicode.Coptic, unicode.Glagolitic)
	}
	isJamo := r >= 0x1100 && r <= 0x11ff
	return isJamo || unicode.IsLetter(r) && unicode.In(r, unicode.Mongolian, unicode.Phags_Pa)
}

// canBeSet reports whether a character would be right if a font had it.
func canBeSet(r rune) bool { return !isRightToLeft(r) && !needsShaping(r) }

// scriptOf returns the name of a character's script. It is for errors, and slow.
func scriptOf(r rune) string {
	for name, script := range unicode.Scripts {
		if unicode.Is(script, r) {
			return name
		}
	}
	return "this script"
}

// isInShapedScript covers the blocks from Devanagari to Myanmar, and Khmer and Mongolian.
func isInShapedScript(r rune) bool { return r >= 0x900 && r <= 0x109f || r >= 0x1780 && r <= 0x18af }
