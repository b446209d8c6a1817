// Package opentype reads what typesetting needs from a TTF or OTF file:
// outlines, pair kerning, ligatures and the MATH table. Lengths are in ems,
// with Y upwards. Tables are read in place, so opening a font is cheap.
package opentype

import (
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
	"sync"
	"sync/atomic"

	gotext "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype/tables"
	"golang.org/x/image/font/sfnt"

	"bookfig/output"
)

// ErrDamaged says that a file is not a font, or that part of it cannot be read.
var ErrDamaged = errors.New("damaged font")

// Face is one font file. It is safe for concurrent use.
type Face struct {
	// Name is the PostScript name.
	Name string

	// Restricted says that the font's licence does not let a document embed a subset of it.
	Restricted bool

	file table
	// quick is nil if it cannot read the face, and full until it is needed.
	quick               *sfnt.Font
	full                *gotext.Face
	exactCurves, varied bool

	unitsPerEm         int
	math, legacyKern   table
	kerning, ligatures []lookup
	// scriptForms offer a glyph for each level of script, and soleScriptForms one for both.
	scriptForms, soleScriptForms []lookup
	// contextualLigatures is set if the ligatures are made only by contextual rules, which are not read.
	contextualLigatures bool

	ascii   [128]atomic.Pointer[Glyph]
	mu      sync.RWMutex
	buffer  sfnt.Buffer
	indices map[rune]int
	glyphs  map[glyphKey]*Glyph
}

type glyphKey struct {
	index int
	text  string
}

// Glyph is an outline with its measurements.
type Glyph struct {
	output.Outline
	Face  *Face
	Width float64
	// Left, Right, Bottom and Top bound the ink.
	Left, Right, Bottom, Top float64
	// Italic is the room that a leaning glyph needs after it, and AccentX where an accent is centred over it.
	Italic, AccentX float64
}

// These are the limits of the OpenType specification.
const (
	leastUnitsPerEm = 16
	mostUnitsPerEm  = 16384
	longestName     = 63
)

// Options say how to read a font.
type Options struct {
	// Bold and Italic choose among a variable font's faces.
	Bold, Italic bool
	// Faithful reads a font as other typesetters do: with the kerning and ligatures that it has for text before
	// those for maths, with curves that keep their fractions of a unit, and at the regular weight unless Bold is set.
	Faithful bool
}

// Open reads a font. It keeps data, which must not change.
func Open(data []byte, o Options) (face *Face, err error) {
	defer catchDamage(&err)
	file := table(data)
	const unitsPerEmAt = 18
	f := &Face{
		file: file, unitsPerEm: file.named("head").u16(unitsPerEmAt),
		Restricted:  forbidsEmbedding(file.named("OS/2")),
		exactCurves: o.Faithful && file.named("CFF ") != nil,
		math:        file.named("MATH"), legacyKern: file.named("kern"),
		indices: map[rune]int{}, glyphs: map[glyphKey]*Glyph{},
	}
	if f.unitsPerEm < leastUnitsPerEm || f.unitsPerEm > mostUnitsPerEm {
		return nil, ErrDamaged
	}
	f.quick, err = sfnt.Parse(data)
	if err != nil {
		f.quick = nil
		if _, err := f.fullDrawing(0); err != nil {
			return nil, err
		}
	}
	f.readFeatures(o)
	f.Name = f.readName()
	if err := f.vary(o); err != nil {
		return nil, err
	}
	return f, nil
}

// forbidsEmbedding reads fsType from the OS/2 table. Of several kinds of licence, the most generous holds.
func forbidsEmbedding(os2 table) bool {
	const (
		kinds        = 0xe
		restricted   = 0x2
		noSubsetting = 0x100
		bitmapsOnly  = 0x200
	)
	fsType := os2.u16(8)
	return fsType&kinds == restricted || fsType&(noSubsetting|bitmapsOnly) != 0
}

func (f *Face) readName() string {
	var name string
	if f.quick != nil {
		name, _ = f.quick.Name(&f.buffer, sfnt.NameIDPostScript)
	} else if names, _, err := tables.ParseName(f.file.named("name")); err == nil {
		name = names.Name(tables.NameID(sfnt.NameIDPostScript))
	}
	name = strings.Map(keepInName, name[:min(len(name), longestName)])
	if name == "" {
		return fmt.Sprintf("Font-%08X", crc32.ChecksumIEEE(f.file))
	}
	return name
}

// keepInName drops what would need escaping in PostScript or PDF.
func keepInName(r rune) rune {
	if r == '-' || r >= '0' && r <= '9' || r >= 'A' && r <= 'Z' || r >= 'a' && r <= 'z' {
		return r
	}
	return -1
}

// catchDamage turns a panic of the font library, on a file that it did not foresee, into an error.
func catchDamage(err *error) {
	if recover() != nil {
		*err = ErrDamaged
	}
}

func (f *Face) ems(units int) float64 { return float64(units) / float64(f.unitsPerEm) }

// Rune returns the glyph for a character, or nil if the face has none.
func (f *Face) Rune(r rune) (*Glyph, error) {
	if r >= rune(len(f.ascii)) {
		return f.RuneSaying(r, string(r))
	}
	if g := f.ascii[r].Load(); g != nil {
		return g, nil
	}
	g, err := f.RuneSaying(r, string(r))
	f.ascii[r].Store(g)
	return g, err
}

// RuneSaying is like Rune, for a glyph that is copied as other text.
func (f *Face) RuneSaying(r rune, text string) (*Glyph, error) {
	index, err := f.index(r)
	if index == 0 || err != nil {
		return nil, err
	}
	return f.Glyph(index, text)
}

func (f *Face) index(r rune) (index int, err error) {
	f.mu.RLock()
	index, known := f.indices[r]
	f.mu.RUnlock()
	if known {
		return index, nil
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	defer catchDamage(&err)
	index, err = f.readIndex(r)
	if err == nil {
		f.indices[r] = index
	}
	return index, err
}

// Glyph returns a glyph by its number. The same number and text give the same pointer.
func (f *Face) Glyph(index int, text string) (g *Glyph, err error) {
	f.mu.RLock()
	g = f.glyphs[glyphKey{index, text}]
	f.mu.RUnlock()
	if g != nil {
		return g, nil
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	defer catchDamage(&err)
	key := glyphKey{index, strings.Clone(text)}
	g = f.glyphs[key]
	if g != nil {
		return g, nil
	}
	g, err = f.load(key)
	if err == nil {
		f.glyphs[key] = g
	}
	return g, err
}

func (f *Face) load(key glyphKey) (*Glyph, error) {
	d, err := f.readDrawing(key.index)
	if err != nil {
		return nil, err
	}
	g := &Glyph{Face: f, Width: f.ems(d.advance), Outline: output.Outline{
		Font: f.Name, Index: key.index, Text: key.text, Advance: int32(d.advance), UnitsPerEm: int32(f.unitsPerEm),
		Restricted: f.Restricted,
	}}
	g.trace(d.segments)
	ink := d.segments.Bounds()
	g.Left = f.ems(int(ink.Min.X))
	g.Right = f.ems(int(ink.Max.X))
	g.Bottom = f.ems(-int(ink.Max.Y))
	g.Top = f.ems(-int(ink.Min.Y))
	f.readMathsInfo(g)
	return g, nil
}
