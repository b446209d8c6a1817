package theme

import (
	"slices"
	"strconv"

	"bookfig/figures/internal/spec"
	"bookfig/output"
)

// palette is the hues that a colour book lays over the built-in styles, which are grey. A fill keeps the lightness
// of the grey that it replaces, so that type stands on it as well, and a grey copy looks like the grey book.
type palette struct {
	// main is for answers and shading, accent for what a step adds, chequer for a chessboard and ground for a cake.
	main, accent, chequer, ground swatch
	// pieces has a hue for each of pieceTints, or if exact, the fills themselves.
	pieces []swatch
	exact  bool
	curves []swatch
}

// Hues that the house palette has beside the named colours.
var (
	// A dark gold is muddy, so the dark scheme has slate for it.
	gold  = pressColour(0xf0b429, 0, 30, 90).orInDark(slate)
	slate = pressColour(0x8f86d8, 45, 48, 0)
	mint  = pressColour(0x2fa88f, 75, 5, 52)
	brick = pressColour(0xd4572f, 5, 78, 88)
	azure = pressColour(0x2b8fd6, 75, 30, 0)
	teal  = pressColour(0x00817e, 100, 25, 55)
	plum  = pressColour(0x6b2d86, 70, 98, 5)
	sand  = pressColour(0xb8864b, 20, 45, 75)
)

var housePalette = palette{
	main: blue, accent: red, chequer: sand, ground: gold,
	pieces: []swatch{gold, azure, mint, brick, teal, plum},
	curves: []swatch{blue, red, green, purple, orange, ink},
}

const (
	maxPalette = 12
	// palestLine is the lightness at which a coloured line still shows well on white.
	palestLine = 40
	// darkestPiece is the lightness beyond which black lines and a covered cell are lost in a fill.
	darkestPiece = 80
)

// paletteType reads a palette, which is nil for grey.
func paletteType() spec.Type[*palette] {
	const doc = "grey, colour, or a list of colours"
	named := spec.OneOf("palette", "grey", "colour")
	colours := oneOrMore(colourType(false), doc, maxPalette)
	schema := spec.Schema{AnyOf: []spec.Schema{named.Schema, colours.Schema}}
	return spec.Type[*palette]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (*palette, error) {
		switch name, err := named.Parse(n); {
		case err == nil && name == "grey":
			return nil, nil
		case err == nil:
			return &housePalette, nil
		}
		own, err := colours.Parse(n)
		if err != nil && n.Form == spec.Scalar {
			return nil, n.Expected(doc).Hintf("write `palette: colour`, or a list such as [blue, orange, '#8c1d40']")
		}
		if err != nil {
			return nil, err
		}
		return ownPalette(own)
	}}
}

func ownPalette(colours []swatch) (*palette, error) {
	if i := slices.IndexFunc(colours, func(s swatch) bool { return !s.painted }); i >= 0 {
		return nil, colours[i].pos.Errorf("none is not a colour that a palette can use").Hintf("remove it, or write paper")
	}
	first := colours[0]
	p := &palette{main: first, accent: first, chequer: first, ground: first, pieces: colours, exact: true, curves: colours}
	if len(colours) > 1 {
		p.accent = colours[1]
	}
	return p, nil
}

// looks returns what the palette lays over each built-in style.
func (p *palette) looks(profile Profile) map[string]*look {
	tinted := func(hue swatch, tints ...int) (fills []swatch) {
		for _, percent := range tints {
			fills = append(fills, hue.asDarkAs(percent, profile))
		}
		return fills
	}
	area := func(fills []swatch) *look { return &look{colours: colours{fills: fills}} }
	line := func(hue swatch) *look { return &look{colours: colours{stroke: new(hue.forLines())}} }
	darkSquare := p.chequer.asDarkAs(lightTint, profile)
	looks := map[string]*look{
		"piece":    area(p.pieceFills(profile)),
		"shade":    area(tinted(p.main, shadeTints...)),
		"ground":   area(tinted(p.ground, paleTint)),
		"solid":    area(tinted(p.main, lightTint)),
		"new":      area(tinted(p.accent, deepTint, middleTint)),
		"chequer":  {colours: colours{fills: []swatch{paper, darkSquare}}, dark: colours{fills: []swatch{darkSquare, paper}}},
		"current":  {colours: colours{fills: tinted(p.accent, middleTint), stroke: new(p.accent.forLines())}},
		"trail":    {colours: colours{stroke: new(p.main.asDarkAs(lightTint, profile))}},
		"chosen":   line(p.main),
		"new-line": line(p.accent),
		"new-cut":  {colours: colours{stroke: new(p.accent.asDarkAs(deepTint, profile))}},
		"curve":    line(p.main),
	}
	for _, family := range []string{"curve", "ring"} {
		for i := 0; builtIn()[numbered(family, i)] != nil; i++ {
			looks[numbered(family, i)] = line(p.curves[i%len(p.curves)])
		}
	}
	return looks
}

// numbered names one of a family of styles, counted from 0.
func numbered(family string, i int) string { return family + "-" + strconv.Itoa(i+1) }

// pieceFills returns the fills that tell neighbours apart. An author's few colours are eked out with lighter and darker ones.
func (p *palette) pieceFills(profile Profile) []swatch {
	var fills []swatch
	if p.exact {
		fills = fitForPieces(p.pieces)
		// The first variant fills most of a board, and a covered cell must show against it.
		slices.SortStableFunc(fills, func(a, b swatch) int { return Lightness(a.paint.Light) - Lightness(b.paint.Light) })
	}
	for i, percent := range pieceTints {
		fill := p.pieces[i%len(p.pieces)].asDarkAs(percent, profile)
		isNear := func(other swatch) bool {
			apart := Lightness(other.paint.Light) - Lightness(fill.paint.Light)
			return max(apart, -apart) < profile.TintStep
		}
		if !p.exact || len(fills) < len(pieceTints) && !slices.ContainsFunc(fills, isNear) {
			fills = append(fills, fill)
		}
	}
	return fills
}

// fitForPieces returns those of an author's colours on which black lines show, darkened in the dark scheme until white ones do.
func fitForPieces(hues []swatch) []swatch {
	var fit []swatch
	for _, hue := range hues {
		if Lightness(hue.paint.Dark) < palestLine {
			hue.paint.Dark = withLightness(hue.paint.Dark, palestLine, paper.paint.Dark)
		}
		if Lightness(hue.paint.Light) <= darkestPiece {
			fit = append(fit, hue)
		}
	}
	return fit
}

// asDarkAs returns a hue that looks as dark, in each scheme, as a built-in tint does under a profile.
func (s swatch) asDarkAs(percent int, profile Profile) swatch {
	light := withLightness(s.paint.Light, profile.fit(percent), black.paint.Light)
	// Mixed with the page, a hue is dull enough to lie on it.
	dark := withLightness(s.paint.Dark, int(tint(uint8(percent)).paint.Dark.K), paper.paint.Dark)
	return swatch{painted: true, paint: output.Paint{Light: light, Dark: dark}}
}

// forLines returns a hue, made darker or lighter where a line of it would not show on the page.
func (s swatch) forLines() swatch {
	if hue := s.paint.Light; Lightness(hue) < palestLine {
		s.paint.Light = withLightness(hue, palestLine, black.paint.Light)
	}
	s.paint.Dark = legibleInDark(s.paint.Dark)
	return s
}

// withLightness mixes a hue with white, or with a darker colour, until it is as dark as a tint and no darker.
func withLightness(hue output.Colour, percent int, darker output.Colour) output.Colour {
	if Lightness(hue) > percent {
		share := 100
		for share > 0 && Lightness(mixed(hue, white.paint.Light, share)) > percent {
			share--
		}
		return mixed(hue, white.paint.Light, share)
	}
	share := 100
	for share > 0 && Lightness(mixed(hue, darker, share-1)) <= percent {
		share--
	}
	return mixed(hue, darker, share)
}
