package preview

import (
	"context"
	"maps"
	"sync/atomic"

	"bookfig/cmd/internal/display"
	"bookfig/figures"
)

// job is one attempt to draw a spec.
type job struct {
	path, name string
	cancel     context.CancelFunc
	// read holds the files that the attempt depends on, as they were before it read them.
	read atomic.Pointer[stamps]
}

// start draws a spec on a goroutine of its own, so that a slow one holds up nothing.
func (w *watcher) start(ctx context.Context, path string) *job {
	ctx, cancel := context.WithCancel(ctx)
	j := &job{path: path, name: nameIn(w.Folder, path), cancel: cancel}
	j.note(append(themePlaces(path), path))
	w.gallery.begin(ctx, j.name)
	go func() {
		var p *pictures
		figure, err := w.load(ctx, j)
		if err == nil {
			p, err = w.draw(ctx, figure, w.Folder)
		}
		w.gallery.finish(ctx, j.name, p, seenFrom(w.Folder, display.Faults(figures.Errors(err))))
	}()
	return j
}

// load reads the spec until it names no file that was not stamped beforehand:
// a save between the reading and the stamping would otherwise go unseen.
func (w *watcher) load(ctx context.Context, j *job) (*figures.Figure, error) {
	if !inside(w.Folder, j.path) {
		return nil, &figures.Error{
			File:    j.path,
			Message: "this is a link to a file outside the folder",
			Hint:    "preview a folder that holds both, or use `extends`",
		}
	}
	for {
		figure, files, err := figures.Load(ctx, j.path, figures.Options{Theme: w.Theme})
		if !j.note(files) || ctx.Err() != nil {
			w.watchFoldersOf(files)
			return figure, err
		}
	}
}

// note stamps those of the files that are new to the job, and reports whether there were any.
func (j *job) note(files []string) bool {
	read := stamps{}
	if before := j.read.Load(); before != nil {
		maps.Copy(read, *before)
	}
	known := len(read)
	for _, path := range files {
		read.of(path)
	}
	j.read.Store(&read)
	return len(read) > known
}
