package kinds_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/geometry"
	"bookfig/internal/testing/figuretest"
	"bookfig/output"
	painter "bookfig/output/png"
)

// telltaleTheme gives what a step highlights a colour that nothing else has, so that it can be picked from a drawing's items.
func telltaleTheme(moreLines string) string {
	styles := "new: {fill: '#fe80fd'}, current: {fill: '#fe80fd'}"
	for style := range strings.FieldsSeq("new-line new-cut " + moreLines) {
		styles += ", " + style + ": {stroke: '#fe80fd'}"
	}
	return "{colour: rgb, styles: {" + styles + "}}"
}

const (
	// pixelsPerPoint is enough to see a jump of half a point.
	pixelsPerPoint = 2
	// margin, in points, takes in the outline of a touched part and the dot at its end.
	margin = 3
	// vertexWidth, in points, is that of the ring round a one-letter name, whose anchor is only its centre.
	vertexWidth = 15
	// faintest is the least difference, of 65535, that is more than the rounding of an edge.
	faintest = 6000
)

func telltaleFrames(t *testing.T, kind string, s stepped) []figures.Frame {
	t.Helper()
	figure, err := figuretest.Parse(t, "{kind: "+kind+", "+s.keys+", steps: all, theme: "+telltaleTheme(s.lines)+"}")
	if err != nil {
		t.Fatalf("%s: %v", s.keys, err)
	}
	sequence, err := figure.DrawFrames(figures.DrawOptions{ListAnchors: true})
	if err != nil {
		t.Fatalf("%s: %v", s.keys, err)
	}
	return sequence.Frames
}

func isHighlighted(item output.Item) bool {
	isTelltale := func(p output.Paint) bool { return p.Light.R == 0xfe && p.Light.G == 0x80 && p.Light.B == 0xfd }
	return item.Fill != nil && isTelltale(*item.Fill) || item.Stroke != nil && isTelltale(item.Stroke.Paint)
}

func textOf(item output.Item) string {
	var text strings.Builder
	for _, glyph := range item.Glyphs {
		text.WriteString(glyph.Outline.Text)
	}
	return text.String()
}

// strayChange returns the box, in points, of the pixels that differ between two frames outside what the step touched.
func strayChange(t *testing.T, before, after figures.Frame, also string) image.Rectangle {
	t.Helper()
	if before.Drawing.Width != after.Drawing.Width || before.Drawing.Height != after.Drawing.Height {
		t.Fatal("the frames differ in size")
	}
	touched := *before.Drawing
	touched.Items = slices.Concat(touchedIn(before, after, also), touchedIn(after, before, also))
	old, now, mask := rasterise(t, before.Drawing), rasterise(t, after.Drawing), rasterise(t, &touched)
	var stray image.Rectangle
	for y := range mask.Bounds().Dy() {
		for x := range mask.Bounds().Dx() {
			if differ(old.At(x, y), now.At(x, y)) && !differ(mask.At(x, y), color.White) {
				stray = stray.Union(image.Rect(x/pixelsPerPoint, y/pixelsPerPoint, x/pixelsPerPoint+1, y/pixelsPerPoint+1))
			}
		}
	}
	return stray
}

func differ(a, b color.Color) bool {
	apart := func(x, y uint32) bool { return max(x, y)-min(x, y) > faintest }
	ar, ag, ab, _ := a.RGBA()
	br, bg, bb, _ := b.RGBA()
	return apart(ar, br) || apart(ag, bg) || apart(ab, bb)
}

func rasterise(t *testing.T, d *output.Drawing) image.Image {
	t.Helper()
	var file bytes.Buffer
	if err := painter.Write(&file, d, 72*pixelsPerPoint); err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// touchedIn blacks out a frame's highlights, the anchors that are named, its caption, and the words that its neighbour lacks.
// It looks at no pixel.
func touchedIn(frame, neighbour figures.Frame, also string) (blots []output.Item) {
	items := frame.Drawing.Items
	captionBaseline := 0.0
	for _, item := range items {
		if len(item.Glyphs) > 0 {
			captionBaseline = max(captionBaseline, item.Glyphs[0].Y)
		}
	}
	for _, item := range items {
		switch {
		case item.Path != nil && isHighlighted(item):
			blots = append(blots, blot(item.Path, item.Fill != nil, item.Stroke))
		case len(item.Glyphs) == 0:
		case item.Glyphs[0].Y == captionBaseline || isRewritten(item, frame.Drawing, neighbour.Drawing):
			blots = append(blots, blotsOverText(item.Glyphs)...)
		}
	}
	named := regexp.MustCompile("^(" + also + ")$")
	for _, anchor := range frame.Anchors {
		if named.MatchString(anchor.Name) {
			outline := anchor.Outline
			if len(outline) == 0 {
				outline = []geometry.Vec{anchor.At, anchor.At}
			}
			var body *output.Stroke
			if strings.HasPrefix(anchor.Name, "vertex ") {
				body = &output.Stroke{Width: vertexWidth}
			}
			blots = append(blots, blot(pathThrough(outline, anchor.Area), anchor.Area, body))
		}
	}
	return blots
}

// isRewritten reports whether a label comes or goes between two frames. One whose words turn up elsewhere has jumped instead.
func isRewritten(label output.Item, own, other *output.Drawing) bool {
	standsIn := func(d *output.Drawing, item output.Item) bool {
		return slices.ContainsFunc(d.Items, func(twin output.Item) bool { return slices.Equal(twin.Glyphs, item.Glyphs) })
	}
	// Words in another weight are other words.
	sameType := func(a, b output.Glyph) bool { return a.Outline == b.Outline }
	turnsUp := func(item output.Item) bool {
		return slices.EqualFunc(item.Glyphs, label.Glyphs, sameType) && !standsIn(own, item)
	}
	return !standsIn(other, label) && !slices.ContainsFunc(other.Items, turnsUp)
}

func blotsOverText(glyphs []output.Glyph) (blots []output.Item) {
	for _, g := range glyphs {
		const ascent = 0.7
		right := g.X + float64(g.Size*float64(g.Outline.Advance))/float64(g.Outline.UnitsPerEm)
		top := g.Y - float64(ascent*g.Size)
		box := []geometry.Vec{{X: g.X, Y: g.Y}, {X: right, Y: g.Y}, {X: right, Y: top}, {X: g.X, Y: top}}
		blots = append(blots, blot(pathThrough(box, true), true, nil))
	}
	return blots
}

// blot covers a path, and the margin round it.
func blot(path *output.Path, filled bool, stroke *output.Stroke) output.Item {
	ink := output.Paint{Light: output.Tint(100)}
	item := output.Item{Path: path, Stroke: &output.Stroke{Paint: ink, Width: 2 * margin, Cap: output.RoundCap, Join: output.RoundJoin}}
	if stroke != nil {
		item.Stroke.Width += stroke.Width
	}
	if filled {
		item.Fill = &ink
	}
	return item
}

func pathThrough(points []geometry.Vec, closed bool) *output.Path {
	const grid = 0.01
	path := &output.Path{Scale: grid, Ops: slices.Repeat([]output.Op{output.Line}, len(points))}
	path.Ops[0] = output.Move
	for _, p := range points {
		path.Coords = append(path.Coords, int32(math.Round(p.X/grid)), int32(math.Round(p.Y/grid)))
	}
	if closed {
		path.Ops = append(path.Ops, output.Close)
	}
	return path
}
