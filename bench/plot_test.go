//go:build unix

package main

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"

	"bookfig/internal/testing/raster"
	"bookfig/output"
)

const plotDPI = 200

func TestPeersPlotTheSameCurves(t *testing.T) {
	f := threeCurves()
	l, err := f.layout(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	unit := l.Unit * plotDPI / 72
	ours, err := drawSVG(t.Context(), f.source(), output.Light)
	if err != nil {
		t.Fatal(err)
	}
	wantCurves(t, "bookfig", raster.SVG(t, ours, plotDPI, color.White), unit)
	for _, p := range peers() {
		if p.templates.Lookup(f.template) != nil {
			img := drawnByPeer(t, p, f.template, l, "--dpi-x=72", "--dpi-y=72", fmt.Sprint("--zoom=", plotDPI/72.0))
			wantCurves(t, p.name, img, unit)
		}
	}
}

// wantCurves looks for ink where each function should pass, in a picture with so many pixels to the unit.
func wantCurves(t *testing.T, tool string, img *image.RGBA, unit float64) {
	t.Helper()
	origin := whereAxesCross(img)
	for _, x := range []float64{0.5, 1.5, 3.5, 4.5, 5.5} {
		for _, y := range []float64{math.Sin(x), x * x / 18, 2 / (x + 1)} {
			// This reaches across the gap between two dashes.
			const reach = 7
			at := origin.Add(image.Pt(int(x*unit), int(-y*unit)))
			if inkIn(img, image.Rect(at.X-reach, at.Y-reach, at.X+reach, at.Y+reach)) == 0 {
				t.Errorf("%s has no curve at (%g, %.2f)", tool, x, y)
			}
		}
	}
}

// whereAxesCross takes the darkest row and column for the axes.
func whereAxesCross(img *image.RGBA) (origin image.Point) {
	column := func(x int) int { return inkIn(img, image.Rect(x, 0, x+1, img.Rect.Dy())) }
	row := func(y int) int { return inkIn(img, image.Rect(0, y, img.Rect.Dx(), y+1)) }
	for x := range img.Rect.Dx() {
		if column(x) > column(origin.X) {
			origin.X = x
		}
	}
	for y := range img.Rect.Dy() {
		if row(y) > row(origin.Y) {
			origin.Y = y
		}
	}
	return origin
}

func inkIn(img *image.RGBA, area image.Rectangle) (pixels int) {
	area = area.Intersect(img.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if img.RGBAAt(x, y).G < 128 {
				pixels++
			}
		}
	}
	return pixels
}
