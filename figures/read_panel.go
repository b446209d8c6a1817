package figures

import (
	"cmp"
	"errors"
	"slices"

	"bookfig/figures/internal/addressed"
	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/steps"
	"bookfig/figures/internal/theme"
	"bookfig/figures/internal/tokens"
	"bookfig/solvers"
)

// panel is one kind's figure within a spec; most specs have just one.
type panel struct {
	*kind.Figure
	kind string
	// node holds its keys, with all that it inherits.
	node *spec.Node
	pos  diag.Pos
	// number counts from 1, and is 0 for the only panel.
	number int
	label  diag.Text
	marks  []*annotate.Mark
	theme  *theme.Theme
	effort float64
	facts  map[string]kind.Value
	steps  spec.Field[steps.Set]
	// timed is its timeline, once that has been asked for.
	timed *timeline
}

// kindOf finds a map's kind.
func kindOf(node *spec.Node) (kind.Kind, error) {
	named := node.Get("kind")
	if named == nil {
		for _, e := range node.Entries {
			if diag.Nearest(e.Name, []string{"kind", "extends"}) != "" {
				return kind.Kind{}, e.Pos.Unknown("key", e.Name, []string{"kind", "extends"})
			}
		}
		return kind.Kind{}, node.Pos.Errorf("the spec does not say its kind").
			Hintf("add `kind:` with one of %s", kindType().Doc)
	}
	name, err := kindType().Parse(named)
	if err != nil {
		return kind.Kind{}, named.Pos.Place(err)
	}
	i := slices.IndexFunc(kinds.Registry, func(k kind.Kind) bool { return k.Name == name })
	return kinds.Registry[i], nil
}

// editionFault checks a map's edition alone. One that is too new may explain a kind that is unknown.
func editionFault(node *spec.Node) error {
	asked := node.Get("edition")
	if asked == nil {
		return nil
	}
	_, err := spec.Edition().Parse(asked)
	return err
}

// panel reads one kind's keys. The panel is nil only if the kind is unknown.
func (r *reader) panel(f *Figure, node *spec.Node, wholeKeys []spec.Declared) (*panel, error) {
	of, err := kindOf(node)
	if err != nil {
		return nil, errors.Join(err, editionFault(node))
	}
	keys := spec.NewKeys(node)
	p := &panel{Figure: of.Declare(keys), kind: of.Name, node: node, pos: node.Get("kind").Pos}
	c := declareCommon(keys, spec.OneOf("view", p.ViewNames()...))
	// The whole's keys are gone from the node, but may be what a slip was meant to be.
	// A list of columns is still here, and is unknown unless the kind declares it.
	for _, d := range wholeKeys {
		if node.Get(d.Name) == nil {
			keys.Declared = append(keys.Declared, d)
		}
	}
	keys.Advice = p.advice
	p.label = c.label.Value
	p.effort = c.effort.Value
	p.steps = c.steps
	p.View = c.view
	p.Seed = uint64(c.seed.Value)
	p.ReadFile = r.files.Text
	p.Budget = func() *solvers.Budget { return f.budget(p) }
	var themeErr error
	p.theme, themeErr = r.theme(themeKey{c.theme.Value, c.edition.Value})
	p.Edition = cmp.Or(c.edition.Value, edition.First)
	if p.theme != nil {
		p.Edition = p.theme.Edition
		p.Language = p.theme.Language
	}
	faults := []error{keys.Finish("the kind " + of.Name)}
	if keys.Sound {
		faults = append(faults, p.explain(p.Validate()))
	}
	faults = append(faults, themeErr)
	if err := addressed.Refuse(node); err != nil {
		return p, errors.Join(append(faults, err)...)
	}
	if c.annotate.Given && p.theme != nil {
		err = p.countTokens(c.annotate.Value)
		if err == nil {
			p.marks, err = annotate.Parse(c.annotate.Value, p.theme, p.ViewNames(), p.View.Value)
		}
		faults = append(faults, err)
	}
	if p.theme != nil {
		faults = append(faults, p.addKindsStyles())
	}
	if err := errors.Join(faults...); err != nil {
		return p, err
	}
	p.Annotated = c.annotate.Given
	return p, annotate.Reshape(p.marks, p.Reshape)
}

// addKindsStyles puts the styles that the kind's own keys give before the marks, which may change them again.
func (p *panel) addKindsStyles() error {
	var edits []*annotate.Mark
	var faults []error
	for _, s := range p.Styles {
		edit, err := annotate.StyleOf(s.Part, s.Style, p.theme)
		edits = append(edits, edit)
		faults = append(faults, err)
	}
	p.marks = append(edits, p.marks...)
	return errors.Join(faults...)
}

// countTokens declares a fact for each of the marks such as counters that a panel has, unless its kind has one of that name.
func (p *panel) countTokens(marks *spec.Node) error {
	// bulkPerToken weighs a token against a cell of a tiling.
	const bulkPerToken = 50
	counts, held, err := tokens.Tally(marks)
	p.Bulk += bulkPerToken * held
	for _, key := range tokens.Keys() {
		count, isUsed := counts[key]
		if isUsed && !slices.ContainsFunc(p.Facts, func(f kind.Fact) bool { return f.Name == key }) {
			p.AddKnownFact(key, "How many "+key+" the marks draw.", kind.Int(count))
		}
	}
	return err
}
