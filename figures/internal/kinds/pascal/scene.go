package pascal

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	solver "bookfig/solvers/pascal"
)

const (
	// regular is the distance between rows of regular hexagons one step wide.
	regular = 0.8660254
	// maxHexagons is the most rows that are drawn cell by cell, and the most that could hold numbers.
	maxHexagons = 81
)

// sheet is one drawing of the triangle. A step is the distance between entries of a row.
type sheet struct {
	*typist.Typist
	rows int
	// drop is the distance between rows, in steps.
	drop float64
}

func (s *sheet) centre(n, k int) scene.Point {
	return scene.At(float64(float64(2*k-n)/2), -float64(float64(n)*s.drop))
}

// corner returns corner i of an entry's hexagon, anticlockwise from the top.
func (s *sheet) corner(n, k, i int) scene.Corner {
	return scene.Corner{X: int32(2*k - n + [...]int{0, -1, -1, 0, 1, 1}[i%6]), Y: int32(3*n + [...]int{-2, -1, 1, 2, 1, -1}[i%6])}
}

func (s *sheet) point(c scene.Corner) scene.Point {
	return scene.At(float64(float64(c.X)/2), -float64(c.Y)*s.drop/3)
}

// area returns the outline of some entries, each a row and a place in it.
func (s *sheet) area(entries ...[2]int) (path scene.Path) {
	var sides []scene.Side
	seen := map[scene.Side]bool{}
	for _, e := range entries {
		for i := range 6 {
			side := scene.Side{From: s.corner(e[0], e[1], i), To: s.corner(e[0], e[1], i+1)}
			sides = append(sides, side)
			seen[side] = true
		}
	}
	for _, loop := range scene.Loops(slices.DeleteFunc(sides, func(side scene.Side) bool { return seen[scene.Side{From: side.To, To: side.From}] })) {
		for _, corner := range loop {
			path.LineTo(s.point(corner))
		}
		path.Close()
	}
	return path
}

// texts returns what each entry shows in the view.
func (p *figure) texts() ([][]string, error) {
	remainders, err := p.remainders()
	texts := make([][]string, p.rows.Value)
	for n := 0; n < len(texts) && err == nil; n++ {
		var row []*big.Int
		row, err = pascalRow(n)
		for k, entry := range row {
			text := entry.String()
			switch view := p.figure.View.Value; {
			case view == "binomials":
				text = fmt.Sprintf(`$\displaystyle\binom{%d}{%d}$`, n, k)
			case view == "remainders":
				text = strconv.Itoa(int(remainders[n][k]))
			case view == "problem" && p.shade.Value.modulus == 0 && n == len(texts)-1:
				text = "?"
			}
			texts[n] = append(texts[n], text)
		}
	}
	return texts, err
}

// fitNumbers sizes the cells for the view's numbers, and returns the role that they fit in, if any.
func (p *figure) fitNumbers(s *sheet, width float64) scene.Role {
	last := s.rows - 1
	if s.rows > maxHexagons {
		return ""
	}
	widest := solver.Row(last)[last/2].String()
	switch p.figure.View.Value {
	case "binomials":
		widest = fmt.Sprintf(`$\displaystyle\binom{%d}{%d}$`, last, last)
	case "remainders":
		widest = strconv.Itoa(int(p.pattern().modulus) - 1)
	}
	for _, role := range [...]scene.Role{scene.Number, scene.Small} {
		size := s.Room.Measure(widest, role)
		least := max(size.X+s.Em(0.42), size.Y+s.Em(0.55))
		most := width / float64(s.rows)
		s.Step = min(max(least+s.Em(0.45), 1.3*s.Room.Unit), most)
		if s.Room.WidthFixed {
			s.Step = most
		}
		// Wide numbers flatten the cells, so that the rows stay close.
		s.drop = min(regular, max(size.Y+s.Em(1.2), 0.62*s.Step)/s.Step)
		if size.Y > s.Em(1.2) {
			s.drop = (size.Y + s.Em(0.5)) / s.Step
		}
		if least <= most && s.Step*s.drop*float64(s.rows) <= s.Room.Height {
			return role
		}
	}
	return ""
}

func (p *figure) draw(room scene.Room) (*scene.Scene, error) {
	s := &sheet{Typist: typist.New(room), rows: p.rows.Value}
	view := p.figure.View
	remainders, err := p.remainders()
	if err != nil {
		return nil, err
	}
	width := room.Width - 1
	if p.headings.Value {
		width -= s.Width(scene.Small, heading(s.rows-1)) + s.Em(1)
	}
	var texts [][]string
	role := p.fitNumbers(s, width)
	switch {
	case role != "":
		texts, err = p.texts()
		if err != nil {
			return nil, err
		}
	case view.Value == "binomials" || view.Value == "remainders" || view.Value == "problem" && s.rows > maxHexagons:
		return nil, p.rows.Pos.Errorf("%d rows do not fit in the view %s", s.rows, view.Value).Hintf("take fewer rows or a greater width, or use view: solution for the pattern alone")
	default:
		s.Step, s.drop = 0.6*room.Unit, regular
		s.Detail, s.DetailName = 1, "an entry"
	}
	step := min(s.Step, width/float64(s.rows))
	if room.WidthFixed {
		step = width / float64(s.rows)
	}
	celled := role == "" || p.shade.Value.modulus > 0
	shaded := celled && view.Value != "problem"
	const finestGrid = 7
	if celled && (step >= finestGrid || !shaded) && s.rows <= maxHexagons {
		s.drawGrid()
	} else if celled && p.pattern().multiples {
		// The edges are all ones, and so are blank.
		s.Draw("", scene.Grid, scene.Polygon(s.centre(-1, 0).Add(scene.At(-0.5, 0)), s.centre(s.rows, 0).Add(scene.At(0, s.drop/3)), s.centre(s.rows, s.rows).Add(scene.At(0, s.drop/3))))
	}
	if shaded {
		s.drawShade(remainders, p.pattern(), role != "")
	}
	for n, row := range texts {
		for k, text := range row {
			s.Set(scene.Name("entry", n, k), role, text, s.centre(n, k), typist.Middle)
		}
	}
	half := float64(float64(s.rows) / 2)
	s.Frame = scene.Box{Min: geometry.Vec{X: -half, Y: s.point(s.corner(s.rows-1, 0, 3)).Steps.Y}, Max: geometry.Vec{X: half, Y: s.point(s.corner(0, 0, 0)).Steps.Y}}
	if p.headings.Value {
		s.drawHeadings(step)
	}
	s.Position = func(n, k float64) geometry.Vec { return geometry.Vec{X: k - float64(n/2), Y: -float64(n * s.drop)} }
	s.Anchors = s.anchors()
	s.Alt, s.Description = p.describe(texts, shaded)
	return s.Scene, nil
}

func heading(n int) string { return fmt.Sprintf("$n = %d$", n) }

// drawHeadings numbers every row, or every second, fourth … if they are close.
func (s *sheet) drawHeadings(step float64) {
	every := 1
	for float64(every)*step*s.drop < s.Em(1.1) && every < s.rows {
		every *= 2
	}
	left := scene.At(s.Frame.Min.X, 0).Add(scene.Fixed(-s.Width(scene.Small, heading(s.rows-1))-s.Em(1), 0))
	for n := 0; n < s.rows; n += every {
		s.Set(scene.Name("row", n), scene.Small, heading(n), left.Add(scene.At(0, s.centre(n, 0).Steps.Y)), typist.Start)
	}
}

// drawGrid strokes each side once: a zigzag over every row and under the last, and the uprights between.
func (s *sheet) drawGrid() {
	var grid scene.Path
	zigzag := func(n, first, peak, last int) {
		grid.MoveTo(s.point(s.corner(n, 0, first)))
		for k := range n + 1 {
			grid.LineTo(s.point(s.corner(n, k, peak)))
			grid.LineTo(s.point(s.corner(n, k, last)))
		}
	}
	for n := range s.rows {
		zigzag(n, 1, 0, 5)
		for k := range n + 2 {
			grid.Append(scene.Polyline(s.point(s.corner(n, k, 1)), s.point(s.corner(n, k, 2))))
		}
	}
	zigzag(s.rows-1, 2, 3, 4)
	s.Draw("", scene.Grid, grid)
}

// drawShade fills one area for each tint. In a large triangle each run of a row is a plain bar.
func (s *sheet) drawShade(remainders [][]uint16, shade pascalShade, underType bool) {
	// The variants of Shade, from light to dark.
	variants := [...][]int{{0}, {1, 2}, {1, 0, 3}, {1, 0, 2, 3}}[shade.tints()-1]
	if !underType {
		variants = [...][]int{{0}, {2, 5}, {0, 3, 5}, {0, 2, 3, 5}}[shade.tints()-1]
	}
	for tint, variant := range variants {
		shape := scene.Shape{Role: scene.Shade, Variant: variant}
		if !underType && shade.multiples {
			shape.Variant = 3 // Most entries are multiples, and so much solid ink would be heavy.
		} else if !underType && len(variants) == 1 {
			shape.Role = scene.Dot
		}
		var entries [][2]int
		for n, row := range remainders {
			for k := 0; k <= n; k++ {
				if shade.tint(row[k]) != tint {
					continue
				}
				if s.rows <= maxHexagons {
					entries = append(entries, [2]int{n, k})
					continue
				}
				first := k
				for k < n && shade.tint(row[k+1]) == tint {
					k++
				}
				top := -float64((float64(n) - 0.5) * s.drop)
				bottom := -float64((float64(n) + 0.5) * s.drop)
				left := s.centre(n, first).Steps.X - 0.5
				right := s.centre(n, k).Steps.X + 0.5
				shape.Path.Append(scene.Rectangle(scene.At(left, bottom), scene.At(right, top)))
			}
		}
		shape.Path.Append(s.area(entries...))
		s.Shapes = append(s.Shapes, shape)
	}
}
