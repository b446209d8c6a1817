package build

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"bookfig/cmd/bookfig/internal/report"
	"bookfig/cmd/bookfig/internal/snippet"
	"bookfig/output/eps"
	"bookfig/output/pdf"
	"bookfig/output/png"
	"bookfig/output/svg"
)

// format is a kind of file that build writes. Its name is its extension.
type format struct {
	name   string
	binary bool
	write  func(io.Writer, *content) error
}

// content is all that a format may need. The formats of one figure share it at once, so only tex may ask the figure for more.
type content struct {
	drawn
	job *job
	dpi float64
}

var formats = []format{
	{"svg", false, func(w io.Writer, c *content) error { return svg.Write(w, c.picture.Drawing) }},
	{"pdf", true, func(w io.Writer, c *content) error { return pdf.Write(w, c.picture.Drawing) }},
	{"eps", false, func(w io.Writer, c *content) error { return eps.Write(w, c.picture.Drawing) }},
	{"png", true, func(w io.Writer, c *content) error { return png.Write(w, c.picture.Drawing, c.dpi) }},
	{"tex", false, writeTeX},
	{"html", false, func(w io.Writer, c *content) error { return snippet.HTML(w, c.snippetFor("html")) }},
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

// withPictures adds a picture for each snippet that would have none.
func withPictures(chosen []format) []format {
	for _, f := range chosen {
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

func writeTeX(w io.Writer, c *content) error {
	facts, err := c.figure.Facts()
	if err != nil {
		return err
	}
	f := c.snippetFor("tex")
	f.Image = cmp.Or(f.Image, f.Name+".pdf")
	return snippet.TeX(w, f, facts)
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
