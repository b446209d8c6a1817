package placing

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/scene"
)

// NodeFinder returns the node that the words of an anchor name. Its error has no place.
type NodeFinder func(words []string) (int, error)

// EdgeFinder returns the edge that some words name, and whether they have its ends the other way round.
type EdgeFinder func(words []string) (i int, backwards bool, err error)

// AnchorName returns the name that the words of an anchor spell.
func AnchorName(words []string) string {
	return edgelist.TidyName(strings.Trim(strings.Join(words, " "), `"`))
}

// FindNode finds the node that some words name. Quotes about them are dropped, unless they are the name's own.
func FindNode(words []string, number func(name string) (int, bool)) (int, bool) {
	if v, known := number(AnchorName(words)); known {
		return v, true
	}
	return number(edgelist.TidyName(strings.Join(words, " ")))
}

// FindEnds finds the two nodes that some words name. Names may hold spaces, so each way of dividing them is tried.
func FindEnds(words []string, number func(name string) (int, bool)) (from, to int, ok bool) {
	const mostWords = 20
	for cut := 1; cut < min(len(words), mostWords); cut++ {
		from, knowsFrom := FindNode(words[:cut], number)
		to, knowsTo := FindNode(words[cut:], number)
		if knowsFrom && knowsTo {
			return from, to, true
		}
	}
	return 0, 0, false
}

// NodePart returns the anchor of a node.
func NodePart(name string, laid *diagram.Layout, v int) scene.Part {
	body := laid.Nodes[v].Body
	part := scene.Part{Name: name, At: laid.Centre(v), Radius: body.Radius}
	if !body.IsDisc() {
		part.Outline = body.Outline(part.At)
		part.Radius = 0
	}
	return part
}

// Family returns the anchors of some parts, which find looks up by number.
func Family(name string, parts []scene.Part, find func(words []string) (int, error)) scene.Family {
	return scene.Family{Name: name, All: slices.Values(parts), Find: func(words []string) (scene.Part, error) {
		i, err := find(words)
		if err != nil {
			return scene.Part{}, err
		}
		return parts[i], nil
	}}
}

// EdgeFamily returns the anchors of edges.
func EdgeFamily(parts []scene.Part, find EdgeFinder) scene.Family {
	return Family("edge", parts, func(words []string) (int, error) {
		i, _, err := find(words)
		return i, err
	})
}
