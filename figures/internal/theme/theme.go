// Package theme says what a book's figures look like: its text block, type, styles and publisher's profile.
package theme

import (
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/typeset"
	"bookfig/output"
)

// Style is how to ink a role, with every choice made. Lengths are in points.
type Style struct {
	// Name is the role or named style, and Pos where the author last changed it, if anywhere.
	Name string
	Pos  diag.Pos

	Hidden bool
	// Fills has one entry for each variant, repeating; it is empty for no fill.
	Fills []Fill
	// Stroke is nil for no line. Dash alternates dashes and gaps; a dash of 0 is a dot.
	Stroke *output.Paint
	Width  float64
	Dash   []float64

	// Text is nil for whichever of black and white shows on what lies behind.
	Text         *output.Paint
	FontSize     float64
	Bold, Italic bool
}

// Fill is a flat colour, hatching, or hatching over a colour.
type Fill struct {
	Paint *output.Paint
	Hatch *Hatch
	// Pos is where the author chose this fill, if anywhere.
	Pos diag.Pos
}

// Hatch is families of evenly spaced lines, one for each angle in degrees.
type Hatch struct {
	Angles         []float64
	Spacing, Width float64
	Paint          output.Paint
}

// Theme is a book's settings. Lengths are in points.
type Theme struct {
	// Edition is the figure's: its spec's, or else the theme's own, or else the first.
	Edition edition.Edition

	TextWidth, TextHeight float64
	Unit, FontSize        float64
	// UnitGiven says that Unit is an author's.
	UnitGiven bool
	// FontSizePos is where the author set the font size, if anywhere.
	FontSizePos diag.Pos
	Space       output.Space
	// Ink and Paper swap in the dark scheme.
	Ink, Paper output.Paint
	Setter     *typeset.Setter
	Profile    Profile
	Language   phrase.Language

	speech speech
	// fontPos is where the author chose the font, if anywhere.
	fontPos diag.Pos
	// coloured holds what the palette lays over each built-in style.
	coloured map[string]*look
	// authored holds what the profile and the author lay over each style, the lowest first.
	authored map[string][]*look
	resolved resolved
}

// Profile is a publisher's rules. Lengths are in points, and tints are percentages of black.
type Profile struct {
	// Name is the built-in name, or the file's.
	Name string
	// MinLine is the thinnest line, and MinScript the smallest em of a script.
	MinLine, MinScript float64
	// MinTintedLine is the thinnest grey or coloured line, and MaxLine the thickest line.
	MinTintedLine, MaxLine float64
	// MinType is the smallest em of a label.
	MinType float64
	// Tints other than white and black run from MinTint to MaxTint, at least TintStep apart.
	MinTint, MaxTint, TintStep int
	// MaxTintUnderType is the darkest percentage that black type may stand on.
	MaxTintUnderType int
	// MinTintUnderWhiteType is the lightest percentage that white type may stand on, or 0 for no rule.
	MinTintUnderWhiteType int
	// MinDetail is the width of the smallest thing that a reader can make out.
	MinDetail   float64
	OutlineText bool
}
