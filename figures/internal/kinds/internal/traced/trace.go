package traced

import (
	"math/big"

	"bookfig/figures/internal/scene"
	"bookfig/internal/graphtrace"
)

// Trace is a checked run, and the graph that it ran on.
type Trace struct {
	Graph
	graphtrace.Run
}

// Steps returns how many there are after the start.
func (t Trace) Steps() int { return len(t.States) - 1 }

// before returns the state before a step. Before the start is the start itself.
func (t Trace) before(step int) graphtrace.State { return t.States[max(0, step-1)] }

// fresh returns the vertices that a step has done with.
func (t Trace) fresh(step int) []int { return t.States[step].Done[len(t.before(step).Done):] }

// changed lists where a step has changed some values.
func changed(before, now []*big.Rat) (places []int) {
	for i, value := range now {
		if value != before[i] && (value == nil || before[i] == nil || value.Cmp(before[i]) != 0) {
			places = append(places, i)
		}
	}
	return places
}

func (t Trace) improved(step int) []int { return changed(t.before(step).Values, t.States[step].Values) }

// Look returns how the state after a step is shown.
func (t Trace) Look(step int) Look {
	look := t.look(Idle, Idle)
	switch t.Method {
	case graphtrace.BellmanFord:
		t.showPass(&look, step)
	case graphtrace.Kruskal:
		t.showForest(&look, step)
	case graphtrace.Topological:
		t.showRemoval(&look, step)
	case graphtrace.MaxFlow:
		t.showFlow(&look, step)
	case graphtrace.Components:
		t.showComponents(&look, step)
	default:
		t.showSearch(&look, step)
	}
	look.Notes = t.setApart(t.notes(step))
	look.Tally = t.tally(step)
	look.Caption, look.Change = t.tellStep(step)
	look.State, look.Brief = t.tellState(step)
	return look
}

// Result returns how the finished answer is shown: with nothing current, and nothing under it.
func (t Trace) Result() Look {
	look := t.Look(t.Steps())
	look.Caption, look.Change, look.Tally = "", "", Tally{}
	for _, notes := range [...][]Note{look.Notes, look.Labels} {
		for i := range notes {
			notes[i].Fresh = false
		}
	}
	for i, standing := range look.Edges {
		look.Edges[i] = Idle
		if standing == Done || standing == Current {
			look.Edges[i] = Answer
		}
	}
	for v, standing := range look.Vertices {
		if standing != Idle {
			look.Vertices[v] = AsDrawn
		}
	}
	switch t.Method {
	case graphtrace.Topological:
		clear(look.Edges)
		look.Notes = t.setApart(t.numbered(t.Last().Done))
	case graphtrace.Prim:
		look.Notes = nil
	case graphtrace.MaxFlow:
		clear(look.Edges)
		mark(look.Edges, Answer, look.Cut...)
		mark(look.Vertices, Done, t.Cut...)
		look.Cut = nil
	default:
	}
	return look
}

// showSearch is for the methods that grow a tree from a source, a vertex at a time.
func (t Trace) showSearch(look *Look, step int) {
	now := t.States[step]
	look.Vertices[t.Source] = Waiting
	for v, edge := range now.Via {
		if edge != none {
			look.Vertices[v], look.Edges[edge] = Waiting, Waiting
		}
	}
	for _, v := range now.Done {
		mark(look.Vertices, Done, v)
		mark(look.Edges, Done, now.Via[v])
	}
	for _, v := range t.fresh(step) {
		mark(look.Vertices, Current, v)
		mark(look.Edges, Current, now.Via[v])
	}
}

func (t Trace) showPass(look *Look, step int) {
	now := t.States[step]
	for v, value := range now.Values {
		if value != nil {
			mark(look.Vertices, Waiting, v)
			mark(look.Edges, Done, now.Via[v])
		}
		if value != nil && step == t.Steps() {
			look.Vertices[v] = Done
		}
	}
	for _, v := range t.improved(step) {
		mark(look.Vertices, Current, v)
		mark(look.Edges, Current, now.Via[v])
	}
}

func (t Trace) showForest(look *Look, step int) {
	now := t.States[step]
	clear(look.Vertices)
	mark(look.Edges, Dashed, now.Tried...)
	mark(look.Edges, Done, now.Taken...)
	for _, i := range now.Taken {
		mark(look.Vertices, Done, t.Edges[i].From, t.Edges[i].To)
	}
	if i := last(now.Tried); i != none {
		mark(look.Vertices, Current, t.Edges[i].From, t.Edges[i].To)
	}
	if t.takes(step) {
		mark(look.Edges, Current, last(now.Taken))
	}
}

// takes reports whether a step of Kruskal's keeps its edge.
func (t Trace) takes(step int) bool { return len(t.States[step].Taken) > len(t.before(step).Taken) }

func (t Trace) showRemoval(look *Look, step int) {
	now := t.States[step]
	mark(look.Vertices, Waiting, now.Waiting...)
	mark(look.Vertices, Done, now.Done...)
	mark(look.Vertices, Current, t.fresh(step)...)
	for i, e := range t.Edges {
		switch look.Vertices[e.From] {
		case Done:
		case Current:
			look.Edges[i] = Dashed
		default:
			look.Edges[i] = Waiting
		}
	}
}

func (t Trace) showComponents(look *Look, step int) {
	mark(look.Vertices, Done, t.States[step].Done...)
	mark(look.Vertices, Current, t.fresh(step)...)
	numbers := t.notes(step)
	for i, e := range t.Edges {
		if numbers[e.From] == numbers[e.To] {
			look.Edges[i] = look.Vertices[e.From]
		}
	}
}

func (t Trace) showFlow(look *Look, step int) {
	now := t.States[step]
	clear(look.Vertices)
	look.Heads = map[int]scene.Heads{}
	for i, flow := range now.Flow {
		look.Labels = append(look.Labels, Note{Text: t.flowText(i, flow)})
		switch flow.Sign() {
		case 1:
			look.Edges[i], look.Heads[i] = Waiting, scene.HeadAtEnd
		case -1:
			look.Edges[i], look.Heads[i] = Waiting, scene.HeadAtStart
		}
	}
	for _, i := range now.Path.Edges {
		look.Edges[i], look.Labels[i].Fresh = Current, true
	}
	if step == t.Steps() {
		mark(look.Vertices, Done, t.Cut...)
		look.Cut = t.cutEdges()
	}
}

// cutEdges lists those that lead out of the source's side of the least cut.
func (t Trace) cutEdges() (edges []int) {
	inside := make([]bool, len(t.Names))
	for _, v := range t.Cut {
		inside[v] = true
	}
	for i, e := range t.Edges {
		if inside[e.From] != inside[e.To] && (inside[e.From] || !e.Directed) {
			edges = append(edges, i)
		}
	}
	return edges
}
