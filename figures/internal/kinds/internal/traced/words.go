package traced

import (
	"cmp"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/phrase"
	"bookfig/internal/graphtrace"
	"bookfig/internal/integer"
	"bookfig/internal/prose"
)

var titles = map[graphtrace.Method]string{
	graphtrace.BreadthFirst: "Breadth-first search", graphtrace.DepthFirst: "Depth-first search",
	graphtrace.Dijkstra: "Dijkstra's algorithm", graphtrace.BellmanFord: "The Bellman–Ford algorithm",
	graphtrace.Prim: "Prim's algorithm", graphtrace.Kruskal: "Kruskal's algorithm",
	graphtrace.Topological: "Topological sorting", graphtrace.MaxFlow: "The search for a greatest flow",
	graphtrace.Components: "The search for components",
}

// title names the method, with its ends.
func (t Trace) title() string {
	switch t.Method {
	case graphtrace.Kruskal, graphtrace.Topological, graphtrace.Components:
		return titles[t.Method]
	case graphtrace.MaxFlow:
		return titles[t.Method] + " from " + t.Spoken[t.Source] + " to " + t.Spoken[t.Sink]
	default:
		return titles[t.Method] + " from " + t.Spoken[t.Source]
	}
}

// sent returns what a step adds to the flow.
func (t Trace) sent(step int) *big.Rat {
	return new(big.Rat).Sub(t.States[step].Total, t.before(step).Total)
}

// tellStep returns a step's caption, and a sentence or two on what it did.
func (t Trace) tellStep(step int) (caption, change string) {
	if step == 0 {
		return t.Language.Say(phrase.Start), ""
	}
	now := t.States[step]
	say := func(p phrase.Phrase, arguments ...string) string {
		return t.Language.Say(p, append([]string{strconv.Itoa(step)}, arguments...)...)
	}
	switch t.Method {
	case graphtrace.BellmanFord:
		if step == t.Steps() {
			return say(stillCaption), fmt.Sprintf("Pass %d changes nothing.", step)
		}
		return say(passCaption), fmt.Sprintf("Pass %d lowers %s.", step, t.heardValues(now, t.improved(step), " to "))
	case graphtrace.Kruskal:
		i := last(now.Tried)
		edge := fmt.Sprintf("the edge %s, of weight %s", t.heardEdge(i), t.heardTotal(t.weight(i)))
		if t.takes(step) {
			return say(takeCaption, t.shownEdge(i)), "Take " + edge + "."
		}
		return say(skipCaption, t.shownEdge(i)), "Pass over " + edge + ", which would close a cycle."
	case graphtrace.MaxFlow:
		change = fmt.Sprintf("Send %s along %s.", t.heardTotal(t.sent(step)), strings.Join(pick(t.Spoken, now.Path.Vertices), ", "))
		if step == t.Steps() {
			change += " No path has room for more."
		}
		return say(sendCaption, t.shownValue(t.sent(step)), t.shownPath(now.Path.Vertices)), change
	case graphtrace.Components:
		return say(componentCaption), fmt.Sprintf("Component %d holds %s.", step, t.heard(t.fresh(step)))
	default:
		verb, change := t.tellVertex(step)
		return say(verb, t.Shown[last(now.Done)]), strings.TrimSpace(change)
	}
}

// tellVertex is for the methods whose step is about one vertex.
func (t Trace) tellVertex(step int) (caption phrase.Phrase, change string) {
	now, improved := t.States[step], t.improved(step)
	v := last(now.Done)
	name, lowered := t.Spoken[v], spoken.SentenceIfAny("That lowers", t.heardValues(now, improved, " to "))
	if t.Method == graphtrace.Topological {
		return removeCaption, "Remove " + name + ", which no arrow enters."
	}
	from := ""
	if now.Via[v] != none {
		from = ", from " + t.Spoken[t.parent(now, v)]
	}
	switch t.Method {
	case graphtrace.Dijkstra:
		return settleCaption, fmt.Sprintf("Settle %s at distance %s. %s", name, t.heardTotal(now.Values[v]), lowered)
	case graphtrace.Prim:
		if from != "" {
			from += " by an edge of weight " + t.heardTotal(now.Values[v])
		}
		return addCaption, "Add " + name + from + "."
	default:
		return visitCaption, "Visit " + name + from + ". " + spoken.SentenceIfAny("The queue gains", t.heard(improved))
	}
}

// parent returns the vertex from which another is reached.
func (t Trace) parent(state graphtrace.State, v int) int {
	e := t.Edges[state.Via[v]]
	return e.From + e.To - v
}

func (t Trace) heardValues(state graphtrace.State, vertices []int, joint string) string {
	values := make([]string, len(vertices))
	for k, v := range vertices {
		values[k] = t.Spoken[v] + joint + t.heardValue(state.Values[v])
	}
	return spoken.FirstFew(values)
}

// tellState says how things stand after a step, in full and in brief.
func (t Trace) tellState(step int) (full, brief string) {
	now := t.States[step]
	switch step {
	case t.Steps():
		brief = fmt.Sprintf("%s has ended, after %s. ", t.title(), prose.Count(step, "step"))
	case 0:
		brief = t.title() + " is about to start. "
	default:
		brief = fmt.Sprintf("%s has taken %s. ", t.title(), prose.Count(step, "step"))
	}
	switch t.Method {
	case graphtrace.Prim, graphtrace.Kruskal:
		brief += fmt.Sprintf("The marked edges weigh %s. ", t.heardTotal(now.Total))
	case graphtrace.MaxFlow:
		brief += fmt.Sprintf("The flow is %s. ", t.heardTotal(now.Total))
	default:
	}
	return brief + t.details(step), brief
}

func (t Trace) details(step int) string {
	now := t.States[step]
	order := spoken.SentenceIfAny("The order is", t.heard(now.Done))
	switch t.Method {
	case graphtrace.BreadthFirst:
		return order + spoken.SentenceIfAny("The queue holds", t.heard(now.Waiting))
	case graphtrace.DepthFirst:
		return order + spoken.SentenceIfAny("The stack holds", t.heard(now.Waiting))
	case graphtrace.Dijkstra, graphtrace.BellmanFord:
		all := integer.Indexes(len(t.Names))
		return order + spoken.SentenceIfAny("The distances are:", t.heardValues(now, all, " at "))
	case graphtrace.Kruskal:
		return spoken.SentenceIfAny("They join", t.heardEdges(now.Taken))
	case graphtrace.MaxFlow:
		if step < t.Steps() {
			return ""
		}
		crossed := cmp.Or(t.heardEdges(t.cutEdges()), "no edge")
		return fmt.Sprintf("A least cut parts %s from the rest, and crosses %s.", t.heard(t.Cut), crossed)
	case graphtrace.Components:
		const mostListed = 12
		var groups []string
		for earlier := 1; earlier <= min(step, mostListed); earlier++ {
			groups = append(groups, t.heard(t.fresh(earlier)))
		}
		if step > mostListed {
			groups = append(groups, "and more")
		}
		return spoken.SentenceIfAny("The numbered components are", strings.Join(groups, "; "))
	default:
		return order
	}
}
