package symmetry

import (
	"iter"
	"slices"

	"bookfig/internal/integer"
)

// rotation is an automorphism that a turn of the page could show: its orbits are of one size, but for one vertex at most.
type rotation struct {
	turns int
	// orbits lists each in the order of turning. The centre's is a list of one.
	orbits [][]int
	// orbit and index say where each vertex is in orbits.
	orbit, index []int
	// centre is the fixed vertex, or none.
	centre int
}

const none = -1

// mostOrbits is where a symmetry stops being the thing that a reader sees.
const mostOrbits = 24

// newRotation reports false if the orbits are not those of a rotation.
func newRotation(orbits [][]int, turns, n int) (rotation, bool) {
	r := rotation{turns: turns, orbits: orbits, orbit: make([]int, n), index: make([]int, n), centre: none}
	for o, members := range orbits {
		if len(members) != turns {
			if len(members) > 1 || r.centre != none {
				return r, false
			}
			r.centre = members[0]
		}
		for i, v := range members {
			r.orbit[v], r.index[v] = o, i
		}
	}
	return r, true
}

// rotations yields one rotation of each sort that it meets, those of most turns first.
func (s *group) rotations() iter.Seq[rotation] {
	return func(yield func(rotation) bool) {
		n := s.order()
		work := budget(2 * searchWork)
		met, sorts := hashSet{}, hashSet{}
		for _, p := range s.powers() {
			image := powerOfOrder(p.cycles, p.turns)
			if !work.spend(4 * n) {
				return
			}
			if image == nil {
				continue
			}
			r, ok := newRotation(cycles(image), p.turns, n)
			if !ok || !met.add(hashOf(r.orbit)) {
				continue
			}
			work.spend(len(r.orbits) * len(s.edges))
			if sorts.add(s.sortOf(r)) && !yield(r) {
				return
			}
		}
	}
}

// power is an automorphism, and a number of turns that one of its powers may have as a rotation.
type power struct {
	cycles [][]int
	turns  int
}

func (s *group) powers() []power {
	var list []power
	met := hashSet{}
	for image := range s.sample() {
		if met.add(hashOf(image)) {
			parts := cycles(image)
			for _, turns := range possibleTurns(parts, s.order()) {
				list = append(list, power{parts, turns})
			}
		}
	}
	slices.SortStableFunc(list, func(a, b power) int { return b.turns - a.turns })
	return list
}

type hashSet map[uint64]bool

// add reports whether the hash is new.
func (s hashSet) add(hash uint64) bool {
	was := s[hash]
	s[hash] = true
	return !was
}

// possibleTurns lists, largest first, the numbers that divide the length of every cycle but one fixed vertex.
func possibleTurns(list [][]int, n int) []int {
	common, fixed := 0, 0
	for _, cycle := range list {
		if len(cycle) == 1 {
			fixed++
		} else {
			common = integer.GCD(common, len(cycle))
		}
	}
	var possible []int
	for turns := common; fixed <= 1 && turns >= 2 && n/turns <= mostOrbits; turns-- {
		if common%turns == 0 {
			possible = append(possible, turns)
		}
	}
	return possible
}

// sortOf hashes how far each orbit is from each, which is the same for rotations that give the same pictures.
func (g graph) sortOf(r rotation) (hash uint64) {
	for o, members := range r.orbits {
		distance := g.distances(members[0])
		var view uint64
		for other, others := range r.orbits {
			var spread uint64
			for _, v := range others {
				spread += mix(0, distance[v])
			}
			if other == o {
				spread++
			}
			view += mix(spread, 0)
		}
		hash += mix(view, r.turns)
	}
	return hash
}
