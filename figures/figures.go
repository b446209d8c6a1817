// Package figures turns a spec into facts and a drawing. The packages under
// bookfig/output write a drawing to a file.
package figures

import (
	"context"
	"io/fs"
	"slices"

	"bookfig/figures/internal/addressed"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/files"
	"bookfig/figures/internal/setting"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/theme"
	"bookfig/solvers"
)

// Options holds what a spec does not say for itself.
type Options struct {
	// Theme is a theme file to lay over the book's bookfig.yaml.
	Theme string
	// Progress, if set, hears how much of its budget a search has spent, from 0 to 1.
	// It may be called from several goroutines.
	Progress func(spent float64)
	// FS, if set, holds every file that is read, and the disk is not touched. Its root stands for
	// both the working folder and "/", and a path that leads above the root names no file.
	FS fs.FS
	// Set replaces keys of the spec, as the flag --set does. Each is KEY=VALUE with VALUE in YAML,
	// such as "view=problem". Pin and Move ignore them.
	Set []string
}

// Figure is a spec that has been read and found well formed. It is solved on
// demand, and is not safe for concurrent use.
type Figure struct {
	whole
	root   *spec.Node
	theme  *theme.Theme
	panels []*panel
	// panelled says that the author asked for panels, even if there is one.
	panelled bool
	// addressed has the marks that name panels.
	addressed *addressed.Marks
	// giveaways are notes of the facts that texts still quote when a setting asks for the problem.
	giveaways []*diag.Error

	ctx      context.Context
	progress func(spent float64)
	// shared is the panels' budget for the present fact or drawing.
	shared *solvers.Budget
}

// Kinds names the kinds of the figure's panels, each once.
func (f *Figure) Kinds() []string {
	var names []string
	for _, p := range f.panels {
		if !slices.Contains(names, p.kind) {
			names = append(names, p.kind)
		}
	}
	return names
}

// Load reads a spec from a file. Cancelling ctx stops the reading, and the figure's searches and layout whenever they start.
//
// It also returns the files that it read or tried to, the spec first, even
// when it fails: those are what make and a preview must watch.
func Load(ctx context.Context, path string, options Options) (*Figure, []string, error) {
	return load(ctx, path, options, func(r *files.Reader) (*spec.Node, error) { return r.Load(path, diag.Pos{}) })
}

// Parse is Load for a spec in memory. The name stands in messages, and its
// folder is where the theme and other files are looked for.
func Parse(ctx context.Context, name string, source []byte, options Options) (*Figure, []string, error) {
	return load(ctx, name, options, func(*files.Reader) (*spec.Node, error) { return spec.Parse(name, source) })
}

// rootReader reads the spec itself.
type rootReader func(*files.Reader) (*spec.Node, error)

func load(ctx context.Context, name string, options Options, read rootReader) (*Figure, []string, error) {
	r := newReader(ctx, name, options)
	figure, err := guard(diag.InFile(name), func() (*Figure, error) {
		root, err := read(r.files)
		if err != nil {
			return nil, err
		}
		r.settings, err = setting.Parse(name, options.Set)
		if err != nil {
			return nil, err
		}
		return r.figure(root)
	})
	return figure, r.files.Paths(), err
}

// pos is where an error that no key is to blame for is reported.
func (f *Figure) pos() diag.Pos { return f.panels[0].pos }
