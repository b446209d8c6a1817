package owner

import "regexp"

// sizeMarks finds where a picture states its size.
var sizeMarks = map[string]*regexp.Regexp{
	"svg": regexp.MustCompile(`viewBox="[^"]*"`),
	"eps": regexp.MustCompile(`%%BoundingBox:.*`),
	"png": regexp.MustCompile(`(?s)IHDR.*?pHYs`),
}

// Size returns a text that is the same for bookfig's SVG, EPS or PNG files of one size. It is empty for any other file.
func Size(path, format string) string {
	mark, known := sizeMarks[format]
	text, err := read(path)
	if !known || err != nil || !figureShapes[format].matches(text) {
		return ""
	}
	return string(mark.Find(text))
}
