package snippet

import (
	"fmt"
	"html"
	"io"
	"strings"

	"bookfig/cmd/internal/display"
	"bookfig/figures"
	"bookfig/output/svg"
)

// stepperOpening hides its style in an <svg>, the one place in a <body> where that is valid.
const stepperOpening = `<svg xmlns="http://www.w3.org/2000/svg" width="0" height="0" style="display:none"><style>
%s</style></svg>
<div class="bookfig-stepper" role="group" aria-label="%s" style="--bookfig-width:%.2fpt"%s>
`

// stepperClosing keeps its names in a block, and uses no id, so that a page can have any number of steppers.
const stepperClosing = `</div>
<script>//<![CDATA[
{
%sdocument.querySelectorAll(".bookfig-stepper:not(.bookfig-live)").forEach(startStepper);
}
//]]></script>
`

// Stepper is HTML for frames: a <figure> that holds them all, with a script that shows one at a time.
func Stepper(w io.Writer, name string, s *figures.Sequence) error {
	return writeFigure(w, figureID(name), s.Caption, func() error {
		first := s.Frames[0].Drawing
		if len(s.Frames) == 1 {
			return svg.Write(w, first)
		}
		name := html.EscapeString(oneLine(s.Alt))
		opening := fmt.Sprintf(stepperOpening, compact(display.StepperStyle), name, first.Width, languageAttributes(s))
		if err := writeXML(w, opening); err != nil {
			return err
		}
		for _, frame := range s.Frames {
			if err := writeFrame(w, frame); err != nil {
				return err
			}
		}
		script := strings.TrimPrefix(compact(display.StepperModule), "export ")
		return writeXML(w, fmt.Sprintf(stepperClosing, script))
	})
}

// languageAttributes mark the language of a stepper's name, and give the script the names of its controls.
func languageAttributes(s *figures.Sequence) string {
	c := s.Controls
	var b strings.Builder
	b.WriteString(langAttribute(s.AltLanguage))
	for _, pair := range [][2]string{
		{"language", c.Language}, {"play", c.Play}, {"pause", c.Pause}, {"previous", c.Previous}, {"next", c.Next},
		{"slider", c.Slider}, {"position", c.Position},
	} {
		if pair[1] != "" {
			fmt.Fprintf(&b, ` data-%s="%s"`, pair[0], html.EscapeString(oneLine(pair[1])))
		}
	}
	return b.String()
}

func writeFrame(w io.Writer, frame figures.Frame) error {
	if err := writeXML(w, "<div class=\"bookfig-frame\">\n"); err != nil {
		return err
	}
	if err := svg.Write(w, frame.Drawing); err != nil {
		return err
	}
	return writeXML(w, "<p"+langAttribute(frame.Drawing.DescriptionLanguage)+">"+html.EscapeString(oneLine(frame.Words))+"</p></div>\n")
}

// compact drops comment lines, and the blank lines and indents that Markdown would act on.
func compact(source string) string {
	var b strings.Builder
	for line := range strings.Lines(source) {
		line = strings.TrimSpace(line)
		if line != "" && !strings.HasPrefix(line, "//") && !strings.HasPrefix(line, "/*") {
			b.WriteString(line + "\n")
		}
	}
	return b.String()
}
