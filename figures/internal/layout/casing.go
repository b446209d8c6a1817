package layout

import (
	"slices"

	"bookfig/figures/internal/layout/canvas"
	"bookfig/figures/internal/outline"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
	"bookfig/geometry"
	"bookfig/output"
)

// casing is a rim of paper under the stretches of a mark that would not show on the fill there.
type casing struct {
	path scene.Path
	// width is that of the mark's own line.
	width float64
}

// shortestCut is the length, in points, of the shortest line in front that has room to cross another.
const shortestCut = 16

// casingsOf returns a mark's casings. If no fill on the sheet hides ink, hides is nil.
func (u *underside) casingsOf(mark *shape, hides func(*output.Paint) bool) []casing {
	width := 0.0
	if mark.style.Stroke != nil {
		width = mark.style.Width
	}
	if mark.cuts && mark.shaft.Length(u.scale) > shortestCut {
		// gap widens the rim, and the ends are spared so that it still meets what it joins. Both are in points.
		const gap, spared = 2.6, 6
		return []casing{{path: outline.Shortened(mark.shaft, spared+width, u.scale), width: width + gap}}
	}
	if hides == nil {
		return nil
	}
	all := []casing{
		{path: u.lostOn(mark.barbs, mark.tier, hides)},
		{path: u.lostOn(mark.shaft, mark.tier, hides), width: width},
	}
	return slices.DeleteFunc(all, func(c casing) bool { return len(c.path.Ops) == 0 })
}

func (s *sheet) paintCasings(c *canvas.Canvas, marks []shape) {
	// rim is in points, on each side.
	const rim = 0.9
	cleared := false
	for _, mark := range marks {
		if mark.replaces && mark.style.Stroke != nil {
			cleared = true
			// fringe covers the antialiased edge of the board's line.
			const fringe = 0.1
			outline := s.Theme.Style(string(scene.Outline))
			border := s.Theme.Style(string(scene.Border))
			pen := &output.Stroke{Paint: s.Theme.Paper, Width: max(outline.Width, border.Width) + fringe, Join: output.MitreJoin}
			c.Add(output.Item{Path: c.Path(mark.path), Stroke: pen})
		}
		for _, under := range mark.casings {
			pen := &output.Stroke{Paint: s.Theme.Paper, Width: under.width + 2*rim, Cap: output.RoundCap, Join: output.RoundJoin}
			c.Add(output.Item{Path: c.Path(under.path), Stroke: pen})
		}
	}
	if cleared && len(s.boards) == 0 {
		// The dots at an area's corners went with its lines.
		paintLayers(c, slices.DeleteFunc(slices.Clone(s.shapes), func(dot shape) bool { return !dot.isSmallVertex(c.Scale) }))
	}
}

// lostOn returns the stretches of a path that run over a fill that would hide ink.
func (u *underside) lostOn(path scene.Path, tier int, swallows func(*output.Paint) bool) scene.Path {
	// The fill is probed every stride, so far beside the line. Both are in points.
	const stride, beside = 1, 0.6
	// Thousands of marks are probed more coarsely, so that their time stays bounded.
	const probesForAll, probesForOne = 200_000, 400
	mostProbes := min(max(probesForAll/(len(u.sheet.marks)+len(u.sheet.crossing)), 1), probesForOne)
	hides := func(v geometry.Vec) bool {
		fill, depth := u.fillAt(v)
		return depth < lineDepth(tier) && fill.Paint != nil && swallows(fill.Paint) && !u.onSmallVertex(v)
	}
	var hidden scene.Path
	for line := range path.Stretches() {
		running := false
		for i, next := range line[1:] {
			a := line[i].Scaled(u.scale)
			b := next.Scaled(u.scale)
			normal := b.Sub(a).Unit().Left().Mul(beside)
			probes := min(int(b.Sub(a).Len()/stride)+1, mostProbes)
			for k := range probes {
				// Only the outside of an area is tried, since a dot's inside is its own fill.
				at := a.Lerp(b, (float64(k)+0.5)/float64(probes))
				was := running
				running = hides(at.Sub(normal)) && (path.Closed() || hides(at.Add(normal)))
				if !running {
					continue
				}
				end := line[i].Lerp(next, float64(k+1)/float64(probes))
				if !was {
					hidden.MoveTo(line[i].Lerp(next, float64(k)/float64(probes)))
				} else if k > 0 {
					hidden.Points[len(hidden.Points)-1] = end
					continue
				}
				hidden.LineTo(end)
			}
		}
	}
	return hidden
}

// isSmallVertex reports whether a shape is dots so small that a rim would leave little of one.
// A line that crosses them is easily followed without.
func (s *shape) isSmallVertex(scale float64) bool {
	// widest is in points.
	const widest = 9
	if s.role != scene.Dot && s.role != scene.Class {
		return false
	}
	for dot := range s.path.Stretches() {
		if slices.ContainsFunc(dot, func(p scene.Point) bool { return p.Sub(dot[0]).Scaled(scale).Len() > widest }) {
			return false
		}
	}
	return true
}

func (u *underside) onSmallVertex(v geometry.Vec) bool {
	a := u.areaAt(v)
	if a == nil {
		return false
	}
	if a.small == nil {
		a.small = new(a.shape.isSmallVertex(u.scale))
	}
	return *a.small
}

// caseMarks finds the casings of each of the sheet's free marks. Ink is lost on black, and in the dark scheme on white.
func (u *underside) caseMarks(dark bool) {
	const nearlyBlack, nearlyWhite = 80, 15
	hides := func(p *output.Paint) bool {
		return p != nil && (theme.Lightness(p.Light) > nearlyBlack || dark && theme.Lightness(p.Dark) < nearlyWhite)
	}
	fillHides := func(s shape) bool { return hides(canvas.FillOf(s.style, s.variant).Paint) }
	if len(u.sheet.boards) == 0 && !slices.ContainsFunc(u.sheet.shapes, fillHides) && !slices.ContainsFunc(u.sheet.marks, fillHides) {
		hides = nil
	}
	for _, marks := range [...][]shape{u.sheet.marks, u.sheet.crossing} {
		for i := range marks {
			if mark := &marks[i]; mark.free && u.sheet.spent.interrupted() == nil {
				mark.casings = u.casingsOf(mark, hides)
			}
		}
	}
}
