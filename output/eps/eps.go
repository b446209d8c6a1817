// Package eps writes a drawing as Encapsulated PostScript, language level 2.
package eps

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"strings"

	"bookfig/output"
	"bookfig/output/internal/decimal"
	"bookfig/output/internal/postfix"
	"bookfig/output/internal/shape"
)

// pathSteps bounds the steps in one path, since a printer has little memory for them.
const pathSteps = 1 << 15

// prologue defines PDF's operators. PostScript has one colour where PDF has
// two, so each is kept as a procedure and set when it is needed.
const prologue = `%%BeginProlog
/bookfig 32 dict def bookfig begin
/m/moveto load def/l/lineto load def/c/curveto load def/h/closepath load def
/w/setlinewidth load def/J/setlinecap load def/j/setlinejoin load def
/M/setmiterlimit load def/d/setdash load def/q/gsave load def/Q/grestore load def
/cm{6 array astore concat}bind def
/fills{array astore cvx/fillcolour exch def}bind def
/pens{array astore cvx/pencolour exch def}bind def
/g{/setgray cvx 2 fills}def/rg{/setrgbcolor cvx 4 fills}def/k{/setcmykcolor cvx 5 fills}def
/G{/setgray cvx 2 pens}def/RG{/setrgbcolor cvx 4 pens}def/K{/setcmykcolor cvx 5 pens}def
/f{fillcolour fill}bind def/S{pencolour stroke}bind def/B{q f Q S}bind def
/f*{fillcolour eofill}bind def/B*{q f* Q S}bind def
end
%%EndProlog
%%Page: 1 1
save bookfig begin false setstrokeadjust
`

// Write writes d as EPS. Text is drawn as outlines, and the background is left unpainted.
func Write(w io.Writer, d *output.Drawing) error {
	if err := shape.Check(d); err != nil {
		return err
	}
	// The buffer keeps the first write error until Flush.
	out := bufio.NewWriter(w)
	width, height := shape.Size(d)
	fmt.Fprintf(out, "%%!PS-Adobe-3.0 EPSF-3.0\n%%%%BoundingBox: 0 0 %.0f %.0f\n%%%%HiResBoundingBox: 0 0 %s %s\n",
		math.Ceil(width), math.Ceil(height), decimal.Append(nil, width, 2), decimal.Append(nil, height, 2))
	if d.Alt != "" {
		_, _ = out.WriteString("%%Title: (" + commentText(d.Alt) + ")\n")
	}
	_, _ = out.WriteString("%%Creator: bookfig\n%%LanguageLevel: 2\n%%DocumentData: Clean7Bit\n%%Pages: 1\n%%EndComments\n")
	_, _ = out.WriteString(prologue)

	page := postfix.NewPage(d, func(full []byte) []byte {
		_, _ = out.Write(full)
		return full[:0]
	})
	paintParts := func(p *output.Path, fill *output.Paint, pen *output.Stroke) {
		for part := range shape.Split(p, pathSteps, fill != nil) {
			page.Paint(part, fill, pen)
		}
	}
	for i := range d.Items {
		switch item := &d.Items[i]; {
		case item.Path == nil:
			page.Outline(item.Glyphs, item.Fill)
		case len(item.Path.Ops) > pathSteps:
			// One part's fill must not cover another's stroke.
			paintParts(item.Path, item.Fill, nil)
			paintParts(item.Path, nil, shape.Pen(item))
		default:
			page.Paint(item.Path, item.Fill, shape.Pen(item))
		}
	}
	page.LeaveGrid()
	_, _ = out.Write(page.Buf)
	_, _ = out.WriteString("end restore showpage\n%%Trailer\n%%EOF\n")
	return out.Flush()
}

// commentText escapes text as a PostScript string, cut to fit a comment's line of 255 bytes.
func commentText(text string) string {
	// This leaves room for the comment's keyword, one more character and the dots.
	const mostBytes = 220
	var b strings.Builder
	for _, r := range text {
		if b.Len() > mostBytes {
			return b.String() + "..."
		}
		for _, c := range []byte(string(r)) {
			if c < ' ' || c > '~' || c == '(' || c == ')' || c == '\\' {
				fmt.Fprintf(&b, `\%03o`, c)
			} else {
				b.WriteByte(c)
			}
		}
	}
	return b.String()
}
