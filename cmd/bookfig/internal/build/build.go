// Package build draws many specs at once, and writes what is asked of them: their files, a proof, or nothing.
package build

import (
	"context"
	"errors"
	"sync"

	"bookfig/cmd/bookfig/internal/depfile"
	"bookfig/cmd/bookfig/internal/discover"
	"bookfig/cmd/bookfig/internal/replace"
	"bookfig/cmd/bookfig/internal/report"
	"bookfig/figures"
)

// Files says which files a build writes.
type Files struct {
	// Destination is a folder or one file. If it is empty, the files go beside their specs.
	Destination string
	// Formats holds names or extensions. If it is empty, Destination decides.
	Formats []string
	// DPI is a PNG's pixels to the inch.
	DPI float64
	// DependencyFile, if set, is to list what each figure was made from.
	DependencyFile string
}

// Build writes the files of each spec that the paths name or hold.
func (b Batch) Build(ctx context.Context, paths []string, files Files) error {
	chosen, err := parseFormats(files.Formats)
	if err != nil {
		return err
	}
	specs, unfound := discover.Specs(paths)
	jobs, err := plan(specs, files.Destination, chosen, b.Frames)
	if err != nil {
		return err
	}
	if files.DependencyFile != "" && len(jobs) > 0 && replace.IsStandardOutput(jobs[0].outputs[0].path) {
		return report.Usagef("--depfile needs files to name, not standard output; name one with -o")
	}
	if err := refuseClashes(jobs, files.DependencyFile); err != nil {
		return errors.Join(unfound, err)
	}
	outcomes, failed := b.run(ctx, specs, func(i int, d drawn) error {
		return writeFiles(&content{drawn: d, job: &jobs[i], dpi: files.DPI})
	})
	unwritten := writeDependencies(files.DependencyFile, jobs, outcomes)
	return errors.Join(unfound, failed, unwritten)
}

// Check does all that Build does, except write files.
func (b Batch) Check(ctx context.Context, paths []string) error {
	specs, unfound := discover.Specs(paths)
	_, failed := b.run(ctx, specs, func(int, drawn) error { return nil })
	return errors.Join(unfound, failed)
}

// Pictures draws specs, and returns their pictures in order.
func (b Batch) Pictures(ctx context.Context, specs []discover.Spec) ([]*figures.Picture, error) {
	pictures := make([]*figures.Picture, len(specs))
	_, failed := b.run(ctx, specs, func(i int, d drawn) error {
		pictures[i] = d.picture
		return nil
	})
	return pictures, failed
}

// writeFiles writes a figure's formats side by side, and keeps all of them or none.
func writeFiles(c *content) error {
	var outputs []outputFile
	var stale []string
	for _, o := range c.job.outputs {
		all, old, err := c.job.spread(o, len(c.pages()))
		if err != nil {
			return err
		}
		outputs = append(outputs, all...)
		stale = append(stale, old...)
	}
	for _, o := range outputs {
		if err := spare(o.path, o.format.name, c.inputs); err != nil {
			return err
		}
	}
	if err := replaceAll(outputs, c); err != nil {
		return err
	}
	c.job.written = outputs
	return removeFrames(stale)
}

func replaceAll(outputs []outputFile, c *content) error {
	files := make([]*replace.File, len(outputs))
	faults := make([]error, len(outputs))
	var writers sync.WaitGroup
	turns := make(chan struct{}, len(formats))
	for i, o := range outputs {
		turns <- struct{}{}
		writers.Go(func() {
			defer func() { <-turns }()
			files[i], faults[i] = replace.Create(o.path)
			if faults[i] == nil {
				faults[i] = contain(func() error { return o.format.write(files[i], c, o.frame) })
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

func writeDependencies(path string, jobs []job, outcomes []outcome) error {
	if path == "" {
		return nil
	}
	rules := make([]depfile.Rule, len(jobs))
	for i, j := range jobs {
		if err := replace.Spare(path, outcomes[i].inputs); err != nil {
			return err
		}
		rules[i] = depfile.Rule{Outputs: j.paths(), Inputs: outcomes[i].inputs, Failed: outcomes[i].err != nil}
	}
	text, err := depfile.Format(rules)
	if err != nil {
		return err
	}
	return replace.WriteFile(path, text)
}
