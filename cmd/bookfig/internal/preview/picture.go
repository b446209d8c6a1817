package preview

import (
	"context"
	"path/filepath"

	"bookfig/cmd/internal/display"
	"bookfig/figures"
	"bookfig/output"
)

// pictures is a figure in each scheme: the dark one has a layout of its own. They do not change once they are shown.
type pictures struct {
	ID    string           `json:"id"`
	Light *display.Picture `json:"light"`
	Dark  *display.Picture `json:"dark"`
}

func (p *pictures) summary() *pictures {
	if p == nil {
		return nil
	}
	return &pictures{ID: p.ID, Light: p.Light.Summary(), Dark: p.Dark.Summary()}
}

// drawer solves and draws a spec of a folder. The figure was loaded under ctx.
type drawer func(ctx context.Context, figure *figures.Figure, folder string) (*pictures, error)

func draw(_ context.Context, figure *figures.Figure, folder string) (*pictures, error) {
	light, err := drawIn(output.Light, figure, folder)
	if err != nil {
		return nil, err
	}
	dark, err := drawIn(output.Dark, figure, folder)
	if err != nil {
		return nil, err
	}
	return &pictures{Light: light, Dark: dark}, nil
}

func drawIn(scheme output.Scheme, figure *figures.Figure, folder string) (*display.Picture, error) {
	p, err := display.Draw(figure, scheme)
	if err != nil {
		return nil, err
	}
	p.Warnings = seenFrom(folder, p.Warnings)
	p.Notes = seenFrom(folder, p.Notes)
	return p, nil
}

// seenFrom names each fault's file from a folder. It quotes no line of a file outside, and says only where it is.
func seenFrom(folder string, faults []display.Fault) []display.Fault {
	var all []display.Fault
	for _, f := range faults {
		if !inside(folder, f.File) {
			f.Source = ""
		}
		if f.File != "" {
			f.File = nameIn(folder, f.File)
		}
		all = append(all, f)
	}
	return all
}

func nameIn(folder, path string) string {
	if name, err := filepath.Rel(folder, path); err == nil {
		path = name
	}
	return filepath.ToSlash(path)
}

// inside reports whether a file is in a folder or below it, once links are followed.
func inside(folder, path string) bool {
	return filepath.IsLocal(nameIn(followed(folder), followed(path)))
}

func followed(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}
