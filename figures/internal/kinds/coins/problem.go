package coins

import (
	"fmt"
	"strconv"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/internal/prose"
)

func (c *figure) drawProblem(room scene.Room) (*scene.Scene, error) {
	const mostNumbered = 120
	t := typist.New(room)
	n := c.coins.Value
	// Numbered coins keep their printed size; a great many are plain, and shrink to fit.
	radius := scene.Radius{Steps: 0.25}
	gap := 0.1
	columns := 40
	if n <= mostNumbered {
		radius = scene.Radius{Points: float64(t.Width(scene.Number, "00", strconv.Itoa(n))/2) + t.Em(0.4)}
		gap = 0.3
		most := max(int(room.Width/(radius.Points+radius.Points+float64(gap*room.Unit))), 1)
		rows := (n + most - 1) / most
		columns = (n + rows - 1) / rows
		if rows > 2 && most >= 10 {
			columns = 10
		}
	}
	across := scene.At(radius.Steps, 0).Add(scene.Fixed(radius.Points, 0)).Mul(2).Add(scene.At(gap, 0))
	down := across.Turn(-90)
	first := scene.At(0, -0.6).Add(down.Mul(0.5)).Sub(across.Mul(float64(min(columns, n)-1) / 2))
	parts := make([]scene.Part, n)
	for i := range parts {
		name := scene.Name("coin", i+1)
		at := first.Add(across.Mul(float64(i % columns))).Add(down.Mul(float64(i / columns)))
		parts[i] = scene.Part{At: at, Outline: scene.Circle(at, radius), Radius: radius.Points}
		t.Draw(name, scene.Solid, parts[i].Outline)
		if n <= mostNumbered {
			t.Set(name, scene.Number, strconv.Itoa(i+1), at, typist.Middle)
		}
	}
	drawBalance(t)
	t.Anchors = []scene.Family{scene.Numbered("coin", n, func(i int) scene.Part { return parts[i] })}
	t.Alt = fmt.Sprintf("A balance with two empty pans, above %s. One is a fake, which looks the same but %s.", prose.Count(n, "coin"), c.fakeInWords())
	return t.Finish("balance"), nil
}

// drawBalance draws a level pair of scales standing on the origin.
func drawBalance(t *typist.Typist) {
	const arm, beam, rim, pan = 2.9, 4.0, 1.4, 1.3
	var foot scene.Path
	foot.MoveTo(scene.At(1.2, 0))
	foot.LineTo(scene.At(1.2, 0.16))
	foot.CurveTo(scene.At(0.4, 0.22), scene.At(0.13, 0.35), scene.At(0.12, 1))
	foot.LineTo(scene.At(0.07, beam))
	foot.LineTo(scene.At(-0.07, beam))
	foot.LineTo(scene.At(-0.12, 1))
	foot.CurveTo(scene.At(-0.13, 0.35), scene.At(-0.4, 0.22), scene.At(-1.2, 0.16))
	foot.LineTo(scene.At(-1.2, 0))
	foot.Close()
	t.Draw("balance", scene.Dot, foot)
	t.Draw("balance", scene.Dot, scene.Polygon(scene.At(-arm, beam-0.04), scene.At(0, beam-0.13), scene.At(arm, beam-0.04),
		scene.At(arm, beam+0.04), scene.At(0, beam+0.13), scene.At(-arm, beam+0.04)))
	t.Shapes = append(t.Shapes, scene.Shape{Part: "balance", Role: scene.Node, Layer: 1, Path: scene.Circle(scene.At(0, beam), scene.Radius{Steps: 0.22})})
	for _, x := range [...]float64{-arm, arm} {
		left := scene.At(x-pan, rim)
		right := scene.At(x+pan, rim)
		var dish scene.Path
		dish.MoveTo(left)
		dish.CurveTo(left.Add(scene.At(0.5, -0.65)), right.Add(scene.At(-0.5, -0.65)), right)
		dish.Close()
		t.Draw("balance", scene.Solid, dish)
		t.Draw("balance", scene.Line, scene.Polyline(left, scene.At(x, beam), right))
		t.Draw("balance", scene.Dot, scene.Circle(scene.At(x, beam), scene.Radius{Steps: 0.11}))
	}
	t.MarkBox("balance", "balance", scene.At(-arm-pan, 0), scene.At(arm+pan, beam+0.22))
}
