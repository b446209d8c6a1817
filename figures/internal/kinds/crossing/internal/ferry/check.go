package ferry

import (
	"errors"

	"bookfig/figures/internal/kinds/internal/statespace"
)

// Check replays every crossing against the rules, and wants none to be missing and the route to be a quickest.
func (p Puzzle) Check(space statespace.Space[State]) error {
	return statespace.Check(statespace.Referee[State]{
		Start:   State{Near: p.All},
		IsGoal:  func(s State) bool { return s.Near == Group{} },
		Replay:  p.replay,
		Choices: func(from State) int { return p.choices(from, State{from.Near, !from.BoatFar}, 0, p.Seats) },
	}, space)
}

var (
	errStayed   = errors.New("the boat does not cross")
	errStranded = errors.New("someone crosses without the boat")
	errCrew     = errors.New("the boat is overloaded, or has no rower")
	errUnsafe   = errors.New("a bank or the boat is unsafe")
)

func (p Puzzle) replay(from, to State) (time int64, err error) {
	if from.BoatFar == to.BoatFar {
		return 0, errStayed
	}
	var boat, far Group
	aboard, rowers := 0, 0
	for sort := range p.All {
		crossed := int(from.Near[sort]) - int(to.Near[sort])
		if from.BoatFar {
			crossed = -crossed
		}
		if crossed < 0 || to.Near[sort] > p.All[sort] {
			return 0, errStranded
		}
		boat[sort] = uint8(crossed)
		far[sort] = p.All[sort] - to.Near[sort]
		aboard += crossed
		if p.Rows[sort] {
			rowers += crossed
		}
		if crossed > 0 && p.Times[sort] > time {
			time = p.Times[sort]
		}
	}
	switch {
	case rowers == 0 || aboard > p.Seats:
		return 0, errCrew
	case p.Unsafe(boat) || p.Unsafe(to.Near) || p.Unsafe(far):
		return 0, errUnsafe
	}
	return time, nil
}

// choices counts the legal states that differ from to, in the sorts from one onwards, by no more than the free seats.
func (p Puzzle) choices(from, to State, sort, free int) (count int) {
	if sort == MaxSorts || free == 0 {
		if _, err := p.replay(from, to); err != nil {
			return 0
		}
		return 1
	}
	before := int(from.Near[sort])
	least, most := max(0, before-free), before
	if from.BoatFar {
		least, most = before, min(int(p.All[sort]), before+free)
	}
	for after := least; after <= most; after++ {
		to.Near[sort] = uint8(after)
		count += p.choices(from, to, sort+1, free-max(after-before, before-after))
	}
	return count
}
