// Package values reads the sides, angles and sizes that marks are given, and knows what else authors call the marks.
package values

import (
	"slices"
	"strings"

	"bookfig/figures/internal/outline"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

// Side reads a side or an angle as a unit direction, and `centre` as zero.
func Side() spec.Type[geometry.Vec] {
	names := []string{"right", "above-right", "above", "above-left", "left", "below-left", "below", "below-right", "centre"}
	doc := strings.Join(names, ", ") + ", or an angle in degrees"
	schema := spec.Schema{AnyOf: []spec.Schema{{Enum: names}, {Type: []string{"number", "string"}}}}
	return spec.Type[geometry.Vec]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (geometry.Vec, error) {
		if degrees, err := spec.Float(-360, 360).Parse(n); err == nil {
			return geometry.Direction(degrees), nil
		}
		if n.Form == spec.Scalar {
			words := strings.NewReplacer("top", "above", "bottom", "below").Replace(n.Text)
			n = n.Word(strings.Join(strings.Fields(words), "-"))
		}
		name, err := spec.OneOf("side", names...).Parse(n)
		if err != nil || name == "centre" {
			return geometry.Vec{}, err
		}
		return geometry.Direction(float64(outline.CompassStep * slices.Index(names, name))), nil
	}}
}

// Angles reads a pair of them, or a range such as 0..60.
func Angles() spec.Type[[2]float64] {
	const fullTurn = 360
	angles := spec.Pair(spec.Float(-fullTurn, 2*fullTurn), "[from, to] in degrees")
	asPair := angles.Parse
	angles.Parse = func(n *spec.Node) ([2]float64, error) {
		if from, to, isRange := spec.CutRange(n.Text); isRange {
			n = &spec.Node{Form: spec.List, Pos: n.Pos, Items: []*spec.Node{n.Word(from), n.Word(to)}}
		}
		return asPair(n)
	}
	return angles
}

// Radius reads a size.
func Radius() spec.Type[scene.Radius] {
	const doc = "a number of the figure's steps, or a length"
	const leastSteps, leastPoints = 0.001, 0.1
	return spec.Type[scene.Radius]{Doc: doc, Schema: spec.Number().Schema, Parse: func(n *spec.Node) (scene.Radius, error) {
		if _, err := spec.Number().Parse(n); err == nil {
			steps, err := spec.Float(leastSteps, scene.Farthest).Parse(n)
			return scene.Radius{Steps: steps}, err
		}
		points, err := spec.Points(leastPoints, spec.MaxPage).Parse(n)
		return scene.Radius{Points: points}, err
	}}
}
