package preview

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"bookfig/cmd/bookfig/internal/discover"
)

const (
	// settle lets an editor finish the several steps of a save.
	settle = 15 * time.Millisecond
	// patience keeps the card of a missing spec, which an editor may have moved aside while it saves.
	patience = 200 * time.Millisecond
	// round is how often files are looked at anyway: shared disks and links send no events.
	round = time.Second
)

// watcher keeps a gallery true to a folder. Events from the system only make it look sooner.
type watcher struct {
	Options
	gallery *gallery
	draw    drawer
	// events is nil if the system has none to give.
	events *fsnotify.Watcher

	jobs    map[string]*job
	missing map[string]time.Time
	paths   []string
}

func newWatcher(options Options, g *gallery, draw drawer) *watcher {
	events, _ := fsnotify.NewWatcher()
	return &watcher{Options: options, gallery: g, draw: draw, events: events, jobs: map[string]*job{}}
}

func (w *watcher) run(ctx context.Context) {
	var events <-chan fsnotify.Event
	var lost <-chan error
	if w.events != nil {
		defer w.events.Close()
		events = w.events.Events
		lost = w.events.Errors
	}
	touched := map[string]bool{}
	next := time.NewTimer(round)
	for {
		select {
		case <-ctx.Done():
			return
		case err := <-lost:
			if errors.Is(err, fsnotify.ErrEventOverflow) {
				next.Reset(settle)
			}
		case event := <-events:
			if event.Op == fsnotify.Chmod {
				continue
			}
			// Later events do not put the sweep off, or a busy folder would starve it.
			if len(touched) == 0 {
				next.Reset(settle)
			}
			touched[filepath.Clean(event.Name)] = true
		case <-next.C:
			w.gallery.announce(w.sweep(ctx, touched))
			clear(touched)
			next.Reset(round)
			if len(w.missing) > 0 || w.events == nil {
				next.Reset(patience)
			}
		}
	}
}

// sweep draws the specs that are new, or that read a file which has changed since.
// It names those that were saved themselves, or if there are none, all that it draws.
func (w *watcher) sweep(ctx context.Context, touched map[string]bool) (edited []string) {
	w.watchTree()
	// A folder that cannot be listed has nothing to show for now.
	specs, _ := discover.BeingEdited(w.Folder, func(path string) bool { return w.gallery.pictures(nameIn(w.Folder, path)) != nil })
	found := make([]string, len(specs))
	for i, spec := range specs {
		found[i] = spec.Path
	}
	w.arrange(found)
	now := stamps{}
	var saved, affected []string
	for _, path := range found {
		var changed []string
		j := w.jobs[path]
		if j != nil {
			changed = j.read.Load().outdated(now, touched)
			if len(changed) == 0 {
				continue
			}
			j.cancel()
		}
		w.jobs[path] = w.start(ctx, path)
		affected = append(affected, w.jobs[path].name)
		if j == nil || slices.Contains(changed, path) {
			saved = append(saved, w.jobs[path].name)
		}
	}
	if len(saved) > 0 {
		return saved
	}
	return affected
}

// arrange gives the gallery a card for each spec found, and for each that has only just gone.
func (w *watcher) arrange(found []string) {
	paths := slices.Clone(found)
	missing := map[string]time.Time{}
	for i, path := range w.paths {
		if slices.Contains(found, path) {
			continue
		}
		w.jobs[path].cancel()
		since, before := w.missing[path]
		if !before {
			since = time.Now()
		}
		if time.Since(since) < patience {
			missing[path] = since
			paths = slices.Insert(paths, min(i, len(paths)), path)
		} else {
			delete(w.jobs, path)
		}
	}
	for path := range w.missing {
		// Its job was cancelled, so it needs another even if the very same file is back.
		if slices.Contains(found, path) {
			delete(w.jobs, path)
		}
	}
	w.paths = paths
	w.missing = missing
	names := make([]string, len(paths))
	for i, path := range paths {
		names[i] = nameIn(w.Folder, path)
	}
	w.gallery.show(names)
}

func (w *watcher) watchTree() {
	// The separator makes the walk enter a folder that is itself a link.
	root := w.Folder + string(filepath.Separator)
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
		case path != root && discover.IsIgnored(entry.Name()):
			return fs.SkipDir
		default:
			w.watch(path)
		}
		return nil
	})
}

// watchFoldersOf watches folders rather than files, since a save by rename replaces the file.
func (w *watcher) watchFoldersOf(files []string) {
	for _, path := range files {
		w.watch(filepath.Dir(path))
	}
}

func (w *watcher) watch(folder string) {
	if w.events != nil {
		// What cannot be watched is still looked at every round.
		_ = w.events.Add(folder)
	}
}
