// Package legibility holds preflight to its word: no figure that cannot be read passes in silence.
// It has only tests, and they use only the public API.
//
// Random valid specs of every kind are drawn, and searched for faults by a method that shares nothing with
// preflight: it sees only the drawing's paths and glyphs, and compares every pair. A new kind needs a
// generator in specs_test.go. To try more specs of each kind, and list what is unreadable at its own size:
//
//	go test ./internal/legibility -v -seeds 1000
package legibility
