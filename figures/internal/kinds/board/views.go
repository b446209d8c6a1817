package board

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/internal/prose"
)

// posed draws what every view of the puzzle shows.
func (b *figure) posed(room scene.Room, step float64) *builder {
	s := b.newBuilder(room, step)
	s.stand(b.items...)
	if b.solve.Value == solvePaths {
		s.drawEnds(scene.At(0, 0), scene.Point{Steps: s.Frame.Max})
	}
	return s
}

func (b *figure) drawProblem(room scene.Room) (*scene.Scene, error) {
	s := b.posed(room, b.usualStep(room))
	s.Alt, s.Description = b.describe(b.challenge(), "")
	return s.done(), nil
}

func (b *figure) drawSolution(room scene.Room) (*scene.Scene, error) {
	a, err := b.answer()
	if err != nil {
		return nil, err
	}
	s := b.posed(room, b.usualStep(room))
	s.drawAnswer(a)
	s.Alt, s.Description = b.describe(b.answerInWords(a))
	return s.done(), nil
}

// stepFor returns a side of the cells that leaves at least some ems round the widest number, unless the page is too small.
func (b *figure) stepFor(room scene.Room, widest string, ems, overhang float64) (float64, scene.Role, error) {
	const comfort = 0.5 // more ems, where the page has room
	fits := min(room.Width/(float64(b.cols)+overhang), room.Height/(float64(b.rows)+overhang))
	for _, role := range [...]scene.Role{scene.Number, scene.Small} {
		if need := room.Measure(widest, role).X + float64(ems*room.Em); need <= fits {
			step := room.CellSide(min(need+float64(comfort*room.Em), fits), need)
			return max(step, b.usualStep(room)), role, nil
		}
	}
	return 0, "", b.declared.View.Pos.Errorf("numbers of %s do not fit on a board of this size", prose.Count(len(widest), "digit")).
		Hintf("take a smaller board or a greater width, or use view: solution")
}

func (b *figure) drawNumbers(room scene.Room) (*scene.Scene, error) {
	a, err := b.answer()
	if err != nil {
		return nil, err
	}
	route := a.route
	if last := len(route) - 1; last > 0 && route[0] == route[last] {
		route = route[:last]
	}
	const margin = 0.45 // between neighbouring numbers, in ems
	step, role, err := b.stepFor(room, strconv.Itoa(len(route)), margin, 0)
	if err != nil {
		return nil, err
	}
	s := b.newBuilder(room, step)
	for i, c := range route {
		if s.standing[c] {
			at := b.path.Value.cells[i].Pos
			return nil, at.Errorf("the path comes back to %s, which can have only one number", b.numbers.Describe(c)).
				Hintf("use view: solution")
		}
		s.standing[c] = true
		s.Set(scene.Name("item", c.Row+1, c.Col+1), role, strconv.Itoa(i+1), s.drawn.Centre(c), typist.Middle)
	}
	s.stand(b.items...)
	_, detail := b.answerInWords(a)
	s.Alt = fmt.Sprintf("%s Squares are numbered from 1 to %d in the order that %s visits them.",
		b.opening(), len(route), b.routeName(a.route))
	s.Description = detail
	return s.done(), nil
}

func (b *figure) drawCounts(room scene.Room) (*scene.Scene, error) {
	counts, err := b.counts()
	if err != nil {
		return nil, err
	}
	const (
		margin   = 1.1  // between neighbouring numbers, in ems
		overhang = 1    // in steps: numbers on the edges stand half outside the board
		radius   = 0.68 // of the rounded box behind a number, in ems
		padding  = 0.3  // at each end of a long number, in ems
	)
	step, role, err := b.stepFor(room, counts.Total().String(), margin, overhang)
	if err != nil {
		return nil, err
	}
	s := b.newBuilder(room, step)
	s.stand(b.items...)
	for x, column := range counts {
		for y, count := range column {
			if count.Sign() == 0 {
				continue
			}
			name := scene.Name("point", x, y)
			at := scene.At(float64(x), float64(y))
			halfWidth := float64(s.Width(role, count.String())/2) + s.Em(padding)
			half := scene.Fixed(max(s.Em(radius), halfWidth), s.Em(radius))
			box := scene.RoundedRectangle(at.Sub(half), at.Add(half), scene.Radius{Points: s.Em(radius)})
			s.Shapes = append(s.Shapes, scene.Shape{Part: name, Role: scene.Node, Layer: dotLayer, Path: box})
			s.Set(name, role, count.String(), at, typist.Middle)
		}
	}
	s.Alt, s.Description = b.countsInWords(counts)
	return s.done(), nil
}

func (b *figure) drawAll(room scene.Room) (*scene.Scene, error) {
	all, err := b.allAnswers()
	if err != nil {
		return nil, err
	}
	const (
		mostAtFullSize = 4    // panels
		shrunk         = 0.7  // the largest that more panels are drawn, against one alone
		gap            = 2    // between panels, in steps
		pageFilled     = 0.85 // Rows of panels never fit a page exactly.
	)
	whole := new(scene.Scene)
	step := b.usualStep(room)
	hasText := slices.ContainsFunc(b.items, func(item item) bool { return item.piece == "" })
	if len(all) > mostAtFullSize && !hasText {
		// Many panels shrink, so that they and their gaps keep to one page.
		area := float64(len(all) * (b.rows + gap) * (b.cols + gap))
		step = min(room.CellSide(shrunk*step, 0), math.Sqrt(pageFilled*room.Width*room.Height/area))
	}
	for _, a := range all {
		s := b.posed(room, step)
		s.drawAnswer(a)
		whole.Panels = append(whole.Panels, s.done())
	}
	whole.Alt, whole.Description = b.allInWords(all)
	return whole, nil
}
