package cake

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/testing/testtool"
)

func TestFacts(t *testing.T) {
	hair := "0." + strings.Repeat("0", 90)
	for source, facts := range map[string]string{
		"{points: 0, number: true, shade: true}": "regions=1; points=0; chords=0; angles=",
		"{points: 1, number: true, shade: true}": "regions=1; angles=90",
		"{points: 1, view: problem}":             "regions=1",
		"{points: 2, number: true, shade: true}": "regions=2; crossings=0",
		"{points: 4}":                            "regions=8; angles=135 225 315 45",
		"{points: 5}":                            "regions=16",
		"{points: 6, number: true}":              "regions=31; chords=15; crossings=15",
		"{points: 12, number: true}":             "regions=562",
		"{points: 6, spacing: equal}":            "regions=30; crossings=13",
		"{points: 12, spacing: equal}":           "regions=456; crossings=301",
		"{points: 30, spacing: equal}":           "regions=21510",
		"{angles: [0, 30, 90, 180, 210, 270]}":   "regions=30; points=6",
		"{angles: [0, 50, 120, 180, 250, 310]}":  "regions=31",
		"{angles: [-90°, 1/7, 400.5]}":           "regions=4; angles=-90 1/7 801/2",
		"{number: true, shade: true, angles: [0, -" + hair + "1, " + hair + "2, " + hair + "5, 100]}": "regions=16",
	} {
		kindtest.CheckFacts(t, new(figure), source, facts)
	}
}

func TestFaults(t *testing.T) {
	for source, want := range map[string]string{
		"number: true":                   "1:1: a cake needs points or angles",
		"angles: [10, 20, 370]":          "1:18: point 3 is the same as point 1",
		"angles: [1, 2]\npoints: 3":      "2:9: points is 3, but angles lists 2",
		"angles: [1, 2]\nspacing: equal": "2:10: spacing guides the placing",
		"angles: [0, pi]":                "1:13: expected a number",
		"points: 3\nspacing: equl":       "2:10: unknown spacing",
		"points: 21\nnumber: true":       "2:9: 6196 portions are too many to number",
	} {
		kindtest.CheckFault(t, new(figure), source, want)
	}
}

func TestSixPointsHaveEveryNumberInside(t *testing.T) {
	_, s := kindtest.Draw(t, new(figure), "{points: 6, number: true}")
	if len(s.Labels) != 31 || s.Detail < 2*0.052 || 2*s.Step > kindtest.Room.Width {
		t.Fatalf("%d numbers, the smallest portion %.3f wide, the radius %.0f pt", len(s.Labels), s.Detail, s.Step)
	}
	for _, label := range s.Labels {
		at := label.Places[0].At.Steps
		part, err := kindtest.FindAnchor(s, fmt.Sprintf("region at %.6f %.6f", at.X, at.Y))
		if err != nil || part.Name != "region "+label.Text.Value {
			t.Errorf("number %s stands in %s (%v)", label.Text.Value, part.Name, err)
		}
		reach := kindtest.Room.Measure(label.Text.Value, "").Len() / 2
		for _, shape := range s.Shapes {
			ends := shape.Path.Points
			if shape.Role == scene.Cut && at.DistanceToSegment(ends[0].Steps, ends[1].Steps)*s.Step < reach {
				t.Errorf("number %s touches %s", label.Text.Value, shape.Part)
			}
		}
	}
}

func TestATinyPortionGetsAPointerPastTheRim(t *testing.T) {
	_, s := kindtest.Draw(t, new(figure), "{angles: [0, 50, 120, 180, 250, 310], number: true}")
	inside, outside := s.Labels[30].Places[0], s.Labels[30].Places[1]
	if outside.Pointer == nil || *outside.Pointer != inside.At || outside.At.Scaled(s.Step).Len() < s.Step+2 {
		t.Errorf("the middle portion's number may stand at %+v", s.Labels[30].Places)
	}
	if width := s.Frame.Size().X * s.Step; s.Frame.Max.X <= 1 || width > kindtest.Room.Width {
		t.Errorf("the frame is %v, and %.0f pt wide", s.Frame, width)
	}
}

func TestProblemSharesItsScaleAndGivesNothingAway(t *testing.T) {
	for n, answer := range map[int]string{6: "31", 8: "99"} {
		keys := fmt.Sprintf("points: %d\nnumber: true\nshade: true", n)
		_, solution := kindtest.Draw(t, new(figure), keys)
		_, problem := kindtest.Draw(t, new(figure), keys+"\nview: problem")
		if problem.Step != solution.Step || problem.Frame != solution.Frame || len(problem.Shapes) != n+1 || len(problem.Labels) > 0 {
			t.Errorf("%d points: the problem has step %v and %d shapes; the solution has step %v",
				n, problem.Step, len(problem.Shapes), solution.Step)
		}
		givesAway := strings.Contains(problem.Alt, answer) || strings.Contains(problem.Alt+problem.Description, "portion")
		if givesAway || !strings.Contains(solution.Alt, answer) {
			t.Errorf("the problem says %q, and the solution %q", problem.Alt, solution.Alt)
		}
	}
}

func TestShadedPortionsCoverTheCakeOnce(t *testing.T) {
	for _, keys := range []string{"points: 0", "points: 1", "points: 2", "angles: [350, 10, 20]", "points: 6", "points: 15"} {
		_, s := kindtest.Draw(t, new(figure), keys+"\nshade: true\nedition: 2")
		area := 0.0
		for _, shape := range s.Shapes {
			if shape.Role == scene.Shade || shape.Role == scene.Ground {
				area += areaWithin(shape.Path)
			}
		}
		if math.Abs(area-math.Pi) > 0.003 {
			t.Errorf("%s: the tints cover %v", keys, area)
		}
	}
}

// areaWithin is a path's signed area, with its curves flattened.
func areaWithin(path scene.Path) float64 {
	var start, at geometry.Vec
	area, points := 0.0, path.Points
	reach := func(to geometry.Vec) {
		area += at.Cross(to) / 2
		at = to
	}
	for _, op := range path.Ops {
		switch op {
		case scene.MoveOp:
			start = points[0].Steps
			at = points[0].Steps
			points = points[1:]
		case scene.LineOp:
			reach(points[0].Steps)
			points = points[1:]
		case scene.CurveOp:
			curve := scene.Path{Ops: []scene.Op{scene.MoveOp, op}, Points: append([]scene.Point{{Steps: at}}, points[:3]...)}
			for i := range 64 {
				reach(curve.Along(float64(i+1) / 64).Steps)
			}
			points = points[3:]
		case scene.CloseOp:
			reach(start)
		}
	}
	return area
}

func TestAnchorsAndSpacingsAreFixed(t *testing.T) {
	var text string
	for _, source := range []string{"{points: 4}", "{points: 6, number: true}", "{angles: [270, 0, 30, 90, 180, 210]}"} {
		_, s := kindtest.Draw(t, new(figure), source)
		text += kindtest.ListAnchors(source, s,
			"region at 0 0", "region at 1 1", "chord 3 1", "chord 1 1", "crossing 1 3 2 4", "crossing 1 2 3 4")
	}
	for _, source := range []string{"{points: 6, seed: 1}", "{points: 8}", "{points: 10}", "{points: 12}", "{points: 28}"} {
		f, _ := kindtest.Draw(t, new(figure), source)
		pinned, _ := f.Pin()
		text += source + "\n " + pinned[0].Value + "\n"
	}
	testtool.Golden(t, "testdata/cake.txt", []byte(text))
}

func TestPin(t *testing.T) {
	for _, source := range []string{"points: 0", "points: 6", "points: 7", "points: 13", "points: 8\nspacing: equal"} {
		kindtest.CheckPin(t, func() kind.Definition { return new(figure) }, source, "number: true")
	}
}

func BenchmarkScene(b *testing.B) {
	for _, source := range []string{"{points: 6}", "{points: 6, number: true}", "{points: 30, spacing: equal}"} {
		b.Run(source, func(b *testing.B) {
			for b.Loop() {
				kindtest.Draw(b, new(figure), source)
			}
		})
	}
}
