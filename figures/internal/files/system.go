package files

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// system is where files are kept. Its paths are the operating system's, and may be absolute or hold "..".
type system interface {
	open(path string) (fs.File, error)
	stat(path string) (fs.FileInfo, error)
	// lstat is stat that does not follow a last link.
	lstat(path string) (fs.FileInfo, error)
	readDir(path string) ([]fs.DirEntry, error)
	// resolve returns a path with its links followed.
	resolve(path string) (string, error)
	// same reports whether two paths lead to one file or folder.
	same(a, b found) bool
}

// found is a path at which something exists.
type found struct {
	path string
	info fs.FileInfo
}

// disk is the operating system's files.
type disk struct{}

func (disk) open(path string) (fs.File, error)          { return os.Open(path) }
func (disk) stat(path string) (fs.FileInfo, error)      { return os.Stat(path) }
func (disk) lstat(path string) (fs.FileInfo, error)     { return os.Lstat(path) }
func (disk) readDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }
func (disk) resolve(path string) (string, error)        { return filepath.EvalSymlinks(path) }
func (disk) same(a, b found) bool                       { return os.SameFile(a.info, b.info) }

// tree is a caller's files. Its root is both the working folder and "/", and nothing lies above it.
type tree struct{ root fs.FS }

// nameInTree turns a path into a name of package fs, which is not valid if the path leads above the root.
func nameInTree(systemPath string) string {
	rooted := path.Clean(filepath.ToSlash(systemPath))
	return path.Clean(strings.TrimPrefix(rooted, "/"))
}

// inTree calls a function of package fs, and never with a name outside the tree.
func inTree[T any](t tree, path string, call func(fs.FS, string) (T, error)) (T, error) {
	name := nameInTree(path)
	if !fs.ValidPath(name) {
		var none T
		return none, fs.ErrNotExist
	}
	return call(t.root, name)
}

func (t tree) open(path string) (fs.File, error)          { return inTree(t, path, fs.FS.Open) }
func (t tree) stat(path string) (fs.FileInfo, error)      { return inTree(t, path, fs.Stat) }
func (t tree) lstat(path string) (fs.FileInfo, error)     { return inTree(t, path, fs.Lstat) }
func (t tree) readDir(path string) ([]fs.DirEntry, error) { return inTree(t, path, fs.ReadDir) }
func (tree) resolve(path string) (string, error)          { return path, nil }
func (tree) same(a, b found) bool                         { return nameInTree(a.path) == nameInTree(b.path) }
