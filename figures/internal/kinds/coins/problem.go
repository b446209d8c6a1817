package coins

import (
	"strconv"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/internal/integer"
)

// Lengths are in steps, unless they say otherwise.
const (
	// Up to maxNumbered coins have numbers, and keep their printed size.
	maxNumbered   = 120
	numberPadding = 0.4 // ems
	numberedGap   = 0.3
	easyRow       = 10 // coins in a row, where there are many rows to count

	// More are plain, and shrink to fit.
	plainRadius = 0.25
	plainGap    = 0.1
	plainRow    = 40

	underBalance = 0.6
)

// arrangeCoins returns the size of n coins, the gap between them and how many stand in a row.
func arrangeCoins(t *typist.Typist, n int) (radius scene.Radius, gap float64, columns int) {
	if n > maxNumbered {
		return scene.Radius{Steps: plainRadius}, plainGap, plainRow
	}
	radius.Points = float64(t.Width(scene.Number, "00", strconv.Itoa(n))/2) + t.Em(numberPadding)
	pitch := radius.Points + radius.Points + float64(numberedGap*t.Room.Unit)
	most := max(int(t.Room.Width/pitch), 1)
	if integer.Rows(n, most) > 2 && most >= easyRow {
		return radius, numberedGap, easyRow
	}
	return radius, numberedGap, integer.EvenRow(n, most)
}

func (c *figure) drawProblem(room scene.Room) (*scene.Scene, error) {
	t := typist.New(room)
	n := c.coins.Value
	radius, gap, columns := arrangeCoins(t, n)
	diameter := scene.At(radius.Steps, 0).Add(scene.Fixed(radius.Points, 0)).Mul(2)
	along := diameter.Add(scene.At(gap, 0))
	down := along.Turn(-90)
	halfRow := along.Mul(float64(min(columns, n)-1) / 2)
	first := scene.At(0, -underBalance).Add(down.Mul(0.5)).Sub(halfRow)
	parts := make([]scene.Part, n)
	for i := range parts {
		name := scene.Name("coin", i+1)
		at := first.Add(along.Mul(float64(i % columns))).Add(down.Mul(float64(i / columns)))
		parts[i] = scene.Part{At: at, Outline: scene.Circle(at, radius), Radius: radius.Points}
		t.Draw(name, scene.Solid, parts[i].Outline)
		if n <= maxNumbered {
			t.Set(name, scene.Number, strconv.Itoa(i+1), at, typist.Middle)
		}
	}
	drawBalance(t)
	t.Anchors = []scene.Family{scene.Numbered("coin", n, func(i int) scene.Part { return parts[i] })}
	t.Alt = c.describeProblem()
	return t.Finish("balance"), nil
}

// drawBalance draws a level pair of scales standing on the origin.
func drawBalance(t *typist.Typist) {
	const (
		arm, pan    = 2.9, 1.3   // half the width of the beam, and of a pan
		beam, rim   = 4.0, 1.4   // their heights
		tip, waist  = 0.04, 0.13 // half the beam's thickness at its ends, and at its middle
		pivot, hook = 0.22, 0.11 // radii
		dishDepth   = 0.65
	)
	// The stand's outline is artwork, drawn by eye.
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
	t.Draw("balance", scene.Dot, scene.Polygon(scene.At(-arm, beam-tip), scene.At(0, beam-waist), scene.At(arm, beam-tip),
		scene.At(arm, beam+tip), scene.At(0, beam+waist), scene.At(-arm, beam+tip)))
	pin := scene.Circle(scene.At(0, beam), scene.Radius{Steps: pivot})
	t.Shapes = append(t.Shapes, scene.Shape{Part: "balance", Role: scene.Node, Layer: 1, Path: pin})
	for _, x := range [...]float64{-arm, arm} {
		left := scene.At(x-pan, rim)
		right := scene.At(x+pan, rim)
		var dish scene.Path
		dish.MoveTo(left)
		dish.CurveTo(left.Add(scene.At(0.5, -dishDepth)), right.Add(scene.At(-0.5, -dishDepth)), right)
		dish.Close()
		t.Draw("balance", scene.Solid, dish)
		t.Draw("balance", scene.Line, scene.Polyline(left, scene.At(x, beam), right))
		t.Draw("balance", scene.Dot, scene.Circle(scene.At(x, beam), scene.Radius{Steps: hook}))
	}
	t.MarkBox("balance", "balance", scene.At(-arm-pan, 0), scene.At(arm+pan, beam+pivot))
}
