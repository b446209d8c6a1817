// Package owner tells the files that bookfig wrote, in any release, from an author's.
package owner

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"bookfig/cmd/bookfig/internal/depfile"
	"bookfig/cmd/bookfig/internal/replace"
	"bookfig/cmd/bookfig/internal/snippet"
	"bookfig/internal/lazy"
)

// Dependencies is the format of a dependency file. The other formats are named by their extensions.
const Dependencies = "d"

// shape is how the files of one format are known.
type shape struct {
	// noun says what such a file is.
	noun    string
	matches func(text []byte) bool
	// isPicture says that a Makefile may well pass the file through another program, which leaves it any shape.
	isPicture bool
}

var figureShapes = map[string]shape{
	"svg":  {"picture", opensAs(svgOpening), true},
	"pdf":  {"picture", holds("/Producer (bookfig)"), true},
	"eps":  {"picture", holds("\n%%Creator: bookfig"), true},
	"png":  {"picture", opensAs(pngOpening), true},
	"tex":  {"snippet", snippet.IsTeX, false},
	"html": {"snippet", snippet.IsHTML, false},
}

func shapeOf(format string) (shape, bool) {
	if format == Dependencies {
		return shape{"dependency file", isDependencyFile, false}, true
	}
	s, known := figureShapes[format]
	return s, known
}

// An SVG and a PNG do not name their maker, so they are known by how they start.
var (
	svgOpening = lazy.Regexp(`\A<svg xmlns="[^"]*" width="[^"]*" height="[^"]*" viewBox="[^"]*" style="max-width:100%;`)
	pngOpening = lazy.Regexp(`(?s)\A.PNG\r\n.{6}IHDR.{1,21}pHYs.{1,17}(iTXtTitle|IDAT)`)
)

func opensAs(opening func() *regexp.Regexp) func([]byte) bool {
	return func(text []byte) bool { return opening().Match(text) }
}

func holds(mark string) func([]byte) bool {
	return func(text []byte) bool { return bytes.Contains(text, []byte(mark)) }
}

func isDependencyFile(text []byte) bool {
	_, ok := Outputs(text)
	return ok
}

// Outputs returns the files that a dependency file of bookfig's says were built. It reports false for any other text.
func Outputs(text []byte) ([]string, bool) {
	outputs, ok := depfile.Outputs(text)
	for _, path := range outputs {
		if _, known := figureShapes[FormatOf(path)]; !known && !replace.IsStream(path) {
			return nil, false
		}
	}
	return outputs, ok
}

// FormatOf returns the format that a path's extension names.
func FormatOf(path string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
}

// IsOurs reports whether path is an ordinary file in the shape that bookfig gives a format.
func IsOurs(path, format string) bool {
	shape, known := shapeOf(format)
	text, err := read(path)
	return known && err == nil && shape.matches(text)
}

// Spare returns an error if writing a format to path would destroy an author's work.
func Spare(path, format string) error {
	if replace.IsStream(path) {
		return nil
	}
	shape, _ := shapeOf(format)
	text, err := read(path)
	// A link named like a picture may lead to any sort of file.
	isPicture := shape.isPicture && FormatOf(replace.Target(path)) == format
	switch {
	case errors.Is(err, fs.ErrPermission) && !isPicture:
		return fmt.Errorf("will not write %s: it cannot be read, so it may be a file of yours", path)
	case err != nil, len(bytes.TrimSpace(text)) == 0, shape.matches(text):
		// If something is in the way, writing will say what.
		return nil
	case !isPicture:
		return fmt.Errorf("will not write %s: it is not a %s that bookfig made, so it may be yours", path, shape.noun)
	}
	if editor := editorOf(text); editor != "" {
		return fmt.Errorf("will not write %s: it was saved from %s, so it may be yours", path, editor)
	}
	return nil
}

// read returns an ordinary file's bytes, or both ends of a large one, which is where its marks are.
func read(path string) ([]byte, error) {
	const endBytes = 8 << 20
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fs.ErrInvalid
	case info.Size() <= 2*endBytes:
		return os.ReadFile(path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	head := io.NewSectionReader(file, 0, endBytes)
	tail := io.NewSectionReader(file, info.Size()-endBytes, endBytes)
	return io.ReadAll(io.MultiReader(head, tail))
}
