// Package replace writes files whole or not at all: into a hidden file beside
// the target, which then takes its name. It does not wait for the disk, since
// that would double the time of a small build and figures can be made again.
package replace

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// File is the new contents of a path, unseen until Commit.
type File struct {
	path, target string
	temporary    *temporary
	// held is used in place of a temporary file for a device or pipe.
	held bytes.Buffer
}

// Create starts to replace path, making its folder if need be. A link is followed,
// a device or pipe is written to, and "-" is standard output. The caller must Discard the file.
func Create(path string) (*File, error) {
	f := &File{path: path}
	if IsStream(path) {
		return f, nil
	}
	f.target = Target(path)
	old, err := os.Stat(path)
	switch {
	case err == nil && old.IsDir():
		return nil, f.explain(errors.New("it is a folder"))
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return nil, f.explain(err)
	case err != nil:
		if err := os.MkdirAll(filepath.Dir(f.target), 0o777); err != nil {
			return nil, f.explain(err)
		}
	}
	f.temporary, err = newTemporary(filepath.Dir(f.target))
	if err != nil {
		return nil, f.explain(err)
	}
	if old != nil {
		_ = f.temporary.Chmod(old.Mode().Perm()) // Some file systems have no modes.
	}
	return f, nil
}

func (f *File) Write(data []byte) (int, error) {
	if f.temporary == nil {
		return f.held.Write(data)
	}
	n, err := f.temporary.Write(data)
	return n, f.explain(err)
}

// Discard throws away what has not been committed.
func (f *File) Discard() {
	unfinished.Lock()
	defer unfinished.Unlock()
	if unfinished.files[f.temporary] {
		f.temporary.remove()
	}
}

// Commit puts the files in place together: an interruption comes before all or after all.
func Commit(files ...*File) error {
	var replaced []*File
	for _, f := range files {
		if f.temporary != nil {
			replaced = append(replaced, f)
		} else if err := f.send(); err != nil {
			return f.explain(err)
		}
	}
	unfinished.Lock()
	defer unfinished.Unlock()
	for _, f := range replaced {
		if err := f.temporary.finish(); err != nil {
			return f.explain(err)
		}
	}
	for _, f := range replaced {
		if err := os.Rename(f.temporary.path, f.target); err != nil {
			return f.explain(err)
		}
		delete(unfinished.files, f.temporary)
	}
	return nil
}

// send writes what is held to its device or pipe.
func (f *File) send() error {
	if IsStandardOutput(f.path) {
		_, err := f.held.WriteTo(os.Stdout)
		return err
	}
	stream, err := os.OpenFile(f.path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	defer stream.Close()
	_, err = f.held.WriteTo(stream)
	return err
}

// Write replaces one file with what write produces, unless that fails.
func Write(path string, write func(io.Writer) error) error {
	f, err := Create(path)
	if err != nil {
		return err
	}
	defer f.Discard()
	if err := write(f); err != nil {
		return err
	}
	return Commit(f)
}

// WriteFile replaces one file with data.
func WriteFile(path string, data []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// explain names the file that was asked for, not the temporary one.
func (f *File) explain(err error) error {
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	if f.path == StandardOutput {
		return fmt.Errorf("cannot write to standard output: %w", err)
	}
	return fmt.Errorf("cannot write %s: %w", f.path, err)
}
