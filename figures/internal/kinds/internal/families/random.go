package families

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/spec"
)

// Random is the size of a random graph.
type Random struct{ Vertices, Edges int }

func (f *Family) readRandom(n *spec.Node) error {
	words := splitNumbers(n.Text)
	if len(words) != 2 {
		return n.Pos.Errorf("this family takes 2 numbers").Hintf("write random N M, for N vertices and M edges")
	}
	vertices, err := spec.Int(1, edgelist.MaxVertices).Parse(n.Word(words[0]))
	if err != nil {
		return err
	}
	least, most := vertices-1, min(vertices*(vertices-1)/2, edgelist.MaxEdges)
	edges, err := spec.Int(least, most).Parse(n.Word(words[1]))
	if err != nil {
		return n.Pos.Errorf("a simple connected graph on %s cannot be drawn with %s edges", countVertices(vertices), words[1]).
			Hintf("give it from %d to %d", least, most)
	}
	f.Random = &Random{vertices, edges}
	f.Title = "a random connected graph"
	f.Naming = NamesBeside
	for v := range vertices {
		name := strconv.Itoa(v + 1)
		if vertices <= 'z'-'a'+1 {
			name = string(rune('a' + v))
		}
		f.Names = append(f.Names, name)
	}
	return nil
}

// Dice is the generator SplitMix64. Stored specs depend on every number that it gives and on
// the order in which they are used, so neither it nor what uses it may ever change.
type Dice struct{ State uint64 }

// below returns a number from 0 to n−1.
func (d *Dice) below(n int) int {
	const step, firstMix, secondMix = 0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9, 0x94d049bb133111eb
	const firstShift, secondShift, lastShift = 30, 27, 31
	d.State += step
	z := d.State
	z = (z ^ z>>firstShift) * firstMix
	z = (z ^ z>>secondShift) * secondMix
	high, _ := bits.Mul64(z^z>>lastShift, uint64(n))
	return int(high)
}

// Draw returns the edges of a simple connected graph, in order. A random walk from the first vertex gives a spanning tree,
// and the others are any pairs. Each edge starts at its lesser end, or if directed, so that the first vertex reaches all.
func (r Random) Draw(dice *Dice, directed bool) [][2]int {
	var edges [][2]int
	taken := map[[2]int]bool{}
	join := func(v, w int) {
		pair := [2]int{min(v, w), max(v, w)}
		if v == w || taken[pair] {
			return
		}
		taken[pair] = true
		if directed {
			pair = [2]int{v, w}
		}
		edges = append(edges, pair)
	}
	reached := make([]bool, r.Vertices)
	reached[0] = true
	for v := 0; len(edges) < r.Vertices-1; {
		w := dice.below(r.Vertices)
		if !reached[w] {
			reached[w] = true
			join(v, w)
		}
		v = w
	}
	for len(edges) < r.Edges {
		v := dice.below(r.Vertices)
		join(v, dice.below(r.Vertices))
	}
	slices.SortFunc(edges, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	return edges
}

// Weights is the whole numbers that the weights of a random graph are drawn from.
type Weights struct{ Least, Most int }

// Draw returns one of them.
func (w Weights) Draw(dice *Dice) int { return w.Least + dice.below(w.Most-w.Least+1) }

// WeightsType is the type of the key weights.
func WeightsType() spec.Type[Weights] {
	const doc, largest = "a range of whole numbers, such as 1..9", 1_000_000
	return spec.Type[Weights]{Doc: doc, Schema: spec.Schema{Type: []string{"string"}}, Parse: func(n *spec.Node) (Weights, error) {
		first, last, found := spec.CutRange(n.Text)
		if !found {
			first, last, _ = strings.Cut(spec.Tidy(n.Text), "-")
		}
		weight := spec.Int(-largest, largest)
		least, leastErr := weight.Parse(n.Word(strings.TrimSpace(first)))
		most, mostErr := weight.Parse(n.Word(strings.TrimSpace(last)))
		if leastErr != nil || mostErr != nil || least > most {
			return Weights{}, n.Expected(doc).Hintf("write the least and then the greatest, each within ±%d", largest)
		}
		return Weights{least, most}, nil
	}}
}
