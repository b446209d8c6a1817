package acceptance

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"bookfig/output"
)

// matted returns a drawing in the middle of a larger page, of a colour that no figure has.
func matted(d *output.Drawing, border float64) *output.Drawing {
	magenta := output.Paint{Light: output.Colour{R: 255, B: 255, M: 100}}
	larger := &output.Drawing{Width: d.Width + 2*border, Height: d.Height + 2*border, Paper: magenta}
	for _, item := range d.Items {
		if item.Path != nil {
			item.Path = new(*item.Path)
			item.Path.X += border
			item.Path.Y += border
		}
		item.Glyphs = slices.Clone(item.Glyphs)
		for i := range item.Glyphs {
			item.Glyphs[i].X += border
			item.Glyphs[i].Y += border
		}
		larger.Items = append(larger.Items, item)
	}
	return larger
}

func inked(img *image.RGBA, paper color.RGBA) (bounds image.Rectangle) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if img.RGBAAt(x, y) != paper {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

func TestNoInkIsCutOffAndNoMarginIsWide(t *testing.T) {
	// A line of type keeps room for its tallest and deepest letters, so that baselines agree.
	const border, pixelsToAPoint, widestMargin = 10, 2, 6
	forEach(t, shipped(t), func(t *testing.T, f figure) {
		d := f.Drawing
		ink := inked(pngOf(t, matted(d, border), 72*pixelsToAPoint), color.RGBA{255, 0, 255, 255})
		points := func(pixels int) float64 { return float64(pixels)/pixelsToAPoint - border }
		margins := []float64{points(ink.Min.X), points(ink.Min.Y), d.Width - points(ink.Max.X), d.Height - points(ink.Max.Y)}
		if slices.Min(margins) < -1.0/pixelsToAPoint || slices.Max(margins) > widestMargin {
			t.Errorf("the margins left, above, right and below are %.1f pt", margins)
		}
	})
}
