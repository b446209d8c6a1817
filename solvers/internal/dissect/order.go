package dissect

import (
	"cmp"
	"iter"
	"math"
	"slices"
)

// Crossing is where another cut crosses the one in hand.
type Crossing struct {
	Low, High float64
	Other     int32

	junction int32 // -1 until it is made
	place    int32 // shared by crossings at one point, and by no others
}

// Meetings sorts a cut's crossings, and yields together those at each point along it.
func Meetings(g Geometry, cut int32, crossings []Crossing) iter.Seq[[]Crossing] {
	(&sorter{geometry: g}).order(cut, crossings)
	return func(yield func([]Crossing) bool) {
		for rest := crossings; len(rest) > 0; {
			n := together(rest)
			if !yield(rest[:n]) {
				return
			}
			rest = rest[n:]
		}
	}
}

// together counts the sorted crossings that lie at the same point as the first.
func together(crossings []Crossing) int {
	n := 1
	for n < len(crossings) && crossings[n].place == crossings[0].place {
		n++
	}
	return n
}

// sorter puts crossings in their exact order, asking for a Gap only where bounds overlap.
type sorter struct {
	geometry Geometry
	places   int32
	spare    []Crossing
	counts   []int32
}

func (s *sorter) order(cut int32, crossings []Crossing) {
	s.places = 0
	s.geometry.Bound(cut, crossings)
	s.separate(cut, crossings)
}

// separate sorts by the bounds, then settles each run that they leave in doubt.
func (s *sorter) separate(cut int32, crossings []Crossing) {
	s.sortByLow(crossings)
	for len(crossings) > 0 {
		n, high := 1, crossings[0].High
		for ; n < len(crossings) && crossings[n].Low <= high; n++ {
			high = max(high, crossings[n].High)
		}
		if n == 1 {
			s.places++
			crossings[0].place = s.places
		} else {
			s.settle(cut, crossings[:n])
		}
		crossings = crossings[n:]
	}
}

// settle parts a run about its middle member. The gaps from that one are much
// sharper bounds than the first, so a tight cluster seldom needs a second round.
func (s *sorter) settle(cut int32, run []Crossing) {
	pivot := run[len(run)/2].Other
	s.places++
	before, after := 0, len(run)
	for i := 0; i < after; {
		c, gap := &run[i], 0.0
		if c.Other != pivot {
			gap = s.geometry.Gap(cut, pivot, c.Other)
		}
		doubt := float64(math.Abs(gap)*2e-12) + 2e-290
		c.Low = gap - doubt
		c.High = gap + doubt
		c.place = s.places
		switch {
		case gap < 0:
			run[i], run[before] = run[before], run[i]
			i++
			before++
		case gap > 0:
			after--
			run[i], run[after] = run[after], run[i]
		default:
			i++
		}
	}
	s.separate(cut, run[:before])
	s.separate(cut, run[after:])
}

// sortByLow deals the crossings into buckets and finishes by insertion, which is
// several times quicker than comparing unless they are bunched.
func (s *sorter) sortByLow(crossings []Crossing) {
	const few = 24
	if len(crossings) > few && !s.deal(crossings, 4*few) {
		slices.SortStableFunc(crossings, func(c, d Crossing) int { return cmp.Compare(c.Low, d.Low) })
		return
	}
	for i := 1; i < len(crossings); i++ {
		c, j := crossings[i], i
		for ; j > 0 && crossings[j-1].Low > c.Low; j-- {
			crossings[j] = crossings[j-1]
		}
		crossings[j] = c
	}
}

// deal sorts roughly, unless some bucket would hold more than most.
func (s *sorter) deal(crossings []Crossing, most int32) bool {
	low, high := crossings[0].Low, crossings[0].Low
	for _, c := range crossings {
		if c.Low < low {
			low = c.Low
		} else if c.Low > high {
			high = c.Low
		}
	}
	buckets := 2 * len(crossings)
	scale := float64(buckets) / (high - low)
	if math.IsInf(scale, 0) {
		return false
	}
	s.counts = append(s.counts[:0], make([]int32, buckets+2)...)
	for _, c := range crossings {
		s.counts[int((c.Low-low)*scale)+1]++
	}
	for i := 1; i < len(s.counts); i++ {
		if s.counts[i] > most {
			return false
		}
		s.counts[i] += s.counts[i-1]
	}
	s.spare = append(s.spare[:0], crossings...)
	for _, c := range s.spare {
		at := &s.counts[int((c.Low-low)*scale)]
		crossings[*at] = c
		*at++
	}
	return true
}
