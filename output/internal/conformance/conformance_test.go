package conformance

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"bookfig/internal/testing/raster"
	"bookfig/internal/testing/testtool"
	"bookfig/output"
	"bookfig/output/eps"
	"bookfig/output/internal/sample"
	"bookfig/output/pdf"
	"bookfig/output/png"
	"bookfig/output/svg"
)

const dpi = 150

type format struct {
	name  string
	write func(io.Writer, *output.Drawing) error
	draw  func(testing.TB, []byte, float64, color.Color) *image.RGBA
}

var formats = []format{
	{"svg", svg.Write, raster.SVG},
	{"pdf", func(w io.Writer, d *output.Drawing) error { return pdf.Write(w, d) }, raster.PDF},
	{"eps", eps.Write, raster.EPS},
	{"png", func(w io.Writer, d *output.Drawing) error { return png.Write(w, d, dpi) },
		func(t testing.TB, file []byte, _ float64, _ color.Color) *image.RGBA { return raster.PNG(t, file) }},
}

func (f format) file(t *testing.T, d *output.Drawing) []byte {
	t.Helper()
	var b bytes.Buffer
	if err := f.write(&b, d); err != nil {
		t.Errorf("%s: %v", f.name, err)
	}
	return b.Bytes()
}

func (f format) picture(t *testing.T, d *output.Drawing) *image.RGBA {
	t.Helper()
	return f.draw(t, f.file(t, d), dpi, rgba(d.Paper.In(d.Scheme)))
}

func rgba(c output.Colour) color.RGBA { return color.RGBA{c.R, c.G, c.B, 255} }

// probe is a position in points and the paint that belongs there.
type probe struct {
	x, y  float64
	paint output.Paint
}

// agree checks that every format draws d as the SVG does, with the right colour at each probe.
func agree(t *testing.T, d *output.Drawing, probes ...probe) {
	t.Helper()
	want := formats[0].picture(t, d)
	for _, p := range probes {
		if got := raster.At(want, dpi, p.x, p.y); got != rgba(p.paint.In(d.Scheme)) {
			t.Errorf("at %g, %g the SVG is %v, want %v", p.x, p.y, got, p.paint.In(d.Scheme))
		}
	}
	for _, f := range formats[1:] {
		if err := raster.Compare(want, f.picture(t, d)); err != nil {
			t.Errorf("svg and %s: %v", f.name, err)
		}
	}
}

func TestFormatsAgree(t *testing.T) {
	for _, c := range []struct {
		name     string
		space    output.Space
		scheme   output.Scheme
		accent   output.Paint
		outlines bool
	}{
		{"grey", output.Grey, output.Light, sample.Grey, false},
		{"rgb dark", output.RGB, output.Dark, sample.Blue, false},
		{"rgb auto outlines", output.RGB, output.Auto, sample.Blue, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := sample.Everything(c.accent)
			d.Space = c.space
			d.Scheme = c.scheme
			d.OutlineText = c.outlines
			agree(t, d, probe{10, 10, c.accent}, probe{20, 20, sample.Paper}, probe{57, 20, sample.Grey},
				probe{18, 42.5, sample.Ink}, probe{51, 42, sample.Paper}, probe{110, 43, sample.Paper}, probe{150, 59, sample.Paper},
				probe{62, 112, sample.Grey}, probe{68, 118, sample.Paper}, probe{106, 122, sample.Grey}, probe{98, 118, sample.Paper})
		})
	}
}

func TestLongPathsKeepTheirHolesAndStrokes(t *testing.T) {
	// These frames are mostly beyond the page, which keeps the rest large enough to see.
	frames := sample.Frames(60, 5, 3)
	pen := &output.Stroke{Paint: sample.Ink, Width: 1}
	d := sample.Page(output.Item{Path: frames, Fill: &sample.Grey, Stroke: pen})
	// The first cut in the path falls near the 55th row.
	frames.X, frames.Y = frames.X-480, frames.Y-780
	agree(t, d, probe{4.5, 34.5, sample.Grey}, probe{7.5, 37.5, sample.Paper})
}

func TestBoardsAgree(t *testing.T) {
	d := sample.Board(64)
	d.Width, d.Height = 150, 120
	d.Items[len(d.Items)-1].Stroke.Width = 0.75
	agree(t, d)
}

func TestCompareNoticesOneMissingSmallGlyph(t *testing.T) {
	text := func(s string) *output.Drawing {
		return sample.Page(output.Item{Glyphs: sample.Text(sample.Roman, s, 10, 20, 7), Fill: &sample.Ink})
	}
	for _, wrong := range []string{"3 + 1", "8 + 1.", "3 + l."} {
		if raster.Compare(formats[0].picture(t, text(wrong)), formats[1].picture(t, text("3 + 1."))) == nil {
			t.Errorf("%q passed for %q", wrong, "3 + 1.")
		}
	}
}

func TestGreysUseBlackInkAlone(t *testing.T) {
	inks := func(f format, d *output.Drawing) (c, m, y, k float64) {
		dir := t.TempDir()
		testtool.Write(t, filepath.Join(dir, "figure"), f.file(t, d))
		out := testtool.Run(t, dir, "gs", "-q", "-dEPSCrop", "-sDEVICE=inkcov", "-o", "-", "figure")
		if _, err := fmt.Sscan(string(out), &c, &m, &y, &k); err != nil {
			t.Fatalf("%v in %s", err, out)
		}
		return c, m, y, k
	}
	for _, f := range formats[1:3] {
		for _, space := range []output.Space{output.Grey, output.RGB, output.CMYK} {
			d := sample.Everything(sample.Grey)
			d.Space = space
			if c, m, y, k := inks(f, d); c+m+y != 0 || k == 0 {
				t.Errorf("%s in space %d uses inks %v %v %v %v", f.name, space, c, m, y, k)
			}
		}
		d := sample.Page(output.Item{Path: sample.Path(0, 0, 50, "M 0 0 L 1 0 L 1 1 Z"), Fill: &sample.Blue})
		d.Space = output.CMYK
		if c, m, y, k := inks(f, d); c == 0 || m == 0 || y+k != 0 {
			t.Errorf("%s prints a blue of cyan and magenta with inks %v %v %v %v", f.name, c, m, y, k)
		}
	}
}

func TestSameBytesWhenWrittenAtOnce(t *testing.T) {
	d := sample.Everything(sample.Blue)
	d.Scheme = output.Auto
	d.Items = append(d.Items, sample.Board(128).Items...)
	for _, f := range formats {
		want := f.file(t, d)
		var writers sync.WaitGroup
		for range 3 {
			writers.Go(func() {
				if !bytes.Equal(f.file(t, d), want) {
					t.Errorf("%s differs between runs", f.name)
				}
			})
		}
		writers.Wait()
	}
}

var errFull = errors.New("the disk is full")

// disk takes so many bytes, and then fails.
type disk int

func (d *disk) Write(b []byte) (int, error) {
	n := min(len(b), int(*d))
	*d -= disk(n)
	if n < len(b) {
		return n, errFull
	}
	return n, nil
}

func TestWriteErrorsAreReported(t *testing.T) {
	d := sample.Everything(sample.Grey)
	for _, f := range formats {
		size := len(f.file(t, d))
		for _, room := range []disk{0, disk(size / 2), disk(size - 1)} {
			if err := f.write(&room, d); !errors.Is(err, errFull) {
				t.Errorf("%s on a full disk: got %v", f.name, err)
			}
		}
	}
}

func TestBrokenDrawingsAreRefused(t *testing.T) {
	line := func() *output.Path { return sample.Path(0, 0, 1, "M 0 0 L 1 1") }
	for want, d := range map[string]*output.Drawing{
		"no drawing":     nil,
		"width and":      {Width: math.NaN(), Height: 1},
		"begin with":     sample.Page(output.Item{Path: sample.Path(0, 0, 1, "L 1 1")}),
		"4 coordinates":  sample.Page(output.Item{Path: sample.Path(0, 0, 1, "M 0 0 L 1")}),
		"unknown step":   sample.Page(output.Item{Path: sample.Path(0, 0, 1, "M 0 0 X")}),
		"positive scale": sample.Page(output.Item{Path: sample.Path(0, 0, 0, "M 0 0 L 1 1")}),
		"not negative":   sample.Page(output.Item{Path: line(), Stroke: &output.Stroke{Width: 1, Dash: []float64{-1}}}),
		"unknown cap":    sample.Page(output.Item{Path: line(), Stroke: &output.Stroke{Width: 1, Cap: 9}}),
		"an outline":     sample.Page(output.Item{Glyphs: []output.Glyph{{Size: 9}}}),
	} {
		for _, f := range formats {
			var b bytes.Buffer
			if err := f.write(&b, d); err == nil || !strings.Contains(err.Error(), want) || b.Len() > 0 {
				t.Errorf("%s: wrote %d bytes with error %v; want none and %q", f.name, b.Len(), err, want)
			}
		}
	}
}

func TestItemsWithNoInkLeaveThePageBlank(t *testing.T) {
	agree(t, sample.Page(
		output.Item{},
		output.Item{Path: &output.Path{}, Fill: &sample.Ink},
		output.Item{Path: sample.Path(0, 0, 50, "M 0 0 L 1 0 L 1 1 Z")},
		output.Item{Glyphs: sample.Text(sample.Roman, "no fill", 9, 9, 9)},
		output.Item{Glyphs: sample.Text(sample.Roman, " ", 9, 9, 9), Fill: &sample.Ink},
	), probe{40, 10, sample.Paper})
}
