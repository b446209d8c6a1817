package matchsticks

import (
	"strconv"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
)

// groupSize is how many matches stand together.
const groupSize = 5

// A match stands on its foot. Lengths are in steps.
const (
	matchPitch = 0.5
	groupPitch = 3.1
	stickWidth = 0.17
	headWidth  = 0.29
	headHeight = 0.44

	// A box is as wide as boxSteps and boxEms together.
	boxSteps  = 0.5
	boxEms    = 2.4
	boxCorner = 0.1
)

// offsetOf returns how far the match of an index stands from the first.
func offsetOf(index int) scene.Point {
	ofGroup := scene.At(groupPitch, 0).Mul(float64(index / groupSize))
	inGroup := scene.At(matchPitch, 0).Mul(float64(index % groupSize))
	return ofGroup.Add(inGroup)
}

// bounds returns the corners round the matches from one foot to another.
func bounds(first, last scene.Point, length float64) (low, high scene.Point) {
	return first.Sub(scene.At(headWidth/2, 0)), last.Add(scene.At(headWidth/2, length))
}

// fate says what has become of a match.
type fate int

const (
	inPile fate = iota
	justTaken
	gone
)

// drawMatch draws a match, in outline if it is taken.
func drawMatch(t *typist.Typist, part string, foot scene.Point, length float64, now fate) {
	neck := foot.Add(scene.At(0, length-headHeight))
	at := func(x, y float64) scene.Point { return neck.Add(scene.At(x, y)) }
	const stick, wide, high = stickWidth / 2, headWidth / 2, headHeight
	// The handles of the head's curves, as shares of its size.
	const cheek, cheekHeight, crown = 1.2, 0.25, 1.25
	var head scene.Path
	head.MoveTo(at(stick, 0))
	head.CurveTo(at(cheek*wide, cheekHeight*high), at(crown*wide, high), at(0, high))
	head.CurveTo(at(-crown*wide, high), at(-cheek*wide, cheekHeight*high), at(-stick, 0))
	head.Close()
	body := scene.Rectangle(foot.Sub(scene.At(stick, 0)), at(stick, 0))
	switch now {
	case gone:
		t.Draw(part, scene.Faint, body)
		t.Draw(part, scene.Faint, head)
	case justTaken:
		t.Draw(part, scene.Line, body)
		t.Draw(part, scene.Line, head)
	case inPile:
		t.Draw(part, scene.Solid, body)
		t.Draw(part, scene.Line, head)
		t.Draw(part, scene.Dot, head)
	}
}

// drawBox draws a box that stands for many matches, and returns the foot of what follows it.
func drawBox(t *typist.Typist, part string, foot scene.Point, length float64, count int, taken bool) scene.Point {
	low := foot.Sub(scene.At(headWidth/2, 0))
	high := low.Add(scene.At(0, length)).Add(boxWidth(t))
	role := scene.Solid
	if taken {
		role = scene.Faint
	}
	t.Draw(part, role, scene.RoundedRectangle(low, high, scene.Radius{Steps: boxCorner}))
	t.Set(part, scene.Number, strconv.Itoa(count), low.Lerp(high, 0.5), typist.Middle)
	return foot.Add(boxWidth(t)).Add(scene.At(matchPitch, 0))
}

func boxWidth(t *typist.Typist) scene.Point { return t.Ems(boxEms, 0).Add(scene.At(boxSteps, 0)) }
