package board

import (
	"bookfig/figures/internal/edition"
	tables "bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
)

// Lengths in ems.
const (
	// headingGap is from the board, or its coordinates, to a heading.
	headingGap = 0.45
	// coordinateRoom is what the files' letters take below the board, and the ranks' numbers beside it.
	coordinateRoom = 1.1
)

// drawHeadings names the rows and columns, and offers the lanes beyond them to the author's marks.
func (s *builder) drawHeadings() {
	band := scene.NewBand(s.Frame, s.Frame)
	band.Crossable = s.rows > 1
	band.OnlyAsked = !s.headings.Given && !s.declared.Edition.Has(edition.BoardLanes)
	if s.coordinates.Value {
		band.Reserve(&band.Below, s.Em(coordinateRoom))
		band.Indent = s.Ems(coordinateRoom, 0)
	}

	height := 0.0
	for _, heading := range s.above {
		height = max(height, s.Em(1), s.Room.Measure(heading.Text.Value, scene.Number).Y)
	}
	for column, heading := range s.above {
		low := scene.At(float64(column), s.Frame.Max.Y).Add(s.Ems(0, headingGap/2))
		high := low.Add(scene.At(1, 0)).Add(scene.Fixed(0, height))
		s.head(scene.Name(tables.HeadingAbove, column+1), heading, low.Lerp(high, 0.5), typist.Middle)
		s.MarkBox(tables.HeadingAbove, scene.Name(tables.HeadingAbove, column+1), low, high)
	}
	if s.above != nil {
		band.Reserve(&band.Above, s.Em(headingGap/2)+height)
	}

	width := 0.0
	for _, heading := range s.left {
		width = max(width, s.Width(scene.Number, heading.Text.Value)+s.Em(headingGap+headingGap/2))
	}
	for row, heading := range s.left {
		high := scene.At(0, float64(s.rows-row)).Sub(band.Indent)
		low := high.Sub(scene.At(0, 1)).Sub(scene.Fixed(width, 0))
		s.head(scene.Name(tables.HeadingLeft, row+1), heading, high.Sub(scene.At(0, 0.5)).Sub(s.Ems(headingGap, 0)), typist.End)
		s.MarkBox(tables.HeadingLeft, scene.Name(tables.HeadingLeft, row+1), low, high)
	}
	band.Indent = band.Indent.Add(scene.Fixed(width, 0))
	s.Bands = []scene.Band{band}
}

func (s *builder) head(name string, heading tables.Cell, at scene.Point, align typist.Align) {
	if heading.Text.Value != "" {
		s.Quote(name, scene.Number, heading.Text, at, align)
	}
}
