package opentype

import (
	"bytes"
	"math"

	gotext "github.com/go-text/typesetting/font"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"bookfig/output"
)

// Two libraries read outlines. sfnt opens a font at almost no cost, and so is asked first. go-text parses
// the whole file, and is opened only for what sfnt cannot do: flexes, fractions of a unit, CFF2 and variations.

// fullReader returns the face as go-text reads it. The caller holds the lock, or is opening the face.
func (f *Face) fullReader() (*gotext.Face, error) {
	if f.full == nil {
		full, err := gotext.ParseTTF(bytes.NewReader(f.file))
		if err != nil {
			return nil, ErrDamaged
		}
		f.full = full
	}
	return f.full, nil
}

// readIndex returns the number of a character's glyph, or 0.
func (f *Face) readIndex(r rune) (int, error) {
	if f.quick == nil {
		index, _ := f.full.NominalGlyph(r)
		return int(index), nil
	}
	index, err := f.quick.GlyphIndex(&f.buffer, r)
	if err != nil {
		return 0, ErrDamaged
	}
	return int(index), nil
}

// drawing is a glyph as sfnt gives it: in whole font units, with Y downwards.
type drawing struct {
	segments sfnt.Segments
	advance  int
}

func (f *Face) readDrawing(index int) (drawing, error) {
	if f.quick == nil {
		return f.fullDrawing(index)
	}
	quick, quickErr := f.quickDrawing(index)
	if quickErr == nil && !f.exactCurves {
		return quick, nil
	}
	full, err := f.fullDrawing(index)
	switch {
	case err == nil && len(full.segments) > 0:
		return full, nil
	case quickErr == nil:
		return quick, nil
	case err == nil:
		// go-text takes a letter that is made of two others for a blank.
		full.segments, err = f.accentedLetter(index)
	}
	return full, err
}

func (f *Face) quickDrawing(index int) (drawing, error) {
	// At this scale sfnt's 26.6 numbers are whole font units.
	scale := fixed.Int26_6(f.unitsPerEm)
	advance, err := f.quick.GlyphAdvance(&f.buffer, sfnt.GlyphIndex(index), scale, font.HintingNone)
	if err != nil {
		return drawing{}, ErrDamaged
	}
	segments, err := f.quick.LoadGlyph(&f.buffer, sfnt.GlyphIndex(index), scale, nil)
	if err != nil {
		return drawing{}, ErrDamaged
	}
	return drawing{segments, int(advance)}, nil
}

func (f *Face) fullDrawing(index int) (drawing, error) {
	full, err := f.fullReader()
	if err != nil {
		return drawing{}, err
	}
	outline, found := full.GlyphDataOutline(gotext.GID(index))
	if !found {
		return drawing{}, ErrDamaged
	}
	segments := make(sfnt.Segments, len(outline.Segments))
	for i, segment := range outline.Segments {
		// The two libraries number their operations alike.
		segments[i].Op = sfnt.SegmentOp(segment.Op)
		for j, p := range segment.ArgsSlice() {
			segments[i].Args[j] = fixed.Point26_6{X: fixed.Int26_6(whole(p.X)), Y: fixed.Int26_6(-whole(p.Y))}
		}
	}
	return drawing{segments, whole(full.HorizontalAdvance(gotext.GID(index)))}, nil
}

func whole(units float32) int { return int(math.Round(float64(units))) }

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
