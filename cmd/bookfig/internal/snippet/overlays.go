package snippet

import (
	"fmt"
	"io"
	"strings"

	"bookfig/figures"
	"bookfig/internal/tex/latex"
)

// Overlay is one frame, as LaTeX finds it.
type Overlay struct {
	Image string
	// Page counts from 1. It is 0 in a file of one picture.
	Page int
	Alt  string
}

func (o Overlay) graphic() string {
	keys := "alt={" + latex.Escape(oneLine(o.Alt)) + "}"
	if o.Page > 0 {
		keys = fmt.Sprintf("page=%d,%s", o.Page, keys)
	}
	return fmt.Sprintf(`\includegraphics[%s,#1]{\bookfigfolder %s}`, keys, texFileName(o.Image))
}

// The most of a slide's height that a picture takes, which leaves room for a title and a line or two.
const (
	bareShare      = 0.72
	captionedShare = 0.62
)

// fitSlide shrinks a picture that is too large for its slide or column.
const fitSlide = `    \setkeys{Gin}{keepaspectratio,` +
	`width=\ifdim\linewidth<%.3[1]fbp\linewidth\else %.3[1]fbp\fi,height=%[2]g\textheight}%%` + "\n"

// Overlays is TeX for frames. In beamer it acts as if a \pause stood between each and the next, and the first and
// last also fill the slides before and after, so that nothing moves. A handout or any other document has the last.
func Overlays(w io.Writer, f Figure, facts []figures.Fact, frames []Overlay) error {
	share := bareShare
	if len(trimmed(f.Picture.Caption)) > 0 {
		share = captionedShare
	}
	last := len(frames) - 1
	var b strings.Builder
	b.WriteString("  \\expandafter\\ifx\\csname ver@beamer.cls\\endcsname\\relax\n")
	b.WriteString("    " + frames[last].graphic() + "%\n  \\else\n")
	fmt.Fprintf(&b, fitSlide, f.Picture.Drawing.Width, share)
	for i, frame := range frames {
		slides := "+|handout:0|trans:0"
		switch {
		case last == 0:
			slides = "1-"
		case i == 0:
			slides = "-" + slides
		case i == last:
			slides = ".(1)-"
		}
		fmt.Fprintf(&b, "    \\only<%s>{%s}%%\n", slides, frame.graphic())
	}
	b.WriteString("  \\fi\n")
	return writeTeX(w, f, facts, b.String())
}
