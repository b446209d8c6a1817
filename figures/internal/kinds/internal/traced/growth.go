package traced

import (
	"fmt"
	"slices"
	"strconv"

	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/phrase"
	"bookfig/internal/prose"
)

// Forest is a state of a growing binary tree. Its vertices are the first so many of the finished tree's.
type Forest struct {
	Roots []int
	// Children has each vertex's left and right child, or −1.
	Children [][2]int
}

// Seats returns, for each vertex of the finished tree, the one that is in its place after some insertions.
// Keys that are yet to come fill the other places. Only in a heap does any key move.
func Seats(now, finished Forest) []int {
	seats := slices.Repeat([]int{none}, len(finished.Children))
	var seat func(v, place int)
	seat = func(v, place int) {
		if v == none {
			return
		}
		seats[place] = v
		for side, child := range now.Children[v] {
			seat(child, finished.Children[place][side])
		}
	}
	for _, root := range now.Roots {
		seat(root, finished.Roots[0])
	}
	next := len(now.Children)
	for place, v := range seats {
		if v == none {
			seats[place] = next
			next++
		}
	}
	return seats
}

// Insertion returns how the finished tree, with its keys in their seats, looks after a step.
// The keys that the new one has passed are shaded. Before has the seats of the step before.
func (g Graph) Insertion(step int, seats, before []int, root int) Look {
	look := g.look(AsDrawn, AsDrawn)
	edgeTo := slices.Repeat([]int{none}, len(seats))
	for i, e := range g.Edges {
		edgeTo[e.To] = i
	}
	opened := none
	for place, v := range seats {
		switch {
		case v >= step:
			mark(look.Vertices, Absent, place)
			mark(look.Edges, Absent, edgeTo[place])
		case before[place] >= step-1:
			opened = place
		}
	}
	look.Brief = fmt.Sprintf("It holds %s so far.", prose.Count(step, "key"))
	look.State = look.Brief
	if step == 0 {
		look.Vertices[root] = Dashed
		look.Caption = g.Language.Say(phrase.Start)
		return look
	}
	look.State += g.tellChildren(look)
	key := slices.Index(seats, step-1)
	mark(look.Edges, Current, edgeTo[opened])
	// A key comes down a search tree from the root, and rises in a heap from the place that has opened.
	var passed []int
	for place := opened; place != key; place = g.Edges[edgeTo[place]].From {
		passed = append(passed, place)
		look.Edges[edgeTo[place]] = max(look.Edges[edgeTo[place]], Done)
	}
	mark(look.Vertices, Done, passed...)
	look.Vertices[key] = Current
	look.Caption = g.Language.Say(insertCaption, g.Shown[key])
	look.Change = "Insert " + g.Spoken[key] + " at the root."
	if edgeTo[opened] != none {
		look.Change = fmt.Sprintf("Insert %s under %s.", g.Spoken[key], g.Spoken[g.Edges[edgeTo[opened]].From])
	}
	if passed != nil {
		look.Change = fmt.Sprintf("Insert %s, which rises past %s.", g.Spoken[key], g.heard(passed))
	}
	return look
}

// Descend adds to an insertion's look the way by which its key came down from the root.
func (g Graph) Descend(look Look) {
	for place := slices.Index(look.Vertices, Current); place != none; {
		parent := none
		for i, e := range g.Edges {
			if e.To == place {
				parent = e.From
				look.Edges[i] = max(look.Edges[i], Done)
			}
		}
		mark(look.Vertices, Done, parent)
		place = parent
	}
}

func (g Graph) tellChildren(look Look) string {
	var edges []int
	for i, standing := range look.Edges {
		if standing != Absent {
			edges = append(edges, i)
		}
	}
	return " " + spoken.SentenceIfAny("Edges lead down from", g.heardEdges(edges))
}

// Merge returns how a Huffman tree looks after a step, with the roots that are still to be merged shaded.
func (g Graph) Merge(step int, now Forest) Look {
	look := g.look(Absent, Absent)
	clear(look.Vertices[:len(now.Children)])
	mark(look.Vertices, Done, now.Roots...)
	newest := len(now.Children) - 1
	for i, e := range g.Edges {
		if e.From == newest {
			look.Edges[i] = Current
		} else if e.From < newest {
			look.Edges[i] = AsDrawn
		}
	}
	look.Brief = fmt.Sprintf("After %s it is in %s.", prose.Count(step, "merge"), prose.Count(len(now.Roots), "part"))
	look.State = fmt.Sprintf("%s From the lightest, the roots are %s.", look.Brief, g.heard(now.Roots))
	look.Caption = g.Language.Say(phrase.Start)
	if step > 0 {
		left, right := now.Children[newest][0], now.Children[newest][1]
		look.Vertices[newest] = Current
		look.Caption = g.Language.Say(mergeCaption, strconv.Itoa(step), g.Shown[left], g.Shown[right])
		look.Change = fmt.Sprintf("Merge %s and %s, to make %s.", g.Spoken[left], g.Spoken[right], g.Spoken[newest])
	}
	return look
}
