package progress

import (
	"testing"
	"time"
)

func TestText(t *testing.T) {
	expect := func(l *Line, at time.Time, want string) {
		t.Helper()
		if got := l.text(at); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	one := &Line{total: 1}
	task := one.Begin("a.yaml")
	expect(one, task.started.Add(time.Minute), "") // It may be waiting for a spec to be typed.
	task.Spent(0.257)
	expect(one, task.started.Add(patience/2), "")
	expect(one, task.started.Add(3*time.Second), "a.yaml: searching, 3 s, 25% of its effort")

	many := &Line{total: 4}
	quick := many.Begin("a.yaml")
	slow := many.Begin("b.yaml")
	quick.End()
	slow.Spent(0)
	expect(many, slow.started, "[=====               ] 1/4")
	expect(many, slow.started.Add(2*time.Second), "[=====               ] 1/4  b.yaml: searching, 2 s, 0% of its effort")
}
