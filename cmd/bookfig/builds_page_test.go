package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"bookfig/internal/testing/testtool"
)

// recipes has, for each section of docs/builds.md, the programs that it needs and a script that checks what it made.
var recipes = map[string]struct{ needs, then string }{
	"Building": {"", `
		stdout '^31$'
		exists figures/cake.svg figures/cake.pdf build/cake.svg build/cake.eps slide.png
		grep '^<svg' board.svg`},
	"make": {"make", `
		exists build/cake.pdf build/triomino.html out/cake.svg out/cake.pdf
		exec make -q -f own.mk`},
	"LaTeX": {"pdflatex pdftotext", `
		exec pdftotext paper.pdf -
		stdout 'Figure 1 has 31 portions'
		stdout 'Figure 1: Six points give 31 portions'
		! grep '(?i)warning' paper.log`},
	"Overleaf": {"", `
		holds build cake.pdf cake.tex`},
	"Word": {"pandoc unzip", `
		! stderr .
		exec unzip -l handout.docx
		stdout 'word/media/.*\.png'
		exec pandoc handout.docx -t plain
		stdout 'Figure.1 has 31 portions'
		stdout 'Six points give 31 portions'`},
	"Windows, or anywhere without make": {"", `
		exists build/cake.svg build/triomino.pdf build/cake.tex build/cake.html
		exec bookfig clean build
		! exists build`},
	"Markdown": {"pandoc pdflatex pdftotext unzip", `
		! stderr .
		! exists _bookfig
		grep -count=2 '<figure class="bookfig".* <svg .*aria-label="A circle' notes.html
		grep 'id="fig-six">.*<figcaption>Six points give 31 portions, not <math' notes.html
		grep -count=2 '^<figure class="bookfig"' drawn.md
		exec pdftotext notes.pdf -
		stdout 'Figure 1: Six points give 31 portions'
		exec unzip -l notes.docx
		stdout -count=2 'word/media/.*\.png'
		exec unzip -p notes.docx word/document.xml
		stdout 'w:name="fig-six"'
		stdout '="A circle with 4 '
		stdout 'Six points give 31 portions, not'`},
	"The web": {"", `
		grep '<img src="cake.svg"' site/cake.html
		grep 'prefers-color-scheme' site/cake.svg
		grep '^<svg' alone.html`},
	"Slides and steppers": {"make pdflatex pdftotext", `
		exists slides/tower-7.svg slides/tower.html
		exec make -q -f slides.mk
		exec pdftotext deck.pdf -
		stdout -count=9 'The Tower of Hanoi'
		stdout -count=1 'That took 7 moves'`},
	"pandoc": {"pandoc", `
		grep 'src="build/cake.svg"' notes.html
		grep 'includegraphics.*\{build/cake.pdf\}' notes.tex
		exists build/cake.svg build/cake.pdf`},
	"Typst": {"typst pdftotext", `
		exec pdftotext notes.pdf -
		stdout 'Six points give 31 portions'`},
	"MkDocs": {"mkdocs", `
		grep '^<figure class="bookfig" id="fig-cake"> <svg ' site/index.html
		grep '<figcaption>Six points give 31 portions, not <math' site/index.html`},
}

// TestBuildsPage writes each section's files, beside those of the introduction, and runs its commands.
func TestBuildsPage(t *testing.T) {
	page, err := os.ReadFile("../../docs/builds.md")
	if err != nil {
		t.Fatal(err)
	}
	// A Markdown file has fences of its own, and so a longer one round it.
	block := regexp.MustCompile("(?ms)^````(\\w+) title=\"(.*?)\"\n(.*?)^````$|^```(\\w*)(?: title=\"(.*?)\")?\n(.*?)^```$")
	dir := t.TempDir()
	common := ""
	found := 0
	for i, section := range strings.Split(string(page), "\n## ") {
		title, _, _ := strings.Cut(section, "\n")
		files, commands := "", ""
		for _, b := range block.FindAllStringSubmatch(section, -1) {
			switch language, name, text := b[1]+b[4], b[2]+b[5], b[3]+b[6]; {
			case name != "":
				files += "-- " + name + " --\n" + text
			case language == "sh":
				commands += text
			default:
				t.Errorf("%s: an example is neither a file nor commands:\n%s", title, text)
			}
		}
		recipe, known := recipes[title]
		switch {
		case i == 0:
			common = files
		case known:
			found++
			script := "need sh " + recipe.needs + "\nexec sh -e commands.sh" + recipe.then
			testtool.Write(t, filepath.Join(dir, title+".txtar"), []byte(script+"\n"+common+files+"-- commands.sh --\n"+commands))
		case files+commands != "":
			t.Errorf("nothing checks the examples under %q", title)
		}
	}
	if found != len(recipes) {
		t.Errorf("the page has %d of the %d recipes", found, len(recipes))
	}
	testscript.Run(t, scriptParams(dir))
}
