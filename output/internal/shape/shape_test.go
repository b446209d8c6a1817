package shape_test

import (
	"slices"
	"testing"

	"bookfig/output"
	"bookfig/output/internal/sample"
	"bookfig/output/internal/shape"
)

func TestSplitKeepsHolesWithTheirOutlines(t *testing.T) {
	whole := sample.Frames(6, 4, 1)
	for steps := 1; steps < 25; steps++ {
		var coords []int32
		for part := range shape.Split(whole, steps, true) {
			if len(part.Ops)%10 != 0 || len(part.Ops) >= steps+10 {
				t.Fatalf("asked for %d steps, got a part of %d; a frame has 10", steps, len(part.Ops))
			}
			coords = append(coords, part.Coords...)
		}
		if !slices.Equal(coords, whole.Coords) {
			t.Fatalf("parts of %d steps do not make up the path", steps)
		}
	}
	if parts := slices.Collect(shape.Split(whole, 1, false)); len(parts) != 72 {
		t.Errorf("a stroke came in %d parts, want one for each of 72 subpaths", len(parts))
	}
}

func TestTilesHoldEachFrameOnceAndWhole(t *testing.T) {
	whole := sample.Frames(20, 5, 1)
	var got [][]int32
	for tile := range shape.Tiles(whole, true) {
		coords := slices.Clone(tile.Path.Coords)
		for i := range coords {
			coords[i] += [...]int32{tile.X, tile.Y}[i%2]
		}
		got = slices.AppendSeq(got, slices.Chunk(coords, 16))
	}
	slices.SortFunc(got, slices.Compare)
	want := slices.SortedFunc(slices.Chunk(whole.Coords, 16), slices.Compare)
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Error("the tiles do not make up the path")
	}
}

func TestFillsThatTouchAreNotTiled(t *testing.T) {
	for _, c := range []struct {
		name, extra string
		tiled       bool
	}{
		{"apart", "M 60 0 L 64 0 L 60 4 Z M 64 4 L 64 2 L 66 4 Z", true},
		{"at a corner", "M 60 0 L 62 0 L 62 2 Z M 62 2 L 64 2 L 64 4 Z", true},
		{"along part of a side", "M 60 0 L 64 0 L 64 4 Z M 64 1 L 66 1 L 64 2 Z", false},
		{"along a slant left unclosed", "M 60 4 L 60 0 L 68 0 M 64 2 L 64 4 L 60 4", false},
		{"perhaps along a curve", "M 60 0 Q 64 0 64 4 Z", false},
	} {
		p := sample.Frames(20, 4, 1)
		extra := sample.Path(0, 0, 1, c.extra)
		p.Ops = append(p.Ops, extra.Ops...)
		p.Coords = append(p.Coords, extra.Coords...)
		if tiled := shape.Tiles(p, true) != nil; tiled != c.tiled {
			t.Errorf("shapes that meet %s: tiled is %v", c.name, tiled)
		}
		if shape.Tiles(p, false) == nil {
			t.Errorf("shapes that meet %s: a stroke has no seams, and should be tiled", c.name)
		}
	}
}

func TestGlyphsShareAPathOnlyWithinAFontAndSize(t *testing.T) {
	glyphs := slices.Concat(sample.Text(sample.Roman, "a b", 0, 0, 9), sample.Text(sample.Roman, "c", 50, 70, 9),
		sample.Text(sample.Maths, "d", 0, 0, 9), sample.Text(sample.Maths, "e", 0, 0, 6))
	paths := slices.Collect(shape.Outlines(glyphs))
	if len(paths) != 3 {
		t.Fatalf("got %d paths, want 3", len(paths))
	}
	want := slices.Concat[[]output.Op](glyphs[0].Outline.Ops, glyphs[2].Outline.Ops, glyphs[3].Outline.Ops)
	if !slices.Equal(paths[0].Ops, want) {
		t.Error("the first path is not the letters a, b and c")
	}
}
