package plane

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// holds takes a convex outline that runs anticlockwise.
func holds(outline scene.Path, p geometry.Vec) bool {
	for i, from := range outline.Points {
		to := outline.Points[(i+1)%len(outline.Points)]
		if to.Steps.Sub(from.Steps).Cross(p.Sub(from.Steps)) < 0 {
			return false
		}
	}
	return true
}

func isBlackAt(s *scene.Scene, p geometry.Vec) bool {
	return slices.ContainsFunc(kindtest.InRoles(s, scene.Black), func(region scene.Shape) bool { return holds(region.Path, p) })
}

func TestAStepInvertsJustTheMarkedSide(t *testing.T) {
	sources := []string{"{lines: [2x = 3y, x = 6, y = 4, 2x + 3y = 24, x = 1], keep: [11, 7]}", "{lines: 3, sheet: [1, 2]}"}
	for seed := range 4 {
		sources = append(sources, fmt.Sprintf("{lines: %d, seed: %d}", 3+seed, seed))
	}
	for _, source := range sources {
		steps := kindtest.DrawSteps(t, new(figure), source)
		_, solution := kindtest.Draw(t, new(figure), source)
		if !reflect.DeepEqual(kindtest.InRoles(steps[len(steps)-1], scene.Black), kindtest.InRoles(solution, scene.Black)) {
			t.Errorf("%s: the last step is not coloured as the solution is", source)
		}
		for step := 1; step < len(steps); step++ {
			side, err := kindtest.FindAnchor(steps[step], "inverted")
			if err != nil {
				t.Fatal(err)
			}
			for region := range solution.Anchors[0].All {
				p := region.At.Steps
				if changed := isBlackAt(steps[step-1], p) != isBlackAt(steps[step], p); changed != holds(side.Outline, p) {
					t.Errorf("%s: at step %d, whether %v changed colour is %v", source, step, p, changed)
				}
			}
		}
	}
}

func TestTheWrongSideFailsItsCheck(t *testing.T) {
	p := new(figure)
	kindtest.Draw(t, p, "{lines: 3}")
	pic, err := p.coloured(kindtest.Room, p.whole, p.whole, false)
	if err != nil {
		t.Fatal(err)
	}
	marked := invertedHalves(pic.solved, 0, p.size())[2]
	slices.Reverse(marked.rim)
	if pic.checkInverted(marked) == nil {
		t.Error("the other side passed")
	}
}

func TestWordsOfAStep(t *testing.T) {
	s := kindtest.DrawSteps(t, new(figure), "{lines: [x = 4, y = 3]}")[2]
	if s.Caption != "2 lines, 4 regions" || s.Change != "Line 2 splits 2 regions, which makes 4. Every colour above it is inverted." {
		t.Errorf("%q, %q", s.Caption, s.Change)
	}
}
