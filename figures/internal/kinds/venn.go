package kinds

import (
	"errors"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/internal/prose"
)

const maxVennElements = 200

// vennDiagram is two or three sets as circles, in a box.
type vennDiagram struct {
	figure          *Figure
	sets, elements  spec.Field[[]vennList]
	labels          spec.Field[[]vennList]
	shade, universe spec.Field[diag.Text]

	// Validation finds the rest.
	names   vennNames
	shading vennTerm
	// members are the elements in the order first named, and notes the regions' labels.
	members, notes []vennMember
}

// vennMember is a text and the region that it stands in.
type vennMember struct {
	text   diag.Text
	region int
}

func (v *vennDiagram) declare(f *Figure) {
	v.figure = f
	v.sets = spec.Key(f.keys, "sets", vennSetsType(), "2", "The names of two or three sets, or just how many of A, B and C; or each name with its elements.")
	v.shade = spec.Key(f.keys, "shade", spec.Text(), "", "A set expression in words, symbols or TeX: `(A or B) and not C`, `A ∩ B'`, `A \\setminus B`. Different operations need brackets.")
	v.elements = spec.Key(f.keys, "elements", vennListsType("sets with their elements, like {A: [1, 2], B: [2, 3], U: 1..5}", false), "", "The elements of each set and of the universe. Each is written once, in the region where it belongs.")
	v.labels = spec.Key(f.keys, "labels", vennListsType("regions with their texts, like {A and B: 12}", true), "", "A text, such as a count, for each of some regions, which set expressions name.")
	v.universe = spec.Key(f.keys, "universe", spec.Text(), "U", "The name in the corner of the box; '' leaves it unnamed, and `none` leaves the box out.")

	f.view("problem", "The diagram with nothing shaded.", func(room scene.Room) (*scene.Scene, error) { return v.draw(room, false) })
	f.view("solution", "The diagram, shaded.", func(room scene.Room) (*scene.Scene, error) { return v.draw(room, v.shade.Given) })

	count := func(name, help string, n func() int) {
		f.fact(name, Cheap, help, func() (Value, error) { return intValue(n()), nil })
	}
	count("sets", "How many sets there are.", func() int { return len(v.names.sets) })
	count("regions", "How many regions there are, with the one outside every set.", func() int { return v.names.everything().count() })
	count("shaded", "How many regions are shaded.", func() int { return v.shading.regions.count() })
	count("elements", "How many elements there are.", func() int { return len(v.members) })
	f.fact("members", Cheap, "The elements in the shaded regions, in the order first named.", func() (Value, error) {
		inside := slices.DeleteFunc(slices.Clone(v.members), func(m vennMember) bool { return !v.shading.regions.has(m.region) })
		return listValue(inside, func(m vennMember) Value { return wordValue(m.text.Value) }), nil
	})
	f.fact("formula", Cheap, "The expression of `shade` as TeX, for a label or caption.", func() (Value, error) {
		if !v.shade.Given {
			return Value{}, diag.Errorf("the fact formula needs a set expression").Hintf("add one, like shade: A and B")
		}
		return Value{Sort: FormulaSort, Text: v.shading.tex}, nil
	})

	f.anchor("set NAME", "A set's circle and name.")
	f.anchor("region EXPRESSION", "What a set expression names, such as `region A and not B`. Its middle is that of its roomiest region.")
	f.anchor("shade", "All that is shaded.")
	f.anchor("element NAME", "An element.")
	f.anchor("universe", "The box and its name.")
}

func vennBareName(name string) string {
	return singleSpaced(strings.ReplaceAll(spec.Tidy(name), "$", ""))
}

func (v *vennDiagram) boxed() bool {
	word := spec.Keyword(v.universe.Value.Value)
	return word != "none" && word != "false"
}

// universeName returns what is written in the box's corner. The default gives way to a set of that name.
func (v *vennDiagram) universeName() string {
	if !v.boxed() || !v.universe.Given && slices.Contains(v.names.sets, "U") {
		return ""
	}
	if spec.Keyword(v.universe.Value.Value) == "true" {
		return "U"
	}
	return v.universe.Value.Value
}

func (v *vennDiagram) validate() error {
	for _, set := range v.sets.Value {
		name := vennBareName(set.name.Value)
		if name == "" || slices.Contains(v.names.sets, name) || v.universe.Given && name == vennBareName(v.universeName()) {
			return set.name.Pos.Errorf("%s cannot be told from the other names", diag.Quote(set.name.Value)).Hintf("give each set, and the universe, a name of its own")
		}
		v.names.sets = append(v.names.sets, name)
	}
	v.names.universe = vennBareName(v.universeName())
	var shadeErr error
	if v.shade.Given {
		v.shading, shadeErr = v.names.parse(v.shade.Value)
		if shadeErr == nil && v.shading.regions.has(0) {
			shadeErr = v.needsBox(v.shade.Pos, "the shading")
		}
	}
	return errors.Join(shadeErr, v.sortElements(), v.sortLabels())
}

func (v *vennDiagram) needsBox(at diag.Pos, what string) error {
	if v.boxed() {
		return nil
	}
	return at.Errorf("%s reaches outside every set, so it needs the universe's box", what).Hintf("remove universe: %s", v.universe.Value.Value)
}

// sortElements finds each element's region from the sets that list it.
func (v *vennDiagram) sortElements() error {
	index := map[string]int{}
	for _, list := range slices.Concat(v.sets.Value, v.elements.Value) {
		name := vennBareName(list.name.Value)
		bit := 0
		switch t := v.names.next(name); {
		case t.text == name && t.symbol == vennSet:
			bit = 1 << t.set
		case t.text != name || t.symbol != vennUniverse:
			return list.name.Pos.Errorf("there is no set %s", diag.Quote(list.name.Value)).
				Hintf("list all the elements of %s or the universe; those of several sets find their own region", strings.Join(v.names.sets, ", "))
		}
		for _, element := range list.items {
			key := vennBareName(element.Value)
			if _, known := index[key]; !known {
				index[key] = len(v.members)
				v.members = append(v.members, vennMember{text: element})
			}
			v.members[index[key]].region |= bit
			if len(v.members) > maxVennElements {
				return element.Pos.Errorf("too many elements: the limit is %d", maxVennElements).Hintf("give the regions' sizes with labels instead")
			}
		}
	}
	if i := slices.IndexFunc(v.members, func(m vennMember) bool { return m.region == 0 }); i >= 0 {
		return v.needsBox(v.members[i].text.Pos, "this element")
	}
	return nil
}

func (v *vennDiagram) sortLabels() error {
	var faults []error
	for _, label := range v.labels.Value {
		term, err := v.names.parse(label.name)
		region := 0
		for region < 7 && !term.regions.has(region) {
			region++
		}
		switch {
		case err != nil:
		case term.regions.count() != 1:
			err = label.name.Pos.Errorf("%s is %s, and a label needs just one", diag.Quote(label.name.Value), prose.Count(term.regions.count(), "region")).
				Hintf("say of every set whether the region is in it, like `%s`", strings.Join(v.names.sets, " and not "))
		case slices.ContainsFunc(v.notes, func(m vennMember) bool { return m.region == region }):
			err = label.name.Pos.Errorf("this region has a label already").Hintf("keep one of the two")
		case region == 0:
			err = v.needsBox(label.name.Pos, "this label")
		}
		faults = append(faults, err)
		if err == nil {
			v.notes = append(v.notes, vennMember{label.items[0], region})
		}
	}
	return errors.Join(faults...)
}
