package typeset

import (
	"bookfig/internal/fonts"
	"bookfig/internal/tex"
)

// These are the faces of \texttt and \textsf. To keep the program small, bold stands in for bold italic.
var (
	monoFaces       = faces(fonts.ModernMonoRegular, fonts.ModernMonoBold, fonts.ModernMonoItalic, fonts.ModernMonoBold)
	modernSansFaces = faces(fonts.ModernSansRegular, fonts.ModernSansBold, fonts.ModernSansItalic, fonts.ModernSansBold)
)

// companion returns a face of another family that suits the book's.
func (s *Setter) companion(f tex.Family, w weight) *font {
	switch {
	case f == tex.MonoFamily:
		return monoFaces[w]
	case s.builtIn == &latinModern:
		return modernSansFaces[w]
	}
	return sansFaces[w]
}
