package traced

import (
	"cmp"

	"bookfig/figures/internal/diagram/arrange"
	"bookfig/figures/internal/scene"
	"bookfig/internal/integer"
)

// Measures of a strip of panels, in ems.
const (
	panelGap      = 1.8
	captionHeight = 1.8
)

// usualAcross is the most panels in a row, unless only more will fit the page.
const usualAcross = 3

// column returns the room of one of some panels in so many columns.
func column(room scene.Room, panels, columns int) scene.Room {
	gap := float64(panelGap * room.Em)
	room.BlockWidth, room.Rows = room.Width, integer.Rows(panels, columns)
	room.Width = (room.Width+gap)/float64(columns) - gap
	room.WidthFixed = room.WidthFixed && panels == 1
	return room
}

// rowsToTry lists the usual numbers of panels in a row, the best first. Four panels make a square.
func rowsToTry(panels int) (counts []int) {
	for columns := min(panels, usualAcross); columns > 0; columns-- {
		if columns != usualAcross || panels != usualAcross+1 {
			counts = append(counts, columns)
		}
	}
	return counts
}

// Strip fits a graph's steps to the page.
type Strip struct {
	// Arrange places the graph for a room.
	Arrange func(room scene.Room) (arrange.Arrangement, error)
	// Follow, if set, lays the same plan out in another room.
	Follow func(a arrange.Arrangement, room scene.Room) arrange.Arrangement
	// Noted says that values stand beside the vertices, and Tallied that a tally stands below.
	Noted, Tallied bool
	// Roomy says that the graph is not to be squeezed, because labels stand between its arrows.
	Roomy bool
}

// squeezedFit is the least share of its ideal size at which most drawings are still clear.
const squeezedFit = 0.85

func (s Strip) enoughFit() float64 {
	if s.Roomy {
		return 1
	}
	return squeezedFit
}

// cell returns what is left of a panel's room for the graph itself.
func (s Strip) cell(room scene.Room) scene.Room {
	// noteWidth is how many ems the notes on both sides take.
	const noteWidth = 1.5
	below := captionHeight
	if s.Tallied {
		below += tallyGap + boxSide
	}
	if s.Noted {
		room.Width -= float64(noteWidth * room.Em)
		below += noteWidth
	}
	gap := float64(panelGap * room.Em)
	room.Height = max(room.Em, (room.Height+gap)/float64(max(1, room.Rows))-gap-float64(below*room.Em))
	return room
}

// Fit arranges the graph for a panel. It keeps the places that the graph has alone on the page, unless it then has too little room.
func (s Strip) Fit(room scene.Room) (arrange.Arrangement, error) {
	block := room
	block.Width = cmp.Or(room.BlockWidth, room.Width)
	whole, err := s.Arrange(block)
	if err != nil || room.Rows <= 1 && block.Width == room.Width {
		return whole, err
	}
	a, _ := s.fitPanel(whole, room)
	return a, nil
}

// fitPanel also says whether the places of the whole were given up.
func (s Strip) fitPanel(whole arrange.Arrangement, room scene.Room) (a arrange.Arrangement, moved bool) {
	// worthwhile is how many times the room other places must give.
	const worthwhile = 1.15
	cell := s.cell(room)
	if s.Follow != nil {
		a = s.Follow(whole, cell)
		if a.Fit() >= s.enoughFit() {
			return a, false
		}
	}
	own, err := s.Arrange(cell)
	switch {
	case err != nil:
		return whole, false
	case s.Follow == nil || own.Fit() > worthwhile*a.Fit():
		return own, s.Follow != nil
	}
	return a, false
}

// Across returns the most panels in a row that leave the graph clear and in its places, or else as many as give it most room.
func (s Strip) Across(panels int, room scene.Room) int {
	const mostAcross = 5
	if panels == 1 {
		return 1
	}
	whole, err := s.Arrange(room)
	if err != nil {
		return 1
	}
	counts := rowsToTry(panels)
	for columns := usualAcross + 1; columns <= min(panels, mostAcross); columns++ {
		counts = append(counts, columns)
	}
	faults := arrange.Faults(whole.Layout, room.Em)
	best, bestMerit := 1, 0.0
	for _, columns := range counts {
		a, moved := s.fitPanel(whole, column(room, panels, columns))
		merit := min(a.Fit(), s.enoughFit())
		if arrange.Faults(a.Layout, room.Em) > faults {
			merit = float64(merit * squeezedFit)
		}
		if merit == s.enoughFit() && !moved {
			return columns
		}
		if merit > bestMerit {
			best, bestMerit = columns, merit
		}
	}
	return best
}

// SameRoom reports whether what was fitted to one room will do for another.
func SameRoom(a, b scene.Room) bool {
	return a.Width == b.Width && a.Height == b.Height && a.Rows == b.Rows &&
		a.Em == b.Em && a.Unit == b.Unit && a.WidthFixed == b.WidthFixed
}
