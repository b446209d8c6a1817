package preview

import (
	"bytes"
	"context"
	"errors"
	"math"
	"path/filepath"

	"bookfig/cmd/bookfig/internal/snippet"
	"bookfig/figures"
	"bookfig/geometry"
	"bookfig/output"
	"bookfig/output/svg"
)

// picture is a drawn figure with all that is said of it. It does not change once it is shown.
type picture struct {
	ID string `json:"id"`
	// Width and Height are in points.
	Width       float64 `json:"width"`
	Height      float64 `json:"height"`
	Alt         string  `json:"alt"`
	Description string  `json:"description"`
	Caption     []span  `json:"caption,omitempty"`
	Facts       []fact  `json:"facts,omitempty"`
	Warnings    []fault `json:"warnings,omitempty"`
	Notes       []fault `json:"notes,omitempty"`
	// Steps is nil unless the figure shows several.
	Steps *steps `json:"steps,omitempty"`

	schemes
	anchors []figures.Anchor
}

// schemes is a drawing as SVG for each page.
type schemes struct{ light, dark []byte }

func inSchemes(d *output.Drawing) (schemes, error) {
	var light, dark bytes.Buffer
	err := svg.Write(&light, d)
	d.Scheme = output.Dark
	err = errors.Join(err, svg.Write(&dark, d))
	return schemes{light.Bytes(), dark.Bytes()}, err
}

type span struct {
	Text   string `json:"text"`
	Maths  bool   `json:"maths,omitempty"`
	Bold   bool   `json:"bold,omitempty"`
	Italic bool   `json:"italic,omitempty"`
	// Style is CSS for its family and colour.
	Style string `json:"style,omitempty"`
	// MathML stands in for Text, if the maths could be converted.
	MathML string `json:"mathml,omitempty"`
}

type fact struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// fault is an error, a warning or a note. Its File starts from the previewed folder.
type fault struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Source  string `json:"source"`
	Message string `json:"message"`
	Hint    string `json:"hint"`
}

// drawer solves and draws a spec of a folder. The figure was loaded under ctx.
type drawer func(ctx context.Context, figure *figures.Figure, folder string) (*picture, error)

func draw(_ context.Context, figure *figures.Figure, folder string) (*picture, error) {
	drawn, err := figure.Draw(figures.DrawOptions{ListAnchors: true})
	if err != nil {
		return nil, err
	}
	facts, err := figure.Facts()
	if err != nil {
		return nil, err
	}
	d := drawn.Drawing
	p := &picture{
		Width: d.Width, Height: d.Height, Alt: d.Alt, Description: d.Description,
		Warnings: faults(drawn.Warnings, folder), Notes: faults(drawn.Notes, folder), anchors: drawn.Anchors,
	}
	for _, s := range drawn.Caption {
		shown := span{Text: s.Text, Maths: s.Maths, Bold: s.Bold, Italic: s.Italic, Style: snippet.Style(s)}
		if s.Maths {
			if markup, ok := snippet.MathML(s.Text); ok {
				shown.MathML = markup
			}
		}
		p.Caption = append(p.Caption, shown)
	}
	for _, f := range facts {
		p.Facts = append(p.Facts, fact{f.Name, abridged(f.String())})
	}
	p.schemes, err = inSchemes(d)
	if err != nil {
		return nil, err
	}
	p.Steps, err = drawSteps(figure)
	return p, err
}

// abridged keeps a fact such as the picture of a huge board from swamping the page.
func abridged(value string) string {
	const longest = 2000
	count := 0
	for i := range value {
		count++
		if count > longest {
			return value[:i] + "…"
		}
	}
	return value
}

// faults quotes no line of a file outside the folder, and says only where it is.
func faults(errs []*figures.Error, folder string) []fault {
	var all []fault
	for _, e := range errs {
		f := fault{Line: e.Line, Column: e.Column, Message: e.Message, Hint: e.Hint}
		if e.File != "" {
			f.File = nameIn(folder, e.File)
		}
		if inside(folder, e.File) {
			f.Source = e.Source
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

// part is an anchor as the page wants it.
type part struct {
	Name    string       `json:"name"`
	At      [2]float64   `json:"at"`
	Outline [][2]float64 `json:"outline"`
	Area    bool         `json:"area"`
}

func (p *picture) parts() []part {
	rounded := func(v geometry.Vec) [2]float64 {
		return [2]float64{math.Round(v.X*100) / 100, math.Round(v.Y*100) / 100}
	}
	all := make([]part, len(p.anchors))
	for i, a := range p.anchors {
		all[i] = part{Name: a.Address, At: rounded(a.At), Area: a.Area, Outline: make([][2]float64, len(a.Outline))}
		for k, v := range a.Outline {
			all[i].Outline[k] = rounded(v)
		}
	}
	return all
}
