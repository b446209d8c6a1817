// Package files reads whatever a figure depends on, from the disk or from an fs.FS.
// Nothing else under figures touches the disk.
package files

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/spec/lexical"
)

const (
	megabyte = 1 << 20
	// maxBinarySize limits a file that is not text, in bytes. Fonts may be larger than specs.
	maxBinarySize = 64 * megabyte
)

// Reader reads one figure's files, and remembers their paths. It is not safe for concurrent use.
type Reader struct {
	system system
	paths  []string
	// Each file is read and parsed once, however many panels or layers name it.
	data  map[string][]byte
	roots map[string]*spec.Node
	// repeated is the weight of the files that were named again.
	repeated int
}

// NewReader reads from root, or from the disk if that is nil.
func NewReader(root fs.FS) *Reader {
	r := &Reader{system: disk{}, data: map[string][]byte{}, roots: map[string]*spec.Node{}}
	if root != nil {
		r.system = tree{root}
	}
	return r
}

// Paths lists every file that was tried, whether or not it could be read.
func (r *Reader) Paths() []string { return slices.Clone(r.paths) }

// Bytes reads the file that a key names, and returns its path too.
func (r *Reader) Bytes(name diag.Text) (path string, data []byte, err error) {
	path = r.beside(name)
	data, err = r.read(path, name.Pos, maxBinarySize)
	return path, data, err
}

// Text reads the text file that a key names, decoded as a spec is.
func (r *Reader) Text(name diag.Text) (*diag.Source, error) {
	path := r.beside(name)
	data, err := r.read(path, name.Pos, spec.MaxSize)
	if err != nil {
		return nil, err
	}
	source, err := lexical.Decode(path, data)
	// A spec can name any file, so one that is not text is not shown.
	for _, fault := range diag.Flatten(err) {
		fault.Pos.Source.Text = ""
	}
	return source, err
}

// read returns an ordinary file of at most so many bytes. From is the place that names it, if there is one.
func (r *Reader) read(path string, from diag.Pos, most int64) ([]byte, error) {
	path = r.asStored(path)
	if data, known := r.data[path]; known && int64(len(data)) <= most {
		return data, nil
	}
	if !slices.Contains(r.paths, path) {
		r.paths = append(r.paths, path)
	}
	data, err := r.readAfresh(path, from.Or(diag.InFile(path)), most)
	if err != nil {
		return nil, err
	}
	r.data[path] = data
	return data, nil
}

func (r *Reader) readAfresh(path string, at diag.Pos, most int64) ([]byte, error) {
	// Opening a FIFO waits for a writer, so look before opening.
	info, err := r.system.stat(path)
	switch {
	case err != nil:
		return nil, r.unreadable(at, path, err)
	case info.IsDir():
		return nil, at.Errorf("%s is a folder, not a file", path).Hintf("name a file in it")
	case !info.Mode().IsRegular():
		return nil, at.Errorf("%s is a device or pipe, not an ordinary file", path).Hintf("name an ordinary file")
	case info.Size() > most:
		return nil, at.Errorf("%s is too large: the limit is %d MB", path, most/megabyte)
	}
	file, err := r.system.open(path)
	if err != nil {
		return nil, r.unreadable(at, path, err)
	}
	defer file.Close()
	// Reading no more than the stated size keeps out the system's endless files, which state none.
	data := make([]byte, info.Size())
	n, err := io.ReadFull(file, data)
	if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) && !errors.Is(err, io.EOF) {
		return nil, r.unreadable(at, path, err)
	}
	return data[:n], nil
}

func (r *Reader) unreadable(at diag.Pos, path string, cause error) error {
	var pathErr *fs.PathError
	if errors.As(cause, &pathErr) {
		cause = pathErr.Err
	}
	err := at.Errorf("cannot read %s: %w", path, cause)
	if !errors.Is(cause, fs.ErrNotExist) {
		return err
	}
	name := filepath.Base(path)
	near := nearestFile(name, r.namesIn(filepath.Dir(path)))
	switch {
	case near != "" && near != name:
		return err.Hintf("did you mean %s?", diag.Quote(near))
	case at.Line > 0:
		return err.Hintf("a path starts from the folder of the file that it is written in")
	}
	return err
}

// nearestFile returns the name that was likely meant, or "". A shared extension makes no two names alike.
func nearestFile(name string, names []string) string {
	extension := filepath.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	return diag.Nearest(name, slices.DeleteFunc(names, func(other string) bool {
		otherStem := strings.TrimSuffix(other, filepath.Ext(other))
		return extension != "" && diag.Nearest(stem, []string{otherStem}) == ""
	}))
}

func (r *Reader) namesIn(folder string) []string {
	entries, _ := r.system.readDir(folder)
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = e.Name()
	}
	return names
}
