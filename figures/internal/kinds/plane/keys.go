package plane

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/expr"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/solvers/arrangement"
)

const (
	maxGivenLines  = 1000
	maxPlacedLines = 100
	// maxPlacedRegions is how many the most placed lines make when every two cross.
	maxPlacedRegions = 1 + maxPlacedLines*(maxPlacedLines+1)/2
	linesExample     = "[x + 2y = 7, [[0, 1], [12, 6]]]"
)

// lineSource is the key `lines`: the lines themselves, or how many to place.
type lineSource struct {
	count  int
	placed bool
	given  []spec.Field[geometry.Line]
}

func isEquation(n *spec.Node) bool {
	return n.Form == spec.Scalar && strings.ContainsAny(n.Text, "=xyXY")
}

func linesType() spec.Type[lineSource] {
	const doc = "a count up to 100, or a list of lines"
	count := spec.Int(0, maxPlacedLines)
	list := spec.ListOf(lineType(), maxGivenLines)
	parse := func(n *spec.Node) (lineSource, error) {
		switch {
		case n.Form == spec.Scalar && !isEquation(n):
			lines, err := count.Parse(n)
			if faults := diag.Flatten(err); faults != nil && faults[0].Hint == "" {
				err = faults[0].Hintf("give a count of at most %d, or list up to %d lines: %s",
					maxPlacedLines, maxGivenLines, linesExample)
			}
			return lineSource{count: lines, placed: true}, err
		case n.Form == spec.Null || n.Form == spec.Map:
			return lineSource{}, n.Expected(doc).Hintf("write lines: 5, or lines: %s", linesExample)
		}
		if err := checkCommas(n.Items); err != nil {
			return lineSource{}, err
		}
		given, err := list.Parse(n)
		return lineSource{count: len(given), given: given}, err
	}
	schema := spec.Schema{AnyOf: []spec.Schema{count.Schema, list.Schema}}
	return spec.Type[lineSource]{Doc: doc, Schema: schema, Parse: parse}
}

// checkCommas refuses an equation that a decimal comma has split, which leaves a half with no equals sign.
func checkCommas(items []*spec.Node) error {
	for i := 1; i < len(items); i++ {
		left, right := items[i-1], items[i]
		if left.SplitsNumber(right) && (!strings.Contains(left.Text, "=") || !strings.Contains(right.Text, "=")) {
			return left.DecimalComma(right)
		}
	}
	return nil
}

func lineType() spec.Type[geometry.Line] {
	const doc = "an equation, or two points [[x, y], [x, y]]"
	points := spec.Pair(pointType(), "two points [[x, y], [x, y]]")
	schema := spec.Schema{AnyOf: []spec.Schema{{Type: []string{"string"}}, points.Schema}}
	return spec.Type[geometry.Line]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (geometry.Line, error) {
		notList := func(item *spec.Node) bool { return item.AsPair().Form != spec.List }
		switch {
		case isEquation(n):
			return parseEquation(n.Placed())
		case n.Form == spec.Scalar:
			return geometry.Line{}, n.Expected(doc).
				Hintf("%s; a comma starts a new line, so write 0.5 and not 0,5", expr.LinearHint)
		case n.Form != spec.List || len(n.Items) != 2 || slices.ContainsFunc(n.Items, notList):
			return geometry.Line{}, n.Expected(doc).
				Hintf("each line has brackets of its own, and so has each point: lines: [[[0, 1], [12, 6]]]")
		}
		ends, err := points.Parse(n)
		if err != nil {
			return geometry.Line{}, err
		}
		line := geometry.LineThrough(ends[0], ends[1])
		if line.A.Sign() == 0 && line.B.Sign() == 0 {
			return line, n.Pos.Errorf("the two points are the same, so they do not fix a line").
				Hintf("give two different points")
		}
		return line, nil
	}}
}

func pointType() spec.Type[geometry.Point] {
	pair := spec.Pair(spec.Number(), "a point [x, y]")
	return spec.Type[geometry.Point]{Doc: pair.Doc, Schema: pair.Schema, Parse: func(n *spec.Node) (geometry.Point, error) {
		xy, err := pair.Parse(n)
		return geometry.Point{X: xy[0], Y: xy[1]}, err
	}}
}

func sheetType() spec.Type[arrangement.Sheet] {
	pair := spec.Pair(spec.Number(), "[width, height]")
	schema := spec.Schema{AnyOf: []spec.Schema{pair.Schema, {Type: []string{"string"}}}}
	return spec.Type[arrangement.Sheet]{Doc: pair.Doc, Schema: schema, Parse: func(n *spec.Node) (arrangement.Sheet, error) {
		text := strings.ReplaceAll(strings.ToLower(n.Text), "×", "x")
		if width, height, ok := strings.Cut(text, "x"); ok {
			n = &spec.Node{Form: spec.List, Pos: n.Pos, Items: []*spec.Node{n.Word(width), n.Word(height)}}
		}
		size, err := pair.Parse(n)
		for i := 0; i < len(size) && err == nil; i++ {
			if size[i].Sign() <= 0 {
				err = n.Items[i].Expected("a number above 0").
					Hintf("the sheet runs from [0, 0] to [width, height], as in sheet: [12, 8]")
			}
		}
		return arrangement.Sheet{Width: size[0], Height: size[1]}, err
	}}
}
