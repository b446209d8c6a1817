package coins

import (
	"errors"
	"fmt"
	"slices"
)

// Check returns an error unless the tree names every possible fake, has no
// branch that no fake takes, and is as short as any tree can be.
func (p Puzzle) Check(tree *Node) error {
	if tree == nil {
		return errors.New("there is no tree")
	}
	verdicts, err := p.checkPans(tree)
	if err != nil {
		return err
	}
	excesses := map[Fake][]int{Lighter: {-1}, Heavier: {1}, Either: {-1, 1}}[p.Fake]
	for fake := 1; fake <= p.Coins; fake++ {
		for _, excess := range excesses {
			if !finds(tree, fake, excess) {
				return fmt.Errorf("the weighings do not find out coin %d", fake)
			}
		}
	}
	if verdicts != p.Coins*len(excesses) {
		return errors.New("the tree has a verdict that no fake leads to")
	}
	if least := p.lowerBound(); tree.Weighings() != least {
		return fmt.Errorf("the tree takes %d weighings, where %d are enough", tree.Weighings(), least)
	}
	return nil
}

// checkPans counts the verdicts, and makes sure that each weighing has different coins, as many on each side.
func (p Puzzle) checkPans(n *Node) (verdicts int, err error) {
	if n.Next == [3]*Node{} {
		return 1, nil
	}
	used := slices.Concat(n.Left, n.Right)
	slices.Sort(used)
	used = slices.Compact(used)
	even := len(used) == 2*len(n.Left) && len(used) == 2*len(n.Right)
	exist := len(used) > 0 && used[0] >= 1 && used[len(used)-1] <= p.Coins
	if !even || !exist {
		return 0, fmt.Errorf("%v cannot be weighed against %v", n.Left, n.Right)
	}
	for _, next := range n.Next {
		if next != nil {
			count, err := p.checkPans(next)
			if err != nil {
				return 0, err
			}
			verdicts += count
		}
	}
	return verdicts, nil
}

// finds carries out the weighings with one coin lighter or heavier by one unit.
func finds(n *Node, fake, excess int) bool {
	for n != nil {
		suspects := n.Light
		if excess > 0 {
			suspects = n.Heavy
		}
		if !slices.Contains(suspects, fake) {
			return false
		}
		if n.Next == [3]*Node{} {
			return len(n.Light)+len(n.Heavy) == 1
		}
		tilt := 0
		if slices.Contains(n.Left, fake) {
			tilt += excess
		}
		if slices.Contains(n.Right, fake) {
			tilt -= excess
		}
		n = n.Next[int(Balanced)+tilt]
	}
	return false
}

// lowerBound counts outcomes: w weighings tell at most 3^w cases apart. If the
// fake may be either, each outcome of the first weighing leaves an even number
// of cases, at most 3^(w−1) − 1, which allows (3^w − 3)/2 coins.
func (p Puzzle) lowerBound() int {
	weighings := 0
	for cases := 1; cases < p.Coins || p.Fake == Either && (cases-3)/2 < p.Coins; cases *= 3 {
		weighings++
	}
	return weighings
}
