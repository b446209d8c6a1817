package placing

// This file has the key `ends`: values that belong to one end of an edge.

import (
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/printed"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
)

// End is a value at the start of an edge as it was written, or at its finish.
type End struct {
	Edge   int
	Finish bool
	Value  diag.Text
	// name is that of its anchor.
	name string
}

// Ends is the key, once its edges have been found.
type Ends []End

// EndsType is the type of the key ends.
func EndsType() spec.Type[[]edgelist.Entry[diag.Text]] {
	const example = "{a b: 1, b a: n}"
	t := edgelist.MapType(spec.Text(), example)
	t.Doc = "edges with values, such as " + example
	return t
}

// ReadEnds finds the edge of each entry. The value belongs at the vertex that is named first.
func ReadEnds(entries []edgelist.Entry[diag.Text], edges []placement.Edge, find EdgeFinder) (ends Ends, err error) {
	taken := map[End]bool{}
	for _, e := range entries {
		i, backwards, err := find(strings.Fields(e.Name.Text))
		if err != nil {
			return nil, e.Name.Pos().Place(err)
		}
		if edges[i].From == edges[i].To {
			return nil, e.Name.Pos().Errorf("the ends of a loop cannot be told apart").Hintf("label the loop itself, like a-a:1")
		}
		end := End{Edge: i, Finish: backwards}
		if taken[end] {
			return nil, e.Name.Pos().Errorf("the end %s already has a value", diag.Quote(e.Name.Text)).Hintf("give it one only")
		}
		taken[end] = true
		end.Value = naming.Shown(e.Value)
		end.name = "end " + e.Name.Text
		if e.Value.Value != "" {
			ends = append(ends, end)
		}
	}
	return ends, nil
}

func (e End) along() float64 {
	const fromVertex = 0.2
	if e.Finish {
		return 1 - fromVertex
	}
	return fromVertex
}

// MakeRoom adds the values to their links, as their last Asides.
func (ends Ends) MakeRoom(links []diagram.Link, room scene.Room) {
	const slack = 0.12
	for _, e := range ends {
		aside := diagram.Aside{Size: room.Measure(e.Value.Value, scene.Small), Along: e.along(), Slack: slack}
		links[e.Edge].Asides = append(links[e.Edge].Asides, aside)
	}
}

// Draw writes the values beside some edges, and returns their anchors.
func (ends Ends) Draw(out *scene.Scene, laid *diagram.Layout, edges []scene.Part, find EdgeFinder) scene.Family {
	toCome := map[int]int{}
	for _, e := range ends {
		toCome[e.Edge]++
	}
	parts := make([]scene.Part, len(ends))
	numbers := map[End]int{}
	for k, e := range ends {
		places := laid.AsidePlaces(e.Edge, len(laid.Links[e.Edge].Asides)-toCome[e.Edge])
		toCome[e.Edge]--
		label := scene.Label{Part: e.name, Owner: edges[e.Edge].Name, Role: scene.Small, Text: e.Value, Places: places}
		out.Labels = append(out.Labels, label)
		parts[k] = scene.Part{Name: e.name, At: printed.NewTrack(laid.Routes[e.Edge], laid.Scale).Along(e.along())}
		numbers[End{Edge: e.Edge, Finish: e.Finish}] = k
	}
	return Family("end", parts, func(words []string) (int, error) {
		i, backwards, err := find(words)
		k, written := numbers[End{Edge: i, Finish: backwards}]
		if err == nil && !written {
			return 0, scene.Missing("end", words).Hintf("give it a value under `ends`")
		}
		return k, err
	})
}
