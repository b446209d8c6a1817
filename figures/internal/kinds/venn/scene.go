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

// usualRadius is the usual radius of a circle, in steps.
const usualRadius = 2.4

// layout is where everything stands, in points.
type layout struct {
	circles
	// names holds the middles of the sets' names, and corner that of the universe's.
	names  []geometry.Vec
	corner geometry.Vec
	// halves holds half the size of each name, the universe's last.
	halves []geometry.Vec
	// spots holds the middles of each region's texts.
	spots [8][]geometry.Vec
}

// frame sets the names outside circles of a radius, and the box round both, with more room at its sides if need be.
func (v *figure) frame(t *typist.Typist, radius, wider float64) layout {
	l := layout{circles: newCircles(len(v.names.sets), radius)}
	pad := geometry.Vec{X: 1, Y: 1}.Mul(max(0.2*radius, t.Em(0.5)))
	l.box = scene.Box{Min: l.box.Min.Sub(pad), Max: l.box.Max.Add(pad)}
	halves := make([]geometry.Vec, len(l.centres))
	long := false
	for set := range halves {
		halves[set] = geometry.Vec{X: t.Width(scene.Text, naming.Shown(v.sets.Value[set].name).Value), Y: t.Em(0.8)}.Mul(0.5)
		long = long || halves[set].X > t.Em(0.9)
	}
	for set, centre := range l.centres {
		half := halves[set]
		outwards := [...]geometry.Vec{{X: -1, Y: 1}, {X: 1, Y: 1}, {X: 1, Y: -1}}[set]
		at := centre.Add(outwards.Unit().Mul(radius + t.Em(0.25))).Add(geometry.Vec{X: float64(half.X * outwards.X), Y: float64(half.Y * outwards.Y)})
		if long {
			// Words stand over or under their circles, clear of each other.
			at = centre.Add(geometry.Vec{Y: float64(outwards.Y * (radius + t.Em(0.85)))})
			if set < 2 {
				at.X = float64(outwards.X * max(float64(0.7*radius), half.X+t.Em(0.6)))
			}
		}
		reach := half.Add(t.Ems(0.45, 0.45).Offset)
		l.names, l.box = append(l.names, at), l.box.With(at.Sub(reach)).With(at.Add(reach))
	}
	side := max(-l.box.Min.X, l.box.Max.X) + wider
	l.box.Min.X, l.box.Max.X = -side, side
	half := geometry.Vec{X: t.Width(scene.Text, naming.Typeset(v.universeName())), Y: t.Em(0.8)}.Mul(0.5)
	for l.halves = append(halves, half); ; {
		l.corner = l.box.Min.Add(half).Add(t.Ems(0.4, 0.35).Offset)
		underName := long && len(l.centres) == 3 && l.corner.X+half.X+t.Em(1) > -halves[2].X && l.corner.Y+t.Em(1.2) > l.names[2].Y
		if half.X == 0 || !underName && l.clearance(0, l.corner, half) > t.Em(0.25) {
			return l
		}
		if l.corner.X+half.X+t.Em(0.4) > l.box.Max.X {
			l.box.Min.X, l.box.Max.X = l.box.Min.X-t.Em(0.5), l.box.Max.X+t.Em(0.5)
		} else {
			l.box.Min.Y -= t.Em(0.2)
		}
	}
}

// arrange grows the diagram until every region holds its texts. It also returns the length of a step.
func (v *figure) arrange(t *typist.Typist, texts *[8][]diag.Text) (layout, float64, error) {
	const growth = 1.06
	usual := float64(usualRadius * t.Room.Unit)
	radius := usual
	if t.Room.WidthFixed {
		radius = t.Room.Width / 3
	}
	for range 40 {
		if size := v.frame(t, radius, 0).box.Size(); size.X > t.Room.Width || size.Y > t.Room.Height {
			radius /= 1.03
		}
	}
	step := radius / usualRadius
	var sizes [8]geometry.Vec
	for region, list := range texts {
		for _, text := range list {
			size := t.Room.Measure(text.Value, scene.Number)
			sizes[region] = geometry.Vec{X: max(sizes[region].X, size.X, t.Em(0.5)), Y: max(sizes[region].Y, size.Y, t.Em(0.75))}
		}
	}
	for wider := 0.0; ; {
		l := v.frame(t, radius, wider)
		full := -1
		for region := len(texts) - 1; region >= 0 && full < 0; region-- {
			if len(texts[region]) > 0 {
				l.spots[region] = l.place(region, len(texts[region]), sizes[region], t.Room.Em, l.taken(t, region))
				if l.spots[region] == nil {
					full = region
				}
			}
		}
		switch size := l.box.Size(); {
		case full < 0:
			return l, step, nil
		case size.X > max(t.Room.Width, 4*usual) || size.Y > max(t.Room.Height, 4*usual):
			return l, step, texts[full][0].Pos.Errorf("what is written %s does not fit in a diagram as large as the page allows", v.spokenRegion(full)).
				Hintf("write less there, or give the figure a greater width")
		case full == 0:
			wider += t.Em(0.6)
		default:
			radius = float64(radius * growth)
		}
	}
}

// taken returns the names that a region's texts must keep clear of.
func (l layout) taken(t *typist.Typist, region int) (boxes []scene.Box) {
	if region == 0 {
		for i, at := range append(slices.Clone(l.names), l.corner) {
			reach := l.halves[i].Add(t.Ems(1.3, 0.8).Offset)
			boxes = append(boxes, scene.Box{Min: at.Sub(reach), Max: at.Add(reach)})
		}
	}
	return boxes
}

func (v *figure) draw(room scene.Room, shaded bool) (*scene.Scene, error) {
	t := typist.New(room)
	var texts [8][]diag.Text
	var parts [8][]string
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
	circles := newCircles(len(l.centres), l.radius/step)
	circles.box = scene.Box{Min: at(l.box.Min).Steps, Max: at(l.box.Max).Steps}
	t.Frame, t.Step = circles.box, step
	if shaded && v.shading.regions != 0 {
		area := v.area(circles, "shade", v.shading.regions)
		for region := range v.names.regions() {
			if area.Outline.Contains(circles.middle(region), 1) != v.shading.regions.has(region) {
				return nil, fmt.Errorf("the outline of the shading is wrong %s", v.spokenRegion(region))
			}
		}
		t.Draw("shade", scene.Shade, area.Outline)
		t.Mark("shade", area)
	}
	if v.boxed() {
		t.Draw("universe", scene.Line, circles.box.Path())
		t.Quote("universe", scene.Text, naming.Shown(diag.Text{Value: v.universeName(), Pos: v.universe.Pos}), at(l.corner), typist.Middle)
		t.MarkBox("universe", "universe", at(l.box.Min), at(l.box.Max))
	}
	for set, centre := range circles.centres {
		name := "set " + v.names.sets[set]
		circle := scene.Circle(scene.Point{Steps: centre}, scene.Radius{Steps: circles.radius})
		t.Draw(name, scene.Line, circle)
		t.Quote(name, scene.Text, naming.Shown(v.sets.Value[set].name), at(l.names[set]), typist.Middle)
		t.Mark("set", scene.Part{Name: name, At: scene.Point{Steps: circles.middle(1 << set)}, Outline: circle})
	}
	for region, spots := range l.spots {
		for i, spot := range spots {
			text := texts[region][i]
			part := parts[region][i]
			if l.regionAt(spot) != region {
				return nil, fmt.Errorf("%s is not %s", part, v.spokenRegion(region))
			}
			t.Quote(part, scene.Number, text, at(spot), typist.Middle)
			half := scene.Point{Offset: room.Measure(text.Value, scene.Number).Mul(0.5)}.Add(t.Ems(0.2, 0.2))
			t.MarkBox(strings.Fields(part)[0], part, at(spot).Sub(half), at(spot).Add(half))
		}
	}
	t.Anchors = append(t.Anchors, v.regionAnchors(circles))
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
				if region>>set&1 == 0 {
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
		if middle := c.middle(region); regions.has(region) && c.clearance(region, middle, geometry.Vec{}) > roomiest+1e-6 {
			part.At.Steps = middle
			roomiest = c.clearance(region, middle, geometry.Vec{})
		}
	}
	return part
}

func (v *figure) regionAnchors(c circles) scene.Family {
	return scene.Family{
		Name: "region",
		Find: func(words []string) (scene.Part, error) {
			term, err := v.names.parse(diag.Text{Value: strings.Join(words, " ")})
			if err != nil {
				return scene.Part{}, err
			}
			if term.regions == 0 {
				return scene.Part{}, scene.Missing("region", words).Hintf("that set is empty; name one that is not")
			}
			return v.area(c, v.regionName(term.regions), term.regions), nil
		},
		All: func(yield func(scene.Part) bool) {
			for region := 0; region < v.names.regions() && yield(v.area(c, v.regionName(1<<region), 1<<region)); region++ {
			}
		},
	}
}
