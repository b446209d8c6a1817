// Package png writes a drawing as a PNG image.
package png

import (
	"fmt"
	"io"
	"math"

	"bookfig/output"
	"bookfig/output/internal/shape"
)

const (
	maxPixels = 2e8
	// maxSide is the most that libpng reads unless told otherwise.
	maxSide = 1e6
	// maxDPI is about the most that the file can record.
	maxDPI = 5e7
)

// Write paints d on its Paper at dpi pixels to the inch, and records dpi in the
// file. The image is greyscale if every colour in it is a grey. One of more than
// 2×10⁸ pixels is refused.
func Write(w io.Writer, d *output.Drawing, dpi float64) error {
	if err := shape.Check(d); err != nil {
		return err
	}
	if !(dpi > 0) {
		return fmt.Errorf("--dpi is %g, but must be positive", dpi)
	}
	width, height := shape.Size(d)
	columns := pixels(width, dpi)
	rows := pixels(height, dpi)
	if columns*rows > maxPixels || max(columns, rows) > maxSide || dpi > maxDPI {
		most := math.Floor(min(72*math.Sqrt(maxPixels/(width*height)), 72*maxSide/max(width, height), maxDPI))
		for most > 1 && pixels(width, most)*pixels(height, most) > maxPixels {
			most--
		}
		return fmt.Errorf("at %g dpi the PNG would be %.9g × %.9g pixels, "+
			"over the limit of 200 million in all or a million a side; lower --dpi to %.0f or less", dpi, columns, rows, most)
	}

	img := newCanvas(int(columns), int(rows), isGrey(d), d.Paper.In(d.Scheme))
	p := newPainter(img, dpi/72)
	for i := range d.Items {
		item := &d.Items[i]
		if item.Fill != nil && item.Path != nil {
			p.fill(item.Path, item.Fill.In(d.Scheme))
		} else if item.Fill != nil {
			for path := range shape.Outlines(item.Glyphs) {
				p.fill(path, item.Fill.In(d.Scheme))
			}
		}
		if pen := shape.Pen(item); pen != nil {
			p.stroke(item.Path, pen, pen.Paint.In(d.Scheme))
		}
	}
	return encode(w, img, dpi, d.Alt)
}

// pixels rounds up, so that no ink is cut off, but not for a rounding error.
func pixels(points, dpi float64) float64 { return max(1, math.Ceil(points*dpi/72-1e-6)) }

func isGrey(d *output.Drawing) bool {
	grey := func(p output.Paint) bool {
		c := p.In(d.Scheme)
		return c.R == c.G && c.G == c.B
	}
	for _, item := range d.Items {
		if item.Fill != nil && !grey(*item.Fill) || item.Stroke != nil && !grey(item.Stroke.Paint) {
			return false
		}
	}
	return grey(d.Paper)
}
