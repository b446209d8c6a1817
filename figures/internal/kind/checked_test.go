package kind

import (
	"context"
	"errors"
	"testing"

	"bookfig/solvers"
)

func TestOnlyAnAnswerThatPassesIsHandedOver(t *testing.T) {
	wrong := errors.New("odd")
	wantEven := func(n int) error {
		if n%2 != 0 {
			return wrong
		}
		return nil
	}
	for _, c := range []struct {
		found, want     int
		failed, wantErr error
	}{
		{found: 4, want: 4},
		{found: 3, wantErr: wrong},
		{found: 4, failed: solvers.ErrGaveUp, wantErr: solvers.ErrGaveUp},
	} {
		got, err := Checked(func() (int, error) { return c.found, c.failed }, wantEven)
		if got != c.want || !errors.Is(err, c.wantErr) {
			t.Errorf("%+v: got %d, %v", c, got, err)
		}
	}
}

func TestACheckThatIsStoppedIsNoInternalError(t *testing.T) {
	for _, stop := range []error{solvers.ErrGaveUp, context.Canceled} {
		got, err := Checked(func() (int, error) { return 4, nil }, func(int) error { return stop })
		if got != 0 || err == nil || err.Error() != stop.Error() {
			t.Errorf("%v: got %d, %v", stop, got, err)
		}
	}
}
