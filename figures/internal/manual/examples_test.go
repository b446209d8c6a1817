package manual_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/internal/testing/testtool"
)

// TestExamples follows each hand-written page from top to bottom, in a folder of its own.
// A block that starts by naming a file in a comment is saved there. A spec must build
// without warnings, and a console block must print what it shows, where … stands for any text.
func TestExamples(t *testing.T) {
	for _, name := range pages(t) {
		found := listings(t, name)
		if len(found) == 0 {
			continue
		}
		t.Run(name, func(t *testing.T) {
			folder := folderUnderTheme(t)
			for _, l := range found {
				path := l.save(t, folder)
				switch {
				case l.isSpec():
					checkSpec(t, l.place, path, l.text)
				case l.language == "console":
					replay(t, l.place, folder, l.text)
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
