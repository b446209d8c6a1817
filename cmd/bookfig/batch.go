package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync/atomic"

	"github.com/spf13/cobra"

	"bookfig/cmd/bookfig/internal/discover"
	"bookfig/cmd/bookfig/internal/progress"
	"bookfig/cmd/bookfig/internal/report"
	"bookfig/figures"
)

// batch draws many specs at once. It holds the flags that build and check share.
type batch struct {
	theme   string
	strict  bool
	jobs    int
	drawing figures.DrawOptions
}

// drawn is how far one spec got.
type drawn struct {
	figure  *figures.Figure
	picture *figures.Picture
	inputs  []string
}

// outcome is what is kept of a spec once it is done.
type outcome struct {
	inputs   []string
	warnings []*figures.Error
	err      error
}

func (b *batch) declareFlags(command *cobra.Command) {
	declareThemeFlag(command, &b.theme)
	command.Flags().BoolVar(&b.strict, "strict", false, "fail on warnings")
	command.Flags().IntVarP(&b.jobs, "jobs", "j", 0, "work on `N` specs at once (default: one for each core)")
	command.ValidArgsFunction = completeSpecs
	command.PreRunE = func(*cobra.Command, []string) error {
		if b.jobs < 0 {
			return report.Usagef("-j is %d, but must be 1 or more", b.jobs)
		}
		return nil
	}
}

func declareThemeFlag(command *cobra.Command, theme *string) {
	command.Flags().StringVar(theme, "theme", "", "lay this theme `FILE` over the book's bookfig.yaml")
	_ = command.MarkFlagFilename("theme", specExtensions...)
}

var specExtensions = []string{"yaml", "yml", "json"}

func completeSpecs(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return specExtensions, cobra.ShellCompDirectiveFilterFileExt
}

// run draws each spec and hands it to use, with its index. It prints warnings and
// errors in the order of the specs, whichever finishes first, and each only once.
func (b *batch) run(ctx context.Context, specs []discover.Spec, use func(int, drawn) error) ([]outcome, error) {
	line := progress.Start(len(specs))
	defer line.Stop()
	outcomes := make([]outcome, len(specs))
	finished := make([]chan struct{}, len(specs))
	for i := range finished {
		finished[i] = make(chan struct{})
	}
	jobs := b.jobs
	if jobs == 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	var next atomic.Int64
	for range min(jobs, len(specs)) {
		go func() {
			for i := int(next.Add(1)) - 1; i < len(specs); i = int(next.Add(1)) - 1 {
				task := line.Begin(specs[i].Title())
				outcomes[i] = b.one(ctx, specs[i], task, func(d drawn) error { return use(i, d) })
				task.End()
				close(finished[i])
			}
		}()
	}

	var faults []error
	said := map[string]bool{}
	for i := range specs {
		<-finished[i]
		if messages := outcomes[i].messages(said); len(messages) > 0 {
			_, _ = line.Write(messages)
		}
		if err := outcomes[i].err; err != nil {
			faults = append(faults, err)
		}
	}
	if len(faults) > 0 && len(specs) > 1 {
		fmt.Fprintf(line, "bookfig: %d of %d specs failed\n", len(faults), len(specs))
	}
	return outcomes, report.Printed(errors.Join(faults...))
}

func (b *batch) one(ctx context.Context, spec discover.Spec, task *progress.Task, use func(drawn) error) (o outcome) {
	o.err = report.Against(spec.Title(), contain(func() error {
		figure, inputs, err := spec.Load(ctx, figures.Options{Theme: b.theme, Progress: task.Spent})
		o.inputs = inputs
		if err != nil {
			return err
		}
		picture, err := figure.Draw(b.drawing)
		if err != nil {
			return err
		}
		o.warnings = picture.Warnings
		if b.strict && len(o.warnings) > 0 {
			return errors.New("--strict allows no warnings")
		}
		return use(drawn{figure, picture, inputs})
	}))
	return o
}

// messages leaves out what has been said already, such as a fault in a theme that many specs share.
func (o outcome) messages(said map[string]bool) []byte {
	var text bytes.Buffer
	isNew := func(e *figures.Error) bool {
		before := said[e.Error()]
		said[e.Error()] = true
		return !before
	}
	for _, warning := range o.warnings {
		if isNew(warning) {
			report.Warnings(&text, []*figures.Error{warning})
		}
	}
	for _, e := range figures.Errors(o.err) {
		if isNew(e) {
			report.Errors(&text, e)
		}
	}
	return text.Bytes()
}

// contain makes a panic an error, so that it costs one spec and not the whole run.
func contain(step func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = &figures.Error{
				Message: fmt.Sprintf("internal error: %v", fault),
				Hint:    "this is a fault in bookfig, not in the spec; please report it with the spec",
			}
		}
	}()
	return step()
}
