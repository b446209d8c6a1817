package main

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"bookfig/cmd/bookfig/internal/depfile"
	"bookfig/cmd/bookfig/internal/discover"
	"bookfig/cmd/bookfig/internal/replace"
	"bookfig/cmd/bookfig/internal/report"
	"bookfig/cmd/bookfig/internal/snippet"
	"bookfig/figures"
	"bookfig/output"
)

// builder holds the flags of build.
type builder struct {
	batch
	destination, scheme, dependencyFile string
	formats                             []string
	dpi                                 float64
}

// schemes names the values of output.Scheme.
var schemes = []string{output.Light: "light", output.Dark: "dark", output.Auto: "auto"}

func buildCommand() *cobra.Command {
	var b builder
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
  echo '{kind: cake, points: 5}' | bookfig build - > cake.svg`,
		Args: needSpec,
		RunE: func(command *cobra.Command, args []string) error {
			// A Makefile's unset variable must not send files somewhere else.
			for name, empty := range map[string]bool{"output": b.destination == "", "format": len(b.formats) == 0, "depfile": b.dependencyFile == ""} {
				if empty && command.Flags().Changed(name) {
					return report.Usagef("-o, -f and --depfile cannot be empty")
				}
			}
			return b.build(command.Context(), args)
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVarP(&b.destination, "output", "o", "", "write to `PATH`: a folder, a file whose extension names the format, or - (default: beside the spec)")
	flags.StringSliceVarP(&b.formats, "format", "f", nil, "a `LIST` of "+strings.Join(formatNames(), ", ")+" (default svg,pdf)")
	flags.StringVar(&b.scheme, "scheme", "light", "the page's `COLOURS`: light, dark, or auto for an SVG that follows its reader")
	flags.Float64Var(&b.dpi, "dpi", 300, "give a PNG `N` pixels to the inch")
	flags.StringVar(&b.dependencyFile, "depfile", "", "list what each figure was made from in `FILE`, for make")
	flags.BoolVar(&b.drawing.PrintAnchors, "anchors", false, "print the anchors' names onto the figure")
	b.declareFlags(command)
	_ = command.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(formatNames(), cobra.ShellCompDirectiveNoFileComp))
	_ = command.RegisterFlagCompletionFunc("scheme", cobra.FixedCompletions(schemes, cobra.ShellCompDirectiveNoFileComp))
	return command
}

func (b *builder) build(ctx context.Context, args []string) error {
	scheme := slices.Index(schemes, strings.ToLower(b.scheme))
	switch {
	case scheme < 0:
		return report.Usagef("unknown scheme %q; the schemes are %s", b.scheme, strings.Join(schemes, ", "))
	case strings.HasPrefix(b.dependencyFile, "-") && b.dependencyFile != replace.StandardOutput:
		return report.Usagef("--depfile needs the name of a file, not %s", b.dependencyFile)
	case !(b.dpi > 0) || math.IsInf(b.dpi, 0):
		return report.Usagef("--dpi is %v, but must be a positive number, such as 300", b.dpi)
	}
	b.drawing.Scheme = output.Scheme(scheme)
	formats, err := parseFormats(b.formats)
	if err != nil {
		return err
	}
	specs, unfound := discover.Specs(args)
	jobs, err := plan(specs, b.destination, formats)
	if err != nil {
		return err
	}
	if b.dependencyFile != "" && len(jobs) > 0 && replace.IsStandardOutput(jobs[0].outputs[0].path) {
		return report.Usagef("--depfile needs files to name, not standard output; name one with -o")
	}
	if err := refuseClashes(jobs, b.dependencyFile); err != nil {
		return errors.Join(unfound, err)
	}
	outcomes, err := b.run(ctx, specs, func(i int, d drawn) error { return writeFiles(&page{drawn: d, job: &jobs[i], dpi: b.dpi}) })
	return errors.Join(unfound, err, b.writeDependencies(jobs, outcomes))
}

// writeFiles writes a figure's formats side by side, and keeps all of them or none.
func writeFiles(p *page) error {
	outputs := p.job.outputs
	for _, o := range outputs {
		if err := replace.Spare(o.path, p.inputs); err != nil {
			return err
		}
		if includes[o.format.name] != nil && !replace.IsStream(o.path) && snippet.IsDocument(o.path) {
			return &figures.Error{Message: "will not write " + o.path + ": it is a document, not a figure", Hint: "rename the spec, or choose another folder with -o"}
		}
	}
	files := make([]*replace.File, len(outputs))
	faults := make([]error, len(outputs))
	var writers sync.WaitGroup
	for i, o := range outputs {
		writers.Go(func() {
			files[i], faults[i] = replace.Create(o.path)
			if faults[i] == nil {
				faults[i] = contain(func() error { return o.format.write(files[i], p) })
			}
		})
	}
	writers.Wait()
	for _, file := range files {
		if file != nil {
			defer file.Discard()
		}
	}
	if err := errors.Join(faults...); err != nil {
		return err
	}
	return replace.Commit(files...)
}

func (b *builder) writeDependencies(jobs []job, outcomes []outcome) error {
	if b.dependencyFile == "" {
		return nil
	}
	rules := make([]depfile.Rule, len(jobs))
	for i, j := range jobs {
		if err := replace.Spare(b.dependencyFile, outcomes[i].inputs); err != nil {
			return err
		}
		rules[i] = depfile.Rule{Inputs: outcomes[i].inputs, Failed: outcomes[i].err != nil}
		for _, o := range j.outputs {
			rules[i].Outputs = append(rules[i].Outputs, o.path)
		}
	}
	text, err := depfile.Format(rules)
	if err != nil {
		return err
	}
	return replace.WriteFile(b.dependencyFile, text)
}
