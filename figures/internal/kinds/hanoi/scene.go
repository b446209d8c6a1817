package hanoi

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// panelSize says how much a panel shows. A thumbnail has thick discs, and no arrow or names.
type panelSize int

const (
	inFull panelSize = iota
	thumbnail
)

// Lengths are in steps, unless they say otherwise.
const (
	baseHeight   = 0.3
	pegWidth     = 0.22
	pegOvershoot = 0.6  // how far a peg stands above a full tower
	nameDrop     = 0.65 // ems from the base down to a peg's name
	towerGap     = 0.6  // between the largest discs, were they on neighbouring pegs
	smallestDisc = 1.3  // its width
	rounding     = 0.45 // a corner's radius, as a share of the shorter side

	// A tall tower has thinner discs, closer in size, so that it keeps about this height and taper.
	towerHeight  = 9
	towerTaper   = 5.4
	thickestDisc = 0.6
	thinnestDisc = 0.3
	mostGrowth   = 0.7
	// thumbnailDisc is a disc's thickness in a thumbnail, as a share of the pegs' spacing.
	thumbnailDisc = 0.25

	// arrowRoom is kept above the pegs in every panel, so that all share a frame.
	arrowRoom = 1.5
)

// proportions are the lengths that depend on the number of discs.
type proportions struct {
	// thickness is each disc's, and growth how much wider it is than the one before.
	thickness, growth  float64
	corner             float64
	spacing, pegHeight float64
}

func proportionsFor(count int, size panelSize) proportions {
	discs := float64(max(count, 1))
	var p proportions
	p.thickness = min(thickestDisc, max(towerHeight/discs, thinnestDisc))
	p.growth = min(mostGrowth, towerTaper/discs)
	p.spacing = smallestDisc + float64(p.growth*(discs-1)) + towerGap
	p.corner = float64(rounding * p.thickness)
	if size == thumbnail {
		p.thickness = float64(thumbnailDisc * p.spacing)
	}
	p.pegHeight = float64(p.thickness*discs) + pegOvershoot
	return p
}

// foot returns where a peg meets the base. That of peg B is the origin.
func (p proportions) foot(peg int) scene.Point { return scene.At(p.spacing, 0).Mul(float64(peg - 1)) }

func (p proportions) tip(peg int) scene.Point { return p.foot(peg).Add(scene.At(0, p.pegHeight)) }

// standingOn returns the corners of a rectangle, given the middle of its lower side.
func standingOn(at scene.Point, width, height float64) (low, high scene.Point) {
	half := scene.At(width, 0).Mul(0.5)
	return at.Sub(half), at.Add(half).Add(scene.At(0, height))
}

// draw shows the pegs from the side. The disc that has just moved is filled as moved.
func (s state) draw(room scene.Room, size panelSize, moved scene.Role) *scene.Scene {
	p := proportionsFor(len(s.position), size)
	t := typist.New(room)
	t.Detail = p.thickness
	t.DetailName = "a disc"

	low, high := standingOn(scene.At(0, -baseHeight), float64(3*p.spacing), baseHeight)
	t.Draw("base", scene.Dot, scene.Rectangle(low, high))
	t.MarkBox("base", "base", low, high)
	t.Frame = scene.Box{Min: low.Steps, Max: geometry.Vec{X: high.Steps.X, Y: p.pegHeight + arrowRoom}}

	discs := s.drawDiscs(t, p, moved)
	pegs := drawPegs(t, p, size)
	if s.move != nil && size == inFull {
		drawArrow(t, p.tip(s.move.From), p.tip(s.move.To))
	}
	t.Anchors = []scene.Family{discs, pegs}
	return t.Finish("base", "move")
}

// drawDiscs stacks the discs, and returns their anchors.
func (s state) drawDiscs(t *typist.Typist, p proportions, moved scene.Role) scene.Family {
	var stacked [len(pegNames)]int
	parts := make([]scene.Part, len(s.position))
	for disc, peg := range slices.Backward(s.position) {
		rise := scene.At(0, p.thickness).Mul(float64(stacked[peg]))
		stacked[peg]++
		width := smallestDisc + float64(p.growth*float64(disc))
		low, high := standingOn(p.foot(peg).Add(rise), width, p.thickness)
		outline := scene.RoundedRectangle(low, high, scene.Radius{Steps: p.corner})
		parts[disc] = scene.Part{At: low.Lerp(high, 0.5), Outline: outline}

		roles := []scene.Role{scene.Solid}
		if s.move != nil && s.move.Disc == disc {
			roles = []scene.Role{moved, scene.Line}
		}
		for _, role := range roles {
			// Layer 1 is in front of the pegs.
			t.Shapes = append(t.Shapes, scene.Shape{Part: scene.Name("disc", disc+1), Role: role, Layer: 1, Path: outline})
		}
	}
	return scene.Numbered("disc", len(parts), func(i int) scene.Part { return parts[i] })
}

// drawPegs returns the pegs' anchors, which answer to either case.
func drawPegs(t *typist.Typist, p proportions, size panelSize) scene.Family {
	const sunk = baseHeight / 2 // so that the base hides the rounded foot
	for peg, letter := range pegNames {
		name := "peg " + letter
		low, high := standingOn(p.foot(peg).Sub(scene.At(0, sunk)), pegWidth, p.pegHeight+sunk)
		t.Draw(name, scene.Dot, scene.RoundedRectangle(low, high, scene.Radius{Steps: rounding * pegWidth}))
		t.MarkBox("peg", name, low, high)
		if size == inFull {
			underBase := p.foot(peg).Sub(scene.At(0, baseHeight))
			t.Set(name, scene.Small, letter, underBase.Add(t.Ems(0, -nameDrop)), typist.Middle)
		}
	}
	pegs := scene.Listed("peg", t.Parts["peg"]...)
	findByCapital := pegs.Find
	pegs.Find = func(words []string) (scene.Part, error) {
		letter := strings.Join(words, " ")
		part, err := findByCapital([]string{strings.ToUpper(letter)})
		if err != nil {
			return part, diag.Errorf("there is no peg %s", letter).Hintf("write peg A, peg B or peg C")
		}
		return part, nil
	}
	return pegs
}

// drawArrow arches from the tip of one peg to that of another.
func drawArrow(t *typist.Typist, from, to scene.Point) {
	const (
		clearance = 2 // points above each tip
		// The curve's handles are this high, and this far along.
		riseSteps, risePoints = 0.9, 5
		shoulder              = 0.22
	)
	from = from.Add(scene.Fixed(0, clearance))
	to = to.Add(scene.Fixed(0, clearance))
	rise := scene.At(0, riseSteps).Add(scene.Fixed(0, risePoints))
	var path scene.Path
	path.MoveTo(from)
	path.CurveTo(from.Lerp(to, shoulder).Add(rise), from.Lerp(to, 1-shoulder).Add(rise), to)
	t.Shapes = append(t.Shapes, scene.Shape{Part: "move", Role: scene.Line, Path: path, Heads: scene.HeadAtEnd})
	t.Mark("move", scene.Part{Name: "move", At: path.Along(0.5), Outline: path})
}
