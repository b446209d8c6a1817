// Package output defines a finished picture as plain data. The packages below
// it write one file format each.
package output

// Drawing is a picture at its printed size. Lengths are in points (1/72 in),
// from the top left corner, with Y downwards.
type Drawing struct {
	Width, Height float64
	// Items are painted in order, opaquely.
	Items []Item

	// Alt is the accessible name, and Description a longer account or empty.
	Alt, Description string
	// AltLanguage and DescriptionLanguage are codes such as "en", for a text that is not in its document's language.
	AltLanguage, DescriptionLanguage string
	Space                            Space
	Scheme                           Scheme
	// Paper is the colour of the page, for formats that must paint one.
	Paper Paint
	// OutlineText asks for glyphs as plain paths even where a format has fonts.
	OutlineText bool
}

// Item is a path or a run of text.
type Item struct {
	// Path is filled, then stroked. It is nil for text.
	Path *Path
	// Glyphs are one label, in reading order. They are filled, never stroked.
	Glyphs []Glyph
	Fill   *Paint
	Stroke *Stroke
}

// Stroke is a pen. Its lengths are in points, whatever the path's scale.
type Stroke struct {
	Paint Paint
	Width float64
	// Dash alternates the lengths of dashes and gaps; empty means solid.
	Dash []float64
	Cap  Cap
	Join Join
}

// Cap is the shape of a line's ends.
type Cap uint8

// The caps.
const (
	ButtCap Cap = iota
	RoundCap
	SquareCap
)

// Join is the shape of a line's corners.
type Join uint8

// The joins. A mitre longer than MitreLimit times the line's width is bevelled.
const (
	MitreJoin Join = iota
	RoundJoin
)

// MitreLimit is the same in every format.
const MitreLimit = 4

// Glyph is a character's shape, placed with its origin at X, Y.
type Glyph struct {
	Outline *Outline
	X, Y    float64
	// Size is the em, in points.
	Size float64
}

// Outline is a glyph of a font. It is shared between drawings and never changed.
type Outline struct {
	// Font is the face's PostScript name, and Index the glyph's number in it.
	Font  string
	Index int
	// Text is what the glyph says when copied: "fi" for that ligature, nothing
	// for all but one part of a built-up bracket.
	Text string
	// Ops and Coords are as in Path, but in font units with Y upwards. A space has none.
	Ops                 []Op
	Coords              []int32
	Advance, UnitsPerEm int32
	// Restricted says that the font's licence forbids embedding it, so that a writer must draw the glyph as a path.
	Restricted bool
}
