package theme

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec"
	"bookfig/output"
)

// swatch is a colour as an author names it. The zero swatch is none.
type swatch struct {
	painted bool
	paint   output.Paint
	// hatch holds the angles of hatching over the paint.
	hatch []float64
	// standIn, if not nil, fills in a colour's place in a grey book.
	standIn *swatch
	pos     diag.Pos
}

var (
	ink   = tint(100)
	paper = tint(0)
	black = fixedTint(100)
	white = fixedTint(0)
	grey  = fixedTint(50)

	// The angles of hatching, in degrees.
	rising  = []float64{45}
	falling = []float64{135}
	crossed = []float64{45, 135}
)

// darkPaper is the tint of a dark page. It is short of black, so that a black square still shows on it.
const darkPaper = 85

// tint is a share of ink, which in the dark scheme is white on darkPaper.
func tint(percent uint8) swatch {
	dark := uint8((darkPaper*(100-int(percent)) + 50) / 100)
	return swatch{painted: true, paint: output.Paint{Light: output.Tint(percent), Dark: output.Tint(dark)}}
}

func fixedTint(percent uint8) swatch { return fixed(output.Tint(percent)) }

func fixed(c output.Colour) swatch {
	return swatch{painted: true, paint: output.Paint{Light: c, Dark: c}}
}

func (s swatch) hatched(angles []float64) swatch {
	s.hatch = angles
	return s
}

func (s swatch) orInGrey(standIn swatch) swatch {
	s.standIn = &standIn
	return s
}

func (s swatch) orInDark(other swatch) swatch {
	s.paint.Dark = other.paint.Dark
	return s
}

func pressColour(rgb uint32, c, m, y uint8) swatch {
	return fixed(output.Colour{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), C: c, M: m, Y: y})
}

// The named hues are Okabe and Ito's, from "Color Universal Design", with their inks.
var (
	blue   = pressColour(0x0072b2, 100, 50, 0).orInGrey(tint(72))
	orange = pressColour(0xe69f00, 0, 50, 100).orInGrey(tint(34))
	green  = pressColour(0x009e73, 97, 0, 75).orInGrey(tint(50))
	red    = pressColour(0xd55e00, 0, 80, 100).orInGrey(tint(60))
	sky    = pressColour(0x56b4e9, 80, 0, 0).orInGrey(tint(22))
	yellow = pressColour(0xf0e442, 10, 5, 90).orInGrey(tint(10))
	purple = pressColour(0xcc79a7, 10, 70, 0).orInGrey(paper.hatched(rising))
)

type namedSwatch struct {
	name string
	swatch
}

var hues = []namedSwatch{
	{"blue", blue}, {"orange", orange}, {"green", green}, {"red", red}, {"sky", sky}, {"yellow", yellow}, {"purple", purple},
}

var namedColours = append([]namedSwatch{
	{"none", swatch{}}, {"ink", ink}, {"paper", paper}, {"black", black}, {"white", white}, {"grey", grey},
}, hues...)

// ColourName returns a colour as an author would write it: by its name, or else in hex.
func ColourName(c output.Colour) string {
	for _, named := range hues {
		if named.paint.Light == c {
			return named.name
		}
	}
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

// Lightness returns the tint of black, from 0 to 100, that looks as dark as a colour.
func Lightness(c output.Colour) int {
	if c.IsGrey() {
		return int(c.K)
	}
	// Squares stand in for the screen's gamma, so that every machine agrees.
	r := int(c.R)
	g := int(c.G)
	b := int(c.B)
	// The shares of luminance in sRGB.
	const ofRed, ofGreen, ofBlue, ofWhite = 2126, 7152, 722, 10000
	const levelsPerPercent = 2.55
	level := math.Sqrt(float64(ofRed*r*r+ofGreen*g*g+ofBlue*b*b) / ofWhite)
	return 100 - int(math.Round(level/levelsPerPercent))
}

func fromRGB(r, g, b uint8) output.Colour {
	most := int(max(r, g, b))
	c := output.Colour{R: r, G: g, B: b, K: uint8(((255-most)*100 + 127) / 255)}
	if most > 0 {
		share := func(v uint8) uint8 { return uint8(((most-int(v))*100 + most/2) / most) }
		c.C, c.M, c.Y = share(r), share(g), share(b)
	}
	if c.IsGrey() {
		c.R, c.B = g, g
	}
	return c
}

func fromCMYK(c, m, y, k uint8) output.Colour {
	level := func(v uint8) uint8 { return uint8((255*(100-int(v))*(100-int(k)) + 5000) / 10000) }
	return output.Colour{R: level(c), G: level(m), B: level(y), C: c, M: m, Y: y, K: k}
}

// mixed returns a percentage of one colour, with the rest of another.
func mixed(c, other output.Colour, percent int) output.Colour {
	mix := func(v, w uint8) uint8 { return uint8((int(v)*percent + int(w)*(100-percent) + 50) / 100) }
	return output.Colour{
		R: mix(c.R, other.R), G: mix(c.G, other.G), B: mix(c.B, other.B),
		C: mix(c.C, other.C), M: mix(c.M, other.M), Y: mix(c.Y, other.Y), K: mix(c.K, other.K),
	}
}

// lighter returns a percentage of a colour, on the page of each scheme.
func (s swatch) lighter(percent int) swatch {
	light := mixed(s.paint.Light, paper.paint.Light, percent)
	dark := mixed(s.paint.Dark, paper.paint.Dark, percent)
	return swatch{painted: true, paint: output.Paint{Light: light, Dark: dark}}
}

const colourDoc = "a colour such as 15%, black, blue, blue 30%, '#0072b2' or cmyk 100 50 0 0"

// colourType reads a colour; for an area, hatching counts as one.
func colourType(area bool) spec.Type[swatch] {
	names := make([]string, len(namedColours), len(namedColours)+2)
	for i, c := range namedColours {
		names[i] = c.name
	}
	if area {
		names = append(names, "hatched", "crosshatched")
	}
	schema := spec.Schema{Type: []string{"string"}, Examples: names}
	return spec.Type[swatch]{Doc: colourDoc, Schema: schema, Parse: func(n *spec.Node) (swatch, error) {
		if n.Form != spec.Scalar {
			return swatch{}, n.Expected("a colour")
		}
		s, err := parseColour(n, area, names)
		s.pos = n.Pos
		return s, err
	}}
}

func parseColour(n *spec.Node, area bool, names []string) (swatch, error) {
	text := strings.ReplaceAll(spec.Keyword(spec.Tidy(n.Text)), " %", "%")
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" (),", r) })
	switch {
	case len(words) == 0:
		return swatch{}, n.Expected(colourDoc)
	case area && text == "hatched":
		return paper.hatched(rising), nil
	case area && text == "crosshatched":
		return paper.hatched(crossed), nil
	case text[0] == '#':
		return parseHex(n, text[1:])
	case words[0] == "cmyk":
		v, err := components(n, words[1:], 4, 100)
		if err == nil && v[3] == 100 {
			return black, nil
		}
		return fixed(fromCMYK(v[0], v[1], v[2], v[3])), err
	case words[0] == "rgb":
		v, err := components(n, words[1:], 3, 255)
		return fixed(fromRGB(v[0], v[1], v[2])), err
	case len(words) == 1 && strings.HasSuffix(text, "%"):
		percent, err := percentage().Parse(n)
		return tint(uint8(percent)), err
	case len(text) == 6 && strings.Trim(text, "0123456789abcdef") == "":
		return swatch{}, n.Expected("a colour").Hintf("write it as '#%s'", text)
	case strings.Trim(text, "0123456789.") == "":
		return swatch{}, n.Expected("a colour").Hintf("a tint of black needs a per cent sign, as in 15%%")
	}
	for _, c := range namedColours {
		if c.name == words[0] && len(words) == 1 {
			return c.swatch, nil
		}
		if c.name == words[0] && len(words) == 2 && c.painted {
			percent, err := percentage().Parse(n.Word(words[1]))
			return c.lighter(percent), err
		}
	}
	if len(words) > 1 {
		return swatch{}, n.Expected(colourDoc)
	}
	return swatch{}, n.Pos.Unknown("colour", n.Text, names)
}

func parseHex(n *spec.Node, digits string) (swatch, error) {
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		return swatch{}, n.Expected("a colour of six hexadecimal digits").
			Hintf("write it like '#0072b2'; colours for print are opaque")
	}
	return fixed(fromRGB(uint8(rgb>>16), uint8(rgb>>8), uint8(rgb))), nil
}

func components(n *spec.Node, words []string, count, most int) (values [4]uint8, err error) {
	if len(words) != count {
		return values, n.Pos.Errorf("expected %d numbers from 0 to %d in this colour, found %d", count, most, len(words))
	}
	for i, word := range words {
		if most == 100 {
			word = strings.TrimSuffix(word, "%")
		}
		value, err := spec.Int(0, most).Parse(n.Word(word))
		if err != nil {
			return values, err
		}
		values[i] = uint8(value)
	}
	return values, nil
}

// percentage reads 15%, to the nearest whole percentage.
func percentage() spec.Type[int] {
	const doc = "a percentage from 0% to 100%"
	return spec.Type[int]{Doc: doc, Schema: spec.Schema{Type: []string{"string"}}, Parse: func(n *spec.Node) (int, error) {
		number, found := strings.CutSuffix(spec.Tidy(n.Text), "%")
		value, err := spec.Float(0, 100).Parse(n.Word(number))
		if !found || err != nil {
			return 0, n.Expected(doc)
		}
		return int(math.Round(value)), nil
	}}
}
