package annotate

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/internal/prose"
)

// maxParts bounds what a figure's marks may name, ranges and arrays included.
const maxParts = 100_000

// maxLabels is lower, since each label tries many places.
const maxLabels = 10_000

// pointsPerPart charges for a long outline, which is as much work as many short ones.
const pointsPerPart = 32

func coordinate() spec.Type[float64] { return spec.Float(-scene.Farthest, scene.Farthest) }

// isPosition tells [3, 4] from a list of anchors.
func isPosition(n *spec.Node) bool {
	if n.Form != spec.List || len(n.Items) == 0 {
		return false
	}
	first, _, _ := spec.CutRange(n.Items[0].Text)
	_, err := spec.Calculate(first)
	return err == nil
}

func (m *Mark) anchorNodes() []*spec.Node {
	if m.on.Form != spec.List || isPosition(m.on) {
		return []*spec.Node{m.on}
	}
	return m.on.Items
}

// parts finds a mark's anchors, of which there must be from least to most.
func (o *Overlay) parts(m *Mark, least, most int) ([]scene.Part, error) {
	var parts []scene.Part
	for _, node := range m.anchorNodes() {
		found, err := o.find(node)
		if err != nil {
			return nil, node.Pos.Place(err)
		}
		parts = append(parts, found...)
	}
	if len(parts) == 0 && m.sort.Name == "label" {
		return nil, m.on.Expected("an anchor")
	}
	if len(parts) < least || len(parts) > most {
		return nil, m.on.Pos.Errorf("%s cannot be drawn from %s", m.sort.Name, prose.Count(len(parts), "anchor")).
			Hintf("give it %s", m.sort.Doc)
	}
	if m.text.Given && o.labelsEach(m) {
		o.partsLabelled += len(parts)
		if o.partsLabelled > maxLabels {
			return nil, m.on.Pos.Errorf("the marks label too many anchors: the limit is %d", maxLabels).Hintf("label fewer")
		}
	}
	return parts, nil
}

// labelsEach reports whether a mark's label is set once for each anchor.
func (o *Overlay) labelsEach(m *Mark) bool {
	return slices.Contains([]string{"label", "dot", "edit"}, m.sort.Name) || m.atEachCentre() || o.inHops(m)
}

func middles(parts []scene.Part) []scene.Point {
	points := make([]scene.Point, len(parts))
	for i, part := range parts {
		points[i] = part.At
	}
	return points
}

// find returns what one node names: several parts if it holds a range, as in `piece 1..4`.
func (o *Overlay) find(n *spec.Node) ([]scene.Part, error) {
	if pair := n.AsPair(); strings.Contains(n.Text, ",") && isPosition(pair) {
		// A point may have a name such as (1,2).
		if _, unnamed := o.named(n, strings.Fields(n.Text)); unnamed != nil {
			n = pair
		}
	}
	switch {
	case n.Form == spec.List && slices.ContainsFunc(n.Items, isRange):
		return o.rangedPositions(n)
	case n.Form == spec.List:
		ab, err := spec.Pair(coordinate(), "a position of two numbers").Parse(n)
		return []scene.Part{o.position(ab[0], ab[1])}, err
	case n.Form == spec.Map:
		return o.array(n)
	}
	names, err := expandRanges(n)
	if err != nil {
		return nil, err
	}
	if err := o.spend(len(names)); err != nil {
		return nil, err
	}
	parts := make([]scene.Part, len(names))
	for i, words := range names {
		parts[i], err = o.named(n, words)
		if err != nil {
			return nil, err
		}
		if err := o.spend(len(parts[i].Outline.Points) / pointsPerPart); err != nil {
			return nil, err
		}
	}
	return parts, nil
}

// expandRanges returns the words of each anchor that a text names.
func expandRanges(n *spec.Node) ([][]string, error) {
	if strings.TrimSpace(n.Text) == "" {
		return nil, n.Expected("an anchor")
	}
	names := [][]string{nil}
	for _, word := range anchorWords(n) {
		values, err := spec.Names(n.Word(word), maxParts/len(names))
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

func (o *Overlay) spend(parts int) error {
	o.partsNamed += parts
	if o.partsNamed > maxParts {
		return diag.Errorf("the marks name too many anchors: the limit is %d", maxParts)
	}
	return nil
}

func (o *Overlay) position(a, b float64) scene.Part {
	if o.Scene.Position == nil {
		return scene.Part{At: scene.At(a, b)}
	}
	return scene.Part{At: scene.Point{Steps: o.Scene.Position(a, b)}}
}

// array returns the positions {x: 0..5, y: 0..5}.
func (o *Overlay) array(n *spec.Node) ([]scene.Part, error) {
	keys := spec.NewKeys(n)
	values := spec.ListOf(coordinate(), maxParts)
	across, down := "x", "y"
	if o.Scene.Position != nil && n.Get("x") == nil {
		across, down = "row", "column"
	}
	as := spec.Key(keys, across, values, spec.Required, "")
	bs := spec.Key(keys, down, values, spec.Required, "")
	if err := keys.Finish("an array of positions"); err != nil {
		return nil, err
	}
	return o.positions(as.Value, bs.Value)
}

func isRange(n *spec.Node) bool {
	_, _, found := spec.CutRange(n.Text)
	return found
}

// rangedPositions returns the positions [1..3, 2].
func (o *Overlay) rangedPositions(n *spec.Node) ([]scene.Part, error) {
	ab, err := spec.Pair(spec.ListOf(coordinate(), maxParts), "a position of two numbers").Parse(n)
	if err != nil {
		return nil, err
	}
	return o.positions(ab[0], ab[1])
}

// anchorWords splits an anchor at its spaces. A cell's two numbers may stand in brackets: cell (6, 3).
func anchorWords(n *spec.Node) []string {
	family, rest, _ := strings.Cut(n.Text, " ")
	pair := n.Word(rest).AsPair()
	if slices.Contains([]string{"cell", "item", "entry"}, spec.Keyword(family)) && isPosition(pair) {
		return []string{family, pair.Items[0].Text, pair.Items[1].Text}
	}
	return strings.Fields(n.Text)
}

// positions pairs each of some first numbers with each of some second ones.
func (o *Overlay) positions(as, bs []spec.Field[float64]) ([]scene.Part, error) {
	if err := o.spend(len(as) * len(bs)); err != nil {
		return nil, err
	}
	var parts []scene.Part
	for _, b := range bs {
		for _, a := range as {
			parts = append(parts, o.position(a.Value, b.Value))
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
func (o *Overlay) named(n *spec.Node, words []string) (scene.Part, error) {
	var best *scene.Family
	taken := -1
	known := []string{"figure", "polar"}
	for i, family := range o.Scene.Anchors {
		name := strings.Fields(family.Name)
		if len(name) > 0 {
			known = append(known, family.Name)
		}
		if len(name) > taken && beginsWith(words, family.Name) {
			best = &o.Scene.Anchors[i]
			taken = len(name)
		}
	}
	switch first := spec.Keyword(words[0]); {
	case taken < 1 && first == "figure" && len(words) == 1:
		return scene.Part{Name: "figure", At: o.Low.Lerp(o.High, 0.5), Outline: scene.Rectangle(o.Low, o.High)}, nil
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
