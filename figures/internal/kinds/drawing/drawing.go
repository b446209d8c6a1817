// Package drawing is the kind `drawing`: a blank sheet for marks, with named points, a grid and axes.
package drawing

import (
	"errors"
	"strings"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/drawing/internal/construct"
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
	declared            *kind.Figure
	given               spec.Field[*spec.Node]
	grid, axes          spec.Field[ruling]
	measured, lettering spec.Field[*spec.Node]

	// names, places and lettered have an entry for each point, and index finds it by its name.
	names    []string
	places   []geometry.Vec
	lettered []bool
	index    map[string]int

	// solution is exact, and is worked out only when floating point will not do.
	solution func() (*construct.Solution, error)
	// values has an entry for each measure.
	values []kind.Value
}

const pointsFact = "points"

// Declare reads the keys, and names the views, facts and anchors.
func (d *figure) Declare(f *kind.Figure) {
	object := spec.Schema{Type: []string{"object"}}
	d.declared = f
	d.given = spec.Key(f.Keys, "points", spec.Raw("names with places: "+placesDoc(), object), "",
		"names for places, to use as anchors; they may be built on each other, in any order")
	d.lettering = spec.Key(f.Keys, "names", spec.Raw("true, false or a list of points", spec.Schema{}), "false",
		"prints the names of points, each on its free side")
	d.measured = spec.Key(f.Keys, "measure", spec.Raw("names with measures: "+measuresDoc, object), "",
		"declares facts: exact if rational, and otherwise to two decimals; one that ends like `rounded 1` has so many")
	d.grid = spec.Key(f.Keys, "grid", rulingType, "false", "a square grid; true fits it to what is drawn")
	d.axes = spec.Key(f.Keys, "axes", rulingType, "false",
		"numbered x and y axes; true fits them to the grid, or to what is drawn, and {x: 0..9, y: 0} is a number line")
	f.AddView("problem", "the sheet, with the marks that are not kept for the solution", d.draw)
	f.AddView("solution", "the sheet, with the marks that are not kept for the problem", d.draw)
	f.AddFact(pointsFact, kind.Cheap, "how many points are named", func() (kind.Value, error) { return kind.Int(len(d.names)), nil })
	d.declareMeasures(f)
	f.AddAnchor("NAME", "a named point")
	f.AddAnchor("point NAME", "the same")
	f.AddAnchor("midpoint A B", "halfway between two named points")
	f.AddAnchor("crossing A B C D", "where the line through A and B meets that through C and D")
	f.AddAnchor("grid", "the grid")
	f.AddAnchor("axis LETTER", "the x or y axis, whose label is its letter")
	f.AddAnchor("tick LETTER N", "a numbered place on an axis, whose label is its number")
	f.Places = d.freePoints
}

// freePoints returns the points that are given by coordinates. The others follow them.
func (d *figure) freePoints() kind.Places {
	places := kind.Places{Key: "points"}
	for i, name := range d.names {
		if hasCoordinates(d.given.Value.Entries[i].Value) {
			places.Points = append(places.Points, kind.Place{Part: name, Name: name, At: d.places[i]})
		}
	}
	return places
}

// Validate locates the points, and takes the measures.
func (d *figure) Validate() error {
	points, err := d.readPoints()
	if err != nil {
		return err
	}
	if err := d.locate(points); err != nil {
		return err
	}
	return errors.Join(d.readNames(), d.takeMeasures())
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
		for i, name := range d.names {
			if !yield(scene.Part{Name: name, At: scene.Point{Steps: d.places[i]}}) {
				return
			}
		}
	}
	s.Anchors = []scene.Family{bare, family("point", d.point), family("midpoint", d.midpoint), family("crossing", d.crossing)}
	for i, at := range d.places {
		if i == 0 {
			s.Frame = scene.Box{Min: at, Max: at}
		} else {
			s.Frame = s.Frame.With(at)
		}
	}
	d.writeNames(s)
	s.Backdrop = func(marked scene.Marked) (*scene.Scene, error) { return d.ruled(*s, marked, room) }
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
