package array

import (
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/array/internal/sorting"
	"bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
)

// probed shades what has been ruled out before a probe, and picks out the cell that it looks at.
func (a *figure) probed(p sorting.Probe) table.Table {
	cells := slices.Clone(a.given.Rows[0])
	for place := range cells {
		if place < p.Low || place > p.High {
			cells[place].Look = table.Shaded
		}
	}
	cells[p.Mid].Look = table.Current
	t := a.given
	t.Rows = [][]table.Cell{cells}
	return t
}

// bounds returns the pointers low, mid and high.
func (a *figure) bounds(p sorting.Probe) []pointer {
	at := func(name phrase.Phrase, place int) pointer {
		shown := diag.Text{Value: a.declared.Language.Say(name)}
		return pointer{name: diag.Text{Value: name.English.Other}, shown: shown, index: a.first + place}
	}
	return []pointer{at(lowPhrase, p.Low), at(midPhrase, p.Mid), at(highPhrase, p.High)}
}

func (a *figure) probeCaption(probes []sorting.Probe, step int) string {
	mid := probes[step-1].Mid
	sign, outcome := "$=$", foundPhrase
	switch {
	case a.wanted < a.keys[mid]:
		sign, outcome = "$<$", goLeftPhrase
	case a.wanted > a.keys[mid]:
		sign, outcome = "$>$", goRightPhrase
	}
	if step == len(probes) && a.wanted != a.keys[mid] {
		outcome = absentPhrase
	}
	const tie = "\u00a0"
	return a.declared.Language.Say(outcome, cellOf(a.solve.Value.wanted).Text.Value+tie+sign+tie+a.given.Rows[0][mid].Text.Value)
}

// drawProbe draws one step. The start has low and high, and no mid.
func (s *sheet) drawProbe(probes []sorting.Probe, step int) {
	depth := 0.0
	for _, p := range probes {
		depth = max(depth, s.pointerDepth(s.bounds(p)))
	}
	probe := probes[max(step-1, 0)]
	t, bounds := s.probed(probe), s.bounds(probe)
	if step == 0 {
		t, bounds = s.given, slices.Delete(bounds, 1, 2)
	}
	// The step's label stands below, and should be near its cells.
	s.Bands = s.paintLines(t, 0, 0, depth+s.pointerDepth(s.pointers.Value), 0, s.columns-1)
	s.point(bounds, s.Bands, scene.Above, 0)
	s.point(s.pointers.Value, s.Bands, scene.Below, 0)
	for i := range s.Bands {
		s.Bands[i].Reserve(&s.Bands[i].Above, depth)
	}
}

// drawProbes draws a row for each probe. Of a wrapped one it leaves out the lines that have been ruled out.
func (s *sheet) drawProbes(probes []sorting.Probe) error {
	// nearGap, in steps, is from the pointers of one line to the next line. Wrapped rows stand further apart than their lines.
	const nearGap = 0.4
	rowGap := nearGap
	if s.perLine < s.columns {
		rowGap = lineGap
	}
	var remarks []string
	top := 0.0
	for row, p := range probes {
		t := s.probed(p)
		if row > 0 && s.perLine == s.columns {
			t = bare(t)
		}
		if row > 0 {
			_, above := s.margins(t)
			t.Left = nil
			top -= above
		}
		depth := s.pointerDepth(s.bounds(p))
		bands := s.paintLines(t, top, row, depth-float64((lineGap-nearGap)*s.scale()), p.Low, p.High)
		if row == 0 {
			s.point(s.pointers.Value, bands, scene.Above, 0)
		}
		s.point(s.bounds(p), bands, scene.Below, row)
		s.Bands = append(s.Bands, bands...)
		// Names too wide to stand side by side take a further lane.
		for _, taken := range bands[len(bands)-1].Below.Taken {
			depth = max(depth, taken.Depth)
		}
		top = s.Frame.Min.Y - depth/s.scale() - rowGap
		remarks = append(remarks, s.probeCaption(probes, row+1))
	}
	if s.hasRoomFor(remarks...) {
		for row, remark := range remarks {
			s.remark(remark, s.cells[row][probes[row].Mid].Centre().Y)
		}
	}
	return s.tooTall()
}
