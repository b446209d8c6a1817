package figures

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"

	"bookfig/figures/internal/addressed"
	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/files"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/setting"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/steps"
	"bookfig/figures/internal/theme"
	"bookfig/solvers"
)

// reader reads one spec and the files that it names.
type reader struct {
	ctx     context.Context
	options Options
	folder  string
	files   *files.Reader
	// settings are those of options.Set.
	settings []setting.Setting
	// themes holds each theme once, however many panels have it.
	themes map[themeKey]*theme.Theme
}

func newReader(ctx context.Context, name string, options Options) *reader {
	return &reader{ctx: ctx, options: options, folder: filepath.Dir(name), files: files.NewReader(options.FS)}
}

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

func (r *reader) figure(root *spec.Node) (*Figure, error) {
	switch root.Form {
	case spec.Null:
		return nil, root.Pos.Errorf("the spec is empty").
			Hintf("start it with a kind, such as `kind: triomino`; `bookfig new triomino` prints an example")
	case spec.Scalar, spec.List:
		return nil, root.Expected("keys with values").
			Hintf("write one key to a line, with a colon and a space after it: `kind: triomino`")
	}
	merged, err := r.files.Extend(root)
	if err != nil {
		return nil, err
	}
	merged, err = setting.Apply(merged, r.settings)
	if err != nil {
		return nil, err
	}
	f := &Figure{root: root, ctx: r.ctx, progress: r.options.Progress, giveaways: setting.Giveaways(merged)}
	wholeKeys := wholeDeclared()
	own, defaults := split(merged, wholeKeys)
	keys := spec.NewKeys(own)
	f.whole = declareWhole(keys)
	faults := []error{keys.Finish("a figure"), f.checkSize(root.Pos.Source), f.settleColumns(root.Pos.Source)}
	// A faulty edition is reported by the panels that inherit it.
	asked := declareEdition(spec.NewKeys(merged))
	f.theme, err = r.theme(themeKey{merged.Get("theme"), asked.Value})
	faults = append(faults, err)

	f.panelled = f.list.Given || f.each.Given
	f.addressed, defaults, err = addressed.Lift(defaults)
	faults = append(faults, err)
	nodes, err := r.panelNodes(&f.whole, defaults, wholeKeys)
	faults = append(faults, err, setting.Unused(r.settings, defaults, nodes))
	faults = append(faults, r.readPanels(f, nodes, wholeKeys))
	// A budget that validation has used was made before all the panels were known.
	f.shared = nil
	if len(f.panels) > 0 && !slices.Contains(f.panels, nil) {
		faults = append(faults, f.checkExpectedNames())
	}
	if err := errors.Join(faults...); err != nil {
		return nil, errors.Join(err, f.checkTexts())
	}
	f.shareSpacing()
	if err := f.reshapePanels(); err != nil {
		return nil, err
	}
	return f, nil
}

func (r *reader) readPanels(f *Figure, nodes []*spec.Node, wholeKeys []spec.Declared) error {
	var faults []error
	bulk := 0
	for i, node := range nodes {
		if err := r.ctx.Err(); err != nil {
			return err
		}
		p, err := r.panel(f, node, wholeKeys)
		f.panels = append(f.panels, p)
		if err != nil {
			faults = append(faults, diag.InPanel(i+1, err))
		}
		if p != nil && len(nodes) > 1 {
			p.number = i + 1
			bulk += p.Bulk
		}
		if bulk > maxBulk {
			return errors.Join(append(faults, tooBulky(f.panelsPos(), i+1))...)
		}
		if len(faults) == maxFaults {
			break
		}
	}
	return joinPanelFaults(faults, len(f.panels))
}

// checkTexts finds faults of TeX in a spec that will not get as far as being drawn.
func (f *Figure) checkTexts() error {
	var faults []error
	anyFact := func(string) (string, bool, error) { return "0", false, nil }
	check := func(panel int, t *theme.Theme, text diag.Text) {
		if t == nil || len(faults) >= maxFaults {
			return
		}
		if _, err := t.Setter.Plain(text.Value, anyFact); err != nil {
			faults = append(faults, diag.InPanel(panel, layout.TextError(text, err)))
		}
	}
	check(0, f.theme, f.caption.Value)
	check(0, f.theme, f.alt.Value)
	for _, p := range f.panels {
		if p == nil {
			continue
		}
		check(p.number, p.theme, p.label)
		for _, mark := range p.marks {
			for _, text := range mark.Texts() {
				check(p.number, p.theme, text)
			}
		}
	}
	return joinPanelFaults(faults, len(f.panels))
}

// checkSize lets a spec's own size stand in for the one that it extends, and refuses two that conflict.
func (w *whole) checkSize(own *diag.Source) error {
	for _, side := range []*spec.Field[spec.Extent]{&w.width, &w.height} {
		switch {
		case !w.unit.Given || !side.Given:
		case w.unit.Pos.Source == side.Pos.Source:
			return w.unit.Pos.Errorf("unit sets the size, and so does the width or height").
				Hintf("keep one or the other")
		case w.unit.Pos.Source == own:
			*side = spec.Field[spec.Extent]{}
		default:
			w.unit = spec.Field[spec.Extent]{}
		}
	}
	return nil
}

// split parts a map into the entries that are declared and the rest.
func split(node *spec.Node, declared []spec.Declared) (in, out *spec.Node) {
	in = &spec.Node{Form: spec.Map, Pos: node.Pos}
	out = &spec.Node{Form: spec.Map, Pos: node.Pos}
	for _, e := range node.Entries {
		key := e.Key()
		// A kind may have its own `columns`, which is a list; the number of panels in a row never is.
		isKindsColumns := key == "columns" && e.Value.Form == spec.List
		if !isKindsColumns && declares(declared, key) {
			in.Entries = append(in.Entries, e)
		} else {
			out.Entries = append(out.Entries, e)
		}
	}
	return in, out
}

func declares(declared []spec.Declared, key string) bool {
	return slices.ContainsFunc(declared, func(d spec.Declared) bool { return d.Name == key })
}

// themeKey is what a spec or panel says of its theme: the value of `theme`, and its own edition if it has one.
type themeKey struct {
	own     *spec.Node
	edition edition.Edition
}

// theme returns nil for a theme with faults, which it reports only the first time.
func (r *reader) theme(key themeKey) (*theme.Theme, error) {
	if t, ok := r.themes[key]; ok {
		return t, nil
	}
	t, err := theme.Load(theme.Request{
		Files:    r.files,
		Folder:   r.folder,
		Override: r.options.Theme,
		Own:      key.own,
		Edition:  key.edition,
	})
	if r.themes == nil {
		r.themes = map[themeKey]*theme.Theme{}
	}
	r.themes[key] = t
	return t, err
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
