package typeset

import (
	"bytes"
	"fmt"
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
		fam.text[w] = f
		fam.letters[w] = f
	}
	if c.Regular != nil {
		own := fam.text[regular]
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
