package acceptance

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"bookfig/figures"
	"bookfig/internal/testing/raster"
	"bookfig/output"
)

// finer is how many times finer the picture is that tells a seam from a true gap.
// A seam is a pixel wide at any resolution, so it fades there; a gap does not.
const finer = 3

// seam returns the bounds of the first pale hairline in img that the finer picture lacks.
func seam(img, fine *image.RGBA) (image.Rectangle, bool) {
	const visible, shortest = 12, 8
	level := func(x, y int) int { return int(img.Pix[img.PixOffset(x, y)+1]) }
	truth := func(x, y int) int {
		sum := 0
		for i := range finer * finer {
			sum += int(fine.RGBAAt(x*finer+i%finer, y*finer+i/finer).G)
		}
		return sum / (finer * finer)
	}
	excess := func(x, y int) int { return level(x, y) - truth(x, y) }
	// Light that has only moved from a neighbour, as where white type is snapped to pixels, is no seam.
	isPale := func(x, y, dx, dy int) bool {
		ridge := level(x, y) - max(level(x-dx, y-dy), level(x+dx, y+dy))
		return ridge >= visible && excess(x, y)+min(excess(x-dx, y-dy)+excess(x+dx, y+dy), 0) >= max(visible, ridge/2)
	}
	pale := map[image.Point]bool{}
	var starts []image.Point
	for y := 1; y < img.Rect.Dy()-2; y++ {
		for x := 1; x < img.Rect.Dx()-2; x++ {
			if isPale(x, y, 1, 0) || isPale(x, y, 0, 1) {
				pale[image.Pt(x, y)] = true
				starts = append(starts, image.Pt(x, y))
			}
		}
	}
	for _, start := range starts {
		var bounds image.Rectangle
		for todo := []image.Point{start}; len(todo) > 0; todo = todo[1:] {
			if p := todo[0]; pale[p] {
				delete(pale, p)
				bounds = bounds.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
				for i := range 9 {
					todo = append(todo, p.Add(image.Pt(i%3-1, i/3-1)))
				}
			}
		}
		if max(bounds.Dx(), bounds.Dy()) >= shortest {
			return bounds, true
		}
	}
	return image.Rectangle{}, false
}

func checkNoSeams(t *testing.T, d *output.Drawing, dpi float64, pictures map[string]*image.RGBA) {
	fine := pngOf(t, d, finer*dpi)
	for format, picture := range pictures {
		if where, found := seam(picture, fine); found {
			t.Errorf("at %g dpi the %s has a seam within the pixels %v", dpi, format, where)
		}
	}
}

func TestNoSeamsAtOtherZooms(t *testing.T) {
	examples := slices.DeleteFunc(slices.Clone(shipped(t)), func(f figure) bool { return !f.isExample() })
	// With no lines over them, the joins between fills have nowhere to hide.
	const bare = "theme: {styles: {outline: {hidden: true}, grid: {hidden: true}, line: {hidden: true}}}}"
	for _, kind := range []string{"plane", "triomino", "trapezium"} {
		f := parsed(t, "{extends: "+kind+".yaml, "+bare)
		f.name = kind + " without lines"
		examples = append(examples, f)
	}
	for _, dpi := range []float64{86.4, 105.6} {
		pdfPage := pagesOf(t, bind(t, examples), len(examples), dpi)
		for i, f := range examples {
			t.Run(f.name, func(t *testing.T) {
				fromSVG := raster.SVG(t, f.svg(t, output.Light), dpi, color.White)
				checkNoSeams(t, f.Drawing, dpi, map[string]*image.RGBA{"SVG": fromSVG, "PDF": pdfPage(t, i)})
			})
		}
	}
}

func TestASeamIsNoticed(t *testing.T) {
	d := &output.Drawing{Width: 41, Height: 20, Paper: output.Paint{Light: output.Tint(0)}}
	for i, tint := range []uint8{60, 72} {
		square := &output.Path{
			Ops:    []output.Op{output.Move, output.Line, output.Line, output.Line, output.Close},
			Coords: []int32{0, 0, 1, 0, 1, 1, 0, 1},
			Scale:  20.5,
			X:      20.5 * float64(i),
		}
		d.Items = append(d.Items, output.Item{Path: square, Fill: &output.Paint{Light: output.Tint(tint)}})
	}
	file := figure{Picture: &figures.Picture{Drawing: d}}.svg(t, output.Light)
	if _, found := seam(raster.SVG(t, file, 72, color.White), pngOf(t, d, finer*72)); !found {
		t.Error("two squares that touch in the middle of a pixel show no seam")
	}
}
