package traced

import "bookfig/figures/internal/scene"

// Across returns the most panels, up to three, that can stand in a row, given what fits a column. It leaves no panel of four alone.
func Across(panels int, room scene.Room, fits func(column scene.Room) bool) int {
	// gap is the usual one between panels, in ems.
	const most, gap = 3, 1.8
	for columns := min(panels, most); columns > 1; columns-- {
		column := room
		column.WidthFixed = false
		column.Width = (room.Width+float64(gap*room.Em))/float64(columns) - float64(gap*room.Em)
		strands := columns == most && panels == most+1
		if !strands && fits(column) {
			return columns
		}
	}
	return 1
}
