package acceptance

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/geometry"
	"bookfig/internal/testing/raster"
	"bookfig/output"
)

var black, white = color.RGBA{0, 0, 0, 255}, color.RGBA{255, 255, 255, 255}

// sampled checks the colours of a spec's SVG and PDF, in the light scheme and the dark.
func sampled(t *testing.T, source string, check func(t *testing.T, f figure, at func(geometry.Vec) color.RGBA)) {
	const dpi = 200
	f := parsed(t, source)
	for name, scheme := range map[string]output.Scheme{"light": output.Light, "dark": output.Dark} {
		f.Drawing.Scheme = scheme
		// The page has a colour of its own, so that an unpainted region cannot pass for a white one.
		page := color.RGBA{200, 0, 200, 255}
		for format, img := range map[string]*image.RGBA{
			"svg": raster.SVG(t, f.svg(t, scheme), dpi, page),
			"pdf": raster.PDF(t, f.pdf(t), dpi, page),
		} {
			t.Run(source+" "+name+" "+format, func(t *testing.T) {
				check(t, f, func(p geometry.Vec) color.RGBA { return raster.At(img, dpi, p.X, p.Y) })
			})
		}
	}
}

func (f figure) anchors(t *testing.T, family string) (found []figures.Anchor) {
	for _, a := range f.Anchors {
		if name, _, _ := strings.Cut(a.Name, " "); name == family {
			found = append(found, a)
		}
	}
	if found == nil {
		t.Fatalf("there is no anchor %q", family)
	}
	return found
}

func isLeft(p, from, to geometry.Vec) bool {
	return float64((to.X-from.X)*(p.Y-from.Y)) > float64((to.Y-from.Y)*(p.X-from.X))
}

func encloses(outline []geometry.Vec, p geometry.Vec) (inside bool) {
	for i, from := range outline {
		if to := outline[(i+1)%len(outline)]; (from.Y > p.Y) != (to.Y > p.Y) && isLeft(p, from, to) == (to.Y > from.Y) {
			inside = !inside
		}
	}
	return inside
}

func TestPlaneRegionsChangeColourAtEveryLineInBothSchemes(t *testing.T) {
	for _, source := range []string{"extends: plane.yaml", "{kind: plane, lines: 7, width: 110mm}"} {
		var first *color.RGBA
		sampled(t, source, func(t *testing.T, f figure, at func(geometry.Vec) color.RGBA) {
			regions := f.anchors(t, "region")
			if first == nil {
				first = new(at(regions[0].At))
			}
			for _, region := range regions {
				isBlack := *first == black
				for _, line := range f.anchors(t, "line") {
					from := line.Outline[0]
					to := line.Outline[len(line.Outline)-1]
					isBlack = isBlack != (isLeft(region.At, from, to) != isLeft(regions[0].At, from, to))
				}
				if got, want := at(region.At), map[bool]color.RGBA{true: black, false: white}[isBlack]; got != want {
					t.Errorf("%s is %v, want %v", region.Name, got, want)
				}
			}
		})
	}
}

func TestEachPieceHasOneTintAndTheCoveredCellIsBlack(t *testing.T) {
	for _, source := range []string{
		"extends: triomino.yaml",
		"{kind: trapezium, size: 7, unit: 8mm}",
		"{kind: tiling, board: 5x5, covered: [3, 3], pieces: domino}",
	} {
		sampled(t, source, func(t *testing.T, f figure, at func(geometry.Vec) color.RGBA) {
			bare := f.anchors(t, "cell")
			tints := map[color.RGBA]bool{}
			for _, piece := range f.anchors(t, "piece") {
				var tint color.RGBA
				bare = slices.DeleteFunc(bare, func(cell figures.Anchor) bool {
					if !encloses(piece.Outline, cell.At) {
						return false
					}
					got := at(cell.At)
					tint = cmp.Or(tint, got)
					if got != tint || got.R != got.G || got == black || got == white {
						t.Errorf("%s of %s is %v, and its first cell %v", cell.Name, piece.Name, got, tint)
					}
					return true
				})
				tints[tint] = true
			}
			if len(bare) != 1 || len(tints) < 2 {
				t.Fatalf("the pieces leave %d cells bare, and have %d tints", len(bare), len(tints))
			}
			if got := at(bare[0].At); got != black {
				t.Errorf("the covered cell is %v", got)
			}
		})
	}
}

func TestTheKingsSquareIsTheOneBlackSquareInBothSchemes(t *testing.T) {
	sampled(t, "extends: lear.yaml", func(t *testing.T, f figure, at func(geometry.Vec) color.RGBA) {
		const king, clearlyLighter = "cell 2 1", 32
		for _, cell := range f.anchors(t, "cell") {
			// The number stands in the middle, so look halfway to a corner.
			got := at(cell.At.Add(cell.Outline[0]).Mul(0.5))
			if cell.Name == king && got != black || cell.Name != king && got.G < clearlyLighter {
				t.Errorf("%s is %v", cell.Name, got)
			}
		}
	})
}
