package frozen

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"math"
	"strings"

	"bookfig/figures"
	"bookfig/geometry"
	"bookfig/output"
)

const (
	// digestBytes keeps lines short, and lets one change in four thousand million slip through.
	digestBytes = 4
	// stepsPerPoint is far finer than any format writes, yet lets sums be taken in another order.
	stepsPerPoint = 1e6
	// longPath is the number of grid steps over which a path's scale is measured, since its error grows with them.
	longPath = 1000
)

// digest gathers values field by field, so that neither a new field nor a change to a writer alters the record.
// The bytes that it writes for a value must never change.
type digest struct{ data []byte }

func (d *digest) String() string {
	sum := sha256.Sum256(d.data)
	return hex.EncodeToString(sum[:digestBytes])
}

func (d *digest) whole(n int) { d.data = binary.AppendVarint(d.data, int64(n)) }

func (d *digest) lengths(points ...float64) {
	for _, length := range points {
		d.data = binary.AppendVarint(d.data, int64(math.Round(length*stepsPerPoint)))
	}
}

func (d *digest) truth(yes bool) {
	if yes {
		d.whole(1)
	} else {
		d.whole(0)
	}
}

func (d *digest) text(s string) {
	d.whole(len(s))
	d.data = append(d.data, s...)
}

func drawingDigest(drawing *output.Drawing) string {
	var d digest
	d.lengths(drawing.Width, drawing.Height)
	d.whole(int(drawing.Space))
	d.whole(int(drawing.Scheme))
	d.paint(drawing.Paper)
	d.truth(drawing.OutlineText)
	for _, item := range drawing.Items {
		d.item(item)
	}
	return d.String()
}

func (d *digest) item(item output.Item) {
	d.truth(item.Path != nil)
	if item.Path != nil {
		d.path(item.Path)
	}
	d.whole(len(item.Glyphs))
	for _, glyph := range item.Glyphs {
		d.glyph(glyph)
	}
	d.truth(item.Fill != nil)
	if item.Fill != nil {
		d.paint(*item.Fill)
	}
	d.truth(item.Stroke != nil)
	if item.Stroke != nil {
		d.stroke(item.Stroke)
	}
}

func (d *digest) path(path *output.Path) {
	d.steps(path.Ops, path.Coords)
	d.lengths(path.Scale*longPath, path.X, path.Y)
	d.truth(path.EvenOdd)
}

func (d *digest) steps(ops []output.Op, coords []int32) {
	d.whole(len(ops))
	for _, op := range ops {
		d.whole(int(op))
	}
	d.whole(len(coords))
	for _, coord := range coords {
		d.whole(int(coord))
	}
}

func (d *digest) glyph(glyph output.Glyph) {
	d.lengths(glyph.X, glyph.Y, glyph.Size)
	outline := glyph.Outline
	d.text(outline.Font)
	d.whole(outline.Index)
	d.text(outline.Text)
	d.steps(outline.Ops, outline.Coords)
	d.whole(int(outline.Advance))
	d.whole(int(outline.UnitsPerEm))
}

func (d *digest) stroke(stroke *output.Stroke) {
	d.paint(stroke.Paint)
	d.lengths(stroke.Width)
	d.whole(len(stroke.Dash))
	d.lengths(stroke.Dash...)
	d.whole(int(stroke.Cap))
	d.whole(int(stroke.Join))
}

func (d *digest) paint(paint output.Paint) {
	for _, c := range []output.Colour{paint.Light, paint.Dark} {
		d.data = append(d.data, c.R, c.G, c.B, c.C, c.M, c.Y, c.K)
	}
}

func (d *digest) point(p geometry.Vec) { d.lengths(p.X, p.Y) }

func wordsDigest(picture *figures.Picture) string {
	var d digest
	d.text(picture.Drawing.Alt)
	d.text(picture.Drawing.Description)
	if languages := picture.Drawing.AltLanguage + " " + picture.Drawing.DescriptionLanguage; languages != " " {
		d.text(languages)
	}
	for _, span := range picture.Caption {
		d.text(span.Text)
		d.truth(span.Maths)
		d.truth(span.Bold)
		d.truth(span.Italic)
		if more := [...]string{span.Family, span.Colour, span.Command, span.Keys, span.Note}; more != [len(more)]string{} {
			for _, text := range more {
				d.text(text)
			}
		}
	}
	return d.String()
}

// anchorDigests returns a digest for each family of anchors, by the first word of their names.
func anchorDigests(anchors []figures.Anchor) map[string]*digest {
	families := map[string]*digest{}
	for _, anchor := range anchors {
		family, _, _ := strings.Cut(anchor.Name, " ")
		if families[family] == nil {
			families[family] = &digest{}
		}
		d := families[family]
		d.text(anchor.Name)
		d.point(anchor.At)
		d.truth(anchor.Area)
		d.whole(len(anchor.Outline))
		for _, p := range anchor.Outline {
			d.point(p)
		}
	}
	return families
}
