package figures

import (
	"encoding/json"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/spec"
)

// Fact is something true of a figure, whatever its view. For a figure of
// panels it is the list of their values.
type Fact struct {
	Name  string
	value kind.Value
	// panelled says that value lists the panels' values.
	panelled bool
	// quoted is the value as a sentence has it.
	quoted   kind.Value
	language phrase.Language
}

// Panels returns the fact as each panel has it. A figure without panels counts as one.
func (f Fact) Panels() []Fact {
	if !f.panelled {
		return []Fact{f}
	}
	each := make([]Fact, len(f.value.Items))
	for i, item := range f.value.Items {
		each[i] = Fact{Name: f.Name, value: item, quoted: item, language: f.language}
	}
	return each
}

// String returns the bare value: lists space-separated, fractions as 1/30, a picture a line to a row.
func (f Fact) String() string { return f.value.String() }

// TeX returns the value as TeX source, and whether that is maths rather than plain text.
// From edition 2, a value that all panels share is given once.
func (f Fact) TeX() (source string, maths bool) { return inText(f.quoted) }

// Singular reports whether a noun that follows the value, as the method TeX gives it, is singular in the figure's language.
func (f Fact) Singular() bool {
	text, _ := f.TeX()
	return f.language.IsSingular(text)
}

// MarshalJSON writes whole numbers and truths as such, lists and pictures as arrays, and the rest as strings.
func (f Fact) MarshalJSON() ([]byte, error) {
	switch v := f.value; {
	case v.Type == kind.ListType:
		items := make([]Fact, len(v.Items))
		for i, item := range v.Items {
			items[i].value = item
		}
		return json.Marshal(items)
	case v.Type == kind.PictureType:
		return json.Marshal(append([]string{}, strings.Fields(v.Text)...))
	case v.Type == kind.TruthType, v.Type == kind.NumberType && !strings.Contains(v.Text, "/"):
		return []byte(v.Text), nil
	}
	return json.Marshal(f.value.Text)
}

// Fact computes one fact. It is an error to ask for one that is undefined, such as the pieces of a board that cannot be tiled.
func (f *Figure) Fact(name string) (Fact, error) {
	return guard(f.pos(), func() (Fact, error) {
		value, err := f.value(name)
		return f.factOf(spec.Keyword(name), value), err
	})
}

// Facts computes the facts that are cheap and defined, and those that the spec expects.
func (f *Figure) Facts() ([]Fact, error) {
	return guard(f.pos(), func() ([]Fact, error) {
		var facts []Fact
		for _, fact := range f.panels[0].Facts {
			wanted := f.expect.Value.Get(fact.Name) != nil || fact.Name == kind.StepsFact && f.panels[0].steps.Given
			if fact.Cost == kind.Costly && !wanted {
				continue
			}
			value, err := f.value(fact.Name)
			if err == nil {
				facts = append(facts, f.factOf(fact.Name, value))
			} else if stopped := f.ctx.Err(); stopped != nil {
				return nil, stopped
			}
		}
		return facts, nil
	})
}

func (f *Figure) factOf(name string, value kind.Value) Fact {
	return Fact{Name: name, value: value, panelled: f.panelled, quoted: f.once(value), language: f.theme.Language}
}

// quoted returns a fact as a sentence has it.
func (f *Figure) quoted(name string) (kind.Value, error) {
	value, err := f.value(name)
	return f.once(value), err
}

// once returns the value that all panels share, or else the list as it is.
func (f *Figure) once(values kind.Value) kind.Value {
	if !f.panelled || len(values.Items) == 0 || !f.theme.Edition.Has(edition.SharedFacts) {
		return values
	}
	first := values.Items[0]
	text := first.String()
	if slices.ContainsFunc(values.Items[1:], func(v kind.Value) bool { return v.String() != text }) {
		return values
	}
	return first
}

func (f *Figure) value(name string) (kind.Value, error) {
	if !f.panelled {
		return f.panels[0].value(name)
	}
	list := kind.Value{Type: kind.ListType}
	f.shared = nil
	for _, p := range f.panels {
		if err := f.ctx.Err(); err != nil {
			return list, err
		}
		value, err := p.value(name)
		if err != nil {
			return list, diag.InPanel(p.number, err)
		}
		list.Items = append(list.Items, value)
	}
	return list, nil
}

func (p *panel) value(name string) (kind.Value, error) {
	fact, err := p.Fact(name)
	if err != nil {
		return kind.Value{}, err
	}
	value, known := p.facts[fact.Name]
	if known {
		return value, nil
	}
	value, err = p.factOfSteps(fact).Value()
	if err != nil {
		hint := "so the fact `" + fact.Name + "` is undefined in every view; change the problem, or do without the fact"
		return value, p.explainWith(err, hint)
	}
	if p.facts == nil {
		p.facts = map[string]kind.Value{}
	}
	p.facts[fact.Name] = value
	return value, nil
}

// forText adapts a source of facts to \fact{…}.
func forText(value func(string) (kind.Value, error)) func(string) (string, bool, error) {
	return func(name string) (string, bool, error) {
		v, err := value(name)
		text, maths := inText(v)
		if len(text) > maxFactText {
			return "", false, diag.Errorf("the fact %s is too long for a text: the limit is %d characters", name, maxFactText).
				Hintf("`bookfig facts` prints it")
		}
		return text, maths, err
	}
}

func inText(v kind.Value) (text string, maths bool) {
	switch v.Type {
	case kind.FormulaType:
		return v.Text, true
	case kind.NumberType:
		return v.Text, strings.HasPrefix(v.Text, "-")
	case kind.ListType:
		words := make([]string, len(v.Items))
		for i, item := range v.Items {
			var isMaths bool
			words[i], isMaths = inText(item)
			maths = maths || isMaths
		}
		return strings.Join(words, ", "), maths
	}
	return v.Text, false
}
