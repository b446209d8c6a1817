package files

import (
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"

	"bookfig/figures/internal/diag"
)

func (r *Reader) find(path string) (found, bool) {
	info, err := r.system.stat(path)
	return found{path, info}, err == nil
}

// leadsTo reports whether a path is one way to a file or folder.
func (r *Reader) leadsTo(path string, target found) bool {
	there, exists := r.find(path)
	return exists && r.system.same(there, target)
}

// beside returns the path of a name, taken from the folder of the file that it is written in.
func (r *Reader) beside(name diag.Text) string {
	path := name.Value
	if name.Pos.Source == nil || filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	folder := filepath.Dir(name.Pos.Source.Name)
	joined := filepath.Join(folder, path)
	if !strings.HasPrefix(filepath.Clean(path), "..") {
		return joined
	}
	// Join cancels ".." against the folder's name, which goes astray if that is a link.
	target, err := r.system.resolve(folder)
	if err != nil {
		return joined
	}
	meant := filepath.Join(target, path)
	meantFolder, exists := r.find(filepath.Dir(meant))
	if exists && !r.leadsTo(filepath.Dir(joined), meantFolder) {
		return meant
	}
	return joined
}

// asStored returns a path with its accents as the file system has them: specs
// are read composed, and files from a Mac often have decomposed names.
func (r *Reader) asStored(path string) string {
	if norm.NFD.String(path) == path {
		return path
	}
	if _, exists := r.find(path); exists {
		return path
	}
	for i := range len(path) {
		// The folder of the spec may be composed even so.
		if i == 0 || os.IsPathSeparator(path[i-1]) {
			decomposed := path[:i] + norm.NFD.String(path[i:])
			if _, exists := r.find(decomposed); exists {
				return decomposed
			}
		}
	}
	return path
}

// Nearest returns the path of the nearest file with one of some names, in a folder or above it, or "".
func (r *Reader) Nearest(folder string, names ...string) string {
	here, exists := r.find(folder)
	for exists {
		for _, name := range names {
			path := filepath.Join(here.path, name)
			// A broken link counts, so that it is reported.
			if _, err := r.system.lstat(path); err == nil {
				return path
			}
		}
		below := here
		here, exists = r.find(filepath.Join(below.path, ".."))
		if exists && r.system.same(here, below) {
			break // The root is its own parent.
		}
	}
	return ""
}
