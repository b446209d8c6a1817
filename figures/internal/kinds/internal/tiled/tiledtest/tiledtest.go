// Package tiledtest holds the tests that every kind with pieces on a board must pass.
package tiledtest

import (
	"slices"
	"strings"
	"testing"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/kindtest"
)

// CheckPin wants the picture that pins a seeded tiling to give the same tiling without the seed.
func CheckPin(t *testing.T, k kind.Kind, source string) {
	t.Helper()
	f, before := kindtest.Draw(t, k.New(), source+"\nseed: 7")
	pinned, err := f.Pin()
	if err != nil {
		t.Fatal(err)
	}
	_, after := kindtest.Draw(t, k.New(), source+"\nsolution:"+pinned[0].Value)
	if !slices.Equal(before.Boards[0].Owner, after.Boards[0].Owner) {
		t.Errorf("%s: the pinned picture draws another tiling:%s", source, pinned[0].Value)
	}
}

// CheckSharedFrame wants the problem and the solution in one frame, which holds the sample piece.
func CheckSharedFrame(t *testing.T, k kind.Kind, source string) {
	t.Helper()
	_, problem := kindtest.Draw(t, k.New(), source+"\nview: problem")
	_, solution := kindtest.Draw(t, k.New(), source)
	sample := problem.Boards[1].Box()
	holdsSample := problem.Frame.Union(sample) == problem.Frame
	if problem.Frame != solution.Frame || !holdsSample {
		t.Errorf("%s: frames %v and %v, sample %v", source, problem.Frame, solution.Frame, sample)
	}
}

// ListAnchors returns the anchors and alt text of some specs, for a golden file.
func ListAnchors(t *testing.T, k kind.Kind, sources ...string) []byte {
	t.Helper()
	var got strings.Builder
	for _, source := range sources {
		_, s := kindtest.Draw(t, k.New(), source)
		got.WriteString(kindtest.ListAnchors(source, s, "covered", "board", "piece at 2 2", "cell 9 1"))
	}
	return []byte(got.String())
}
