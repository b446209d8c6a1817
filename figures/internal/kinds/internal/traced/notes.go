package traced

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/graphtrace"
)

// This file has what a trace writes: on edges, beside vertices and below the graph.

// flowText returns flow over capacity.
func (t Trace) flowText(i int, flow *big.Rat) string {
	bracketed := func(n *big.Rat) string {
		text := t.numeral(n)
		if strings.Contains(text, "/") {
			return "(" + text + ")"
		}
		return text
	}
	return bracketed(new(big.Rat).Abs(flow)) + "/" + bracketed(t.weight(i))
}

// HasNotes reports whether a method writes beside the vertices.
func HasNotes(method graphtrace.Method) bool {
	return method != graphtrace.Kruskal && method != graphtrace.MaxFlow
}

// HasTally reports whether a method's steps have one under the graph.
func HasTally(method graphtrace.Method) bool {
	return method != graphtrace.Dijkstra && method != graphtrace.BellmanFord && method != graphtrace.Components
}

// numbered returns notes that give some vertices' places in their list.
func (t Trace) numbered(order []int) []Note {
	notes := make([]Note, len(t.Names))
	for place, v := range order {
		notes[v].Text = strconv.Itoa(place + 1)
	}
	return notes
}

// setApart puts notes in brackets if the edges have labels, for which they could be taken.
func (t Trace) setApart(notes []Note) []Note {
	labelled := slices.ContainsFunc(t.Written, func(label string) bool { return label != "" })
	for v, note := range notes {
		if labelled && note.Text != "" {
			notes[v].Text = "[" + note.Text + "]"
		}
	}
	return notes
}

func (t Trace) notes(step int) []Note {
	if !HasNotes(t.Method) {
		return nil
	}
	now, fresh := t.States[step], t.improved(step)
	notes := make([]Note, len(t.Names))
	for v, value := range now.Values {
		notes[v].Text = t.shownValue(value)
	}
	switch t.Method {
	case graphtrace.DepthFirst:
		notes, fresh = t.numbered(now.Done), t.fresh(step)
	case graphtrace.Components:
		for earlier := range step + 1 {
			fresh = t.fresh(earlier)
			for _, v := range fresh {
				notes[v].Text = strconv.Itoa(earlier)
			}
		}
	case graphtrace.Prim, graphtrace.Topological:
		for _, v := range now.Done {
			notes[v].Text = ""
		}
	default:
	}
	for _, v := range fresh {
		notes[v].Fresh = true
	}
	return notes
}

// tally returns the queue, the stack, the order or the total after a step.
func (t Trace) tally(step int) Tally {
	now := t.States[step]
	waiting := func(s graphtrace.State) []int { return s.Waiting }
	switch t.Method {
	case graphtrace.BreadthFirst:
		return t.row(step, queueWord, waiting)
	case graphtrace.DepthFirst:
		return t.row(step, stackWord, waiting)
	case graphtrace.Topological:
		return t.row(step, orderWord, func(s graphtrace.State) []int { return s.Done })
	case graphtrace.Prim, graphtrace.Kruskal:
		return Tally{Title: t.Language.Say(weightTally, t.shownValue(now.Total))}
	case graphtrace.MaxFlow:
		if step == t.Steps() {
			return Tally{Title: t.Language.Say(cutTally, t.shownValue(now.Total))}
		}
		return Tally{Title: t.Language.Say(flowTally, t.shownValue(now.Total))}
	default:
		return Tally{}
	}
}

func (t Trace) row(step int, title phrase.Phrase, list func(graphtrace.State) []int) Tally {
	tally := Tally{Title: t.Language.Say(title), Entries: t.Shown, KeepsEnd: t.Method != graphtrace.BreadthFirst}
	for _, state := range t.States {
		tally.Most = max(tally.Most, len(list(state)))
	}
	for _, v := range list(t.States[step]) {
		tally.Boxes = append(tally.Boxes, Note{Text: t.Shown[v], Fresh: !slices.Contains(list(t.before(step)), v)})
	}
	return tally
}

// Sizes returns the room that the widest text of any step needs beside each vertex and each edge. Either may be nil.
func (t Trace) Sizes(room scene.Room) (notes, labels []geometry.Vec) {
	known := map[string]geometry.Vec{}
	widen := func(size *geometry.Vec, text string) {
		if _, measured := known[text]; !measured && text != "" {
			known[text] = room.Measure(Note{Text: text, Fresh: true}.set().Value, valueRole)
		}
		*size = geometry.Vec{X: max(size.X, known[text].X), Y: max(size.Y, known[text].Y)}
	}
	if HasNotes(t.Method) {
		notes = make([]geometry.Vec, len(t.Names))
		for _, shown := range [...][]Note{t.Look(0).Notes, t.Result().Notes} {
			for v, note := range shown {
				widen(&notes[v], note.Text)
			}
		}
	}
	if t.Method == graphtrace.MaxFlow {
		labels = make([]geometry.Vec, len(t.Edges))
		for i, flow := range t.States[0].Flow {
			widen(&labels[i], t.flowText(i, flow))
		}
	}
	for step, now := range t.States {
		for _, v := range t.improved(step) {
			widen(&notes[v], t.setApart([]Note{{Text: t.shownValue(now.Values[v])}})[0].Text)
		}
		for _, i := range now.Path.Edges {
			widen(&labels[i], t.flowText(i, now.Flow[i]))
		}
	}
	return notes, labels
}
