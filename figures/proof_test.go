package figures_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/output"
)

func TestProofWritesAnyMessageAsItIs(t *testing.T) {
	const message = `$x^{2}$ \textbf 50% #1 a_b ~ &`
	pages, err := figures.Proof([]figures.ProofItem{{Name: "é\u05d0", Err: errors.New(message)}})
	if err != nil || len(pages) != 1 {
		t.Fatalf("%d pages, %v", len(pages), err)
	}
	if want := "é?Error:" + strings.ReplaceAll(message, " ", ""); !strings.HasPrefix(lettersOn(pages[0]), want) {
		t.Errorf("got %q, want %q", lettersOn(pages[0]), want)
	}
}

func lettersOn(page *output.Drawing) string {
	var text strings.Builder
	for _, item := range page.Items {
		for _, glyph := range item.Glyphs {
			text.WriteString(strings.TrimSpace(glyph.Outline.Text))
		}
	}
	return text.String()
}

func TestProofShowsNotes(t *testing.T) {
	picture := &figures.Picture{Drawing: &output.Drawing{Width: 9, Height: 9}, Notes: []*figures.Error{{Message: "outlines"}}}
	pages, err := figures.Proof([]figures.ProofItem{{Name: "a", Picture: picture}})
	if err != nil {
		t.Fatal(err)
	}
	if got := lettersOn(pages[0]); !strings.Contains(got, "Note:") || !strings.Contains(got, "outlines") {
		t.Errorf("got %q", got)
	}
}

func TestProofKeepsFiguresApartWholeAndAtTrueSize(t *testing.T) {
	var items []figures.ProofItem
	for i := range 40 {
		width := int32(20 + i*i*37%700)
		height := int32(20 + i*53%900)
		diagonal := &output.Path{Ops: []output.Op{output.Move, output.Line}, Coords: []int32{0, 0, width, height}, Scale: 1}
		drawing := &output.Drawing{Width: float64(width), Height: float64(height), Items: []output.Item{{Path: diagonal}}}
		items = append(items, figures.ProofItem{Name: "a", Picture: &figures.Picture{Drawing: drawing}})
	}
	pages, err := figures.Proof(items)
	if err != nil {
		t.Fatal(err)
	}
	found := 0
	for n, page := range pages {
		var boxes [][4]float64
		for _, item := range page.Items {
			p := item.Path
			if p == nil || p.Scale != 1 {
				continue
			}
			box := [4]float64{p.X, p.Y, p.X + float64(p.Coords[2]), p.Y + float64(p.Coords[3])}
			if box[0] < 0 || box[1] < 0 || box[2] > page.Width || box[3] > page.Height {
				t.Errorf("page %d cuts off %v", n+1, box)
			}
			for _, other := range boxes {
				if max(box[0], other[0]) < min(box[2], other[2]) && max(box[1], other[1]) < min(box[3], other[3]) {
					t.Errorf("on page %d, %v overlaps %v", n+1, box, other)
				}
			}
			boxes = append(boxes, box)
		}
		found += len(boxes)
		if len(boxes) > 1 && (math.Round(page.Width) != 595 || math.Round(page.Height) != 842) {
			t.Errorf("page %d is shared, but not A4", n+1)
		}
	}
	if found != len(items) || len(pages) == len(items) {
		t.Errorf("%d figures on %d pages", found, len(pages))
	}
}
