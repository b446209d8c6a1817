package theme

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec"
	"bookfig/internal/tex"
	"bookfig/output"
)

// xcolorNames gives xcolor's base colours in a theme's words. Those that a theme has names for are the theme's.
var xcolorNames = map[string]string{
	"black": "ink", "gray": "50%", "darkgray": "75%", "lightgray": "25%",
	"cyan": "cmyk 100 0 0 0", "magenta": "cmyk 0 100 0 0", "brown": "#bf8040", "lime": "#bfff00",
	"olive": "#808000", "pink": "#ffbfbf", "teal": "#008080", "violet": "#800080",
}

// TextColour returns the paint of a colour that \color names, in the book's colour space.
func (t *Theme) TextColour(name string) (output.Paint, error) {
	s, err := parseTextColour(name)
	if err != nil {
		return output.Paint{}, err
	}
	// The author chose it, so the profile warns of it and does not change it.
	s.pos = diag.InFile("")
	s.paint.Dark = legibleInDark(s.paint.Dark)
	return *t.pen(&s, nil, t.Ink), nil
}

// CaptionColour returns a colour that \color names in the numbers that a document takes.
func (t *Theme) CaptionColour(name string, scheme output.Scheme) (string, error) {
	paint, err := t.TextColour(name)
	share := func(percent uint8) float64 { return float64(percent) / 100 }
	switch c := paint.In(scheme); {
	case err != nil:
		return "", err
	case paint == t.Ink:
		return tex.Ink, nil
	case c.IsGrey():
		return fmt.Sprintf("gray:%g", share(100-c.K)), nil
	case t.Space == output.CMYK:
		return fmt.Sprintf("cmyk:%g,%g,%g,%g", share(c.C), share(c.M), share(c.Y), share(c.K)), nil
	default:
		return fmt.Sprintf("RGB:%d,%d,%d", c.R, c.G, c.B), nil
	}
}

// legibleInDark lightens a colour until type in it shows on the dark page. A grey is left as it was chosen.
func legibleInDark(c output.Colour) output.Colour {
	const darkest, step = 42, 90
	for !c.IsGrey() && Lightness(c) > darkest {
		c = mixed(c, output.Tint(0), step)
	}
	return c
}

// parseTextColour reads a theme's colour, one in a model of xcolor's, or a mixture such as red!50!black.
func parseTextColour(text string) (swatch, error) {
	if model, values, found := strings.Cut(text, ":"); found {
		return parseModel(model, values)
	}
	parts := strings.Split(text, "!")
	s, err := parseTextName(parts[0])
	for i := 1; i < len(parts) && err == nil; i += 2 {
		var percent int
		percent, err = percentage().Parse(wordNode(parts[i] + "%"))
		other := paper
		if err == nil && i+1 < len(parts) {
			other, err = parseTextName(parts[i+1])
		}
		s.paint.Light = mixed(s.paint.Light, other.paint.Light, percent)
		s.paint.Dark = mixed(s.paint.Dark, other.paint.Dark, percent)
	}
	return s, err
}

func wordNode(text string) *spec.Node { return &spec.Node{Form: spec.Scalar, Text: text} }

func parseTextName(name string) (swatch, error) {
	if meant, found := xcolorNames[spec.Keyword(name)]; found {
		name = meant
	}
	names := []string{"brown", "cyan", "darkgray", "gray", "lightgray", "lime", "magenta", "olive", "pink", "teal", "violet"}
	for _, c := range namedColours {
		if c.painted {
			names = append(names, c.name)
		}
	}
	s, err := parseColour(wordNode(name), false, names)
	if err == nil && !s.painted {
		return s, diag.Errorf("text needs a colour, and %s is none", diag.Quote(name)).Hintf(`hide it with \phantom`)
	}
	return s, err
}

func parseModel(model, values string) (swatch, error) {
	switch model {
	case "HTML":
		return parseTextName("#" + values)
	case "RGB":
		return parseTextName("rgb " + values)
	case "rgb":
		const levels = 255
		return parseShares("rgb", values, levels)
	case "cmyk":
		return parseShares("cmyk", values, 100)
	case "gray":
		light, err := spec.Float(0, 1).Parse(wordNode(values))
		return tint(uint8(100 - math.Round(light*100))), err
	}
	return swatch{}, diag.Pos{}.Unknown("colour model", model, []string{"rgb", "RGB", "HTML", "cmyk", "gray"})
}

// parseShares reads numbers from 0 to 1 as a colour whose components run up to most.
func parseShares(model, values string, most float64) (swatch, error) {
	words := []string{model}
	for word := range strings.SplitSeq(values, ",") {
		share, err := spec.Float(0, 1).Parse(wordNode(strings.TrimSpace(word)))
		if err != nil {
			return swatch{}, err
		}
		words = append(words, strconv.Itoa(int(math.Round(share*most))))
	}
	return parseTextName(strings.Join(words, " "))
}
