package figures

import (
	"math"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/kinds"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/steps"
)

// onDrawing is the value of `centre` that leaves labels out of account.
const onDrawing = "drawing"

// whole holds the keys that belong to a figure, not to each of its panels.
type whole struct {
	unit, gap       spec.Field[spec.Extent]
	width, height   spec.Field[spec.Extent]
	caption, alt    spec.Field[diag.Text]
	expect          spec.Field[*spec.Node]
	list, each      spec.Field[*spec.Node]
	columns, across spec.Field[int]
	between         spec.Field[[]spec.Field[diag.Text]]
	align, centre   spec.Field[string]
}

func declareWhole(keys *spec.Keys) whole {
	object := spec.Schema{Type: []string{"object"}}
	objects := spec.Schema{Type: []string{"array"}, Items: &object}
	var w whole
	w.unit = spec.Telltale(keys, "unit", spec.Distance(spec.MinLength), "",
		"the printed size of one cell or coordinate step")
	w.width = spec.Telltale(keys, "width", spec.Width(), "",
		"the printed width of the whole; a percentage is of the text block")
	w.height = spec.Telltale(keys, "height", spec.Height(), "",
		"the printed height of the whole; with width too, the figure fits within both")
	w.caption = spec.Telltale(keys, "caption", spec.Text(), "", "for the including document; not drawn")
	w.alt = spec.Key(keys, "alt", spec.Text(), "", "alt text, in place of the generated one")
	w.expect = spec.Telltale(keys, "expect", spec.Raw("facts with their values", object), "",
		"facts that must hold, or the build fails")
	w.list = spec.Telltale(keys, "panels", spec.Raw("a list of specs", objects), "",
		"figures to set side by side; the other keys are their defaults")
	w.each = spec.Telltale(keys, "each", spec.Raw("keys with lists of values", object), "",
		"makes one panel for each value; several keys advance together")
	w.columns = spec.Key(keys, "columns", spec.Int(1, maxPanels), "", "how many panels stand in a row")
	w.across = spec.Key(keys, "across", spec.Int(1, maxPanels), "",
		"columns by another name, for a kind that has columns of its own")
	w.gap = spec.Key(keys, "gap", spec.Distance(0), "", "the space between panels")
	w.between = spec.Key(keys, "between", spec.ListOf(spec.Text(), maxPanels), "",
		"text between neighbouring panels: one for all gaps, or one for each")
	w.align = spec.Key(keys, "align", spec.OneOf("alignment", layout.Alignments()...), "",
		"where the panels of a row are level (by default the bottom, or the middle if a text or mark stands between them), "+
			"or those of a column flush")
	w.centre = spec.Key(keys, "centre", spec.OneOf("centring", "all", onDrawing), "all",
		"what is in the middle of the figure's width: all of it, or the drawing without its labels")
	return w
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

// settleColumns reads across as columns. A spec's own stands in for the one that it extends.
func (w *whole) settleColumns(own *diag.Source) error {
	switch {
	case !w.across.Given:
	case w.columns.Given && w.columns.Pos.Source == w.across.Pos.Source:
		return w.across.Pos.Errorf("across and columns both say how many panels stand in a row").Hintf("keep one or the other")
	case !w.columns.Given || w.columns.Pos.Source != own:
		w.columns = w.across
	}
	return nil
}

// common holds the keys that every kind has.
type common struct {
	edition  spec.Field[edition.Edition]
	view     spec.Field[string]
	label    spec.Field[diag.Text]
	steps    spec.Field[steps.Set]
	annotate spec.Field[*spec.Node]
	theme    spec.Field[*spec.Node]
	seed     spec.Field[int]
	effort   spec.Field[float64]
}

func kindType() spec.Type[string] {
	names := make([]string, len(kinds.Registry))
	for i, kind := range kinds.Registry {
		names[i] = kind.Name
	}
	return spec.OneOf("kind", names...)
}

func declareCommon(keys *spec.Keys, views spec.Type[string]) common {
	spec.Telltale(keys, "kind", kindType(), spec.Required, "what to draw")
	spec.Telltale(keys, "extends", spec.Text(), "", "a spec to start from")
	var c common
	c.edition = declareEdition(keys)
	c.view = spec.Telltale(keys, "view", views, "solution", "which picture of it to draw")
	c.steps = spec.Key(keys, "steps", steps.Type(), "", "draws these steps of how the figure comes about, as panels; 0 is the start")
	c.label = spec.Telltale(keys, "label", spec.Text(), "", "text set under the figure or panel")
	c.annotate = spec.Telltale(keys, "annotate", spec.Raw("a list of marks", spec.Schema{}), "",
		"marks drawn over the figure")
	c.theme = spec.Telltale(keys, "theme", spec.Raw("a theme file, theme keys, or a list of those", spec.Schema{}), "",
		"laid over the book's theme")
	c.seed = spec.Key(keys, "seed", spec.Int(0, math.MaxInt32), "0",
		"picks another of the equally good layouts or solutions")
	c.effort = spec.Key(keys, "effort", spec.Float(minEffort, maxEffort), "1",
		"multiplies the search budget; never changes a picture that was found without it")
	return c
}

func declareEdition(keys *spec.Keys) spec.Field[edition.Edition] {
	const help = "which layouts and solutions are chosen, in place of the theme's edition; those of an edition never change"
	return spec.Telltale(keys, "edition", spec.Edition(), "", help)
}

// panelsPos is where a fault of the panels together is reported.
func (w *whole) panelsPos() diag.Pos {
	if w.list.Given {
		return w.list.Pos
	}
	return w.each.Pos
}
