// Package construct finds points by ruler and compasses, and measures between them.
package construct

import (
	"fmt"
	"math/big"

	"bookfig/figures/internal/kinds/drawing/internal/surd"
	"bookfig/geometry"
)

// Tool is a way to find a point.
type Tool int

// The tools, with the points and numbers that each takes.
const (
	Given        Tool = iota // x, y
	Polar                    // radius, degrees
	Along                    // A, B; share
	Foot                     // P, A, B
	Turn                     // P, O; degrees
	Reflect                  // P, A, B
	Move                     // P, A, B
	Centroid                 // A, B, C
	Circumcentre             // A, B, C
	Incentre                 // A, B, C
	Orthocentre              // A, B, C
	Meet                     // those that its loci and its choice name
)

// Step defines one point.
type Step struct {
	Tool Tool
	// From lists the steps whose points it is built on. They may come later.
	From    []int
	Numbers []*big.Rat
	Loci    [2]Locus
	Choice  Choice
}

// Locus is the line through P and Q, or a circle whose radius is Radius, or else PQ. Its points are indices of the step's From.
type Locus struct {
	IsCircle     bool
	Centre, P, Q int
	Radius       *big.Rat
}

// Choice says which of two meetings is wanted. Near, Far and Not are about the last point of the step's From.
type Choice int

// The choices.
const (
	Only Choice = iota
	Above
	Below
	Left
	Right
	Near
	Far
	Not
)

// Solution is the point of each step.
type Solution struct {
	// At has the points as they are drawn.
	At []geometry.Vec
	// Order lists the steps so that each follows those that it is built on.
	Order []int

	points []surd.Vec
	field  *surd.Field
}

// Reason is why a point or a measure does not exist.
type Reason int

// The reasons.
const (
	Circular     Reason = iota // a point is built on itself
	NoLine                     // the two points of a line are one
	NoCircle                   // a radius is 0
	Collinear                  // three points make no triangle
	Parallel                   // two lines never meet
	SameLocus                  // two lines or circles are one
	Apart                      // a circle misses a line or circle
	Undecided                  // the choice does not tell two meetings apart
	NoOther                    // the only meeting is the one that is not wanted
	TooFar                     // the point is out of reach
	NoAngle                    // an arm has no length
	SelfCrossing               // a polygon's sides meet
)

// FaultError says which step or measure is impossible, and why.
type FaultError struct {
	Index  int
	Reason Reason
	// Cycle lists the steps of a Circular fault, each built on the next.
	Cycle []int
	// Meetings are those that are Undecided.
	Meetings [2]geometry.Vec
}

func (e *FaultError) Error() string {
	return fmt.Sprintf("construction %d is impossible, for reason %d", e.Index+1, e.Reason)
}

func fault(reason Reason) *FaultError { return &FaultError{Reason: reason} }

func pick(points []surd.Vec, indices []int) []surd.Vec {
	picked := make([]surd.Vec, len(indices))
	for i, index := range indices {
		picked[i] = points[index]
	}
	return picked
}

func drawn(p surd.Vec) geometry.Vec {
	plain := func(x surd.Number) float64 {
		if x.Sign() == 0 {
			return 0
		}
		value, _ := x.Near().Float64()
		return value
	}
	return geometry.Vec{X: plain(p.X), Y: plain(p.Y)}
}
