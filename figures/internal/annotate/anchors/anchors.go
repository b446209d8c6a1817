// Package anchors finds the parts of a scene that an author's words and positions name.
package anchors

import (
	"slices"
	"strings"

	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
)

// Finder looks for anchors in one scene.
type Finder struct {
	Scene *scene.Scene
	// Low and High are the corners of the anchor `figure`.
	Low, High scene.Point
	// Spend is told how many parts are about to be made, and may refuse.
	Spend func(parts int) error
}

// Most bounds what a figure's marks may name, ranges and arrays included.
const Most = 100_000

// PointsPerPart charges for a long outline, which is as much work as many short ones.
const PointsPerPart = 32

func coordinate() spec.Type[float64] { return spec.Float(-scene.Farthest, scene.Farthest) }

// IsPosition tells [3, 4] from a list of anchors.
func IsPosition(n *spec.Node) bool {
	if n.Form != spec.List || len(n.Items) == 0 {
		return false
	}
	first, _, _ := spec.CutRange(n.Items[0].Text)
	_, err := spec.Calculate(first)
	return err == nil
}

// IsConstant reports whether a node is a number that a scene, which may be nil, reads for itself.
func IsConstant(n *spec.Node, s *scene.Scene) bool {
	if s == nil || s.Constant == nil || n.Form != spec.Scalar {
		return false
	}
	_, err := s.Constant(n.Placed())
	return err == nil
}

func (f Finder) readCoordinate(n *spec.Node) (float64, error) {
	if IsConstant(n, f.Scene) {
		return f.Scene.Constant(n.Placed())
	}
	return coordinate().Parse(n)
}

// Find returns what one node names: several parts if it holds a range, as in `piece 1..4`.
func (f Finder) Find(n *spec.Node) ([]scene.Part, error) {
	if pair := n.AsPair(); strings.Contains(n.Text, ",") && IsPosition(pair) {
		// A point may have a name such as (1,2).
		if _, unnamed := f.named(n, strings.Fields(n.Text)); unnamed != nil {
			n = pair
		}
	}
	switch {
	case n.Form == spec.List && slices.ContainsFunc(n.Items, isRange):
		return f.rangedPositions(n)
	case n.Form == spec.List:
		ab, err := spec.Pair(spec.Type[float64]{Parse: f.readCoordinate}, "a position of two numbers").Parse(n)
		return []scene.Part{f.position(ab[0], ab[1])}, err
	case n.Form == spec.Map:
		return f.array(n)
	}
	names, err := Expand(n)
	if err != nil {
		return nil, err
	}
	if err := f.Spend(len(names)); err != nil {
		return nil, err
	}
	parts := make([]scene.Part, len(names))
	for i, words := range names {
		parts[i], err = f.named(n, words)
		if err != nil {
			return nil, err
		}
		if err := f.Spend(len(parts[i].Outline.Points) / PointsPerPart); err != nil {
			return nil, err
		}
	}
	return parts, nil
}

// Expand returns the words of each anchor that a text names.
func Expand(n *spec.Node) ([][]string, error) {
	if strings.TrimSpace(n.Text) == "" {
		return nil, n.Expected("an anchor")
	}
	if edges := edgesAlong(n.Text); edges != nil {
		return edges, nil
	}
	names := [][]string{nil}
	for _, word := range anchorWords(n) {
		values, err := namesIn(n.Word(word), Most/len(names))
		if err != nil {
			return nil, err
		}
		var longer [][]string
		for _, name := range names {
			for _, value := range values {
				if len(values) > 1 {
					name = slices.Clip(name)
				}
				longer = append(longer, append(name, value.Text))
			}
		}
		names = longer
		if len(names) == 0 {
			return nil, n.Expected("an anchor")
		}
	}
	return names, nil
}

// edgesAlong returns the words of each edge in a chain such as `edge a-b->c`, or nil for any other text.
// Any other edge has two words for its ends, so a name with a hyphen is not mistaken for a chain.
func edgesAlong(text string) (edges [][]string) {
	words := strings.Fields(text)
	if len(words) != 2 || spec.Keyword(words[0]) != "edge" {
		return nil
	}
	stops := strings.Split(strings.NewReplacer("<->", "-", "->", "-").Replace(words[1]), "-")
	if slices.Contains(stops, "") || len(stops) > Most {
		return nil
	}
	for i, to := range stops[1:] {
		edges = append(edges, []string{words[0], stops[i], to})
	}
	return edges
}

// namesIn returns the names of a range of letters, numbers or squares, or else the word itself.
func namesIn(word *spec.Node, most int) (names []*spec.Node, err error) {
	from, to, _ := spec.CutRange(word.Text)
	within := func(first, last string) bool {
		return len(from) == 1 && len(to) == 1 && first <= from && from < to && to <= last && int(to[0]-from[0]) < most
	}
	if !within("a", "z") && !within("A", "Z") {
		return spec.Names(word, most)
	}
	for letter := from[0]; letter <= to[0]; letter++ {
		names = append(names, word.Word(string(rune(letter))))
	}
	return names, nil
}

func (f Finder) position(a, b float64) scene.Part {
	if f.Scene.Position == nil {
		return scene.Part{At: scene.At(a, b)}
	}
	return scene.Part{At: scene.Point{Steps: f.Scene.Position(a, b)}}
}

// array returns the positions {x: 0..5, y: 0..5}.
func (f Finder) array(n *spec.Node) ([]scene.Part, error) {
	keys := spec.NewKeys(n)
	values := spec.ListOf(coordinate(), Most)
	across, down := "x", "y"
	if f.Scene.Position != nil && n.Get("x") == nil {
		across, down = "row", "column"
	}
	as := spec.Key(keys, across, values, spec.Required, "")
	bs := spec.Key(keys, down, values, spec.Required, "")
	if err := keys.Finish("an array of positions"); err != nil {
		return nil, err
	}
	return f.positions(as.Value, bs.Value)
}

func isRange(n *spec.Node) bool {
	_, _, found := spec.CutRange(n.Text)
	return found
}

// rangedPositions returns the positions [1..3, 2].
func (f Finder) rangedPositions(n *spec.Node) ([]scene.Part, error) {
	ab, err := spec.Pair(spec.ListOf(coordinate(), Most), "a position of two numbers").Parse(n)
	if err != nil {
		return nil, err
	}
	return f.positions(ab[0], ab[1])
}

// anchorWords splits an anchor at its spaces. A cell's two numbers may stand in brackets: cell (6, 3).
func anchorWords(n *spec.Node) []string {
	family, rest, _ := strings.Cut(n.Text, " ")
	pair := n.Word(rest).AsPair()
	if slices.Contains([]string{"cell", "item", "entry"}, spec.Keyword(family)) && IsPosition(pair) {
		return []string{family, pair.Items[0].Text, pair.Items[1].Text}
	}
	return strings.Fields(n.Text)
}

// positions pairs each of some first numbers with each of some second ones.
func (f Finder) positions(as, bs []spec.Field[float64]) ([]scene.Part, error) {
	if err := f.Spend(len(as) * len(bs)); err != nil {
		return nil, err
	}
	var parts []scene.Part
	for _, b := range bs {
		for _, a := range as {
			parts = append(parts, f.position(a.Value, b.Value))
		}
	}
	return parts, nil
}

// beginsWith reports whether an anchor's words begin with a family's name, in any of its spellings.
func beginsWith(words []string, family string) bool {
	n := len(strings.Fields(family))
	return n <= len(words) && spec.Keyword(strings.Join(words[:n], " ")) == family
}

// named finds the family with the longest name that the words begin with, and asks it.
func (f Finder) named(n *spec.Node, words []string) (scene.Part, error) {
	var best *scene.Family
	taken := -1
	known := []string{"figure", "polar"}
	for i, family := range f.Scene.Anchors {
		name := strings.Fields(family.Name)
		if len(name) > 0 {
			known = append(known, family.Name)
		}
		if len(name) > taken && beginsWith(words, family.Name) {
			best = &f.Scene.Anchors[i]
			taken = len(name)
		}
	}
	switch first := spec.Keyword(words[0]); {
	case taken < 1 && first == "figure" && len(words) == 1:
		return scene.Part{Name: "figure", At: f.Low.Lerp(f.High, 0.5), Outline: scene.Rectangle(f.Low, f.High)}, nil
	case taken < 1 && first == "polar":
		if len(words) != 3 {
			return scene.Part{}, n.Expected("polar RADIUS DEGREES")
		}
		at, err := spec.Polar(n, words, coordinate())
		return scene.Part{At: scene.Point{Steps: at}}, err
	case best == nil:
		return scene.Part{}, n.Pos.Unknown("anchor", words[0], known)
	}
	return best.Find(words[taken:])
}

// Spoken returns an anchor in one spelling, however it was typed. The author's own names are kept.
func Spoken(anchor string, families []scene.Family) string {
	words := strings.Fields(spec.Tidy(anchor))
	builtIn := []scene.Family{{Name: "figure"}, {Name: "polar"}}
	for _, family := range append(builtIn, families...) {
		if beginsWith(words, family.Name) {
			copy(words, strings.Fields(family.Name))
		}
	}
	return strings.ReplaceAll(strings.Join(words, " "), "..", " to ")
}
