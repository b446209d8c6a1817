package placement

import "slices"

// Tidiness is what may be chosen about SpreadTidily.
type Tidiness struct {
	// Cousins is how much farther apart they stand than siblings.
	Cousins float64
	// Adjust, if not nil, may move two or more siblings together, or farther apart. It gets their distances across from their parent.
	Adjust func(offsets []float64)
}

// SpreadTidily returns how far across each vertex of a forest stands when the vertices of
// each depth share a line. Children keep their order, a parent is midway between its
// first and last, equal subtrees look the same, and each vertex has its breadth to itself.
func SpreadTidily(roots []int, children [][]int, breadth []float64, style Tidiness) []float64 {
	t := tidy{style, children, breadth, make([]float64, len(children))}
	t.row(roots)
	var place func(v int, parent float64)
	place = func(v int, parent float64) {
		t.offset[v] += parent
		for _, child := range children[v] {
			place(child, t.offset[v])
		}
	}
	for _, root := range roots {
		place(root, 0)
	}
	return t.offset
}

type tidy struct {
	Tidiness
	children [][]int
	breadth  []float64
	// offset is each vertex's distance across from its parent.
	offset []float64
}

// outline is the extent of a subtree at each depth, deepest first, measured from its root.
type outline []struct{ low, high float64 }

// row sets subtrees side by side about 0, and returns their joint outline. It takes the mean
// of packing them to the left and to the right, which centres small ones between large.
func (t tidy) row(siblings []int) outline {
	outlines := make([]outline, len(siblings))
	depth := 0
	for i, v := range siblings {
		half := float64(t.breadth[v] / 2)
		outlines[i] = append(t.row(t.children[v]), outline{{-half, half}}...)
		depth = max(depth, len(outlines[i]))
	}
	if len(siblings) == 1 {
		return outlines[0]
	}
	forwards := t.pack(outlines, depth, 1)
	slices.Reverse(outlines)
	backwards := t.pack(outlines, depth, -1)
	slices.Reverse(outlines)
	offsets := make([]float64, len(siblings))
	for i := range offsets {
		offsets[i] = (forwards[i] - backwards[len(siblings)-1-i]) / 2
	}
	if t.Adjust != nil && len(offsets) > 0 {
		t.Adjust(offsets)
	}
	joint := make(outline, depth)
	reached := 0
	for i, v := range siblings {
		t.offset[v] = offsets[i]
		for d := range outlines[i] {
			extent := outlines[i][len(outlines[i])-1-d]
			level := &joint[depth-1-d]
			level.high = extent.high + t.offset[v]
			if d >= reached {
				level.low = extent.low + t.offset[v]
				reached = d + 1
			}
		}
	}
	return joint
}

// pack returns how far along each outline stands when pushed up against those before it, in a direction of 1 or −1.
func (t tidy) pack(outlines []outline, depth int, direction float64) []float64 {
	along := make([]float64, len(outlines))
	front := make([]float64, 0, depth)
	for i, o := range outlines {
		ends := func(d int) (near, far float64) {
			extent := o[len(o)-1-d]
			if direction < 0 {
				return -extent.high, -extent.low
			}
			return extent.low, extent.high
		}
		for d := range min(len(o), len(front)) {
			near, _ := ends(d)
			along[i] = max(along[i], front[d]-near+float64(t.Cousins*float64(min(d, 1))))
		}
		front = front[:max(len(front), len(o))]
		for d := range o {
			_, far := ends(d)
			front[d] = along[i] + far
		}
	}
	return along
}
