package raster

import (
	"fmt"
	"image"
)

// Antialiasing moves ink by part of a pixel, so it can only change a pixel near an
// edge, and only by part of that edge's contrast. These say how much, of 255.
const (
	flatTolerance = 8
	edgeTolerance = 0.3
)

// Compare returns an error, saying where, unless two images differ only as
// antialiasing does. No share of wrong pixels is forgiven: one is enough. At
// 150 dpi or more it notices a lost full stop, or a tint that is 5 % out.
func Compare(a, b *image.RGBA) error {
	if d := a.Rect.Size().Sub(b.Rect.Size()); max(d.X, -d.X, d.Y, -d.Y) > 1 {
		return fmt.Errorf("the images are %v and %v pixels", a.Rect.Size(), b.Rect.Size())
	}
	// A page ends somewhere within the last row and column, where programs clip it differently.
	both := a.Rect.Intersect(b.Rect)
	both.Max = both.Max.Sub(image.Pt(1, 1))
	var wrong image.Rectangle
	count := 0
	for y := both.Min.Y; y < both.Max.Y; y++ {
		for x := both.Min.X; x < both.Max.X; x++ {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) && differs(a, b, image.Pt(x, y), both) {
				wrong = wrong.Union(image.Rect(x, y, x+1, y+1))
				count++
			}
		}
	}
	if count > 0 {
		return fmt.Errorf("the images differ at %d pixels, within %v", count, wrong)
	}
	return nil
}

// differs compares the mean of the 3×3 pixels round a point. It allows for the
// contrast that both images have nearby: an edge in only one excuses nothing.
func differs(a, b *image.RGBA, at image.Point, bounds image.Rectangle) bool {
	pixel := image.Rectangle{at, at.Add(image.Pt(1, 1))}
	near := pixel.Inset(-1).Intersect(bounds)
	around := pixel.Inset(-2).Intersect(bounds)
	for channel := range 3 {
		gap := mean(a, near, channel) - mean(b, near, channel)
		gap = max(gap, -gap)
		if gap > flatTolerance &&
			gap > flatTolerance+float64(edgeTolerance*min(contrast(a, around, channel), contrast(b, around, channel))) {
			return true
		}
	}
	return false
}

func mean(img *image.RGBA, r image.Rectangle, channel int) float64 {
	sum := 0
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			sum += int(img.Pix[img.PixOffset(x, y)+channel])
		}
	}
	return float64(sum) / float64(r.Dx()*r.Dy())
}

func contrast(img *image.RGBA, r image.Rectangle, channel int) float64 {
	low, high := uint8(255), uint8(0)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			v := img.Pix[img.PixOffset(x, y)+channel]
			low = min(low, v)
			high = max(high, v)
		}
	}
	return float64(high - low)
}
