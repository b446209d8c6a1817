package diag

import (
	"strings"

	"bookfig/internal/prose"
)

// Unknown returns the error for a name that is not one of the known ones, with
// the nearest of those as its hint, or else all of them.
func (p Pos) Unknown(what, name string, known []string) *Error {
	err := p.Errorf("unknown %s %s", what, Quote(name))
	if nearest := Nearest(name, known); nearest != "" {
		return err.Hintf("did you mean %s?", Quote(nearest))
	}
	const most = 40
	switch {
	case len(known) > most:
		return err.Hintf("use one of %s, …", strings.Join(known[:most], ", "))
	case len(known) > 0:
		return err.Hintf("use %s", prose.List(known, "or"))
	}
	return err
}

// Quote sets off an author's words in a message, shortened if they are long.
func Quote(text string) string { return prose.Quote(text) }

// Nearest returns the known name that name is most likely a slip for, or "".
func Nearest(name string, known []string) string { return prose.Nearest(name, known) }
