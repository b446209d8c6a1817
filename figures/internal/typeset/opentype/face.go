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

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"bookfig/output"
)

// ErrDamaged says that a file is not a font, or that part of it cannot be read.
var ErrDamaged = errors.New("damaged font")

// Face is one font file. It is safe for concurrent use.
type Face struct {
	// Name is the PostScript name.
	Name string

	font               *sfnt.Font
	unitsPerEm         int
	math, legacyKern   table
	kerning, ligatures []lookup
	scriptForms        []lookup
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

// Open reads a font. It keeps data, which must not change.
func Open(data []byte) (face *Face, err error) {
	defer catchDamage(&err)
	parsed, err := sfnt.Parse(data)
	if err != nil || parsed.UnitsPerEm() < leastUnitsPerEm || parsed.UnitsPerEm() > mostUnitsPerEm {
		return nil, ErrDamaged
	}
	file := table(data)
	substitutions := file.named("GSUB")
	f := &Face{
		font: parsed, unitsPerEm: int(parsed.UnitsPerEm()),
		math: file.named("MATH"), legacyKern: file.named("kern"),
		kerning:     featureLookups(file.named("GPOS"), "kern", pairPositioning, positioningExtension),
		ligatures:   featureLookups(substitutions, "liga", ligatureSubstitution, substitutionExtension),
		scriptForms: featureLookups(substitutions, "ssty", alternateSubstitution, substitutionExtension),
		indices:     map[rune]int{}, glyphs: map[glyphKey]*Glyph{},
	}
	if f.ligatures == nil {
		chained := featureLookups(substitutions, "liga", chainedSubstitution, substitutionExtension)
		f.contextualLigatures = chained != nil
	}
	name, _ := parsed.Name(&f.buffer, sfnt.NameIDPostScript)
	f.Name = strings.Map(keepInName, name[:min(len(name), longestName)])
	if f.Name == "" {
		f.Name = fmt.Sprintf("Font-%08X", crc32.ChecksumIEEE(data))
	}
	return f, nil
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
	found, err := f.font.GlyphIndex(&f.buffer, r)
	if err != nil {
		return 0, ErrDamaged
	}
	f.indices[r] = int(found)
	return int(found), nil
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
	// At this scale sfnt's 26.6 numbers are whole font units.
	scale := fixed.Int26_6(f.unitsPerEm)
	index := sfnt.GlyphIndex(key.index)
	advance, err := f.font.GlyphAdvance(&f.buffer, index, scale, font.HintingNone)
	if err != nil {
		return nil, ErrDamaged
	}
	segments, err := f.font.LoadGlyph(&f.buffer, index, scale, nil)
	if err != nil {
		return nil, ErrDamaged
	}
	g := &Glyph{Face: f, Width: f.ems(int(advance)), Outline: output.Outline{
		Font: f.Name, Index: key.index, Text: key.text, Advance: int32(advance), UnitsPerEm: int32(f.unitsPerEm),
	}}
	g.trace(segments)
	ink := segments.Bounds()
	g.Left = f.ems(int(ink.Min.X))
	g.Right = f.ems(int(ink.Max.X))
	g.Bottom = f.ems(-int(ink.Max.Y))
	g.Top = f.ems(-int(ink.Min.Y))
	f.readMathsInfo(g)
	return g, nil
}

// trace copies sfnt's segments, which have Y downwards and end each contour with a line that Close implies.
func (g *Glyph) trace(segments sfnt.Segments) {
	if len(segments) == 0 {
		return
	}
	ops := [...]output.Op{
		sfnt.SegmentOpMoveTo: output.Move, sfnt.SegmentOpLineTo: output.Line,
		sfnt.SegmentOpQuadTo: output.Quad, sfnt.SegmentOpCubeTo: output.Cubic,
	}
	const (
		usualContours  = 4
		coordsPerCubic = 6
	)
	g.Ops = make([]output.Op, 0, len(segments)+usualContours)
	g.Coords = make([]int32, 0, coordsPerCubic*len(segments))
	var start fixed.Point26_6
	for i, segment := range segments {
		op := ops[segment.Op]
		if op == output.Move {
			start = segment.Args[0]
		}
		last := i+1 == len(segments) || segments[i+1].Op == sfnt.SegmentOpMoveTo
		if !last || op != output.Line || segment.Args[0] != start {
			g.Ops = append(g.Ops, op)
			for _, p := range segment.Args[:op.Points()] {
				g.Coords = append(g.Coords, int32(p.X), -int32(p.Y))
			}
		}
		if last {
			g.Ops = append(g.Ops, output.Close)
		}
	}
}
