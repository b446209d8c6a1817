package acceptance

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/internal/testing/testtool"
)

var strayMarkup = regexp.MustCompile(`[\\$]|%!|  `)

func checkAlt(t *testing.T, f figure) {
	t.Helper()
	if words := len(strings.Fields(f.Drawing.Alt)); words < 10 || words > 100 {
		t.Errorf("the alt text has %d words: %s", words, f.Drawing.Alt)
	}
	if text := f.Drawing.Alt + "\n" + f.Drawing.Description; strayMarkup.MatchString(text) {
		t.Errorf("a screen reader would stumble over %q in: %s", strayMarkup.FindString(text), text)
	}
}

func TestShippedAltTextHasTenToAHundredWords(t *testing.T) { forEach(t, shipped(t), checkAlt) }

// inView draws a kind's example in a view, or else the first shipped spec of that kind that the view suits.
func inView(t *testing.T, kind, view string) figure {
	names := []string{kind}
	for _, f := range shipped(t) {
		source, err := os.ReadFile(filepath.Join(specsFolder, f.name+".yaml"))
		if err == nil && !f.isExample() && slices.Contains(strings.Split(string(source), "\n"), "kind: "+kind) {
			names = append(names, f.name)
		}
	}
	var faults []error
	for _, name := range names {
		f, err := parse(t, fmt.Sprintf("{extends: %s.yaml, view: %s}", name, view))
		if err == nil {
			return f
		}
		faults = append(faults, err)
	}
	t.Fatalf("no shipped %s can be drawn in the view %s: %v", kind, view, errors.Join(faults...))
	return figure{}
}

func TestEveryViewOfEveryKindHasAltText(t *testing.T) {
	for _, kind := range figures.Kinds() {
		for _, view := range kind.Views {
			t.Run(kind.Name+"/"+view.Name, func(t *testing.T) { checkAlt(t, inView(t, kind.Name, view.Name)) })
		}
	}
}

func TestAProblemKeepsItsAnswer(t *testing.T) {
	for kind, answer := range map[string]string{
		"cake": `\b31\b`, "lear": `square 5|1, 2, 6`, "plane": `\d+ black`, "triomino": `\b21\b`, "trapezium": `\b12\b`,
		"graph": `length 8`, "matchsticks": `(?i)\blos(e|es|ing)\b.*\d|\d.*\blos(e|es|ing)\b`,
	} {
		says := func(view string) bool {
			d := inView(t, kind, view).Drawing
			return regexp.MustCompile(answer).MatchString(d.Alt + " " + d.Description)
		}
		if !says("solution") || says("problem") {
			t.Errorf("%s: %s is in the solution: %v; in the problem: %v", kind, answer, says("solution"), says("problem"))
		}
	}
}

func TestPDFsCarryTheirAltText(t *testing.T) {
	for _, f := range []figure{parsed(t, "extends: cake.yaml"), awkwardFigure(t)} {
		dir, files := writePDFs(t, []figure{f})
		if info := string(testtool.Run(t, dir, "pdfinfo", files[0])); !strings.Contains(info, f.Drawing.Alt) {
			t.Errorf("want %q in:\n%s", f.Drawing.Alt, info)
		}
	}
}
