// Package placing has the keys by which an author says where nodes and links stand, for any kind that draws a
// diagram, and writes an arrangement back as those keys.
package placing

import (
	"errors"
	"slices"
	"strings"

	"bookfig/figures/internal/diagram/placement/best"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

// Layout is a way to place vertices. Its zero value leaves all open.
type Layout struct {
	Method best.Method
	// Flow is the way that a tree or layers run. It is zero if the author named none.
	Flow geometry.Vec
}

var (
	methods = map[string]best.Method{
		"circle": best.Circle, "tree": best.Tree, "layers": best.Layers, "planar": best.Planar, "spring": best.Spring,
	}
	flows = map[string]geometry.Vec{"down": scene.Below, "right": scene.Right, "up": scene.Above, "left": scene.Left}
)

// Layers returns the layout whose layers run down, right, up or left.
func Layers(flow string) Layout { return Layout{best.Layers, flows[flow]} }

// LayoutType is the type of the key layout.
func LayoutType() spec.Type[Layout] {
	names := spec.OneOf("layout", "circle", "tree", "tree down", "tree right", "tree up", "tree left",
		"layers", "layers down", "layers right", "layers up", "layers left", "planar", "spring")
	return spec.Type[Layout]{Doc: names.Doc, Schema: names.Schema, Parse: func(n *spec.Node) (Layout, error) {
		name := naming.SingleSpaced(strings.ReplaceAll(spec.Keyword(n.Text), "-", " "))
		if name == "rows" || name == "columns" || name == "rings" {
			return Layout{}, n.Pos.Errorf("%s is a key of its own", name).
				Hintf("in place of the layout, write %s: [a b c, x y]", name)
		}
		var err error
		if !slices.Contains(names.Schema.Enum, name) {
			name, err = names.Parse(n)
		}
		method, flow, _ := strings.Cut(name, " ")
		return Layout{methods[method], flows[flow]}, err
	}}
}

// PositionType is the type of a point, in steps.
func PositionType() spec.Type[geometry.Vec] {
	const doc, farthest = "[x, y] or polar RADIUS DEGREES", 1e12
	coordinate := spec.Float(-farthest, farthest)
	schema := spec.Schema{Type: []string{"array", "string"}}
	return spec.Type[geometry.Vec]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (geometry.Vec, error) {
		if words := strings.Fields(n.Text); spec.IsPolar(words) {
			return spec.Polar(n, words, coordinate)
		}
		xy, err := spec.Pair(coordinate, doc).Parse(n)
		return geometry.Vec{X: xy[0], Y: xy[1]}, err
	}}
}

// Via is the points that an edge passes. Edge is as it would follow the word edge in an anchor.
type Via struct {
	Edge   edgelist.Word
	Points []geometry.Vec
}

// Optional declares a key that counts as absent if it has no value. Pin leaves it so in a panel that does not need it.
func Optional[T any](keys *spec.Keys, name string, t spec.Type[T], help string) spec.Field[T] {
	parse, blank := t.Parse, false
	t.Parse = func(n *spec.Node) (value T, err error) {
		blank = (n.Form == spec.Null || n.Form == spec.Scalar) && n.Text == "" && !n.Commented
		if blank {
			return value, nil
		}
		return parse(n)
	}
	field := spec.Key(keys, name, t, "", help)
	field.Given = field.Given && !blank
	return field
}

// ViaType is the type of the key via.
func ViaType() spec.Type[[]Via] {
	const doc = "edges with the points that they pass, such as {a c: [[1, 2], [3, 2]]}"
	schema := spec.Schema{Type: []string{"object"}, Others: &spec.Schema{Type: []string{"array", "string"}}}
	return spec.Type[[]Via]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) ([]Via, error) {
		if n.Form != spec.Map {
			return nil, n.Expected(doc).Hintf("put a colon and a space after the names of each edge's ends")
		}
		var vias []Via
		var faults []error
		for _, e := range n.Entries {
			points, err := readPoints(e.Value)
			vias = append(vias, Via{edgelist.Whole(e.Name, e.Pos), points})
			if err != nil && len(faults) < edgelist.MaxFaults {
				faults = append(faults, e.Value.Pos.Place(err))
			}
		}
		return vias, errors.Join(faults...)
	}}
}

// readPoints reads a list of points, or one alone.
func readPoints(n *spec.Node) ([]geometry.Vec, error) {
	// An edge may pass a point in every layer.
	const mostPoints = 2 * edgelist.MaxVertices
	items := n.Items
	if n.Form != spec.List || len(items) > 0 && isNumber(items[0]) {
		items = []*spec.Node{n}
	}
	if len(items) > mostPoints {
		return nil, n.Pos.Errorf("an edge passes too many points: the limit is %d", mostPoints).Hintf("list only its turns")
	}
	points := make([]geometry.Vec, len(items))
	for i, item := range items {
		var err error
		points[i], err = PositionType().Parse(item)
		if err != nil {
			return nil, item.Pos.Place(err)
		}
	}
	return points, nil
}

func isNumber(n *spec.Node) bool {
	_, err := spec.Calculate(n.Text)
	return n.Form == spec.Scalar && err == nil
}

// WrapType is the type of the key wrap.
func WrapType() spec.Type[int] {
	const longestLine = 200
	return spec.Int(0, longestLine)
}

// ShapeType is the type of a node's shape.
func ShapeType() spec.Type[string] {
	return spec.OneOf("shape", scene.Shapes()...)
}
