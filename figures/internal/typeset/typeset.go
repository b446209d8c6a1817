// Package typeset sets text and TeX maths as glyphs.
package typeset

import "bookfig/output"

// Config chooses a book's fonts and macros.
type Config struct {
	// Family names a built-in font. Files, where given, stand in for its faces.
	Family                                   string
	Regular, Bold, Italic, BoldItalic, Maths *File
	// Faithful reads the files as other typesetters do (see opentype.Options), and takes a regular
	// face with a stub of a MATH table for the text font that it is. Built-in fonts are the same either way.
	Faithful bool
	// Macros maps a command's name, without its backslash, to its body, where #1 to #9 are arguments.
	Macros map[string]string
	// IsSingular tells \plural which numbers take a noun in the singular.
	IsSingular func(number string) bool
}

// File is the contents of a TTF or OTF file.
type File struct {
	Name string
	Data []byte
}

// Align says how the lines of one text line up.
type Align uint8

// The alignments.
const (
	Centre Align = iota
	Left
	Right
)

// Options says how to set one text.
type Options struct {
	// Size is the em, in points.
	Size         float64
	Bold, Italic bool
	Align        Align
	// MaxWidth, if not 0, breaks text at spaces, and maths at relations and binary operators.
	MaxWidth float64
	// MinSize, if not 0, is the smallest em that scripts may shrink to.
	MinSize float64
	// Fact returns the value of \fact{name}, as TeX maths or else as plain text.
	Fact func(name string) (value string, maths bool, err error)
	// FewSigns leaves without space the rarer signs that are typed as characters, as the first edition does.
	FewSigns bool
}

// Box is set text. Its origin is the left end of the first baseline; lengths
// are in points with Y downwards, as in a Drawing.
type Box struct {
	// Width is the advance, Height the reach above the first baseline and Depth that below it.
	Width, Height, Depth float64
	// Ink bounds the outlines and rules. It is zero for blank text.
	Ink    Rect
	Glyphs []output.Glyph
	// Rules are fraction bars and the like.
	Rules []Rect
	// Slashes strike parts out.
	Slashes []Slash
	// Colouring is nil unless the text names a colour.
	Colouring *Colouring
	// Strays has an *Error for each unknown command that is printed as it stands.
	Strays []error
}

// Rect is an upright rectangle.
type Rect struct{ Left, Top, Right, Bottom float64 }

// Error is a fault at a byte of the text.
type Error struct {
	Offset        int
	Message, Hint string
	// Cause is the error that Options.Fact returned, if that was the fault.
	Cause error
}

func (e *Error) Error() string { return e.Message }

func (e *Error) Unwrap() error { return e.Cause }
