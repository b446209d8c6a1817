// Package edition says which defaults a figure gets. A released edition never changes, so a better
// default is a [Change] that starts in the edition not yet released. The table of them is changes.go.
//
// Code asks for a change by name, and never compares editions:
//
//	if figure.Edition.Has(edition.SomeChange) { … }
package edition

import "slices"

// Edition is the number that a spec or theme gives. Zero stands for none given, and draws as First.
type Edition int

// The editions.
const (
	First  Edition = 1
	Second Edition = 2
	// Latest is the highest that a spec may ask for.
	Latest = Second
)

// Change is one default that differs between editions.
type Change struct {
	// Since is the first edition that has it.
	Since Edition
	// Subject is the kind or the part of every figure that it affects, and Help a sentence for the manual.
	Subject, Help string
}

// Has reports whether a change applies in this edition.
func (e Edition) Has(change Change) bool { return max(e, First) >= change.Since }

var table []Change

// add enters a change in the table.
func add(change Change) Change {
	table = append(table, change)
	return change
}

// Changes lists the table.
func Changes() []Change { return slices.Clone(table) }
