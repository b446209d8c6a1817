package kind

import (
	"errors"
	"testing"

	"bookfig/solvers"
)

func TestAFactIsReadOnlyFromAnAnswerThatWasFound(t *testing.T) {
	value, err := From(func() (int, error) { return 7, nil }, Int)()
	if err != nil || value.String() != "7" {
		t.Errorf("got %v, %v", value, err)
	}
	missing := func() (*int, error) { return nil, solvers.ErrGaveUp }
	_, err = From(missing, func(n *int) Value { return Int(*n) })()
	if !errors.Is(err, solvers.ErrGaveUp) {
		t.Errorf("got %v", err)
	}
}
