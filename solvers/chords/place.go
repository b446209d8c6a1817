package chords

import (
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"bookfig/geometry"
)

// Place returns n angles at which no three chords meet, and their checked cake.
//
// Equal spacing does that for n up to 5 and for odd n. Otherwise the points are
// moved from it, to make the smallest region's inscribed circle as large as a
// search of fixed length can. The seed picks the search's course.
func Place(n int, seed uint64) ([]*big.Rat, *Cake, error) {
	random := rand.New(rand.NewPCG(seed, uint64(n)))
	const attempts = 8
	for range attempts {
		angles := EqualAngles(n)
		if n >= 6 && n%2 == 0 {
			newSpreader(angles, random).spread()
		}
		cake, err := Solve(angles)
		if err != nil || cake.Crossings() == fours(len(angles)) {
			return angles, cake, err
		}
	}
	return nil, nil, errors.New("found no spacing at which no three chords meet")
}

const (
	// A point may move by the distance to its neighbour over reachShare.
	reachShare = 5
	// Above mostVaried points, only the most symmetrical shifts are tried.
	mostVaried = 24
	// Less symmetry must earn its place, by this much more room.
	worthAsymmetry = 1.05
	// mostWork bounds a climb, in triangles looked at.
	mostWork = 25_000_000
	// A climb is stuck after so many failures for each shift.
	patience = 12
	// A stride is the reach, halved fewer than so many times.
	strideSizes = 7
	// rememberedPerPoint bounds the list of triangles that were lately the smallest.
	rememberedPerPoint = 4
)

// workFor grows as the search does, with the triangles of n points and the number of shifts.
func workFor(n, period int) int {
	return min(n*n*n*n*n*period*min(n-5, 6)/8, mostWork)
}

// spreader climbs towards a good spacing. The points' shifts repeat round the
// circle an odd number of times: that looks deliberate and leaves little to
// search, while an even number would send the diameters through the centre.
type spreader struct {
	angles []*big.Rat
	equal  []float64
	random *rand.Rand
	// Shifts are in ticks, a decimal fraction of a degree, and no larger than reach.
	perDegree, reach int
	halves           []geometry.Vec // the direction of half of each angle
	chords           []chord        // from a to b at a·n + b
	// smallest lists the six points of triangles that were lately the smallest; most trials fail on one of them.
	smallest [][6]int
	work     int
}

// chord is the line of points whose scalar product with normal is offset.
type chord struct {
	normal geometry.Vec
	offset float64
}

func newSpreader(angles []*big.Rat, random *rand.Rand) *spreader {
	n := len(angles)
	s := &spreader{angles: angles, random: random, perDegree: 10, halves: make([]geometry.Vec, n), chords: make([]chord, n*n)}
	for s.perDegree < n*n/4 {
		s.perDegree *= 10
	}
	s.reach = 360 * s.perDegree / n / reachShare
	for i := range angles {
		s.equal = append(s.equal, 90+float64(180*(2*i+1))/float64(n))
	}
	return s
}

func (s *spreader) spread() {
	n := len(s.angles)
	var best []int
	room := -1.0
	for period := 2; period <= n; period += 2 {
		repeatsOddly := n%period == 0 && n/period%2 == 1
		if !repeatsOddly || best != nil && n > mostVaried {
			continue
		}
		if shifts, r := s.climb(period, workFor(n, period)); r > room*worthAsymmetry {
			best = shifts
			room = r
		}
	}
	total := 0
	for _, shift := range best {
		total += shift
	}
	for i, angle := range s.angles {
		// Taking off the mean shift keeps the cake upright.
		halfTicks := best[i%len(best)]*2 - 2*total/len(best)
		angle.Add(angle, big.NewRat(int64(halfTicks), int64(2*s.perDegree)))
		if angle.Sign() < 0 {
			angle.Add(angle, big.NewRat(360, 1))
		}
	}
}

// climb improves random shifts, starting afresh whenever it is stuck, until it has done so much work.
func (s *spreader) climb(period, work int) (best []int, bestRoom float64) {
	bestRoom = -1
	s.work = 0
	shifts := make([]int, period)
	trial := make([]int, period)
	for s.work < work {
		for i := range shifts {
			shifts[i] = s.random.IntN(s.reach+1) - s.reach/2
		}
		room := s.room(shifts, -1)
		for failures := 0; failures < patience*period && s.work < work; failures++ {
			copy(trial, shifts)
			stride := max(s.reach>>s.random.IntN(strideSizes), 1)
			for range 1 + s.random.IntN(2) {
				i := s.random.IntN(period)
				trial[i] = min(max(trial[i]+s.random.IntN(2*stride+1)-stride, -s.reach), s.reach)
			}
			if r := s.room(trial, room); r > room {
				room = r
				shifts, trial = trial, shifts
				failures = 0
			}
		}
		if room > bestRoom {
			best = slices.Clone(shifts)
			bestRoom = room
		}
	}
	return best, bestRoom
}

// room returns the least inscribed radius of a segment at the rim or a triangle
// of crossing chords, or any value not above floor once that is certain.
func (s *spreader) room(shifts []int, floor float64) float64 {
	n := len(s.angles)
	s.work += n * n
	for i := range s.halves {
		shift := float64(shifts[i%len(shifts)]) / float64(s.perDegree)
		s.halves[i] = geometry.Direction((s.equal[i] + shift) / 2)
	}
	for a, p := range s.halves {
		for b := a + 1; b < n; b++ {
			q := s.halves[b]
			s.chords[a*n+b] = chord{p.Mul(q.X).Add(p.Left().Mul(q.Y)), p.Dot(q)}
		}
	}
	least := 1.0
	for a, p := range s.halves {
		least = min(least, (1-math.Abs(p.Dot(s.halves[(a+1)%n])))/2)
	}
	for _, p := range s.smallest {
		least = min(least, inradius(&s.chords[p[0]*n+p[3]], &s.chords[p[1]*n+p[4]], &s.chords[p[2]*n+p[5]]))
	}
	if least <= floor {
		return least
	}
	least, points := s.smallestTriangle(len(shifts), least, floor)
	if points != [6]int{} {
		s.smallest = append(s.smallest[max(len(s.smallest)-rememberedPerPoint*n, 0):], points)
	}
	return least
}

// smallestTriangle looks for one smaller than least among the chords ad, be and
// cf of each six points. By symmetry, a need only run through one period.
func (s *spreader) smallestTriangle(period int, least, floor float64) (float64, [6]int) {
	n := len(s.angles)
	var points [6]int
	for a := range period {
		for d := a + 3; d < n-2; d++ {
			least = s.smallestOnChord(a, d, least, floor, &points)
			if least <= floor {
				return least, points
			}
		}
	}
	return least, points
}

// smallestOnChord is smallestTriangle for one chord ad. It records a smaller triangle in points.
func (s *spreader) smallestOnChord(a, d int, least, floor float64, points *[6]int) float64 {
	const setUpWork = 4
	n := len(s.angles)
	for b := a + 1; b < d-1; b++ {
		for e := d + 1; e < n-1; e++ {
			p, q := &s.chords[a*n+d], &s.chords[b*n+e]
			sine := p.normal.Cross(q.normal)
			meet := p.normal.Mul(q.offset).Sub(q.normal.Mul(p.offset)).Left()
			s.work += (d-b-1)*(n-e-1) + setUpWork
			for c := b + 1; c < d; c++ {
				for f := e + 1; f < n; f++ {
					// The inradius is this over a sum of three sines.
					r := &s.chords[c*n+f]
					if math.Abs(r.normal.Dot(meet)-float64(r.offset*sine)) >= 3*least {
						continue
					}
					if radius := inradius(p, q, r); radius < least {
						least = radius
						*points = [6]int{a, b, c, d, e, f}
					}
				}
			}
			if least <= floor {
				return least
			}
		}
	}
	return least
}

func inradius(p, q, r *chord) float64 {
	a := q.normal.Cross(r.normal)
	b := r.normal.Cross(p.normal)
	c := p.normal.Cross(q.normal)
	determinant := float64(a*p.offset) + float64(b*q.offset) + float64(c*r.offset)
	return math.Abs(determinant) / (math.Abs(a) + math.Abs(b) + math.Abs(c))
}
