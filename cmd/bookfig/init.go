package main

import (
	_ "embed"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"bookfig/cmd/bookfig/internal/replace"
	"bookfig/figures"
	"bookfig/specs"
)

var (
	//go:embed starter/bookfig.yaml
	starterTheme string
	//go:embed starter/Makefile
	starterMakefile string
)

const schemaFile = "bookfig.schema.json"

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init [FOLDER]",
		Short: "Start a book: a theme, a first spec and a Makefile",
		Long: `Init writes bookfig.yaml, a first spec in figures/, a Makefile that draws every spec
into build/, and the schema that lets an editor complete a spec's keys.
It overwrites nothing: a file that exists is kept.`,
		Example: `  bookfig init && make
  bookfig init my-book`,
		Args:              atMost(1),
		ValidArgsFunction: completeFolders,
		RunE: func(command *cobra.Command, args []string) error {
			return startBook(command.OutOrStdout(), filepath.Join(args...))
		},
	}
}

func startBook(w io.Writer, folder string) error {
	const firstKind = "triomino"
	example, _ := specs.Example(firstKind)
	firstSpec := "# yaml-language-server: $schema=../" + schemaFile + "\n" + string(example)
	makefile := strings.Replace(starterMakefile, "?= bookfig\n", "?= "+programForMake()+"\n", 1)
	files := []struct {
		text string
		// The first name is written, unless a file has any of them.
		names []string
	}{
		{starterTheme, []string{"bookfig.yaml", "bookfig.yml"}},
		{string(figures.Schema()), []string{schemaFile}},
		{firstSpec, []string{"figures/" + firstKind + ".yaml", "figures/" + firstKind + ".yml"}},
		{makefile, []string{"Makefile", "makefile", "GNUmakefile"}},
	}
	next := "Run `make` to draw the figures into build/, or `bookfig preview` to watch them as you edit."
	for _, file := range files {
		path, exists := firstExisting(folder, file.names)
		if exists {
			fmt.Fprintf(w, "kept   %s\n", path)
			if file.names[0] == "Makefile" {
				next = "Run `bookfig build figures -o build` to draw the figures, or `bookfig preview` to watch them as you edit."
			}
			continue
		}
		if err := replace.WriteFile(path, []byte(file.text)); err != nil {
			return err
		}
		fmt.Fprintf(w, "wrote  %s\n", path)
	}
	if folder != "" {
		next = "In " + folder + ", r" + next[1:]
	}
	_, err := fmt.Fprintln(w, next)
	return err
}

// firstExisting returns the first of the names that is taken, even by a broken link, or else the first.
func firstExisting(folder string, names []string) (string, bool) {
	for _, name := range names {
		path := filepath.Join(folder, name)
		if _, err := os.Lstat(path); err == nil {
			return path, true
		}
	}
	return filepath.Join(folder, names[0]), false
}

// programForMake is this program's name, or its whole path if make would not find it by that.
func programForMake() string {
	const name = "bookfig"
	if _, err := exec.LookPath(name); err == nil {
		return name
	}
	path, err := os.Executable()
	if err != nil {
		return name
	}
	return "'" + strings.NewReplacer("'", `'\''`, "$", "$$", "#", `\#`).Replace(filepath.ToSlash(path)) + "'"
}
