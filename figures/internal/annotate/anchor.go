package annotate

import (
	"slices"

	"bookfig/figures/internal/annotate/anchors"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/internal/prose"
)

const maxParts = anchors.Most

// maxLabels is lower, since each label tries many places.
const maxLabels = 10_000

// anchorNodes returns what the mark stands on in a scene, which may be nil.
func (m *Mark) anchorNodes(s *scene.Scene) []*spec.Node {
	if m.on.Form != spec.List || anchors.IsPosition(m.on) || len(m.on.Items) > 0 && anchors.IsConstant(m.on.Items[0], s) {
		return []*spec.Node{m.on}
	}
	return m.on.Items
}

// parts finds a mark's anchors, of which there must be from least to most.
func (o *Overlay) parts(m *Mark, least, most int) ([]scene.Part, error) {
	var parts []scene.Part
	for _, node := range m.anchorNodes(o.Scene) {
		found, err := o.findFor(m, node)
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
	return anchors.Finder{Scene: o.Scene, Low: o.Low, High: o.High, Spend: o.spend}.Find(n)
}

func (o *Overlay) spend(parts int) error {
	o.partsNamed += parts
	if o.partsNamed > maxParts {
		return diag.Errorf("the marks name too many anchors: the limit is %d", maxParts)
	}
	return nil
}
