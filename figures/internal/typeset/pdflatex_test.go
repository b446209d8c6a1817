package typeset

import (
	"bytes"
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"bookfig/internal/testing/testtool"
	"bookfig/internal/tex/textest"
)

// TestAgreesWithPdflatex compares advance widths, and the heights of the ink.
func TestAgreesWithPdflatex(t *testing.T) {
	testtool.Need(t, "pdflatex", "pdftoppm")
	const dpi, tolerance = 1200, 0.05
	all := textest.Formulas()
	dir := t.TempDir()
	source := `\documentclass{article}\usepackage{lmodern,amsmath,amssymb}\pdfhorigin=5pt \pdfvorigin=5pt
\newcommand\try[1]{\setbox0\hbox{$#1$}\typeout{width=\the\wd0}%
\pdfpagewidth=\dimexpr\wd0+10pt\relax\pdfpageheight=\dimexpr\ht0+\dp0+10pt\relax\shipout\box0}
\begin{document}`
	for _, formula := range all {
		source += fmt.Sprintf("\\try{%s}\n", formula)
	}
	testtool.Write(t, filepath.Join(dir, "all.tex"), []byte(source+`\end{document}`))
	log := testtool.Run(t, dir, "pdflatex", "-interaction=nonstopmode", "-halt-on-error", "all.tex")
	widths := regexp.MustCompile(`width=([0-9.]+)pt`).FindAllSubmatch(log, -1)
	pages := bytes.NewBuffer(testtool.Run(t, dir, "pdftoppm", "-gray", "-rx", "300", "-ry", strconv.Itoa(dpi), "all.pdf"))
	if len(widths) != len(all) || len(all) < 60 {
		t.Fatalf("pdflatex measured %d of %d formulas", len(widths), len(all))
	}
	worstWidth, worstHeight := 0.0, 0.0
	for i, formula := range all {
		wantWidth, _ := strconv.ParseFloat(string(widths[i][1]), 64)
		wantHeight := float64(inkedRows(t, pages)) * 72.27 / dpi
		box := set(t, Config{}, "$"+formula+"$", Options{Size: 10})
		height := box.Ink.Bottom - box.Ink.Top
		widthError := math.Abs(box.Width/wantWidth - 1)
		heightError := math.Abs(height/wantHeight - 1)
		if widthError > tolerance || heightError > tolerance {
			t.Errorf("%s is %.2f × %.2f pt; pdflatex makes it %.2f × %.2f", formula, box.Width, height, wantWidth, wantHeight)
		}
		worstWidth = max(worstWidth, widthError)
		worstHeight = max(worstHeight, heightError)
	}
	t.Logf("%d formulas: widths within %.1f %%, heights within %.1f %%", len(all), 100*worstWidth, 100*worstHeight)
}

// inkedRows reads one PGM picture and returns the height of what is drawn in it.
func inkedRows(t *testing.T, pages *bytes.Buffer) int {
	var width, height, white int
	if _, err := fmt.Fscanf(pages, "P5\n%d %d\n%d\n", &width, &height, &white); err != nil {
		t.Fatal(err)
	}
	first, last := height, 0
	for y := range height {
		for _, grey := range pages.Next(width) {
			if int(grey) < white*3/4 {
				first, last = min(first, y), y
			}
		}
	}
	return last - first + 1
}
