package tokens

import (
	"fmt"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
)

// Lengths in pitches.
const (
	// hexagonReach is from the middle of a hexagon to a corner: 1/√3.
	hexagonReach = 0.57735027
	hexagonSides = 6
)

// readTiles reads a picture of squares or hexagons. Every second row of hexagons stands half a tile to the right.
func readTiles(n *spec.Node, options Options) (*Set, error) {
	rows, err := tileRows(n)
	if err != nil {
		return nil, err
	}
	noun := "square"
	corners := boxCorners(geometry.Vec{X: 1, Y: 1})
	drop, stagger := 1.0, 0.0
	if options.Hexagons {
		noun = "hexagon"
		corners = hexagonCorners()
		drop, stagger = staggeredDrop, 0.5
	}
	set := new(Set)
	var lengths []string
	for r, row := range rows {
		first := len(set.tokens)
		for c, symbol := range row {
			if symbol.Text == "." {
				continue
			}
			at := geometry.Vec{X: float64(c) + float64(stagger*float64(r%2)), Y: -float64(drop * float64(r))}
			set.add(tileOf(symbol, at, corners))
		}
		set.gather("row", first, 0)
		lengths = append(lengths, fmt.Sprint(len(set.tokens)-first))
	}
	set.Count = len(set.tokens)
	set.Words = prose.Count(set.Count, noun)
	if len(lengths) > 1 && len(lengths) <= mostSpoken {
		set.Words += " in rows of " + prose.List(lengths, "and")
	}
	return set, nil
}

// mostSpoken is how many rows, sizes or texts a description lists.
const mostSpoken = 12

func tileOf(symbol *spec.Node, at geometry.Vec, corners []geometry.Vec) token {
	t := token{form: plainTile, at: at, corners: corners}
	switch symbol.Text {
	case "o":
	case "x":
		t.form = shadedTile
	default:
		t.text = symbol.Placed()
	}
	return t
}

// tileRows returns the symbols of each row: its words if any row has a space or a formula, and otherwise its characters.
func tileRows(n *spec.Node) ([][]*spec.Node, error) {
	if isBlock(n) {
		sides, _, err := spec.Dimensions(n, 1, longestSide)
		if err != nil {
			return nil, err
		}
		n = n.Word(strings.Repeat(strings.Repeat("o", sides[1])+"/", sides[0]))
	}
	lines, err := rowsOf(n)
	if err != nil {
		return nil, err
	}
	inWords := slices.ContainsFunc(lines, func(line *spec.Node) bool { return strings.ContainsAny(strings.TrimSpace(line.Text), " $") })
	rows := make([][]*spec.Node, len(lines))
	count := 0
	for i, line := range lines {
		symbols := strings.Split(strings.ReplaceAll(line.Text, " ", "."), "")
		if inWords {
			symbols = wordsOf(line.Text)
		}
		count += len(symbols)
		if count > Most {
			return nil, tooMany(line)
		}
		for _, symbol := range symbols {
			rows[i] = append(rows[i], line.Word(symbol))
		}
	}
	return rows, nil
}

// isBlock tells 3x4 from a picture.
func isBlock(n *spec.Node) bool {
	between := strings.Trim(n.Text, "0123456789")
	isInside := !strings.HasPrefix(n.Text, between) && !strings.HasSuffix(n.Text, between)
	return isInside && slices.Contains([]string{"x", "×"}, strings.TrimSpace(between))
}

// boxCorners returns the corners of a rectangle about the origin.
func boxCorners(size geometry.Vec) []geometry.Vec {
	half := size.Mul(0.5)
	return []geometry.Vec{half.Mul(-1), {X: half.X, Y: -half.Y}, half, {X: -half.X, Y: half.Y}}
}

func hexagonCorners() []geometry.Vec {
	const firstAngle, angleBetween = 30, 60
	corners := make([]geometry.Vec, hexagonSides)
	for i := range corners {
		corners[i] = geometry.Direction(float64(firstAngle + i*angleBetween)).Mul(hexagonReach)
	}
	return corners
}

// Texts lists what the author wrote on tiles, rectangles or intervals, in order.
func (s *Set) Texts() (texts []diag.Text) {
	for _, t := range s.tokens {
		if t.corners != nil && t.text.Value != "" {
			texts = append(texts, t.text)
		}
	}
	return texts
}

// textMargins, in points, is the room on two sides of the text in a tile, rectangle or interval.
const textMargins = 6

// leastPitch returns the pitch, in points, at which every tile and rectangle holds its text.
func (s *Set) leastPitch(measure func(string, scene.Role) geometry.Vec) (pitch float64) {
	for _, t := range s.tokens {
		if t.corners == nil || t.text.Value == "" {
			continue
		}
		text := measure(t.text.Value, scene.Text)
		room := t.box().Size()
		pitch = max(pitch, (text.X+textMargins)/room.X)
		if !s.inRowsOfType {
			pitch = max(pitch, (text.Y+textMargins)/room.Y)
		}
	}
	return pitch
}

// flat draws a tile, a rectangle or an interval. It is no body, since it shares its sides with its neighbours.
func (p pen) flat(t token) scene.Part {
	family := "tile"
	if t.form == packed {
		family = "rectangle"
	}
	if t.form == spanned {
		family = "interval"
	}
	corners := make([]scene.Point, len(t.corners))
	for i, corner := range t.corners {
		corners[i] = p.point(t.at.Add(corner))
	}
	part := p.name(family, scene.Part{At: p.point(t.at), Outline: scene.Polygon(corners...)})
	if t.form == shadedTile || t.form == spanned {
		p.ink(part.Name, scene.Shade, guideLayer, part.Outline)
	}
	p.ink(part.Name, scene.Line, bodyLayer, part.Outline)
	if t.text.Value != "" {
		p.write(part.Name, scene.Text, t.text, part.At)
	}
	if t.form == spanned && t.text.Value != "" && p.isShown {
		p.allowBeside(t)
	}
	return part
}
