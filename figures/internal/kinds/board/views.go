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
func (b *figure) posed(room scene.Room, step float64) *sheet {
	s := b.newSheet(room, step)
	s.stand(b.items...)
	if b.solve.Value == lattice {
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
	fits := min(room.Width/(float64(b.cols)+overhang), room.Height/(float64(b.rows)+overhang))
	for _, role := range [...]scene.Role{scene.Number, scene.Small} {
		if need := room.Measure(widest, role).X + float64(ems*room.Em); need <= fits {
			return max(min(need+float64(0.5*room.Em), fits), b.usualStep(room)), role, nil
		}
	}
	return 0, "", b.figure.View.Pos.Errorf("numbers of %s do not fit on a board of this size", prose.Count(len(widest), "digit")).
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
	step, role, err := b.stepFor(room, strconv.Itoa(len(route)), 0.45, 0)
	if err != nil {
		return nil, err
	}
	s := b.newSheet(room, step)
	for i, c := range route {
		if s.standing[c] {
			return nil, b.path.Value.cells[i].Pos.Errorf("the path comes back to %s, which can have only one number", b.numbers.Describe(c)).Hintf("use view: solution")
		}
		s.standing[c] = true
		s.Set(scene.Name("item", c.Row+1, c.Col+1), role, strconv.Itoa(i+1), s.drawn.Centre(c), typist.Middle)
	}
	s.stand(b.items...)
	_, detail := b.answerInWords(a)
	s.Alt = b.opening() + " " + fmt.Sprintf("Squares are numbered from 1 to %d in the order that %s visits them.", len(route), b.routeName(a.route))
	s.Description = detail
	return s.done(), nil
}

func (b *figure) drawCounts(room scene.Room) (*scene.Scene, error) {
	counts, err := b.counts()
	if err != nil {
		return nil, err
	}
	step, role, err := b.stepFor(room, counts.Total().String(), 1.1, 1)
	if err != nil {
		return nil, err
	}
	s := b.newSheet(room, step)
	s.stand(b.items...)
	for x, column := range counts {
		for y, count := range column {
			if count.Sign() == 0 {
				continue
			}
			name := scene.Name("point", x, y)
			at := scene.At(float64(x), float64(y))
			half := scene.Fixed(max(s.Em(0.68), float64(s.Width(role, count.String())/2)+s.Em(0.3)), s.Em(0.68))
			s.Shapes = append(s.Shapes, scene.Shape{Part: name, Role: scene.Node, Layer: 2, Path: scene.RoundedRectangle(at.Sub(half), at.Add(half), scene.Radius{Points: s.Em(0.68)})})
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
	whole := new(scene.Scene)
	step := b.usualStep(room)
	if len(all) > 4 && !slices.ContainsFunc(b.items, func(item boardItem) bool { return item.piece == "" }) {
		// Many panels shrink, so that they and their gaps keep to one page.
		area := float64(len(all) * (b.rows + 2) * (b.cols + 2))
		step = min(0.7*step, math.Sqrt(0.85*room.Width*room.Height/area))
	}
	for _, a := range all {
		s := b.posed(room, step)
		s.drawAnswer(a)
		whole.Panels = append(whole.Panels, s.done())
	}
	whole.Alt, whole.Description = b.allInWords(all)
	return whole, nil
}
