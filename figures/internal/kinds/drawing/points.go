package drawing

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/drawing/internal/construct"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
)

const maxPoints = 10_000

// reserved are the words that an anchor may start with, other than a point's name.
var reserved = []string{"figure", "polar", "point", "midpoint", "crossing", "grid", "axis", "tick"}

// readPoints reads `points`, and ties each name that is used to its entry.
func (d *figure) readPoints() ([]point, error) {
	d.index = map[string]int{}
	if !d.given.Given {
		return nil, nil
	}
	node := d.given.Value
	switch {
	case node.Form != spec.Map:
		return nil, node.Expected("names with places").Hintf("write it like `points: {A: [0, 0], B: polar 4 30}`")
	case len(node.Entries) > maxPoints:
		return nil, node.Pos.Errorf("too many points: the limit is %d", maxPoints)
	}
	for i, e := range node.Entries {
		d.names = append(d.names, e.Name)
		d.index[e.Name] = i
	}
	points := make([]point, len(node.Entries))
	for i, e := range node.Entries {
		p := &points[i]
		p.name = e.Name
		p.pos = e.Value.Pos
		err := checkName(e.Name, e.Pos)
		if err == nil {
			err = p.read(e.Value)
		}
		if err == nil {
			p.step.From, err = d.indices(p.uses)
		}
		if err != nil {
			return nil, p.pos.Place(err)
		}
	}
	return points, nil
}

func checkName(name string, at diag.Pos) error {
	if len(strings.Fields(name)) != 1 || slices.Contains(reserved, spec.Keyword(name)) {
		return at.Errorf("%s cannot name a point", diag.Quote(name)).Hintf("use one word, other than %s", prose.List(reserved, "or"))
	}
	if spec.IsNumber(name) {
		return at.Errorf("a point named %s would be read as a coordinate", name).Hintf("start its name with a letter, such as P%s", name)
	}
	return nil
}

// indices returns the entries of the points with some names.
func (d *figure) indices(names []string) ([]int, error) {
	indices := make([]int, len(names))
	for i, name := range names {
		var ok bool
		indices[i], ok = d.index[name]
		if !ok {
			err := diag.Pos{}.Unknown("anchor", name, d.names)
			if len(d.names) == 0 {
				err = err.Hintf("name it first, as in `points: {%s: [0, 0]}`, or give a position [x, y]", name)
			}
			return nil, err
		}
	}
	return indices, nil
}

// locate finds where the points are.
func (d *figure) locate(points []point) error {
	d.solution = sync.OnceValues(func() (*construct.Solution, error) { return d.solve(points) })
	d.places = make([]geometry.Vec, len(points))
	if d.locatePlainly(points) {
		return nil
	}
	solution, err := d.solution()
	if err != nil {
		return err
	}
	for _, i := range solution.Order {
		d.places[i] = solution.At[i]
		if place, known := d.inFloats(points[i]); known {
			d.places[i] = steadied(solution.At[i], place)
		}
	}
	return nil
}

func (d *figure) solve(points []point) (*construct.Solution, error) {
	steps := make([]construct.Step, len(points))
	for i, p := range points {
		steps[i] = p.step
	}
	solution, err := kind.Checked(
		func() (*construct.Solution, error) { return construct.Solve(steps, d.declared.Budget()) },
		func(s *construct.Solution) error { return construct.Check(steps, s) },
	)
	if fault, ok := errors.AsType[*construct.FaultError](err); ok {
		return nil, points[fault.Index].pos.Place(points[fault.Index].explain(fault, d.names))
	}
	return solution, err
}

func (d *figure) placesOf(indices []int) []geometry.Vec {
	places := make([]geometry.Vec, len(indices))
	for i, index := range indices {
		places[i] = d.places[index]
	}
	return places
}

// named returns the entries of some points, as many as an anchor's usage has after its first word.
func (d *figure) named(usage string, names []string) ([]int, error) {
	if wanted := strings.Count(usage, " "); len(names) != wanted {
		return nil, diag.Errorf("expected %s, found %s", prose.Count(wanted, "name"), diag.Quote(strings.Join(names, " "))).
			Hintf("write it like %s", usage)
	}
	return d.indices(names)
}

func (d *figure) point(names []string) (geometry.Vec, error) {
	if err := d.misreadAsPoint(names); err != nil {
		return geometry.Vec{}, err
	}
	p, err := d.named("point A", names)
	if err != nil {
		return geometry.Vec{}, err
	}
	return d.places[p[0]], nil
}

// misreadAsPoint explains words that are not one point's name, but several names run together, or a construction.
func (d *figure) misreadAsPoint(words []string) error {
	typed := strings.Join(words, " ")
	if _, isPoint := d.index[typed]; isPoint || typed == "" {
		return nil
	}
	unknown := diag.Errorf("unknown anchor %s", diag.Quote(typed))
	builds := func(f form) bool { return strings.HasPrefix(f.usage, words[0]+" ") }
	if len(words) > 1 && (words[0] == "meet" || slices.ContainsFunc(forms(), builds)) {
		return unknown.Hintf("name it first, as in `points: {P: %s}`", typed)
	}
	separated := strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(" -,>", r) })
	for _, names := range [][]string{separated, strings.Split(typed, "")} {
		if _, err := d.indices(names); err == nil && len(names) > 1 {
			return unknown.Hintf("list the points: [%s]", strings.Join(names, ", "))
		}
	}
	return nil
}

func (d *figure) midpoint(names []string) (geometry.Vec, error) {
	p, err := d.named("midpoint A B", names)
	if err != nil {
		return geometry.Vec{}, err
	}
	return d.places[p[0]].Lerp(d.places[p[1]], 0.5), nil
}

// crossing finds an anchor. There may be very many, so only lines that are nearly parallel or very short go to the solver.
func (d *figure) crossing(names []string) (geometry.Vec, error) {
	from, err := d.named("crossing A B C D", names)
	if err != nil {
		return geometry.Vec{}, err
	}
	p := d.placesOf(from)
	if crossClearly(p) {
		return crossingOf(p), nil
	}
	solution, err := d.solution()
	if err != nil {
		return geometry.Vec{}, err
	}
	step := construct.Step{Tool: construct.Meet, From: from, Loci: twoLines}
	extended, err := kind.Checked(
		func() (*construct.Solution, error) { return solution.Extend(step) },
		func(s *construct.Solution) error { return construct.CheckExtension(step, s) },
	)
	if fault, ok := errors.AsType[*construct.FaultError](err); ok {
		return geometry.Vec{}, point{uses: names, step: step}.explain(fault, d.names)
	}
	if err != nil {
		return geometry.Vec{}, err
	}
	return steadied(extended.At[len(from)], crossingOf(p)), nil
}
