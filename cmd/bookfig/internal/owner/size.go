package owner

import (
	"regexp"

	"bookfig/internal/lazy"
)

// sizeMarks finds where a picture states its size.
var sizeMarks = map[string]func() *regexp.Regexp{
	"svg": lazy.Regexp(`viewBox="[^"]*"`),
	"eps": lazy.Regexp(`%%BoundingBox:.*`),
	"png": lazy.Regexp(`(?s)IHDR.*?pHYs`),
}

// Size returns a text that is the same for bookfig's SVG, EPS or PNG files of one size. It is empty for any other file.
func Size(path, format string) string {
	mark, known := sizeMarks[format]
	text, err := read(path)
	if !known || err != nil || !figureShapes[format].matches(text) {
		return ""
	}
	return string(mark().Find(text))
}
