package figures

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"bookfig/figures/internal/addressed"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/files"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/setting"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/theme"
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
