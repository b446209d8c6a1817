package drawing

import (
	"errors"
	"math/big"
	"slices"
	"strings"
	"unicode"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/drawing/internal/construct"
	"bookfig/figures/internal/spec"
	"bookfig/internal/prose"
)

const (
	maxMeasures = 200
	maxCorners  = 100
	// A value that is not rational has usualDecimals, unless its measure asks for others.
	usualDecimals, maxDecimals = 2, 8
)

const measuresDoc = "length A B, angle A B C or area A B C …"

// measure is an entry of `measure`.
type measure struct {
	construct.Measure
	pos  diag.Pos
	uses []string
	// rounds says that even a rational value is to have so many decimals.
	rounds   bool
	decimals int
}

// declareMeasures adds a fact for each entry. They are read, and may be refused, in Validate.
func (d *figure) declareMeasures(f *kind.Figure) {
	f.NamesFacts = true
	if !d.measured.Given {
		return
	}
	for i, e := range d.measured.Value.Entries {
		f.AddFact(spec.Keyword(e.Name), kind.Cheap, e.Value.Text, func() (kind.Value, error) { return d.values[i], nil })
	}
}

func (d *figure) readMeasures() ([]measure, error) {
	node := d.measured.Value
	switch {
	case node.Form != spec.Map:
		return nil, node.Expected("names with what they measure").Hintf("write it like `measure: {c: length A B, t: angle A B C}`")
	case len(node.Entries) > maxMeasures:
		return nil, node.Pos.Errorf("too many measures: the limit is %d", maxMeasures)
	}
	taken := []string{pointsFact, kind.StepsFact, kind.StepFact}
	measures := make([]measure, len(node.Entries))
	for i, e := range node.Entries {
		name := spec.Keyword(e.Name)
		isOdd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' }
		if name == "" || strings.ContainsFunc(name, isOdd) || !unicode.IsLetter([]rune(name)[0]) {
			return nil, e.Pos.Errorf("%s cannot name a fact", diag.Quote(e.Name)).
				Hintf("use a letter, then any letters, digits and hyphens")
		}
		if slices.Contains(taken, name) {
			return nil, e.Pos.Errorf("there is already a fact %s", diag.Quote(name)).
				Hintf("choose another name; capitals make no difference")
		}
		taken = append(taken, name)
		m := &measures[i]
		err := m.read(e.Value)
		if err == nil {
			m.Of, err = d.indices(m.uses)
		}
		if err != nil {
			return nil, e.Value.Pos.Place(err)
		}
	}
	return measures, nil
}

func (m *measure) read(n *spec.Node) error {
	m.pos = n.Pos
	m.decimals = usualDecimals
	words := strings.Fields(n.Text)
	if last := len(words) - 1; last > 0 && spec.Keyword(words[last-1]) == "rounded" {
		var err error
		m.decimals, err = spec.Int(0, maxDecimals).Parse(n.Word(words[last]))
		if err != nil {
			return err
		}
		m.rounds = true
		words = words[:last-1]
	}
	verb := ""
	if len(words) > 0 {
		verb = spec.Keyword(words[0])
		m.uses = words[1:]
	}
	switch count := len(m.uses); {
	case verb == "length" && count == 2:
		m.Quantity = construct.Length
	case verb == "angle" && count == 3:
		m.Quantity = construct.Angle
	case verb == "area" && count > maxCorners:
		return n.Pos.Errorf("this area has too many corners: the limit is %d", maxCorners)
	case verb == "area" && count >= 3:
		m.Quantity = construct.Area
	default:
		return n.Expected("a measure").Hintf("write %s, with spaces between the points; it may end like `rounded 1`", measuresDoc)
	}
	return nil
}

// takeMeasures works out the facts that `measure` declares.
func (d *figure) takeMeasures() error {
	if !d.measured.Given {
		return nil
	}
	measures, err := d.readMeasures()
	if err != nil {
		return err
	}
	asked := make([]construct.Measure, len(measures))
	for i, m := range measures {
		asked[i] = m.Measure
	}
	solution, err := d.solution()
	if err != nil {
		return err
	}
	readings, err := kind.Checked(
		func() ([]construct.Reading, error) { return solution.Read(asked, d.declared.Budget()) },
		func(readings []construct.Reading) error { return construct.CheckReadings(solution, asked, readings) },
	)
	if fault, ok := errors.AsType[*construct.FaultError](err); ok {
		m := measures[fault.Index]
		if fault.Reason == construct.SelfCrossing {
			return m.pos.Errorf("the sides of this polygon cross or touch, so it has no one area").
				Hintf("list its corners in order round it")
		}
		return m.pos.Errorf("%s make no angle", prose.List(m.uses, "and")).
			Hintf("put the vertex in the middle; the others must be at different places from it")
	}
	for i, reading := range readings {
		d.values = append(d.values, measures[i].value(reading))
	}
	return err
}

// value writes a reading. Final zeros show that it is rounded, and go if nothing that can be seen was rounded away.
func (m measure) value(reading construct.Reading) kind.Value {
	if reading.Certainty == construct.Rational && !m.rounds {
		return kind.Rat(reading.Value)
	}
	text := reading.Value.FloatString(m.decimals)
	if reading.Certainty == construct.Unknown && !m.rounds {
		const fineDecimals = 11
		rounded, _ := new(big.Rat).SetString(text)
		if rounded.FloatString(fineDecimals) == reading.Value.FloatString(fineDecimals) {
			text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
		}
	}
	return kind.Value{Type: kind.NumberType, Text: text}
}
