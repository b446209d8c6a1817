package pascal

import (
	"fmt"
	"math"
	"math/big"
	"strconv"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

// In ems.
const (
	// A cell is wider than its text's width and height by at least these, and by comfortPadding more if there is room.
	widthPadding   = 0.42
	heightPadding  = 0.55
	comfortPadding = 0.45
	// The gap between rows of digits, and between rows of anything taller than tallText.
	digitRowGap = 1.2
	tallRowGap  = 0.5
	tallText    = 1.2

	headingGap      = 1
	closestHeadings = 1.1
)

const (
	// The step, in the theme's units: the least for cells with numbers, and the usual for cells without.
	numberedStep = 1.3
	patternStep  = 0.6
	// flattestDrop is as far as wide numbers may flatten the cells.
	flattestDrop = 0.62
	// finestGrid is the smallest step, in points, at which shaded cells have outlines.
	finestGrid = 7
)

func binomial(n, k int) string { return fmt.Sprintf(`$\displaystyle\binom{%d}{%d}$`, n, k) }

func heading(n int) string { return fmt.Sprintf("$n = %d$", n) }

// texts returns what the view writes in each row, for the places that are shown.
func (p *figure) texts(remainders [][]uint16) ([][]string, error) {
	view := p.declared.View.Value
	texts := make([][]string, p.rows.Value)
	for n := range texts {
		places := p.window.places(n)
		if places == nil {
			continue
		}
		row, err := checkedRow(n)
		if err != nil {
			return nil, err
		}
		for _, k := range places {
			text := row[k].String()
			switch {
			case view == "binomials":
				text = binomial(n, k)
			case view == "remainders":
				text = strconv.Itoa(int(remainders[n][k]))
			case p.asksForLastRow() && n == p.window.bottom:
				text = "?"
			}
			texts[n] = append(texts[n], text)
		}
	}
	return texts, nil
}

// widestText returns what the cells must have room for. The problem leaves room for its answer.
func (p *figure) widestText() (string, error) {
	last := p.window.bottom
	switch p.declared.View.Value {
	case "binomials":
		return binomial(last, last), nil
	case "remainders":
		return strconv.Itoa(int(p.pattern().modulus) - 1), nil
	}
	candidates := p.window.excerpt
	if candidates == nil {
		candidates = []entry{{last, last / 2}}
	}
	var row []*big.Int
	widest := new(big.Int)
	for _, e := range candidates {
		if len(row) != e.n+1 {
			var err error
			row, err = checkedRow(e.n)
			if err != nil {
				return "", err
			}
		}
		if row[e.k].Cmp(widest) > 0 {
			widest = row[e.k]
		}
	}
	return widest.String(), nil
}

// leastStep returns the width, in points, of the narrowest cell that holds a text.
func (t *triangle) leastStep(text string, role scene.Role) float64 {
	size := t.Room.Measure(text, role)
	least := max(size.X+t.Em(widthPadding), size.Y+t.Em(heightPadding))
	if t.regular {
		// A tall text must keep within the hexagon's slanting sides.
		least = max(least, float64(size.X/2)+float64(size.Y*regularDrop)+t.Em(widthPadding))
	}
	return least
}

// fitCells sizes the cells for a text in a role, and reports whether the triangle then fits.
func (t *triangle) fitCells(widest string, role scene.Role, width float64) bool {
	size := t.Room.Measure(widest, role)
	least := t.leastStep(widest, role)
	most := width / t.across()
	comfortable := max(least+t.Em(comfortPadding), numberedStep*t.Room.Unit)
	t.Step = min(t.Room.CellSide(comfortable, least), most)
	if t.Room.WidthFixed {
		t.Step = most
	}
	// Wide numbers flatten the cells, so that the rows stay close.
	t.drop = min(regularDrop, max(size.Y+t.Em(digitRowGap), flattestDrop*t.Step)/t.Step)
	if size.Y > t.Em(tallText) {
		t.drop = (size.Y + t.Em(tallRowGap)) / t.Step
	}
	if t.regular {
		t.drop = regularDrop
	}
	return least <= most && t.Step*t.drop*float64(t.down()) <= t.Room.Height
}

// fit sizes the cells, and returns the role that the view's texts fit in, or none if the pattern must stand alone.
func (p *figure) fit(t *triangle, width float64) (scene.Role, error) {
	wider := "a greater width"
	if t.byCell() {
		widest, err := p.widestText()
		if err != nil {
			return "", err
		}
		for _, role := range [...]scene.Role{scene.Number, scene.Small} {
			if t.fitCells(widest, role, width) {
				return role, nil
			}
		}
		if needed := float64(t.leastStep(widest, scene.Small) * t.across()); needed > width {
			// The last millimetre is for the page's own margin.
			wider = fmt.Sprintf("a width of %.0fmm", math.Ceil((needed+t.Room.Width-width)/spec.Millimetre)+1)
		}
	}
	view := p.declared.View.Value
	if !p.hasShade() && (p.show.Given || t.regular) {
		return "", p.rows.Pos.Errorf("the entries of these rows do not fit").
			Hintf("take fewer or %s, or add a shade for its pattern alone", wider)
	}
	if view == "binomials" || view == "remainders" || view == "problem" && !t.byCell() {
		return "", p.rows.Pos.Errorf("%d rows do not fit in the view %s", t.rows, view).
			Hintf("take fewer rows or %s, or use view: solution for the pattern alone", wider)
	}
	t.Step = t.Room.CellSide(patternStep*t.Room.Unit, 0)
	t.drop = regularDrop
	t.Detail = 1
	t.DetailName = "an entry"
	return "", nil
}

func (p *figure) draw(room scene.Room) (*scene.Scene, error) {
	remainders, err := p.remainders()
	if err != nil {
		return nil, err
	}
	t := &triangle{Typist: typist.New(room), window: p.window, rows: p.rows.Value, regular: p.cells.Value == hexagonCells}
	width := room.Width - typist.StrokeRoom
	if p.headings.Value {
		width -= t.headingsWidth()
	}
	role, err := p.fit(t, width)
	if err != nil {
		return nil, err
	}
	var texts [][]string
	if role != "" {
		texts, err = p.texts(remainders)
		if err != nil {
			return nil, err
		}
	}
	printedStep := width / t.across()
	if !room.WidthFixed {
		printedStep = min(t.Step, printedStep)
	}

	var shaded [][]uint16
	if texts == nil || p.hasShade() {
		if p.declared.View.Value != "problem" {
			shaded = remainders
		}
		p.drawCells(t, shaded, printedStep, texts != nil)
	} else if t.regular {
		t.drawGrid()
	}
	for n, row := range texts {
		for i, k := range t.places(n) {
			t.Set(scene.Name("entry", n, k), role, row[i], t.centre(n, k), typist.Middle)
		}
	}
	t.Frame = t.frame()
	if p.headings.Value {
		t.drawHeadings(printedStep)
	}
	t.Position = func(n, k float64) geometry.Vec { return geometry.Vec{X: k - float64(n/2), Y: -float64(n * t.drop)} }
	t.Anchors = t.anchors()
	t.Alt, t.Description = p.describe(texts, shaded)
	return t.Scene, nil
}

// drawCells outlines the cells where that can be seen, and shades them by their remainders unless those are nil.
func (p *figure) drawCells(t *triangle, shaded [][]uint16, printedStep float64, underType bool) {
	switch {
	case p.cells.Value == noCells && (underType || shaded != nil):
	case t.regular || t.byCell() && (printedStep >= finestGrid || shaded == nil):
		t.drawGrid()
	case p.pattern().multiples && t.excerpt == nil:
		t.drawBorder() // The edges are all ones, and so are blank.
	}
	if shaded != nil {
		t.drawShade(shaded, p.pattern(), underType)
	}
}

func (t *triangle) frame() scene.Box {
	left := float64(float64(t.left-1) / 2)
	right := float64(float64(t.right+1) / 2)
	top := t.cornerAt(t.top, 0, apex).Steps.Y
	bottom := t.cornerAt(t.bottom, 0, nadir).Steps.Y
	return scene.Box{Min: geometry.Vec{X: left, Y: bottom}, Max: geometry.Vec{X: right, Y: top}}
}

func (t *triangle) headingsWidth() float64 {
	return t.Width(scene.Small, heading(t.bottom)) + t.Em(headingGap)
}

// drawHeadings numbers every row, or every second, fourth … if they are close.
func (t *triangle) drawHeadings(printedStep float64) {
	every := 1
	for float64(every)*printedStep*t.drop < t.Em(closestHeadings) && every < t.rows {
		every *= 2
	}
	left := scene.At(t.Frame.Min.X, 0).Add(scene.Fixed(-t.headingsWidth(), 0))
	for n := t.top; n <= t.bottom; n += every {
		if t.excerpt != nil && t.places(n) == nil {
			continue
		}
		at := left.Add(scene.At(0, t.centre(n, 0).Steps.Y))
		t.Set(scene.Name("row", n), scene.Small, heading(n), at, typist.Start)
	}
}
