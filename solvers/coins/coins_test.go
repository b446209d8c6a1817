package coins

import (
	"errors"
	"math/rand/v2"
	"testing"

	"bookfig/solvers"
)

// state counts the coins that may be light or heavy, only light, only heavy, and neither.
type state struct{ either, light, heavy, good, weighings int }

// solvable tries every weighing.
func solvable(s state, known map[state]bool) (found bool) {
	cases := 2*s.either + s.light + s.heavy
	if cases <= 1 || s.weighings == 0 {
		return cases <= 1
	}
	if found, ok := known[s]; ok {
		return found
	}
	defer func() { known[s] = found }()
	pans := func(n int) (ways [][2]int) {
		for left := range n + 1 {
			for right := range n - left + 1 {
				ways = append(ways, [2]int{left, right})
			}
		}
		return ways
	}
	then := func(either, light, heavy int) bool {
		good := s.either + s.light + s.heavy + s.good - either - light - heavy
		return solvable(state{either, light, heavy, good, s.weighings - 1}, known)
	}
	for _, e := range pans(s.either) {
		for _, l := range pans(s.light) {
			for _, h := range pans(s.heavy) {
				gap := e[0] + l[0] + h[0] - e[1] - l[1] - h[1]
				if max(gap, -gap) <= s.good && then(0, e[0]+l[0], e[1]+h[1]) && then(0, e[1]+l[1], e[0]+h[0]) &&
					then(s.either-e[0]-e[1], s.light-l[0]-l[1], s.heavy-h[0]-h[1]) {
					return true
				}
			}
		}
	}
	return false
}

func TestAsShortAsBruteForce(t *testing.T) {
	known := map[state]bool{}
	for n := 1; n <= 15; n++ {
		for fake, s := range []state{Lighter: {light: n}, Heavier: {heavy: n}, Either: {either: n}} {
			const hopeless = 6
			for s.weighings < hopeless && !solvable(s, known) {
				s.weighings++
			}
			tree, err := Puzzle{n, Fake(fake)}.Solve()
			var none *solvers.NoSolutionError
			if errors.As(err, &none) != (s.weighings == hopeless) || err == nil && tree.Weighings() != s.weighings {
				t.Errorf("%d coins, fake %d: want %d weighings (%v)", n, fake, s.weighings, err)
			}
		}
	}
}

func TestEveryTreePassesItsCheck(t *testing.T) {
	sizes := []int{243, 244, 363, 364, 729, 730, MaxCoins}
	for n := 3; n <= 125; n++ {
		sizes = append(sizes, n)
	}
	r := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		sizes = append(sizes, 126+r.IntN(MaxCoins-126))
	}
	for _, n := range sizes {
		for fake := range Either + 1 {
			p := Puzzle{n, fake}
			tree, err := p.Solve()
			err = errors.Join(err, p.Check(tree))
			if err != nil {
				t.Errorf("%v: %v", p, err)
			}
		}
	}
}

func TestCheckRejectsWrongTrees(t *testing.T) {
	p := Puzzle{12, Either}
	for name, spoil := range map[string]func(n *Node){
		"swapped pans":    func(n *Node) { n.Left, n.Right = n.Right, n.Left },
		"unequal pans":    func(n *Node) { n.Next[1].Right = n.Next[1].Right[1:] },
		"a coin twice":    func(n *Node) { n.Next[1].Right[1] = n.Next[1].Right[0] },
		"no such coin":    func(n *Node) { n.Next[1].Right[0] = 13 },
		"a lost branch":   func(n *Node) { n.Next[0].Next[1] = nil },
		"an early end":    func(n *Node) { n.Next[0].Next = [3]*Node{} },
		"a wrong verdict": func(n *Node) { v := n.Next[0].Next[0].Next[0]; v.Light, v.Heavy = v.Heavy, v.Light },
		"a spare verdict": func(n *Node) { n.Next[1].Next[1].Next[1] = &Node{Light: []int{1}} },
	} {
		tree, _ := p.Solve()
		spoil(tree)
		if p.Check(tree) == nil {
			t.Errorf("a tree with %s passed", name)
		}
	}
	slow := (&Node{Light: []int{1, 2, 3, 4, 5, 6, 7, 8, 9}}).weigh([]int{1}, []int{2})
	if (Puzzle{9, Lighter}).Check(slow) == nil {
		t.Error("three weighings passed for nine coins")
	}
}
