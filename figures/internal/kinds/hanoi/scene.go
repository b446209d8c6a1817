package hanoi

import (
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// maxFullPanels is the tallest tower whose solution fits a page with arrows and the pegs' names.
const maxFullPanels = 5

// hanoiColumns returns a power of two, so that the rows of a solution are full and show its recursion.
func hanoiColumns(discs int, room scene.Room) int {
	narrowestPanel := 7.5 * room.Em
	if discs > maxFullPanels {
		narrowestPanel = 3.2 * room.Em
	}
	columns := 2
	for columns < 1<<discs && float64(2*columns)*narrowestPanel <= room.Width {
		columns *= 2
	}
	return columns
}

// draw shows the pegs from the side, with the origin at the foot of peg B.
// A thumbnail has thick discs, and no arrow or names.
func (s hanoiState) draw(room scene.Room, thumbnail bool) *scene.Scene {
	const pegWidth, baseHeight, smallest = 0.22, 0.3, 1.3
	discs := float64(max(len(s.position), 1))
	// A tall tower has thinner discs, closer in size, and keeps its shape.
	thickness := min(0.6, max(9/discs, 0.3))
	growth := min(0.7, 5.4/discs)
	spacing := smallest + float64(growth*(discs-1)) + 0.6
	corner := float64(0.45 * thickness)
	if thumbnail {
		thickness = float64(0.25 * spacing)
	}
	top := float64(thickness*discs) + 0.6
	foot := func(peg int) scene.Point { return scene.At(spacing, 0).Mul(float64(peg - 1)) }
	upright := func(at scene.Point, width, height float64) (low, high scene.Point) {
		half := scene.At(width, 0).Mul(0.5)
		return at.Sub(half), at.Add(half).Add(scene.At(0, height))
	}

	t := typist.New(room)
	t.Detail, t.DetailName = thickness, "a disc"
	low, high := upright(scene.At(0, -baseHeight), float64(3*spacing), baseHeight)
	t.Draw("base", scene.Dot, scene.Rectangle(low, high))
	t.MarkBox("base", "base", low, high)
	t.Frame = scene.Box{Min: low.Steps, Max: geometry.Vec{X: high.Steps.X, Y: top + arrowRoom}}

	var heights [len(hanoiPegs)]int
	parts := make([]scene.Part, len(s.position))
	for disc := len(s.position) - 1; disc >= 0; disc-- {
		peg := s.position[disc]
		low, high := upright(foot(peg).Add(scene.At(0, thickness).Mul(float64(heights[peg]))), smallest+float64(growth*float64(disc)), thickness)
		heights[peg]++
		outline := scene.RoundedRectangle(low, high, scene.Radius{Steps: corner})
		parts[disc] = scene.Part{At: low.Lerp(high, 0.5), Outline: outline}
		name := scene.Name("disc", disc+1)
		if s.move != nil && s.move.Disc == disc {
			t.Shapes = append(t.Shapes, scene.Shape{Part: name, Role: scene.Grey, Layer: 1, Path: outline}, scene.Shape{Part: name, Role: scene.Line, Layer: 1, Path: outline})
		} else {
			t.Shapes = append(t.Shapes, scene.Shape{Part: name, Role: scene.Solid, Layer: 1, Path: outline})
		}
	}
	for peg, letter := range hanoiPegs {
		name := "peg " + letter
		low, high := upright(foot(peg).Sub(scene.At(0, baseHeight/2)), pegWidth, top+baseHeight/2)
		t.Draw(name, scene.Dot, scene.RoundedRectangle(low, high, scene.Radius{Steps: 0.45 * pegWidth}))
		t.MarkBox("peg", name, low, high)
		if !thumbnail {
			t.Set(name, scene.Small, letter, foot(peg).Sub(scene.At(0, baseHeight)).Add(t.Ems(0, -0.65)), typist.Middle)
		}
	}
	if s.move != nil && !thumbnail {
		drawArrow(t, foot(s.move.From).Add(scene.At(0, top)), foot(s.move.To).Add(scene.At(0, top)))
	}
	pegs := scene.Listed("peg", t.Parts["peg"]...)
	byCapital := pegs.Find
	pegs.Find = func(words []string) (scene.Part, error) {
		part, err := byCapital([]string{strings.ToUpper(strings.Join(words, " "))})
		if err != nil {
			return part, diag.Errorf("there is no peg %s", strings.Join(words, " ")).Hintf("write peg A, peg B or peg C")
		}
		return part, nil
	}
	t.Anchors = []scene.Family{scene.Numbered("disc", len(parts), func(i int) scene.Part { return parts[i] }), pegs}
	return t.Finish("base", "move")
}

// arrowRoom is the height in steps that a move's arrow may take above the pegs.
const arrowRoom = 1.5

func drawArrow(t *typist.Typist, from, to scene.Point) {
	lift := scene.Fixed(0, 2)
	rise := scene.At(0, 0.9).Add(scene.Fixed(0, 5))
	from, to = from.Add(lift), to.Add(lift)
	var path scene.Path
	path.MoveTo(from)
	path.CurveTo(from.Lerp(to, 0.22).Add(rise), from.Lerp(to, 0.78).Add(rise), to)
	t.Shapes = append(t.Shapes, scene.Shape{Part: "move", Role: scene.Line, Path: path, Heads: scene.HeadAtEnd})
	t.Mark("move", scene.Part{Name: "move", At: path.Along(0.5), Outline: path})
}
