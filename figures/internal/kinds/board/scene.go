package board

import (
	"slices"
	"strconv"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/tiled"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// sheet is one drawing of a board. The origin is its bottom left corner.
type sheet struct {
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
	step := room.Unit
	if b.solve.Value == boardQueens || b.solve.Value == boardTour || len(b.items) > 0 {
		step *= 1.3
	}
	measured := map[string]bool{"": true}
	for _, item := range b.items {
		if text := item.text.Value; !measured[text] {
			size := room.Measure(text, scene.Number)
			measured[text] = true
			step = max(step, max(size.X, size.Y)+float64(0.6*room.Em))
		}
	}
	return step
}

func (b *figure) newSheet(room scene.Room, step float64) *sheet {
	drawn := &scene.Board{Board: b.numbers.Board, TopLeft: geometry.Vec{Y: float64(b.rows)}}
	s := &sheet{Typist: typist.New(room), figure: b, drawn: drawn, standing: map[geometry.Cell]bool{}}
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
	s.Frame, s.Step, s.Boards, s.Position = drawn.Box(), step, []*scene.Board{drawn}, b.numbers.Position(drawn)
	s.Detail, s.DetailName = 1, "a square"
	if b.solve.Value == lattice || b.path.Value.steps != "" {
		s.drawLattice()
	}
	if b.diagonal.Value != "none" {
		s.line("diagonal", scene.Dashed, 1, scene.Polyline(scene.At(0, 0), scene.Point{Steps: s.Frame.Max}), 0)
	}
	if b.coordinates.Value {
		for col := range b.cols {
			s.Set("", scene.Small, string(rune('a'+col)), scene.At(float64(col)+0.5, 0).Add(s.Ems(0, -0.7)), typist.Middle)
		}
		for row := range b.rows {
			s.Set("", scene.Small, strconv.Itoa(row+1), scene.At(0, float64(row)+0.5).Add(s.Ems(-0.45, 0)), typist.End)
		}
	}
	return s
}

// drawLattice replaces the board by its light lines, since a heavy border would pass for a path along them.
func (s *sheet) drawLattice() {
	s.Boards = nil
	for i := range s.drawn.Owner {
		if c := s.drawn.Cell(i); s.drawn.Shade != nil && s.drawn.Shade(c) >= 0 {
			s.Shapes = append(s.Shapes, scene.Shape{Role: scene.Shade, Variant: s.drawn.Shade(c), Path: centredSquare(s.drawn.Centre(c), 1)})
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

func (s *sheet) line(name string, role scene.Role, layer int, path scene.Path, heads scene.Heads) {
	s.Shapes = append(s.Shapes, scene.Shape{Part: name, Role: role, Layer: layer, Path: path, Heads: heads})
	middle := (len(path.Points) - 1) / 2
	s.Mark(name, scene.Part{Name: name, At: path.Points[middle].Lerp(path.Points[middle+1], 0.5), Outline: path})
}

func (s *sheet) dot(part string, at scene.Point, radius float64) {
	s.Shapes = append(s.Shapes, scene.Shape{Part: part, Role: scene.Dot, Layer: 2, Path: scene.Circle(at, scene.Radius{Points: radius})})
}

// stand draws items on the cells that are still bare. A text clears the path that runs under it.
func (s *sheet) stand(items ...boardItem) {
	for _, item := range items {
		if s.standing[item.cell] {
			continue
		}
		s.standing[item.cell] = true
		name := scene.Name("item", item.cell.Row+1, item.cell.Col+1)
		centre := s.drawn.Centre(item.cell)
		switch size := s.Room.Measure; {
		case item.piece != "":
			drawPiece(s.Scene, name, item, centre, s.square)
		case size(item.text.Value, scene.Number).Y > s.Em(1.1):
			s.Labels = append(s.Labels, scene.Label{Part: name, Role: scene.Number, Text: item.text, Places: []scene.Place{{At: centre}}})
		default:
			s.Quote(name, scene.Number, item.text, centre, typist.Middle)
		}
		if item.piece == "" {
			s.Labels[len(s.Labels)-1].OnLine = s.onRoute[item.cell]
		}
	}
}

func (s *sheet) drawAnswer(a answer) {
	for row, col := range a.queens {
		s.stand(boardItem{piece: "queen", cell: geometry.Cell{Row: row, Col: col}})
	}
	if a.steps != "" {
		var turns []scene.Point
		for i, corner := range boardCorners(a.steps) {
			if i == 0 || i == len(a.steps) || a.steps[i] != a.steps[i-1] {
				turns = append(turns, scene.Point{Steps: corner})
			}
		}
		s.line("path", scene.Chosen, 1, scene.Polyline(turns...), 0)
		if s.solve.Value != lattice {
			s.drawEnds(turns[0], turns[len(turns)-1])
		}
	}
	if len(a.route) > 0 {
		s.drawRoute(a.route)
	}
}

func (s *sheet) drawEnds(start, end scene.Point) {
	radius := min(max(0.2*s.square, 2), 2.8)
	s.dot("", start, radius)
	s.dot("", end, radius)
}

// drawRoute joins the middles of cells. An open route runs from a large dot to an arrowhead.
func (s *sheet) drawRoute(route []geometry.Cell) {
	const roomy = 9
	points := make([]scene.Point, len(route))
	for i, c := range route {
		points[i] = s.drawn.Centre(c)
	}
	last := len(route) - 1
	role := scene.Line
	heads := scene.Heads(0)
	if s.solve.Value != boardTour {
		role = scene.Outline
	}
	open := route[0] != route[last]
	if open && s.square >= roomy {
		heads = scene.HeadAtEnd
		if s.standing[route[last]] {
			points[last] = points[last].Add(scene.Point{Steps: points[last-1].Sub(points[last]).Steps.Unit().Mul(0.42)})
		}
	}
	if last > 0 {
		s.line("path", role, 1, scene.Polyline(points...), heads)
	}
	for i, c := range route[:max(last, 1)] {
		switch {
		case s.standing[c]:
		case i == 0 && (open || last == 0):
			s.dot("path", points[i], 2.8)
		case s.square >= roomy:
			s.dot("path", points[i], 1.6)
		}
	}
}

// done adds the anchors.
func (s *sheet) done() *scene.Scene {
	families := slices.DeleteFunc(tiled.Anchors(s.drawn, s.numbers), func(f scene.Family) bool { return f.Name != "cell" && f.Name != "board" })
	cell := families[0].Find
	item := scene.Family{Name: "item", Find: func(words []string) (scene.Part, error) {
		part, err := cell(words)
		if err != nil {
			return part, err
		}
		c := s.drawn.CellAt(part.At.Steps)
		if !s.standing[c] {
			return part, diag.Errorf("nothing stands at %s in this view", s.numbers.Describe(c)).Hintf("point at the cell instead")
		}
		return scene.Part{Name: scene.Name("item", c.Row+1, c.Col+1), At: part.At, Outline: centredSquare(part.At, 0.76)}, nil
	}}
	point := scene.Family{Name: "point", Find: func(words []string) (scene.Part, error) {
		xy, ok := kind.AnchorNumbers(words, 2)
		if !ok || xy[0] > s.cols || xy[1] > s.rows {
			return scene.Part{}, scene.Missing("point", words).Hintf("write point X Y, from point 0 0 at the bottom left to point %d %d", s.cols, s.rows)
		}
		return scene.Part{Name: scene.Name("point", xy...), At: scene.At(float64(xy[0]), float64(xy[1])), Radius: 2}, nil
	}}
	s.Anchors = append(families, item, point)
	return s.Finish("path", "diagonal")
}
