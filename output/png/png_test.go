package png_test

import (
	"bytes"
	"image"
	"image/color"
	stdpng "image/png"
	"io"
	"math"
	"strings"
	"testing"

	"bookfig/output"
	"bookfig/output/internal/sample"
	"bookfig/output/png"
)

func write(t *testing.T, d *output.Drawing, dpi float64) ([]byte, image.Image) {
	t.Helper()
	var b bytes.Buffer
	if err := png.Write(&b, d, dpi); err != nil {
		t.Fatal(err)
	}
	img, err := stdpng.Decode(bytes.NewReader(b.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	return b.Bytes(), img
}

func TestSizeAndResolution(t *testing.T) {
	d := sample.Page()
	d.Width, d.Height = 144, 72.1
	file, img := write(t, d, 300)
	if got := img.Bounds().Size(); got != image.Pt(600, 301) {
		t.Errorf("the image is %v", got)
	}
	// 300 dpi is 11811 pixels to the metre.
	if !bytes.Contains(file, []byte("pHYs\x00\x00\x2e\x23\x00\x00\x2e\x23\x01")) {
		t.Error("the file does not record 300 dpi")
	}
}

func TestGreyOnlyWhenAllIsGrey(t *testing.T) {
	if _, img := write(t, sample.Everything(sample.Grey), 72); img.ColorModel() != color.GrayModel {
		t.Errorf("a grey drawing became %T", img)
	}
	if _, img := write(t, sample.Everything(sample.Blue), 72); img.At(10, 10) != (color.RGBA{0, 114, 178, 255}) {
		t.Errorf("blue became %v", img.At(10, 10))
	}
}

func TestInkIsTrueToItsArea(t *testing.T) {
	pen := func(width float64, c output.Cap) *output.Stroke {
		return &output.Stroke{Paint: sample.Ink, Width: width, Cap: c}
	}
	frame := sample.Path(10.5, 10.5, 1, "M 0 0 L 180 0 L 180 100 L 0 100 Z")
	huge := sample.Path(0, 0, 1, "M -900000 -900000 L 900000 900000 L -900000 900000 Z")
	abutting := sample.Path(0.5, 0, 10, "M 0 0 L 1 0 L 1 9 L 0 9 Z M 2 0 L 1 0 L 1 9 L 2 9 Z")
	for _, c := range []struct {
		name string
		item output.Item
		area float64
	}{
		{"a hairline", output.Item{Path: sample.Path(10, 10, 1, "M 0 0 L 120 90"), Stroke: pen(0.05, 0)}, 7.5},
		{"a dot", output.Item{Path: sample.Path(60, 60, 1, "M 0 0 L 0 0"), Stroke: pen(100, output.RoundCap)}, 2500 * math.Pi},
		{"a mitred frame", output.Item{Path: frame, Stroke: pen(1, 0)}, 560},
		{"a shape far larger than the page", output.Item{Path: huge, Fill: &sample.Ink}, 131 * 131 / 2.0},
		{"opposite windings that abut", output.Item{Path: abutting, Fill: &sample.Ink}, 1800},
	} {
		_, img := write(t, sample.Page(c.item), 72)
		area := 0.0
		for _, level := range img.(*image.Gray).Pix {
			area += float64(255-level) / 255
		}
		if math.Abs(area-c.area) > 0.3+c.area/500 {
			t.Errorf("%s covers %.2f square points, want %.2f", c.name, area, c.area)
		}
	}
}

func TestBadResolutionsAreRefused(t *testing.T) {
	d := sample.Page()
	d.Width, d.Height = 720, 720
	for dpi, want := range map[float64]string{
		0: "must be positive", -1: "must be positive", math.NaN(): "must be positive",
		1415: "lower --dpi to 1414 or less", 1e300: "lower --dpi", math.Inf(1): "lower --dpi",
	} {
		if err := png.Write(io.Discard, d, dpi); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("at %g dpi got %v, want %q", dpi, err, want)
		}
	}
}
