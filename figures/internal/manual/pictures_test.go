package manual_test

import (
	"bytes"
	"math"
	"path"
	"strings"

	"bookfig/figures"
	"bookfig/figures/internal/layout"
	"bookfig/output"
	"bookfig/output/svg"
)

// picture is an SVG of the manual. Its name is its path from docs/, and its caption is Markdown.
type picture struct {
	name, alt, caption string
	width, height      float64
	data               []byte
}

// shipped is a spec under specs/. Its name is its path from there, without the extension.
type shipped struct {
	name, source string
	picture
}

func (m *manual) drawShippedSpecs() {
	for _, file := range filesUnder(m.t, root+"/specs", ".") {
		name, isSpec := strings.CutSuffix(file, ".yaml")
		if !isSpec || path.Base(name) == "bookfig" {
			continue
		}
		source := read(m.t, root+"/specs/"+file)
		pic, err := m.draw(file, source)
		if err != nil {
			m.t.Error(err)
		}
		m.specs = append(m.specs, shipped{name, source, m.keep(name, pic)})
	}
}

// drawExamples draws each spec that a hand-written page follows with its picture.
func (m *manual) drawExamples() {
	drawnFrom := map[string]string{}
	for _, name := range pages(m.t) {
		folder := folderUnderTheme(m.t)
		for _, l := range listings(m.t, name) {
			file := l.save(m.t, folder)
			if l.picture == "" {
				continue
			}
			if other, taken := drawnFrom[l.picture]; taken {
				m.t.Errorf("%s and %s both name their picture %s", other, l.place, l.picture)
			}
			drawnFrom[l.picture] = l.place
			pic, err := m.drawAt(file, l.text)
			if err != nil {
				m.t.Errorf("%s: %v", l.place, err)
			}
			m.keep(l.picture, pic)
		}
	}
}

// draw draws a spec as if it were a file under specs/.
func (m *manual) draw(file, source string) (picture, error) {
	return m.drawAt(root+"/specs/"+file, source)
}

func (m *manual) drawAt(file, source string) (picture, error) {
	figure, _, err := figures.Parse(m.t.Context(), file, []byte(source), figures.Options{})
	if err != nil {
		return picture{}, err
	}
	drawn, err := figure.Draw(figures.DrawOptions{})
	if err != nil {
		return picture{}, err
	}
	var caption strings.Builder
	for _, span := range drawn.Caption {
		if span.Maths {
			caption.WriteString("$`" + span.Text + "`$")
		} else {
			caption.WriteString(prose(span.Text))
		}
	}
	var data bytes.Buffer
	d := onPaper(drawn.Drawing)
	err = svg.Write(&data, d)
	return picture{alt: d.Alt, caption: caption.String(), width: d.Width, height: d.Height, data: data.Bytes()}, err
}

// keep adds a picture to the manual.
func (m *manual) keep(name string, pic picture) picture {
	pic.name = "pictures/" + name + ".svg"
	m.files[pic.name] = pic.data
	return pic
}

// onPaper puts a drawing on white paper. An image cannot tell whether the site round it
// is dark, only whether the reader's system is; on paper it reads either way.
func onPaper(d *output.Drawing) *output.Drawing {
	const margin = 6
	mounted := *d
	mounted.Width = math.Ceil(d.Width + 2*margin)
	mounted.Height = math.Ceil(d.Height + 2*margin)
	mounted.Description = ""
	w, h := int32(mounted.Width), int32(mounted.Height)
	mounted.Items = []output.Item{{Fill: &d.Paper, Path: &output.Path{
		Ops:    []output.Op{output.Move, output.Line, output.Line, output.Line, output.Close},
		Coords: []int32{0, 0, w, 0, w, h, 0, h},
		Scale:  1,
	}}}
	layout.PlaceDrawing(&mounted, d, margin, margin)
	return &mounted
}
