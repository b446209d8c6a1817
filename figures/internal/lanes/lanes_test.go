package lanes

import (
	"math/rand/v2"
	"testing"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

const scale = 16

var shore = scene.Shore{Out: scene.Above}

func TestSpansNeverTouch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		items := make([]Item, 6)
		for i := range items {
			from := float64(random.IntN(8))
			to := from + float64(1+random.IntN(4))
			items[i] = Item{Form: Span, From: from, To: to, Label: geometry.Vec{X: float64(20 * random.IntN(4)), Y: 7}}
		}
		slots := Stack(shore, items, scale, nil)
		for i, a := range slots {
			for _, b := range slots[:i] {
				beside := a.Room.To.Scaled(scale).X < b.Room.From.Scaled(scale).X || b.Room.To.Scaled(scale).X < a.Room.From.Scaled(scale).X
				if !beside && a.Start.Offset.Y <= b.Room.Depth && b.Start.Offset.Y <= a.Room.Depth {
					t.Fatalf("two of %v touch", items)
				}
			}
		}
	}
}

func TestNeighboursAndStrangersShareALane(t *testing.T) {
	slots := Stack(shore, []Item{{Form: Span, To: 2}, {Form: Span, From: 2, To: 3}}, scale, nil)
	if slots[0].Room.Depth != slots[1].Room.Depth {
		t.Error("spans of neighbouring cells are in different lanes")
	}
	slots = Stack(shore, []Item{{Form: Span, To: 2}, {Form: Span, To: 3}}, scale, func(int, int) bool { return false })
	if slots[0].Room.Depth != slots[1].Room.Depth {
		t.Error("spans that are never seen together are in different lanes")
	}
}

func TestArrowsAtOneCellDoNotCross(t *testing.T) {
	var items []Item
	for _, to := range []float64{4, 0, 6, 9} {
		items = append(items, Item{Form: Arrow, From: 5, To: to})
	}
	slots := Stack(shore, items, scale, nil)
	for i := 1; i < len(slots); i++ {
		// From the left they are the short and long ones that go left, then the long and short ones that go right.
		order := []int{0, 1, 3, 2}
		if slots[order[i-1]].Start.Offset.X >= slots[order[i]].Start.Offset.X {
			t.Errorf("arrow %d sets off left of arrow %d", order[i], order[i-1])
		}
	}
	if slots[1].Room.Depth <= slots[0].Room.Depth || slots[3].Room.Depth <= slots[2].Room.Depth {
		t.Error("a long arrow is inside a short one")
	}
}
