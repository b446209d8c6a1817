package raster_test

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"bookfig/internal/testing/raster"
)

func TestCompareForgivesOnlyAntialiasing(t *testing.T) {
	const picture = `<svg xmlns="http://www.w3.org/2000/svg" width="100.3pt" height="60.6pt" viewBox="0 0 100.3 60.6">
		<g transform="translate(0 0)">
<path d="M5 5h40v40h-40z" fill="#ccc" stroke="#000" stroke-width=".75"/>
<path d="M50 5l40 3l-20 30z" fill="#999"/>
<path d="M5 52h80" stroke="#000" stroke-width=".5"/>
<circle cx="20" cy="20" r=".5"/></g></svg>`
	draw := func(text string) *image.RGBA { return raster.SVG(t, []byte(text), 150, color.White) }
	want := draw(picture)
	for _, c := range []struct {
		name, old, changed string
		alike              bool
	}{
		{"a quarter of a pixel's shift", "translate(0 0)", "translate(.12 .12)", true},
		{"a lost full stop", `r=".5"`, `r="0"`, false},
		{"a corner 1 pt out", "l40 3l-20 30", "l40 3l-21 30", false},
		{"a tint 5 % out", "#999", "#8c8c8c", false},
		{"a lost hairline", `stroke-width=".5"`, `stroke-width="0"`, false},
		{"a line twice as thick", `stroke-width=".75"`, `stroke-width="1.5"`, false},
		{"a dashed line", `stroke-width=".5"`, `stroke-width=".5" stroke-dasharray="3 2"`, false},
		{"another size", `height="60.6pt" viewBox="0 0 100.3 60.6"`, `height="62pt" viewBox="0 0 100.3 62"`, false},
	} {
		if err := raster.Compare(want, draw(strings.Replace(picture, c.old, c.changed, 1))); (err == nil) != c.alike {
			t.Errorf("%s: got %v", c.name, err)
		}
	}
}
