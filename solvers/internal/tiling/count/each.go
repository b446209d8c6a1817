package count

import (
	"encoding/binary"
	"maps"
	"slices"

	"bookfig/solvers"
	"bookfig/solvers/internal/tiling/puzzle"
)

// Each visits every tiling until visit returns false. The owner is as
// Board.Owner, with the pieces numbered from 0 in the reading order of their
// first cells, and is the visitor's to keep.
//
// The order is fixed: ascending by owner, compared as slices.Compare does. If
// distinct is set, only the first of each class that Distinct counts is
// visited. All are found before any is visited, so Each gives up if they do
// not fit in memory.
func Each(p puzzle.Puzzle, b *solvers.Budget, distinct bool, visit func(owner []int32) bool) error {
	return newProblem(p, b).each(sweeps.list, distinct, visit)
}

// lister visits at least one tiling of each class.
type lister func(ss sweeps, visit func([]placement) error) error

func (ss sweeps) list(visit func([]placement) error) error {
	// A sweep is slow to see what a colouring shows at once.
	if p := ss[0].problem; p.isMatching() && !p.isBalanced() {
		return nil
	}
	frontier := func() (struct{}, error) { return struct{}{}, ss.listByFrontier(visit) }
	search := func() (struct{}, error) { return struct{}{}, ss.listBySearch(visit) }
	_, err := inTurn(ss[0].problem, frontier, search)
	return err
}

func (p *problem) each(list lister, distinct bool, visit func(owner []int32) bool) error {
	found, err := p.collect(list, distinct)
	if err := p.settle(err); err != nil {
		return err
	}
	for _, key := range slices.Sorted(maps.Keys(found)) {
		owner := slices.Clone(p.Board.Owner)
		numbers := []byte(key)
		for i, cell := range p.free {
			owner[cell] = int32(binary.BigEndian.Uint32(numbers[4*i:]))
		}
		if !visit(owner) {
			break
		}
	}
	return nil
}

const (
	bytesPerEntry = 64 // of a map of strings, beyond their text
	stepsPerImage = 20 // to store a tiling, beyond spelling it
)

// collect returns the tilings wanted, each as a string that sorts as its owner does.
func (p *problem) collect(list lister, distinct bool) (map[string]struct{}, error) {
	if !p.areaFits {
		return nil, nil
	}
	s, err := p.sweeps(nil)
	if err != nil {
		return nil, err
	}
	group, err := p.symmetries()
	if err != nil {
		return nil, err
	}
	found := map[string]struct{}{}
	owner := make([]int32, len(p.Board.Owner))
	var cells []int32
	return found, list(s, func(tiling []placement) error {
		for number, piece := range tiling {
			cells, _ = p.Place(cells[:0], p.forms[piece.form].cells, int(piece.cell))
			for _, cell := range cells {
				owner[cell] = int32(number)
			}
		}
		images := make([]string, len(group))
		for i, g := range group {
			images[i] = p.spell(owner, len(tiling), g)
		}
		if distinct {
			images = []string{slices.Min(images)}
		}
		for _, image := range images {
			found[image] = struct{}{}
		}
		if len(found)*(4*len(p.free)+bytesPerEntry) > liveMemory/3 {
			return solvers.ErrTooLarge
		}
		return p.meter.spend(len(group) * (stepsPerImage + len(p.free)/2))
	})
}

// spell writes out the image of a tiling, numbering its pieces as they are met.
func (p *problem) spell(owner []int32, pieces int, g *symmetry) string {
	numbers := make([]uint32, pieces) // from 1
	text := make([]byte, 0, 4*len(p.free))
	var met uint32
	for _, cell := range p.free {
		number := &numbers[owner[g.cells[cell]]]
		if *number == 0 {
			met++
			*number = met
		}
		text = binary.BigEndian.AppendUint32(text, *number-1)
	}
	return string(text)
}
