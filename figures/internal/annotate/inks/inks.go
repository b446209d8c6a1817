// Package inks chooses the ink that keeps a small thing visible, once an author has restyled it or its ground.
package inks

import (
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
)

// Ringed gives a white dot a line, without which it would not show. Any other style is returned as it is.
func Ringed(dot *theme.Style, t *theme.Theme) *theme.Style {
	if !t.Edition.Has(edition.HollowDots) || dot.Stroke != nil || len(dot.Fills) == 0 {
		return dot
	}
	if paint := dot.Fills[0].Paint; paint == nil || theme.Lightness(paint.Light) > 0 {
		return dot
	}
	line := t.Style(string(scene.Mark))
	hollow := *dot
	hollow.Stroke = line.Stroke
	hollow.Width = line.Width
	return &hollow
}

// On names the style that shows on a body, on a light page and on a dark one.
func On(body *theme.Style) string {
	const darkFrom = 45 // percent of black
	if body.Hidden {
		return "hidden"
	}
	if len(body.Fills) == 0 || body.Fills[0].Paint == nil {
		return string(scene.Dot)
	}
	darkOnLight := theme.Lightness(body.Fills[0].Paint.Light) >= darkFrom
	darkOnDark := theme.Lightness(body.Fills[0].Paint.Dark) >= darkFrom
	switch {
	case darkOnLight && darkOnDark:
		return string(scene.White)
	case darkOnLight:
		return string(scene.Paper)
	case darkOnDark:
		return string(scene.Dot)
	}
	return string(scene.Black)
}
