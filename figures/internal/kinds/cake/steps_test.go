package cake

import (
	"fmt"
	"reflect"
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/scene"
)

func TestEachStepCountsItsOwnRegions(t *testing.T) {
	for source, counts := range map[string][]int{
		"{points: 7}":                 {2, 4, 8, 16, 31, 57},
		"{points: 6, spacing: equal}": {2, 4, 8, 16, 30},
	} {
		for i, s := range kindtest.DrawSteps(t, new(figure), source)[2:] {
			points := i + 2
			heavy := len(kindtest.InRoles(s, scene.NewLine))
			if s.Caption != fmt.Sprintf("%d points, %d regions", points, counts[i]) || heavy != points-1 {
				t.Errorf("%s: step %d is %q, with %d new chords", source, points, s.Caption, heavy)
			}
		}
	}
}

func TestANumberStaysInItsRegionAndIsBoldWhenNew(t *testing.T) {
	for _, keys := range []string{"points: 0", "points: 1", "points: 7", "points: 8, spacing: equal", "angles: [10, 200, 100, 290, 40]"} {
		var before []scene.Label
		for step, s := range kindtest.DrawSteps(t, new(figure), "{number: true, "+keys+"}") {
			for i, label := range s.Labels {
				at := label.Places[0].At.Steps
				region, err := kindtest.FindAnchor(s, fmt.Sprintf("region at %.9f %.9f", at.X, at.Y))
				isNew := step > 0 && i >= len(before)
				stays := i >= len(before) || reflect.DeepEqual(label.Places, before[i].Places)
				if err != nil || region.Name != "region "+label.Text.Value || isNew != (label.Role == scene.Bold) || !stays {
					t.Errorf("%s: at step %d, %s is %s in %s (%v)", keys, step, label.Text.Value, label.Role, region.Name, err)
				}
			}
			before = s.Labels
		}
	}
}

func TestTheLastStepIsTintedAsTheSolutionIs(t *testing.T) {
	const source = "{points: 6, shade: true}"
	_, solution := kindtest.Draw(t, new(figure), source)
	last := kindtest.DrawSteps(t, new(figure), source)[6]
	if !reflect.DeepEqual(kindtest.InRoles(last, scene.Shade), kindtest.InRoles(solution, scene.Shade)) {
		t.Error("the tints differ")
	}
}
