package stategraph

import (
	"slices"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/integer"
)

// Strip is a graph too large to draw whole, whose route runs rightwards along y = 0, a step for each move.
type Strip struct {
	// At has the place of each state, on or above the route.
	At []geometry.Vec
	// Blocks lists the sizes in which the graph may be cut, the most wanted first.
	Blocks []Block
}

// Block is a piece that stands on so many states of the route, is so many steps high, and meets the next only by the route.
type Block struct {
	Length int
	Height float64
}

// DrawStrip draws the blocks that stand on the route, in rows like lines of text. It takes the last size if none fits.
func (p Picture) DrawStrip(strip Strip, room scene.Room) *scene.Scene {
	const (
		leastStep = 3.2 // points
		rowGap    = 2.2 // ems, for the names under a row
		slack     = 0.25
	)
	t := typist.New(room)
	t.Detail, t.DetailName = 1, "a move"
	width := room.Width - 2*typist.StrokeRoom
	var block Block
	var rows, perRow int
	var pitch float64
	for _, block = range strip.Blocks {
		blocks := len(p.Route) / block.Length
		most := max(1, int(width/leastStep)/block.Length)
		rows = integer.Rows(blocks, most)
		perRow = integer.EvenRow(blocks, most) * block.Length
		t.Step = width / float64(perRow)
		pitch = block.Height + t.Em(rowGap)/t.Step
		if float64(rows)*pitch*t.Step <= room.Height-t.Em(noteRoom) {
			break
		}
	}
	place := func(v int) scene.Point {
		row := int(strip.At[v].X+slack) / perRow
		return scene.Point{Steps: strip.At[v].Sub(geometry.Vec{X: float64(perRow), Y: pitch}.Mul(float64(row)))}
	}
	var near []int
	for v, at := range strip.At {
		if at.Y <= block.Height+slack {
			near = append(near, v)
			t.Frame = t.Frame.With(place(v).Steps)
			t.Mark("state", scene.Part{Name: "state " + p.Look(v).Key, At: place(v)})
		}
	}
	shown := p.partOf(near, everyMove)
	shown.inRows = rows > 1
	for _, l := range shown.links {
		from, to := place(near[l.from]), place(near[l.to])
		if l.move > 0 && l.move%perRow == 0 {
			to = from.Add(scene.At(1, 0))
		}
		drawLink(t, l, scene.Polyline(from, to), 0)
	}
	p.nameEndsOfRows(t, perRow, place)
	t.Frame.Min.Y -= t.Em(1) / t.Step
	return p.finish(t, shown)
}

func (p Picture) nameEndsOfRows(t *typist.Typist, perRow int, place func(state int) scene.Point) {
	const drop = 0.8 // ems
	name := func(v int, align typist.Align) {
		look := p.Look(v)
		t.Set("state "+look.Key, scene.Small, look.Text, place(v).Add(t.Ems(0, -drop)), align)
	}
	for row := range slices.Chunk(p.Route, perRow) {
		first, last := row[0], row[len(row)-1]
		both := t.Width(scene.Small, p.Look(first).Text+p.Look(last).Text) + t.Em(1)
		if float64(len(row)-1)*t.Step < both {
			name(last, typist.Start)
			continue
		}
		name(first, typist.Start)
		name(last, typist.End)
	}
}
