package powersum

import (
	"slices"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
)

// In ems.
const (
	// A left-hand side no wider than shortSide always shares its line.
	shortSide = 4
	// narrowestSide is the least width to which a right-hand side is broken on trial.
	narrowestSide = 6
	droppedIndent = 1
	statementGap  = 0.3
)

// statement is a left-hand side and what it equals, with the anchors of each.
type statement struct {
	leftPart, left, rightPart string
	right                     func(width float64) []string
}

// setStatements sets statements below y with their equals signs aligned, and returns their foot.
// If a long right-hand side would have little room, each starts on a line of its own.
func setStatements(t *typist.Typist, y float64, statements ...statement) float64 {
	equals := mathsWidth(t, "{}={}")
	x := 0.0
	for _, s := range statements {
		x = max(x, mathsWidth(t, s.left))
	}
	room := t.Room.Width - x - equals - typist.StrokeRoom
	dropped := x > t.Em(shortSide) && slices.ContainsFunc(statements, func(s statement) bool {
		lines := s.right(max(room, t.Em(narrowestSide)))
		return len(lines) > 2 || mathsWidth(t, lines[0]) > room || len(lines) > 1 && 2*room < t.Room.Width
	})
	if dropped {
		x = t.Em(droppedIndent)
		room = t.Room.Width - x - equals - typist.StrokeRoom
	}
	for _, s := range statements {
		lines := s.right(room)
		half := max(halfHeight(t, s.left), halfHeight(t, lines[0]))
		var low, high scene.Point
		if dropped {
			half = halfHeight(t, s.left)
			low, high = write(t, s.leftPart, s.left, 0, y-half, typist.Start)
			y = y - half - half
			half = halfHeight(t, lines[0])
		} else {
			low, high = write(t, s.leftPart, s.left, x, y-half, typist.End)
		}
		if s.leftPart != "" {
			t.MarkBox(s.leftPart, s.leftPart, low, high)
		}
		write(t, "", "{}={}", x, y-half, typist.Start)
		top := y
		right := 0.0
		for i, line := range lines {
			if i > 0 {
				half = halfHeight(t, line)
			}
			_, high := write(t, s.rightPart, line, x+equals, y-half, typist.Start)
			y = y - half - half
			right = max(right, high.Offset.X)
		}
		if s.rightPart != "" {
			t.MarkBox(s.rightPart, s.rightPart, scene.Fixed(x+equals, y), scene.Fixed(right, top))
		}
		y -= t.Em(statementGap)
	}
	return y
}

// oneLine returns a right-hand side that never breaks.
func oneLine(tex string) func(float64) []string {
	return func(float64) []string { return []string{tex} }
}

// broken returns a right-hand side that breaks between terms.
func broken(t *typist.Typist, terms ...term) func(float64) []string {
	return func(width float64) []string { return breakLines(t, breakablePieces(t, terms, width), width) }
}

func (p *figure) drawProblem(t *typist.Typist, _ formula) error {
	series := seriesTeX(p.power.Value, p.n.Value)
	setStatements(t, 0, statement{leftPart: "sum", left: series, rightPart: "formula", right: oneLine("{?}")})
	t.Alt = p.describeProblem()
	return nil
}

func (p *figure) formulaStatement(t *typist.Typist, s formula, leftPart, left string) statement {
	right := func(width float64) []string { return s.lines(t, p.form.Value, width) }
	return statement{leftPart: leftPart, left: left, rightPart: "formula", right: right}
}

func (p *figure) drawSolution(t *typist.Typist, s formula) error {
	statements := []statement{p.formulaStatement(t, s, "sum", seriesTeX(p.power.Value, nil))}
	t.Alt, t.Description = p.describeSolution(s)
	if p.n.Given {
		value := s.expanded.At(p.n.Value)
		series := seriesTeX(p.power.Value, p.n.Value)
		statements = append(statements, statement{left: series, rightPart: "value", right: broken(t, term{factor: value})})
		t.Alt += " " + p.describeValue(value)
	}
	setStatements(t, 0, statements...)
	return nil
}
