package graph

// This file gives the states of a trace, a walk or a growing tree.

import (
	"maps"
	"slices"

	"bookfig/figures/internal/diagram/arrange"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/families"
	"bookfig/figures/internal/kinds/internal/traced"
	"bookfig/figures/internal/scene"
	"bookfig/internal/graphtrace"
	solver "bookfig/solvers/graph"
)

const tableView = "table"

func (g *figure) grows(growth families.Growth) bool {
	return g.states != nil && g.family.Value.Tree.Growth == growth
}

func (g *figure) process() (kind.Process, error) {
	switch {
	case g.isTraced() && g.declared.View.Value == tableView:
		sheet, err := g.sheet()
		return sheet.Process(), err
	case g.declared.View.Value == tableView:
		return kind.Process{}, nil
	case g.isTraced():
		t, err := g.trace()
		draw := func(p *picture, step int) *scene.Scene { return p.stage(nil).Show(t.Look(step)) }
		return t.WithRoomForTally(g.pictured(t.Steps(), draw)), err
	case g.path.Given || g.asks(euler) || g.asks(hamilton):
		return g.walkProcess()
	case g.states != nil && !g.solve.Given:
		return g.pictured(len(g.states)-1, (*picture).drawGrowth), nil
	}
	return kind.Process{}, nil
}

// pictured returns a process whose steps are all drawn on one arrangement.
func (g *figure) pictured(steps int, draw func(p *picture, step int) *scene.Scene) kind.Process {
	method := graphtrace.Method(g.solve.Value.Name)
	strip := traced.Strip{Noted: g.isTraced() && traced.HasNotes(method), Tallied: g.isTraced() && traced.HasTally(method)}
	strip.Arrange = func(room scene.Room) (arrange.Arrangement, error) {
		a, err := g.arrange(room)
		g.drawn = &a
		return a.Arrangement, err
	}
	if g.placesBySize() {
		strip.Follow = func(a arrange.Arrangement, room scene.Room) arrange.Arrangement {
			d := g.withNames(g.namesIn(a)).dress(a.Wrap, room)
			d.Style.Refined = true
			a.Layout = arrange.Follow(d, a.Plan, room)
			return a
		}
	}
	var p *picture
	drawStep := func(step int, room scene.Room) (*scene.Scene, error) {
		if p == nil || !traced.SameRoom(p.room, room) {
			a, err := strip.Fit(room)
			if err != nil {
				return nil, err
			}
			g.drawn.Arrangement, g.drawn.names = a, g.namesIn(a)
			p = newPicture(g, room, *g.drawn)
		}
		return draw(p, step), nil
	}
	process := kind.Process{Steps: steps, Draw: drawStep, Across: strip.Across}
	// Steps differ in size only by a note's width, which in a large graph is not worth drawing them all for.
	const mostMeasured = 3000
	if steps*(len(g.Names)+len(g.Edges)) > mostMeasured {
		process.Widest = []int{0, steps}
	}
	return process
}

// namesIn returns the value of the key names that an arrangement has settled on, if it is not the usual.
func (g *figure) namesIn(a arrange.Arrangement) string {
	if a.Style.Naming != g.naming() {
		return "inside"
	}
	return ""
}

// stage draws the picture for a look to be put on. Labels claim their spots on copies, so every step finds the same ones.
func (p *picture) stage(answer *result) traced.Stage {
	drawing, dressing, plain := *p.laid, *p.laid, *p
	plain.laid = &drawing
	stage := traced.Stage{Scene: plain.draw(answer), Laid: &dressing, Room: p.room, Summary: p.summary(), Memory: p.memory}
	stage.Scene.Alt, stage.Scene.Description = p.describe(nil)
	for _, name := range p.Names {
		stage.Vertices = append(stage.Vertices, "vertex "+name)
	}
	for _, part := range p.edgeParts() {
		stage.Edges = append(stage.Edges, part.Name)
	}
	return stage
}

func (g *figure) drawResult(room scene.Room) (*scene.Scene, error) {
	t, err := g.trace()
	if err != nil {
		return nil, err
	}
	p, err := g.layOut(room)
	if err != nil {
		return nil, err
	}
	return p.stage(nil).Show(t.Result()), nil
}

func (g *figure) walkProcess() (kind.Process, error) {
	answer, err := g.answerToDraw()
	walk, worded := answer.Walk, g.worded()
	if err != nil || len(walk.Vertices) == 0 {
		return kind.Process{}, err
	}
	return g.pictured(len(walk.Edges), func(p *picture, step int) *scene.Scene {
		answer.Walk = solver.Walk{Vertices: walk.Vertices[:step+1], Edges: walk.Edges[:step]}
		return p.stage(&answer).Show(worded.Move(walk, step))
	}), nil
}

// drawGrowth draws as much of the finished tree as there is after a step.
func (p *picture) drawGrowth(step int) *scene.Scene {
	state := func(step int) traced.Forest { return traced.Forest(p.states[max(0, step)]) }
	finished := state(len(p.states) - 1)
	var look traced.Look
	if p.grows(families.Huffman) {
		look = p.worded().Merge(step, state(step))
	} else {
		seats := traced.Seats(state(step), finished)
		if p.grows(families.Heap) {
			p = p.reseated(seats)
		}
		look = p.worded().Insertion(step, seats, traced.Seats(state(step-1), finished), finished.Roots[0])
	}
	if p.grows(families.SearchTree) {
		p.worded().Descend(look)
	}
	stage := p.stage(nil)
	stage.Summary = "A diagram of " + p.family.Value.Title + ", as it grows."
	return stage.Show(look)
}

// reseated returns the picture with other vertices in the same places.
func (p *picture) reseated(seats []int) *picture {
	moved, g := *p, *p.figure
	moved.figure, moved.texts = &g, slices.Clone(p.texts)
	g.Names, g.mentions, g.number = slices.Clone(g.Names), slices.Clone(g.mentions), maps.Clone(g.number)
	for place, v := range seats {
		g.Names[place], g.mentions[place], moved.texts[place] = p.Names[v], p.mentions[v], p.texts[v]
		g.number[p.Names[v]] = place
	}
	return &moved
}

func (g *figure) sheet() (traced.Sheet, error) {
	if !g.isTraced() {
		return traced.Sheet{}, g.declared.View.Pos.Errorf("only a trace has a table").
			Hintf("use solve: dijkstra a, kruskal or another trace, or view: solution")
	}
	t, err := g.trace()
	if err != nil {
		return traced.Sheet{}, err
	}
	if !t.FitsTable() {
		return traced.Sheet{}, g.declared.View.Pos.Errorf("this trace is too long for a table").
			Hintf("use a smaller graph, or view: solution")
	}
	return t.Sheet(), nil
}

func (g *figure) drawTable(room scene.Room) (*scene.Scene, error) {
	sheet, err := g.sheet()
	if err != nil {
		return nil, err
	}
	return sheet.Draw(room), nil
}
