// Package strip lays out the steps of a picture that can be drawn at any size.
package strip

import (
	"bookfig/figures/internal/scene"
	"bookfig/internal/integer"
)

const (
	// mostAcross is how many steps stand in a row, however small they might be drawn, unless the page is too short.
	mostAcross = 4
	// captionRoom is the height, in ems, that a row needs besides its pictures.
	captionRoom = 3
)

// Across returns how many of so many panels stand in a row: as many as leave each the narrowest width that suits it,
// or if no number does, the one that leaves them widest. Aspect is a panel's width over its height.
func Across(panels int, narrowest, aspect float64, room scene.Room) int {
	best := 1
	widest := 0.0
	for rows := panels; rows >= 1; rows-- {
		columns := integer.Rows(panels, rows)
		height := room.Height/float64(rows) - float64(captionRoom*room.Em)
		width := min(room.Width/float64(columns), height*aspect)
		if width > widest || width >= narrowest && columns <= mostAcross {
			best = columns
			widest = max(widest, width)
		}
		if columns >= mostAcross && width >= narrowest {
			break
		}
	}
	return best
}
