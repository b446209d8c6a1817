package matchsticks

import (
	"strconv"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	solver "bookfig/solvers/matchsticks"
)

// A match stands on its foot. Lengths are in steps.
const (
	group      = 5
	matchPitch = 0.5
	groupPitch = 3.1
	matchStick = 0.17
	headWidth  = 0.29
	headHeight = 0.44
)

// matchAcross returns how far the match of an index stands from the first.
func matchAcross(index int) scene.Point {
	return scene.At(groupPitch, 0).Mul(float64(index / group)).Add(scene.At(matchPitch, 0).Mul(float64(index % group)))
}

// bounds returns the corners round the matches from one foot to another.
func bounds(first, last scene.Point, length float64) (low, high scene.Point) {
	return first.Sub(scene.At(headWidth/2, 0)), last.Add(scene.At(headWidth/2, length))
}

// drawMatch draws a match, in outline if it is taken.
func drawMatch(t *typist.Typist, part string, foot scene.Point, length float64, taken bool) {
	neck := foot.Add(scene.At(0, length-headHeight))
	at := func(x, y float64) scene.Point { return neck.Add(scene.At(x, y)) }
	const stick, wide, high = matchStick / 2, headWidth / 2, headHeight
	var head scene.Path
	head.MoveTo(at(stick, 0))
	head.CurveTo(at(1.2*wide, 0.25*high), at(1.25*wide, high), at(0, high))
	head.CurveTo(at(-1.25*wide, high), at(-1.2*wide, 0.25*high), at(-stick, 0))
	head.Close()
	body := scene.Rectangle(foot.Sub(scene.At(stick, 0)), at(stick, 0))
	if taken {
		t.Draw(part, scene.Faint, body)
		t.Draw(part, scene.Faint, head)
		return
	}
	t.Draw(part, scene.Solid, body)
	t.Draw(part, scene.Line, head)
	t.Draw(part, scene.Dot, head)
}

// drawBox draws a box that stands for many matches, and returns the foot of what follows it.
func drawBox(t *typist.Typist, part string, foot scene.Point, length float64, count int, taken bool) scene.Point {
	low := foot.Sub(scene.At(headWidth/2, 0))
	high := low.Add(scene.At(0, length)).Add(boxWidth(t))
	role := scene.Solid
	if taken {
		role = scene.Faint
	}
	t.Draw(part, role, scene.RoundedRectangle(low, high, scene.Radius{Steps: 0.1}))
	t.Set(part, scene.Number, strconv.Itoa(count), low.Lerp(high, 0.5), typist.Middle)
	return foot.Add(boxWidth(t)).Add(scene.At(matchPitch, 0))
}

func boxWidth(t *typist.Typist) scene.Point { return t.Ems(2.4, 0).Add(scene.At(0.5, 0)) }

func (m *figure) drawPile(t *typist.Typist, _ *solver.Table) (*scene.Scene, error) {
	const length, rowPitch = 2.6, 3.3
	t.Alt, t.Detail, t.DetailName = m.describePile(), matchPitch, "the space for a match"
	n := m.pile.Value
	if n == 0 {
		t.Set("", scene.Text, "no matches", scene.Point{}, typist.Middle)
		return t.Scene, nil
	}
	// Rows of 25 or 50 are easy to count; a short pile stays in one row.
	perRow := 25
	switch {
	case n > 400:
		perRow = 50
	case float64(matchAcross(n).Steps.X*t.Room.Unit) <= t.Room.Width:
		perRow = n
	case t.Room.Width < 11*t.Room.Unit:
		perRow = 10
	}
	foot := func(i int) scene.Point {
		return matchAcross(i % perRow).Add(scene.At(0, -rowPitch).Mul(float64(i / perRow)))
	}
	between := func(first, last int) scene.Part {
		low, high := bounds(foot(first), foot(last), length)
		return scene.Part{At: low.Lerp(high, 0.5), Outline: scene.Rectangle(low, high)}
	}
	for i := range n {
		drawMatch(t, scene.Name("match", i+1), foot(i), length, false)
	}
	t.Anchors = []scene.Family{
		scene.Numbered("match", n, func(i int) scene.Part { return between(i, i) }),
		scene.Numbered("group", (n+group-1)/group, func(i int) scene.Part { return between(i*group, min((i+1)*group, n)-1) }),
	}
	return t.Scene, nil
}
