package annotate

import (
	"bookfig/figures/internal/annotate/anchors"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
)

// reshapes reports whether a mark is an edit of a part's geometry.
func (m *Mark) reshapes() bool { return m.sort.Name == "edit" && (m.shape.Given || m.bend.Given) }

// Reshape hands to a kind each part whose geometry the marks change. Apply is nil if the kind has no such parts.
func Reshape(marks []*Mark, apply func(scene.Reshape) error) error {
	for _, m := range marks {
		if !m.reshapes() {
			continue
		}
		if apply == nil {
			return m.pos.Errorf("an edit cannot change the shape or bend of this kind's parts").
				Hintf("these are for the vertices and edges of a graph; hide the part with `style: hidden`, and draw another")
		}
		for _, node := range m.anchorNodes(nil) {
			if err := m.reshape(node, apply); err != nil {
				return node.Pos.Place(err)
			}
		}
	}
	return nil
}

func (m *Mark) reshape(node *spec.Node, apply func(scene.Reshape) error) error {
	names, err := anchors.Expand(node)
	if err != nil {
		return err
	}
	for _, words := range names {
		wish := scene.Reshape{Family: spec.Keyword(words[0]), Words: words[1:], Pos: node.Pos, Shape: m.shape.Value}
		if m.bend.Given {
			wish.Bend = &m.bend.Value
		}
		if err := apply(wish); err != nil {
			return err
		}
	}
	return nil
}
