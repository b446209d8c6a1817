package diagram

import (
	"testing"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

func TestAnEntryComesFromTheLeftUnlessThatIsTaken(t *testing.T) {
	room := scene.Room{Width: 340, Height: 500, Em: 9}
	for entered, want := range []geometry.Vec{scene.Left, scene.Above} {
		d := Diagram{Links: []Link{{From: 0, To: 1}, {From: 1, To: 2}, {From: entered, To: entered}}, Style: Style{Refined: true}}
		for v := range 3 {
			d.Nodes = append(d.Nodes, Node{At: geometry.Vec{X: float64(v)}, Body: Body{Radius: 8, Lines: 1}, Entered: v == entered})
		}
		l := d.Lay(room)
		side := l.Entries[entered].Points[0].Offset.Unit()
		if side.Sub(want).Len() > 1e-9 {
			t.Errorf("node %d is entered from %v, want %v", entered, side, want)
		}
		if loop := l.Routes[2].Points[loopTip].Offset.Unit(); loop.Dot(side) > 0.1 {
			t.Errorf("node %d has its loop towards %v, beside its entry", entered, loop)
		}
	}
}
