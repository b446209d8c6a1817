package edition

import (
	"slices"
	"strings"
	"testing"
)

func TestAChangeHoldsFromItsEditionOn(t *testing.T) {
	change := Change{Since: Second}
	for e, want := range map[Edition]bool{0: false, First: false, Second: true, Second + 1: true} {
		if got := e.Has(change); got != want {
			t.Errorf("edition %d: got %v", e, got)
		}
	}
}

func TestEachRowIsComplete(t *testing.T) {
	rows := table
	t.Cleanup(func() { table = rows })
	sample := add(Change{Since: Second, Subject: "marks", Help: "Arrowheads are round."})
	if !slices.Contains(Changes(), sample) {
		t.Error("a row that was added is not listed")
	}
	for _, change := range Changes() {
		if change.Since <= First || change.Since > Latest {
			t.Errorf("%+v must start in an edition from %d to %d", change, Second, Latest)
		}
		if change.Subject == "" || !strings.HasSuffix(change.Help, ".") {
			t.Errorf("%+v needs a subject and a sentence", change)
		}
	}
}
