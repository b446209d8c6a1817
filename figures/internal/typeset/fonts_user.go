package typeset

import (
	"bytes"
	"fmt"
	"slices"

	"bookfig/figures/internal/typeset/opentype"
)

// openFile checks a user's font by reading the glyphs that every book needs.
func openFile(file *File, o opentype.Options) (*font, error) {
	f := &font{file: file.Name, data: file.Data, options: o}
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
		isBold := weight(w)&bold != 0
		isItalic := weight(w)&italic != 0
		f, err := openFile(file, opentype.Options{Bold: isBold, Italic: isItalic, Faithful: c.Faithful})
		if err != nil {
			return family{}, err
		}
		fam.text[w] = f
		fam.letters[w] = f
	}
	if c.Regular != nil {
		own := fam.text[regular]
		fam.small = nil
		if h, _ := own.face.Rune('H'); h != nil && h.Top > 0 {
			fam.capHeight = h.Top
		}
		if own.face.HasMaths() && (!c.Faithful || !own.face.HasStubMaths()) {
			fam.takeMathsFrom(own)
		}
	}
	if c.Maths != nil {
		f, err := openFile(c.Maths, opentype.Options{Faithful: c.Faithful})
		if err != nil {
			return family{}, err
		}
		if !f.face.HasMaths() {
			return family{}, fmt.Errorf("%s is not a maths font: it has no MATH table", c.Maths.Name)
		}
		fam.takeMathsFrom(f)
	}
	return fam, nil
}

// takeMathsFrom makes a user's font the maths font. One whose MATH table is a stub gives only
// its characters: the measurements and all that grows come from STIX, as does what it lacks.
func (fam *family) takeMathsFrom(f *font) {
	fam.letters = [4]*font{}
	fam.maths = f
	fam.symbols = nil
	if f.face.HasStubMaths() {
		fam.maths = stix.maths
		fam.symbols = f
	}
}

// ownFonts lists the user's fonts.
func (fam *family) ownFonts() []*font {
	all := append(fam.text[:], fam.maths, fam.symbols)
	return slices.DeleteFunc(all, func(f *font) bool { return f == nil || f.file == "" })
}

// RestrictedFiles lists the user's fonts whose licences forbid embedding them.
func (s *Setter) RestrictedFiles() []string {
	var files []string
	for _, f := range s.ownFonts() {
		if f.face.Restricted && !slices.Contains(files, f.file) {
			files = append(files, f.file)
		}
	}
	return files
}
