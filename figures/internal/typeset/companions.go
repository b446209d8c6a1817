package typeset

import (
	"bookfig/internal/fontfiles"
	"bookfig/internal/tex"
)

// These are the faces of \texttt and \textsf. To keep the program small, bold stands in for bold italic.
var (
	monoFaces       = faces(fontfiles.ModernMonoRegular, fontfiles.ModernMonoBold, fontfiles.ModernMonoItalic, fontfiles.ModernMonoBold)
	modernSansFaces = faces(fontfiles.ModernSansRegular, fontfiles.ModernSansBold, fontfiles.ModernSansItalic, fontfiles.ModernSansBold)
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
