package automaton

import (
	"cmp"
	"slices"

	"bookfig/figures/internal/kinds/automaton/internal/finite"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/integer"
)

const symbolFamily = "symbol"

// Measures of the word under a diagram, in ems.
const (
	wordGap    = 0.8
	boxSide    = 1.4
	boxPadding = 0.6
	rowGap     = 0.35
)

// drawWord sets the input in boxes under the diagram, in as many rows as it needs. What has been read is shaded.
func (p *picture) drawWord(t *typist.Typist, shown progress) {
	texts := each(p.figure.word, p.figure.shownSymbol)
	width := max(t.Em(boxSide), t.Width(scene.Text, texts...)+t.Em(boxPadding))
	most := max(1, int((p.room.Width-2*typist.StrokeRoom)/width))
	rows := max(1, integer.Rows(len(texts), most))
	perRow := integer.EvenRow(len(texts), most)
	first := p.foot().Add(t.Ems(0, -wordGap-boxSide/2))
	down := func(row int) scene.Point { return first.Add(t.Ems(0, -float64((boxSide+rowGap)*float64(row)))) }
	if len(texts) == 0 {
		t.Set("", scene.Text, p.figure.shownSymbol(finite.Empty), first, typist.Middle)
	}
	half := scene.Fixed(float64(width/2), t.Em(boxSide/2))
	for k, text := range texts {
		name := scene.Name(symbolFamily, k+1)
		middle := down(k / perRow).Add(scene.Fixed(float64(width*float64(2*(k%perRow)+1-perRow)/2), 0))
		box := scene.Rectangle(middle.Sub(half), middle.Add(half))
		switch {
		case shown.isStep && k+1 == shown.read:
			t.Shapes = append(t.Shapes, scene.Shape{Part: name, Role: scene.Current, Layer: stateLayer, Path: box})
		case shown.isStep && k < shown.read:
			t.Draw(name, scene.Shade, box)
			t.Draw(name, scene.Line, box)
		default:
			t.Draw(name, scene.Line, box)
		}
		t.Set(name, scene.Text, text, middle, typist.Middle)
		t.MarkBox(symbolFamily, name, middle.Sub(half), middle.Add(half))
	}
	if shown.verdict != "" {
		t.Set("", scene.Text, shown.verdict, down(rows), typist.Middle)
	}
}

// foot returns the point under the middle of the diagram that is level with its lowest ink.
func (p *picture) foot() scene.Point {
	points := p.outposts()
	farthest := func(way geometry.Vec) scene.Point {
		return slices.MaxFunc(points, func(a, b scene.Point) int {
			return cmp.Compare(a.Scaled(p.Scale).Dot(way), b.Scaled(p.Scale).Dot(way))
		})
	}
	foot, lowest := farthest(scene.Left).Lerp(farthest(scene.Right), 0.5), farthest(scene.Below)
	foot.Steps.Y, foot.Offset.Y = lowest.Steps.Y, lowest.Offset.Y
	return foot
}
