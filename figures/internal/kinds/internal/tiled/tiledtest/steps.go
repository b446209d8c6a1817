package tiledtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Steps draws every step of a spec's solution, and returns how many pieces each after the start adds.
// It wants the solution to grow in one frame, with just the added pieces new and the others keeping number and look.
func Steps(t *testing.T, k kind.Kind, source string) []int {
	t.Helper()
	f, solution := kindtest.Draw(t, k.New(), source)
	process, err := f.Process()
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	growth := growth{whole: solution.Boards[0], looks: map[int]string{}}
	var added []int
	for step := range process.Steps + 1 {
		s, err := process.Draw(step, kindtest.Room)
		if err != nil {
			t.Fatalf("%s: step %d: %v", source, step, err)
		}
		kindtest.CheckScene(t, source, s)
		count, err := growth.next(s)
		if err != nil || (count == 0) != (step == 0) || step > 0 && (s.Caption == "" || s.Change == "") {
			t.Fatalf("%s: step %d, %q, adds %d pieces: %v", source, step, s.Caption, count, err)
		}
		added = append(added, count)
	}
	if !slices.Equal(growth.before.Boards[0].Owner, growth.whole.Owner) {
		t.Errorf("%s: the last step is not the solution", source)
	}
	return added[1:]
}

// growth is what the steps so far have shown.
type growth struct {
	whole  *scene.Board
	before *scene.Scene
	looks  map[int]string
}

// next returns how many pieces a step adds.
func (g *growth) next(s *scene.Scene) (int, error) {
	if g.before == nil {
		g.before = s
	}
	before := g.before
	g.before = s
	if s.Frame != before.Frame || s.Step != before.Step {
		return 0, fmt.Errorf("the frame moves to %v", s.Frame)
	}
	b := s.Boards[0]
	for i, owner := range b.Owner {
		if owner != g.whole.Owner[i] && (owner != geometry.Free || before.Boards[0].Owner[i] != geometry.Free) {
			return 0, fmt.Errorf("cell %d belongs to %d", i, owner)
		}
	}
	added := 0
	for piece := range b.Pieces {
		isLaid := slices.Contains(b.Owner, int32(piece))
		if _, err := kindtest.FindAnchor(s, scene.Name("piece", piece+1)); (err == nil) != isLaid {
			return 0, fmt.Errorf("the anchor of piece %d gives %w", piece+1, err)
		}
		if !isLaid {
			continue
		}
		isNew := !slices.Contains(before.Boards[0].Owner, int32(piece))
		if !g.looksRight(b, piece, isNew) {
			return 0, fmt.Errorf("piece %d has the wrong look", piece+1)
		}
		if isNew {
			added++
		}
	}
	return added, nil
}

func (g *growth) looksRight(b *scene.Board, piece int, isNew bool) bool {
	role, variant := b.Look(piece)
	if isNew || role == scene.New {
		return isNew && role == scene.New
	}
	look := fmt.Sprint(role, variant)
	if g.looks[piece] == "" {
		g.looks[piece] = look
	}
	return g.looks[piece] == look
}

// CheckSteps wants the steps of some specs, written in lines, to add so many pieces each, pinned or not.
// The pinned solution must look the same too.
func CheckSteps(t *testing.T, k kind.Kind, cases map[string][]int) {
	t.Helper()
	for source, want := range cases {
		f, found := kindtest.Draw(t, k.New(), source)
		pinned, err := f.Pin()
		if err != nil {
			t.Fatal(err)
		}
		withPin := source + "\nsolution:" + pinned[0].Value
		for _, either := range []string{source, withPin} {
			if got := Steps(t, k, either); !slices.Equal(got, want) {
				t.Errorf("%q: the steps add %v pieces, want %v", either, got, want)
			}
		}
		if _, given := kindtest.Draw(t, k.New(), withPin); appearance(given) != appearance(found) {
			t.Errorf("%q looks different when pinned", source)
		}
	}
}

func appearance(s *scene.Scene) string {
	var text strings.Builder
	b := s.Boards[0]
	fmt.Fprint(&text, s.Alt, b.Owner, b.Blocks, b.Quiet)
	for piece := range b.Pieces {
		if b.Look != nil {
			role, variant := b.Look(piece)
			fmt.Fprint(&text, role, variant)
		}
	}
	return text.String()
}

// OneByOne is what so many steps of one piece each add.
func OneByOne(pieces int) []int { return slices.Repeat([]int{1}, pieces) }
