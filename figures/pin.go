package figures

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/spec/edit"
	"bookfig/solvers"
)

// Pin returns a spec's source with what the solver chose written into it, so
// that the author can adjust it by hand. Comments, layout and encoding stay as
// they are, and the result has been drawn and found to give the same picture.
// If the solver chose nothing, the source comes back unchanged.
//
// The name is as for Parse.
func Pin(ctx context.Context, name string, source []byte, options Options) ([]byte, error) {
	options.Set = nil
	draw := func(source []byte) (*Figure, *Picture, error) {
		f, _, err := Parse(ctx, name, source, options)
		if err != nil {
			return nil, nil, err
		}
		picture, err := f.Draw(DrawOptions{})
		return f, picture, err
	}
	f, before, err := draw(source)
	if err != nil {
		return nil, err
	}
	return guard(f.pos(), func() ([]byte, error) {
		choices, err := f.choices()
		if err != nil || !slices.ContainsFunc(choices, func(c choice) bool { return c.changes != nil }) {
			return source, err
		}
		pinned, err := f.write(source, choices)
		if err != nil {
			return nil, err
		}
		_, after, err := draw(pinned)
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil:
			return nil, f.explainRefusal(choices, Errors(err)[0])
		case !samePicture(before, after):
			return nil, diag.Errorf("pinning would change the picture, so the spec is left as it is").
				Hintf("`bookfig facts` prints what the solver chose")
		}
		return pinned, nil
	})
}

// choice is what the solver chose for one panel.
type choice struct {
	// keys are the panel's, with all that it inherits.
	keys    *spec.Node
	changes []edit.Change
}

func (f *Figure) choices() ([]choice, error) {
	choices := make([]choice, len(f.panels))
	for i, p := range f.panels {
		choices[i].keys = p.node
		// A solution that is given is the author's, down to its letters.
		if p.Pin == nil || p.node.Get("solution") != nil {
			continue
		}
		pins, err := p.Pin()
		if err != nil {
			if errors.Is(err, solvers.ErrGaveUp) || p.Budget().Spend(0) != nil {
				return nil, p.explain(err)
			}
			continue // There is no solution, and the figure was drawn without one.
		}
		for _, pin := range pins {
			choices[i].changes = append(choices[i].changes, edit.Change(pin))
		}
	}
	return choices, nil
}

// write puts a choice that all panels share at the top of the spec, and otherwise each in its own panel.
func (f *Figure) write(source []byte, choices []choice) ([]byte, error) {
	editor := edit.New(source, f.root)
	if !f.panelled || f.canShare(choices) {
		err := editor.Set(f.root, choices[0].changes)
		return editor.Bytes(), err
	}
	if f.list.Given && f.list.Pos.Source != f.root.Pos.Source {
		return nil, f.panelsElsewhere(f.list.Pos.Source)
	}
	if f.each.Given {
		changes, err := f.changesToEach(choices)
		if err == nil {
			err = editor.Set(f.each.Value, changes)
		}
		return editor.Bytes(), err
	}
	done := map[*spec.Node]bool{} // An alias lists one panel twice.
	for i, item := range f.list.Value.Items {
		if choices[i].changes == nil || done[item] {
			continue
		}
		done[item] = true
		if err := editor.Set(item, choices[i].changes); err != nil {
			return nil, err
		}
	}
	return editor.Bytes(), nil
}

func (f *Figure) panelsElsewhere(source *diag.Source) error {
	return f.root.Get("extends").Pos.Errorf("the panels are listed in %s", source.Name).Hintf("pin that spec instead")
}

// changesToEach lists the panels' values under each key, which they must all have.
func (f *Figure) changesToEach(choices []choice) ([]edit.Change, error) {
	if source := f.each.Pos.Source; source != f.root.Pos.Source {
		return nil, f.panelsElsewhere(source)
	}
	lists := make([]edit.Change, len(choices[0].changes))
	for _, c := range choices {
		if !slices.EqualFunc(c.changes, choices[0].changes, func(a, b edit.Change) bool { return a.Key == b.Key }) {
			return nil, f.each.Pos.Errorf("the panels of each do not all have the same keys to pin").
				Hintf("list them under `panels` instead, as in `- {size: 4}`, and pin again")
		}
		for i, change := range c.changes {
			lists[i].Key = change.Key
			// A panel that has no use for a key that others need keeps its place in the list, with no value.
			if slices.ContainsFunc(choices, func(c choice) bool { return i < len(c.changes) && c.changes[i].Value != "" }) {
				lists[i].Value += "\n  -" + strings.ReplaceAll(change.Value, "\n", "\n  ")
			}
		}
	}
	return lists, nil
}

// canShare reports whether the panels all made one choice, and none sets a key that it changes.
func (f *Figure) canShare(choices []choice) bool {
	for i, c := range choices {
		if !slices.Equal(c.changes, choices[0].changes) {
			return false
		}
		own := f.each.Value
		if f.list.Given {
			own = f.list.Value.Items[i]
		}
		isOwn := func(change edit.Change) bool { return own.Get(change.Key) != nil }
		if own.Get("extends") != nil || slices.ContainsFunc(c.changes, isOwn) {
			return false
		}
	}
	return true
}

// explainRefusal says why the pinned spec does not build. Most often a key that had to go is inherited.
func (f *Figure) explainRefusal(choices []choice, refusal *Error) error {
	for _, c := range choices {
		for _, change := range c.changes {
			clash := c.keys.Get(change.Key)
			if change.Value != "" || clash == nil || !strings.Contains(refusal.Message+refusal.Source, change.Key) {
				continue
			}
			err := clash.Pos.Errorf("%s is inherited from here, and cannot stand beside the pinned %s", change.Key, c.changes[0].Key)
			if clash.Pos.Source != f.root.Pos.Source {
				return err.Hintf("pin %s instead, or move the key into %s", clash.Pos.Source.Name, f.root.Pos.Source.Name)
			}
			return err.Hintf("move %s from the top of the spec into its panels, and pin again", change.Key)
		}
	}
	return diag.Errorf("this spec cannot be pinned, because it would then be wrong: %s", refusal.Message).
		Hintf("`bookfig facts` prints what the solver chose")
}

func samePicture(a, b *Picture) bool {
	return a.Drawing.Width == b.Drawing.Width && a.Drawing.Height == b.Drawing.Height &&
		reflect.DeepEqual(a.Drawing.Items, b.Drawing.Items) && slices.Equal(a.Caption, b.Caption)
}
