// Package drawing is the kind `drawing`: a blank sheet for marks, with named points, a grid and axes.
package drawing

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "drawing",
	Summary: "A blank sheet for marks, with named points, a grid and axes.",
	New:     func() kind.Definition { return new(figure) },
}

// figure is a blank sheet for the marks.
type figure struct {
	declared   *kind.Figure
	given      spec.Field[*spec.Node]
	grid, axes spec.Field[ruling]

	names  []string
	points map[string]geometry.Vec
}

const maxPoints = 10_000

// reserved are the words that an anchor may start with, other than a point's name.
var reserved = []string{"figure", "polar", "point", "midpoint", "crossing", "grid", "axis", "tick"}

// Declare reads the keys, and names the views, facts and anchors.
func (d *figure) Declare(f *kind.Figure) {
	const pointsDoc = "names with places: [x, y], polar R DEGREES, midpoint A B or crossing A B C D"
	d.declared = f
	d.given = spec.Key(f.Keys, "points", spec.Raw(pointsDoc, spec.Schema{Type: []string{"object"}}), "",
		"names for places, to use as anchors; each may use those before it")
	d.grid = spec.Key(f.Keys, "grid", rulingType, "false", "a square grid; true fits it to what is drawn")
	d.axes = spec.Key(f.Keys, "axes", rulingType, "false",
		"numbered x and y axes; true fits them to the grid, or to what is drawn, and {x: 0..9, y: 0} is a number line")
	f.AddView("problem", "the sheet, with the marks that are not kept for the solution", d.draw)
	f.AddView("solution", "the sheet, with the marks that are not kept for the problem", d.draw)
	f.AddFact("points", kind.Cheap, "how many points are named", func() (kind.Value, error) { return kind.Int(len(d.names)), nil })
	f.AddAnchor("NAME", "a named point")
	f.AddAnchor("point NAME", "the same")
	f.AddAnchor("midpoint A B", "halfway between two named points")
	f.AddAnchor("crossing A B C D", "where the line through A and B meets that through C and D")
	f.AddAnchor("grid", "the grid")
	f.AddAnchor("axis LETTER", "the x or y axis, whose label is its letter")
	f.AddAnchor("tick LETTER N", "a numbered place on an axis, whose label is its number")
}

// Validate locates the points in order.
func (d *figure) Validate() error {
	d.points = map[string]geometry.Vec{}
	if !d.given.Given {
		return nil
	}
	node := d.given.Value
	switch {
	case node.Form != spec.Map:
		return node.Expected("names with places").Hintf("write it like `points: {A: [0, 0], B: polar 4 30}`")
	case len(node.Entries) > maxPoints:
		return node.Pos.Errorf("too many points: the limit is %d", maxPoints)
	}
	for _, e := range node.Entries {
		if err := checkName(e.Name, e.Pos); err != nil {
			return e.Value.Pos.Place(err)
		}
		at, err := d.locate(e.Value)
		if err != nil {
			// Later points may be built on this one, so their errors would mislead.
			return e.Value.Pos.Place(err)
		}
		d.names = append(d.names, e.Name)
		d.points[e.Name] = at
	}
	return nil
}

func checkName(name string, at diag.Pos) error {
	if len(strings.Fields(name)) != 1 || slices.Contains(reserved, spec.Keyword(name)) {
		return at.Errorf("%s cannot name a point", diag.Quote(name)).Hintf("use one word, other than %s", prose.List(reserved, "or"))
	}
	if _, notNumber := spec.ParseNumber(name); notNumber == nil {
		return at.Errorf("a point named %s would be read as a coordinate", name).Hintf("start its name with a letter, such as P%s", name)
	}
	return nil
}

func (d *figure) locate(n *spec.Node) (geometry.Vec, error) {
	coordinate := spec.Float(-scene.Farthest, scene.Farthest)
	words := strings.Fields(n.Text)
	switch {
	case n.Form == spec.List || n.Numerals() != nil || strings.HasPrefix(n.Text, "("):
		xy, err := spec.Pair(coordinate, "[x, y]").Parse(n)
		return geometry.Vec{X: xy[0], Y: xy[1]}, err
	case spec.IsPolar(words):
		return spec.Polar(n, words, coordinate)
	case len(words) > 0 && spec.Keyword(words[0]) == "midpoint":
		return d.midpoint(words[1:])
	case len(words) > 0 && spec.Keyword(words[0]) == "crossing":
		return d.crossing(words[1:])
	}
	return geometry.Vec{}, n.Expected("a place").Hintf("write [x, y], polar R DEGREES, midpoint A B or crossing A B C D")
}

// named returns the points with the given names, as many as usage has after its first word.
func (d *figure) named(usage string, names []string) ([]geometry.Vec, error) {
	if wanted := strings.Count(usage, " "); len(names) != wanted {
		return nil, diag.Errorf("expected %s, found %s", prose.Count(wanted, "name"), diag.Quote(strings.Join(names, " "))).
			Hintf("write it like %s", usage)
	}
	points := make([]geometry.Vec, len(names))
	for i, name := range names {
		var ok bool
		points[i], ok = d.points[name]
		if !ok {
			err := diag.Pos{}.Unknown("anchor", name, d.names)
			if len(d.names) == 0 {
				err = err.Hintf("name it first, as in `points: {%s: [0, 0]}`, or give a position [x, y]", name)
			}
			return nil, err
		}
	}
	return points, nil
}

func (d *figure) point(names []string) (geometry.Vec, error) {
	p, err := d.named("point A", names)
	if err != nil {
		return geometry.Vec{}, err
	}
	return p[0], nil
}

func (d *figure) midpoint(names []string) (geometry.Vec, error) {
	p, err := d.named("midpoint A B", names)
	if err != nil {
		return geometry.Vec{}, err
	}
	return p[0].Lerp(p[1], 0.5), nil
}

func (d *figure) crossing(names []string) (geometry.Vec, error) {
	p, err := d.named("crossing A B C D", names)
	if err != nil {
		return geometry.Vec{}, err
	}
	first := p[1].Sub(p[0])
	second := p[3].Sub(p[2])
	along := p[2].Sub(p[0]).Cross(second) / first.Cross(second)
	at := p[0].Lerp(p[1], along)
	// Polar points are not exact, so lines count as parallel when they meet beyond any page.
	const beyondAnyPage = 1e6 // times the lines' length
	crosses := at.Sub(p[0]).Len() < beyondAnyPage*(first.Len()+second.Len())
	if !crosses {
		return at, diag.Errorf("the lines %s%s and %s%s do not cross in one point", names[0], names[1], names[2], names[3]).
			Hintf("each needs two different points, and they must not be parallel")
	}
	return at, nil
}

func (d *figure) draw(room scene.Room) (*scene.Scene, error) {
	s := &scene.Scene{Alt: d.alt()}
	family := func(name string, find func([]string) (geometry.Vec, error)) scene.Family {
		return scene.Family{Name: name, Find: func(words []string) (scene.Part, error) {
			at, err := find(words)
			if len(words) > 1 {
				words = append([]string{name}, words...)
			}
			return scene.Part{Name: strings.Join(words, " "), At: scene.Point{Steps: at}}, err
		}}
	}
	bare := family("", d.point)
	bare.All = func(yield func(scene.Part) bool) {
		for _, name := range d.names {
			if !yield(scene.Part{Name: name, At: scene.Point{Steps: d.points[name]}}) {
				return
			}
		}
	}
	s.Anchors = []scene.Family{bare, family("point", d.point), family("midpoint", d.midpoint), family("crossing", d.crossing)}
	for i, name := range d.names {
		if at := d.points[name]; i == 0 {
			s.Frame = scene.Box{Min: at, Max: at}
		} else {
			s.Frame = s.Frame.With(at)
		}
	}
	s.Backdrop = func(marked scene.Box) (*scene.Scene, error) { return d.ruled(*s, marked, room) }
	return s, nil
}

func (d *figure) alt() string {
	const mostNamed = 8
	ground := "a plain background"
	switch {
	case d.grid.Value.drawn && d.axes.Value.drawn:
		ground = "a square grid with numbered x and y axes"
	case d.grid.Value.drawn:
		ground = "a square grid"
	case d.axes.Value.drawn:
		ground = "numbered x and y axes"
	}
	alt := "A geometrical diagram in the plane, drawn on " + ground
	if len(d.names) == 0 || len(d.names) > mostNamed {
		return alt + "."
	}
	return alt + ", built on " + prose.Count(len(d.names), "point") + ": " + prose.List(d.names, "and") + "."
}
