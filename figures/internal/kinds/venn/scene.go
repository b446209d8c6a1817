package venn

import (
	"fmt"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// textPadding, in ems, lies between a text and its anchor's outline.
const textPadding = 0.2

func (v *figure) draw(room scene.Room, shaded bool) (*scene.Scene, error) {
	t := typist.New(room)
	var texts [maxRegions][]diag.Text
	var parts [maxRegions][]string
	for i, m := range slices.Concat(v.notes, v.members) {
		part := "element " + bareName(m.text.Value)
		if i < len(v.notes) {
			part = v.regionName(1 << m.region)
		}
		texts[m.region] = append(texts[m.region], naming.Shown(m.text))
		parts[m.region] = append(parts[m.region], part)
	}
	l, step, err := v.arrange(t, &texts)
	if err != nil {
		return nil, err
	}
	at := func(points geometry.Vec) scene.Point { return scene.Point{Steps: points.Mul(1 / step)} }
	drawn := newCircles(len(l.centres), l.radius/step)
	drawn.box = scene.Box{Min: at(l.box.Min).Steps, Max: at(l.box.Max).Steps}
	t.Frame = drawn.box
	t.Step = step
	if shaded && v.shading.regions != 0 {
		area := v.area(drawn, "shade", v.shading.regions)
		for region := range v.names.regions() {
			if area.Outline.Contains(drawn.middle(region), 1) != v.shading.regions.has(region) {
				return nil, fmt.Errorf("the outline of the shading is wrong %s", v.spokenRegion(region))
			}
		}
		t.Draw("shade", scene.Shade, area.Outline)
		t.Mark("shade", area)
	}
	if v.boxed() {
		t.Draw("universe", scene.Line, drawn.box.Path())
		name := naming.Shown(diag.Text{Value: v.universeName(), Pos: v.universe.Pos})
		t.Quote("universe", scene.Text, name, at(l.corner), typist.Middle)
		t.MarkBox("universe", "universe", at(l.box.Min), at(l.box.Max))
	}
	for set, centre := range drawn.centres {
		name := "set " + v.names.sets[set]
		circle := scene.Circle(scene.Point{Steps: centre}, scene.Radius{Steps: drawn.radius})
		t.Draw(name, scene.Line, circle)
		t.Quote(name, scene.Text, naming.Shown(v.sets.Value[set].name), at(l.names[set]), typist.Middle)
		t.Mark("set", scene.Part{Name: name, At: scene.Point{Steps: drawn.middle(1 << set)}, Outline: circle})
	}
	for region, spots := range l.spots {
		for i, spot := range spots {
			text := texts[region][i]
			part := parts[region][i]
			if l.regionAt(spot) != region {
				return nil, fmt.Errorf("%s is not %s", part, v.spokenRegion(region))
			}
			t.Quote(part, scene.Number, text, at(spot), typist.Middle)
			half := scene.Point{Offset: room.Measure(text.Value, scene.Number).Mul(0.5)}.Add(t.Ems(textPadding, textPadding))
			t.MarkBox(strings.Fields(part)[0], part, at(spot).Sub(half), at(spot).Add(half))
		}
	}
	t.Anchors = append(t.Anchors, v.regionAnchors(drawn))
	t.Alt, t.Description = v.describe(shaded)
	return t.Finish("set", "shade", "element", "universe"), nil
}

// regionName returns an anchor for some regions that is the same however they were named.
func (v *figure) regionName(regions regionSet) string {
	var each []string
	for region := range v.names.regions() {
		if regions.has(region) {
			terms := slices.Clone(v.names.sets)
			for set := range terms {
				if !liesIn(region, set) {
					terms[set] += "'"
				}
			}
			each = append(each, strings.Join(terms, "∩"))
		}
	}
	if len(each) > 1 {
		return "region (" + strings.Join(each, ")∪(") + ")"
	}
	return "region " + each[0]
}

// area returns one or more regions as a part.
func (v *figure) area(c circles, name string, regions regionSet) scene.Part {
	part := scene.Part{Name: name, Outline: c.outline(regions)}
	roomiest := 0.0
	for region := range v.names.regions() {
		middle := c.middle(region)
		room := c.clearance(region, middle, geometry.Vec{})
		if regions.has(region) && room > roomiest+tie {
			part.At.Steps = middle
			roomiest = room
		}
	}
	return part
}

func (v *figure) regionAnchors(c circles) scene.Family {
	return scene.Family{
		Name: "region",
		Find: func(words []string) (scene.Part, error) {
			named, err := v.names.parse(diag.Text{Value: strings.Join(words, " ")})
			if err != nil {
				return scene.Part{}, err
			}
			if named.regions == 0 {
				return scene.Part{}, scene.Missing("region", words).Hintf("that set is empty; name one that is not")
			}
			return v.area(c, v.regionName(named.regions), named.regions), nil
		},
		All: func(yield func(scene.Part) bool) {
			for region := range v.names.regions() {
				alone := regionSet(1) << region
				if !yield(v.area(c, v.regionName(alone), alone)) {
					return
				}
			}
		},
	}
}
