package typeset

import (
	"bytes"
	"fmt"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/latin-modern/lmmath"
	"codeberg.org/go-fonts/latin-modern/lmroman10bold"
	"codeberg.org/go-fonts/latin-modern/lmroman10bolditalic"
	"codeberg.org/go-fonts/latin-modern/lmroman10italic"
	"codeberg.org/go-fonts/latin-modern/lmroman10regular"
	"codeberg.org/go-fonts/latin-modern/lmroman7regular"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansbolditalic"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/stix/stix2mathregular"
	"codeberg.org/go-fonts/stix/stix2textbold"
	"codeberg.org/go-fonts/stix/stix2textbolditalic"
	"codeberg.org/go-fonts/stix/stix2textitalic"
	"codeberg.org/go-fonts/stix/stix2textregular"

	"bookfig/figures/internal/typeset/opentype"
)

// font is a face that is opened when first needed.
type font struct {
	// file names a user's font in errors.
	file string
	data []byte

	faceOnce sync.Once
	face     *opentype.Face

	metricsOnce sync.Once
	metrics     *mathsMetrics
}

// open returns the face, or nil if the data is not a font.
func (f *font) open() *opentype.Face {
	f.faceOnce.Do(func() { f.face, _ = opentype.Open(f.data) })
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
	// small, if any, is the regular face as drawn for scripts.
	small *font
	// letters holds the text faces that also supply the letters and digits in maths.
	letters   [4]*font
	capHeight float64
}

var (
	latinModern = family{
		name:  "latin-modern",
		text:  [4]*font{{data: lmroman10regular.TTF}, {data: lmroman10bold.TTF}, {data: lmroman10italic.TTF}, {data: lmroman10bolditalic.TTF}},
		maths: &font{data: lmmath.TTF}, small: &font{data: lmroman7regular.TTF}, capHeight: 0.683,
	}
	stix = family{
		name:  "stix",
		text:  [4]*font{{data: stix2textregular.TTF}, {data: stix2textbold.TTF}, {data: stix2textitalic.TTF}, {data: stix2textbolditalic.TTF}},
		maths: &font{data: stix2mathregular.TTF}, capHeight: 0.657,
	}
	sansFaces = [4]*font{
		{data: liberationsansregular.TTF}, {data: liberationsansbold.TTF}, {data: liberationsansitalic.TTF}, {data: liberationsansbolditalic.TTF},
	}
	// STIX's symbols are nearer the weight of a sans face than Latin Modern's.
	liberationSans = family{name: "liberation-sans", text: sansFaces, letters: sansFaces, maths: stix.maths, capHeight: 0.688}

	families = []*family{&latinModern, &stix, &liberationSans}
)

// openFile checks a user's font by reading the glyphs that every book needs.
func openFile(file *File) (*font, error) {
	f := &font{file: file.Name, data: file.Data}
	switch {
	case bytes.HasPrefix(file.Data, []byte("wOF")):
		return nil, fmt.Errorf("%s is a web font: give its TTF or OTF file instead", file.Name)
	case bytes.HasPrefix(file.Data, []byte("ttcf")):
		return nil, fmt.Errorf("%s is a collection of fonts: give the TTF or OTF file of one face", file.Name)
	case bytes.HasPrefix(file.Data, []byte("\x80\x01")), bytes.HasPrefix(file.Data, []byte("%!")):
		return nil, fmt.Errorf("%s is PostScript, such as a Type 1 font: give its TTF or OTF file instead", file.Name)
	case f.open() == nil:
		return nil, fmt.Errorf("%s is not a TTF or OTF font, or is damaged", file.Name)
	}
	for _, r := range "Hx0 " {
		if _, err := f.face.Rune(r); err != nil {
			return nil, fmt.Errorf("the font %s is damaged", file.Name)
		}
	}
	return f, nil
}

// withFiles returns the family with a user's fonts in place of its own.
func (base *family) withFiles(c Config) (family, error) {
	fam := *base
	for w, file := range [4]*File{c.Regular, c.Bold, c.Italic, c.BoldItalic} {
		if file == nil {
			continue
		}
		f, err := openFile(file)
		if err != nil {
			return family{}, err
		}
		fam.text[w], fam.letters[w] = f, f
	}
	if own := fam.text[regular]; c.Regular != nil {
		fam.small = nil
		if h, _ := own.face.Rune('H'); h != nil && h.Top > 0 {
			fam.capHeight = h.Top
		}
		if own.face.HasMaths() {
			fam.maths = own
			fam.letters = [4]*font{}
		}
	}
	if c.Maths != nil {
		f, err := openFile(c.Maths)
		if err != nil {
			return family{}, err
		}
		if !f.face.HasMaths() {
			return family{}, fmt.Errorf("%s is not a maths font: it has no MATH table", c.Maths.Name)
		}
		fam.maths = f
		fam.letters = [4]*font{}
	}
	return fam, nil
}

// fallbacks lists the fonts to try for a character that the chosen one lacks.
// Letters look best from another text face, and symbols from the maths font.
func (s *Setter) fallbacks(r rune, w weight) [5]*font {
	if unicode.IsLetter(r) || unicode.IsMark(r) {
		return [...]*font{s.builtIn.text[w], stix.text[w], s.text[regular], s.maths, stix.maths}
	}
	return [...]*font{s.text[regular], s.maths, s.builtIn.text[w], stix.text[w], stix.maths}
}
