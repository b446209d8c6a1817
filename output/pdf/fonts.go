package pdf

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"bookfig/output"
	"bookfig/output/internal/decimal"
)

// font is the glyphs used from one face, in order of first use. The first has code 1.
type font struct {
	name   string
	number int
	glyphs []*output.Outline
}

// maxGlyphs is below the most that two-byte codes can number.
const maxGlyphs = 60000

// fontSet gathers the fonts of a document.
type fontSet struct {
	fonts []*font
	codes map[glyphKey][]fontCode
}

type glyphKey struct {
	font, text string
	index      int
}

type fontCode struct {
	font *font
	code uint16
}

// find returns a glyph's font and code, adding it if it is new.
func (s *fontSet) find(o *output.Outline) (*font, uint16) {
	key := glyphKey{o.Font, o.Text, o.Index}
	for _, known := range s.codes[key] {
		// Two files may claim one font name, so the shape has the last word.
		if sameShape(known.font.glyphs[known.code-1], o) {
			return known.font, known.code
		}
	}
	i := slices.IndexFunc(s.fonts, func(f *font) bool { return f.name == o.Font && len(f.glyphs) < maxGlyphs })
	if i < 0 {
		i = len(s.fonts)
		s.fonts = append(s.fonts, &font{name: o.Font, number: i})
	}
	f := s.fonts[i]
	f.glyphs = append(f.glyphs, o)
	if s.codes == nil {
		s.codes = map[glyphKey][]fontCode{}
	}
	code := uint16(len(f.glyphs))
	s.codes[key] = append(s.codes[key], fontCode{f, code})
	return f, code
}

func sameShape(a, b *output.Outline) bool {
	if a == b {
		return true
	}
	sameSize := a.Advance == b.Advance && a.UnitsPerEm == b.UnitsPerEm
	return sameSize && slices.Equal(a.Ops, b.Ops) && slices.Equal(a.Coords, b.Coords)
}

// embed adds the fonts to doc and returns their object numbers. They are
// CID-keyed because pdfTeX swaps a simple font for its own of the same name.
func (s *fontSet) embed(doc *document) []int {
	var numbers []int
	for _, f := range s.fonts {
		programs, box := charStrings(f.glyphs)
		name := subsetName(f.name, programs)
		var widths []byte
		for _, o := range f.glyphs {
			widths = append(decimal.Int(widths, advance(o)), ' ')
		}
		file := doc.addStream("/Subtype/CIDFontType0C", compactFont(name, programs, box))
		// A font of a few glyphs still claims a usual height and depth, in thousandths of an em.
		const usualAscent, usualDescent = 750, -250
		descriptor := doc.add("<</Type/FontDescriptor/FontName/%s/Flags 4/FontBBox%d/ItalicAngle 0"+
			"/Ascent %d/Descent %d/CapHeight 700/StemV 80/FontFile3 %d 0 R>>",
			name, box, max(box[3], usualAscent), min(box[1], usualDescent), file)
		descendant := doc.add("<</Type/Font/Subtype/CIDFontType0/BaseFont/%s"+
			"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/FontDescriptor %d 0 R/W[1[%s]]>>",
			name, descriptor, widths)
		text := doc.addStream("", toUnicode(f.glyphs))
		number := doc.add("<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%d 0 R]/ToUnicode %d 0 R>>",
			name, descendant, text)
		numbers = append(numbers, number)
	}
	return numbers
}

// subsetName tags a face's name by its glyphs, so that a book's many subsets are not mistaken for each other.
func subsetName(face string, programs [][]byte) string {
	hash := sha256.New()
	for _, program := range programs {
		hash.Write(program)
	}
	tag := hash.Sum(nil)[:6]
	for i := range tag {
		tag[i] = 'A' + tag[i]%26
	}
	face = strings.Map(func(r rune) rune {
		if r <= ' ' || r > '~' || strings.ContainsRune("()<>[]{}/%#", r) {
			return -1
		}
		return r
	}, face)
	if face == "" {
		face = "Font"
	}
	return string(tag) + "+" + face[:min(len(face), 56)]
}

// toUnicode returns the CMap that says what each glyph copies as.
func toUnicode(glyphs []*output.Outline) []byte {
	b := []byte("/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n" +
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def\n" +
		"/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n1 begincodespacerange\n<0000><FFFF>\nendcodespacerange\n")
	// A CMap allows no more in one block.
	const mostInBlock = 100
	code := 0
	for block := range slices.Chunk(glyphs, mostInBlock) {
		b = fmt.Appendf(b, "%d beginbfchar\n", len(block))
		for _, o := range block {
			code++
			b = fmt.Appendf(b, "<%04X><", code)
			for _, unit := range utf16.Encode([]rune(o.Text)) {
				b = fmt.Appendf(b, "%04X", unit)
			}
			b = append(b, ">\n"...)
		}
		b = append(b, "endbfchar\n"...)
	}
	return append(b, "endcmap CMapName currentdict/CMap defineresource pop end end"...)
}
