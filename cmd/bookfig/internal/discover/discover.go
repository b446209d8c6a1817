// Package discover finds the specs that a command line names.
package discover

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bookfig/cmd/bookfig/internal/report"
	"bookfig/figures"
)

// StandardInput is the argument that stands for it.
const StandardInput = "-"

// Spec is a spec to be read.
type Spec struct {
	// Path is its file, or StandardInput.
	Path string
	// Name is its path from the folder that was named, or else its file's name, without the extension.
	Name string
	// Text, if set, is the spec itself, which stands somewhere in that file.
	Text string
}

// File returns the spec at a path that was named outright.
func File(path string) Spec { return Spec{Path: path, Name: stem(filepath.Base(path))} }

func stem(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// Title is what messages call the spec.
func (s Spec) Title() string {
	if s.Path == StandardInput {
		return "<stdin>"
	}
	return s.Path
}

// Load is figures.Load for a file or standard input.
func (s Spec) Load(ctx context.Context, options figures.Options) (*figures.Figure, []string, error) {
	if s.Text != "" {
		return figures.Parse(ctx, s.Title(), []byte(s.Text), options)
	}
	if s.Path != StandardInput {
		return figures.Load(ctx, s.Path, options)
	}
	const largestSpec = 16 << 20
	source, err := io.ReadAll(io.LimitReader(os.Stdin, largestSpec+1))
	if len(source) > largestSpec {
		err = fmt.Errorf("the spec is too large: the limit is %d MB", largestSpec>>20)
	}
	if err != nil {
		return nil, nil, report.Against(s.Title(), err)
	}
	return figures.Parse(ctx, s.Title(), source, options)
}

// Specs returns the specs that files, folders and "-" stand for, in the order given
// and each once. A file that is missing is left for Load to report. With an error it
// still returns what it found.
func Specs(args []string) ([]Spec, error) {
	var specs []Spec
	var faults []error
	seen := map[string]bool{}
	for _, arg := range args {
		var found []Spec
		var err error
		if info, missing := os.Stat(arg); arg != StandardInput && missing == nil && info.IsDir() {
			found, err = Folder(arg)
			if err == nil && len(found) == 0 {
				err = &figures.Error{File: arg, Message: "there are no specs in this folder", Hint: "a spec's name ends in .yaml or .yml"}
			}
		} else if missing != nil || !isBookTheme(filepath.Base(arg)) {
			found = []Spec{File(arg)}
		}
		faults = append(faults, err)
		// A shell's *.yaml names a book's themes along with its specs.
		if len(args) > 1 && len(found) == 1 && found[0].Path == arg && arg != StandardInput && readOutline(arg).isTheme() {
			continue
		}
		for _, spec := range found {
			if path := filepath.Clean(spec.Path); !seen[path] {
				seen[path] = true
				specs = append(specs, spec)
			}
		}
	}
	return specs, errors.Join(faults...)
}

// Folder returns the specs in and below a folder, in order of name. It leaves out
// themes, profiles, and the bases that other specs extend.
func Folder(folder string) ([]Spec, error) {
	files, err := walk(folder, "", nil)
	return specsAmong(slices.DeleteFunc(files, isJSON), func(string) bool { return false }), err
}

// BeingEdited is Folder for the preview. It adds the JSON files that ask for a figure,
// and keeps any file that is known to be a spec, even if a slip has made it look like something else.
func BeingEdited(folder string, isKnown func(path string) bool) ([]Spec, error) {
	files, err := walk(folder, "", nil)
	return specsAmong(files, isKnown), err
}

func isJSON(file Spec) bool { return strings.EqualFold(filepath.Ext(file.Path), ".json") }

func specsAmong(specs []Spec, isKnown func(path string) bool) []Spec {
	outlines := make([]outline, len(specs))
	for i, spec := range specs {
		outlines[i] = readOutline(spec.Path)
	}
	var kept []Spec
	for i, spec := range specs {
		isData := isJSON(spec) && !outlines[i].drawn
		if isKnown(spec.Path) || !isData && !outlines[i].isTheme() && !isBase(outlines[i], outlines) {
			kept = append(kept, spec)
		}
	}
	return kept
}

// isBase reports whether a file is there only for others to extend. One with a kind may be a figure
// with a mistake, which must be shown, so it has to say that it is a base by the _ that starts its name.
func isBase(file outline, all []outline) bool {
	if !file.drawn {
		return isMentioned(file.path, all)
	}
	if !strings.HasPrefix(filepath.Base(file.path), "_") || !isMentioned(file.path, all) {
		return false
	}
	_, _, err := figures.Load(context.Background(), file.path, figures.Options{})
	return err != nil
}

// walk lists YAML and JSON files. It follows links to folders, but not to one of those above, which would never end.
func walk(root, below string, above []os.FileInfo) ([]Spec, error) {
	folder := filepath.Join(root, below)
	here, err := os.Stat(folder)
	if err == nil && slices.ContainsFunc(above, func(info os.FileInfo) bool { return os.SameFile(info, here) }) {
		return nil, nil
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, &figures.Error{File: folder, Message: fmt.Sprintf("cannot read this folder: %v", errors.Unwrap(err))}
	}
	var specs []Spec
	var faults []error
	for _, entry := range entries {
		name := filepath.Join(below, entry.Name())
		switch path := filepath.Join(root, name); {
		case IsIgnored(entry.Name()):
		case isFolder(path, entry):
			inside, err := walk(root, name, append(above, here))
			specs = append(specs, inside...)
			faults = append(faults, err)
		case IsSpecName(entry.Name()) || isJSON(Spec{Path: path}):
			specs = append(specs, Spec{Path: path, Name: stem(name)})
		}
	}
	return specs, errors.Join(faults...)
}

func isFolder(path string, entry os.DirEntry) bool {
	if entry.Type()&os.ModeSymlink == 0 {
		return entry.IsDir()
	}
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// othersFiles belong to the tools that are used beside bookfig.
var othersFiles = []string{"mkdocs.yml", "mkdocs.yaml", "_quarto.yml", "_config.yml", "_toc.yml", "node_modules"}

// IsIgnored reports whether a file or folder of this name is hidden, an editor's or another tool's.
func IsIgnored(name string) bool {
	return strings.IndexAny(name, ".#~") == 0 || strings.HasPrefix(name, "flycheck_") || slices.Contains(othersFiles, name)
}

// IsSpecName reports whether a file of this name, found in a folder, may be a spec.
func IsSpecName(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return (extension == ".yaml" || extension == ".yml") && !IsIgnored(name) && !isBookTheme(name)
}

func isBookTheme(name string) bool { return name == "bookfig.yaml" || name == "bookfig.yml" }
