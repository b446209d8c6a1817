package build

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync/atomic"

	"bookfig/cmd/bookfig/internal/discover"
	"bookfig/cmd/bookfig/internal/progress"
	"bookfig/cmd/bookfig/internal/report"
	"bookfig/figures"
)

// Batch says how to draw many specs at once.
type Batch struct {
	// Theme names a file to lay over the book's theme.
	Theme string
	// Set holds changes to every spec, each KEY=VALUE.
	Set []string
	// Strict makes a spec fail by its warnings.
	Strict bool
	// Jobs is how many specs are worked on at once, or 0 for one to each core.
	Jobs int
	// Frames draws a figure's panels one after another.
	Frames  bool
	Options figures.DrawOptions
}

// drawn is how far one spec got.
type drawn struct {
	figure *figures.Figure
	// picture is the whole figure, or its last frame.
	picture *figures.Picture
	// sequence is nil unless frames were asked for.
	sequence *figures.Sequence
	inputs   []string
}

// outcome is what is kept of a spec once it is done.
type outcome struct {
	inputs   []string
	warnings []*figures.Error
	notes    []*figures.Error
	err      error
}

// run draws each spec and hands it to use, with its index. It prints warnings and
// errors in the order of the specs, whichever finishes first, and each only once.
func (b Batch) run(ctx context.Context, specs []discover.Spec, use func(int, drawn) error) ([]outcome, error) {
	line := progress.Start(len(specs))
	defer line.Stop()
	outcomes := make([]outcome, len(specs))
	finished := make([]chan struct{}, len(specs))
	for i := range finished {
		finished[i] = make(chan struct{})
	}
	jobs := cmp.Or(b.Jobs, runtime.GOMAXPROCS(0))
	var next atomic.Int64
	for range min(jobs, len(specs)) {
		go func() {
			for {
				i := int(next.Add(1)) - 1
				if i >= len(specs) {
					return
				}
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

func (b Batch) one(ctx context.Context, spec discover.Spec, task *progress.Task, use func(drawn) error) (o outcome) {
	err := contain(func() error {
		figure, inputs, err := spec.Load(ctx, figures.Options{Theme: b.Theme, Set: b.Set, Progress: task.Spent})
		o.inputs = inputs
		if err != nil {
			return err
		}
		d := drawn{figure: figure, inputs: inputs}
		d.picture, d.sequence, err = b.draw(figure)
		if err != nil {
			return err
		}
		o.warnings = d.picture.Warnings
		o.notes = d.picture.Notes
		if err := b.refuseWarnings(d.picture); err != nil {
			return err
		}
		return use(d)
	})
	o.err = report.Against(spec.Title(), err)
	return o
}

func (b Batch) draw(figure *figures.Figure) (*figures.Picture, *figures.Sequence, error) {
	if !b.Frames {
		picture, err := figure.Draw(b.Options)
		return picture, nil, err
	}
	s, err := figure.DrawFrames(b.Options)
	if err != nil {
		return nil, nil, err
	}
	last := s.Frames[len(s.Frames)-1]
	return &figures.Picture{Drawing: last.Drawing, Caption: s.Caption, Warnings: s.Warnings, Notes: s.Notes}, s, nil
}

func (b Batch) refuseWarnings(picture *figures.Picture) error {
	if b.Strict && len(picture.Warnings) > 0 {
		return errors.New("--strict allows no warnings")
	}
	return nil
}

// messages leaves out what has been said already, such as a fault in a theme that many specs share.
func (o outcome) messages(said map[string]bool) []byte {
	var text bytes.Buffer
	isNew := func(e *figures.Error) bool {
		before := said[e.Error()]
		said[e.Error()] = true
		return !before
	}
	for _, note := range o.notes {
		if isNew(note) {
			report.Note(&text, note)
		}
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
