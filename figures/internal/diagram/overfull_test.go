package diagram

import (
	"testing"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

func TestManyNamesAreLetteredOnlyWhereTheyHaveRoom(t *testing.T) {
	const side, em = 16, 10
	d := Diagram{Style: Style{Refined: true, Naming: NamedBeside}}
	for v := range side * side {
		at := geometry.Vec{X: float64(v % side), Y: float64(v / side)}
		d.Nodes = append(d.Nodes, Node{At: at, Body: Dot(em), NameSize: geometry.Vec{X: 14, Y: 7}})
		if v%side > 0 {
			d.Links = append(d.Links, Link{From: v - 1, To: v})
		}
	}
	roomy := d.Lay(scene.Room{Em: em, Width: 450, Height: 600})
	if roomy.lettering == nil || roomy.faults() != 0 {
		t.Error("names that have room were not all set clear")
	}
	heaped := d.Lay(scene.Room{Em: em, Width: 160, Height: 600})
	if places := heaped.NamePlaces(side + 1); heaped.lettering != nil || len(places) != 2 {
		t.Errorf("a name in a heap has %d places, want one on each side of its row", len(places))
	}
}
