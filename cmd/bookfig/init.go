package main

import (
	_ "embed"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"bookfig/cmd/bookfig/internal/replace"
	"bookfig/cmd/bookfig/internal/report"
	"bookfig/figures"
	"bookfig/specs"
)

var (
	//go:embed starter/bookfig.yaml
	starterTheme string
	//go:embed starter/Makefile
	starterMakefile string
	//go:embed starter/bookfig.lua
	starterFilter string
	//go:embed starter/bookfig_hook.py
	starterHook string
)

const schemaFile = "bookfig.schema.json"

// starter is a file that init writes under its first name, unless a file has any of them.
type starter struct {
	text  string
	names []string
}

// documentTool is a program that a script teaches to draw the bookfig blocks of Markdown.
type documentTool struct{ name, file, script, advice string }

var documentTools = []documentTool{
	{"pandoc", "bookfig.lua", starterFilter, "Run pandoc with `--lua-filter bookfig.lua`."},
	{"quarto", "bookfig.lua", starterFilter, "Add `filters: [{path: bookfig.lua, at: pre-ast}]` to _quarto.yml."},
	{"mkdocs", "bookfig_hook.py", starterHook, "Add `hooks: [bookfig_hook.py]` to mkdocs.yml."},
}

func documentToolNames() []string {
	names := make([]string, len(documentTools))
	for i, tool := range documentTools {
		names[i] = tool.name
	}
	return names
}

func initCommand() *cobra.Command {
	var tools []string
	command := &cobra.Command{
		Use:   "init [FOLDER]",
		Short: "Start a book: a theme, a first spec and a Makefile",
		Long: `Init writes bookfig.yaml, a first spec in figures/, a Makefile that draws every spec
into build/, and the schema that lets an editor complete a spec's keys. With --for it
writes bookfig.yaml and the script that lets a tool draw the bookfig blocks of Markdown.
It overwrites nothing: a file that exists is kept.`,
		Example: `  bookfig init && make
  bookfig init my-book
  bookfig init --for mkdocs`,
		Args:              atMost(1),
		ValidArgsFunction: completeFolders,
		RunE: func(command *cobra.Command, args []string) error {
			if command.Flags().Changed("for") {
				return startDocuments(command.OutOrStdout(), filepath.Join(args...), tools)
			}
			return startBook(command.OutOrStdout(), filepath.Join(args...))
		},
	}
	names := documentToolNames()
	command.Flags().StringSliceVar(&tools, "for", nil, "set up a `LIST` of "+strings.Join(names, ", "))
	_ = command.RegisterFlagCompletionFunc("for", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
	return command
}

func themeStarter() starter { return starter{starterTheme, []string{"bookfig.yaml", "bookfig.yml"}} }

func startBook(w io.Writer, folder string) error {
	const firstKind = "triomino"
	example, _ := specs.Example(firstKind)
	firstSpec := "# yaml-language-server: $schema=../" + schemaFile + "\n" + string(example)
	makefile := starter{
		strings.Replace(starterMakefile, "?= bookfig\n", "?= "+programForMake()+"\n", 1),
		[]string{"Makefile", "makefile", "GNUmakefile"},
	}
	next := "Run `make` to draw the figures into build/, or `bookfig preview` to watch them as you edit."
	if _, exists := firstExisting(folder, makefile.names); exists {
		next = "Run `bookfig build figures -o build` to draw the figures, or `bookfig preview` to watch them as you edit."
	}
	if folder != "" {
		next = "In " + folder + ", r" + next[1:]
	}
	files := []starter{
		themeStarter(),
		{string(figures.Schema()), []string{schemaFile}},
		{firstSpec, []string{"figures/" + firstKind + ".yaml", "figures/" + firstKind + ".yml"}},
		makefile,
	}
	return writeStarters(w, folder, files, next)
}

func startDocuments(w io.Writer, folder string, tools []string) error {
	names := documentToolNames()
	if len(tools) == 0 {
		return report.Usagef("--for cannot be empty; the tools are %s", strings.Join(names, ", "))
	}
	files := []starter{themeStarter()}
	var advice []string
	for _, name := range tools {
		index := slices.Index(names, strings.ToLower(name))
		if index < 0 {
			return report.Usagef("unknown tool %q; the tools are %s", name, strings.Join(names, ", "))
		}
		tool := documentTools[index]
		if !slices.ContainsFunc(files, func(file starter) bool { return file.names[0] == tool.file }) {
			files = append(files, starter{tool.script, []string{tool.file}})
		}
		advice = append(advice, tool.advice)
	}
	return writeStarters(w, folder, files, strings.Join(advice, "\n"))
}

// writeStarters writes the files that are missing, and then says what to do next.
func writeStarters(w io.Writer, folder string, files []starter, next string) error {
	for _, file := range files {
		path, exists := firstExisting(folder, file.names)
		if exists {
			fmt.Fprintf(w, "kept   %s\n", path)
			continue
		}
		if err := replace.WriteFile(path, []byte(file.text)); err != nil {
			return err
		}
		fmt.Fprintf(w, "wrote  %s\n", path)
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
