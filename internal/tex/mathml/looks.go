package mathml

import (
	"fmt"
	"strconv"
	"strings"

	"bookfig/internal/tex"
)

// Looks returns the CSS declarations for a look.
func Looks(look tex.Look) []string {
	var looks []string
	if look.Bold {
		looks = append(looks, "font-weight:bold")
	}
	if look.Italic {
		looks = append(looks, "font-style:italic")
	}
	if look.Family == tex.SansFamily || look.Family == tex.MonoFamily {
		looks = append(looks, "font-family:"+string(look.Family))
	}
	if colour := cssColour(look.Colour); colour != "" {
		looks = append(looks, "color:"+colour)
	}
	return looks
}

// dressed returns an element in a look.
func dressed(child string, look tex.Look) string {
	if looks := Looks(look); len(looks) > 0 {
		return element("mstyle"+css(looks), child)
	}
	return child
}

// cssColour returns a colour that is given in numbers, or "" for that of the page's text.
func cssColour(c tex.Colour) string {
	model, values, ok := c.Model()
	if !ok {
		return ""
	}
	var v [4]float64
	for i, word := range strings.SplitN(values, ",", len(v)) {
		v[i], _ = strconv.ParseFloat(word, 64)
	}
	const full = 255
	switch model {
	case "gray":
		v = [4]float64{v[0] * full, v[0] * full, v[0] * full}
	case "cmyk":
		light := full * (1 - v[3])
		v = [4]float64{(1 - v[0]) * light, (1 - v[1]) * light, (1 - v[2]) * light}
	}
	return fmt.Sprintf("rgb(%.0f,%.0f,%.0f)", v[0], v[1], v[2])
}
