// Package chords cuts a circle along every chord between points on it, and
// finds the regions from the chords themselves, exactly.
package chords

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"bookfig/geometry"
	"bookfig/solvers/internal/dissect"
)

// Cake is the unit circle, dissected by chords. A side on the rim is an arc.
// With no points its one region has no sides.
type Cake struct {
	geometry.Dissection
	// Places holds the index in Points of each angle that was given.
	Places []int
}

// RepeatError says that two angles, counted from 0, name one point.
type RepeatError struct{ Angle, Repeats int }

// Error names the points as an author counts them, from 1.
func (e *RepeatError) Error() string {
	return fmt.Sprintf("point %d is the same as point %d", e.Angle+1, e.Repeats+1)
}

// Solve returns the checked cake with points at the given angles, in degrees
// anticlockwise from east. Its error joins a *RepeatError for each repeated point.
func Solve(angles []*big.Rat) (*Cake, error) {
	n := len(angles)
	turns := make([]*big.Rat, n)
	order := make([]int, n)
	for i, angle := range angles {
		t := new(big.Rat).Quo(angle, big.NewRat(360, 1))
		turns[i] = t.SetFrac(new(big.Int).Mod(t.Num(), t.Denom()), t.Denom())
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return turns[i].Cmp(turns[j]) })
	cake := &Cake{Places: make([]int, n)}
	sorted := make([]*big.Rat, n)
	var faults []error
	for place, i := range order {
		cake.Places[i] = place
		sorted[place] = turns[i]
		if place > 0 && sorted[place-1].Cmp(turns[i]) == 0 {
			faults = append(faults, &RepeatError{Angle: i, Repeats: order[place-1]})
		}
	}
	if faults != nil {
		return nil, errors.Join(faults...)
	}
	c := newCircle(sorted)
	cake.Dissection = dissect.Build(c.points, c.chords, c)
	if err := errors.Join(c.err, cake.check(angles)); err != nil {
		return nil, fmt.Errorf("the cake failed its check: %w", err)
	}
	return cake, nil
}
