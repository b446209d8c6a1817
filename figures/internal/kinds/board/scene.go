package board

import (
	"strconv"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Layers, from the back.
const (
	squareLayer = 1 + iota
	lineLayer
	dotLayer
	pieceLayer // A piece's areas take this and the next few.
)

// Dots' radii, in points.
const (
	largeDot = 2.8
	smallDot = 1.6
)

const (
	roomySquare   = 9    // the side, in points, of a square with room for a dot or an arrowhead
	itemClearance = 0.42 // how far short of an item an arrowhead stops, in steps
)

// builder makes one scene of a board. The origin is its bottom left corner.
type builder struct {
	*typist.Typist
	*figure
	drawn *scene.Board
	// square is the side that a cell is likely to print at, in points.
	square float64
	// standing holds the cells that have something on them.
	standing map[geometry.Cell]bool
}

// usualStep is the side of a cell that holds any of the items. Problem and solution share it.
func (b *figure) usualStep(room scene.Room) float64 {
	const (
		pieceScale  = 1.3 // Pieces need larger cells than a bare grid does.
		textMargin  = 0.6 // in ems, both sides together
		leastMargin = 0.3
	)
	step := room.Unit
	least := 0.0
	if b.solve.Value == solveQueens || b.solve.Value == solveTour || len(b.items) > 0 {
		step *= pieceScale
	}
	measured := map[string]bool{"": true}
	var texts []string
	for _, item := range b.items {
		texts = append(texts, item.text.Value)
	}
	for _, heading := range b.above {
		texts = append(texts, heading.Text.Value)
	}
	for _, text := range texts {
		if !measured[text] {
			size := room.Measure(text, scene.Number)
			measured[text] = true
			step = max(step, max(size.X, size.Y)+float64(textMargin*room.Em))
			least = max(least, max(size.X, size.Y)+float64(leastMargin*room.Em))
		}
	}
	return room.CellSide(step, least)
}

func (b *figure) newBuilder(room scene.Room, step float64) *builder {
	drawn := &scene.Board{Board: b.numbers.Board, TopLeft: geometry.Vec{Y: float64(b.rows)}, Blocks: b.blockOwners()}
	s := &builder{Typist: typist.New(room), figure: b, drawn: drawn, standing: map[geometry.Cell]bool{}}
	s.square = min(room.Width/float64(b.cols), room.Height/float64(b.rows))
	if !room.WidthFixed {
		s.square = min(s.square, step)
	}
	if b.shade.Value.Colours > 0 {
		drawn.Shade = b.shade.Value.Variant
		drawn.Chequered = b.shade.Value.Colours == 2
	} else if len(b.shaded) > 0 {
		drawn.Shade = func(c geometry.Cell) int {
			if b.shaded[c] {
				return 0
			}
			return -1
		}
	}
	s.Frame = drawn.Box()
	s.Step = step
	s.Boards = []*scene.Board{drawn}
	s.Position = b.numbers.Position(drawn)
	s.Detail = 1
	s.DetailName = "a square"
	if b.isLattice() {
		s.drawLattice()
	}
	if b.diagonal.Value != "none" {
		s.line("diagonal", scene.Dashed, scene.Polyline(scene.At(0, 0), scene.Point{Steps: s.Frame.Max}), 0)
	}
	if b.coordinates.Value {
		s.drawCoordinates()
	}
	s.drawHeadings()
	return s
}

// drawCoordinates letters the files below the board, and numbers the ranks to its left.
func (s *builder) drawCoordinates() {
	const below, beside = 0.7, 0.45 // from the board's edge, in ems
	for col := range s.cols {
		at := scene.At(float64(col)+0.5, 0).Add(s.Ems(0, -below))
		s.Set("", scene.Small, string(rune('a'+col)), at, typist.Middle)
	}
	for row := range s.rows {
		at := scene.At(0, float64(row)+0.5).Add(s.Ems(-beside, 0))
		s.Set("", scene.Small, strconv.Itoa(row+1), at, typist.End)
	}
}

// drawLattice replaces the board by its light lines, since a heavy border would pass for a path along them.
func (s *builder) drawLattice() {
	s.Boards = nil
	for i := range s.drawn.Owner {
		if c := s.drawn.Cell(i); s.drawn.Shade != nil && s.drawn.Shade(c) >= 0 {
			square := centredSquare(s.drawn.Centre(c), 1)
			s.Shapes = append(s.Shapes, scene.Shape{Role: scene.Shade, Variant: s.drawn.Shade(c), Path: square})
		}
	}
	s.Draw("", scene.Grid, s.Frame.Path())
	for x := 1.0; x < s.Frame.Max.X; x++ {
		s.Draw("", scene.Grid, scene.Polyline(scene.At(x, 0), scene.At(x, s.Frame.Max.Y)))
	}
	for y := 1.0; y < s.Frame.Max.Y; y++ {
		s.Draw("", scene.Grid, scene.Polyline(scene.At(0, y), scene.At(s.Frame.Max.X, y)))
	}
}

func (s *builder) line(name string, role scene.Role, path scene.Path, heads scene.Heads) {
	s.Shapes = append(s.Shapes, scene.Shape{Part: name, Role: role, Layer: lineLayer, Path: path, Heads: heads})
	s.markLine(name, path)
}

func (s *builder) markLine(name string, path scene.Path) {
	middle := (len(path.Points) - 1) / 2
	s.Mark(name, scene.Part{Name: name, At: path.Points[middle].Lerp(path.Points[middle+1], 0.5), Outline: path})
}

func (s *builder) dot(part string, at scene.Point, radius float64) {
	disc := scene.Circle(at, scene.Radius{Points: radius})
	s.Shapes = append(s.Shapes, scene.Shape{Part: part, Role: scene.Dot, Layer: dotLayer, Path: disc})
}

// stand draws items on the cells that are still bare. A text clears the path that runs under it.
func (s *builder) stand(items ...item) {
	const tallText = 1.1 // in ems; a taller text, such as a fraction, is centred and not set on the baseline
	for _, item := range items {
		if s.standing[item.cell] {
			continue
		}
		s.standing[item.cell] = true
		name := scene.Name("item", item.cell.Row+1, item.cell.Col+1)
		centre := s.drawn.Centre(item.cell)
		switch {
		case item.piece != "":
			drawPiece(s.Scene, name, item, centre, s.square)
		case s.Room.Measure(item.text.Value, scene.Number).Y > s.Em(tallText):
			places := []scene.Place{{At: centre}}
			s.Labels = append(s.Labels, scene.Label{Part: name, Role: scene.Number, Text: item.text, Places: places})
		default:
			s.Quote(name, scene.Number, item.text, centre, typist.Middle)
		}
		if item.piece == "" {
			s.Labels[len(s.Labels)-1].OnLine = s.onRoute[item.cell]
		}
	}
}

func (s *builder) drawAnswer(a answer) {
	for row, col := range a.queens {
		s.stand(item{piece: "queen", cell: geometry.Cell{Row: row, Col: col}})
	}
	if a.steps != "" {
		var turns []scene.Point
		for i, corner := range corners(a.steps) {
			if i == 0 || i == len(a.steps) || a.steps[i] != a.steps[i-1] {
				turns = append(turns, scene.Point{Steps: corner})
			}
		}
		s.line("path", scene.Chosen, scene.Polyline(turns...), 0)
		if s.solve.Value != solvePaths {
			s.drawEnds(turns[0], turns[len(turns)-1])
		}
	}
	if len(a.route) > 0 {
		s.drawRoute(a.route)
	}
}

func (s *builder) drawEnds(start, end scene.Point) {
	const (
		shareOfSquare = 0.2
		leastRadius   = 2 // in points; any less is lost in the heavy path
	)
	radius := min(max(shareOfSquare*s.square, leastRadius), largeDot)
	s.dot("", start, radius)
	s.dot("", end, radius)
}

// drawRoute joins the middles of cells. An open route runs from a large dot to an arrowhead.
func (s *builder) drawRoute(route []geometry.Cell) {
	points := make([]scene.Point, len(route))
	for i, c := range route {
		points[i] = s.drawn.Centre(c)
	}
	last := len(route) - 1
	role := scene.Line
	heads := scene.Heads(0)
	if s.solve.Value != solveTour {
		role = scene.Outline
	}
	open := route[0] != route[last]
	if open && s.square >= roomySquare {
		heads = scene.HeadAtEnd
		if s.standing[route[last]] {
			back := points[last-1].Sub(points[last]).Steps.Unit()
			points[last] = points[last].Add(scene.Point{Steps: back.Mul(itemClearance)})
		}
	}
	if last > 0 {
		s.line("path", role, scene.Polyline(points...), heads)
	}
	for i, c := range route[:max(last, 1)] {
		s.drawStop(c, i == 0 && (open || last == 0))
	}
}

// drawStop puts a dot on a bare cell of a route.
func (s *builder) drawStop(c geometry.Cell, isStart bool) {
	switch {
	case s.standing[c]:
	case isStart:
		s.dot("path", s.drawn.Centre(c), largeDot)
	case s.square >= roomySquare:
		s.dot("path", s.drawn.Centre(c), smallDot)
	}
}
