//go:build unix

package main

import (
	"bytes"
	"context"
	"embed"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"text/template"
)

//go:embed peers/*.tmpl
var templateFiles embed.FS

// peer is another way to make a figure. It reads figure.EXTENSION and leaves figure.FORMAT.
type peer struct {
	name, extension string
	// commands holds the steps to each format.
	commands  map[string][][]string
	templates *template.Template
}

func peers() []peer {
	parse := func(file string) *template.Template {
		number := func(v float64) string {
			return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(v, 'f', 4, 64), "0"), ".")
		}
		return template.Must(template.New("").Funcs(template.FuncMap{"number": number}).ParseFS(templateFiles, "peers/"+file))
	}
	latex := strings.Fields("pdflatex -interaction=nonstopmode -halt-on-error figure.tex")
	const typst, mpost = "typst compile --ignore-system-fonts ", "mpost -interaction=nonstopmode -halt-on-error -tex=tex "
	return []peer{
		{"Typst", "typ", map[string][][]string{
			"svg": {strings.Fields(typst + "figure.typ figure.svg")},
			"pdf": {strings.Fields(typst + "--no-pdf-tags figure.typ figure.pdf")},
		}, parse("typst.tmpl")},
		{"MetaPost", "mp", map[string][][]string{
			"svg": {strings.Fields(mpost + `-s prologues=3 -s outputformat="svg" figure.mp`)},
			// This is what the script mptopdf runs, without the cost of starting Perl.
			"pdf": {
				strings.Fields(mpost + "figure.mp"),
				strings.Fields("pdftex -interaction=nonstopmode -halt-on-error -fmt=mptopdf -progname=context " +
					`-jobname=figure \relax figure.eps`),
			},
		}, parse("metapost.tmpl")},
		{"TikZ", "tex", map[string][][]string{
			"svg": {latex, strings.Fields("pdftocairo -svg figure.pdf figure.svg")},
			"pdf": {latex},
		}, parse("tikz.tmpl")},
	}
}

// missing names a program that the peer needs for a format and that is not on the PATH.
func (p peer) missing(format string) string {
	for _, command := range p.commands[format] {
		if _, err := exec.LookPath(command[0]); err != nil {
			return command[0]
		}
	}
	return ""
}

// version returns the number that a program gives for itself when asked with a flag.
func version(ctx context.Context, program, flag string) string {
	said, err := exec.CommandContext(ctx, program, flag).CombinedOutput()
	if err != nil {
		return program + " not installed"
	}
	return program + " " + string(regexp.MustCompile(`\d[\d.-]+`).Find(said))
}

// writeSource writes the peer's source of a figure, and its data file if it reads one.
func (p peer) writeSource(folder, name string, l *layout) error {
	for file, name := range map[string]string{"figure." + p.extension: name, "data.json": name + " data"} {
		t := p.templates.Lookup(name)
		if t == nil {
			continue
		}
		var text bytes.Buffer
		if err := t.Execute(&text, l); err != nil {
			return err
		}
		if err := writeFile(filepath.Join(folder, file), text.Bytes()); err != nil {
			return err
		}
	}
	return nil
}

func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}
