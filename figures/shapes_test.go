package figures_test

import (
	"math"
	"slices"
	"testing"

	"bookfig/geometry"
	"bookfig/internal/testing/figuretest"
	"bookfig/output"
)

func onASheet(marks string) string {
	return "{kind: drawing, edition: 2, unit: 10pt, points: {O: [0, 0], A: [6, 0], B: [6, 4]}, annotate: [" + marks + "]}"
}

// inked returns the points of the paths whose items pass a test, in steps from O.
func (d drawn) inked(test func(output.Item) bool) (points []geometry.Vec) {
	origin := d.anchor("O")
	step := d.anchor("A").Sub(origin).X / 6
	for _, item := range d.Drawing.Items {
		if item.Path != nil && test(item) {
			for _, p := range pointsOf(item.Path) {
				points = append(points, geometry.Vec{X: p.X - origin.X, Y: origin.Y - p.Y}.Mul(1/step))
			}
		}
	}
	return points
}

func hasLine(item output.Item) bool { return item.Stroke != nil }

func hasFill(item output.Item) bool { return item.Fill != nil }

func TestShapesHaveTheirExactSize(t *testing.T) {
	for marks, want := range map[string][4]float64{
		"{rectangle: [B, O]}":                             {0, 0, 6, 4},
		"{rectangle: [O, B]}, {dot: [O, B], radius: 4pt}": {0, 0, 6, 4},
		"{rectangle: [O, A], size: [2, 1], turn: 90}":     {-0.5, -1, 6.5, 1},
		"{ellipse: A, radii: [2, 10pt]}":                  {4, -1, 8, 1},
		"{polygon: O, sides: 3, radius: 2}":               {-math.Sqrt(3), -1, math.Sqrt(3), 2},
		"{polygon: [O, A], sides: 4}":                     {-6, -6, 6, 6},
		"{sector: O, radius: 2, angles: [90, 180]}":       {-2, 0, 0, 2},
		"{curve: [O, A], closed: true}":                   {0, -3, 6, 3},
		"{bar: [O, B], upright: true}":                    {6.3, 0, 6.6, 4},
		"{bar: [O, B], upright: true, side: below}":       {0, -0.6, 6, -0.3},
		"{line: [O, A], ticks: 1}":                        {0, -0.25, 6, 0.25},
	} {
		got := [4]float64{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}
		for _, p := range drawSpec(t, onASheet(marks)).inked(hasLine) {
			got = [4]float64{min(got[0], p.X), min(got[1], p.Y), max(got[2], p.X), max(got[3], p.Y)}
		}
		for i, side := range []string{"left", "bottom", "right", "top"} {
			checkNear(t, marks+": the "+side, got[i], want[i], 0.01)
		}
	}
}

func TestTicksAreCounted(t *testing.T) {
	for mark, ticks := range map[string]int{
		"line: [O, A, B], ticks: 2": 4, "polygon: [O, A, B], ticks: [1, 0, 2]": 3, "angle: [A, O, B], ticks: 3": 3,
	} {
		bare := mark[:slices.Index([]byte(mark), ']')+1]
		added := len(drawSpec(t, onASheet("{"+mark+"}")).inked(hasLine)) - len(drawSpec(t, onASheet("{"+bare+"}")).inked(hasLine))
		if added != 2*ticks {
			t.Errorf("%s: the ticks have %d ends, want %d", mark, added, 2*ticks)
		}
	}
}

func TestAnOpenEndIsPaperAndAClosedOneInk(t *testing.T) {
	d := drawSpec(t, onASheet("{line: [O, A], ends: [open, closed]}"))
	for tint, at := range map[uint8]geometry.Vec{0: {}, 100: {X: 6}} {
		disc := d.inked(func(i output.Item) bool { return hasFill(i) && i.Fill.Light == output.Tint(tint) })
		checkNear(t, "an end's radius", nearestTo(disc, at), 0.21, 0.01)
	}
}

func TestAnArrowHopsFromEdition2(t *testing.T) {
	const cornersOfAHead = 4
	for keys, heads := range map[string]int{
		"edition: 1, annotate: {": 1, "edition: 1, annotate: {hops: true, ": 2,
		"edition: 2, annotate: {": 2, "edition: 2, annotate: {hops: false, ": 1,
	} {
		d := drawSpec(t, "{kind: drawing, points: {O: [0, 0], A: [6, 0]}, "+keys+"arrow: [O, A, [6, 4]]}}")
		if got := len(d.inked(hasFill)) / cornersOfAHead; got != heads {
			t.Errorf("%s gives %d heads, want %d", keys, got, heads)
		}
	}
	const row = "{kind: array, edition: 2, values: 1..6, annotate: "
	hopped := drawSpec(t, row+"{arrow: [cell 1, cell 3, cell 6]}}").Drawing.Height
	checkNear(t, "the height with hops", hopped, drawSpec(t, row+"{arrow: [cell 1, cell 3]}}").Drawing.Height, 1e-9)
}

func TestAMarkInFrontCoversOnlyWhatCameBefore(t *testing.T) {
	d := drawSpec(t, onASheet("{line: [O, B], style: dashed}, {dot: [1, 1]}, {label: early, at: [2, 3]}, "+
		"{rectangle: [O, B], front: true, label: own}, {label: late, at: [4, 3]}, {circle: [5, 1], radius: 0.5, style: grey}"))
	d.wantNoWarnings()
	if words := d.words(); words != "late own" {
		t.Errorf("the labels are %q", words)
	}
	filled := func(tint uint8) int {
		return slices.IndexFunc(d.Drawing.Items, func(i output.Item) bool { return hasFill(i) && i.Fill.Light == output.Tint(tint) })
	}
	line := slices.IndexFunc(d.Drawing.Items, hasLine)
	if order := []int{0, line, filled(100), filled(0), filled(50)}; !slices.IsSorted(order) {
		t.Errorf("the line, the dot, the cover and the later fill are items %v", order[1:])
	}
}

func TestALabelKeepsToWhatIsLeftOfItsArea(t *testing.T) {
	d := drawSpec(t, onASheet("{rectangle: [O, B], label: x}, {rectangle: [[2, -1], [7, 5]], front: true}"))
	d.wantNoWarnings()
	_, at := d.label("x")
	checkNear(t, "the label's distance from the left", at.X-d.anchor("O").X, 8, 3)
	cut := drawSpec(t, onASheet("{label: halved, at: [-0.5, 2], side: centre}, {rectangle: [O, B], front: true}"))
	if len(cut.Warnings) != 1 {
		t.Errorf("a half-covered label gives %v", cut.Warnings)
	}
}

func TestShapesAreDescribed(t *testing.T) {
	for marks, want := range map[string]string{
		"{rectangle: [O, B]}":                     "a rectangle from O to B",
		"{polygon: O, sides: 5, radius: 1}":       "a regular polygon of 5 sides about O",
		"{curve: [O, A, B], closed: true}":        "a closed curve through O, A and B",
		"{ellipse: [O, A]}":                       "an ellipse round O and A",
		"{sector: O, radius: 1, angles: [0, 60]}": "a sector about O from 0° to 60°",
		"{line: [O, A], ends: [open, closed]}":    "open at its start, closed at its end",
		"{angle: [A, O, B], ticks: 2}":            "2 ticks",
	} {
		figuretest.CheckAltSays(t, onASheet(marks), want)
	}
}

func TestFaultyShapesSayWhatIsWrong(t *testing.T) {
	for marks, want := range map[string]string{
		"{line: [O, A], radius: wide}":                         `line has no use for "radius"`,
		"{line: [O, A], arrow: true}":                          `line has no use for "arrow"`,
		"{label: x, at: O, angle: 30}":                         `label has no use for "angle"`,
		"{line: [O, A], circle: B}":                            "both line and circle",
		"{edit: O, style: red, front: true}":                   `edit has no use for "front"`,
		"{polygon: [O, A, B], radius: 2}":                      `no use for "radius"`,
		"{polygon: [O, A, B], sides: 5}":                       "does not fix the size",
		"{curve: [O, A, B], closed: true, ends: [open, open]}": `no use for "ends"`,
		"{curve: [O, O]}":                                      "stays in one place",
		"{rectangle: [O, A]}":                                  "no area",
		"{sector: [O, O, B]}":                                  "no area",
		"{polygon: [O, A, B], ticks: [1, 2]}":                  "has 3 sides",
		"{brace: [O, B], upright: true, side: 45}":             "slanting",
	} {
		figuretest.CheckFault(t, onASheet(marks), want)
	}
}
