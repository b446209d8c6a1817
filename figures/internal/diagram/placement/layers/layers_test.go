package layers

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"bookfig/figures/internal/diagram/placement"
)

// parse reads edges such as "a>b b-c".
func parse(text string) placement.Graph {
	var g placement.Graph
	number := func(name string) int {
		if !slices.Contains(g.Names, name) {
			g.Names = append(g.Names, name)
		}
		return slices.Index(g.Names, name)
	}
	for word := range strings.FieldsSeq(text) {
		i := strings.IndexAny(word, ">-")
		g.Edges = append(g.Edges, placement.Edge{From: number(word[:i]), To: number(word[i+1:]), Directed: word[i] == '>'})
	}
	return g
}

// randomDAG joins each vertex to one of the reach before it, and adds other such edges up to m.
func randomDAG(seed uint64, n, m, reach int) placement.Graph {
	random := rand.New(rand.NewPCG(seed, 1))
	g := placement.Graph{Names: make([]string, n)}
	for e := range m {
		to := e + 1
		if to >= n {
			to = 1 + random.IntN(n-1)
		}
		g.Edges = append(g.Edges, placement.Edge{From: to - 1 - random.IntN(min(to, reach)), To: to, Directed: true})
	}
	for range n {
		g.Halves = append(g.Halves, vec{X: 0.2 + float64(seed%3)*0.3*random.Float64(), Y: 0.2})
	}
	return g
}

func lineOf(g placement.Graph, plan placement.Plan, e int) []vec {
	through := []vec{plan.At[g.Edges[e].From]}
	if plan.Via != nil {
		through = append(through, plan.Via[e]...)
	}
	return curve(append(through, plan.At[g.Edges[e].To]))
}

func crossingsOf(g placement.Graph, plan placement.Plan) int {
	count := 0
	side := func(a, b, c vec) bool { return b.Sub(a).Cross(c.Sub(a)) > 1e-9 }
	for e, one := range g.Edges {
		p := lineOf(g, plan, e)
		for f, other := range g.Edges[:e] {
			if one.From == other.From || one.From == other.To || one.To == other.From || one.To == other.To {
				continue
			}
			q := lineOf(g, plan, f)
			for i := range p[1:] {
				for j := range q[1:] {
					if side(p[i], p[i+1], q[j]) != side(p[i], p[i+1], q[j+1]) && side(q[j], q[j+1], p[i]) != side(q[j], q[j+1], p[i+1]) {
						count++
					}
				}
			}
		}
	}
	return count
}

func checkClear(t *testing.T, name string, g placement.Graph, plan placement.Plan) {
	t.Helper()
	for v, p := range plan.At {
		for u, q := range plan.At[:v] {
			if both := g.Half(u).Add(g.Half(v)); math.Abs(p.X-q.X) < both.X+0.2 && math.Abs(p.Y-q.Y) < both.Y+0.2 {
				t.Errorf("%s: vertices %d and %d touch", name, u, v)
			}
		}
	}
	for e, edge := range g.Edges {
		line := lineOf(g, plan, e)
		for v, p := range plan.At {
			for k := range line[1:] {
				if v != edge.From && v != edge.To && meets(line[k].Sub(p), line[k+1].Sub(p), g.Half(v)) {
					t.Errorf("%s: edge %d runs through vertex %d", name, e, v)
				}
			}
		}
	}
}

func TestAcyclicGraphsFlowAndKeepClear(t *testing.T) {
	forwards := []vec{Down: {Y: -1}, Right: {X: 1}, Up: {Y: 1}, Left: {X: -1}}
	for seed := range uint64(200) {
		n := 3 + int(seed)%37
		g, flow := randomDAG(seed, n, n*3/2, 8), Flow(seed%4)
		plan := Place(g, Style{Flow: flow})
		checkClear(t, fmt.Sprint("seed ", seed), g, plan)
		for e, edge := range g.Edges {
			line := plan.At[edge.To].Sub(plan.At[edge.From])
			if line.Dot(forwards[flow]) < 0.8 {
				t.Errorf("seed %d: edge %d does not go with the flow", seed, e)
			}
			tilt := min(math.Abs(line.X), math.Abs(line.Y)) / line.Len()
			if len(lineOf(g, plan, e)) == 2 && tilt > 0.002 && tilt < 0.052 {
				t.Errorf("seed %d: edge %d is within three degrees of level or upright", seed, e)
			}
		}
		if seed < 20 && !reflect.DeepEqual(plan, Place(g, Style{Flow: flow})) {
			t.Errorf("seed %d: a second drawing differs", seed)
		}
	}
}

func TestAnyGraphKeepsClearAndStartsFirst(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 2))
		n := 1 + random.IntN(14)
		g := placement.Graph{Names: make([]string, n)}
		for range random.IntN(2*n + 1) {
			edge := placement.Edge{From: random.IntN(n), To: random.IntN(n), Directed: random.IntN(3) < int(seed%4)}
			edge.Label = vec{X: 0.2, Y: 0.2}.Mul(float64(seed % 2))
			g.Edges = append(g.Edges, edge)
		}
		first := random.IntN(n)
		plan := Place(g, Style{Flow: Right, First: []int{first}})
		checkClear(t, fmt.Sprint("seed ", seed), g, plan)
		if slices.ContainsFunc(plan.At, func(p vec) bool { return p.X < plan.At[first].X }) {
			t.Errorf("seed %d: the first vertex is not at the left", seed)
		}
	}
	if plan := Place(placement.Graph{}, Style{}); len(plan.At) != 0 {
		t.Errorf("an empty graph has places %v", plan.At)
	}
}

func TestAnOutTreeIsUncrossedWithParentsCentred(t *testing.T) {
	for seed := range uint64(60) {
		n := 2 + int(seed)/2
		g := randomDAG(seed, n, n-1, n)
		plan := Place(g, Style{})
		if count := crossingsOf(g, plan); count > 0 || plan.Via != nil {
			t.Errorf("seed %d: %d crossings, and bends %v", seed, count, plan.Via)
		}
		children := make([][]float64, n)
		for _, edge := range g.Edges {
			children[edge.From] = append(children[edge.From], plan.At[edge.To].X)
		}
		for v, xs := range children {
			if len(xs) > 0 && (!slices.IsSorted(xs) || math.Abs(plan.At[v].X-middle(xs[0], xs[len(xs)-1])) > 0.002) {
				t.Errorf("seed %d: vertex %d at %v has children at %v", seed, v, plan.At[v].X, xs)
			}
		}
	}
}

func TestRanksAreShortest(t *testing.T) {
	const n = 6
	for seed := range uint64(40) {
		p := split(randomDAG(seed, n, 8, n), Style{})[0]
		length := func(rank []int) int {
			sum := 0
			for _, l := range p.links {
				if rank[l.ends[1]] <= rank[l.ends[0]] {
					return math.MaxInt
				}
				sum += rank[l.ends[1]] - rank[l.ends[0]]
			}
			return sum
		}
		least, rank := math.MaxInt, make([]int, n)
		for code := range n * n * n * n * n {
			for v := 1; v < n; v++ {
				rank[v], code = code%n, code/n
			}
			least = min(least, length(rank))
		}
		if got := length(p.rankings()[0]); got != least {
			t.Errorf("seed %d: total length %d, want %d", seed, got, least)
		}
	}
}

func TestSymmetricGraphsAreDrawnSo(t *testing.T) {
	for _, text := range []string{
		"a>b a>c b>d c>d",
		"s>a s>b s>c a>d b>d b>e c>e d>t e>t",
		"s>m s>a s>b a>c b>d c>t d>t m>c m>d",
	} {
		plan := Place(parse(text), Style{})
		for _, p := range plan.At {
			if !slices.Contains(plan.At, vec{X: 2*plan.At[0].X - p.X, Y: p.Y}) {
				t.Errorf("%s: %v has no mirror image in %v", text, p, plan.At)
			}
		}
	}
}

func TestDivisorLatticesHaveParallelEdges(t *testing.T) {
	for _, n := range []int{12, 30, 36, 60, 360} {
		var words []string
		var primes []int
		for d := 1; d < n; d++ {
			for _, prime := range []int{2, 3, 5, 7} {
				if n%(d*prime) == 0 {
					words, primes = append(words, fmt.Sprintf("%d>%d", d, d*prime)), append(primes, prime)
				}
			}
		}
		g := parse(strings.Join(words, " "))
		plan := Place(g, Style{Flow: Up})
		checkClear(t, fmt.Sprint(n), g, plan)
		line := func(e int) vec { return plan.At[g.Edges[e].To].Sub(plan.At[g.Edges[e].From]) }
		for e, prime := range primes {
			if line(e).Sub(line(slices.Index(primes, prime))).Len() > 0.01 {
				t.Errorf("divisors of %d: %s is not parallel to its like", n, words[e])
			}
		}
	}
}

func TestTheSubsetsOfFourAreCentred(t *testing.T) {
	var words []string
	for set := range 16 {
		for _, member := range []int{1, 2, 4, 8} {
			if set&member == 0 {
				words = append(words, fmt.Sprintf("%d>%d", set, set|member))
			}
		}
	}
	at := Place(parse(strings.Join(words, " ")), Style{Flow: Up}).At
	for _, p := range at {
		image := vec{X: 2*at[0].X - p.X, Y: p.Y}
		if !slices.ContainsFunc(at, func(q vec) bool { return q.Sub(image).Len() < 0.01 }) {
			t.Errorf("%v has no mirror image in %v", p, at)
		}
	}
}

func TestShuffledLevelPlanarGraphsAreUncrossed(t *testing.T) {
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 3))
		const ranks, breadth = 4, 4
		var words []string
		for r := range ranks - 1 {
			// A staircase of edges joins two rows without a crossing.
			for i, j := 0, 0; i < breadth && j < breadth; {
				words = append(words, fmt.Sprintf("%d.%d>%d.%d", r, i, r+1, j))
				if j == breadth-1 || i < breadth-1 && random.IntN(2) == 0 {
					i++
				} else {
					j++
				}
			}
		}
		random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
		g := parse(strings.Join(words, " "))
		if count := crossingsOf(g, Place(g, Style{})); count > 0 {
			t.Errorf("seed %d: %d crossings", seed, count)
		}
	}
}

func TestTiesFollowTheOrderWritten(t *testing.T) {
	plan := Place(parse("s>a s>b s>c s>d s>e s>f s>g a>t b>t c>t d>t e>t f>t g>t"), Style{})
	if !slices.IsSortedFunc(plan.At[1:8], func(p, q vec) int { return int(p.X - q.X) }) {
		t.Errorf("got %v", plan.At)
	}
}

func TestUndirectedEdgesMayLieWithinARank(t *testing.T) {
	plan := Place(parse("a-b a-c b-c b-d c-d c-e d-e d-z e-z"), Style{Flow: Right})
	if b, c, d, e := plan.At[1], plan.At[2], plan.At[3], plan.At[4]; b.X != c.X || d.X != e.X || b.Y != d.Y || c.Y != e.Y {
		t.Errorf("b, c, d and e are no rectangle in %v", plan.At)
	}
}

func TestParallelBentEdgesKeepApart(t *testing.T) {
	const tournament = "a>b a>c a>d a>e b>c b>d b>e c>d c>e d>e "
	g := parse(tournament + tournament)
	plan := Place(g, Style{})
	checkClear(t, "doubled tournament", g, plan)
	if plan.Via == nil {
		t.Fatal("no edge is bent")
	}
	count := len(g.Edges) / 2
	for e, via := range plan.Via[:count] {
		for k, p := range via {
			if twin := plan.Via[e+count][k]; twin.Sub(p).Len() < 0.2 {
				t.Errorf("edge %d passes %v, and its twin %v", e, p, twin)
			}
		}
	}
}

func TestLoopsAndRepeatsTakeNoRank(t *testing.T) {
	plan := Place(parse("a>a a>b b>a a>b b>b b>c"), Style{Flow: Right})
	if plan.Via != nil || plan.At[0].Y != plan.At[2].Y || math.Abs(plan.At[2].X-2*rankGap) > 0.01 {
		t.Errorf("got %v", plan)
	}
}

func TestALongEdgeIsStraightWhereItCanBe(t *testing.T) {
	if plan := Place(parse("a>b b>c a>c"), Style{}); plan.Via != nil {
		t.Errorf("a triangle has bends %v", plan.Via)
	}
}

func TestLabelsGetRoom(t *testing.T) {
	g := parse("a>b")
	g.Edges[0].Label = vec{X: 2, Y: 0.2}
	if plan := Place(g, Style{Flow: Right}); plan.At[1].X-plan.At[0].X < 2.4 {
		t.Errorf("a label 2 wide lies between %v", plan.At)
	}
}

func TestABroadDrawingIsNarrowed(t *testing.T) {
	for _, text := range []string{"r>a r>b r>c r>d r>e r>f r>g r>h a>x h>x", "a>b c>d e>f g>h i>j k>l m>n o>p"} {
		g := parse(text)
		plan := Place(g, Style{MostBreadth: 5})
		checkClear(t, text, g, plan)
		for _, p := range plan.At {
			if slices.ContainsFunc(plan.At, func(q vec) bool { return q.X-p.X > 5 }) {
				t.Errorf("%s: too broad: %v", text, plan.At)
			}
		}
	}
}

func BenchmarkPlace(b *testing.B) {
	sizes := [][3]int{
		{10, 15, 5}, {30, 45, 10}, {300, 450, 300}, {300, 450, 20},
		{100, 5000, 100}, {5000, 50000, 5000}, {5000, 50000, 50},
	}
	for _, size := range sizes {
		b.Run(fmt.Sprintf("%d vertices %d edges reach %d", size[0], size[1], size[2]), func(b *testing.B) {
			g := randomDAG(1, size[0], size[1], size[2])
			b.ReportAllocs()
			for b.Loop() {
				Place(g, Style{})
			}
		})
	}
}
