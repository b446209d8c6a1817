package build

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bookfig/cmd/bookfig/internal/report"
	"bookfig/cmd/bookfig/internal/snippet"
	"bookfig/output"
	"bookfig/output/eps"
	"bookfig/output/pdf"
	"bookfig/output/png"
	"bookfig/output/svg"
)

// format is a kind of file that build writes. Its name is its extension.
type format struct {
	name   string
	binary bool
	// onePicture says that each frame needs a file of its own.
	onePicture bool
	// write is told which frame, if it takes only one.
	write func(w io.Writer, c *content, frame int) error
}

// content is all that a format may need. The formats of one figure share it at once, so only tex may ask the figure for more.
type content struct {
	drawn
	job *job
	dpi float64
}

// pages returns the frames, or else the one picture.
func (c *content) pages() []*output.Drawing {
	if c.sequence == nil {
		return []*output.Drawing{c.picture.Drawing}
	}
	pages := make([]*output.Drawing, len(c.sequence.Frames))
	for i, frame := range c.sequence.Frames {
		pages[i] = frame.Drawing
	}
	return pages
}

var formats = []format{
	{name: "svg", onePicture: true, write: writeSVG},
	{name: "pdf", binary: true, write: writePDF},
	{name: "eps", onePicture: true, write: writeEPS},
	{name: "png", binary: true, onePicture: true, write: writePNG},
	{name: "tex", write: writeTeX},
	{name: "html", write: writeHTML},
}

func writeSVG(w io.Writer, c *content, frame int) error { return svg.Write(w, c.pages()[frame]) }
func writeEPS(w io.Writer, c *content, frame int) error { return eps.Write(w, c.pages()[frame]) }
func writePNG(w io.Writer, c *content, frame int) error { return png.Write(w, c.pages()[frame], c.dpi) }

func writePDF(w io.Writer, c *content, _ int) error {
	pages := c.pages()
	if len(pages) > 1 {
		// The first page's words become the document's.
		first := *pages[0]
		first.Alt, first.AltLanguage = c.sequence.Alt, c.sequence.AltLanguage
		first.Description = ""
		pages[0] = &first
	}
	return pdf.Write(w, pages...)
}

func writeHTML(w io.Writer, c *content, _ int) error {
	if c.sequence != nil {
		return snippet.Stepper(w, c.job.name, c.sequence)
	}
	return snippet.HTML(w, c.snippetFor("html"))
}

// includes lists the formats of picture that each snippet can include, the best first.
var includes = map[string][]string{"tex": {"pdf", "eps", "png"}, "html": {"svg", "png"}}

// pictureFor returns the one among formats that a snippet would include, or "".
func pictureFor(snippet string, formats []format) string {
	for _, name := range includes[snippet] {
		if slices.ContainsFunc(formats, func(f format) bool { return f.name == name }) {
			return name
		}
	}
	return ""
}

// withPictures adds a picture for each snippet that would have none. A stepper holds its own.
func withPictures(chosen []format, frames bool) []format {
	for _, f := range chosen {
		if frames && f.name == "html" {
			continue
		}
		if pictures := includes[f.name]; pictures != nil && pictureFor(f.name, chosen) == "" {
			picture, _ := formatNamed(pictures[0])
			chosen = append(chosen, picture)
		}
	}
	return chosen
}

func (c *content) snippetFor(name string) snippet.Figure {
	f := snippet.Figure{Name: c.job.name, Picture: c.picture}
	var written []format
	for _, o := range c.job.outputs {
		written = append(written, o.format)
	}
	if picture := pictureFor(name, written); picture != "" {
		f.Image = f.Name + "." + picture
	}
	return f
}

func writeTeX(w io.Writer, c *content, _ int) error {
	facts, err := c.figure.Facts()
	if err != nil {
		return err
	}
	f := c.snippetFor("tex")
	f.Image = cmp.Or(f.Image, f.Name+".pdf")
	f.Folder = fromHere(filepath.Dir(c.job.outputs[0].path))
	f.Portable = c.portablePicture()
	if c.sequence == nil {
		return snippet.TeX(w, f, facts)
	}
	overlays := make([]snippet.Overlay, len(c.sequence.Frames))
	for i, frame := range c.sequence.Frames {
		overlays[i] = snippet.Overlay{Image: f.Image, Page: i + 1, Alt: frame.Drawing.Alt}
		if filepath.Ext(f.Image) != ".pdf" {
			overlays[i] = snippet.Overlay{Image: framePath(f.Image, i), Alt: frame.Drawing.Alt}
		}
	}
	return snippet.Overlays(w, f, facts, overlays)
}

// portablePicture names the written picture that a word processor is surest to show, or "". Of frames it is the last.
func (c *content) portablePicture() string {
	for _, name := range []string{"png", "svg"} {
		if !slices.ContainsFunc(c.job.outputs, func(o outputFile) bool { return o.format.name == name }) {
			continue
		}
		file := c.job.name + "." + name
		if c.sequence != nil {
			return framePath(file, len(c.sequence.Frames)-1)
		}
		return file
	}
	return ""
}

// fromHere returns the way down to a folder from the working folder, or "" if there is none.
func fromHere(folder string) string {
	if here, err := os.Getwd(); err == nil && filepath.IsAbs(folder) {
		folder, _ = filepath.Rel(here, folder)
	}
	if folder == "." || !filepath.IsLocal(folder) {
		return ""
	}
	return filepath.ToSlash(folder)
}

// FormatNames lists the formats that a build can write.
func FormatNames() []string {
	names := make([]string, len(formats))
	for i, f := range formats {
		names[i] = f.name
	}
	return names
}

// formatNamed takes a name or an extension, in either case.
func formatNamed(name string) (format, bool) {
	name = strings.TrimPrefix(strings.TrimSpace(name), ".")
	i := slices.Index(FormatNames(), strings.ToLower(name))
	if i < 0 {
		return format{}, false
	}
	return formats[i], true
}

func parseFormats(names []string) ([]format, error) {
	var chosen []format
	for _, name := range names {
		f, known := formatNamed(name)
		if !known {
			return nil, report.Usagef("unknown format %q; the formats are %s", name, strings.Join(FormatNames(), ", "))
		}
		if !slices.ContainsFunc(chosen, func(other format) bool { return other.name == f.name }) {
			chosen = append(chosen, f)
		}
	}
	return chosen, nil
}
