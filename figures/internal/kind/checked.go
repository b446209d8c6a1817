package kind

import (
	"context"
	"errors"
	"fmt"

	"bookfig/solvers"
)

// Checked returns what solve finds, once check has passed it. It is the only way for
// a kind to get an answer: a test in internal/architecture refuses any other use of a solver.
// For that test to follow them, give solve and check as literals, functions or methods, not as variables.
func Checked[T any](solve func() (T, error), check func(T) error) (T, error) {
	var none T
	answer, err := solve()
	if err != nil {
		return none, err
	}
	err = check(answer)
	if isUnfinished(err) {
		return none, err
	}
	if err != nil {
		return none, fmt.Errorf("internal error: the solver's answer fails its check: %w", err)
	}
	return answer, nil
}

// isUnfinished reports whether a check was stopped, and so found no fault in the answer.
func isUnfinished(err error) bool {
	return errors.Is(err, solvers.ErrGaveUp) || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
}

// IsImpossible reports whether err proves that there is no solution.
func IsImpossible(err error) bool {
	_, proved := errors.AsType[*solvers.NoSolutionError](err)
	return proved
}
