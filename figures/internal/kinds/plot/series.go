package plot

import (
	"errors"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/expr"
	"bookfig/figures/internal/kinds/internal/sampling"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/lazy"
	"bookfig/internal/prose"
)

// sort is a way to plot a series, and the first word of its anchors.
type sort string

const (
	curveSort  sort = "curve"
	pointsSort sort = "points"
	barsSort   sort = "bars"
)

// series is a curve, or a set of points or bars.
type series struct {
	sort sort
	// index counts those of its sort from 0, and part is its anchor.
	index int
	part  string
	pos   diag.Pos

	// It has a formula, with perhaps a head such as "f(x)", or values for successive whole numbers, or else terms.
	formula *expr.Node
	head    string
	values  []float64
	// terms are the points or bars, in the plot's own coordinates.
	terms []geometry.Vec

	domain spec.Field[interval]
	label  spec.Field[label]
	style  *spec.Node
	span   string
	strips int
	// pitch is the distance between terms. A centred bar takes one slot of those abreast, in a group as wide as that allows.
	pitch         float64
	slot, abreast int

	// A curve has these once it is traced.
	graph   sampling.Graph
	visible []sampling.Stretch
	ends    []sampling.End
}

// variables are the letters that a formula may be in.
var variables = strings.Fields(`x n t k m N p r s u z θ \theta`)

var styleType = spec.Raw("a style's name, style keys, or a list of these", spec.Schema{})

func seriesType(s sort) spec.Type[[]*series] {
	doc, most := "expressions, or {y: …, label: …, style: …, x: …}", maxCurves
	switch s {
	case pointsSort:
		doc, most = "an expression, data or {y: …, label: …, style: …, x: …}; or a list of these", maxSequences
	case barsSort:
		doc, most = "an expression, data or {y: …, label: …, style: …, x: …, span: …, strips: …}; or a list of these", maxSequences
	}
	return spec.Type[[]*series]{Doc: doc, Parse: func(n *spec.Node) ([]*series, error) {
		items := n.AsList()
		if s != curveSort && isData(n) {
			items = []*spec.Node{n}
		}
		if len(items) > most {
			return nil, n.Pos.Errorf("this lists %d, and the limit is %d", len(items), most).Hintf("spread them over several panels")
		}
		var all []*series
		var faults []error
		for i, item := range items {
			one := &series{sort: s, pitch: 1, index: i, part: scene.Name(string(s), i+1), pos: item.Pos}
			faults = append(faults, one.read(item))
			all = append(all, one)
		}
		return all, errors.Join(faults...)
	}}
}

// isData tells [1, 4, 9] and [[1, 2], [3, 4]] from a list of series.
func isData(n *spec.Node) bool {
	if n.Form != spec.List || len(n.Items) == 0 {
		return n.Numerals() != nil
	}
	first := n.Items[0].AsPair()
	if first.Form == spec.List {
		return len(first.Items) == 2 && first.Items[0].Form == spec.Scalar
	}
	from, _, _ := spec.CutRange(first.Text)
	_, err := parseConstant(diag.Text{Value: from})
	return err == nil
}

func (s *series) read(n *spec.Node) error {
	if n.Form != spec.Map {
		return s.readY(n)
	}
	keys := spec.NewKeys(n)
	y := spec.Key(keys, "y", spec.Raw("an expression", spec.Schema{}), spec.Required, "")
	s.domain = spec.Key(keys, "x", intervalType, "", "")
	s.label = spec.Key(keys, "label", labelType, "", "")
	s.style = spec.Key(keys, "style", styleType, "", "").Value
	if s.sort == barsSort {
		s.span = spec.Key(keys, "span", spec.OneOf("span", "centre", spanAfter, spanBefore), "centre", "").Value
		s.strips = spec.Key(keys, "strips", spec.Int(1, maxTerms), "", "").Value
	}
	if err := keys.Finish("the " + string(s.sort)); err != nil {
		return err
	}
	return s.readY(y.Value)
}

// The spans of a bar that is not centred on its number.
const (
	spanAfter  = "after"
	spanBefore = "before"
)

func (s *series) readY(n *spec.Node) error {
	switch {
	case s.sort != curveSort && n.Numerals() != nil:
		return s.readData(n.Numerals())
	case s.sort != curveSort && n.Form == spec.List:
		return s.readData(n)
	case n.Form != spec.Scalar:
		return n.Expected("an expression").Hintf("write it like x^2 - 1; data belong under points or bars")
	}
	return s.readFormula(n.Placed())
}

// head matches the "y =" or "f(x) =" that may come before a formula.
var head = lazy.Regexp(`^\$?\s*(\pL(?:_\w)?'*(?:\(\pL\))?)\s*=`)

func (s *series) readFormula(text diag.Text) (err error) {
	if found := head().FindStringSubmatch(text.Value); found != nil {
		s.head = found[1]
		if s.head == "x" || s.head == "n" {
			return text.Pos.Errorf("a curve gives y, not %s", s.head).Hintf("draw an upright line as a mark, like {line: [[2, 0], [2, 5]]}")
		}
		text = diag.Text{Value: text.Value[len(found[0]):], Pos: text.At(len(found[0]))}
	}
	s.formula, err = expr.Arithmetic(variables...).Parse(text)
	if err != nil {
		return err
	}
	if names := s.formula.Names(); len(names) > 1 {
		return s.formula.Start().Errorf("this has more than one variable: %s", prose.List(names, "and")).
			Hintf("keep one, and write numbers for the others")
	}
	return nil
}

func (s *series) readData(n *spec.Node) error {
	items, err := spec.Items(n, maxTerms)
	if err != nil {
		return err
	}
	number := spec.Type[float64]{Parse: func(n *spec.Node) (float64, error) {
		c, err := readConstant(n)
		return c.value, err
	}}
	paired := len(items) > 0 && items[0].AsPair().Form == spec.List
	for _, item := range items {
		if paired {
			xy, err := spec.Pair(number, "[x, y]").Parse(item)
			if err != nil {
				return item.Pos.Place(err)
			}
			s.terms = append(s.terms, geometry.Vec{X: xy[0], Y: xy[1]})
			continue
		}
		value, err := number.Parse(item)
		if err != nil {
			return err
		}
		s.values = append(s.values, value)
	}
	if len(items) == 0 {
		return n.Pos.Errorf("there are no data here").Hintf("write them like [1, 1, 2, 3] or [[0, 1], [2, 5]]")
	}
	return nil
}

// area is the region from one curve to another, or to the x axis.
type area struct {
	part        string
	pos         diag.Pos
	domain      spec.Field[interval]
	under, over spec.Field[int]
	label       spec.Field[label]
	style       *spec.Node

	// outline is set once it is traced, in shares of the axes.
	outline []geometry.Vec
}

var areasType = spec.Type[[]*area]{
	Doc:   "an interval or {x: …, under: …, over: …, label: …, style: …}; or a list of these",
	Parse: parseAreas,
}

func parseAreas(n *spec.Node) ([]*area, error) {
	items := n.AsList()
	if _, err := parseInterval(n); err == nil {
		items = []*spec.Node{n}
	}
	if len(items) > maxAreas {
		return nil, n.Pos.Errorf("this lists %d areas, and the limit is %d", len(items), maxAreas).Hintf("for a sum, use bars")
	}
	var areas []*area
	var faults []error
	for i, item := range items {
		a := &area{part: scene.Name("area", i+1), pos: item.Pos}
		faults = append(faults, a.read(item))
		areas = append(areas, a)
	}
	return areas, errors.Join(faults...)
}

func (a *area) read(n *spec.Node) error {
	if n.Form != spec.Map {
		domain, err := parseInterval(n)
		a.domain = spec.Field[interval]{Value: domain, Given: true, Pos: n.Pos}
		a.under = spec.Field[int]{Value: 1, Pos: n.Pos}
		return err
	}
	keys := spec.NewKeys(n)
	a.domain = spec.Key(keys, "x", intervalType, "", "")
	a.under = spec.Key(keys, "under", spec.Int(1, maxCurves), "1", "")
	a.over = spec.Key(keys, "over", spec.Int(1, maxCurves), "", "")
	a.label = spec.Key(keys, "label", labelType, "", "")
	a.style = spec.Key(keys, "style", styleType, "", "").Value
	return keys.Finish("an area")
}
