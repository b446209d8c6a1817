package layout

import (
	"math"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// fit returns the scale: the author's unit, or the one that meets their width or
// height, or else the usual one, shrunk to fit the text block.
func (p *page) fit() float64 {
	scale := p.step()
	switch {
	case p.Unit > 0:
	case p.Width > 0 || p.Height > 0:
		asked := geometry.Vec{X: orEndless(p.Width), Y: orEndless(p.Height)}
		scale = p.largestWithin(asked, math.Inf(1), 0)
	default:
		// The frame is padded for the strokes of whichever view reaches its edge.
		pad := p.Theme.Style(string(scene.Border)).Width
		scale = p.largestWithin(geometry.Vec{X: p.Theme.TextWidth, Y: p.Theme.TextHeight}, scale, pad)
	}
	if p.Anchors {
		return p.anchorScale(scale)
	}
	return scale
}

func orEndless(length float64) float64 {
	if length == 0 {
		return math.Inf(1)
	}
	return length
}

// largestWithin returns the largest scale, up to most, at which the page keeps within a size.
func (p *page) largestWithin(limit geometry.Vec, most, framePad float64) float64 {
	size := func(scale float64) geometry.Vec { return p.arrange(scale, framePad).Size }
	excess := func(scale float64) float64 {
		over := size(scale).Sub(limit)
		return max(over.X, over.Y)
	}
	if !math.IsInf(most, 1) && excess(most) <= 0 {
		return most
	}
	// At a huge scale only the geometry counts, which tells how far it alone could grow.
	const huge = 1e9
	steps := size(2 * huge).Sub(size(huge)).Mul(1 / huge)
	high := min(limit.X/max(steps.X, 0), limit.Y/max(steps.Y, 0), most)
	if high > huge {
		return p.step()
	}
	// If type and gaps leave the geometry next to nothing, an oversize figure (and its warning) is more use than a speck.
	const mostShrinking = 6
	low := high / mostShrinking
	if least := size(low); excess(low) > 0 {
		wide := least.X > limit.X
		tall := least.Y > limit.Y
		switch {
		case p.Width > 0 || p.Height > 0:
			// The author's size is missed by as little as leaves the detail printable.
			const rounding = 1e-3
			low = min(max(low, p.finestScale()), high)
			least = size(low)
			limit = geometry.Vec{X: max(limit.X, least.X+rounding), Y: max(limit.Y, least.Y+rounding)}
		case wide == tall || p.stacked():
			return min(high, max(low, p.step()/2))
		case wide:
			return p.largestWithin(geometry.Vec{X: math.Inf(1), Y: limit.Y}, high, framePad)
		default:
			return p.largestWithin(geometry.Vec{X: limit.X, Y: math.Inf(1)}, min(most, p.step()), framePad)
		}
	}
	if excess(high) <= 0 {
		return high
	}
	return closeIn(excess, low, high)
}

// closeIn returns the scale, between low and high, at which the excess is all but 0.
// The excess is convex and piecewise linear in the scale, so chords close in from below within a few steps.
func closeIn(excess func(scale float64) float64, low, high float64) float64 {
	const tries = 24
	// These are in points: how far short the page may fall, and how far over it may be by rounding alone.
	const closeEnough, rounding = 1e-4, 1e-9
	// Halving now and then bounds the work where chords creep.
	const halveEvery = 3
	below := excess(low)
	above := excess(high)
	for try := 1; try <= tries && below < -closeEnough; try++ {
		middle := low + float64((high-low)*(below/(below-above)))
		if try%halveEvery == 0 {
			middle = float64((low + high) / 2)
		}
		if over := excess(middle); over <= rounding {
			low, below = middle, over
		} else {
			high, above = middle, over
		}
	}
	return low
}

// finestScale returns the least scale at which every panel's detail can be printed, or 0 if none is measured.
func (p *page) finestScale() float64 {
	scale := 0.0
	for _, s := range p.sheets {
		if s.Scene.Detail > 0 {
			scale = max(scale, p.Theme.Profile.MinDetail/(s.Scene.Detail*s.share))
		}
	}
	return scale
}
