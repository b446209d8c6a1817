package typeset

import (
	"cmp"
	"sync"
	"unicode"

	"bookfig/figures/internal/typeset/opentype"
	"bookfig/internal/fontfiles"
)

// font is a face that is opened when first needed.
type font struct {
	// name is that of a built-in font. A user's has data, and a file to name in errors.
	name    fontfiles.Name
	file    string
	data    []byte
	options opentype.Options

	faceOnce sync.Once
	face     *opentype.Face

	metricsOnce sync.Once
	metrics     *mathsMetrics
}

func (f *font) contents() []byte {
	if f.name != "" {
		return f.name.Data()
	}
	return f.data
}

// open returns the face, or nil if the data is not a font.
func (f *font) open() *opentype.Face {
	f.faceOnce.Do(func() { f.face, _ = opentype.Open(f.contents(), f.options) })
	return f.face
}

// weight is one of a family's four text faces.
type weight uint8

const (
	regular weight = iota
	bold
	italic
	boldItalic
)

func weightOf(isBold, isItalic bool) weight {
	w := regular
	if isBold {
		w |= bold
	}
	if isItalic {
		w |= italic
	}
	return w
}

// family is a set of fonts that belong together.
type family struct {
	name  string
	text  [4]*font
	maths *font
	// symbols, if any, supplies the characters of maths that keep their size, in place of the maths font.
	symbols *font
	// small, if any, is the regular face as drawn for scripts.
	small *font
	// letters holds the text faces that also supply the letters and digits in maths.
	letters   [4]*font
	capHeight float64
}

func faces(regular, bold, italic, boldItalic fontfiles.Name) [4]*font {
	return [4]*font{{name: regular}, {name: bold}, {name: italic}, {name: boldItalic}}
}

var (
	latinModern = family{
		name:  "latin-modern",
		text:  faces(fontfiles.ModernRegular, fontfiles.ModernBold, fontfiles.ModernItalic, fontfiles.ModernBoldItalic),
		maths: &font{name: fontfiles.ModernMaths}, small: &font{name: fontfiles.ModernSmall}, capHeight: 0.683,
	}
	stix = family{
		name:  "stix",
		text:  faces(fontfiles.STIXRegular, fontfiles.STIXBold, fontfiles.STIXItalic, fontfiles.STIXBoldItalic),
		maths: &font{name: fontfiles.STIXMaths}, capHeight: 0.657,
	}
	sansFaces = faces(
		fontfiles.LiberationRegular, fontfiles.LiberationBold, fontfiles.LiberationItalic, fontfiles.LiberationBoldItalic,
	)
	// STIX's symbols are nearer the weight of a sans face than Latin Modern's.
	liberationSans = family{name: "liberation-sans", text: sansFaces, letters: sansFaces, maths: stix.maths, capHeight: 0.688}

	families = []*family{&latinModern, &stix, &liberationSans}
)

// symbolFont returns the font to try first for a character of maths that keeps its size.
func (fam *family) symbolFont() *font { return cmp.Or(fam.symbols, fam.maths) }

// fallbacks lists the fonts to try for a character that the chosen one lacks.
// Letters look best from another text face, and symbols from the maths font.
func (s *Setter) fallbacks(r rune, w weight) [5]*font {
	if unicode.IsLetter(r) || unicode.IsMark(r) {
		return [...]*font{s.builtIn.text[w], stix.text[w], s.text[regular], s.symbolFont(), stix.maths}
	}
	return [...]*font{s.text[regular], s.symbolFont(), s.builtIn.text[w], stix.text[w], stix.maths}
}
