package trace

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"bookfig/internal/graphtrace"
	"bookfig/solvers/graph"
)

var methods = []graphtrace.Method{
	graphtrace.BreadthFirst, graphtrace.DepthFirst, graphtrace.Dijkstra, graphtrace.BellmanFord,
	graphtrace.Prim, graphtrace.Kruskal, graphtrace.Topological, graphtrace.MaxFlow, graphtrace.Components,
}

// randomCase returns a small graph with loops, parallel edges and many ties, of a sort that the method takes. Weights are thirds.
func randomCase(dice *rand.Rand, method graphtrace.Method) (graph.Graph, graphtrace.Task) {
	n := 2 + dice.IntN(6)
	g := graph.Graph{Names: make([]string, n)}
	spans := method == graphtrace.Prim || method == graphtrace.Kruskal
	least, arrows := 0, dice.IntN(3)
	if spans || method == graphtrace.BellmanFord {
		least = -dice.IntN(3)
	}
	join := func(from, to int) {
		directed := method == graphtrace.Topological || dice.IntN(2) < arrows
		g.Edges = append(g.Edges, graph.Edge{From: from, To: to, Directed: directed, Weight: big.NewRat(int64(least+dice.IntN(7)), 3)})
	}
	for v := 1; spans && v < n; v++ {
		join(v, dice.IntN(v))
	}
	count := dice.IntN(3 * n)
	if method == graphtrace.Topological {
		count /= 2
	}
	for range count {
		join(dice.IntN(n), dice.IntN(n))
	}
	order := dice.Perm(n)
	return g, graphtrace.Task{Method: method, Source: order[0], Sink: order[1]}
}

func eachRun(t *testing.T, trials int, try func(t *testing.T, g graph.Graph, run graphtrace.Run)) {
	t.Helper()
	for _, method := range methods {
		t.Run(string(method), func(t *testing.T) {
			dice := rand.New(rand.NewPCG(1, 2))
			for trial := 0; trial < trials && !t.Failed(); trial++ {
				g, task := randomCase(dice, method)
				run, err := Solve(g, task)
				if err == nil {
					err = Check(g, task, run)
				}
				if err != nil {
					t.Fatalf("%v on %v: %v", task, g.Edges, err)
				}
				try(t, g, run)
			}
		})
	}
}

func TestRunsAgreeWithNaiveMethods(t *testing.T) {
	eachRun(t, 600, func(t *testing.T, g graph.Graph, run graphtrace.Run) {
		want, possible := newNaive(g, run.Task).answer()
		if possible != (run.Circuit == nil) {
			t.Fatalf("%v on %v: the circuit is %v", run.Task, g.Edges, run.Circuit)
		}
		if !possible {
			return
		}
		if got := summarise(run); !slices.Equal(got, want) {
			t.Errorf("%v on %v: got %v, want %v", run.Task, g.Edges, got, want)
		}
	})
}

// summarise lists what the naive methods find: the order, the edges taken, the distances, and the total.
func summarise(run graphtrace.Run) []int {
	end := run.Last()
	found := slices.Concat(end.Done, end.Taken)
	if run.Method == graphtrace.Dijkstra || run.Method == graphtrace.BellmanFord {
		for _, value := range end.Values {
			found = append(found, thirds(value))
		}
	}
	if end.Total != nil {
		found = append(found, thirds(end.Total))
	}
	return found
}

// spoilt returns copies of a state, each with one thing changed.
func spoilt(s graphtrace.State) (wrong []graphtrace.State) {
	spoil := func(has bool, change func(s *graphtrace.State)) {
		if has {
			copied := s
			change(&copied)
			wrong = append(wrong, copied)
		}
	}
	raised := func(values []*big.Rat) []*big.Rat {
		if values[0] == nil {
			return slices.Concat([]*big.Rat{one}, values[1:])
		}
		return slices.Concat([]*big.Rat{sum(values[0], one)}, values[1:])
	}
	spoil(len(s.Done) > 0, func(s *graphtrace.State) { s.Done = s.Done[1:] })
	spoil(len(s.Waiting) > 0, func(s *graphtrace.State) { s.Waiting = s.Waiting[1:] })
	spoil(len(s.Tried) > 0, func(s *graphtrace.State) { s.Tried = s.Tried[1:] })
	spoil(len(s.Taken) > 0, func(s *graphtrace.State) { s.Taken = s.Taken[1:] })
	spoil(len(s.Values) > 0, func(s *graphtrace.State) { s.Values = raised(s.Values) })
	spoil(len(s.Flow) > 0, func(s *graphtrace.State) { s.Flow = raised(s.Flow) })
	spoil(len(s.Via) > 0, func(s *graphtrace.State) { s.Via = slices.Concat([]int{s.Via[0] + 1}, s.Via[1:]) })
	spoil(len(s.Path.Edges) > 0, func(s *graphtrace.State) { s.Path.Edges = s.Path.Edges[1:] })
	spoil(s.Total != nil, func(s *graphtrace.State) { s.Total = sum(s.Total, one) })
	return wrong
}

func TestAFaultInAnyStateIsFound(t *testing.T) {
	eachRun(t, 40, func(t *testing.T, g graph.Graph, run graphtrace.Run) {
		refuse := func(what string, change func(wrong *graphtrace.Run)) {
			wrong := run
			wrong.States = slices.Clone(run.States)
			change(&wrong)
			if Check(g, run.Task, wrong) == nil {
				t.Errorf("%v on %v: %s passes", run.Task, g.Edges, what)
			}
		}
		if circuit := run.Circuit; circuit != nil {
			refuse("an open circuit", func(r *graphtrace.Run) {
				r.Circuit = &graphtrace.Walk{Vertices: circuit.Vertices[1:], Edges: circuit.Edges[1:]}
			})
			return
		}
		refuse("a short run", func(r *graphtrace.Run) { r.States = r.States[:len(r.States)-1] })
		refuse("a long run", func(r *graphtrace.Run) { r.States = append(r.States, r.Last()) })
		if run.Cut != nil {
			refuse("a cut that holds the sink", func(r *graphtrace.Run) { r.Cut = append([]int{r.Sink}, r.Cut...) })
		}
		for step, state := range run.States {
			for _, bad := range spoilt(state) {
				refuse("a changed state", func(r *graphtrace.Run) { r.States[step] = bad })
			}
		}
	})
}

// Renumbering the vertices and edges backwards breaks every tie the other way.
func TestASoleAnswerDoesNotDependOnTies(t *testing.T) {
	soles := 0
	eachRun(t, 300, func(t *testing.T, g graph.Graph, run graphtrace.Run) {
		if !run.Sole || run.Circuit != nil || run.Method == graphtrace.Components {
			return
		}
		soles++
		n, back := len(g.Names)-1, graph.Graph{Names: g.Names}
		for _, e := range slices.Backward(g.Edges) {
			e.From, e.To = n-e.From, n-e.To
			back.Edges = append(back.Edges, e)
		}
		other, _ := Solve(back, graphtrace.Task{Method: run.Method, Source: n - run.Source, Sink: n - run.Sink})
		same := slices.EqualFunc(run.Last().Done, other.Last().Done, func(v, w int) bool { return v == n-w })
		for v, edge := range run.Last().Via {
			same = same && (edge == none || edge == len(g.Edges)-1-other.Last().Via[n-v])
		}
		if !same {
			t.Errorf("%v on %v has a second answer", run.Task, g.Edges)
		}
	})
	if soles < 100 {
		t.Errorf("only %d answers were sole", soles)
	}
}

func TestALongRunIsRefused(t *testing.T) {
	g := graph.Graph{Names: make([]string, 3000)}
	if _, err := Solve(g, graphtrace.Task{Method: graphtrace.Components}); !errors.Is(err, ErrTooLong) {
		t.Errorf("got %v", err)
	}
}
