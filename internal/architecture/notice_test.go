package architecture_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"bookfig/internal/testing/testtool"
)

const noticeHead = `bookfig is under the MIT licence: see LICENSE. The figures that it draws are yours.

The program contains the Go standard library (BSD 3-clause, as golang.org/x below) and
the libraries and fonts that follow, unchanged. SVG is written with SVGo by Anthony Starks,
under CC BY 4.0. The fonts are Latin Modern (GUST Font License), STIX Two and Liberation
Sans (SIL Open Font License); each licence allows embedding in documents.

` + "`make golden` writes this file from the modules' own licence files.\n"

func TestNoticeHoldsTheLicenceOfEverythingLinked(t *testing.T) {
	var modules []string
	for _, system := range []string{"linux", "darwin", "windows"} {
		t.Setenv("GOOS", system)
		const eachModule = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}\n{{end}}{{end}}"
		listing := testtool.Run(t, root, "go", "list", "-deps", "-f", eachModule, "./cmd/bookfig")
		modules = append(modules, strings.FieldsFunc(string(listing), func(r rune) bool { return r == '\n' })...)
	}
	slices.Sort(modules)
	isLicence := regexp.MustCompile(`(?i)licen[cs]e|notice|copying`)
	var notice strings.Builder
	notice.WriteString(noticeHead)
	firstWith := map[string]string{}
	for _, module := range slices.Compact(modules) {
		path, folder, _ := strings.Cut(module, " ")
		entries, err := os.ReadDir(folder)
		entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return e.IsDir() || !isLicence.MatchString(e.Name()) })
		if err != nil || len(entries) == 0 {
			t.Fatalf("%s has no licence file: %v", path, err)
		}
		for _, entry := range entries {
			data, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				t.Fatal(err)
			}
			name := path + ": " + entry.Name()
			text := strings.TrimSpace(strings.ReplaceAll(string(data), "\r", ""))
			if first, repeated := firstWith[text]; repeated {
				text = "The same as " + first + "."
			} else {
				firstWith[text] = name
			}
			fmt.Fprintf(&notice, "\n%s\n%s\n\n%s\n", strings.Repeat("=", 80), name, text)
		}
	}
	testtool.Golden(t, filepath.Join(root, "NOTICE"), []byte(notice.String()))
}
