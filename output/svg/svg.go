// Package svg writes a drawing as SVG that can stand alone, go in an <img>,
// or be pasted any number of times into one HTML or Markdown page.
package svg

import (
	"bufio"
	"io"
	"slices"

	svgo "github.com/ajstarks/svgo/float"

	"bookfig/output"
	"bookfig/output/internal/decimal"
	"bookfig/output/internal/shape"
)

// Write writes d as an <svg> element. Text is drawn as outlines, and the background is transparent.
func Write(w io.Writer, d *output.Drawing) error {
	if err := shape.Check(d); err != nil {
		return err
	}
	// svgo drops write errors; the buffer keeps the first until Flush.
	out := bufio.NewWriterSize(w, 16<<10)
	canvas := svgo.New(out)
	elements := elementsOf(d)
	_, _ = out.WriteString(head(d))
	var data []byte
	for len(elements) > 0 {
		alike := 1
		for alike < len(elements) && elements[alike].paint == elements[0].paint {
			alike++
		}
		if alike > 1 {
			canvas.Group(elements[0].paint)
		}
		for _, e := range elements[:alike] {
			attributes := make([]string, 0, 2)
			if alike == 1 {
				attributes = append(attributes, e.paint)
			}
			if t := transform(e.path); t != "" {
				attributes = append(attributes, t)
			}
			const bytesPerCoord = 4
			data = appendPathData(slices.Grow(data[:0], bytesPerCoord*len(e.path.Coords)), e.path)
			canvas.Path(string(data), attributes...)
		}
		if alike > 1 {
			canvas.Gend()
		}
		elements = elements[alike:]
	}
	canvas.End()
	return out.Flush()
}

// head stands in for svgo's Start, whose prolog cannot be inlined. The root's
// tag has a line to itself, which makes all of the SVG a raw block in CommonMark.
func head(d *output.Drawing) string {
	w, h := shape.Size(d)
	width := string(decimal.Append(nil, w, 2))
	height := string(decimal.Append(nil, h, 2))
	text := `<svg xmlns="http://www.w3.org/2000/svg" width="` + width + `pt" height="` + height +
		`pt" viewBox="0 0 ` + width + " " + height + `" style="max-width:100%;height:auto" role="img"`
	if d.Alt == "" {
		text += ">\n"
	} else {
		alt := shape.Markup(d.Alt)
		text += languageOf(d.AltLanguage) + ` aria-label="` + alt + "\">\n<title>" + alt + "</title>"
	}
	if d.Description != "" {
		text += "<desc" + languageOf(d.DescriptionLanguage) + ">" + shape.Markup(d.Description) + "</desc>"
	}
	if d.Scheme == output.Auto {
		text += darkStyle(d)
	}
	return text
}

// languageOf returns the attributes that mark a language: HTML reads the first, and SVG 1.1 the second.
func languageOf(code string) string {
	if code == "" {
		return ""
	}
	return ` lang="` + shape.Markup(code) + `" xml:lang="` + shape.Markup(code) + `"`
}

func transform(p *output.Path) string {
	moved := p.X != 0 || p.Y != 0
	if p.Scale == 1 && !moved {
		return ""
	}
	scale := string(decimal.Significant(nil, p.Scale, decimal.ScaleDigits))
	if !moved {
		return `transform="scale(` + scale + `)"`
	}
	x := decimal.Append(nil, p.X, decimal.Places)
	y := decimal.Append(nil, p.Y, decimal.Places)
	return `transform="matrix(` + scale + " 0 0 " + scale + " " + string(x) + " " + string(y) + `)"`
}
