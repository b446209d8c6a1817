package logic

import (
	"bookfig/figures/internal/expr"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/internal/integer"
)

// Lengths in ems.
const (
	sumDrop     = 1.9 // from the map to the middle of the sum's first line
	sumLeading  = 2.1
	termHeight  = 1.6
	termPadding = 0.45
	signGap     = 0.3
)

// drawSum sets the sum under the map, each product in a ring like its own. If it needs several lines, they have columns.
func (k karnaugh) drawSum() {
	middle := scene.At(k.Frame.Centre().X, k.Frame.Min.Y).Add(k.Ems(0, -sumDrop))
	if len(k.sum) == 0 {
		k.Set("", scene.Text, k.always(false), middle, typist.Middle)
		return
	}
	sign := maths(k.inTeX().Signs[expr.Or])
	signWidth := k.Width(scene.Text, sign) + k.Em(2*signGap)
	widths := make([]float64, len(k.sum))
	for i := range k.sum {
		widths[i] = k.Width(scene.Text, k.term(i)) + k.Em(2*termPadding)
	}
	longest := min(float64(k.Frame.Size().X*k.Step)+float64(2*k.margin()), k.Room.Width-k.margin())
	columns, width := inColumns(widths, signWidth, longest)
	for i := range k.sum {
		column := i % len(columns)
		at := middle.Sub(halfway(width)).Add(k.Ems(0, -sumLeading).Mul(float64(i / len(columns))))
		for _, before := range columns[:column] {
			at = at.Add(scene.Fixed(before+signWidth, 0))
		}
		if i > 0 {
			k.Set("", scene.Text, sign, at.Sub(halfway(signWidth)), typist.Middle)
		}
		k.drawTerm(i, at, columns[column])
	}
}

// inColumns shares terms evenly among the fewest lines that fit, and returns the width of each column and of them all.
func inColumns(widths []float64, sign, longest float64) (columns []float64, width float64) {
	for lines := 1; ; lines++ {
		columns = make([]float64, integer.Rows(len(widths), lines))
		for i, own := range widths {
			columns[i%len(columns)] = max(columns[i%len(columns)], own)
		}
		width = -sign
		for _, column := range columns {
			width += sign + column
		}
		if width <= longest || len(columns) == 1 {
			return columns, width
		}
	}
}

// always stands for a sum that has no variable, since a lone digit would look like a stray cell.
func (l *figure) always(truth bool) string {
	return l.declared.Language.Say(alwaysPhrase, l.valueText(valueOf(truth)))
}

func (k karnaugh) term(i int) string {
	if k.sum[i].Mask == 0 {
		return k.always(true)
	}
	return maths(k.sumInTeX(k.sum[i]))
}

func (k karnaugh) drawTerm(i int, left scene.Point, width float64) {
	name := scene.Name("term", i+1)
	low := left.Add(k.Ems(0, -termHeight/2))
	high := left.Add(scene.Fixed(width, k.Em(termHeight/2)))
	outline := scene.RoundedRectangle(low, high, scene.Radius{Points: k.Em(termPadding)})
	middle := left.Add(halfway(width))
	k.Draw(name, k.rings[i].role, outline)
	k.Quote(name, scene.Text, k.quoted(k.term(i)), middle, typist.Middle)
	k.Mark("term", scene.Part{Name: name, At: middle, Outline: outline})
}
