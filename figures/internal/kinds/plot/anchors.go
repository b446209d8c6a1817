package plot

import (
	"math"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/ticks"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
)

// anchors returns the families of the series and areas that are shown.
func (p *figure) anchors(h *sheet, shown []scene.Part) []scene.Family {
	of := func(family string) []scene.Part {
		return slices.DeleteFunc(slices.Clone(shown), func(part scene.Part) bool { return !strings.HasPrefix(part.Name, family) })
	}
	curves := len(of(string(curveSort)))
	return []scene.Family{
		p.seriesFamily(h, curveSort, p.curves.Value, of(string(curveSort))),
		p.seriesFamily(h, pointsSort, p.points.Value, of(string(pointsSort))),
		p.seriesFamily(h, barsSort, p.bars.Value, of(string(barsSort))),
		scene.Listed("area", of("area")...),
		{Name: "crossing", Find: func(words []string) (scene.Part, error) { return p.crossing(h, curves, words) }},
	}
}

// seriesFamily is "curve N" and "curve N at X", and the like for points and bars.
func (p *figure) seriesFamily(h *sheet, name sort, all []*series, shown []scene.Part) scene.Family {
	whole := scene.Numbered(string(name), len(shown), func(i int) scene.Part { return shown[i] })
	family := whole
	family.Find = func(words []string) (scene.Part, error) {
		if len(words) < 3 || spec.Keyword(words[1]) != "at" {
			return whole.Find(words)
		}
		index, ok := kind.AnchorIndices(words[:1], 1, len(shown))
		if !ok {
			return whole.Find(words[:1])
		}
		x, err := parseConstant(diag.Text{Value: strings.Join(words[2:], " ")})
		if err != nil {
			return scene.Part{}, scene.Missing(string(name), words).Hintf("end it with a constant, such as 2 or pi/4")
		}
		s := all[index[0]]
		at, ok := p.pointOf(s, x.value)
		if !ok {
			return scene.Part{}, diag.Errorf("%s has no point within the axes at %s", s.part, diag.Quote(x.text)).
				Hintf("x runs from %s to %s, and y from %s to %s", spoken(p.x.Low), spoken(p.x.High), spoken(p.y.Low), spoken(p.y.High))
		}
		return scene.Part{Name: s.part + " at " + x.text, At: h.at(at), Radius: shown[index[0]].Radius}, nil
	}
	return family
}

func constantValue(text string) (float64, bool) {
	c, err := parseConstant(diag.Text{Value: text})
	return c.value, err == nil
}

// pointOf returns the point of a series at some x, as shares of the axes.
func (p *figure) pointOf(s *series, x float64) (geometry.Vec, bool) {
	if s.sort == curveSort {
		y := s.graph.Function.At(x)
		return p.share(geometry.Vec{X: x, Y: y}), x >= s.graph.From && x <= s.graph.To && p.y.Holds(y)
	}
	const rounding = 1e-9
	i := slices.IndexFunc(s.terms, func(term geometry.Vec) bool { return math.Abs(term.X-x) <= rounding*s.pitch })
	if i < 0 {
		return geometry.Vec{}, false
	}
	at := p.share(s.terms[i])
	if s.sort == barsSort {
		foot, top := p.barOf(s, s.terms[i])
		at.X = foot.Lerp(top, 0.5).X
	}
	return at, p.y.Holds(s.terms[i].Y)
}

// place returns where a mark's coordinates lie. On a logarithmic axis, 0 and all below it stand for the low end.
func (p *figure) place(h *sheet, x, y float64) scene.Point {
	const farthest = scene.Farthest / stepsAcross / mostAspect
	share := func(axis ticks.Axis, value float64) float64 {
		if axis.Log && value <= 0 {
			return 0
		}
		return min(max(axis.Share(value), -farthest), farthest)
	}
	return h.at(geometry.Vec{X: share(p.x, x), Y: share(p.y, y)})
}

func (p *figure) crossing(h *sheet, curves int, words []string) (scene.Part, error) {
	pair, isPair := kind.AnchorIndices(words[:min(len(words), 2)], 2, curves)
	which, isCounted := []int{0}, true
	if len(words) > 2 {
		which, isCounted = kind.AnchorIndices(words[2:], 1, math.MaxInt)
	}
	if !isPair || !isCounted || pair[0] == pair[1] {
		return scene.Part{}, scene.Missing("crossing", words).
			Hintf("give the numbers of two curves, like crossing 1 2; this view has %s", prose.Count(curves, "curve"))
	}
	points := p.curves.Value[pair[0]].graph.Crossings(p.curves.Value[pair[1]].graph, p.x, p.y)
	if which[0] >= len(points) {
		return scene.Part{}, scene.Missing("crossing", words).
			Hintf("within the axes, these curves meet at %s", prose.Count(len(points), "point"))
	}
	return scene.Part{Name: "crossing " + strings.Join(words, " "), At: h.at(points[which[0]])}, nil
}
