package count

import (
	"errors"
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// The order of a sweep can change its cost a hundredfold, and which is best
// depends on the pieces: on a square, triominoes want rows and Y-pentominoes
// diagonals. So several orders run by turns, the most promising for most of
// the time, and the first to finish has the answer.

// runner is a frontier in a race.
type runner struct {
	*frontier
	spent        int64
	toCome, peak float64 // forecasts: of the states left, and of the most at one item
}

const (
	shortestTurn = 2000 // steps
	// leadersShare is how many times more the leader runs than all the others.
	leadersShare = 5
	// turnsBehind makes turns grow: each is this fraction of what its runner has spent.
	turnsBehind = 8
	// forecastSamples is how many of the items to come a forecast looks at.
	forecastSamples = 256
	// maxExponent keeps a guess at a number of states, and any sum of such, finite in a float64.
	maxExponent  = 900
	mantissaBits = 52
)

func (ss sweeps) countByFrontier() (*big.Int, error) {
	f, err := ss.race(false)
	if err != nil {
		return nil, err
	}
	var digits []big.Word
	for _, word := range f.result() {
		for shift := 0; shift < 64; shift += bits.UintSize {
			digits = append(digits, big.Word(word>>shift))
		}
	}
	return new(big.Int).SetBits(digits), nil
}

// listByFrontier visits every tiling.
func (ss sweeps) listByFrontier(visit func([]placement) error) error {
	f, err := ss.race(true)
	if err != nil || f.result() == nil {
		return err
	}
	return f.trace.eachPath(uint32(f.result()[0]), visit)
}

// race returns the frontier that finishes first, or errUnsuited if none fits in memory.
func (ss sweeps) race(traced bool) (*frontier, error) {
	var runners []*runner // the leader first
	for _, s := range ss {
		runners = append(runners, &runner{frontier: newFrontier(s, traced)})
	}
	var crowdedOut sweeps
	tooMany := math.Inf(1) // a peak that is known not to fit
	for len(runners) > 0 {
		r := nextToRun(runners)
		others := 0
		for _, other := range runners {
			if other != r {
				others += other.bytes()
			}
		}
		err := r.takeTurn(r.memory - others)
		switch {
		case err == nil && r.finished():
			return r.frontier, nil
		case err == nil:
		case !errors.Is(err, errUnsuited):
			return nil, err
		case others > r.memory/2:
			crowdedOut = append(crowdedOut, r.sweep)
			r.peak = math.Inf(1)
		default:
			tooMany = min(tooMany, r.peak)
		}
		runners = slices.DeleteFunc(runners, func(r *runner) bool { return r.peak >= tooMany })
	}
	if len(crowdedOut) == 0 {
		return nil, errUnsuited
	}
	return crowdedOut.race(traced)
}

// nextToRun is one that has had less than its share, or else the leader.
func nextToRun(runners []*runner) *runner {
	var most int64
	for _, r := range runners {
		most = max(most, r.spent)
	}
	for _, r := range runners {
		if r.spent*leadersShare*int64(len(runners)-1) < most {
			return r
		}
	}
	for i, r := range runners {
		// The margin keeps near equals from overtaking each other all the way.
		if 2*r.toCome < runners[0].toCome {
			runners[0], runners[i] = r, runners[0]
		}
	}
	return runners[0]
}

func (r *runner) takeTurn(room int) error {
	defer r.forecast()
	start := r.meter.total()
	for !r.finished() && r.meter.total()-start < max(shortestTurn, r.spent/turnsBehind) {
		if err := r.step(room); err != nil {
			return err
		}
	}
	r.spent += r.meter.total() - start
	return nil
}

// forecast supposes that states grow exponentially with the width, at the rate seen so far.
func (r *runner) forecast() {
	// A float's bits are a logarithm that is close enough, and the same on every machine.
	one := math.Float64bits(1)
	rate := (math.Float64bits(float64(r.mostStates+1)) - one) / uint64(r.widest+1)
	states := func(width int) float64 {
		return math.Float64frombits(one + min(uint64(width)+1, maxExponent<<mantissaBits/(rate+1))*rate)
	}
	r.toCome = 0
	r.peak = states(r.width)
	for i := r.at; i < len(r.widths); i += len(r.widths)/forecastSamples + 1 {
		r.toCome += states(int(r.widths[i]))
	}
}
