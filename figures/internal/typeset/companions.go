package typeset

import (
	"codeberg.org/go-fonts/latin-modern/lmmono10italic"
	"codeberg.org/go-fonts/latin-modern/lmmono10regular"
	"codeberg.org/go-fonts/latin-modern/lmmonolt10bold"
	"codeberg.org/go-fonts/latin-modern/lmsans10bold"
	"codeberg.org/go-fonts/latin-modern/lmsans10oblique"
	"codeberg.org/go-fonts/latin-modern/lmsans10regular"

	"bookfig/internal/tex"
)

// These are the faces of \texttt and \textsf. To keep the program small, bold stands in for bold italic.
var (
	monoFaces       = faces(lmmono10regular.TTF, lmmonolt10bold.TTF, lmmono10italic.TTF, lmmonolt10bold.TTF)
	modernSansFaces = faces(lmsans10regular.TTF, lmsans10bold.TTF, lmsans10oblique.TTF, lmsans10bold.TTF)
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
