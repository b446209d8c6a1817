package main

import (
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"bookfig/cmd/bookfig/internal/build"

	"bookfig/cmd/bookfig/internal/replace"
	"bookfig/cmd/bookfig/internal/report"
	"bookfig/output"
)

// usualDPI is what printers ask of a picture in tints or colour.
const usualDPI = 300

// schemes names the values of output.Scheme.
var schemes = []string{output.Light: "light", output.Dark: "dark", output.Auto: "auto"}

func buildCommand() *cobra.Command {
	var b build.Batch
	var files build.Files
	var scheme string
	command := &cobra.Command{
		Use:   "build SPEC...",
		Short: "Draw specs as SVG, PDF and other formats",
		Long: `Build solves, checks and draws each spec. SPEC is a file, a folder, or - for standard
input. A folder's subfolders are mirrored under -o; its themes are passed over.

One bad spec does not stop the others. A file is replaced whole or not at all.`,
		Example: `  bookfig build cake.yaml                     cake.svg and cake.pdf, beside it
  bookfig build figures -o build              every spec in a folder
  bookfig build cake.yaml -o cake.png --dpi 600
  bookfig build figures -o build -f pdf,tex   for LaTeX: \input{build/cake.tex}
  bookfig build figures -o site -f svg,html --scheme auto
  bookfig build route.yaml -o paper.pdf --set view=problem --set seed=3
  bookfig build tower.yaml --frames -o slides -f tex,html
  echo '{kind: cake, points: 5}' | bookfig build - > cake.svg`,
		Args: needSpec,
		RunE: func(command *cobra.Command, args []string) error {
			if err := refuseEmptyFlags(command, files); err != nil {
				return err
			}
			if err := setScheme(&b, scheme); err != nil {
				return err
			}
			if err := checkFileValues(files); err != nil {
				return err
			}
			return b.Build(command.Context(), args, files)
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	formats := build.FormatNames()
	flags.StringVarP(&files.Destination, "output", "o", "",
		"write to `PATH`: a folder, a file whose extension names the format, or - (default: beside the spec)")
	flags.StringSliceVarP(&files.Formats, "format", "f", nil, "a `LIST` of "+strings.Join(formats, ", ")+" (default svg,pdf)")
	flags.StringVar(&scheme, "scheme", "light", "the page's `COLOURS`: light, dark, or auto for an SVG that follows its page")
	flags.Float64Var(&files.DPI, "dpi", usualDPI, "give a PNG `N` pixels to the inch")
	flags.StringVar(&files.DependencyFile, "depfile", "", "list what each figure was made from in `FILE`, for make")
	flags.BoolVar(&b.Frames, "frames", false, "draw the panels one after another: pages, numbered files, beamer overlays or a stepper")
	flags.BoolVar(&b.Options.PrintAnchors, "anchors", false, "print the anchors' names onto the figure")
	declareBatchFlags(command, &b)
	_ = command.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp))
	_ = command.RegisterFlagCompletionFunc("scheme", cobra.FixedCompletions(schemes, cobra.ShellCompDirectiveNoFileComp))
	return command
}

func setScheme(b *build.Batch, name string) error {
	index := slices.Index(schemes, strings.ToLower(name))
	if index < 0 {
		return report.Usagef("unknown scheme %q; the schemes are %s", name, strings.Join(schemes, ", "))
	}
	b.Options.Scheme = output.Scheme(index)
	return nil
}

// refuseEmptyFlags keeps a Makefile's unset variable from sending files somewhere else.
func refuseEmptyFlags(command *cobra.Command, files build.Files) error {
	isEmpty := map[string]bool{
		"output":  files.Destination == "",
		"format":  len(files.Formats) == 0,
		"depfile": files.DependencyFile == "",
	}
	for name, empty := range isEmpty {
		if empty && command.Flags().Changed(name) {
			return report.Usagef("-o, -f and --depfile cannot be empty")
		}
	}
	return nil
}

func checkFileValues(files build.Files) error {
	switch {
	case strings.HasPrefix(files.DependencyFile, "-") && files.DependencyFile != replace.StandardOutput:
		return report.Usagef("--depfile needs the name of a file, not %s", files.DependencyFile)
	case !(files.DPI > 0) || math.IsInf(files.DPI, 0):
		return report.Usagef("--dpi is %v, but must be a positive number, such as %d", files.DPI, usualDPI)
	}
	return nil
}
