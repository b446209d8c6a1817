package tokens

import (
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Sizes, in pitches.
const (
	counterRadius = 0.38
	dotRadius     = 0.2
	ellipsisWidth = 1.3
	starRadius    = 0.4
	// dieReach is from the middle of a face to its edge, so that dice in neighbouring cells stand apart.
	dieReach    = 0.46
	dieRounding = 0.13
	pipRadius   = 0.082
	pipSpread   = 0.24
	// ruleReach is half the length of the line across a domino.
	ruleReach = 0.36
)

// Layers, counted from the first above the kind's own. Solid ink is highest, or a mark's fill would cover it.
const (
	guideLayer = iota
	bodyLayer
	inkLayer
)

// box is what a token covers.
func (t token) box() scene.Box {
	reach := geometry.Vec{X: counterRadius, Y: counterRadius}
	switch t.form {
	case bar:
		reach = geometry.Vec{Y: boxRise}
	case solidDot, hollowDot:
		reach = geometry.Vec{X: dotRadius, Y: dotRadius}
	case plainTile, shadedTile, packed, spanned:
		box := scene.Box{Min: t.at, Max: t.at}
		for _, corner := range t.corners {
			box = box.With(t.at.Add(corner))
		}
		return box
	case pipped:
		reach = geometry.Vec{X: dieReach, Y: dieReach}
		last := t.at.Add(t.along.Mul(float64(len(t.faces) - 1)))
		return scene.BoxAround(t.at, reach).Union(scene.BoxAround(last, reach))
	}
	return scene.BoxAround(t.at, reach)
}

// pen draws one set on a table.
type pen struct {
	*Table
	origin scene.Point
	// pitch is in steps.
	pitch float64
	// rowHeight, unless it is 0, is in points, and takes the place of the pitch up the page.
	rowHeight float64
	// isShown is false for a set of another step, which keeps its room and its anchors.
	isShown bool
}

func (p pen) point(v geometry.Vec) scene.Point {
	if p.rowHeight > 0 {
		return p.origin.Add(scene.At(float64(v.X*p.pitch), 0)).Nudge(geometry.Vec{Y: float64(v.Y * p.rowHeight)})
	}
	return p.origin.Add(scene.Point{Steps: v.Mul(p.pitch)})
}

func (p pen) radius(pitches float64) scene.Radius {
	return scene.Radius{Steps: float64(pitches * p.pitch)}
}

func (p pen) area(box scene.Box) scene.Part {
	return scene.Part{At: p.point(box.Centre()), Outline: scene.Rectangle(p.point(box.Min), p.point(box.Max)), Loose: true}
}

func (p pen) polyline(corners ...geometry.Vec) scene.Path {
	points := make([]scene.Point, len(corners))
	for i, corner := range corners {
		points[i] = p.point(corner)
	}
	return scene.Polyline(points...)
}

func (p pen) ink(part string, role scene.Role, layer int, path scene.Path) {
	if p.isShown {
		p.Scene.Shapes = append(p.Scene.Shapes, scene.Shape{Part: part, Role: role, Layer: p.lowestLayer + layer, Path: path})
	}
}

// write centres a text's capitals and digits on a point.
func (p pen) write(part string, role scene.Role, text diag.Text, at scene.Point) {
	if p.isShown {
		baseline := at.Nudge(geometry.Vec{Y: -float64(p.Measure("1", role).Y / 2)})
		label := scene.Label{Part: part, Role: role, Text: text, Places: []scene.Place{{At: baseline, Baseline: true}}}
		p.Scene.Labels = append(p.Scene.Labels, label)
	}
}

// draw adds a token, and returns its part.
func (p pen) draw(t token) scene.Part {
	at := p.point(t.at)
	body := func(family string, role scene.Role, layer int, outline scene.Path) scene.Part {
		part := p.name(family, scene.Part{At: at, Outline: outline, Solid: t.form == hollowDot})
		p.ink(part.Name, role, layer, outline)
		return part
	}
	counter := scene.Circle(at, p.radius(counterRadius))
	switch t.form {
	case greyCounter:
		return body("counter", scene.Solid, bodyLayer, counter)
	case blackCounter:
		part := body("counter", scene.Node, bodyLayer, counter)
		p.ink(part.Name, scene.Black, inkLayer, counter)
		return part
	case whiteCounter:
		const halfLine = 0.375 // in points
		part := body("counter", scene.Node, bodyLayer, counter)
		inside := p.radius(counterRadius)
		inside.Points = -halfLine
		p.ink(part.Name, scene.White, inkLayer, scene.Circle(at, inside))
		if t.text.Value != "" {
			p.write(part.Name, scene.Small, t.text, at)
		}
		return part
	case star:
		return body("counter", scene.Dot, inkLayer, p.star(t.at))
	case bar:
		return body("bar", scene.Outline, bodyLayer, p.polyline(t.box().Min, t.box().Max))
	case solidDot:
		return body("dot", scene.Dot, inkLayer, scene.Circle(at, p.radius(dotRadius)))
	case hollowDot:
		return body("dot", scene.Node, bodyLayer, scene.Circle(at, p.radius(dotRadius)))
	case pipped:
		return p.pipped(t)
	case plainTile, shadedTile, packed, spanned:
		return p.flat(t)
	}
	part := p.name("ellipsis", p.area(t.box()))
	p.write(part.Name, scene.Text, diag.Text{Value: `$\cdots$`}, at)
	return part
}

func (p pen) star(centre geometry.Vec) scene.Path {
	const (
		corners, firstAngle, angleBetween = 10, 90, 36
		// A pentagram's inner corners lie this share of the way out. It reaches higher than low, and is lowered to look centred.
		inner, lowered = 0.382, 0.035
	)
	var points []scene.Point
	for i := range corners {
		reach := starRadius
		if i%2 == 1 {
			reach = starRadius * inner
		}
		corner := centre.Add(geometry.Direction(float64(firstAngle + i*angleBetween)).Mul(reach))
		points = append(points, p.point(corner.Sub(geometry.Vec{Y: lowered})))
	}
	return scene.Polygon(points...)
}

func (p pen) pipped(t token) scene.Part {
	box := t.box()
	isDomino := len(t.faces) > 1
	family := "die"
	if isDomino {
		family = "domino"
	}
	outline := scene.RoundedRectangle(p.point(box.Min), p.point(box.Max), p.radius(dieRounding))
	part := p.name(family, scene.Part{At: p.point(box.Centre()), Outline: outline})
	p.ink(part.Name, scene.Node, bodyLayer, outline)
	pips := scene.Part{Name: "pips of " + part.Name, At: part.At}
	p.Markings[part.Name] = []scene.Part{pips}
	for i, face := range t.faces {
		centre := t.at.Add(t.along.Mul(float64(i)))
		if isDomino {
			half := p.name("half", p.area(token{form: pipped, at: centre, faces: t.faces[:1]}.box().With(box.Centre())))
			p.NameSides[half.Name] = t.along.Left()
			// The body is a little short of two cells, so the middles of its halves are nearer together.
			centre = centre.Lerp(box.Centre(), 0.5-dieReach)
		}
		for _, place := range pipPlaces(face) {
			if isDomino && face >= fullRows && t.along == scene.Right {
				place = place.Left()
			}
			p.ink(pips.Name, scene.Dot, inkLayer, scene.Circle(p.point(centre.Add(place.Mul(pipSpread))), p.radius(pipRadius)))
		}
	}
	if isDomino {
		rule := scene.Part{Name: "rule of " + part.Name, At: part.At}
		reach := t.along.Left().Mul(ruleReach)
		p.ink(rule.Name, scene.Line, inkLayer, p.polyline(box.Centre().Sub(reach), box.Centre().Add(reach)))
		p.Markings[part.Name] = []scene.Part{pips, rule}
	}
	return part
}

// fullRows is the fewest pips that lie in rows of three, which run along a domino.
const fullRows = 6
