// Package kindtest tests a kind alone: from its keys to its facts and scene, with no theme, type or layout.
// Tests of the finished figure use internal/figuretest.
package kindtest

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/solvers"
)

// Room is the default text block, with every letter half an em wide.
var Room = scene.Room{Width: 340, Height: 538, Unit: 72 / 5.08, Em: 9, Measure: measure}

func measure(text string, _ scene.Role) geometry.Vec {
	return geometry.Vec{X: 4.5 * float64(len(text)), Y: 6}
}

// Read reads and validates a kind's keys.
func Read(k kind.Definition, source string) (*kind.Figure, error) {
	node, err := spec.Parse("f.yaml", []byte(source))
	if err != nil {
		return nil, err
	}
	keys := spec.NewKeys(node)
	f := kind.Kind{New: func() kind.Definition { return k }}.Declare(keys)
	f.View = spec.Key(keys, "view", spec.OneOf("view", f.ViewNames()...), "solution", "")
	f.Edition = edition.Edition(spec.Key(keys, "edition", spec.Int(1, int(edition.Second)), "1", "").Value)
	f.Seed = uint64(spec.Key(keys, "seed", spec.Int(0, 99), "0", "").Value)
	f.Budget = func() *solvers.Budget { return solvers.NewBudget(context.Background(), 1) }
	if err := keys.Finish("a figure"); err != nil {
		return nil, err
	}
	return f, f.Validate()
}

// Draw reads keys that must be free of errors, and draws their view.
func Draw(t testing.TB, k kind.Definition, source string) (*kind.Figure, *scene.Scene) {
	t.Helper()
	f, err := Read(k, source)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	s, err := f.Scene(Room)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return f, s
}

// CheckFacts draws a spec, and checks its scene and its facts.
func CheckFacts(t *testing.T, k kind.Definition, source, facts string) {
	t.Helper()
	f, s := Draw(t, k, source)
	CheckValues(t, source, f, facts)
	CheckScene(t, source, s)
}

// CheckValues takes facts as "name=value; name=value".
func CheckValues(t *testing.T, source string, f *kind.Figure, facts string) {
	t.Helper()
	for pair := range strings.SplitSeq(facts, "; ") {
		name, want, _ := strings.Cut(pair, "=")
		fact, err := f.Fact(name)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := fact.Value(); err != nil || got.String() != want {
			t.Errorf("%s: %s is %v (%v), want %s", source, name, got, err, want)
		}
	}
}

// CheckScene wants alt text of a fit length, and every point finite.
func CheckScene(t testing.TB, source string, s *scene.Scene) {
	t.Helper()
	if words := len(strings.Fields(s.Alt)); words < 10 || words > 100 {
		t.Errorf("%s: the alt text has %d words: %s", source, words, s.Alt)
	}
	check := func(part string, p scene.Point) {
		if size := p.Scaled(max(s.Step, 1)).Len(); math.IsNaN(size) || math.IsInf(size, 0) {
			t.Fatalf("%s: %s has the point %v at a step of %v", source, part, p, s.Step)
		}
	}
	for _, shape := range s.Shapes {
		for _, p := range shape.Path.Points {
			check(shape.Part, p)
		}
	}
	for _, label := range s.Labels {
		check(label.Part, label.Places[0].At.Nudge(label.Places[0].Side))
	}
}

// CheckFault wants reading or drawing a spec to fail as CheckFirstError says.
func CheckFault(t *testing.T, k kind.Definition, source, want string) {
	t.Helper()
	f, err := Read(k, source)
	if err == nil {
		_, err = f.Scene(Room)
	}
	CheckFirstError(t, source, err, want)
}

// CheckFirstError wants a first error that starts "line:column: words", and has a hint.
func CheckFirstError(t *testing.T, source string, err error, want string) {
	t.Helper()
	faults := diag.Flatten(err)
	if len(faults) == 0 {
		t.Errorf("%.80q was accepted", source)
		return
	}
	e := faults[0]
	got := fmt.Sprintf("%d:%d: %s", e.Pos.Line, e.Pos.Column, e.Message)
	if !strings.HasPrefix(got, want) || e.Hint == "" {
		t.Errorf("%.80q: got %q with the hint %q, want %q", source, got, e.Hint, want)
	}
}

// FindAnchor looks an anchor up in the family with the longest name that it starts with.
func FindAnchor(s *scene.Scene, anchor string) (scene.Part, error) {
	var best scene.Family
	for _, family := range s.Anchors {
		if strings.HasPrefix(anchor+" ", family.Name+" ") && len(family.Name) > len(best.Name) {
			best = family
		}
	}
	return best.Find(strings.Fields(anchor[len(best.Name):]))
}

// ListAnchors is the text of a golden file: the words, and where every printed anchor and some others lie.
func ListAnchors(source string, s *scene.Scene, others ...string) string {
	text := fmt.Sprintf("%s\n  step %.3f, detail %.3f\n  %s\n  %s\n", source, s.Step, s.Detail, s.Alt, s.Description)
	const noMinusZero = 1e-9
	line := func(p scene.Part) string {
		return fmt.Sprintf("%s (%.3f, %.3f)\n", p.Name, p.At.Steps.X+noMinusZero, p.At.Steps.Y+noMinusZero)
	}
	for _, family := range s.Anchors {
		if family.All != nil && !family.Unprinted {
			for p := range family.All {
				text += "  " + line(p)
			}
		}
	}
	for _, anchor := range others {
		if p, err := FindAnchor(s, anchor); err != nil {
			text += fmt.Sprintf("  %s: %v\n", anchor, err)
		} else {
			text += fmt.Sprintf("  %s: %s", anchor, line(p))
		}
	}
	return text
}

// CheckPin wants the pinned keys, with the rest, to draw the very same shapes.
func CheckPin(t *testing.T, create func() kind.Definition, source, rest string) {
	t.Helper()
	f, before := Draw(t, create(), source+"\n"+rest)
	pinned, err := f.Pin()
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range pinned {
		if p.Value != "" {
			rest += "\n" + p.Key + ":" + p.Value
		}
	}
	f, after := Draw(t, create(), rest)
	if fmt.Sprint(before.Shapes, before.Step) != fmt.Sprint(after.Shapes, after.Step) {
		t.Errorf("%q draws another picture than %q", rest, source)
	}
	if again, err := f.Pin(); again != nil || err != nil {
		t.Errorf("%q has more to pin: %v, %v", rest, again, err)
	}
}

// DrawSteps draws and checks every step of a spec's process.
func DrawSteps(t testing.TB, k kind.Definition, source string) (steps []*scene.Scene) {
	t.Helper()
	f, _ := Draw(t, k, source)
	process, err := f.Process()
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	for step := range process.Steps + 1 {
		s, err := process.Draw(step, Room)
		if err != nil {
			t.Fatalf("%s: step %d: %v", source, step, err)
		}
		CheckScene(t, source, s)
		if s.Caption == "" || step > 0 && s.Change == "" {
			t.Errorf("%s: step %d has the caption %q and the change %q", source, step, s.Caption, s.Change)
		}
		steps = append(steps, s)
	}
	return steps
}

// InRoles returns the shapes that have any of some roles.
func InRoles(s *scene.Scene, roles ...scene.Role) []scene.Shape {
	return slices.DeleteFunc(slices.Clone(s.Shapes), func(shape scene.Shape) bool { return !slices.Contains(roles, shape.Role) })
}
