// Package venn is the kind `venn`. A Venn diagram of two or three sets, shaded from a set expression.
package venn

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/expr"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/internal/prose"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "venn",
	Summary: "A Venn diagram of two or three sets, shaded from a set expression.",
	New:     func() kind.Definition { return new(figure) },
}

const maxElements = 200

// figure is two or three sets as circles, in a box.
type figure struct {
	sets, elements  spec.Field[[]namedList]
	labels          spec.Field[[]namedList]
	shade, universe spec.Field[diag.Text]

	// Validation finds the rest.
	names   vocabulary
	shading expression
	// members are the elements in the order first named, and notes the regions' labels.
	members, notes []member
}

// member is a text and the region that it stands in.
type member struct {
	text   diag.Text
	region int
}

// Declare lists the kind's keys, views, facts and anchors.
func (v *figure) Declare(f *kind.Figure) {
	v.sets = spec.Key(f.Keys, "sets", setsType(), "2",
		"The names of two or three sets, or just how many of A, B and C; or each name with its elements.")
	v.shade = spec.Key(f.Keys, "shade", spec.Text(), "",
		"A set expression in words, symbols or TeX: `(A or B) and not C`, `A ∩ B'`, `A \\setminus B`. "+
			"Different operations need brackets.")
	elementsType := listsType("sets with their elements, like {A: [1, 2], B: [2, 3], U: 1..5}", false)
	v.elements = spec.Key(f.Keys, "elements", elementsType, "",
		"The elements of each set and of the universe, which lists all or only those outside every set. "+
			"Each is written once, in the region where it belongs.")
	v.labels = spec.Key(f.Keys, "labels", listsType("regions with their texts, like {A and B: 12}", true), "",
		"A text, such as a count, for each of some regions, which set expressions name.")
	v.universe = spec.Key(f.Keys, "universe", spec.Text(), "U",
		"The name in the corner of the box; '' leaves it unnamed, and `none` leaves the box out.")

	f.AddView("problem", "The diagram with nothing shaded.",
		func(room scene.Room) (*scene.Scene, error) { return v.draw(room, false) })
	f.AddView("solution", "The diagram, shaded.",
		func(room scene.Room) (*scene.Scene, error) { return v.draw(room, v.shade.Given) })

	count := func(name, help string, n func() int) {
		f.AddFact(name, kind.Cheap, help, func() (kind.Value, error) { return kind.Int(n()), nil })
	}
	count("sets", "How many sets there are.", func() int { return len(v.names.sets) })
	count("regions", "How many regions there are, with the one outside every set.",
		func() int { return v.names.regions() })
	count("shaded", "How many regions are shaded.", func() int { return v.shading.regions.count() })
	count("elements", "How many elements there are.", func() int { return len(v.members) })
	f.AddFact("members", kind.Cheap, "The elements in the shaded regions, in the order first named.", func() (kind.Value, error) {
		inside := slices.DeleteFunc(slices.Clone(v.members), func(m member) bool { return !v.shading.regions.has(m.region) })
		return kind.List(inside, func(m member) kind.Value { return kind.Word(m.text.Value) }), nil
	})
	f.AddFact("formula", kind.Cheap, "The expression of `shade` as TeX, for a label or caption.", func() (kind.Value, error) {
		if !v.shade.Given {
			return kind.Value{}, diag.Errorf("the fact formula needs a set expression").
				Hintf("add one, like shade: A and B")
		}
		return kind.Formula(v.shading.tex), nil
	})

	f.AddAnchor("set NAME", "A set's circle and name.")
	f.AddAnchor("region EXPRESSION",
		"What a set expression names, such as `region A and not B`. Its middle is that of its roomiest region.")
	f.AddAnchor("shade", "All that is shaded.")
	f.AddAnchor("element NAME", "An element.")
	f.AddAnchor("universe", "The box and its name.")
}

func bareName(name string) string {
	return naming.SingleSpaced(strings.ReplaceAll(spec.Tidy(name), "$", ""))
}

func (v *figure) boxed() bool {
	word := spec.Keyword(v.universe.Value.Value)
	return word != "none" && word != "false"
}

// universeName returns what is written in the box's corner. The default gives way to a set of that name.
func (v *figure) universeName() string {
	if !v.boxed() || !v.universe.Given && slices.Contains(v.names.sets, "U") {
		return ""
	}
	if spec.Keyword(v.universe.Value.Value) == "true" {
		return "U"
	}
	return v.universe.Value.Value
}

// Validate reads the set expressions, and finds each element's and label's region.
func (v *figure) Validate() error {
	for _, set := range v.sets.Value {
		name := bareName(set.name.Value)
		namesUniverse := v.universe.Given && name == bareName(v.universeName())
		if name == "" || slices.Contains(v.names.sets, name) || namesUniverse {
			return set.name.Pos.Errorf("%s cannot be told from the other names", diag.Quote(set.name.Value)).
				Hintf("give each set, and the universe, a name of its own")
		}
		v.names.sets = append(v.names.sets, name)
	}
	v.names.universe = bareName(v.universeName())
	var shadeErr error
	if v.shade.Given {
		v.shading, shadeErr = v.names.parse(v.shade.Value)
		if shadeErr == nil && v.shading.regions.has(outside) {
			shadeErr = v.needsBox(v.shade.Pos, "the shading")
		}
	}
	return errors.Join(shadeErr, v.locateElements(), v.locateLabels())
}

func (v *figure) needsBox(at diag.Pos, what string) error {
	if v.boxed() {
		return nil
	}
	return at.Errorf("%s reaches outside every set, so it needs the universe's box", what).
		Hintf("remove universe: %s", v.universe.Value.Value)
}

// locateElements finds each element's region from the sets that list it.
func (v *figure) locateElements() error {
	index := map[string]int{}
	inUniverse := map[string]bool{}
	lists := slices.Concat(v.sets.Value, v.elements.Value)
	if err := readDashes(lists); err != nil {
		return err
	}
	for _, list := range lists {
		name := bareName(list.name.Value)
		bit := 0
		switch v.names.grammar().Word(name) {
		case expr.Name:
			bit = 1 << slices.Index(v.names.sets, name)
		case expr.True: // The universe.
		default:
			return list.name.Pos.Errorf("there is no set %s", diag.Quote(list.name.Value)).
				Hintf("list all the elements of %s or the universe; those of several sets find their own region",
					strings.Join(v.names.sets, ", "))
		}
		for _, element := range list.items {
			key := elementKey(element.Value)
			inUniverse[key] = inUniverse[key] || bit == 0
			if _, known := index[key]; !known {
				index[key] = len(v.members)
				v.members = append(v.members, member{text: element})
			}
			v.members[index[key]].region |= bit
			if len(v.members) > maxElements {
				return element.Pos.Errorf("too many elements: the limit is %d", maxElements).
					Hintf("give the regions' sizes with labels instead")
			}
		}
	}
	if i := slices.IndexFunc(v.members, func(m member) bool { return m.region == outside }); i >= 0 {
		if err := v.needsBox(v.members[i].text.Pos, "this element"); err != nil {
			return err
		}
	}
	var open []openSet
	for _, list := range lists {
		name := bareName(list.name.Value)
		if v.names.grammar().Word(name) != expr.Name {
			continue // The universe holds every element.
		}
		if err := v.checkDots(list.items); err != nil {
			return err
		}
		if set, ok := openSetOf(list, 1<<slices.Index(v.names.sets, name)); ok {
			open = append(open, set)
		}
	}
	return cmp.Or(v.checkMembers(index, inUniverse), v.checkHidden(open), v.checkSharedDots(open))
}

func (v *figure) locateLabels() error {
	var faults []error
	for _, label := range v.labels.Value {
		named, err := v.names.parse(label.name)
		region := named.regions.first()
		switch {
		case err != nil:
		case named.regions.count() != 1:
			size := prose.Count(named.regions.count(), "region")
			err = label.name.Pos.Errorf("%s is %s, and a label needs just one", diag.Quote(label.name.Value), size).
				Hintf("say of every set whether the region is in it, like `%s`", strings.Join(v.names.sets, " and not "))
		case slices.ContainsFunc(v.notes, func(m member) bool { return m.region == region }):
			err = label.name.Pos.Errorf("this region has a label already").Hintf("keep one of the two")
		case region == outside:
			err = v.needsBox(label.name.Pos, "this label")
		}
		faults = append(faults, err)
		if err == nil {
			v.notes = append(v.notes, member{label.items[0], region})
		}
	}
	return errors.Join(faults...)
}
