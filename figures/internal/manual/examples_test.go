package manual_test

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/internal/testing/testtool"
)

var (
	fenced = regexp.MustCompile("(?ms)^```(\\w*)[^\n]*\n(.*?)^```$")
	// namesFile matches a first line such as "# figures/cake.yaml", "% book.tex" or "<!-- head.html -->".
	namesFile = regexp.MustCompile(`\A(?:#|%|<!--) ([\w/-]+\.\w+)(?: -->)?\n`)
	hasKind   = regexp.MustCompile(`(?m)^(kind|extends|panels):|\bkind: `)
)

// pages lists the Markdown files, by their paths from the root.
func pages(t *testing.T) []string {
	names := []string{"README.md"}
	for _, name := range filesUnder(t, root, "docs") {
		if filepath.Ext(name) == ".md" {
			names = append(names, name)
		}
	}
	return names
}

// TestExamples follows each hand-written page from top to bottom, in a folder of its own.
// A block that starts by naming a file in a comment is saved there. A spec must build
// without warnings, and a console block must print what it shows, where … stands for any text.
func TestExamples(t *testing.T) {
	for _, name := range pages(t) {
		text := read(t, filepath.Join(root, name))
		if strings.HasPrefix(text, generatedNotice) {
			continue
		}
		t.Run(name, func(t *testing.T) {
			folder := folderUnderTheme(t)
			for _, at := range fenced.FindAllStringSubmatchIndex(text, -1) {
				language := text[at[2]:at[3]]
				block := text[at[4]:at[5]]
				place := fmt.Sprintf("%s:%d", name, 1+strings.Count(text[:at[0]], "\n"))
				file := ""
				if named := namesFile.FindStringSubmatch(block); named != nil {
					file = named[1]
					testtool.Write(t, filepath.Join(folder, file), []byte(block))
				}
				switch {
				case language == "yaml" && hasKind.MatchString(block):
					checkSpec(t, place, filepath.Join(folder, cmp.Or(file, "example.yaml")), block)
				case language == "console":
					replay(t, place, folder, block)
				}
			}
		})
	}
}

// folderUnderTheme makes an empty folder below a copy of the shipped specs' theme, which sets the edition.
func folderUnderTheme(t *testing.T) string {
	above := t.TempDir()
	testtool.Write(t, filepath.Join(above, "bookfig.yaml"), []byte(read(t, root+"/specs/bookfig.yaml")))
	folder := filepath.Join(above, "book")
	if err := os.Mkdir(folder, 0o777); err != nil {
		t.Fatal(err)
	}
	return folder
}

func checkSpec(t *testing.T, place, path, source string) {
	figure, _, err := figures.Parse(t.Context(), path, []byte(source), figures.Options{})
	var drawn *figures.Picture
	if err == nil {
		drawn, err = figure.Draw(figures.DrawOptions{})
	}
	if err != nil {
		t.Errorf("%s: %v", place, err)
		return
	}
	for _, warning := range drawn.Warnings {
		t.Errorf("%s: warning: %v", place, warning)
	}
}

// replay runs a transcript. A command may fail only if all that it prints is shown.
func replay(t *testing.T, place, folder, transcript string) {
	bin := filepath.Dir(program(t))
	for _, step := range strings.Split("\n"+transcript, "\n$ ")[1:] {
		line, want, _ := strings.Cut(step, "\n")
		if first := strings.Fields(line)[0]; first != "bookfig" && first != "cd" {
			testtool.Need(t, first)
		}
		testtool.Need(t, "sh")
		command := exec.Command("sh", "-c", line)
		command.Dir = folder
		path := bin + string(os.PathListSeparator) + os.Getenv("PATH")
		command.Env = append(os.Environ(), "PATH="+path, "MAKEFLAGS=", "MAKELEVEL=", "MFLAGS=")
		out, err := command.CombinedOutput()
		want = strings.TrimSpace(want)
		shown := regexp.MustCompile(`(?s)\A` + strings.ReplaceAll(regexp.QuoteMeta(want), "…", ".*") + `\z`)
		if !shown.MatchString(strings.TrimSpace(string(out))) || err != nil && (want == "" || strings.Contains(want, "…")) {
			t.Fatalf("%s: $ %s\n%s(%v), but the page shows\n%s", place, line, out, err, want)
		}
	}
}
