package stategraph

import (
	"errors"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/statespace"
	"bookfig/internal/prose"
	"bookfig/solvers"
)

// AddAnchors documents those of the view graph. Key says how a state is named.
func AddAnchors(f *kind.Figure, key string) {
	f.AddAnchor("state NAME", "In the view graph, a state: "+key)
	f.AddAnchor("note", "The lines under the graph.")
}

// Impossible is the error for a puzzle with no route. Goal ends the sentence: "has everyone across".
func Impossible(g statespace.Graph, goal string) error {
	const hint = "`view: graph` draws those states, and `view: problem` the puzzle unsolved"
	cause := solvers.Impossible("%s can be reached from the start, and none %s", prose.Count(len(g.Moves), "state"), goal)
	return &diag.Error{Message: cause.Error(), Hint: hint, Cause: cause}
}

// Blame gives a search that passed its limits the place of the key that sets its size. It keeps other errors, and nil.
func Blame(size diag.Pos, err error) error {
	if !errors.Is(err, statespace.ErrTooLarge) {
		return err
	}
	return size.Errorf("this puzzle is too large to search: the limit is %d states, with %d moves between them",
		statespace.MaxStates, statespace.MaxMoves).Hintf("take a smaller one, or use view: problem")
}
